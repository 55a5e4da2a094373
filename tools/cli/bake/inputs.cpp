#include "cli/bake/inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <system_error>
#include <utility>

#include "cli/bake/png.hpp"
#include "cli/io/error.hpp"
#include "cli/io/file.hpp"
#include "cli/io/json.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_png_bytes = 2048 * mebibyte;
constexpr std::size_t max_atlas_bytes = 64 * mebibyte;
constexpr std::size_t max_name_bytes = 1024;

/// A PNG or an atlas file.
struct Input {
  std::string path;
  /// What a PNG's sprite is called.
  std::string name;
  /// With `image` resolved to a path. None for a PNG.
  std::vector<Atlas> atlases{};
};

bool is_atlas_extension(const std::string& path) {
  return extension_of(path) == ".json" || extension_of(path) == ".xml";
}

/// Tells a damaged atlas, which must be reported, from the other files in a folder.
bool resembles_atlas(std::string bytes) {
  std::erase(bytes, '\0');  // leaves the ASCII of UTF-16 and UTF-32
  const auto has = [&](std::string_view word) { return bytes.find(word) != std::string::npos; };
  return has("<TextureAtlas") || (has("\"frames\"") && has("\"frame\""));
}

std::string find_image(const std::string& atlas_path, std::string image) {
  std::replace(image.begin(), image.end(), '\\', '/');
  const fs::path folder = fs::path(atlas_path).parent_path();
  const fs::path named =
      image.empty() ? fs::path(atlas_path).replace_extension(".png") : folder / image;
  // Exporters often write a path that holds only on the artist's machine.
  for (const fs::path& candidate : {named, folder / named.filename()}) {
    std::error_code ignored;
    if (fs::is_regular_file(candidate, ignored)) return candidate.generic_string();
  }
  throw FileError(atlas_path, "cannot find its image " + named.generic_string());
}

std::vector<Atlas> read_atlases(const std::string& path, const std::string& bytes) {
  std::vector<Atlas> atlases =
      extension_of(path) == ".xml" ? read_xml_atlas(bytes, path) : read_json_atlas(bytes, path);
  for (Atlas& atlas : atlases) {
    if (atlas.frames.empty()) throw FileError(path, "the atlas has no frames");
    atlas.image = find_image(path, atlas.image);
  }
  return atlases;
}

