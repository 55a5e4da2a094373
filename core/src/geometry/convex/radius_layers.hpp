#pragma once

// Erosion of a union of parts, along one edge. A layer is all the parts of a shape that have one
// radius. It buries an edge of a larger radius where the edge is inside the layer's polygons, and
// further from their boundary than the radii differ. Shrinking each part alone would open the
// seams.

#include <cstddef>
#include <vector>

#include "base/callbacks.hpp"
#include "geometry/convex/covered_span.hpp"
#include "geometry/convex/local_shape.hpp"

namespace graze::core {

/// Keeps the search along an endless edge within the range of floats.
inline Vec within_floats(Vec point) {
  return clamp(point, DoubleRect{{-0x1p128, -0x1p128}, {0x1p128, 0x1p128}});
}

class RadiusLayers {
 public:
  void clear() { edges_.clear(); }
  /// Adds a stretch of a part's edge that is on the boundary of its layer. Parts come in order.
  void add_edge(std::size_t part, Vec from, Vec to) { edges_.push_back({part, from, to}); }

  /// Visits the stretches of an edge with this radius that layers of smaller radii bury. They hold
  /// only within the edge's span.
  void for_each_buried(const LocalShape& shape, const EdgeLine& edge, double radius, double slack,
                       FunctionRef<void(Span)> visit);

 private:
  struct Edge {
    std::size_t part;
    Vec from, to;
  };
  /// A place on the edge where it enters (+1) or leaves (-1) a layer's part, or the band round the
  /// layer's boundary.
  struct Crossing {
    double layer, at;
    int into_part, into_band;
  };

  std::vector<Edge> edges_;
  std::vector<Crossing> crossings_;
};

}  // namespace graze::core
