#include "cli/bake/image.hpp"

#include <algorithm>

namespace graze::cli {

Image resampled(const Image& source, const std::vector<Run>& columns, const std::vector<Run>& rows,
                bool transposed) {
  Image image({static_cast<int>(columns.size()), static_cast<int>(rows.size())}, source.format);
  const std::size_t alpha = image.texel_bytes() - 1;
  std::uint8_t* to = image.bytes.data();
  for (const Run row : rows) {
    for (const Run column : columns) {
      const Run across = transposed ? row : column;
      const Run down = transposed ? column : row;
      for (int y = down.first; y < down.end; ++y) {
        for (int x = across.first; x < across.end; ++x) {
          const std::uint8_t* from = &source.bytes[source.offset(x, y)];
          if (from[alpha] <= to[alpha]) continue;
          to[alpha] = from[alpha];
          if (alpha > 0) std::copy_n(from, 3, to);
        }
      }
      to += alpha + 1;
    }
  }
  return image;
}

}  // namespace graze::cli
