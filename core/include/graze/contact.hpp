#pragma once

#include <graze/export.h>

#include <graze/geometry.hpp>
#include <graze/pairs.hpp>
#include <graze/shape_view.hpp>
#include <graze/targets.hpp>
#include <optional>
#include <span>
#include <vector>

namespace graze {

struct Contact {
  /// The unit direction in which `a` leaves `b`. Ties go to +x, then -x, +y and -y.
  Vec2 normal;
  /// How far `a` must move along `normal`; infinite if no finite move gets it out.
  float depth;
  /// `normal * depth`, lengthened by a few ulps where rounding needs it, so that
  /// `translated(a, push)` never overlaps `b`.
  Vec2 push;

  friend bool operator==(const Contact&, const Contact&) = default;
};

/// The minimum translation that takes `a` out of `b`, exactly when they overlap. It clears every
/// part of a proxy or an outline at once. Among proxies and rects it is along an axis.
[[nodiscard]] GRAZE_API std::optional<Contact> contact(const ShapeRef& a, const ShapeRef& b);

/// The shortest push that takes `shape` out of all the targets, as if they were one outline. None
/// if it overlaps no target.
[[nodiscard]] GRAZE_API std::optional<Contact> contact(const ShapeRef& shape,
                                                       const TargetsRef& targets,
                                                       Filter filter = {});

/// A point in both shapes, exactly when they overlap: the middle of one region that they share.
[[nodiscard]] GRAZE_API std::optional<Vec2> contact_point(const ShapeRef& a, const ShapeRef& b);

/// Replaces `out` with one contact per pair: that of `a[pair.a]` and `b[pair.b]`, or all zeros if
/// they do not overlap. For pairs within one view, pass it twice. Throws `std::invalid_argument`
/// if a pair points past a view.
GRAZE_API void contacts(const ShapeView& a, const ShapeView& b, std::span<const Pair> pairs,
                        std::vector<Contact>& out);

}  // namespace graze
