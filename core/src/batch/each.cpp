// The element-wise calls.

#include <graze/batch.hpp>

#include "batch/dispatch.hpp"
#include "batch/shapes.hpp"

namespace graze {

namespace {

struct Operands {
  simd::Shapes a, b;
};

template <class A, class B>
Operands checked(const A& a, const B& b, std::size_t out_size) {
  const Operands both{lowered(a), lowered(b)};
  require_length("the second view", both.b.size, both.a.size);
  require_length("the output", out_size, both.a.size);
  return both;
}

}  // namespace

void overlaps_each(const AnyView& a, const AnyView& b, std::span<std::uint8_t> out) {
  const Operands both = checked(a, b, out.size());
  kernels().overlap_each(both.a, both.b, out.size(), out.data());
}

void depth_each(const RectView& a, const RectView& b, std::span<Overlap> out) {
  const Operands both = checked(a, b, out.size());
  kernels().depths(both.a.rects, both.b.rects, out.size(), out.data());
}

void nearest_point_each(const CircleView& a, const RectView& b, std::span<Vec2> out) {
  const Operands both = checked(a, b, out.size());
  kernels().nearest_points(both.a.circles, both.b.rects, out.size(), out.data());
}

void penetration_axis_each(const CircleView& a, const RectView& b, std::span<Axis> out) {
  static_assert(sizeof(Axis) == 4 && static_cast<int>(Axis::vertical) == 1);
  const Operands both = checked(a, b, out.size());
  kernels().penetration_axes(both.a.circles, both.b.rects, out.size(), out.data());
}

}  // namespace graze
