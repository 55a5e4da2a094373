// The element-wise calls, which test `a[i]` against `b[i]`.

#include <graze/batch.hpp>
#include <string>

#include "base/dispatch.hpp"
#include "narrow/overlaps.hpp"

namespace graze {

using namespace core;

namespace {

void require_lengths(const ShapeView& a, const ShapeView& b, std::size_t out_size) {
  require_length("the second view", internal(b).size, internal(a).size);
  require_length("the output", out_size, internal(a).size);
}

/// A view of nothing may be of any kind.
void require_kinds(const ShapeView& a, simd::Kind kind_a, const ShapeView& b,
                   std::size_t out_size) {
  require_lengths(a, b, out_size);
  if (out_size == 0) return;
  if (internal(a).kind != kind_a) {
    misuse(std::string("the view a must hold ") +
           (kind_a == simd::Kind::rect ? "rects" : "circles"));
  }
  if (internal(b).kind != simd::Kind::rect) misuse("the view b must hold rects");
}

}  // namespace

void overlaps_each(const ShapeView& a, const ShapeView& b, std::span<std::uint8_t> out) {
  require_lengths(a, b, out.size());
  overlap_each(kernels(), internal(a), internal(b), out.data());
}

void depth_each(const ShapeView& a, const ShapeView& b, std::span<Overlap> out) {
  require_kinds(a, simd::Kind::rect, b, out.size());
  kernels().overlap().depths(internal(a), internal(b), out.data());
}

void nearest_point_each(const ShapeView& a, const ShapeView& b, std::span<Vec2> out) {
  require_kinds(a, simd::Kind::circle, b, out.size());
  kernels().overlap().nearest_points(internal(a), internal(b), out.data());
}

void penetration_axis_each(const ShapeView& a, const ShapeView& b, std::span<Axis> out) {
  static_assert(sizeof(Axis) == 4 && static_cast<int>(Axis::vertical) == 1);
  require_kinds(a, simd::Kind::circle, b, out.size());
  kernels().overlap().penetration_axes(internal(a), internal(b), out.data());
}

}  // namespace graze
