#pragma once

#include <array>
#include <cstddef>

#include "base/hints.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// The four checked columns of a call on many rays or lines: a point, and a delta or another point.
class Lines {
 public:
  /// Arrays must be as long as the output.
  Lines(const std::array<const char*, 4>& names, const std::array<const Column<float>*, 4>& columns,
        std::size_t out_size)
      : fields_(checked(names, columns, out_size)),
        readers_{FloatReader(fields_[0]), FloatReader(fields_[1]), FloatReader(fields_[2]),
                 FloatReader(fields_[3])} {}
  Lines(const Lines&) = delete;
  Lines& operator=(const Lines&) = delete;

  /// Columns 0 and 1 (`which` is 0) or 2 and 3 (`which` is 1), as a view of points.
  simd::Shapes view(std::size_t which, std::size_t size) const {
    return points(fields_[2 * which], fields_[2 * which + 1], size);
  }

  GRAZE_ALWAYS_INLINE Vec2 first(std::size_t i) const { return {readers_[0][i], readers_[1][i]}; }
  GRAZE_ALWAYS_INLINE Vec2 second(std::size_t i) const { return {readers_[2][i], readers_[3][i]}; }

 private:
  static std::array<simd::Field, 4> checked(const std::array<const char*, 4>& names,
                                            const std::array<const Column<float>*, 4>& columns,
                                            std::size_t out_size) {
    SharedLength shared;
    std::array<simd::Field, 4> fields{};
    for (std::size_t i = 0; i < fields.size(); ++i)
      fields[i] = shared.checked(names[i], *columns[i]);
    if (shared.has_array()) require_length("the output", out_size, shared.length());
    return fields;
  }

  std::array<simd::Field, 4> fields_;
  std::array<FloatReader, 4> readers_;
};

}  // namespace graze::core
