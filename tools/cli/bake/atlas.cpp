#include "cli/bake/atlas.hpp"

#include <algorithm>

namespace graze::cli {

Image cut_out(const Image& sheet, const Frame& frame) {
  Image image(frame.size, sheet.format);
  const auto copy = [&](int sheet_x, int sheet_y, int x, int y, int texels) {
    std::copy_n(sheet.bytes.data() + sheet.offset(frame.x + sheet_x, frame.y + sheet_y),
                image.offset(texels, 0), image.bytes.data() + image.offset(x, y));
  };
  for (int y = 0; y < frame.size.height; ++y) {
    if (frame.rotated) {
      for (int x = 0; x < frame.size.width; ++x) copy(frame.size.height - 1 - y, x, x, y, 1);
    } else {
      copy(0, y, 0, y, frame.size.width);
    }
  }
  return image;
}

}  // namespace graze::cli
