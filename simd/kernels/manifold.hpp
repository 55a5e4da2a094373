#pragma once

// Manifolds of convex parts, with a pair in each lane: the SAT, and then the facing edges clipped
// to the stretch that they share. It follows core/src/response/clipping.hpp, and leaves to that
// what floats cannot decide: a gap near 0 or near the margin, and a tie between two axes.

#include "predicates/posed_parts.hpp"

namespace graze::simd {
namespace {

/// As `FacingEdge`: x is along the tangent, y along the normal, and the ends are in the order of x.
struct ClipEdgeLanes {
  /// `side` is 0 for `a`, whose edge runs against the tangent.
  GRAZE_INLINE ClipEdgeLanes(const FacingLanes& edge, size_t side, PointLanes normal,
                             Floats slack) {
    const PointLanes tangent{-normal.y, normal.x};
    const PointLanes points[2] = {side == 0 ? edge.to : edge.from, side == 0 ? edge.from : edge.to};
    const Floats numbers[2] = {side == 0 ? edge.next_number : edge.number,
                               side == 0 ? edge.number : edge.next_number};
    const PointLanes given[2] = {{dot(tangent, points[0]), dot(normal, points[0])},
                                 {dot(tangent, points[1]), dot(normal, points[1])}};
    const Floats width = given[1].x - given[0].x;
    const Floats rise = given[1].y - given[0].y;
    const Mask is_wide = slack < width;
    // An edge that points at the other part touches it with one end.
    const Mask second_is_tip = side == 0 ? rise < Floats(0.0F) : Floats(0.0F) <= rise;
    const Mask takes_second[2] = {!is_wide && second_is_tip, is_wide || second_is_tip};
    for (size_t end = 0; end < 2; ++end) {
      ends[end] = select(takes_second[end], given[1], given[0]);
      corners[end] = select(takes_second[end], numbers[1], numbers[0]) * Floats(2.0F);
    }
    feature = edge.number * Floats(2.0F) + Floats(1.0F);
    slope = select(is_wide, quotient(rise, width), Floats(0.0F));
    is_flat = is_wide && magnitude(rise) <= slack;
    extreme = side == 0 ? lesser(given[0].y, given[1].y) : greater(given[0].y, given[1].y);
  }

  GRAZE_INLINE Mask second_is_nearer(Floats x) const { return ends[1].x - x < x - ends[0].x; }

  GRAZE_INLINE Floats height_at(Floats x) const {
    const PointLanes from = select(second_is_nearer(x), ends[1], ends[0]);
    return from.y + (x - from.x) * slope;
  }

  GRAZE_INLINE Floats feature_at(Floats x) const {
    return select(is_flat, feature, select(second_is_nearer(x), corners[1], corners[0]));
  }

  PointLanes ends[2];
  Floats corners[2], feature, slope;
  Mask is_flat;
  /// The height of the end that reaches furthest towards the other part.
  Floats extreme;
};

/// The one or two points of each pair for one axis, without the radii.
struct ClippedLanes {
  GRAZE_INLINE ClippedLanes(const FacingLanes (&facing)[2], PointLanes normal, Floats slack) {
    const ClipEdgeLanes a(facing[0], 0, normal, slack);
    const ClipEdgeLanes b(facing[1], 1, normal, slack);
    const Floats span[2] = {greater(a.ends[0].x, b.ends[0].x), lesser(a.ends[1].x, b.ends[1].x)};
    const Floats width = span[1] - span[0];
    const Floats middle = (span[0] + span[1]) * Floats(0.5F);
    constexpr float features = 2 * most_corners;
    const Floats only_id = a.feature_at(middle) * Floats(features) + b.feature_at(middle);
    has_two = slack < width;
    for (size_t end = 0; end < 2; ++end) {
      along[end] = select(has_two, span[end], middle);
      const Floats of_a = a.height_at(along[end]);
      const Floats of_b = b.height_at(along[end]);
      gaps[end] = of_a - of_b;
      heights[end] = (of_a + of_b) * Floats(0.5F);
      const Floats overhang = end == 0 ? b.ends[0].x - a.ends[0].x : a.ends[1].x - b.ends[1].x;
      const Mask on_corner_of_b = width * Floats(1.0F / 256) + slack < overhang;
      const Mask on_both = magnitude(overhang) <= slack && !(a.is_flat || b.is_flat);
      const Floats id = select(on_corner_of_b, a.feature, a.corners[end]) * Floats(features) +
                        select(on_corner_of_b || on_both, b.corners[end], b.feature);
      ids[end] = select(has_two, id, only_id);
    }
    separation = a.extreme - b.extreme;
    const Floats error = slack * Floats(0.125F);
    is_proven = -error <= width && lesser(gaps[0], gaps[1]) <= separation + error;
  }

