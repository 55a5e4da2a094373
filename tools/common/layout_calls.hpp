#pragma once

// Entries of the registry in calls.hpp: structs, filters, and whole views against any targets.

#include "common/brute_force.hpp"
#include "common/case.hpp"
#include "common/struct_set.hpp"

namespace graze::common::calls {

/// The shapes that ask, with their points and moves.
struct Askers {
  ShapeView view;
  Column<float> x, y, delta_x, delta_y;

  explicit Askers(const ShapeSet& set)
      : view(set.view()),
        x(set.x()),
        y(set.y()),
        delta_x(set.extras().delta_x),
        delta_y(set.extras().delta_y) {}
  explicit Askers(const StructSet& set)
      : view(set.view), x(set.x), y(set.y), delta_x(set.delta_x), delta_y(set.delta_y) {}
};

inline constexpr std::size_t neighbors_each = 2;

/// Every `_each` call that takes targets. The answers are written asker by asker.
inline void ask_each(const Askers& askers, const TargetsRef& targets, Filter filter,
                     Answer& answer) {
  const std::size_t size = askers.view.size();
  std::vector<Pair> pairs;
  std::vector<std::uint8_t> flags(size);
  std::vector<std::uint32_t> counts(size);
  std::vector<std::uint32_t> firsts(size);
  std::vector<Neighbor> near(size * neighbors_each);
  std::vector<std::optional<Hit>> hits(size);
  query_each(askers.view, targets, pairs, filter);
  any_each(askers.view, targets, flags, filter);
  count_each(askers.view, targets, counts, filter);
  first_each(askers.view, targets, firsts, filter);
  nearest_each(askers.x, askers.y, targets, neighbors_each, near, FLT_MAX, filter);
  sweep_each(askers.view, askers.delta_x, askers.delta_y, targets, hits, filter);
  for (std::size_t i = 0, at = 0; i < size; ++i) {
    for (; at < pairs.size() && pairs[at].a == i; ++at) answer.add(pairs[at].b);
    answer.add(flags[i], counts[i], firsts[i], near[2 * i], near[2 * i + 1], hits[i]);
  }
}

/// What `ask_each` gives for one asker, from the calls for one shape.
inline void ask_alone(const ShapeSet& askers, std::size_t i, const TargetsRef& targets,
                      Filter filter, Answer& answer) {
  std::vector<std::uint32_t> hits;
  query(askers[i], targets, hits, filter);
  for (const std::uint32_t hit : hits) answer.add(hit);
  std::vector<Neighbor> near;
  k_nearest(askers.point(i), targets, neighbors_each, near, FLT_MAX, filter);
  near.resize(neighbors_each, {no_index, std::numeric_limits<float>::infinity()});
  answer.add(any(askers[i], targets, filter), count(askers[i], targets, filter),
             first(askers[i], targets, filter).value_or(no_index), near[0], near[1],
             sweep(askers[i], askers.delta(i), targets, filter));
}

/// The calls for one shape that have no `_each` form.
inline void ask_the_rest(const ShapeSet& askers, std::size_t i, const TargetsRef& targets,
                         Filter filter, Answer& answer) {
  std::vector<Hit> hits;
  sweep_all(askers[i], askers.delta(i), targets, hits, filter);
  answer.add(hits, nearest(askers.point(i), targets, FLT_MAX, filter));
  raycast_all(askers.point(i), askers.delta(i), targets, hits, filter);
  answer.add(hits, raycast(askers.point(i), askers.delta(i), targets, filter));
}

inline void ask_every_way(const Askers& askers, const ShapeView& targets, Answer& answer) {
  Index index;
  index.build(targets);
  ask_each(askers, targets, 1, answer);
  ask_each(askers, index, 2, answer);

  PairFinder finder;
  std::vector<Pair> pairs;
  finder.find(targets, pairs, {.max_partners = 3});
  answer.add(pairs);
  finder.find(askers.view, targets, pairs, {.order = Order::unsorted, .max_pairs = 4096});
  std::vector<Contact> found;
  contacts(askers.view, targets, pairs, found);
  answer.add(pairs, found);

  std::vector<std::uint8_t> flags(targets.size() / 2);
  overlaps_each(targets.slice(0, flags.size()), targets.slice(flags.size(), flags.size()), flags);
  answer.add(flags);
}

/// Fields side by side; apart; at odd addresses; and backwards.
inline constexpr StructLayout struct_layouts[] = {{0, 0, 4}, {4, 4, 0}, {1, 0, 2}, {0, 0, 0, true}};

inline void on_structs(const Case& in, Answer& answer) {
  for (const StructLayout layout : struct_layouts) {
    ask_every_way(Askers(StructSet(in.a, layout)), StructSet(in.b, layout).view, answer);
  }
}

inline void on_columns(const Case& in, Answer& answer) {
  for (std::size_t i = 0; i < std::size(struct_layouts); ++i) {
    ask_every_way(Askers(in.a), in.b.view(), answer);
  }
}

/// The first few targets ask, each leaving itself out.
inline ShapeSet insiders(const Case& in) { return in.b.first(std::min(in.a.size(), in.b.size())); }

inline void skipping(const Case& in, Answer& answer) {
  constexpr std::uint32_t mask = 3;
  const ShapeSet askers = insiders(in);
  Index index;
  index.build(in.b.view());
  for (const TargetsRef& targets : {TargetsRef(in.b.view()), TargetsRef(index)}) {
    ask_each(Askers(askers), targets, Filter::skipping_self(mask), answer);
    for (std::size_t i = 0; i < askers.size(); ++i) {
      ask_alone(askers, i, targets, Filter::skipping(i, mask), answer);
      ask_the_rest(askers, i, targets, Filter::skipping(i, mask), answer);
    }
  }
}

/// The same answers from taking the asker off every layer.
inline void skipping_by_layers(const Case& in, Answer& answer) {
  constexpr std::uint32_t mask = 3;
  const ShapeSet askers = insiders(in);
  std::vector<std::uint32_t> layers(in.b.size());
  const auto without = [&](std::size_t skipped) {
    for (std::size_t i = 0; i < layers.size(); ++i) layers[i] = i == skipped ? 0 : in.b.layer(i);
    return ShapeView(in.b.view()).with_layers(layers);
  };
  for (int form = 0; form < 2; ++form) {
    for (std::size_t i = 0; i < askers.size(); ++i) ask_alone(askers, i, without(i), mask, answer);
    for (std::size_t i = 0; i < askers.size(); ++i) {
      ask_alone(askers, i, without(i), mask, answer);
      ask_the_rest(askers, i, without(i), mask, answer);
    }
  }
}

}  // namespace graze::common::calls
