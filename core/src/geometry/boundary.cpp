// The boundary of a union of convex parts. Each edge of each part loses the stretches that other
// parts bury. The pieces that remain are joined where they go straight on, and linked into rings.

#include <algorithm>
#include <graze/geometry.hpp>
#include <vector>

#include "base/heap_sort.hpp"
#include "geometry/convex/covered_span.hpp"
#include "geometry/convex/radius_layers.hpp"
#include "geometry/convex/shape_pair.hpp"

namespace graze {

using namespace core;

namespace {

/// A stretch of an edge, relative to the shape's origin.
struct BoundaryPiece {
  Vec from, to, direction;
  double radius;
  bool is_taken = false;
};

/// Ends that round to one float are linked.
std::pair<float, float> link_key(Vec point) { return {in_float(point).x, in_float(point).y}; }

class BoundaryFinder {
 public:
  void find(const LocalShape& shape, std::vector<Capsule>& edges) {
    find_layers(shape);
    pieces_.clear();
    for (std::size_t i = 0; i < shape.size; ++i) {
      const Convex part = shape.part(i);
      if (part.size == 1 && !is_buried_point(shape, i, part) && !is_deep_point(shape, part))
        pieces_.push_back({part[0].point, part[0].point, {0, 0}, part.radius});
      add_exposed_edges(shape, i, part, Covers::all);
    }
    // The other fields break ties, so that every library's sort gives one order.
    heap_sort(pieces_, [](const BoundaryPiece& p, const BoundaryPiece& q) {
      return std::tuple(link_key(p.from), p.to.x, p.to.y, p.radius, p.from.x, p.from.y) <
             std::tuple(link_key(q.from), q.to.x, q.to.y, q.radius, q.from.x, q.from.y);
    });
    join_straight_pieces();

    edges.clear();
    for (BoundaryPiece& first : pieces_) {
      for (BoundaryPiece* next = first.is_taken ? nullptr : &first; next != nullptr;
           next = successor(*next, [](const BoundaryPiece& /*any*/) { return true; })) {
        next->is_taken = true;
        edges.push_back({in_float(shape.origin + next->from), in_float(shape.origin + next->to),
                         static_cast<float>(next->radius)});
      }
    }
  }

 private:
  /// A buried stretch of an edge, and the points at its ends.
  struct Cut {
    Span span;
    Vec from, to;
  };

  enum class Covers : bool { all, same_radius };

  static double slack_at(const LocalShape& shape, double magnitude) {
    return (shape.rounded_from + magnitude) * tolerance::flat;
  }

  static bool is_buried_point(const LocalShape& shape, std::size_t i, const Convex& own) {
    const Vec point = own[0].point;
    const double slack = slack_at(shape, manhattan(point));
    const ShapePair pair(point, point, shape);
    return pair.any_near({0, 0}, slack, [&](std::size_t /*point*/, std::size_t j) {
      // Of two equal discs, the first one stays.
      const bool wins_ties = j < i || shape.part(j).size > 1;
      return j != i &&
             pair.difference(0, j).gap({0, 0}).size + own.radius < (wins_ties ? slack : -slack);
    });
  }

  /// A cut that ends on a corner of the cover takes that corner's exact coordinates.
  static Vec end_of_cut(const Convex& cover, Vec point, double slack) {
    for (std::size_t i = 0; i < cover.size; ++i) {
      if (manhattan(cover[i].point - point) <= slack) return cover[i].point;
    }
    return point;
  }

  /// Gives `layers_` the boundary that the parts of each radius have alone, if radii differ.
  void find_layers(const LocalShape& shape) {
    layers_.clear();
    bool is_mixed = false;
    for (std::size_t i = 1; i < shape.size && !is_mixed; ++i)
      is_mixed = shape.part(i).radius != shape.part(i - 1).radius;
    for (std::size_t i = 0; i < shape.size && is_mixed; ++i) {
      pieces_.clear();
      add_exposed_edges(shape, i, shape.part(i), Covers::same_radius);
      for (const BoundaryPiece& piece : pieces_) layers_.add_edge(i, piece.from, piece.to);
    }
  }

  bool is_deep_point(const LocalShape& shape, const Convex& own) {
    const Vec point = own[0].point;
    const double slack = slack_at(shape, manhattan(point));
    const double lengthwise = slack * tolerance::corner_width;
    bool is_deep = false;
    layers_.for_each_buried(
        shape, {{0, -1}, -point.y, {point.x, point.x}}, own.radius, slack, [&](Span span) {
          is_deep =
              is_deep || (span.low <= point.x + lengthwise && span.high >= point.x - lengthwise);
        });
    return is_deep;
  }

