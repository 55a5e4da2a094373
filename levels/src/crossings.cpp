#include "crossings.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace graze::levels {

namespace {

/// Twice the signed area of a triangle.
double side_of(Vec2 from, Vec2 to, Vec2 point) {
  return (double{to.x} - double{from.x}) * (double{point.y} - double{from.y}) -
         (double{to.y} - double{from.y}) * (double{point.x} - double{from.x});
}

struct Cut {
  std::size_t edge;
  double share;
  Vec2 point;
};

}  // namespace

std::vector<Vec2> with_crossings(const std::vector<Vec2>& ring,
                                 const std::function<void(std::size_t, std::size_t)>& spend) {
  const auto end_of = [&](std::size_t edge) { return ring[(edge + 1) % ring.size()]; };
  const auto left_of = [&](std::size_t edge) { return std::min(ring[edge].x, end_of(edge).x); };
  std::vector<std::size_t> edges(ring.size());
  std::iota(edges.begin(), edges.end(), 0);
  std::stable_sort(edges.begin(), edges.end(),
                   [&](std::size_t p, std::size_t q) { return left_of(p) < left_of(q); });

  std::vector<Cut> cuts;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Vec2 from = ring[edges[i]];
    const Vec2 to = end_of(edges[i]);
    const std::size_t before = cuts.size();
    cuts.push_back({edges[i], -1, from});
    std::size_t j = i + 1;
    for (; j < edges.size() && left_of(edges[j]) <= std::max(from.x, to.x); ++j) {
      const Vec2 p = ring[edges[j]];
      const Vec2 q = end_of(edges[j]);
      const double own[] = {side_of(p, q, from), side_of(p, q, to)};
      const double other[] = {side_of(from, to, p), side_of(from, to, q)};
      if (!(own[0] * own[1] < 0 && other[0] * other[1] < 0)) continue;
      const double share = own[0] / (own[0] - own[1]);
      const auto between = [share](double a, double b) {
        return static_cast<float>(a + (b - a) * share);
      };
      const Vec2 point{between(from.x, to.x), between(from.y, to.y)};
      cuts.push_back({edges[i], share, point});
      cuts.push_back({edges[j], other[0] / (other[0] - other[1]), point});
    }
    spend(j - i, cuts.size() - before - 1);
  }
  std::stable_sort(cuts.begin(), cuts.end(), [](const Cut& p, const Cut& q) {
    return std::tie(p.edge, p.share) < std::tie(q.edge, q.share);
  });
  std::vector<Vec2> points;
  for (const Cut& cut : cuts) {
    if (points.empty() || points.back() != cut.point) points.push_back(cut.point);
  }
  return points;
}

}  // namespace graze::levels
