#include "mover/turning.hpp"

#include "base/work.hpp"
#include "geometry/convex/common_point.hpp"
#include "geometry/convex/crop.hpp"
#include "geometry/convex/nearby_parts.hpp"

namespace graze::core {

namespace {

/// The nearest pair of parts of a body and a solid.
struct NearestParts {
  Convex own, other;
  Separation gap;
};

std::optional<NearestParts> nearest_parts(const Body& body, const ShapeRef& shape,
                                          const Rigid& pose, double reach) {
  std::optional<NearestParts> best;
  const auto offer = [&](std::size_t /*number*/, const Convex& part) {
    const DoubleRect box = box_around(part);
    for (std::size_t i = 0; i < body.parts(); ++i) {
      if (distance_between(body.part_box(i), box) > (best ? greater(best->gap.size, 0.0) : reach))
        continue;
      ++work.steps;
      const Convex own = body.part(i);
      const Separation gap = MinkowskiDifference(own, part, {{0, 0}, body.size, 0}).gap({0, 0});
      if (!best || gap.size < best->gap.size) best = {own, part, gap};
    }
    return true;
  };
  for_each_posed_part(shape, pose, body, grown(body.box, {reach, reach}), {0, 0}, 1, offer);
  return best;
}

/// Finds the translation that stands for a solid's motion between two poses.
class TurnFitter {
 public:
  TurnFitter(const Body& body, const ShapeRef& shape, const Rigid& start, const Rigid& end)
      : body_(body), shape_(shape), start_(start), end_(end), step_(end.after(start.inverse())) {}

  void fit(Vec pivot, double own_reach) {
    const Vec middle = (body_.box.min + body_.box.max) * 0.5;
    move = carry = step_(middle) - middle;
    reach_ = body_.size + own_reach + 2 * length(move);
    const std::optional<NearestParts> near = nearest_parts(body_, shape_, start_, reach_);
    if (!near) return;

    // The points are taken under the radii, so a wheel that spins in place does not translate.
    const Vec normal = near->gap.normal;
    const double gap = near->gap.size;
    const Vec surface = touching_point(shifted(near->own, normal * -gap), near->other,
                                       {{0, 0}, body_.size, 0}, normal);
    const Vec on_solid = surface - normal * near->other.radius;
    const Vec on_body = surface + normal * (gap + near->own.radius);
    move = step_(on_solid) - on_solid;
    carry = step_(on_body) - on_body;

    const double slop = length(surface - start_(pivot)) * tolerance::reported_turn +
                        body_.skin * tolerance::touch_in_skins;
    if (gap < -slop) return;
    const double wanted = gap <= slop ? 0 : gap;
    keep_sides(*near, wanted);
    keep_gap(wanted == 0);
  }

  /// How far the solid translates, and how far it carries a foot that stands on it.
  Vec move{}, carry{};

 private:
  /// Separates the nearest parts along the axis of either, which holds however deep they would be.
  void keep_sides(const NearestParts& near, double wanted) {
    const Convex other = shifted(step_(near.other), -move);
    const auto gap_along = [&](Vec axis) {
      return extent_of(near.own, axis).low - extent_of(other, axis).high;
    };
    const Vec turned = step_.turned(near.gap.normal);
    const Vec axis = gap_along(turned) > gap_along(near.gap.normal) ? turned : near.gap.normal;
    move = move + axis * greater(wanted - gap_along(axis), 0.0);
  }

  /// Takes any other part out of the body, and closes the gap under a body that `touches`.
  void keep_gap(bool touches) {
    constexpr int most_tries = 8;
    for (int tries = 0; tries < most_tries; ++tries) {
      const std::optional<NearestParts> near =
          nearest_parts(body_, shape_, {end_.axis, end_.shift - move}, reach_);
      if (!near || std::abs(near->gap.size) <= body_.skin / 16 || (near->gap.size > 0 && !touches))
        return;
      move = move - near->gap.normal * near->gap.size;
    }
  }

  const Body& body_;
  const ShapeRef& shape_;
  Rigid start_, end_, step_;
  double reach_ = 0;
};

}  // namespace

int slices_for(const SolidGroups& groups, const Rect& box, Vec delta) {
  constexpr float most_per_slice = 0.1F;
  constexpr float most_slices = 256;
  if (groups.most_turn() <= most_per_slice) return 1;

  // A solid may push the body towards another.
  const auto [min, max] = to_double(box);
  const double reach = length(delta) + manhattan(max - min);
  const DoubleRect region = grown(DoubleRect{min, max}, {reach, reach});
  float most = most_per_slice;
  groups.visit_along(padded_box(region, {0, 0}), {0, 0},
                     [&](const Solid& solid, const ShapeRef& shape) {
                       if (std::abs(solid.turn) > most && may_reach(solid, shape, region))
                         most = std::abs(solid.turn);
                       return 1.0;
                     });
  return static_cast<int>(std::ceil(lesser(most / most_per_slice, most_slices)));
}

SolidView solid_in_slice(const Solid& solid, const ShapeRef& shape, const Body& body,
                         const Slice& slice) {
  const Rigid to_local = body.view.turn != nullptr ? body.view.turn->inverse() : Rigid{};
  const RigidMotion motion{solid.move, double{solid.turn},
                           solid.turn != 0 ? pivot_of(shape) - body.origin : Vec{0, 0}};
  SolidView seen{solid, to_local.after(motion.at(slice.end - 1))};
  const Vec translation = seen.solid.move = to_local.turned(solid.move * slice.share());
  if (solid.turn == 0) return seen;

  TurnFitter fitter(body, shape, to_local.after(motion.at(slice.begin - 1)), seen.pose);
  fitter.fit(motion.pivot, slice.reach);
  // The broad phase has searched no further than this.
  const double most = swing_of(shape, lesser(std::abs(motion.turn) * slice.share(), 1.0));
  const Vec swing = fitter.move - translation;
  seen.solid.move = length(swing) <= most ? fitter.move : translation + unit(swing) * most;
  seen.solid.slip = in_float(fitter.carry - seen.solid.move);
  return seen;
}

void for_each_posed_part(const ShapeRef& shape, const Rigid& pose, const Body& body,
                         const DoubleRect& box, Vec move, const double& limit,
                         FunctionRef<bool(std::size_t, const Convex&)> take) {
  const Rect stored = padded_box(pose.inverse()(box), body.origin);
  // Rounding moves the edges of a vast part when it is turned, so it is cropped beyond the body.
  constexpr double vast = 1 << 20;
  const double far =
      16 * (manhattan(box.min) + manhattan(box.max) + manhattan(move) + manhattan(pose.shift)) +
      1024 * (body.size + manhattan(body.magnitude));
  const auto take_posed = [&](std::size_t number, const Convex& part) {
    const DoubleRect own = box_around(part);
    if (manhattan(own.max - own.min) <= vast * far) [[likely]]
      return take(number, pose(part));
    return for_each_cropped(part, far + 2 * part.radius,
                            [&](const Convex& piece) { return take(number, pose(piece)); });
  };
  for_each_part(shape, body.origin, stored, pose.unturned(move), limit, take_posed);
}

}  // namespace graze::core
