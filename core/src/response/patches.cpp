#include "response/patches.hpp"

#include "base/work.hpp"
#include "geometry/convex/covered_span.hpp"
#include "geometry/convex/nearby_parts.hpp"
#include "search/least.hpp"

namespace graze::core {

namespace {

/// One convex part of a shape, or all of a convex shape, measured from the finder's origin.
struct ConvexPiece {
  ConvexPiece(const GenericShape& of, const LocalShape& local, std::size_t number, Vec origin)
      : shape(of),
        is_whole(local.is_convex()),
        part(number),
        stored(local.part(number)),
        corners(is_whole ? local.whole()
                         : PlacedCorners{stored.corners.data(), stored.size, {}, false}),
        shift(local.origin - origin),
        size(corners.size),
        radius(stored.radius) {}
  ConvexPiece(const ConvexPiece&) = delete;

  Corner operator[](std::size_t i) const { return {corners[i].point + shift, corners[i].edge}; }

  /// `side` is 0 for `a`, which faces against the normal.
  FacingEdge facing_edge(std::size_t side, Vec normal) const {
    std::size_t edge = 0;
    double most = -forever;
    for (std::size_t i = 0; i < size && size > 1; ++i) {
      const double facing = dot(outward_normal(corners[i].edge), side == 0 ? -normal : normal);
      if (facing > most) edge = i;
      most = greater(facing, most);
    }
    std::array ends{edge, (edge + 1) % size};
    if (side == 0) std::swap(ends[0], ends[1]);
    const std::size_t first = part * simd::most_corners;
    return {{in_contact_frame((*this)[ends[0]].point, normal),
             in_contact_frame((*this)[ends[1]].point, normal)},
            {corner_feature(first + ends[0]), corner_feature(first + ends[1])},
            edge_feature(first + edge),
            radius};
  }

  const GenericShape& shape;
  bool is_whole;
  std::size_t part;
  Convex stored;
  PlacedCorners corners;
  Vec shift;
  std::size_t size;
  double radius;
};

/// The parts that may bury some of a piece: the rest of its shape, and any other targets.
class Neighbours {
 public:
  Neighbours(const ConvexPiece& piece, const OtherTargets* others, Vec origin, double slack)
      : piece_(piece), others_(others), origin_(origin), slack_(slack) {}

  bool exist() const { return !piece_.is_whole || others_ != nullptr; }

  /// Whether a neighbour touches a point of the surface, and rises above the tangent there.
  bool rise_at(Vec point, Vec outwards) const {
    bool rises = false;
    for_each(point, point, [&](const Convex& part) {
      rises = rises || (extent_of(part, outwards).high > dot(point, outwards) + slack_ &&
                        gap_to(part, point, {{0, 0}, 0, 0}).size <= slack_);
    });
    return rises;
  }

  /// Takes off the ends of a face that neighbours bury. Returns false if nothing is left.
  bool trim(EdgeLine& face) const {
    for (;;) {
      const Span before = face.span;
      Span& left = face.span;
      const EdgeLine whole = face;
      for_each(whole.point_at(before.low), whole.point_at(before.high), [&](const Convex& part) {
        const Span cover = covered_span(whole, part, part.radius, slack_, Flush::exposed);
        if (cover.low <= before.low + slack_ && cover.high > before.low + slack_)
          left.low = greater(cover.high, left.low);
        if (cover.high >= before.high - slack_ && cover.low < before.high - slack_)
          left.high = lesser(cover.low, left.high);
      });
      if (left.low == before.low && left.high == before.high) return true;
      if (left.high - left.low <= slack_) return false;
    }
  }

 private:
  template <class Visit>
  void for_each(Vec from, Vec to, const Visit& visit) const {
    if (!exist()) return;
    const Rect box = padded_box(grown(merged(to, {from, from}), {slack_, slack_}), origin_);
    const auto visit_parts = [&](const ShapeRef& shape, std::size_t skipped) {
      for_each_part(shape, origin_, box, {0, 0}, 1, [&](std::size_t number, const Convex& part) {
        ++work.steps;
        if (number != skipped) visit(part);
        return true;
      });
    };
    if (!piece_.is_whole) visit_parts(piece_.shape, piece_.part);
    if (others_ != nullptr)
      (*others_)(box, [&](const ShapeRef& other) { visit_parts(other, SIZE_MAX); });
  }

