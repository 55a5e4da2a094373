// `time_of_impact`. A curved path is cut into chords to search for the close pairs of parts, and
// geometry/convex/advancement.hpp advances each pair. A last look at the earliest touch makes sure
// that every other pair is clear there, and that its normal is not that of a buried corner.

#include <graze/time_of_impact.hpp>
#include <string>
#include <tuple>

#include "geometry/convex/advancement.hpp"
#include "geometry/convex/convex_part.hpp"
#include "geometry/convex/shape_pair.hpp"
#include "queries/target_set.hpp"

namespace graze {

using namespace core;

namespace {

/// A motion whose pivot is measured from `origin`.
RigidMotion motion_from(const Motion& motion, Vec origin) {
  return {to_double(motion.delta), double{motion.turn}, to_double(motion.pivot) - origin};
}

bool is_usable(const ShapeRef& shape, const Motion& motion) {
  if (is_finite(motion.turn) && std::abs(motion.turn) > max_turn)
    misuse("Motion::turn is over the limit of " + std::to_string(static_cast<int>(max_turn)) +
           " radians");
  if (motion.turn == 0) return finite(motion.delta);
  const Rect box = culling_box(GenericShape(shape));
  return finite(motion.delta) && is_finite(motion.turn) && finite(motion.pivot) &&
         finite(box.min) && finite(box.max);
}

/// Calls `visit(from, to, reach)` with chords of the path of a box, as seen by one who moves with
/// `observer`. The box stays within `reach` of them. Stops at the time `limit`, which may fall.
template <class Visit>
void for_each_chord(const DoubleRect& box, RigidMotion motion, const RigidMotion& observer,
                    const double& limit, const Visit& visit) {
  const bool is_bounded = manhattan(box.max - box.min) < double{largest_float};
  const Vec center = is_bounded ? (box.min + box.max) * 0.5 : Vec{0, 0};
  const double radius = is_bounded ? length(box.max - center) : forever;
  if (motion.turn == 0) motion.pivot = center;
  const double acceleration =
      relative_acceleration(observer, motion, length(center - motion.pivot));
  const double most = 1 + 8 * (std::abs(motion.turn) + std::abs(observer.turn));
  const double chords = std::ceil(clamp(std::sqrt(acceleration / (8 * radius)), 1.0, most));
  // The margin covers the gap at which a pair counts as close.
  const double reach = radius * (1 + 16 * tolerance::impact) +
                       acceleration / (8 * chords * chords) +
                       manhattan(motion.delta) * (2 * tolerance::in_double);

  Vec from = center;
  for (int chord = 0; chord < chords && chord / chords <= limit; ++chord) {
    const double t = (chord + 1) / chords;
    const Vec to = observer.at(t).inverse()(motion.at(t)(center));
    visit(from, to, reach);
    from = to;
  }
}

struct PartPair {
  MovingParts parts;
  Vec origin;
  /// The target's index and the numbers of the parts, which break ties.
  std::tuple<std::uint32_t, std::size_t, std::size_t> id;
};

using PartPairVisit = FunctionRef<void(const PartPair&)>;

/// Visits at least the pairs of parts that come close by the time `limit`, some more than once.
void for_each_part_pair(const GenericShape& a, const Motion& of_a, const GenericShape& b,
                        const Motion& of_b, std::uint32_t index, const double& limit,
                        PartPairVisit visit) {
  const ShapePair shapes(a, b);
  if (!shapes.is_valid()) return;
  const Vec origin = shapes.b.origin;
  const auto visit_parts = [&](std::size_t i, std::size_t j) {
    const Convex own = shifted(shapes.a.part(i), -shapes.frame.offset);
    const Convex other = shapes.b.part(j);
    const PartPair pair{
        {own, motion_from(of_a, origin), other, motion_from(of_b, origin)}, origin, {index, i, j}};
    visit(pair);
  };
  if (!shapes.is_compound()) return visit_parts(0, 0);

  // Each part of the simpler shape travels through the BVH of the other.
  const bool a_travels = shapes.a.size <= shapes.b.size;
  const LocalShape& traveller = a_travels ? shapes.a : shapes.b;
  const LocalShape& searched = a_travels ? shapes.b : shapes.a;
  for (std::size_t k = 0; k < traveller.size; ++k) {
    const DoubleRect box =
        box_around(shifted(traveller.part(k), traveller.origin - searched.origin));
    for_each_chord(box, motion_from(a_travels ? of_a : of_b, searched.origin),
                   motion_from(a_travels ? of_b : of_a, searched.origin), limit,
                   [&](Vec from, Vec to, double reach) {
                     ShapePair(from, to, searched)
                         .any_near({0, 0}, reach, [&](std::size_t /*chord*/, std::size_t found) {
                           visit_parts(a_travels ? k : found, a_travels ? found : k);
                           return false;
                         });
                   });
  }
}

class EarliestTouch {
 public:
  using Search = FunctionRef<void(const double& limit, PartPairVisit visit)>;

