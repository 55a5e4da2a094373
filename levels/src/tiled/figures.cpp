#include "tiled/figures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::levels {

namespace {

/// The corners of `Outline::ellipse` round the unit circle.
const std::vector<Vec2>& circle_corners() {
  static const std::vector<Vec2> corners = [] {
    const Outline circle = Outline::ellipse(2, 2);
    std::vector<Capsule> edges;
    boundary(circle.at({0, 0}), edges);
    std::vector<Vec2> starts;
    starts.reserve(edges.size());
    for (const Capsule& edge : edges) starts.push_back(edge.a);
    return starts;
  }();
  return corners;
}

/// An ellipse with these radii, drawn out from `centre - half` to `centre + half` along one axis.
Stroke round_stroke(Point centre, Point half, Point radii, const Affine& map) {
  const Affine unit = map * Affine::scaling(radii);
  const double across = std::sqrt(unit.of_x.x * unit.of_x.x + unit.of_x.y * unit.of_x.y);
  const double down = std::sqrt(unit.of_y.x * unit.of_y.x + unit.of_y.y * unit.of_y.y);
  const double skew = unit.of_x.x * unit.of_y.x + unit.of_x.y * unit.of_y.y;
  constexpr double rounding = 1e-6;
  Stroke made{{}, true};
  if (std::abs(across - down) <= across * rounding && std::abs(skew) <= across * down * rounding) {
    made = {
        {rounded(map({centre.x - half.x, centre.y - half.y}))}, false, static_cast<float>(across)};
    if (half.x + half.y > 0)
      made.points.push_back(rounded(map({centre.x + half.x, centre.y + half.y})));
    return made;
  }
  for (const Vec2 corner : circle_corners()) {
    const Point on{double{corner.x}, double{corner.y}};
    made.points.push_back(rounded(map({centre.x + std::copysign(half.x, on.x) + on.x * radii.x,
                                       centre.y + std::copysign(half.y, on.y) + on.y * radii.y})));
  }
  return made;
}

}  // namespace

Affine Affine::turning(double degrees) {
  const double quarters = std::round(degrees / 90);
  const Rotation rest = Rotation::from_angle(
      static_cast<float>((degrees - 90 * quarters) * (std::numbers::pi / 180)));
  Point axis{double{rest.cos}, double{rest.sin}};
  for (auto left = static_cast<std::int64_t>(quarters) & 3; left > 0; --left)
    axis = {-axis.y, axis.x};
  return {axis, {-axis.y, axis.x}};
}

bool Figure::is_marker() const {
  if (kind != Kind::polygon && kind != Kind::polyline)
    return kind == Kind::point || kind == Kind::text || (size.x == 0 && size.y == 0);
  return std::all_of(points->begin(), points->end(), [&](Point point) {
    return point.x == points->front().x && point.y == points->front().y;
  });
}

Stroke Figure::stroke(const Affine& map) const {
  const auto through = [&](const std::vector<Point>& own, bool closed) {
    Stroke made{{}, closed};
    for (const Point point : own) made.points.push_back(rounded(map(point)));
    return made;
  };
  if (is_marker() && kind != Kind::text) return through(std::vector(4, Point{0, 0}), true);
  if (kind == Kind::polygon || kind == Kind::polyline)
    return through(*points, kind == Kind::polygon);
  if (size.x == 0 || size.y == 0) return through({{0, 0}, size}, false);

  const Point centre{size.x / 2, size.y / 2};
  const Point radii{std::abs(centre.x), std::abs(centre.y)};
  const double radius = std::min(radii.x, radii.y);
  if (kind == Kind::ellipse) return round_stroke(centre, {0, 0}, radii, map);
  if (kind == Kind::capsule)
    return round_stroke(centre, {radii.x - radius, radii.y - radius}, {radius, radius}, map);
  return through({{0, 0}, {size.x, 0}, size, {0, size.y}}, true);
}

}  // namespace graze::levels