  const ConvexPiece& piece_;
  const OtherTargets* others_;
  Vec origin_;
  double slack_;
};

struct CandidateAxis {
  Vec normal;
  double gap;
};

/// What the pairs of pieces of two shapes have in common.
struct PairContext {
  Frame frame;
  Vec origin;
  float margin;
  /// The error of a length in double, and the widest crack or step that still counts as a seam.
  double noise, slack;
  std::uint32_t index, features_of_b;
  const OtherTargets* others;
};

class PiecePair {
 public:
  PiecePair(const ConvexPiece& a, const ConvexPiece& b, const PairContext& context)
      : pieces_{&a, &b},
        neighbours_{{{a, nullptr, context.origin, context.slack},
                     {b, context.others, context.origin, context.slack}}},
        context_(context) {
    SeparationFinder finder(context.frame, {0, 0});
    for_each_face(a.corners, b.corners, context.frame, [&](const Face& face) { finder.add(face); });
    separation = finder.finish(a.radius + b.radius);
    if (!separation.is_overlap() && !separation.is_apart()) separation.size = 0;
  }

  /// Appends one patch that leads, or up to two that do not.
  void find(std::vector<Patch>& patches) {
    if (!(separation.size < double{context_.margin})) return;
    if (!try_axis({separation.normal, separation.size}, true)) {
      std::array<CandidateAxis, 2 * simd::most_corners> axes{};
      for (const CandidateAxis& axis : std::span(axes.data(), list_other_axes(axes))) {
        if (is_way_out(axis.normal) && try_axis(axis, false)) break;
      }
    }
    if (final_) patches.push_back(*final_);
    if (ghost_ && !(final_ && final_->leads)) patches.push_back(*ghost_);
  }

  Separation separation{};

 private:
  /// The faces of the Minkowski difference, from the widest gap down.
  std::size_t list_other_axes(std::span<CandidateAxis> axes) const {
    Least best(axes, [](const CandidateAxis& p, const CandidateAxis& q) {
      return std::tuple(p.gap, p.normal.x, p.normal.y) > std::tuple(q.gap, q.normal.x, q.normal.y);
    });
    const ConvexPiece* const a = pieces_[0];
    const ConvexPiece* const b = pieces_[1];
    for_each_face(a->corners, b->corners, context_.frame, [&](const Face& face) {
      if (!is_zero(face.normal - separation.normal) && face.height < double{largest_float})
        best.offer({face.normal, -face.height - (a->radius + b->radius)});
    });
    return best.finish();
  }

  /// Whether an axis is the shorter way out along its line. The far side of a wall is not.
  bool is_way_out(Vec normal) const {
    const Span a = extent_of(*pieces_[0], normal);
    const Span b = extent_of(*pieces_[1], normal);
    return a.high > b.high && a.low > b.low;
  }

  static Vec outwards(std::size_t side, Vec normal) { return side == 0 ? -normal : normal; }

  bool is_hidden(const ClippedPoint& point, std::size_t side, Vec normal) const {
    return neighbours_[side].rise_at(
        perpendicular(normal) * point.along + normal * point.heights[side], outwards(side, normal));
  }

  /// Shortens `span` to where a flat edge is on the surface. Returns false if it is buried.
  bool trim(const FacingEdge& edge, std::size_t side, Vec normal, Span& span) const {
    const auto mirrored = [side](Span own) { return side == 0 ? Span{-own.high, -own.low} : own; };
    EdgeLine face{outwards(side, normal), edge.ends[0].y * (side == 0 ? -1 : 1) + edge.radius,
                  mirrored(span)};
    const bool is_exposed = neighbours_[side].trim(face);
    span = mirrored(face.span);
    return is_exposed;
  }

