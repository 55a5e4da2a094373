// Vertex welding, on a grid whose cells are as large as the tolerance. A cell then holds at most
// one kept point, and a point's neighbours all lie in the 3 x 3 cells around it.

#include "shapes/weld.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <utility>

#include "base/boxes.hpp"

namespace graze::core {

namespace {

double weld_distance(double low, double high) {
  return (high - low) * tolerance::weld_extent + greater(-low, high) * tolerance::weld_coordinate +
         double{tolerance::least_float};
}

}  // namespace

std::vector<Vec2> welded(std::span<const Vec2> points) {
  Rect box = no_rect;
  for (const Vec2 point : points) box = merged(box, {point, point});
  const DoubleRect bounds = to_double(box);
  const Vec near{weld_distance(bounds.min.x, bounds.max.x),
                 weld_distance(bounds.min.y, bounds.max.y)};

  std::map<std::pair<int, int>, std::size_t> kept_in_cell;
  std::vector<Vec2> result(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec point = to_double(points[i]);
    const auto column = static_cast<int>((point.x - bounds.min.x) / near.x);
    const auto row = static_cast<int>((point.y - bounds.min.y) / near.y);
    std::size_t earliest = i;
    for (int around = 0; around < 9; ++around) {
      const auto kept = kept_in_cell.find({column + around % 3 - 1, row + around / 3 - 1});
      if (kept == kept_in_cell.end()) continue;
      const Vec apart = to_double(points[kept->second]) - point;
      if (std::abs(apart.x) <= near.x && std::abs(apart.y) <= near.y) {
        earliest = std::min(earliest, kept->second);
      }
    }
    if (earliest == i) kept_in_cell[{column, row}] = i;
    result[i] = points[earliest];
  }
  return result;
}

}  // namespace graze::core
