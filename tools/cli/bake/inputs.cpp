#include "cli/bake/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "cli/bake/png.hpp"
#include "cli/bake/sources.hpp"
#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

constexpr std::size_t max_png_bytes = 2048 * mebibyte;
constexpr std::size_t max_name_bytes = 1024;

FileError too_many(const std::string& path) {
  return {path, "more than the limit of " + std::to_string(max_baked_proxies) + " sprites"};
}

Frame whole_frame(const Sheet& sheet, const std::string& name) {
  const Texels size = texels_of(png_size(sheet.png, sheet.path));
  return {.name = name, .size = size, .untrimmed = size};
}

std::vector<Frame> grid_frames(const Sheet& sheet, const std::string& name, const SheetGrid& grid,
                               std::uint8_t alpha_threshold) {
  const Size size = png_size(sheet.png, sheet.path);
  const Size pitch{grid.cell.width + grid.spacing, grid.cell.height + grid.spacing};
  const int columns = (size.width - grid.margin + grid.spacing) / pitch.width;
  const int rows = (size.height - grid.margin + grid.spacing) / pitch.height;
  const std::string misfit =
      "cells of " + size_text(grid.cell) + " do not fit the " + size_text(size) + " sheet";
  if (columns < 1 || rows < 1) throw FileError(sheet.path, misfit);
  if (columns * rows > static_cast<int>(max_baked_proxies)) throw too_many(sheet.path);

  // A sheet may be padded to a power of two, but art past the last cell means a wrong grid.
  const Size used{2 * grid.margin + columns * pitch.width, 2 * grid.margin + rows * pitch.height};
  if (used.width < size.width || used.height < size.height) {
    const Image image = read_png(sheet.png, sheet.path, PixelFormat::alpha8);
    const Size inside{std::min(used.width, size.width), std::min(used.height, size.height)};
    if (solid_texels(image.view(0, 0, inside), alpha_threshold) !=
        solid_texels(image.view(), alpha_threshold)) {
      throw FileError(sheet.path, misfit + ": there is art beyond the last whole cell");
    }
  }
  std::vector<Frame> frames;
  frames.reserve(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows));
  for (int i = 0; i < columns * rows; ++i) {
    const Size corner{grid.margin + i % columns * pitch.width,
                      grid.margin + i / columns * pitch.height};
    frames.push_back({.name = name + "_" + std::to_string(i),
                      .corner = texels_of(corner),
                      .size = texels_of(grid.cell),
                      .untrimmed = texels_of(grid.cell)});
  }
  return frames;
}

/// To within a fraction of a texel, since a packer rounds a scaled image's size but not its frames.
bool lies_inside(Texels corner, Texels part, Texels whole) {
  return corner.x > -1 && corner.x + part.x < whole.x + 1 &&  //
         corner.y > -1 && corner.y + part.y < whole.y + 1;
}

std::string texels_text(Texels texels, char separator = 'x') {
  return number_text(static_cast<float>(texels.x)) + separator +
         number_text(static_cast<float>(texels.y));
}

/// Engines draw such atlases, but they are often stale or meant for another resolution.
void warn_of_misfits(const Sheet& sheet, Texels size, const std::optional<Texels>& expected) {
  if (expected && std::max(std::abs(expected->x - size.x), std::abs(expected->y - size.y)) >= 1) {
    report_warning(sheet.source + ": made for a sheet of " + texels_text(*expected) + ", but " +
                   sheet.path + " is " + texels_text(size));
  }
  for (const Frame& frame : sheet.frames) {
    if (!lies_inside(frame.offset, frame.size, frame.untrimmed)) {
      report_warning(sheet.source + ": frame " + excerpt(frame.name) +
                     " reaches outside its untrimmed size of " + texels_text(frame.untrimmed));
      return;
    }
  }
}

/// Keeps the sheets, and checks each frame against its sheet and all earlier frames.
class Collection {
 public:
  void add(Sheet sheet, const std::optional<Texels>& expected = {}) {
    const Texels size = texels_of(png_size(sheet.png, sheet.path));
    for (const Frame& frame : sheet.frames) {
      check_name(frame.name, sheet.source);
      if (!lies_inside(frame.corner, frame.size_in_sheet(), size)) {
        throw FileError(sheet.source, "frame " + excerpt(frame.name),
                        texels_text(frame.size_in_sheet()) + " at " +
                            texels_text(frame.corner, ',') + " lies outside the " +
                            texels_text(size) + " sheet " + sheet.path);
      }
    }
    warn_of_misfits(sheet, size, expected);
    sheets_.push_back(std::move(sheet));
  }

  std::vector<Sheet> take() { return std::move(sheets_); }

 private:
  void check_name(const std::string& name, const std::string& source) {
    if (name.empty()) throw FileError(source, "a frame has an empty name");
    if (name.size() > max_name_bytes) {
      throw FileError(source, "the name " + excerpt(name) + " is longer than the limit of " +
                                  std::to_string(max_name_bytes) + " bytes");
    }
    if (!is_utf8(name)) throw FileError(source, "the name " + excerpt(name) + " is not UTF-8");
    const auto [first, is_new] = sources_.emplace(name, source);
    if (!is_new) {
      throw FileError(source,
                      "duplicate sprite name " + excerpt(name) + ", first in " + first->second);
    }
    if (sources_.size() > max_baked_proxies) throw too_many(source);
  }

  std::vector<Sheet> sheets_;
  std::map<std::string, std::string> sources_;
};

}  // namespace

std::vector<Sheet> load_sheets(const std::vector<std::string>& inputs, const SheetGrid& grid,
                               std::uint8_t alpha_threshold) {
  const bool on_grid = grid.cell != Size{};
  Collection collection;
  for (Source& source : find_sources(inputs, on_grid)) {
    for (Atlas& atlas : source.atlases) {
      collection.add({atlas.image, source.path, read_file(atlas.image, max_png_bytes),
                      std::move(atlas.frames)},
                     atlas.size);
    }
    if (!source.atlases.empty()) continue;
    Sheet sheet{source.path, source.path, read_file(source.path, max_png_bytes), {}};
    sheet.frames = on_grid ? grid_frames(sheet, source.name, grid, alpha_threshold)
                           : std::vector{whole_frame(sheet, source.name)};
    collection.add(std::move(sheet));
  }
  return collection.take();
}

}  // namespace graze::cli
