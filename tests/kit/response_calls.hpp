#pragma once

// Entries of the registry in calls.hpp: what a response needs, and things that turn.

#include "kit/case.hpp"

namespace graze::kit::calls {

/// Enough shapes to crowd a scene, and few enough for these slower calls.
inline ShapeSet some_of(const ShapeSet& shapes, std::size_t most = 24) {
  return shapes.first(std::min(shapes.size(), most));
}

inline float turn_of(const ShapeSet& shapes, std::size_t i) {
  constexpr float turns[] = {0.05F, -0.4F, 2, 0};
  return turns[shapes.mask(i) % 4];
}

/// The batch calls on an index, or the same one by one on a view.
template <bool alone>
void responses(const Case& in, Answer& answer) {
  const ShapeSet few = some_of(in.b);
  Index index;
  index.build(few.view());
  const TargetsRef targets = alone ? few.targets() : TargetsRef(index);

  std::vector<std::optional<Closest>> nearest(in.a.size());
  if constexpr (!alone) closest_each(in.a.view(), targets, nearest, 3, 3U);
  std::vector<std::uint32_t> hits;
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    for (std::uint32_t k = 0; alone && k < few.size(); ++k) {
      std::optional<Closest> own =
          (few.layer(k) & 3U) != 0 ? closest(in.a[i], few[k]) : std::nullopt;
      // Distances are not negative, so their bits have their order.
      if (!own || Answer::bits(own->distance) > Answer::bits(3) ||
          (nearest[i] && Answer::bits(own->distance) >= Answer::bits(nearest[i]->distance)))
        continue;
      own->index = k;
      nearest[i] = own;
    }
    query_point(in.a.point(i), targets, hits);
    answer.add(
        hits, contact(in.a[i], targets, 1U),
        time_of_impact(in.a[i], {in.a.delta(i), turn_of(in.a, i), in.a.point(i)}, targets, 2U));
  }
  std::vector<Manifold> found;
  manifolds_each(in.a.view(), targets, found, 0.25F, 1U);
  answer.add(nearest, found);
}

inline void pair_responses(const Case& in, Answer& answer) {
  const ShapeSet few = some_of(in.b);
  std::vector<Pair> pairs;
  std::vector<Capsule> edges;
  for (std::uint32_t a = 0; a < in.a.size(); ++a) {
    boundary(in.a[a], edges);
    answer.add(edges, bounds(in.a[a]));
    for (std::uint32_t b = 0; b < few.size(); ++b) pairs.push_back({a, b});
    if (a >= few.size()) continue;
    answer.add(closest(in.a[a], few[a]),
               time_of_impact(in.a[a], {in.a.delta(a), turn_of(in.a, a), in.a.point(a)}, few[a],
                              {few.delta(a), turn_of(few, a), few.point(a)}));
  }
  std::vector<Manifold> found;
  manifolds(in.a.view(), few.view(), pairs, found, 0.5F);
  answer.add(found);
}

/// Layer 1 turns, and layer 2 is a belt. The batch has them in an index.
template <bool alone>
void turning_moves(const Case& in, Answer& answer) {
  const ShapeSet few = some_of(in.b, 10);
  Index index;
  index.build(few.view());
  const TargetsRef shapes = alone ? few.targets() : TargetsRef(index);
  std::vector<float> turns(few.size());
  for (std::size_t i = 0; i < turns.size(); ++i)
    turns[i] = few.mask(i) % 4 == 2 ? 0.25F : turn_of(few, i);
  const Solids groups[] = {{.shapes = shapes, .mask = 1, .turned = turns},
                           {.shapes = shapes, .mask = 2, .belt = few.extras().delta_x}};
  std::vector<MoveResult> ends(in.a.size());
  for (const MoveOptions& options :
       {MoveOptions{.top_down = true, .corner_nudge = 0.5F},
        MoveOptions{.up_direction = {3, -4}, .slide_on_ceiling = false}}) {
    if constexpr (!alone)
      move_and_slide_each(in.a.view(), in.a.extras().delta_x, in.a.extras().delta_y, groups, ends,
                          options);
    for (std::size_t i = 0; i < ends.size(); ++i) {
      if constexpr (alone) ends[i] = move_and_slide(in.a[i], in.a.delta(i), groups, options);
      answer.add(ends[i], ends[i].floor_motion);
    }
  }
}

/// The shapes of `b` as the objects of a level, or as a view.
template <bool as_view>
void in_a_level(const Case& in, Answer& answer) {
  const ShapeSet few = some_of(in.b);
  LevelParts parts;
  parts.add(few.without_layers());
  const Level level(parts);
  const TargetsRef targets = as_view ? few.targets(false) : TargetsRef(level);
  std::vector<Pair> pairs;
  query_each(in.a.view(), targets, pairs);
  answer.add(pairs);
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    answer.add(sweep(in.a[i], in.a.delta(i), targets),
               raycast(in.a.point(i), in.a.delta(i), targets),
               visible(in.a.point(i), in.a.delta(i), targets), nearest(in.a.point(i), targets),
               closest(in.a[i], targets));
  }
}

/// A sprite whose texels come from the layers of `b`.
inline void traces(const Case& in, Answer& answer) {
  constexpr std::uint32_t side = 8;
  std::vector<std::uint8_t> alpha(std::size_t{side} * side);
  for (std::size_t i = 0; i < alpha.size() && i < in.b.size(); ++i) alpha[i] = in.b.layer(i) & 1U;
  std::vector<Capsule> edges;
  for (const std::uint32_t points : {4U, 12U, 200U}) {
    const Outline traced = trace({alpha, side, side, PixelFormat::alpha8}, {points});
    boundary(traced.at({0, 0}), edges);
    answer.add(edges);
  }
}

}  // namespace graze::kit::calls
