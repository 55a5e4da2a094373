#pragma once

// The signed gap between rounded convex parts, by its definition and in extended precision. It
// takes only plain structs from the library, so the two cannot share a mistake.
//
// Along a unit direction, two parts are apart by the space between their shadows. The signed gap is
// the most of that over all directions: their distance, or minus the shortest way out.

#include <graze/geometry.hpp>
#include <optional>
#include <vector>

namespace graze::oracle {

/// From 53 to 113 bits, by platform. Nothing here counts on more than 53.
using Real = long double;

struct Point {
  Real x, y;
};

inline Point exact(Vec2 v) { return {Real{v.x}, Real{v.y}}; }
inline Point operator+(Point p, Point q) { return {p.x + q.x, p.y + q.y}; }
inline Point operator-(Point p, Point q) { return {p.x - q.x, p.y - q.y}; }
inline Point operator*(Point p, Real factor) { return {p.x * factor, p.y * factor}; }
inline Real dot(Point p, Point q) { return p.x * q.x + p.y * q.y; }
Real length(Point p);

/// Everything within `radius` of the convex hull of `points`, which come in any order.
struct Part {
  Part(std::vector<Point> hull_points, Real rounded_by, bool rect_rules = false);

  std::vector<Point> points;
  Real radius;
  /// It comes from a rect, for which the manual has rules of its own about shapes without area.
  bool is_rect;
  /// The bounds, with the radius.
  Point min, max;
};

/// A shape is the union of its parts.
using Parts = std::vector<Part>;

Part box(Point min, Point max);
/// Of a rect, a circle or a placed proxy; none if that is invalid. It must have no infinite field.
Parts parts_of(const ShapeRef& shape);

Parts parts_of(const Capsule& capsule);
/// An outline's parts, which its maker must know, in a pose.
Parts posed(const Parts& parts, const PlacedOutline& pose);

Part moved(const Part& part, Point offset);
Parts moved(const Parts& parts, Point offset);
/// All that the part covers while its offset goes from `from` to `to`.
Part swept(const Part& part, Point from, Point to);
/// Without its radius.
Part core(const Part& part);

/// How far `a` lies beyond `b` along a unit direction; negative if their shadows overlap.
Real separation(const Part& a, const Part& b, Point direction);

struct Gap {
  Real size;
  /// A direction that gives it, from `b` towards `a`.
  Point normal;
};

Gap gap(const Part& a, const Part& b);
/// Whether `gap(a, b).size < limit`; quick for parts that are far apart.
bool closer_than(const Part& a, const Part& b, Real limit);
/// Whether any two parts are.
bool closer_than(const Parts& a, const Parts& b, Real limit);

struct Impact {
  Real t;
  Point normal;
};

/// A time in [0, 1] at which the gap has shrunk to twice `margin`, and before which it is never
/// less than `margin`. That must be well above the rounding of `Real`.
std::optional<Impact> time_of_impact(const Part& a, Point move, const Part& b, Real margin);

/// How far `a` must go along a unit direction until it is `margin` from every part of `b`. It may
/// go on to three times that gap.
Real exit_distance(const Parts& a, Point direction, const Parts& b, Real margin);

}  // namespace graze::oracle