  /// `is_one_pair` says that the search visits no more than one pair.
  EarliestTouch(Search search, bool is_one_pair) {
    search(limit_, [&](const PartPair& pair) { offer(pair, 1); });
    if (!best_ || is_one_pair) return;
    // The advancement of a pair may pass over an overlap that is within the tolerance.
    for (double checked = forever; limit_ < checked && limit_ > 0;) {
      checked = limit_;
      search(checked, [&](const PartPair& pair) {
        if (pair.parts.is_sunk(pair.parts.gap_at(checked).size)) offer(pair, checked);
      });
    }
    const Found first = *best_;
    search(limit_, [&](const PartPair& pair) { prefer_surface(pair, first); });
  }

  std::optional<Hit> hit(Vec2 delta) const {
    if (!best_) return std::nullopt;
    // Rounding the time down keeps the shapes clear.
    const float t =
        lesser(static_cast<float>(limit_ * double{1 - tolerance::rounding}), tolerance::last_time);
    return Hit{t,
               to_float(best_->gap.normal),
               in_float(best_->origin + best_->gap.on_b),
               to_float(to_double(delta) * double{t}),
               std::get<0>(best_->id),
               starts_inside_};
  }

 private:
  struct Found {
    TimedGap gap;
    decltype(PartPair::id) id;
    Vec origin;
  };

  void offer(const PartPair& pair, double end) {
    const std::optional<TimedGap> touch = pair.parts.first_touch(end, limit_);
    if (!touch || (best_ && std::tie(limit_, best_->id) <= std::tie(touch->t, pair.id))) return;
    limit_ = touch->t;
    best_ = {*touch, pair.id, pair.origin};
    starts_inside_ = touch->t == 0 && pair.parts.is_sunk(touch->size);
  }

  /// Beside a seam, the corner of the next part may be the first to come within the tolerance. A
  /// pair that holds both of its points, is closer and also closes in then has the true normal.
  void prefer_surface(const PartPair& pair, const Found& first) {
    const TimedGap gap = pair.parts.gap_at(limit_);
    if (!(std::tie(gap.size, pair.id) < std::tie(best_->gap.size, best_->id)) ||
        !pair.parts.is_closing(gap))
      return;
    const Vec on_b = first.gap.on_b + (first.origin - pair.origin);
    const double slack = (manhattan(first.origin + first.gap.on_b) + std::abs(first.gap.size)) *
                         double{tolerance::edge};
    const auto holds = [&](std::size_t side, Vec point) {
      return gap_to(pair.parts.part_at(side, limit_), point, {{0, 0}, 0, 0}).size <= slack;
    };
    if (holds(1, on_b) && holds(0, on_b + first.gap.normal * first.gap.size))
      best_ = {gap, pair.id, pair.origin};
  }

  /// The time of the earliest touch so far.
  double limit_ = 1;
  std::optional<Found> best_;
  /// A circle of radius 0 can start inside a rect without overlapping it.
  bool starts_inside_ = false;
};

}  // namespace

std::optional<Hit> time_of_impact(const ShapeRef& a, const Motion& of_a, const ShapeRef& b,
                                  const Motion& of_b) {
  if (!all(is_usable(a, of_a), is_usable(b, of_b))) return std::nullopt;
  if (of_a.turn == 0 && of_b.turn == 0 && is_zero(to_double(of_b.delta)))
    return sweep(a, of_a.delta, b);
  if (overlaps(a, b)) return sweep(a, {0, 0}, b);
  const GenericShape first(a);
  const GenericShape second(b);
  const auto search = [&](const double& limit, PartPairVisit visit) {
    for_each_part_pair(first, of_a, second, of_b, 0, limit, visit);
  };
  return EarliestTouch(search, is_one_part(first) && is_one_part(second)).hit(of_a.delta);
}

std::optional<Hit> time_of_impact(const ShapeRef& shape, const Motion& motion,
                                  const TargetsRef& targets, Filter filter) {
  const TargetSet set(targets, filter);
  if (!is_usable(shape, motion)) return std::nullopt;
  if (motion.turn == 0) return sweep(shape, motion.delta, targets, filter);
  if (const std::optional<Hit> inside = sweep(shape, {0, 0}, targets, filter)) return inside;

  const GenericShape generic(shape);
  const auto search = [&](const double& limit, PartPairVisit visit) {
    for_each_chord(
        to_double(padded(generic).box), motion_from(motion, {0, 0}), {}, limit,
        [&](Vec from, Vec to, double reach) {
          const Rect box = padded_box(grown(DoubleRect{from, from}, {reach, reach}), {0, 0});
          set.for_each_near(box, in_float(to - from), [&](std::uint32_t handle) {
            for_each_part_pair(generic, motion, set.generic(handle), {}, set.index_of(handle),
                               limit, visit);
          });
        });
  };
  return EarliestTouch(search, false).hit(motion.delta);
}

}  // namespace graze
