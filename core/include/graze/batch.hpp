#pragma once

// Overlaps in bulk: one shape against many, a whole view against many, and element by element.

#include <graze/export.h>

#include <cstddef>
#include <cstdint>
#include <graze/geometry.hpp>
#include <graze/pairs.hpp>
#include <graze/targets.hpp>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// Replaces `hits` with the indices of the targets that `shape` overlaps, ascending. Allocates
/// only to grow `hits`.
GRAZE_API void query(const ShapeRef& shape, const TargetsRef& targets,
                     std::vector<std::uint32_t>& hits, Filter filter = all_layers);

/// Whether `shape` overlaps a target. Stops soon after the first.
[[nodiscard]] GRAZE_API bool any(const ShapeRef& shape, const TargetsRef& targets,
                                 Filter filter = all_layers);

/// How many targets `shape` overlaps.
[[nodiscard]] GRAZE_API std::size_t count(const ShapeRef& shape, const TargetsRef& targets,
                                          Filter filter = all_layers);

/// The lowest index among the targets that `shape` overlaps.
[[nodiscard]] GRAZE_API std::optional<std::uint32_t> first(const ShapeRef& shape,
                                                           const TargetsRef& targets,
                                                           Filter filter = all_layers);

// The same for each shape of a view, whose own layers are ignored. `out` must be as long as
// `shapes`. Targets that are a view are scanned once per shape, so give many of them an `Index`.

/// Replaces `hits` with every overlap, sorted: `a` indexes `shapes` and `b` the targets.
GRAZE_API void query_each(const ShapeView& shapes, const TargetsRef& targets,
                          std::vector<Pair>& hits, Filter filter = all_layers);
/// `out[i]` is 1 if `any(shapes[i], targets, filter)`, else 0.
GRAZE_API void any_each(const ShapeView& shapes, const TargetsRef& targets,
                        std::span<std::uint8_t> out, Filter filter = all_layers);
/// `out[i] = count(shapes[i], targets, filter)`.
GRAZE_API void count_each(const ShapeView& shapes, const TargetsRef& targets,
                          std::span<std::uint32_t> out, Filter filter = all_layers);
/// `out[i]` is `first(shapes[i], targets, filter)`, or `no_index`.
GRAZE_API void first_each(const ShapeView& shapes, const TargetsRef& targets,
                          std::span<std::uint32_t> out, Filter filter = all_layers);

namespace detail {

// Parameters that take a `ShapeView`, and also the fields of a plain view in braces.

struct Rects : ShapeView {
  using ShapeView::ShapeView;
  Rects() = default;
  Rects(const ShapeView& view) : ShapeView(view) {}
  Rects(std::span<const float> min_x, std::span<const float> min_y, std::span<const float> max_x,
        std::span<const float> max_y, std::span<const std::uint32_t> layers = {})
      : ShapeView(RectView{min_x, min_y, max_x, max_y, layers}) {}
};

struct Circles : ShapeView {
  using ShapeView::ShapeView;
  Circles() = default;
  Circles(const ShapeView& view) : ShapeView(view) {}
  Circles(std::span<const float> x, std::span<const float> y, Radii radius,
          std::span<const std::uint32_t> layers = {})
      : ShapeView(CircleView{x, y, radius, layers}) {}
};

}  // namespace detail

// The calls below test `a[i]` against `b[i]`, ignore layers and never allocate. Both views and
// `out` must have one length, and another kind of shape than the stated one throws.

/// `out[i]` is 1 if `overlaps(a[i], b[i])`, else 0.
GRAZE_API void overlaps_each(const ShapeView& a, const ShapeView& b, std::span<std::uint8_t> out);

/// `out[i] = rect_overlap_depth(a[i], b[i])`. Both hold rects.
GRAZE_API void depth_each(const detail::Rects& a, const detail::Rects& b, std::span<Overlap> out);

/// `out[i] = nearest_point(a[i].center, b[i])`, for circles and rects.
GRAZE_API void nearest_point_each(const detail::Circles& a, const detail::Rects& b,
                                  std::span<Vec2> out);

/// `out[i] = penetration_axis(a[i], b[i])`, for circles and rects.
GRAZE_API void penetration_axis_each(const detail::Circles& a, const detail::Rects& b,
                                     std::span<Axis> out);

}  // namespace graze
