// Joins a polygon's trapezoids into convex parts.

#include "shapes/polygon.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/exact.hpp"
#include "shapes/trapezoids.hpp"

namespace graze::core {

namespace {

/// Trapezoids side by side, which share whole walls and are convex together.
using Row = std::vector<Trapezoid>;

std::vector<Row> convex_rows(const std::vector<Trapezoid>& trapezoids) {
  const auto wall = [](const Trapezoid& own, float x) {
    return std::tuple(x, own.bottom.point_at(x).y, own.top.point_at(x).y);
  };
  const auto bend = [](const Line& p, const Line& q) { return turn(p.from, p.to, q.from, q.to); };
  std::vector<Row> rows;
  std::map<std::tuple<float, double, double>, std::size_t> row_ending_at;
  for (const Trapezoid& next : trapezoids) {
    const auto left = wall(next, next.left);
    const auto found = row_ending_at.extract(left);
    const bool joins = found && std::get<1>(left) < std::get<2>(left) &&
                       bend(rows[found.mapped()].back().bottom, next.bottom) >= 0 &&
                       bend(rows[found.mapped()].back().top, next.top) <= 0;
    const std::size_t row = joins ? found.mapped() : rows.size();
    if (!joins) rows.emplace_back();
    rows[row].push_back(next);
    row_ending_at[wall(next, next.right)] = row;
  }
  return rows;
}

/// Adds a corner, unless the edge goes on as it did.
void extend(std::vector<Corner>& corners, Vec point, Vec edge) {
  if (!corners.empty()) {
    const Vec last = corners.back().edge;
    const double size = std::abs(last.x * edge.y) + std::abs(last.y * edge.x);
    if (dot(last, edge) > 0 && cross(last, edge) <= size * tolerance::parallel) return;
  }
  corners.push_back({point, edge});
}

std::vector<Corner> corners_of(std::span<const Trapezoid> row) {
  std::vector<Corner> corners;
  const auto add_wall = [&](const Line& from, const Line& to, float x, double way) {
    if ((to.point_at(x).y - from.point_at(x).y) * way > 0)
      extend(corners, from.point_at(x), {0, way});
  };
  for (const Trapezoid& own : row)
    extend(corners, own.bottom.point_at(own.left), own.bottom.direction());
  add_wall(row.back().bottom, row.back().top, row.back().right, 1);
  for (std::size_t i = row.size(); i-- > 0;) {
    extend(corners, row[i].top.point_at(row[i].right), -row[i].top.direction());
  }
  add_wall(row.front().top, row.front().bottom, row.front().left, -1);
  return corners;
}

Convex part_of(const std::vector<Corner>& corners, float radius) {
  Convex part = Convex::segment(corners[0].point, corners[1].point, double{radius});
  if (corners.size() > 2) {
    part.size = corners.size();
    std::copy(corners.begin(), corners.end(), part.corners.begin());
  }
  return part;
}

/// How many trapezoids from the front make a part. It doubles and halves, as a straight stretch may
/// be long.
std::size_t fitting(std::span<const Trapezoid> row) {
  const auto fits = [row](std::size_t count) {
    return count <= row.size() && corners_of(row.first(count)).size() <= simd::most_corners;
  };
  std::size_t count = 1;
  while (fits(2 * count)) count *= 2;
  for (std::size_t step = count / 2; step > 0; step /= 2) count += fits(count + step) ? step : 0;
  return count;
}

}  // namespace

Decomposition decompose(std::span<const Vec2> points, float radius) {
  const Trapezoids cut = cut_into_trapezoids(points);
  const std::vector<Row> rows = convex_rows(cut.filled);
  Decomposition made;
  for (const Row& row : rows) {
    const std::vector<Corner> all = corners_of(row);
    if (all.size() <= simd::most_corners) {
      made.parts.push_back(part_of(all, radius));
      continue;
    }
    if (rows.size() == 1 && cut.whiskers.empty()) made.whole = all;
    for (std::span<const Trapezoid> rest = row; !rest.empty();) {
      const std::size_t count = fitting(rest);
      made.parts.push_back(part_of(corners_of(rest.first(count)), radius));
      rest = rest.subspan(count);
    }
  }
  // Whiskers on one line with nothing else are a single segment.
  const bool straight =
      rows.empty() && std::all_of(points.begin(), points.end(), [&](Vec2 point) {
        return cut.whiskers.empty() ||
               turn(points[0], point, cut.whiskers[0].from, cut.whiskers[0].to) == 0;
      });
  if (straight) {
    const Line whole = cut.whiskers.empty()
                           ? Line{points[0], points[0]}
                           : Line{cut.whiskers.front().from, cut.whiskers.back().to};
    made.parts.push_back(Convex::segment(wide(whole.from), wide(whole.to), double{radius}));
    return made;
  }
  for (const Line& line : cut.whiskers) {
    made.parts.push_back(Convex::segment(wide(line.from), wide(line.to), double{radius}));
  }
  return made;
}

}  // namespace graze::core