  /// Returns whether the axis ends the search, which a ghost does not.
  bool try_axis(const CandidateAxis& axis, bool is_best) {
    const Vec normal = axis.normal;
    const EdgePair edges(pieces_[0]->facing_edge(0, normal), pieces_[1]->facing_edge(1, normal),
                         context_.noise, context_.features_of_b);
    Span span = edges.shared();
    if (span.low > span.high) {
      if (!is_best && span.low > span.high + context_.noise) return false;
      span.low = span.high = (span.low + span.high) / 2;
    }
    const std::array is_flat{edges.edges[0].is_flat(context_.slack),
                             edges.edges[1].is_flat(context_.slack)};
    // The trimming of one edge may move an end to where the other is buried.
    for (double width = forever; span.high - span.low < width;) {
      width = span.high - span.low;
      for (std::size_t side = 0; side < 2; ++side) {
        if (is_flat[side] && !trim(edges.edges[side], side, normal, span)) return false;
      }
    }

    std::array<ClippedPoint, 2> points{};
    const std::size_t count = edges.clip(span, points);
    const std::size_t deepest = points[count - 1].gap() < points[0].gap() ? 1 : 0;
    if (!is_best && !separation.is_overlap() && points[deepest].gap() < -context_.slack)
      return false;
    Patch patch{{0, context_.index, to_float(normal), 0, {}},
                pieces_[0]->part,
                pieces_[1]->part,
                false,
                normal,
                span};
    patch.slack = context_.slack;
    bool is_ghost = false;
    for (std::size_t k = 0; k < count; ++k) {
      // On its best axis a pair's least gap is known exactly.
      const bool is_least = is_best && k == deepest && points[k].gap() <= axis.gap + context_.noise;
      const double gap =
          is_least ? axis.gap
                   : greater(points[k].gap(), is_best || separation.is_overlap() ? axis.gap : 0);
      const Manifold::Point point = finished(points[k], normal, context_.origin, gap);
      if (k != deepest && !(point.gap < context_.margin)) continue;
      if ((!is_flat[0] && is_hidden(points[k], 0, normal)) ||
          (!is_flat[1] && is_hidden(points[k], 1, normal))) {
        is_ghost = is_ghost || k == deepest;
      } else if (point.gap < context_.margin) {
        if (patch.manifold.count == 0 || k == deepest) patch.height = points[k].heights[1];
        patch.along[patch.manifold.count] = points[k].along;
        patch.manifold.points[patch.manifold.count++] = point;
      }
    }
    if (is_ghost) {
      if (!ghost_ && patch.manifold.count != 0) ghost_ = patch;
      return false;
    }
    // Where a face ends in a hollow, the other surface cannot go on to a deeper place.
    patch.leads = points[deepest].gap() <= axis.gap + context_.slack ||
                  (is_flat[0] && is_hidden(points[deepest], 0, normal)) ||
                  (is_flat[1] && is_hidden(points[deepest], 1, normal));
    if (patch.manifold.count != 0) final_ = patch;
    return true;
  }

  std::array<const ConvexPiece*, 2> pieces_;
  std::array<Neighbours, 2> neighbours_;
  const PairContext& context_;
  /// The patch of the axis that ended the search, and that of the first ghost.
  std::optional<Patch> final_, ghost_;
};

}  // namespace

PatchFinder::PatchFinder(const GenericShape& shape, float margin, std::vector<Patch>& patches)
    : shape_(shape),
      box_(culling_box(shape)),
      origin_(to_double(in_float(clamp(Vec{0, 0}, to_double(box_))))),
      margin_(margin),
      patches_(patches) {}

void PatchFinder::add(const GenericShape& target, std::uint32_t index, const OtherTargets* others) {
  const DoubleRect own = to_double(box_);
  const DoubleRect other = to_double(culling_box(target));
  if (!(distance_between(own, other) <= greater(double{margin_}, 0.0))) return;
  const ShapePair shapes(shape_, target);
  if (!shapes.is_valid()) return;

  // The contact is on the smaller shape, whose coordinates therefore say how coarse floats are.
  const auto size_of = [](const DoubleRect& box) { return manhattan(box.max - box.min); };
  const DoubleRect small = size_of(own) <= size_of(other) ? own : other;
  const double magnitude =
      size_of(small) < forever ? greater(manhattan(small.min), manhattan(small.max)) : 0;
  const double noise = (shapes.frame.size + magnitude + manhattan(origin_)) * tolerance::in_double;
  const double seam =
      lesser(magnitude * double{tolerance::edge} + shapes.frame.turn_slack, size_of(small) / 128);
  const PairContext context{shapes.frame,
                            origin_,
                            margin_,
                            noise,
                            greater(seam, noise),
                            index,
                            feature_count(shapes.b.size),
                            others};

  const auto add_pair = [&](std::size_t i, std::size_t j) {
    ++work.steps;
    const ConvexPiece a(shape_, shapes.a, i, origin_);
    const ConvexPiece b(target, shapes.b, j, origin_);
    PiecePair pair(a, b, context);
    has_overlap_ = has_overlap_ || pair.separation.size < -context.slack;
    pair.find(patches_);
    return false;
  };
  if (shapes.a.is_convex() && shapes.b.is_convex()) {
    add_pair(0, 0);
    return;
  }
  // A convex shape of several parts is one piece, so the search runs on its box.
  const auto searched = [](const LocalShape& local, const GenericShape& shape) {
    return local.size > 1 && local.is_convex() ? GenericShape(culling_box(shape)) : shape;
  };
  ShapePair(searched(shapes.a, shape_), searched(shapes.b, target))
      .any_near({0, 0}, greater(double{margin_}, 0.0), add_pair);
}

}  // namespace graze::core
