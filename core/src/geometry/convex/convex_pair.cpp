#include "geometry/convex/convex_pair.hpp"

#include <bit>

#include "geometry/convex/minkowski_difference.hpp"
#include "geometry/time_span.hpp"

namespace graze::core {

namespace {

using Kind = ConvexCast::Kind;

/// The projection of a part's corners on a direction, about its anchor.
class Heights {
 public:
  GRAZE_ALWAYS_INLINE Heights(const ExactPart& part, Vec direction)
      : size_(part.stored.edges > 2 ? simd::most_corners : 2) {
    const Vec own{dot(direction, part.map.of_x), dot(direction, part.map.of_y)};
    fold([&](std::size_t i) {
      heights_[i] = own.x * part.stored.exact_x[i] + own.y * part.stored.exact_y[i];
    });
  }

  GRAZE_ALWAYS_INLINE double low() const {
    double least = forever;
    fold([&](std::size_t i) { least = lesser(heights_[i], least); });
    return least;
  }

  /// The corners that are at most this high, as bits, with the padding.
  GRAZE_ALWAYS_INLINE unsigned up_to(double height) const {
    unsigned found = 0;
    fold([&](std::size_t i) { found |= static_cast<unsigned>(heights_[i] <= height) << i; });
    return found;
  }

 private:
  /// The lengths are fixed, so that the loops unroll and no exit is mispredicted.
  template <class Visit>
  GRAZE_ALWAYS_INLINE void fold(Visit visit) const {
    for (std::size_t i = 0; i < 2; ++i) visit(i);
    if (size_ == 2) return;
    for (std::size_t i = 2; i < simd::most_corners; ++i) visit(i);
  }

  std::size_t size_;
  std::array<double, simd::most_corners> heights_;
};

/// The edge or corner by which each part faces the other, relative to the anchor of `b`. The two
/// ends of each are in the order of `along`.
struct Features {
  Vec along;
  std::array<Vec, 2> of_a, of_b;

  // How far the feature of `a`, moved by `shift`, lies past that of `b`, and how far before it.
  double past(Vec shift) const { return dot(of_a[0] + shift - of_b[1], along); }
  double before(Vec shift) const { return dot(of_b[0] - of_a[1] - shift, along); }

  /// The middle of the stretch that the two share, projected on `along`.
  Vec middle(Vec shift) const {
    const double low = greater(dot(of_a[0] + shift, along), dot(of_b[0], along));
    const double high = lesser(dot(of_a[1] + shift, along), dot(of_b[1], along));
    return along * ((low + high) / 2);
  }
};

class ExactPair {
 public:
  GRAZE_ALWAYS_INLINE ExactPair(const ShapeRef& a, std::size_t i, const simd::PosedPart& posed_a,
                                const ShapeRef& b, std::size_t j, const simd::PosedPart& posed_b)
      : parts_{ExactPart(a, i, posed_a), ExactPart(b, j, posed_b)},
        offset_(parts_[1].anchor - parts_[0].anchor),
        radius_(parts_[0].radius + parts_[1].radius) {}

  GapTolerances tolerances(double travel) const {
    const double size = parts_[0].reach + parts_[1].reach + radius_ + manhattan(offset_) + travel;
    const double touching = (parts_[0].rounded_from + parts_[1].rounded_from) * tolerance::touching;
    return {touching, size * tolerance::parallel - touching / 2, size * tolerance::beyond_doubt};
  }

  /// `edges` are those of `simd::PartGap`. For parts without a radius that lie apart, the gap is
  /// only a lower bound on their distance.
  GRAZE_ALWAYS_INLINE std::optional<SeparatingAxis> best_axis(unsigned edges,
                                                              const GapTolerances& within) const {
    if (edges == 0) return std::nullopt;
    SeparatingAxis best{{0, 0}, -forever};
    unsigned best_edge = 0;
    for (; edges != 0; edges &= edges - 1) {
      const auto edge = static_cast<unsigned>(std::countr_zero(edges));
      const SeparatingAxis next = axis_of(edge, nullptr, 0);
      const bool tied = std::abs(next.gap - best.gap) <=
                        within.touching + std::abs(next.gap) * tolerance::touching;
      if (!(tied ? wins_tie(next.normal, best.normal) : next.gap > best.gap)) continue;
      best = next;
      best_edge = edge;
    }
    if (radius_ == 0 || best.gap < -within.doubt)
      return SeparatingAxis{best.normal, best.gap - radius_};
    const std::optional<NearestPoints> nearest = nearest_points(best_edge, within);
    return nearest ? std::optional(nearest->axis) : std::nullopt;
  }

  /// Requires parts that lie apart, and the edge with the widest gap. None if nothing is proven.
  GRAZE_ALWAYS_INLINE std::optional<NearestPoints> nearest_points(
      unsigned edge, const GapTolerances& within) const;

  ConvexCast cast_at_edge(unsigned edge, Vec move, const GapTolerances& within) const;