/// Leaves out hidden files and folders, such as the "._ship.png" that macOS leaves behind.
std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> paths;
  try {
    for (fs::recursive_directory_iterator at(folder), end; at != end; ++at) {
      std::error_code ignored;
      if (at->path().filename().string().starts_with('.')) {
        at.disable_recursion_pending();
      } else if (!at->is_directory(ignored) && !at->is_other(ignored)) {
        paths.push_back(at->path().generic_string());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw FileError(folder, "cannot list all of the folder: " + error.code().message());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

void add_folder(const std::string& folder, std::vector<Input>& found) {
  const std::size_t count = found.size();
  for (const std::string& path : files_under(folder)) {
    if (extension_of(path) == ".png") {
      const fs::path name = fs::path(path).lexically_relative(folder).replace_extension();
      found.push_back({path, name.generic_string()});
    } else if (is_atlas_extension(path)) {
      const std::string bytes = read_file(path, max_atlas_bytes);
      if (!resembles_atlas(bytes)) continue;
      std::vector<Atlas> atlases = read_atlases(path, bytes);
      if (!atlases.empty()) found.push_back({path, {}, std::move(atlases)});
    }
  }
  if (found.size() == count) throw FileError(folder, "the folder holds no PNG and no atlas");
}

void add_file(const std::string& path, std::vector<Input>& found) {
  Input input{path, fs::path(path).stem().string()};
  if (is_atlas_extension(path)) {
    input.atlases = read_atlases(path, read_file(path, max_atlas_bytes));
    if (input.atlases.empty()) {
      throw FileError(path, R"(not an atlas: expected JSON with "frames", or a <TextureAtlas>)");
    }
  }
  found.push_back(std::move(input));
}

FileError too_many(const std::string& path) {
  return {path, "more than the limit of " + std::to_string(max_baked_proxies) + " sprites"};
}

Frame whole_frame(const Sheet& sheet, const std::string& name) {
  const Size size = png_size(sheet.png, sheet.path);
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
    frames.push_back({.name = name + "_" + std::to_string(i),
                      .x = grid.margin + i % columns * pitch.width,
                      .y = grid.margin + i / columns * pitch.height,
                      .size = grid.cell,
                      .untrimmed = grid.cell});
  }
  return frames;
}

bool lies_inside(int x, int y, Size part, Size whole) {
  return x >= 0 && y >= 0 && x + part.width <= whole.width && y + part.height <= whole.height;
}

/// Engines draw such atlases, but they are often stale or meant for another resolution.
void warn_of_misfits(const Sheet& sheet, Size size, const std::optional<Size>& expected) {
  if (expected && *expected != size) {
    report_warning(sheet.source + ": made for a sheet of " + size_text(*expected) + ", but " +
                   sheet.path + " is " + size_text(size));
  }
  for (const Frame& frame : sheet.frames) {
    if (!lies_inside(frame.offset_x, frame.offset_y, frame.size, frame.untrimmed)) {
      report_warning(sheet.source + ": frame " + excerpt(frame.name) +
                     " reaches outside its untrimmed size of " + size_text(frame.untrimmed));
      return;
    }
  }
}

/// Keeps the sheets, and checks each frame against its sheet and all earlier frames.
class Collection {
 public:
  void add(Sheet sheet, const std::optional<Size>& expected = {}) {
    const Size size = png_size(sheet.png, sheet.path);
    for (const Frame& frame : sheet.frames) {
      check_name(frame.name, sheet.source);
      if (!lies_inside(frame.x, frame.y, frame.size_in_sheet(), size)) {
        throw FileError(sheet.source, "frame " + excerpt(frame.name),
                        size_text(frame.size_in_sheet()) + " at " + std::to_string(frame.x) + "," +
                            std::to_string(frame.y) + " lies outside the " + size_text(size) +
                            " sheet " + sheet.path);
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
    // As written, because two names that are not UTF-8 can come out the same.
    const auto [first, is_new] = sources_.emplace(json_quoted(name), source);
    if (!is_new) {
      throw FileError(source,
                      "duplicate sprite name " + excerpt(name) + ", first in " + first->second);
    }
    if (sources_.size() > max_baked_proxies) throw too_many(source);
  }

  std::vector<Sheet> sheets_;
  std::map<std::string, std::string> sources_;
};

fs::path identity(const std::string& path) {
  std::error_code error;
  const fs::path canonical = fs::canonical(path, error);
  return error ? fs::path(path) : canonical;
}

}  // namespace

std::vector<Sheet> load_sheets(const std::vector<std::string>& inputs,
                               const std::optional<SheetGrid>& grid, std::uint8_t alpha_threshold) {
  std::vector<Input> found;
  for (const std::string& path : inputs) {
    std::error_code ignored;
    (fs::is_directory(path, ignored) ? add_folder : add_file)(path, found);
  }
  std::set<fs::path> described;
  for (const Input& input : found) {
    for (const Atlas& atlas : input.atlases) described.insert(identity(atlas.image));
  }

  Collection collection;
  for (Input& input : found) {
    for (Atlas& atlas : input.atlases) {
      collection.add(
          {atlas.image, input.path, read_file(atlas.image, max_png_bytes), std::move(atlas.frames)},
          atlas.size);
    }
    if (!input.atlases.empty() || described.contains(identity(input.path))) continue;
    Sheet sheet{input.path, input.path, read_file(input.path, max_png_bytes), {}};
    sheet.frames = grid ? grid_frames(sheet, input.name, *grid, alpha_threshold)
                        : std::vector{whole_frame(sheet, input.name)};
    collection.add(std::move(sheet));
  }
  return collection.take();
}

std::string extension_of(const std::string& path) {
  std::string extension = fs::path(path).extension().string();
  for (char& c : extension) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return extension;
}

}  // namespace graze::cli
