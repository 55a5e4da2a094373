#pragma once

// Stops thin movers from slipping through seams. A ray, a point, or a segment that moves along
// itself enters neither part beside a seam, so its path is searched for a pinch (line_contact.hpp).

#include <cstddef>
#include <cstdint>
#include <optional>

#include "geometry/entry.hpp"

namespace graze::core {

/// The front end of a thin part, and its move.
struct ThinPath {
  Vec from, move;
  std::size_t part;

  /// Whether the line touches the box before the time `until`, or misses it only by rounding.
  bool reaches(const Rect& box, double until) const {
    const DoubleRect own = to_double(box);
    const Vec end = from + move * until;
    const double slack = (std::abs(from.x) + std::abs(from.y) + std::abs(end.x) + std::abs(end.y)) *
                         tolerance::in_double;
    if (!all(lesser(from.x, end.x) <= own.max.x + slack,
             own.min.x - slack <= greater(from.x, end.x),
             lesser(from.y, end.y) <= own.max.y + slack,
             own.min.y - slack <= greater(from.y, end.y)))
      return false;
    const Offsets offsets = offsets_of(own);
    return !(offsets.least > offsets.error) && !(offsets.most < -offsets.error);
  }

  // An upper bound on how many of the target's parts the line touches, without passing through,
  // before the time `until`. Counting may stop at two.

  int touched_parts(const Rect& rect, double /*until*/) const {
    const Offsets offsets = offsets_of(to_double(rect));
    return std::abs(offsets.least) > offsets.error && std::abs(offsets.most) > offsets.error ? 0
                                                                                             : 1;
  }
  int touched_parts(const Circle& circle, double /*until*/) const {
    const Vec away = to_double(circle.center) - from;
    const double rim = double{circle.radius} * length(move);
    return std::abs(std::abs(cross(move, away)) - rim) > error_at(away) ? 0 : 1;
  }
  int touched_parts(const PlacedProxy& placed, double until) const {
    int count = 0;
    const auto in_reach = [&](const Rect& box) { return reaches(box, until); };
    any_part(placed, in_reach, [&](std::uint32_t /*index*/, const Rect& box) {
      return (count += in_reach(box) ? touched_parts(box, until) : 0) > 1;
    });
    return count;
  }
  int touched_parts(const GenericShape& generic, double until) const;

 private:
  /// The range of a box's signed distance to the left of the line, times the move's length.
  struct Offsets {
    double least, most, error;
  };

  double error_at(Vec away) const {
    return (std::abs(move.x * away.y) + std::abs(move.y * away.x)) * tolerance::in_double;
  }

  Offsets offsets_of(const DoubleRect& box) const {
    constexpr DoubleRect plane{{-tolerance::endless, -tolerance::endless},
                               {tolerance::endless, tolerance::endless}};
    const Vec min = clamp(box.min, plane) - from;
    const Vec max = clamp(box.max, plane) - from;
    const Vec rightmost{move.y > 0 ? max.x : min.x, move.x > 0 ? min.y : max.y};
    const Vec leftmost{move.y > 0 ? min.x : max.x, move.x > 0 ? max.y : min.y};
    return {cross(move, rightmost), cross(move, leftmost),
            error_at(rightmost) + error_at(leftmost)};
  }
};

using ThinPathVisit = FunctionRef<void(const ThinPath&)>;

// These call `visit` for each part of a mover that could slip along a seam.

template <class Visit>
void for_each_thin_path(const Ray& ray, Vec move, const Visit& visit) {
  visit(ThinPath{to_double(ray.origin), move, 0});
}
template <class Visit>
void for_each_thin_path(const Circle& circle, Vec move, const Visit& visit) {
  if (is_point(circle)) visit(ThinPath{to_double(circle.center), move, 0});
}
template <class Visit>
void for_each_thin_path(const Rect& rect, Vec move, const Visit& visit, std::size_t part = 0) {
  const bool no_width = rect.min.x == rect.max.x;
  const bool no_height = rect.min.y == rect.max.y;
  if (!(no_width && (no_height || move.x == 0)) && !(no_height && move.y == 0)) return;
  const Vec2 front = move.x + move.y > 0 ? rect.max : rect.min;
  if (finite(front)) visit(ThinPath{to_double(front), move, part});
}
template <class Visit>
void for_each_thin_path(const PlacedProxy& placed, Vec move, const Visit& visit) {
  for (std::size_t i = 0, parts = part_count(placed); i < parts; ++i)
    for_each_thin_path(part(placed, i), move, visit, i);
}
void for_each_thin_path(const GenericShape& generic, Vec move, ThinPathVisit visit);

struct Pinch {
  double t;
  /// The search's id for the target that completes the pinch. Ties go to the lowest id.
  std::uint64_t target;
};

using TargetVisit = FunctionRef<void(std::uint64_t id, const GenericShape&)>;
/// Visits at least the targets that a path touches between two of its times.
using TargetSearch = FunctionRef<void(double begin, double end, TargetVisit)>;

/// The first pinch among some targets, if it comes before the time `until` by more than rounding.
std::optional<Pinch> first_pinch(const ThinPath& path, double until, TargetSearch search);

}  // namespace graze::core