 private:
  /// The axis of one edge, with its gap before the radii. Corners within `level` of the deepest one
  /// count as part of the `features`, which may be null.
  GRAZE_ALWAYS_INLINE SeparatingAxis axis_of(unsigned edge, Features* features,
                                             double level) const {
    const std::size_t side = edge / simd::most_corners;
    const std::size_t i = edge % simd::most_corners;
    const ExactPart& own = parts_[side];
    const ExactPart& other = parts_[1 - side];
    // Normalising last takes the root off the critical path.
    const Vec outwards = own.normal(i);
    const double size = length(outwards);
    const Heights heights(other, outwards);
    const double low = heights.low();
    const double sign = 2 * static_cast<double>(side) - 1;
    const Vec start = own.corner(i);
    const Vec normal = Vec{outwards.x / size, outwards.y / size} * sign;
    if (features != nullptr) {
      const unsigned deepest = heights.up_to(low + level * size) & ((1U << other.stored.edges) - 1);
      const Vec along{-normal.y, normal.x};
      const auto sorted = [&](Vec first, Vec second, Vec shift) {
        const std::array both{first + shift, second + shift};
        const auto swapped = static_cast<std::size_t>(dot(second - first, along) < 0);
        return std::array{both[swapped], both[1 - swapped]};
      };
      const std::array shifts{-offset_, Vec{0, 0}};
      // The padding makes the corner after the last the first.
      const std::array ends{
          sorted(start, own.corner((i + 1) % simd::most_corners), shifts[side]),
          sorted(other.corner(static_cast<std::size_t>(std::countr_zero(deepest))),
                 other.corner(static_cast<std::size_t>(31 - std::countl_zero(deepest))),
                 shifts[1 - side])};
      *features = {along, ends[side], ends[1 - side]};
    }
    return {normal, (low - dot(outwards, start + offset_ * sign)) / size};
  }

  /// The gap along any unit direction from `b` towards `a`, before the radii.
  double gap_along(Vec normal) const {
    return Heights(parts_[0], normal).low() + Heights(parts_[1], -normal).low() -
           dot(offset_, normal);
  }

  ConvexCast cast_at_corner(Vec own, Vec other, Vec move, const GapTolerances& within) const;

