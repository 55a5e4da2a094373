#include <zlib.h>

#include <algorithm>
#include <graze/level_file.hpp>
#include <string>

#include "cli/bake/atlas.hpp"
#include "cli/bake/png.hpp"
#include "cli/io/files.hpp"
#include "cli/scene/scene.hpp"
#include "fuzz/input.hpp"
#include "fuzz/targets.hpp"

namespace graze::fuzz {

using namespace cli;

namespace {

constexpr std::string_view file = "fuzzed";

/// Any other exception ends the program.
template <class Read>
void read_or_refuse(Read read) {
  try {
    read();
  } catch (const FileError& error) {
    const std::string message = one_line(error.what());
    require(message.starts_with(file) && message.size() > file.size() + 2,
            "an error names the file and a cause");
  }
}

void require_usable(const std::vector<Atlas>& atlases) {
  static const Image sheet({24, 16}, PixelFormat::rgba8);
  const auto in_limits = [](Texels size) {
    return std::min(size.x, size.y) >= 0 && std::max(size.x, size.y) <= max_image_side;
  };
  for (const Atlas& atlas : atlases) {
    for (const Frame& frame : atlas.frames) {
      require(in_limits(frame.size) && in_limits(frame.untrimmed), "a frame is within the limits");
      const Size least = frame.size.rounded_up();
      if (std::max(least.width, least.height) > 64) continue;
      const Size cut = cut_out(sheet, frame).size;
      require(cut.width >= least.width && cut.width <= least.width + 1 &&
                  cut.height >= least.height && cut.height <= least.height + 1,
              "a frame is cut out to whole texels");
    }
  }
}

const Bytef* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::string big_endian(std::size_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U),
          static_cast<char>(value >> 8U), static_cast<char>(value)};
}

std::string chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return big_endian(data.size()) + body + big_endian(crc32_z(0, unsigned_bytes(body), body.size()));
}

/// A mutated file would seldom get past its checksums, so this builds one around the fuzzer's
/// header fields, palette and rows, and then perhaps damages it.
std::string assembled_png(Input& input) {
  const auto side = [&] {
    return big_endian(input.below(16) == 15 ? 1U << input.below(32) : 1 + input.below(20));
  };
  const auto some_bytes = [&](std::size_t size) {
    std::string made(size, '\0');
    for (char& each : made) each = static_cast<char>(input.byte());
    return made;
  };
  std::string header = side();
  header += side();
  header += {static_cast<char>(1U << input.below(5)), static_cast<char>(input.below(7)), 0, 0,
             static_cast<char>(input.below(2))};
  std::string made = "\x89PNG\r\n\x1a\n" + chunk("IHDR", header);
  for (const char* type : {"PLTE", "tRNS"}) {
    if (input.flag()) made += chunk(type, some_bytes(input.below(13)));
  }
  const std::size_t damage = input.below(8);
  const std::size_t place = input.byte();

  std::string rows(input.rest());
  rows.resize(rows.size() + 4096);
  uLongf size = compressBound(rows.size());
  std::string packed(size, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size, unsigned_bytes(rows), rows.size(), 1);
  packed.resize(size);
  made += chunk("IDAT", packed) + chunk("IEND", "");
  if (damage == 6) made[place % made.size()] ^= 1;
  if (damage == 7) made.resize(place % made.size());
  return made;
}

void read_as_png(std::string_view bytes) {
  read_or_refuse([&] {
    const Size size = png_size(bytes, file);
    const Image colour = read_png(bytes, file, PixelFormat::rgba8);
    const Image alpha = read_png(bytes, file, PixelFormat::alpha8);
    require(colour.size == size && alpha.size == size, "an image has the size in its header");
    for (std::size_t i = 0; i < alpha.bytes.size(); ++i) {
      require(alpha.bytes[i] == colour.bytes[4 * i + 3], "both formats hold the same alpha");
    }
  });
}

}  // namespace

void scene(std::string_view bytes) {
  read_or_refuse([&] {
    const Scene read = scene_of(read_scene(bytes, file));
    const ProxyView placed = read.placed;
    require(read.proxy_names.size() == placed.proxies.size(), "each proxy has a name");
  });
}

void level(std::string_view bytes) {
  const std::size_t cut = std::min(bytes.find('\0'), bytes.size());
  const auto files = [&](const std::filesystem::path& path) {
    return std::string(path == file ? bytes.substr(0, cut)
                                    : bytes.substr(std::min(cut + 1, bytes.size())));
  };
  for (const LevelOptions& options : {LevelOptions(), LevelOptions{{"layer=a"}}}) {
    try {
      const Level read = read_level(file, options, files);
      (void)move_and_slide(Circle{{8, 8}, 3}, {20, 30}, read);
      (void)raycast({-50, -40}, {500, 500}, read);
      const std::optional<Neighbor> near = nearest({0, 0}, read);
      require(!near || read.source(near->index).layers != 0, "a call sees only what is solid");
    } catch (const FileError& error) {
      require(has(error.what(), ": "), "an error names a file and a cause");
    } catch (const std::invalid_argument& error) {
      require(has(error.what(), "the level offers"), "a file's fault is a FileError");
    }
  }
}

void png(std::string_view bytes) {
  Input input(bytes);
  read_as_png(bytes);
  read_as_png(assembled_png(input));
}

void atlas_json(std::string_view bytes) {
  read_or_refuse([&] { require_usable(read_json_atlas(bytes, file)); });
}

void atlas_xml(std::string_view bytes) {
  read_or_refuse([&] { require_usable(read_xml_atlas(bytes, file)); });
}

}  // namespace graze::fuzz
