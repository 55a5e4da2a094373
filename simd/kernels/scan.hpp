#pragma once

// Linear scans for the targets that a moving box may hit, or that may lie near a point. The tests
// need only be conservative: scalar code decides each result, so all back ends agree.

#include "predicates/culling_boxes.hpp"
#include "predicates/proxy.hpp"

namespace graze::simd {
namespace {

/// The slab test (Kay and Kajiya, 1986).
struct PathLanes {
  RectLanes box;
  Floats inverse_x, inverse_y;

  explicit PathLanes(const Path& path)
      : box(repeated(path.box)),
        inverse_x(path.inverse_direction.x),
        inverse_y(path.inverse_direction.y) {}

  /// Whether the box overlaps `target` at some time in [0, `until`]; `enter` gets the first such
  /// time. The order of the operands makes an all-NaN target fail.
  Mask crosses(const RectLanes& target, Floats until, Floats& enter) const {
    const Floats x0 = (target.min_x - box.max_x) * inverse_x;
    const Floats x1 = (target.max_x - box.min_x) * inverse_x;
    if constexpr (lanes == 1) {
      // With one lane, a predictable branch on the x axis rejects most targets sooner.
      enter = lesser(x0, x1) * Floats(1 - tolerance::culling);
      const Floats overrun = greater(enter - until, -greater(x0, x1));
      if (bits(Floats(0.0F) < overrun) != 0) return overrun < Floats(0.0F);
    }
    const Floats y0 = (target.min_y - box.max_y) * inverse_y;
    const Floats y1 = (target.max_y - box.min_y) * inverse_y;
    enter = greater(Floats(0.0F), greater(lesser(x0, x1), lesser(y0, y1))) *
            Floats(1 - tolerance::culling);
    return enter <= lesser(until, lesser(greater(x0, x1), greater(y0, y1)));
  }
};

inline Floats squared_distance(Floats x, Floats y, const RectLanes& box) {
  const Floats dx = x - clamp(x, box.min_x, box.max_x);
  const Floats dy = y - clamp(y, box.min_y, box.max_y);
  return dx * dx + dy * dy;
}

/// Visits, by ascending index, the valid shapes in `mask` that pass `within(shapes, limit)`.
template <class Within>
void scan(const Shapes& shapes, uint32_t mask, Visitor visitor, Within within) {
  const FieldReader layers(shapes.layers);
  for_each_run(shapes, {0, shapes.size}, [&](const Run& run, size_t first) {
    with_kind(run, [&](const auto& from) {
      const auto targets = bounding_all(from, run.size);
      auto limit = static_cast<Floats>(same_bits<float>(visitor.limit));
      for_each_block({0, run.size}, [&](auto reader, size_t count) {
        const auto block = read(targets, reader);
        uint32_t left = bits(within(block, limit)) & first_lanes(count);
        if (left == 0) return;
        for (left &= bits(valid(block)); left != 0 && visitor.limit >= 0; left &= left - 1) {
          const auto index = static_cast<uint32_t>(first + reader.at) + lowest_bit(left);
          if ((layers.word(index) & mask) == 0) continue;
          visitor.limit = visitor.visit(visitor.context, index);
          limit = Floats(same_bits<float>(visitor.limit));
        }
      });
    });
    return visitor.limit >= 0;
  });
}

/// The key is the squared distance to the culling box.
inline void scan_by_distance(const Shapes& shapes, Vec2 point, uint32_t mask, Visitor visitor) {
  scan(shapes, mask, visitor,
       [x = Floats(point.x), y = Floats(point.y)](const auto& block, Floats limit) {
         return squared_distance(x, y, culling_box(block)) <= limit;
       });
}

/// The key is the time at which the path reaches the shape's box.
inline void scan_by_time(const Shapes& shapes, const Path& path, uint32_t mask, Visitor visitor) {
  scan(shapes, mask, visitor, [moving = PathLanes(path)](const auto& block, Floats limit) {
    Floats enter;
    return moving.crosses(path_box(block), limit, enter);
  });
}

}  // namespace
}  // namespace graze::simd
