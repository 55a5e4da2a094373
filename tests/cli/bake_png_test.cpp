#include <png.h>

#include <utility>

#include "bake_support.hpp"
#include "cli/io/error.hpp"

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
          row.resize(row.size() + texel);
          row.back() = is_drawn(x, y) ? 1 : 0;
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
    for (const std::string& bytes : {damaged, whole.substr(0, at)}) {
      CHECK_THROWS_AS(cli::read_png(bytes, "test.png", PixelFormat::alpha8), cli::FileError);
    }
  }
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
