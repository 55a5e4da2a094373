#include "shapes/outline_lanes.hpp"

#include <algorithm>
#include <array>

namespace graze::core {

namespace {

bool is_box(const OutlinePart& part) {
  const auto is_upright = [](const Corner& own) { return own.edge.x == 0 || own.edge.y == 0; };
  return part.radius == 0 && part.corners.size() == 4 &&
         std::all_of(part.corners.begin(), part.corners.end(), is_upright);
}

/// The directions of one sector, widened to cover the kernels' rounding.
struct Cone {
  /// Unit directions, anticlockwise.
  Vec from, to;

  /// The greatest projection, on any of the directions, of a vector of this length.
  double most_along(Vec vector, double size) const {
    const bool is_within = all(cross(from, vector) >= 0, cross(vector, to) >= 0);
    return is_within ? size : greater(dot(vector, from), dot(vector, to));
  }
};

using Cones = std::array<Cone, simd::sector_count>;

const Cones& cones() {
  static const Cones all = [] {
    constexpr std::size_t half = simd::sector_count / 2;
    Cones made{};
    for (std::size_t i = 0; i < half; ++i) {
      const auto direction = [](double step) {
        const double y = step / (0.5 * half) - 1;
        return unit({1 - std::abs(y), y});
      };
      const Vec from = direction(static_cast<double>(i) - 1.0 / 128);
      const Vec to = direction(static_cast<double>(i + 1) + 1.0 / 128);
      made[i] = {from, to};
      made[half + i] = {{-to.x, to.y}, {-from.x, from.y}};
    }
    return made;
  }();
  return all;
}

using Lengths = std::array<double, simd::sector_count>;

/// How far a ray from `centre` surely stays inside the part, by sector.
Lengths inner_lengths(const OutlinePart& part, Vec centre) {
  Lengths inner;
  inner.fill(-forever);
  if (part.corners.size() < 3) {
    const Vec from = part.corners.front().point - centre;
    const Vec edge = part.corners.back().point - centre - from;
    const double share = is_zero(edge) ? 0 : clamp(-dot(from, edge) / dot(edge, edge), 0.0, 1.0);
    if (const double left = double{part.radius} - length(from + edge * share); left > 0)
      inner.fill(left);
    return inner;
  }
  const auto is_behind = [&](const Corner& own) { return cross(own.point - centre, own.edge) > 0; };
  if (!std::all_of(part.corners.begin(), part.corners.end(), is_behind)) return inner;
  inner.fill(forever);
  for (const auto& [point, edge] : part.corners) {
    const Vec normal = unit({edge.y, -edge.x});
    const double height = dot(normal, point - centre);
    for (std::size_t i = 0; i < inner.size(); ++i) {
      const double speed = cones()[i].most_along(normal, 1);
      constexpr double least = simd::least_exit_slope;
      if (speed > -least)
        inner[i] = lesser(height / greater(speed, least) + double{part.radius}, inner[i]);
    }
  }
  return inner;
}

}  // namespace

float rounded_up(double value) {
  const auto near = static_cast<float>(value);
  return double{near} < value ? std::nextafter(near, infinity) : near;
}

Rect box_around(std::span<const Corner> corners) {
  Rect box = no_rect;
  for (const auto& [point, edge] : corners) {
    box = merged(box, {{-rounded_up(-point.x), -rounded_up(-point.y)},
                       {rounded_up(point.x), rounded_up(point.y)}});
  }
  return box;
}

simd::CenteredBox centered(const Rect& box) {
  const auto [min, max] = to_double(box);
  const Vec2 center = to_float((min + max) * 0.5);
  return {center.x, center.y,
          rounded_up(greater(max.x - double{center.x}, double{center.x} - min.x)),
          rounded_up(greater(max.y - double{center.y}, double{center.y} - min.y))};
}

float furthest_from(Vec2 point, std::span<const Corner> corners) {
  double most = 0;
  for (const Corner& corner : corners)
    most = greater(length(corner.point - to_double(point)), most);
  return rounded_up(most);
}

simd::LanePart lane_part(const OutlinePart& part) {
  const std::size_t size = part.corners.size();
  simd::LanePart made = simd::unit_point;
  double twice_area = 0;
  double perimeter = 0;
  for (std::size_t lane = 0; lane < simd::most_corners; ++lane) {
    const std::size_t i = lane < size ? lane : 0;
    const auto& [point, edge] = part.corners[i];
    made.x[lane] = to_float(point).x;
    made.y[lane] = to_float(point).y;
    made.exact_x[lane] = point.x;
    made.exact_y[lane] = point.y;
    if (size == 1) continue;
    const Vec2 along = to_float(unit(edge));
    made.along_x[lane] = along.x;
    made.along_y[lane] = along.y;
    const Vec next = part.corners[(i + 1) % size].point;
    made.length[lane] = static_cast<float>(length(next - point));
    twice_area += cross(point - part.corners[0].point, next - point);
    perimeter += length(next - point);
  }
  made.box = centered(box_around(part.corners));
  if (!is_box(part)) made.box.half_height = -made.box.half_height;
  made.edges = static_cast<std::uint32_t>(std::max<std::size_t>(size, 2));
  made.thickness = size > 2 ? static_cast<float>(twice_area / perimeter) : 0;
  made.radius = part.radius;
  made.reach = furthest_from({0, 0}, part.corners);
  return made;
}

void fill_sectors(std::span<const OutlinePart> parts, simd::OutlineLanes& outline) {
  const simd::OutlineBounds& bounds = outline.bounds;
  const Vec centre = to_double(Vec2{bounds.box.x, bounds.box.y});
  Lengths inner;
  Lengths outer;
  inner.fill(-forever);
  const bool is_large = parts.size() > simd::most_lane_parts;
  outer.fill(-forever);
  if (is_large) outer.fill(double{bounds.spread} + double{bounds.radius});
  for (const OutlinePart& part : parts.first(is_large ? 0 : parts.size())) {
    const Lengths own = inner_lengths(part, centre);
    for (std::size_t i = 0; i < inner.size(); ++i) inner[i] = greater(own[i], inner[i]);
    for (const Corner& corner : part.corners) {
      const Vec away = corner.point - centre;
      const double size = length(away);
      for (std::size_t i = 0; i < outer.size(); ++i)
        outer[i] = greater(cones()[i].most_along(away, size) + double{part.radius}, outer[i]);
    }
  }
  for (std::size_t i = 0; i < inner.size(); ++i)
    outline.sectors[i] = {
        inner[i] < double{tolerance::usual_number} ? static_cast<float>(inner[i]) : -infinity,
        static_cast<float>(outer[i])};
}

}  // namespace graze::core
