#include <png.h>
#include <zlib.h>

#include <utility>

#include "bake_support.hpp"
#include "cli/io/files.hpp"

namespace graze::test {
namespace {

struct Kind {
  int colour_type;
  int depth;
  bool interlaced = false;
};

bool is_drawn(int x, int y) { return (x * 7 + y * 3) % 5 < 2; }

/// A PNG whose last sample is 1 where `is_drawn`, and all else 0. Without an alpha channel, a tRNS
/// chunk makes 0 clear. With `header_only` it stops where the texels would begin.
std::string encoded(Kind kind, cli::Size size, bool header_only = false) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  png_set_IHDR(png, info, static_cast<png_uint_32>(size.width),
               static_cast<png_uint_32>(size.height), kind.depth, kind.colour_type,
               kind.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
  const png_color palette[2] = {};
  const png_byte clear = 0;
  png_color_16 black{};
  if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette, 2);
  if ((kind.colour_type & PNG_COLOR_MASK_ALPHA) == 0) png_set_tRNS(png, info, &clear, 1, &black);
  png_write_info(png, info);
  if (header_only) {
    bytes.append("\0\0\0\0IDAT", 8);
  } else {
    png_set_packing(png);
    const std::size_t texel = std::size_t{png_get_channels(png, info)} * (kind.depth == 16 ? 2 : 1);
    for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
      for (int y = 0; y < size.height; ++y) {
        std::vector<png_byte> row;
        for (int x = 0; x < size.width; ++x) {
          row.resize(row.size() + texel - 1);
          row.push_back(is_drawn(x, y) ? 1 : 0);
        }
        png_write_row(png, row.data());
      }
    }
    png_write_end(png, nullptr);
  }
  png_destroy_write_struct(&png, &info);
  return bytes;
}

int misread_texels(Kind kind, cli::Size size, PixelFormat format) {
  const cli::Image image = cli::read_png(encoded(kind, size), "test.png", format);
  REQUIRE(size_text(image.size) == size_text(size));
  int wrong = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) wrong += (image.alpha(x, y) > 0) == is_drawn(x, y) ? 0 : 1;
  }
  return wrong;
}

TEST_CASE("the least alpha is solid in a PNG of every colour type, depth and interlace") {
  const std::vector<std::pair<int, std::vector<int>>> depths{
      {PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
      {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
      {PNG_COLOR_TYPE_RGB, {8, 16}},
      {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
      {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
  for (const auto& type : depths) {
    for (const int depth : type.second) {
      for (const cli::Size size : {cli::Size{1, 1}, {1, 9}, {9, 1}, {3, 4}, {19, 13}}) {
        INFO("colour type ", type.first, ", depth ", depth, ", ", size_text(size));
        for (const PixelFormat format : {PixelFormat::alpha8, PixelFormat::rgba8}) {
          CHECK(misread_texels({type.first, depth, false}, size, format) == 0);
          CHECK(misread_texels({type.first, depth, true}, size, format) == 0);
        }
      }
    }
  }
}

TEST_CASE("a PNG that is cut short or has any byte damaged is refused") {
  const std::string whole = encoded({PNG_COLOR_TYPE_PALETTE, 4}, {19, 13});
  for (std::size_t at = 0; at < whole.size(); ++at) {
    CAPTURE(at);
    std::string damaged = whole;
    damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
    CHECK_THROWS_AS(cli::read_png(whole.substr(0, at), "a", PixelFormat::alpha8), cli::FileError);
    // Later versions of libpng pass over the checksum of IEND, which has no data.
    if (at + 4 >= whole.size()) continue;
    CHECK_THROWS_AS(cli::read_png(damaged, "a", PixelFormat::alpha8), cli::FileError);
  }
}

std::string chunk(const std::string& name_and_data) {
  std::string bytes = "size" + name_and_data + "csum";
  auto* const at = reinterpret_cast<png_bytep>(bytes.data());
  const auto size = static_cast<png_uint_32>(name_and_data.size());
  png_save_uint_32(at, size - 4);
  png_save_uint_32(at + 4 + size, static_cast<png_uint_32>(crc32(0, at + 4, size)));
  return bytes;
}

std::string with_chunk(std::string png, const std::string& added, const char* before) {
  return png.insert(png.find(before) - 4, added);
}

TEST_CASE("a tRNS chunk that is too long or out of place is refused, since all would be solid") {
  using namespace std::string_literals;
  const std::string clear = chunk("tRNS\0"s);
  std::string opaque = encoded({PNG_COLOR_TYPE_PALETTE, 4}, {3, 4});
  opaque.erase(opaque.find(clear), clear.size());
  const Sandbox box;
  for (const std::string& bytes :
       {with_chunk(opaque, chunk("tRNS\0\1\1"s), "IDAT"), with_chunk(opaque, clear, "PLTE"),
        with_chunk(opaque, clear, "IEND")}) {
    box.write("a.png", bytes);
    check_refused(run_bake(box, {"a.png"}), {"a.png", "transparency", "tRNS"});
  }
}

TEST_CASE("a faulty chunk that has no say in the transparency is passed over") {
  using namespace std::string_literals;
  std::string text = chunk("tEXtTitle\0hero"s);
  text.back() = static_cast<char>(~text.back());
  const auto check_same = [](const std::string& clean, const std::string& added) {
    for (const char* before : {"IDAT", "IEND"}) {
      CHECK(cli::read_png(with_chunk(clean, added, before), "a", PixelFormat::alpha8).bytes ==
            cli::read_png(clean, "a", PixelFormat::alpha8).bytes);
    }
  };
  check_same(encoded({PNG_COLOR_TYPE_PALETTE, 4}, {3, 4}), text);
  check_same(encoded({PNG_COLOR_TYPE_RGB_ALPHA, 8}, {3, 4}), chunk("tRNS\0\0\0\0\0\0"s));
}

TEST_CASE("an image past the size limit is refused from its header") {
  const Sandbox box;
  const auto claiming = [&](cli::Size size) {
    box.write("huge.png", encoded({PNG_COLOR_TYPE_RGB_ALPHA, 8}, size, true));
    return run_bake(box, {"huge.png"});
  };
  check_refused(claiming({16385, 16384}), {"huge.png", "16385x16384", "limit"});
  check_refused(claiming({1, 32769}), {"1x32769", "limit"});
  check_refused(claiming({900000, 900000}), {"900000x900000", "limit"});
  check_refused(claiming({16384, 16384}), {"ends too soon"});
}

}  // namespace
}  // namespace graze::test
