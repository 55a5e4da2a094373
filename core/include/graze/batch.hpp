#pragma once

// Overlaps in bulk: one shape against many, a whole view against many, and element by element.

#include <graze/export.h>

#include <concepts>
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
                     std::vector<std::uint32_t>& hits, Filter filter = {});

/// Replaces `hits` with the targets that `contains` the point, ascending. A point in a seam that
/// neither side contains gives the lowest index there.
GRAZE_API void query_point(Vec2 point, const TargetsRef& targets, std::vector<std::uint32_t>& hits,
                           Filter filter = {});

/// Whether `shape` overlaps a target. Stops soon after the first.
[[nodiscard]] GRAZE_API bool any(const ShapeRef& shape, const TargetsRef& targets,
                                 Filter filter = {});

/// How many targets `shape` overlaps.
[[nodiscard]] GRAZE_API std::size_t count(const ShapeRef& shape, const TargetsRef& targets,
                                          Filter filter = {});

/// The lowest index among the targets that `shape` overlaps.
[[nodiscard]] GRAZE_API std::optional<std::uint32_t> first(const ShapeRef& shape,
                                                           const TargetsRef& targets,
                                                           Filter filter = {});

namespace detail {

template <class View>
concept plain_view =
    std::same_as<View, RectView> || std::same_as<View, CircleView> || std::same_as<View, ShapeView>;

template <class View>
GRAZE_API void query_in(const ShapeRef& shape, const View& targets,
                        std::vector<std::uint32_t>& hits, Filter filter);
template <class View>
GRAZE_API bool any_in(const ShapeRef& shape, const View& targets, Filter filter);
template <class View>
GRAZE_API std::size_t count_in(const ShapeRef& shape, const View& targets, Filter filter);

}  // namespace detail

// These read a view where it lies. Among a few shapes, making a `TargetsRef` is half the work.

template <detail::plain_view View>
void query(const ShapeRef& shape, const View& targets, std::vector<std::uint32_t>& hits,
           Filter filter = {}) {
  detail::query_in(shape, targets, hits, filter);
}
template <detail::plain_view View>
[[nodiscard]] bool any(const ShapeRef& shape, const View& targets, Filter filter = {}) {
  return detail::any_in(shape, targets, filter);
}
template <detail::plain_view View>
[[nodiscard]] std::size_t count(const ShapeRef& shape, const View& targets, Filter filter = {}) {
  return detail::count_in(shape, targets, filter);
}

// The same for each shape of a view, whose own layers are ignored. `out` must be as long as
// `shapes`. Targets that are a view are scanned once per shape, so give many of them an `Index`.

/// Replaces `hits` with every overlap, sorted: `a` indexes `shapes` and `b` the targets.
GRAZE_API void query_each(const ShapeView& shapes, const TargetsRef& targets,
                          std::vector<Pair>& hits, Filter filter = {});
/// `out[i]` is 1 if `any(shapes[i], targets, filter)`, else 0.
GRAZE_API void any_each(const ShapeView& shapes, const TargetsRef& targets,
                        std::span<std::uint8_t> out, Filter filter = {});
/// `out[i] = count(shapes[i], targets, filter)`.
GRAZE_API void count_each(const ShapeView& shapes, const TargetsRef& targets,
                          std::span<std::uint32_t> out, Filter filter = {});
/// `out[i]` is `first(shapes[i], targets, filter)`, or `no_index`.
GRAZE_API void first_each(const ShapeView& shapes, const TargetsRef& targets,
                          std::span<std::uint32_t> out, Filter filter = {});

// The calls below test `a[i]` against `b[i]`, ignore layers and never allocate. Both views and
// `out` must have one length, and another kind of shape than the stated one throws.

/// `out[i]` is 1 if `overlaps(a[i], b[i])`, else 0.
GRAZE_API void overlaps_each(const ShapeView& a, const ShapeView& b, std::span<std::uint8_t> out);

/// `out[i] = rect_overlap_depth(a[i], b[i])`. Both hold rects.
GRAZE_API void depth_each(const ShapeView& a, const ShapeView& b, std::span<Overlap> out);

/// `out[i] = nearest_point(a[i].center, b[i])`, for circles and rects.
GRAZE_API void nearest_point_each(const ShapeView& a, const ShapeView& b, std::span<Vec2> out);

/// `out[i] = penetration_axis(a[i], b[i])`, for circles and rects.
GRAZE_API void penetration_axis_each(const ShapeView& a, const ShapeView& b, std::span<Axis> out);

}  // namespace graze