  std::array<ExactPart, 2> parts_;
  /// From the anchor of `a` to that of `b`.
  Vec offset_;
  double radius_;
};

/// The error allowed in a proof, which is a few times that of any gap.
double proof_slack(const GapTolerances& within) {
  return within.doubt * (4 * tolerance::parallel / tolerance::beyond_doubt);
}

// The closest points of parts that lie apart are on the face with the widest gap, or at one of its
// ends.
std::optional<NearestPoints> ExactPair::nearest_points(unsigned edge,
                                                       const GapTolerances& within) const {
  Features near;
  const SeparatingAxis face = axis_of(edge, &near, proof_slack(within));
  const double past = near.past({0, 0});
  const auto found = [&](Vec normal, double gap, Vec on_b) {
    return NearestPoints{{normal, gap - radius_},
                         parts_[1].anchor + (on_b + normal * parts_[1].radius)};
  };
  if (greater(past, near.before({0, 0})) <= 0)
    return found(face.normal, face.gap,
                 near.middle({0, 0}) + face.normal * dot(near.of_b[0], face.normal));
  const auto end = static_cast<std::size_t>(past > 0);
  const Vec between = near.of_a[1 - end] - near.of_b[end];
  const double distance = length(between);
  const Vec normal{between.x / distance, between.y / distance};
  const double gap = gap_along(normal);
  if (!(distance > within.doubt && gap >= distance - within.doubt)) return std::nullopt;
  return found(normal, gap, near.of_b[end]);
}

// `own` is a corner of `a`, and `other` one of `b`.
ConvexCast ExactPair::cast_at_corner(Vec own, Vec other, Vec move,
                                     const GapTolerances& within) const {
  const Vec between = own - other;
  const double aside = cross(move, between);
  const double inner = greater(radius_ - within.doubt, 0.0);
  if (aside * aside >= inner * inner * dot(move, move)) {
    const Vec across = unit({-move.y, move.x}) * std::copysign(1.0, aside);
    return {gap_along(across) - radius_ > within.doubt ? Kind::clear : Kind::unproven};
  }
  if (!(dot(between, move) < 0)) return {Kind::unproven};
  const bool touches = length(between) - radius_ <= within.touching;
  const double t = touches ? 0 : inside_disc(between, move, radius_).enter;
  const Vec normal = unit(between + move * t);
  const double closing = -dot(normal, move);
  if (!(t >= 0 && gap_along(normal) - closing * t >= radius_ - within.doubt / 2))
    return {Kind::unproven};
  const double at_end = (t - 1) * closing;
  if (at_end > -within.doubt) return {at_end > within.doubt ? Kind::clear : Kind::unproven};
  return {Kind::hit,   t,           normal, parts_[1].anchor + (other + normal * parts_[1].radius),
          2 * radius_, within.doubt};
}

ConvexCast ExactPair::cast_at_edge(unsigned edge, Vec move, const GapTolerances& within) const {
  Features near;
  const auto [normal, core_gap] = axis_of(edge, &near, within.doubt / 4);
  const double gap = core_gap - radius_;
  const double closing = -dot(normal, move);
  // A rounded part can start behind the edge's line, beside a corner.
  const bool is_ahead = gap >= -within.doubt;
  if (gap > within.doubt && gap - closing > within.doubt) return {Kind::clear};
  const bool crosses =
      gap - closing < -within.doubt && closing > manhattan(move) * tolerance::same_slope;
  if (is_ahead ? !crosses : radius_ == 0) return {Kind::unproven};

  const double t = gap <= within.touching ? 0 : gap / closing;
  const Vec travel = move * t;
  const double past = near.past(travel);
  const double beside = greater(past, near.before(travel));
  if (radius_ > 0 && beside > 0) {
    const auto end = static_cast<std::size_t>(past > 0);
    return cast_at_corner(near.of_a[1 - end], near.of_b[end], move, within);
  }
  // The reference has its own rule for a hit on a sharp corner, which rounded rotations widen.
  const double corner =
      within.doubt + within.touching * (4 * tolerance::turned_seam / tolerance::touching);
  if (!is_ahead || (radius_ < corner && beside > -corner)) return {Kind::unproven};

  const double height = dot(near.of_b[0], normal) + parts_[1].radius;
  // Most pairs are so thick that their exact width does not matter.
  double width = 2 * radius_ + parts_[0].thickness + parts_[1].thickness;
  if (width <
      (manhattan(parts_[0].anchor) + manhattan(travel)) * double{tolerance::rim} + 2 * within.doubt)
    width = 2 * radius_ - (gap_along(-normal) + core_gap);
  return {Kind::hit,   t, normal, parts_[1].anchor + (near.middle(travel) + normal * height), width,
          within.doubt};
}

}  // namespace

ConvexSeparation convex_separation(const ShapeRef& a, const ShapeRef& b) {
  const simd::PosedPart own = posed_part(a, 0);
  const simd::PosedPart other = posed_part(b, 0);
  const simd::PartGap found = convex_kernels().gap_between(own, other);
  if (found.least > 0) return {Verdict::apart, {}, {}};
  const ExactPair pair(a, 0, own, b, 0, other);
  const GapTolerances within = pair.tolerances(0);
  const std::optional<SeparatingAxis> axis = pair.best_axis(found.edges, within);
  if (!axis) return {Verdict::undecided, {}, {}};
  return {within.verdict(axis->gap), *axis, within};
}

std::optional<NearestPoints> convex_nearest(const ShapeRef& a, const ShapeRef& b) {
  const simd::PosedPart own = posed_part(a, 0);
  const simd::PosedPart other = posed_part(b, 0);
  const simd::PartGap found = convex_kernels().gap_between(own, other);
  if (found.surely_overlaps) return std::nullopt;
  const ExactPair pair(a, 0, own, b, 0, other);
  const GapTolerances within = pair.tolerances(0);
  for (unsigned edges = found.edges; edges != 0; edges &= edges - 1) {
    const auto nearest =
        pair.nearest_points(static_cast<unsigned>(std::countr_zero(edges)), within);
    if (nearest && nearest->axis.gap > within.doubt) return nearest;
  }
  return std::nullopt;
}

ConvexCast convex_cast(const ShapeRef& a, std::size_t i, Vec2 delta, const ShapeRef& b,
                       std::size_t j) {
  const simd::PosedPart own = posed_part(a, i);
  const simd::PosedPart other = posed_part(b, j);
  const simd::PartCast found = convex_kernels().cast_part(own, other, delta.x, delta.y);
  if (found.misses) return {Kind::far};

  const ExactPair pair(a, i, own, b, j, other);
  const Vec move = to_double(delta);
  unsigned edges = found.edges;
  if (found.starts_close) {
    if (convex_kernels().judge_parts(own, other) == Verdict::overlapping)
      return {Kind::starts_inside};
    const unsigned closest = convex_kernels().gap_between(own, other).edges;
    const std::optional<SeparatingAxis> axis = pair.best_axis(closest, pair.tolerances(0));
    const Verdict verdict = axis ? pair.tolerances(0).verdict(axis->gap) : Verdict::undecided;
    if (verdict != Verdict::apart)
      return {verdict == Verdict::overlapping ? Kind::starts_inside : Kind::unproven};
    if (dot(axis->normal, move) >= 0) return {Kind::clear};
    edges |= closest;
  }
  const GapTolerances within = pair.tolerances(manhattan(move));
  for (; edges != 0; edges &= edges - 1) {
    const ConvexCast cast =
        pair.cast_at_edge(static_cast<unsigned>(std::countr_zero(edges)), move, within);
    if (cast.kind != Kind::unproven) return cast;
  }
  return {Kind::unproven};
}

}  // namespace graze::core
