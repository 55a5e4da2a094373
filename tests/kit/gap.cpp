#include "kit/gap.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace graze::oracle {

namespace {

constexpr Real infinity = std::numeric_limits<Real>::infinity();

/// The two ends of a part's shadow on a unit direction.
std::pair<Real, Real> shadow(const Part& part, Point direction) {
  Real low = infinity;
  Real high = -infinity;
  for (const Point point : part.points) {
    const Real along = dot(point, direction);
    low = std::min(low, along);
    high = std::max(high, along);
  }
  return {low - part.radius, high + part.radius};
}

Parts lowered(const Rect& rect) {
  if (!(rect.min.x <= rect.max.x && rect.min.y <= rect.max.y)) return {};
  return {box(exact(rect.min), exact(rect.max))};
}

Parts lowered(const Circle& circle) {
  if (!(circle.radius >= 0) || std::isnan(circle.center.x + circle.center.y)) return {};
  return {Part({exact(circle.center)}, Real{circle.radius})};
}

Parts lowered(const PlacedProxy& placed) {
  Parts parts;
  const Vec2 at = placed.position;
  if (placed.proxy == nullptr || std::isnan(at.x + at.y)) return parts;
  for (std::size_t i = 0; i < placed.proxy->size(); ++i) {
    // The manual defines a placed box as these sums, rounded to float.
    const Rect own = placed.proxy->box(i);
    parts.push_back(box(exact({own.min.x + at.x, own.min.y + at.y}),
                        exact({own.max.x + at.x, own.max.y + at.y})));
  }
  return parts;
}

}  // namespace

Real length(Point p) { return std::sqrt(dot(p, p)); }

Part::Part(std::vector<Point> hull_points, Real rounded_by, bool rect_rules)
    : points(std::move(hull_points)),
      radius(rounded_by),
      is_rect(rect_rules),
      min{infinity, infinity},
      max{-infinity, -infinity} {
  for (const Point point : points) {
    min = {std::min(min.x, point.x - radius), std::min(min.y, point.y - radius)};
    max = {std::max(max.x, point.x + radius), std::max(max.y, point.y + radius)};
  }
}

Part box(Point min, Point max) { return {{min, {max.x, min.y}, max, {min.x, max.y}}, 0, true}; }

Parts parts_of(const ShapeRef& shape) {
  if (const auto* rect = shape.get_if<Rect>()) return lowered(*rect);
  if (const auto* circle = shape.get_if<Circle>()) return lowered(*circle);
  return lowered(*shape.get_if<PlacedProxy>());
}

Parts parts_of(const Capsule& capsule) {
  if (!(capsule.radius >= 0)) return {};
  return {Part({exact(capsule.a), exact(capsule.b)}, Real{capsule.radius})};
}

Parts posed(const Parts& parts, const PlacedOutline& pose) {
  const Point scale = exact(pose.scale);
  const Point turn = exact({pose.rotation.cos, pose.rotation.sin});
  Parts there;
  for (const Part& part : parts) {
    std::vector<Point> points = part.points;
    for (Point& point : points) {
      point = exact(pose.position) + turn * (point.x * scale.x) +
              Point{-turn.y, turn.x} * (point.y * scale.y);
    }
    there.emplace_back(std::move(points),
                       part.radius * std::min(std::abs(scale.x), std::abs(scale.y)));
  }
  return there;
}

Part moved(const Part& part, Point offset) {
  std::vector<Point> points = part.points;
  for (Point& point : points) point = point + offset;
  return {std::move(points), part.radius, part.is_rect};
}

Parts moved(const Parts& parts, Point offset) {
  Parts there;
  for (const Part& part : parts) there.push_back(moved(part, offset));
  return there;
}

Part swept(const Part& part, Point from, Point to) {
  std::vector<Point> points;
  for (const Point point : part.points) points.insert(points.end(), {point + from, point + to});
  return {std::move(points), part.radius};
}

Part core(const Part& part) { return {part.points, 0}; }

Real separation(const Part& a, const Part& b, Point direction) {
  return shadow(a, direction).first - shadow(b, direction).second;
}

// The best direction is across an edge of one part, or from a point of one to a point of the other.
// No direction gives too much, so it does no harm to try the diagonals as edges too.
Gap gap(const Part& a, const Part& b) {
  Gap best{-infinity, {}};
  const auto consider = [&](Point direction) {
    const Real size = length(direction);
    if (size == 0) return;
    const Point unit{direction.x / size, direction.y / size};
    const auto [a_low, a_high] = shadow(a, unit);
    const auto [b_low, b_high] = shadow(b, unit);
    if (a_low - b_high > best.size) best = {a_low - b_high, unit};
    if (b_low - a_high > best.size) best = {b_low - a_high, unit * -1};
  };
  consider({1, 0});  // Two parts that are one and the same point suggest none.
  for (const Part* part : {&a, &b}) {
    for (std::size_t i = 0; i < part->points.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Point edge = part->points[i] - part->points[j];
        consider({-edge.y, edge.x});
      }
    }
  }
  for (const Point p : a.points) {
    for (const Point q : b.points) consider(p - q);
  }
  return best;
}

bool closer_than(const Part& a, const Part& b, Real limit) {
  return a.min.x - b.max.x < limit && b.min.x - a.max.x < limit && a.min.y - b.max.y < limit &&
         b.min.y - a.max.y < limit && gap(a, b).size < limit;
}

bool closer_than(const Parts& a, const Parts& b, Real limit) {
  for (const Part& own : a) {
    for (const Part& other : b) {
      if (closer_than(own, other, limit)) return true;
    }
  }
  return false;
}

// Conservative advancement: the gap is never less than the separation along its last normal, and
// that changes at a constant rate.
std::optional<Impact> time_of_impact(const Part& a, Point move, const Part& b, Real margin) {
  for (Real t = 0; t <= 1;) {
    const Gap now = gap(moved(a, move * t), b);
    if (now.size <= 2 * margin) return Impact{t, now.normal};
    const Real closing = -dot(move, now.normal);
    if (!(closing > 0)) break;
    t += (now.size - margin) / closing;
  }
  return std::nullopt;
}

// Two convex parts that have come apart stay apart, so each pair is left once: at the place where
// it would first meet on the way back from afar.
Real exit_distance(const Parts& a, Point direction, const Parts& b, Real margin) {
  for (Real distance = 0;;) {
    const Parts there = moved(a, direction * distance);
    Real further = 0;
    for (const Part& own : there) {
      for (const Part& other : b) {
        if (!closer_than(own, other, margin)) continue;
        const Real afar = 3 * margin - separation(own, other, direction);
        const auto back =
            time_of_impact(moved(own, direction * afar), direction * -afar, other, 1.5L * margin);
        further = std::max(further, afar * (1 - back.value().t));
      }
    }
    if (further == 0) return distance;
    distance += further;
  }
}

}  // namespace graze::oracle
