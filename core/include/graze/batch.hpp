#pragma once

// One shape against many, and many against many element by element. A view is scanned in full, an
// `Index` is searched, and a `TileView` is read only where the shape lies.

#include <graze/export.h>

#include <cstddef>
#include <cstdint>
#include <graze/geometry.hpp>
#include <graze/targets.hpp>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// Replaces `hits` with the indices of the targets that `shape` overlaps, ascending. Allocates
/// only to grow `hits`.
GRAZE_API void query(const AnyShape& shape, const Targets& targets,
                     std::vector<std::uint32_t>& hits, std::uint32_t mask = all_layers);

/// Whether `shape` overlaps a target. Stops soon after the first.
[[nodiscard]] GRAZE_API bool any(const AnyShape& shape, const Targets& targets,
                                 std::uint32_t mask = all_layers);

/// How many targets `shape` overlaps.
[[nodiscard]] GRAZE_API std::size_t count(const AnyShape& shape, const Targets& targets,
                                          std::uint32_t mask = all_layers);

/// The lowest index among the targets that `shape` overlaps.
[[nodiscard]] GRAZE_API std::optional<std::uint32_t> first(const AnyShape& shape,
                                                           const Targets& targets,
                                                           std::uint32_t mask = all_layers);

// The calls below test `a[i]` against `b[i]`, ignore layers and never allocate. Both views and
// `out` must have one length.

/// `out[i]` is 1 if `overlaps(a[i], b[i])`, else 0.
GRAZE_API void overlaps_each(const AnyView& a, const AnyView& b, std::span<std::uint8_t> out);

/// `out[i] = rect_overlap_depth(a[i], b[i])`.
GRAZE_API void depth_each(const RectView& a, const RectView& b, std::span<Overlap> out);

/// `out[i] = nearest_point(a[i].center, b[i])`.
GRAZE_API void nearest_point_each(const CircleView& a, const RectView& b, std::span<Vec2> out);

/// `out[i] = penetration_axis(a[i], b[i])`.
GRAZE_API void penetration_axis_each(const CircleView& a, const RectView& b, std::span<Axis> out);

}  // namespace graze
