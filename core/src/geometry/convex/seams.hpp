#pragma once

// Seam tests. A point or a segment can lie inside a shape, yet only touch each of its parts. All
// points here are relative to the origin of their `LocalShape`.

#include <optional>

#include "geometry/convex/shape_pair.hpp"
#include "geometry/line_contact.hpp"

namespace graze::core {

/// What counts as a seam between the parts of a shape, or between it and its neighbours.
struct SeamRules {
  /// The widest crack, per axis, that a rounded pose may leave. The culling box covers this slack.
  Vec slack{0, 0};
  /// Further slack for corners that the game placed, as a fraction of their world coordinates.
  double corner_slack = 0;
  /// Whether parts without area count. Those of rects, circles and proxies stop no ray.
  bool thin_parts = true;
};

SeamRules seam_rules(const GenericShape& generic);

/// A line through the parts of a solid. Coordinates along it are distances from its start.
class SeamTest {
 public:
  /// `move` is not zero.
  SeamTest(const LocalShape& solid, Vec from, Vec move, const SeamRules& rules = {});

  /// Visits at least the parts that touch the line from `low` to `high` without straddling it.
  void for_each_touch(double low, double high, LineContactVisit visit) const;
  /// Whether the line passes through the interior of a part.
  bool is_cut() const;
  /// The fraction of the line before its first pinch.
  std::optional<double> first_pinch() const;

 private:
  /// The error bound of a corner of the solid, along a unit direction.
  double slack_at(Vec corner, Vec direction) const;
  LineContact touch_of(const Convex& part) const;

  const LocalShape& solid_;
  Vec from_, move_, direction_;
  double length_;
  Frame frame_;
  SeamRules rules_;
};

/// The leading point of a thin part, if the part is a point or moves along itself.
std::optional<Vec> front_end(const Convex& part, Vec move);

/// Whether parts fill all directions around the point.
bool is_buried(const LocalShape& solid, Vec point);

/// Whether two polylines cross at a joint of both, which is `in_a` in `a` and `in_b` in `b`.
bool cross_in_joint(const LocalShape& a, Vec in_a, const LocalShape& b, Vec in_b);

}  // namespace graze::core
