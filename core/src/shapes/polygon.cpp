// Convex decomposition: cuts a polygon into trapezoids, and greedily merges adjacent ones.

#include "shapes/polygon.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/exact.hpp"
#include "base/misuse.hpp"
#include "shapes/trapezoids.hpp"
#include "shapes/weld.hpp"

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

/// Adds a corner, unless `edge` is collinear with the previous edge.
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
  const auto add_wall = [&](const Line& from, const Line& to, float x, double sign) {
    if ((to.point_at(x).y - from.point_at(x).y) * sign > 0)
      extend(corners, from.point_at(x), {0, sign});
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

/// How many leading trapezoids fit in one part. Runs may be long, so search exponentially.
std::size_t fitting_count(std::span<const Trapezoid> row) {
  const auto fits = [row](std::size_t count) {
    return count <= row.size() && corners_of(row.first(count)).size() <= simd::most_corners;
  };
  std::size_t count = 1;
  while (fits(2 * count)) count *= 2;
  for (std::size_t step = count / 2; step > 0; step /= 2) count += fits(count + step) ? step : 0;
  return count;
}

Decomposition convex_parts(std::span<const Vec2> points, const Trapezoids& cut, float radius) {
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
      const std::size_t count = fitting_count(rest);
      made.parts.push_back(part_of(corners_of(rest.first(count)), radius));
      rest = rest.subspan(count);
    }
  }
  // A polygon with no area and only collinear whiskers is a single segment.
  const bool straight =
      rows.empty() && std::all_of(points.begin(), points.end(), [&](Vec2 point) {
        return cut.whiskers.empty() ||
               turn(points[0], point, cut.whiskers[0].from, cut.whiskers[0].to) == 0;
      });
  if (straight) {
    const Line whole = cut.whiskers.empty()
                           ? Line{points[0], points[0]}
                           : Line{cut.whiskers.front().from, cut.whiskers.back().to};
    made.parts.push_back(
        Convex::segment(to_double(whole.from), to_double(whole.to), double{radius}));
    return made;
  }
  for (const Line& line : cut.whiskers) {
    made.parts.push_back(Convex::segment(to_double(line.from), to_double(line.to), double{radius}));
  }
  return made;
}

}  // namespace

Decomposition decompose(std::span<const Vec2> points, float radius,
                        std::span<const std::size_t> ring_ends) {
  const auto parts_of = [&](std::span<const Vec2> own, const Trapezoids& cut) {
    const bool is_empty_region = !ring_ends.empty() && cut.filled.empty();
    return is_empty_region ? Decomposition() : convex_parts(own, cut, radius);
  };
  const Trapezoids cut = cut_into_trapezoids(points, ring_ends);
  if (cut.crossing.empty()) return parts_of(points, cut);

  // Points meant to coincide, such as a loop's ends, may cross by rounding. Weld them and retry.
  const std::vector<Vec2> mended = welded(points);
  const Trapezoids mended_cut = cut_into_trapezoids(mended, ring_ends);
  if (!mended_cut.crossing.empty()) misuse(cut.crossing);
  return parts_of(mended, mended_cut);
}

}  // namespace graze::core
