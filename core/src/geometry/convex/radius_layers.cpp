#include "geometry/convex/radius_layers.hpp"

#include <algorithm>
#include <tuple>

#include "base/heap_sort.hpp"
#include "geometry/convex/shape_pair.hpp"

namespace graze::core {

void RadiusLayers::for_each_buried(const LocalShape& shape, const EdgeLine& edge, double radius,
                                   double slack, FunctionRef<void(Span)> visit) {
  if (edges_.empty() || radius <= slack) return;
  crossings_.clear();
  const auto add_part = [&](std::size_t /*edge*/, std::size_t j) {
    const Convex part = shape.part(j);
    const double band = radius - part.radius;
    if (band <= slack) return false;
    const auto add_span = [&](Span span, int of_part, int of_band) {
      if (!(span.low < span.high)) return;
      crossings_.push_back({part.radius, span.low, of_part, of_band});
      crossings_.push_back({part.radius, span.high, -of_part, -of_band});
    };
    add_span(covered_span(edge, part, 0, slack, Flush::buried), 1, 0);
    auto own = std::partition_point(edges_.begin(), edges_.end(),
                                    [j](const Edge& one) { return one.part < j; });
    for (; own != edges_.end() && own->part == j; ++own) {
      const Convex line = Convex::segment(own->from, own->to, 0);
      add_span(covered_span(edge, line, band, slack, Flush::exposed), 0, 1);
    }
    return false;
  };
  ShapePair(within_floats(edge.point_at(edge.span.low)),
            within_floats(edge.point_at(edge.span.high)), shape)
      .any_near({0, 0}, radius + slack, add_part);

  heap_sort(crossings_, [](const Crossing& p, const Crossing& q) {
    return std::tie(p.layer, p.at) < std::tie(q.layer, q.at);
  });
  int in_parts = 0;
  int in_bands = 0;
  double last = 0;
  for (const Crossing& crossing : crossings_) {
    if (in_parts > 0 && in_bands == 0 && last < crossing.at) visit({last, crossing.at});
    in_parts += crossing.into_part;
    in_bands += crossing.into_band;
    last = crossing.at;
  }
}

}  // namespace graze::core