  Mask has_two;
  Floats along[2], gaps[2], heights[2], ids[2];
  /// The gap along the axis, and whether a point of both edges has it.
  Floats separation;
  Mask is_proven;
};

/// The direction between the two nearest ends of the facing edges.
GRAZE_INLINE PointLanes axis_between_corners(const FacingLanes (&facing)[2]) {
  PointLanes best{Floats(0.0F), Floats(0.0F)};
  auto least = Floats(infinity());
  for (size_t i = 0; i < 4; ++i) {
    const PointLanes p = i % 2 == 0 ? facing[0].from : facing[0].to;
    const PointLanes q = i / 2 == 0 ? facing[1].from : facing[1].to;
    const PointLanes between{p.x - q.x, p.y - q.y};
    best = select(dot(between, between) < least, between, best);
    least = lesser(dot(between, between), least);
  }
  return {quotient(best.x, root(least)), quotient(best.y, root(least))};
}

/// As in `WorldPair`. Floats also blur a part that is much smaller than the pair.
GRAZE_INLINE Floats slack_of(const PartLanes& a, const PartLanes& b, Mask& is_usual) {
  const Floats size =
      (a.reach + b.reach) + (a.radius + b.radius) + (magnitude(b.offset.x) + magnitude(b.offset.y));
  const Floats least = lesser(lesser(a.least_stretch, b.least_stretch), size);
  const Floats most =
      size + (magnitude(a.anchor.x) + magnitude(a.anchor.y)) * Floats(tolerance::least_size) +
      (a.stretch + b.stretch);
  is_usual = Floats(tolerance::least_pose) < least && most < Floats(1 / tolerance::least_pose) &&
             Floats(0.0F) <= lesser(a.radius, b.radius);
  return size * Floats(tolerance::separation);
}

GRAZE_INLINE void write_points(const PartLanes& a, const PartLanes& b, PointLanes normal,
                               const ClippedLanes& clipped, Floats margin, size_t at,
                               ManifoldBatch& out) {
  const auto zero = Floats(0.0F);
  const Floats gaps[2] = {clipped.gaps[0] - (a.radius + b.radius),
                          clipped.gaps[1] - (a.radius + b.radius)};
  const Mask lists_first = gaps[0] < margin;
  const Mask lists_both = clipped.has_two && lists_first && gaps[1] < margin;
  for (size_t k = 0; k < 2; ++k) {
    const auto pick = [&](const Floats(&both)[2]) {
      return k == 0 ? select(lists_first, both[0], both[1]) : both[1];
    };
    // Adding zero turns -0 into 0.
    const auto kept = [&](Floats value) {
      return k == 0 ? value + zero : select(lists_both, value + zero, zero);
    };
    const Floats along = pick(clipped.along);
    const Floats height = pick(clipped.heights) + (b.radius - a.radius) * Floats(0.5F);
    store(out.at_x[k] + at, kept(a.anchor.x + (normal.x * height - normal.y * along)));
    store(out.at_y[k] + at, kept(a.anchor.y + (normal.y * height + normal.x * along)));
    store(out.gap[k] + at, kept(pick(gaps)));
    store(out.id[k] + at, truncate(kept(pick(clipped.ids))));
  }
  store(out.normal_x + at, normal.x + zero);
  store(out.normal_y + at, normal.y + zero);
  store(out.count + at, truncate(select(lists_both, Floats(2.0F), Floats(1.0F))));
}

/// Fills in the manifolds of the first `size` pairs, which must be at least one.
GRAZE_FLATTEN void clip_pairs(ManifoldBatch& batch, size_t size, float margin) {
  batch.found = batch.undecided = 0;
  for (size_t at = 0; at < size; at += lanes) {
    const auto row = [&](size_t lane) { return smaller(at + lane, size - 1); };
    PartLanes a([&](size_t lane) -> const PosedPart& { return batch.a[row(lane)]; }, nullptr);
    PartLanes b([&](size_t lane) -> const PosedPart& { return batch.b[row(lane)]; }, &a);
    a.measure_against(b);
    b.measure_against(a);
    Floats widest = b.gaps[0];
    PointLanes normal = b.normals[0];
    const auto offer = [&](Floats gap, PointLanes own) {
      normal = select(widest < gap, own, normal);
      widest = greater(gap, widest);
    };
    for (size_t i = 1; i < b.most_edges; ++i) offer(b.gaps[i], b.normals[i]);
    for (size_t i = 0; i < a.most_edges; ++i) offer(a.gaps[i], {-a.normals[i].x, -a.normals[i].y});

    Mask is_usual;
    const Floats slack = slack_of(a, b, is_usual);
    const Floats radius = a.radius + b.radius;
    const Floats reach = Floats(margin) + slack + radius;
    Mask is_far = reach < widest;
    Mask is_tied = mask_of(0);
    for (size_t pass = 0;; ++pass) {
      const FacingLanes facing[2] = {a.facing({-normal.x, -normal.y}, widest - slack, is_tied),
                                     b.facing(normal, widest - slack, is_tied)};
      const ClippedLanes clipped(facing, normal, slack);
      // Where the parts lie apart and no face is nearest, two corners are.
      const Mask on_corners = is_usual && slack < widest && !(is_far || clipped.is_proven);
      if (pass == 0 && bits(on_corners) != 0) {
        normal = select(on_corners, axis_between_corners(facing), normal);
        continue;
      }
      const Floats gap = clipped.separation - radius;
      is_far = is_usual && (is_far || reach < clipped.separation);
      const Mask is_sure = is_usual && clipped.is_proven &&
                           (slack < widest || (!is_tied && slack < magnitude(widest))) &&
                           slack < lesser(magnitude(gap), Floats(margin) - gap) &&
                           slack < lesser(a.size, b.size) * Floats(256 * tolerance::separation);
      write_points(a, b, normal, clipped, Floats(margin), at, batch);
      batch.found |= (bits(is_sure && !is_far) & first_lanes(size - at)) << at;
      batch.undecided |= (bits(!(is_sure || is_far)) & first_lanes(size - at)) << at;
      break;
    }
  }
}

}  // namespace
}  // namespace graze::simd
