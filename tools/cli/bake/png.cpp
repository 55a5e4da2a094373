// libpng's simplified reader will not do. It rounds a 16-bit alpha of 1 to 0, keeps only the first
// warning, and never looks past the texels, so it can lose transparency without a word.

#include "cli/bake/png.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <functional>
#include <new>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <vector>

#include "cli/io/files.hpp"

#ifdef _MSC_VER
#pragma warning(disable : 4611)  // setjmp in C++: see Decoder::guarded
#endif

namespace graze::cli {
namespace {

/// Deflate packs no more than this many bytes into one.
constexpr std::uint64_t best_compression = 1032;

class Decoder {
 public:
  Decoder(std::string_view bytes, std::string_view file) : unread_(bytes), file_(file) {
    if (!bytes.starts_with("\x89PNG")) {
      throw FileError(file, bytes.empty() ? "not a PNG file: it is empty" : "not a PNG file");
    }
    png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
    info_ = png_create_info_struct(png_);
    if (info_ == nullptr) {
      png_destroy_read_struct(&png_, nullptr, nullptr);
      throw std::bad_alloc();
    }
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Size read_header() {
    guarded([&] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Skips text and colour profiles, which need not be unpacked.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    const Size size{static_cast<int>(png_get_image_width(png_, info_)),
                    static_cast<int>(png_get_image_height(png_, info_))};
    if (std::max(size.width, size.height) > max_image_side ||
        std::int64_t{size.width} * size.height > max_image_texels) {
      throw FileError(file_, "the image is " + size_text(size) + ", past the limit of " +
                                 "16384x16384 texels in all and 32768 a side");
    }
    return size;
  }

  Image read_texels(Size size, PixelFormat format) {
    // Before allocating, since a few bytes can claim a huge image.
    const std::uint64_t packed_row = png_get_rowbytes(png_, info_);
    if (packed_row * static_cast<std::uint64_t>(size.height) / best_compression > unread_.size()) {
      throw FileError(file_, "corrupt PNG: the file ends too soon");
    }
    stored_type_ = png_get_color_type(png_, info_);
    Image image(size, format);
    std::vector<std::uint8_t> row(static_cast<std::size_t>(size.width) * 8);
    guarded([&] {
      png_set_expand(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
      const int passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
      for (int i = 0; i < passes * size.height; ++i) read_row(i % size.height, row, image);
      png_read_end(png_, info_);
    });
    return image;
  }

 private:
  /// A pass of an interlaced image fills in only some of a row, so it is merged with the others.
  void read_row(int y, std::vector<std::uint8_t>& row, Image& image) {
    std::fill(row.begin(), row.end(), std::uint8_t{0});
    png_read_row(png_, row.data(), nullptr);
    const bool wide = png_get_bit_depth(png_, info_) == 16;
    const std::size_t step = 4 / image.texel_bytes();
    const std::uint8_t* const from = row.data();
    std::size_t sample = step - 1;
    for (std::uint8_t& to :
         std::span(image.bytes).subspan(image.offset(0, y), image.offset(0, 1))) {
      to |= wide ? narrowed(from + 2 * sample) : from[sample];
      sample += step;
    }
  }

  static std::uint8_t narrowed(const std::uint8_t* sample) {
    return static_cast<std::uint8_t>((sample[0] * 256 + sample[1] + 256) / 257);
  }

  /// libpng reports errors by a long jump, so `calls` must own nothing that has a destructor.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw FileError(file_, "corrupt PNG", problem_);
    calls();
  }

  static void on_error(png_structp png, png_const_charp message) {
    auto& self = *static_cast<Decoder*>(png_get_error_ptr(png));
    std::snprintf(self.problem_, sizeof self.problem_, "%s", message);
    png_longjmp(png, 1);
  }

  /// libpng drops a faulty optional chunk with a warning, "NAME: cause". That is harmless but for
  /// tRNS, without which an image that has no alpha channel is all solid.
  static void on_warning(png_structp png, png_const_charp message) {
    const auto& self = *static_cast<Decoder*>(png_get_error_ptr(png));
    const png_byte type = self.stored_type_.value_or(png_get_color_type(png, self.info_));
    if ((type & PNG_COLOR_MASK_ALPHA) != 0) return;
    // The damage may be in the name itself.
    const std::string_view name = std::string_view(message).substr(0, 4);
    const int letters =
        std::inner_product(name.begin(), name.end(), "tRNS", 0, std::plus(), std::equal_to());
    // A colour with bits beyond the depth is masked, not dropped.
    if ((letters >= 3 || has(message, "tRNS")) && !has(message, "out-of-range")) {
      char cause[sizeof problem_];
      std::snprintf(cause, sizeof cause, "its transparency cannot be read (%s)", message);
      png_error(png, cause);
    }
  }

  static void on_read(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& unread = static_cast<Decoder*>(png_get_io_ptr(png))->unread_;
    if (count > unread.size()) png_error(png, "the file ends too soon");
    std::copy_n(unread.data(), count, into);
    unread.remove_prefix(count);
  }

  std::string_view unread_;
  std::string_view file_;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
  /// Once `info_` describes the converted rows instead.
  std::optional<png_byte> stored_type_;
  char problem_[200] = {};
};

}  // namespace

Size png_size(std::string_view bytes, std::string_view file) {
  return Decoder(bytes, file).read_header();
}

Image read_png(std::string_view bytes, std::string_view file, PixelFormat format) {
  Decoder decoder(bytes, file);
  return decoder.read_texels(decoder.read_header(), format);
}

std::string write_png(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.size.width);
  header.height = static_cast<png_uint_32>(image.size.height);
  header.format = PNG_FORMAT_RGBA;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.bytes.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(std::string("cannot encode a PNG: ") + header.message);
  }
  return bytes.substr(0, size);
}

}  // namespace graze::cli
