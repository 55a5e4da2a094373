// `a[i]` against `b[i]`.

#include <graze/batch.hpp>
#include <string>

#include "base/dispatch.hpp"
#include "queries/overlap_tests.hpp"

namespace graze {

using namespace core;

namespace {

void require_lengths(const ShapeView& a, const ShapeView& b, std::size_t out_size) {
  require_length("the second view", lowered(b).size, lowered(a).size);
  require_length("the output", out_size, lowered(a).size);
}

/// A view of nothing may be of any kind.
void require_kinds(const ShapeView& a, simd::Kind kind_a, const ShapeView& b,
                   std::size_t out_size) {
  require_lengths(a, b, out_size);
  if (out_size == 0) return;
  if (lowered(a).kind != kind_a) {
    misuse(std::string("the view a must hold ") +
           (kind_a == simd::Kind::rect ? "rects" : "circles"));
  }
  if (lowered(b).kind != simd::Kind::rect) misuse("the view b must hold rects");
}

}  // namespace

void overlaps_each(const ShapeView& a, const ShapeView& b, std::span<std::uint8_t> out) {
  require_lengths(a, b, out.size());
  overlap_each(kernels(), lowered(a), lowered(b), out.data());
}

void depth_each(const detail::Rects& a, const detail::Rects& b, std::span<Overlap> out) {
  require_kinds(a, simd::Kind::rect, b, out.size());
  kernels().depths(lowered(a), lowered(b), out.data());
}

void nearest_point_each(const detail::Circles& a, const detail::Rects& b, std::span<Vec2> out) {
  require_kinds(a, simd::Kind::circle, b, out.size());
  kernels().nearest_points(lowered(a), lowered(b), out.data());
}

void penetration_axis_each(const detail::Circles& a, const detail::Rects& b, std::span<Axis> out) {
  static_assert(sizeof(Axis) == 4 && static_cast<int>(Axis::vertical) == 1);
  require_kinds(a, simd::Kind::circle, b, out.size());
  kernels().penetration_axes(lowered(a), lowered(b), out.data());
}

}  // namespace graze
