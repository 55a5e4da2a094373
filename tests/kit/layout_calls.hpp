#pragma once

// Entries of the registry in calls.hpp: structs, filters, and whole views against any targets.

#include "kit/brute_force.hpp"
#include "kit/case.hpp"
#include "kit/struct_set.hpp"

namespace graze::kit::calls {

/// The shapes that ask, with their points and moves.
struct Queries {
  ShapeView view;
  Column<float> x, y, delta_x, delta_y;

  explicit Queries(const ShapeSet& set)
      : view(set.view()),
        x(set.x()),
        y(set.y()),
        delta_x(set.extras().delta_x),
        delta_y(set.extras().delta_y) {}
  explicit Queries(const StructSet& set)
      : view(set.view), x(set.x), y(set.y), delta_x(set.delta_x), delta_y(set.delta_y) {}
};

inline constexpr std::size_t neighbors_each = 2;

/// Every `_each` call that takes targets. The answers are written query by query.
inline void ask_each(const Queries& queries, const TargetsRef& targets, Filter filter,
                     Answer& answer) {
  const std::size_t size = queries.view.size();
  std::vector<Pair> pairs;
  std::vector<std::uint8_t> flags(size);
  std::vector<std::uint32_t> counts(size);
  std::vector<std::uint32_t> firsts(size);
  std::vector<Neighbor> near(size * neighbors_each);
  std::vector<std::optional<Hit>> hits(size);
  query_each(queries.view, targets, pairs, filter);
  any_each(queries.view, targets, flags, filter);
  count_each(queries.view, targets, counts, filter);
  first_each(queries.view, targets, firsts, filter);
  nearest_each(queries.x, queries.y, targets, neighbors_each, near, FLT_MAX, filter);
  sweep_each(queries.view, queries.delta_x, queries.delta_y, targets, hits, filter);
  for (std::size_t i = 0, at = 0; i < size; ++i) {
    for (; at < pairs.size() && pairs[at].a == i; ++at) answer.add(pairs[at].b);
    answer.add(flags[i], counts[i], firsts[i], near[2 * i], near[2 * i + 1], hits[i]);
  }
}

/// What `ask_each` gives for one query shape, from the calls for one shape.
inline void ask_alone(const ShapeSet& queries, std::size_t i, const TargetsRef& targets,
                      Filter filter, Answer& answer) {
  std::vector<std::uint32_t> hits;
  query(queries[i], targets, hits, filter);
  for (const std::uint32_t hit : hits) answer.add(hit);
  std::vector<Neighbor> near;
  k_nearest(queries.point(i), targets, neighbors_each, near, FLT_MAX, filter);
  near.resize(neighbors_each, {no_index, std::numeric_limits<float>::infinity()});
  answer.add(any(queries[i], targets, filter), count(queries[i], targets, filter),
             first(queries[i], targets, filter).value_or(no_index), near[0], near[1],
             sweep(queries[i], queries.delta(i), targets, filter));
}

/// The calls for one shape that have no `_each` form.
inline void ask_the_rest(const ShapeSet& queries, std::size_t i, const TargetsRef& targets,
                         Filter filter, Answer& answer) {
  std::vector<Hit> hits;
  sweep_all(queries[i], queries.delta(i), targets, hits, filter);
  answer.add(hits, nearest(queries.point(i), targets, FLT_MAX, filter));
  raycast_all(queries.point(i), queries.delta(i), targets, hits, filter);
  answer.add(hits, raycast(queries.point(i), queries.delta(i), targets, filter));
}

inline void ask_every_way(const Queries& queries, const ShapeView& targets, Answer& answer) {
  Index index;
  index.build(targets);
  ask_each(queries, targets, 1, answer);
  ask_each(queries, index, 2, answer);

  PairFinder finder;
  std::vector<Pair> pairs;
  finder.find(targets, pairs, {.max_partners = 3});
  answer.add(pairs);
  finder.find(queries.view, targets, pairs, {.order = Order::unsorted, .max_pairs = 4096});
  std::vector<Contact> found;
  contacts(queries.view, targets, pairs, found);
  answer.add(pairs, found);

  std::vector<std::uint8_t> flags(targets.size() / 2);
  overlaps_each(targets.slice(0, flags.size()), targets.slice(flags.size(), flags.size()), flags);
  answer.add(flags);
}

/// Fields side by side; apart; at odd addresses; and backwards.
inline constexpr StructLayout struct_layouts[] = {{0, 0, 4}, {4, 4, 0}, {1, 0, 2}, {0, 0, 0, true}};

inline void on_structs(const Case& in, Answer& answer) {
  for (const StructLayout layout : struct_layouts) {
    ask_every_way(Queries(StructSet(in.a, layout)), StructSet(in.b, layout).view, answer);
  }
}

inline void on_columns(const Case& in, Answer& answer) {
  for (std::size_t i = 0; i < std::size(struct_layouts); ++i) {
    ask_every_way(Queries(in.a), in.b.view(), answer);
  }
}

/// The first few targets ask, each leaving itself out.
inline ShapeSet insiders(const Case& in) { return in.b.first(std::min(in.a.size(), in.b.size())); }

inline void skipping(const Case& in, Answer& answer) {
  constexpr std::uint32_t mask = 3;
  const ShapeSet queries = insiders(in);
  Index index;
  index.build(in.b.view());
  for (const TargetsRef& targets : {TargetsRef(in.b.view()), TargetsRef(index)}) {
    ask_each(Queries(queries), targets, Filter::skipping_self(mask), answer);
    for (std::size_t i = 0; i < queries.size(); ++i) {
      ask_alone(queries, i, targets, Filter::skipping(i, mask), answer);
      ask_the_rest(queries, i, targets, Filter::skipping(i, mask), answer);
    }
  }
}

/// The same answers from taking the query shape off every layer.
inline void skipping_by_layers(const Case& in, Answer& answer) {
  constexpr std::uint32_t mask = 3;
  const ShapeSet queries = insiders(in);
  std::vector<std::uint32_t> layers(in.b.size());
  const auto without = [&](std::size_t skipped) {
    for (std::size_t i = 0; i < layers.size(); ++i) layers[i] = i == skipped ? 0 : in.b.layer(i);
    return ShapeView(in.b.view()).with_layers(layers);
  };
  for (int form = 0; form < 2; ++form) {
    for (std::size_t i = 0; i < queries.size(); ++i)
      ask_alone(queries, i, without(i), mask, answer);
    for (std::size_t i = 0; i < queries.size(); ++i) {
      ask_alone(queries, i, without(i), mask, answer);
      ask_the_rest(queries, i, without(i), mask, answer);
    }
  }
}

}  // namespace graze::kit::calls
