#pragma once

// Finds the targets that a moving box may hit, by the slab test in float. It only has to err on the
// safe side: the scalar code in core/src/motion decides each hit, so all back ends agree.

#include "proxy_tests.hpp"

namespace graze::simd {
namespace {

struct PathLanes {
  RectLanes box;
  Floats inverse_x, inverse_y;

  explicit PathLanes(const Path& path)
      : box(repeated(path.box)), inverse_x(path.inverse_x), inverse_y(path.inverse_y) {}

  /// Whether the box is over `target` at some time in [0, `until`], and from when. The operands'
  /// order lets an all-NaN target fail.
  Mask crosses(const RectLanes& target, Floats until, Floats& enter) const {
    const Floats x0 = (target.min_x - box.max_x) * inverse_x;
    const Floats x1 = (target.max_x - box.min_x) * inverse_x;
    const Floats y0 = (target.min_y - box.max_y) * inverse_y;
    const Floats y1 = (target.max_y - box.min_y) * inverse_y;
    enter = greater(Floats(0.0F), greater(lesser(x0, x1), lesser(y0, y1)));
    return enter <= lesser(until, lesser(greater(x0, x1), greater(y0, y1)));
  }
};

// A cheaper `culling_box`: the path's own margin covers all rounding but that of a large radius.
inline RectLanes path_box(const RectLanes& rect) { return rect; }
inline RectLanes path_box(const CircleLanes& circle) {
  const Floats reach = circle.radius * Floats(1 + 0x1p-20F);
  return {circle.x - reach, circle.y - reach, circle.x + reach, circle.y + reach};
}

/// Visits, by ascending index, the shapes that the path may reach by the time `visitor.limit`.
inline void scan_path(const Shapes& shapes, const Path& path, uint32_t mask, Visitor visitor) {
  const PathLanes moving(path);
  with_kind(shapes, [&](const auto& from) {
    const auto targets = outlines(from, shapes.size);
    const auto limit = same_bits<float>(visitor.limit);
    Floats until(limit);
    for_each_block({0, shapes.size}, [&](auto reader, size_t count) {
      const RectLanes target = path_box(read(targets, reader));
      Floats enter;
      uint32_t left = bits(moving.crosses(target, until, enter)) & first_lanes(count);
      if (left == 0) return;
      left &= bits(valid(target));
      if (shapes.layers != nullptr) left &= sharing_bits(reader(shapes.layers), mask);
      for (; left != 0; left &= left - 1) {
        const auto index = static_cast<uint32_t>(reader.at) + lowest_bit(left);
        until = Floats(same_bits<float>(visitor.visit(visitor.context, index)));
      }
    });
  });
}

}  // namespace
}  // namespace graze::simd