  void add_exposed_edges(const LocalShape& shape, std::size_t i, const Convex& part,
                         Covers covers) {
    for (std::size_t k = 0; k < (part.size > 2 ? part.size : part.size - 1); ++k)
      add_exposed(shape, i, part, k, covers);
  }

  void add_exposed(const LocalShape& shape, std::size_t i, const Convex& part, std::size_t k,
                   Covers covers) {
    const Vec from = part[k].point;
    const Vec to = part[(k + 1) % part.size].point;
    const Vec normal = outward_normal(part[k].edge);
    const Vec along = perpendicular(normal);
    const EdgeLine edge{normal, dot(normal, from), {dot(along, from), dot(along, to)}};
    if (std::abs(edge.height) >= tolerance::endless) return;
    const double slack = slack_at(shape, std::abs(edge.height));
    const double lengthwise = slack * tolerance::corner_width;

    cuts_.clear();
    ShapePair(within_floats(from), within_floats(to), shape)
        .any_near({0, 0}, slack, [&](std::size_t /*edge*/, std::size_t j) {
          if (j == i) return false;
          const Convex cover = shape.part(j);
          if (covers == Covers::same_radius && cover.radius != part.radius) return false;
          const Flush flush = j < i || part.size == 2 ? Flush::buried : Flush::exposed;
          const Span span = covered_span(edge, cover, cover.radius - part.radius, slack, flush);
          if (span.low < span.high) {
            cuts_.push_back({span, end_of_cut(cover, edge.point_at(span.low), lengthwise),
                             end_of_cut(cover, edge.point_at(span.high), lengthwise)});
          }
          return false;
        });
    if (covers == Covers::all) {
      layers_.for_each_buried(shape, edge, part.radius, slack, [&](Span span) {
        cuts_.push_back({span, edge.point_at(span.low), edge.point_at(span.high)});
      });
    }
    if (cuts_.empty() && part.size == 2) return pieces_.push_back({from, to, along, part.radius});
    cuts_.push_back({{edge.span.high, forever}, to, to});
    heap_sort(cuts_, [](const Cut& p, const Cut& q) {
      return std::pair(p.span.low, p.span.high) < std::pair(q.span.low, q.span.high);
    });

    double reached = edge.span.low;
    Vec start = from;
    for (const Cut& cut : cuts_) {
      const Vec end = cut.span.low < edge.span.high - lengthwise ? cut.from : to;
      if (cut.span.low > reached + lengthwise && link_key(start) != link_key(end))
        pieces_.push_back({start, end, along, part.radius});
      if (cut.span.high >= edge.span.high - lengthwise) break;
      if (cut.span.high > reached + lengthwise) {
        reached = cut.span.high;
        start = cut.to;
      }
    }
  }

  /// A piece that is not yet taken, starts where `piece` ends, and passes `fits`; or null.
  template <class Fits>
  BoundaryPiece* successor(const BoundaryPiece& piece, Fits fits) {
    const auto key = link_key(piece.to);
    auto next = std::partition_point(pieces_.begin(), pieces_.end(), [&](const BoundaryPiece& own) {
      return link_key(own.from) < key;
    });
    for (; next != pieces_.end() && link_key(next->from) == key; ++next) {
      if (!next->is_taken && &*next != &piece && fits(*next)) return &*next;
    }
    return nullptr;
  }

  void join_straight_pieces() {
    for (BoundaryPiece& piece : pieces_) {
      const auto goes_straight_on = [&](const BoundaryPiece& next) {
        return next.radius == piece.radius && dot(next.direction, piece.direction) > 0 &&
               std::abs(cross(next.direction, piece.direction)) <= tolerance::touching;
      };
      while (!piece.is_taken) {
        BoundaryPiece* const next = successor(piece, goes_straight_on);
        if (next == nullptr) break;
        next->is_taken = true;
        piece.to = next->to;
      }
    }
  }

  std::vector<BoundaryPiece> pieces_;
  std::vector<Cut> cuts_;
  RadiusLayers layers_;
};

}  // namespace

void boundary(const ShapeRef& shape, std::vector<Capsule>& edges) {
  // The lists are kept, so that a game may draw its shapes in every frame without allocating.
  thread_local BoundaryFinder finder;
  finder.find(LocalShape(GenericShape(shape), {0, 0}), edges);
}

}  // namespace graze
