#pragma once

// Convex parts in their poses, with a whole part in each lane, and the SAT between two such blocks.
// Padding repeats a part's first edge, so no lane's result depends on the others' corner counts.

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

struct PointLanes {
  Floats x, y;
};

GRAZE_INLINE PointLanes select(Mask mask, PointLanes yes, PointLanes no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y)};
}
GRAZE_INLINE Floats dot(PointLanes p, PointLanes q) { return p.x * q.x + p.y * q.y; }

/// An edge from one corner to the next, anticlockwise, and their numbers as `LocalShape` gives
/// them.
struct FacingLanes {
  PointLanes from, to;
  Floats number, next_number;
};

struct PartLanes {
  /// `posed(lane)` gives each part. Points are measured from the anchors of `origin`, or their own.
  template <class Posed>
  GRAZE_INLINE PartLanes(Posed posed, const PartLanes* origin) {
    const auto four_at = [&](auto address, Floats(&values)[4]) {
      load_transposed([&](size_t lane) { return address(posed(lane)); }, values);
    };
    Floats pose[4], scale[4], box[4], sizes[4];
    four_at([](const PosedPart& own) { return &own.x; }, pose);
    four_at([](const PosedPart& own) { return &own.sin; }, scale);
    four_at([](const PosedPart& own) { return &own.part->box; }, box);
    four_at([](const PosedPart& own) { return &own.part->edges; }, sizes);
    anchor = {pose[0], pose[1]};
    offset = origin != nullptr
                 ? PointLanes{anchor.x - origin->anchor.x, anchor.y - origin->anchor.y}
                 : PointLanes{Floats(0.0F), Floats(0.0F)};
    edges = to_floats(same_bits<Ints>(sizes[0]));
    most_edges = static_cast<size_t>(first_lane(greatest(edges)));
    if (most_edges < 2) most_edges = 2;

    const Floats turn = magnitude(pose[2]) + magnitude(pose[3]);
    const Floats least_scale = lesser(magnitude(scale[1]), magnitude(scale[2]));
    least_stretch = turn * least_scale;
    stretch = turn * greater(magnitude(scale[1]), magnitude(scale[2]));
    radius = sizes[1] * least_scale + scale[3];
    reach = sizes[2] * stretch;
    size = (box[2] * magnitude(scale[1]) + magnitude(box[3] * scale[2])) * turn + radius;
    const Ints flip = (same_bits<Ints>(scale[1]) ^ same_bits<Ints>(scale[2])) & splat(1U << 31U);
    is_mirrored = same_bits<Floats>(same_bits<Ints>(Floats(1.0F)) ^ flip) < Floats(0.0F);

    const Floats map[4] = {pose[2] * scale[1], pose[3] * scale[2], pose[3] * scale[1],
                           pose[2] * scale[2]};
    for (size_t first = 0; first < most_edges; first += 4) {
      Floats x[4], y[4], along_x[4], along_y[4];
      four_at([first](const PosedPart& own) { return own.part->x + first; }, x);
      four_at([first](const PosedPart& own) { return own.part->y + first; }, y);
      four_at([first](const PosedPart& own) { return own.part->along_x + first; }, along_x);
      four_at([first](const PosedPart& own) { return own.part->along_y + first; }, along_y);
      for (size_t i = 0; i < 4; ++i) {
        corners[first + i] = {(map[0] * x[i] - map[1] * y[i]) + offset.x,
                              (map[2] * x[i] + map[3] * y[i]) + offset.y};
        const PointLanes outwards{map[2] * along_x[i] + map[3] * along_y[i],
                                  map[1] * along_y[i] - map[0] * along_x[i]};
        const auto factor = same_bits<Floats>(
            same_bits<Ints>(quotient(Floats(1.0F), root(dot(outwards, outwards)))) ^ flip);
        normals[first + i] = {outwards.x * factor, outwards.y * factor};
      }
    }
    corners[most_edges] = corners[0];
  }

  /// Sets `gaps`: how far the other part's corners all lie beyond each edge.
  GRAZE_INLINE void measure_against(const PartLanes& other) {
    for (size_t i = 0; i < most_edges; i += 2) {
      Floats least[2] = {dot(normals[i], other.corners[0]), dot(normals[i + 1], other.corners[0])};
      for (size_t j = 1; j < other.most_edges; ++j) {
        for (size_t k = 0; k < 2; ++k)
          least[k] = lesser(dot(normals[i + k], other.corners[j]), least[k]);
      }
      for (size_t k = 0; k < 2; ++k) gaps[i + k] = least[k] - dot(normals[i + k], corners[i + k]);
    }
  }

  /// The edge whose normal is closest to a direction. `rivalled` is set where another edge has a
  /// gap above `tied`, and a different normal.
  GRAZE_INLINE FacingLanes facing(PointLanes direction, Floats tied, Mask& rivalled) const {
    FacingLanes best{corners[0], corners[1], Floats(0.0F), Floats(0.0F)};
    auto most = Floats(-infinity());
    auto number = Floats(0.0F);
    for (size_t i = 0; i < most_edges; ++i, number += Floats(1.0F)) {
      const Floats own = dot(normals[i], direction);
      const Mask wins = most < own;
      best = {select(wins, corners[i], best.from), select(wins, corners[i + 1], best.to),
              select(wins, number, best.number), best.next_number};
      most = greater(own, most);
      rivalled = rivalled || (tied < gaps[i] && own < Floats(tolerance::same_axis));
    }
    // A mirrored part is read backwards.
    best = {select(is_mirrored, best.to, best.from), select(is_mirrored, best.from, best.to),
            select(is_mirrored, edges - Floats(1.0F) - best.number, best.number), best.next_number};
    best.next_number =
        select(best.number + Floats(1.0F) < edges, best.number + Floats(1.0F), Floats(0.0F));
    const Mask is_point = size <= radius;
    best.number = select(is_point, Floats(0.0F), best.number);
    best.next_number = select(is_point, Floats(0.0F), best.next_number);
    return best;
  }

  PointLanes anchor, offset;
  /// Each lane's number of edges, and the greatest of those.
  Floats edges;
  size_t most_edges;
  Mask is_mirrored;
  /// As in `WorldPart`. `reach` bounds the corners about the anchor, and `size` about their middle.
  Floats least_stretch, stretch, radius, reach, size;
  PointLanes corners[most_corners + 1];
  /// Outwards, and of unit length.
  PointLanes normals[most_corners];
  Floats gaps[most_corners];
};

}  // namespace
}  // namespace graze::simd
