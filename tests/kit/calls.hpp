#pragma once

// The registry of batch calls. An entry of `all_calls` is a row of `graze compare`, is tested and
// fuzzed on every back end, and gets a golden hash. The golden program is also built with a game's
// flags, so an entry with its own hash passes floats on, and does not compute with them.

#include <cmath>
#include <cstring>

#include "kit/brute_force.hpp"
#include "kit/case.hpp"
#include "kit/frame_calls.hpp"
#include "kit/layout_calls.hpp"
#include "kit/level_calls.hpp"
#include "kit/response_calls.hpp"
#include "kit/turning_calls.hpp"

namespace graze::kit {
namespace calls {

inline Index index_of(const ShapeSet& shapes) {
  Index index;
  index.build(shapes.view());
  return index;
}

// Calls for one shape take turns between plain targets and targets with layers.

inline bool uses_layers(std::size_t probe) { return probe % 2 == 1; }

inline std::uint32_t mask_of(const Case& in, std::size_t probe) {
  return uses_layers(probe) ? in.a.mask(probe) : all_layers;
}

/// Calls `calls(probe, targets, mask)` for each shape of `a`.
template <class Calls>
void for_each_probe(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                    Calls calls) {
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    calls(i, uses_layers(i) ? layered : plain, mask_of(in, i));
  }
}

// These call `calls(in, plain, layered, answer)` with `b` as targets of one form.

template <auto calls>
void on_view(const Case& in, Answer& answer) {
  calls(in, in.b.targets(false), in.b.targets(), answer);
}

template <auto calls>
void on_index(const Case& in, Answer& answer) {
  const Index index = index_of(in.b);
  calls(in, index, index, answer);
}

/// A map whose cells come from the layers and masks of `b`, centred on its first shape or on
/// the origin.
template <auto calls, bool at_origin = false>
void on_tiles(const Case& in, Answer& answer) {
  constexpr std::uint32_t layers_of_value[] = {0, 1, 2};
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(in.b.size())));
  if (side == 0) return;
  const Vec2 center = in.b.point(0);
  const bool near = !at_origin && std::abs(center.x) < 1e4F && std::abs(center.y) < 1e4F;
  const Vec2 tile_size{side > 16 ? 16.0F : 1.5F, side > 16 ? -16.0F : 2.0F};
  const float half = static_cast<float>(side) / 2;
  std::vector<std::uint8_t> cells(side * side);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells[i] = static_cast<std::uint8_t>(in.b.layer(i) & in.b.mask(i));
  }
  const TileView plain{
      cells,
      side,
      tile_size,
      {(near ? center.x : 0) - half * tile_size.x, (near ? center.y : 0) - half * tile_size.y}};
  TileView layered = plain;
  layered.layers = layers_of_value;
  calls(in, plain, layered, answer);
}

inline void query_all_ways(const ShapeRef& shape, const TargetsRef& targets, std::uint32_t mask,
                           std::vector<std::uint32_t>& hits, Answer& answer) {
  query(shape, targets, hits, mask);
  answer.add(hits, any(shape, targets, mask), count(shape, targets, mask),
             first(shape, targets, mask));
}

/// What `query_all_ways` gives for these hits.
inline void expect_hits(const std::vector<std::uint32_t>& hits, Answer& answer) {
  answer.add(hits, !hits.empty(), hits.size(),
             hits.empty() ? std::nullopt : std::optional(hits.front()));
}

inline void queries(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                    Answer& answer) {
  std::vector<std::uint32_t> hits;
  for_each_probe(in, plain, layered, [&](std::size_t i, const TargetsRef& targets, auto mask) {
    query_all_ways(in.a[i], targets, mask, hits, answer);
  });
}

inline void queries_by_loop(const Case& in, Answer& answer) {
  const ShapeSet plain(in.b.typed(false));
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    expect_hits(brute_query(in.a[i], uses_layers(i) ? in.b : plain, mask_of(in, i)), answer);
  }
}

/// An element-wise call, and the one-pair function that it must match.
template <class Out, auto batch, auto one_pair>
Call element_wise(std::string name, Pairing pairing) {
  const auto run = [](const Case& in, Answer& answer) {
    // So that a slot which the call leaves alone shows.
    Out junk{};
    std::memset(&junk, 0x55, sizeof junk);
    std::vector<Out> out(in.b.size(), junk);
    batch(in.a.view(), in.b.view(), out);
    answer.add(out);
  };
  const auto reference = [](const Case& in, Answer& answer) {
    answer.add(in.b.size());
    for (std::size_t i = 0; i < in.b.size(); ++i) answer.add(one_pair(in.a[i], in.b[i]));
  };
  return {std::move(name), {pairing}, Probes::as_many_as_b, run, reference};
}

inline bool one_overlap(const Shape& a, const Shape& b) { return overlaps(a, b); }
inline Overlap one_depth(const Shape& a, const Shape& b) {
  return rect_overlap_depth(std::get<Rect>(a.held), std::get<Rect>(b.held));
}
inline Vec2 one_nearest_point(const Shape& a, const Shape& b) {
  return nearest_point(std::get<Circle>(a.held).center, std::get<Rect>(b.held));
}
inline Axis one_axis(const Shape& a, const Shape& b) {
  return penetration_axis(std::get<Circle>(a.held), std::get<Rect>(b.held));
}

/// Keeps a crowded scene's answers small.
inline constexpr std::size_t most_pairs = std::size_t{1} << 20U;

template <bool between>
void all_pairs(const Case& in, Answer& answer) {
  PairFinder finder;
  std::vector<Pair> pairs;
  const auto find = [&](PairOptions options, bool layered = false) {
    options.max_pairs = most_pairs;
    const ShapeView a = layered ? in.a.view() : in.a.without_layers();
    const ShapeView b = layered ? in.b.view() : in.b.without_layers();
    const Status status =
        between ? finder.find(a, b, pairs, options) : finder.find(b, pairs, options);
    answer.add(status, pairs);
  };
  find({});
  find({.order = Order::unsorted});
  find({.max_partners = 2});
  find(between ? PairOptions{.masks = in.a.extras().masks, .masks_b = in.b.extras().masks}
               : PairOptions{.masks = in.b.extras().masks},
       true);
}

inline void index_batches(const Case& in, Answer& answer) {
  const Index index = index_of(in.b);
  std::vector<Pair> hits;
  std::vector<std::uint8_t> flags(in.a.size());
  std::vector<std::uint32_t> counts(in.a.size());
  std::vector<std::uint32_t> firsts(in.a.size());
  for (const std::uint32_t mask : {all_layers, 1U}) {
    query_each(in.a.view(), index, hits, mask);
    any_each(in.a.view(), index, flags, mask);
    count_each(in.a.view(), index, counts, mask);
    first_each(in.a.view(), index, firsts, mask);
    answer.add(hits, flags, counts, firsts);
  }
}

inline void neighbors(const Case& in, Answer& answer) {
  constexpr std::size_t k = 3;
  const Index index = index_of(in.b);
  std::vector<Neighbor> found(in.a.size() * k);
  nearest_each(in.a.x(), in.a.y(), index, k, found);
  answer.add(found);
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    const float range = std::abs(in.a.delta(i).x);
    k_nearest(in.a.point(i), index, 2 * k, found, range, mask_of(in, i));
    answer.add(found, nearest(in.a.point(i), index, range, mask_of(in, i)));
  }
}

inline void pair_contacts(const Case& in, Answer& answer) {
  std::vector<Pair> pairs;
  PairFinder().find(in.a.without_layers(), in.b.without_layers(), pairs, {.max_partners = 8});
  std::vector<Contact> found;
  contacts(in.a.view(), in.b.view(), pairs, found);
  answer.add(found);
}

inline void sweeps(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                   Answer& answer) {
  std::vector<std::optional<Hit>> firsts(in.a.size());
  sweep_each(in.a.view(), in.a.extras().delta_x, in.a.extras().delta_y, plain, firsts);
  answer.add(firsts);
  std::vector<Hit> hits;
  for_each_probe(in, plain, layered, [&](std::size_t i, const TargetsRef& targets, auto mask) {
    sweep_all(in.a[i], in.a.delta(i), targets, hits, mask);
    answer.add(hits, sweep(in.a[i], in.a.delta(i), targets, mask));
  });
}

inline void rays(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                 Answer& answer) {
  std::vector<Hit> hits;
  for_each_probe(in, plain, layered, [&](std::size_t i, const TargetsRef& targets, auto mask) {
    raycast_all(in.a.point(i), in.a.delta(i), targets, hits, mask);
    answer.add(hits, raycast(in.a.point(i), in.a.delta(i), targets, mask));
  });
}

/// Layer 1 is solid and layer 2 one-way. In a view, the top layer moves.
inline void slides_among(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                         bool can_move, Answer& answer) {
  std::vector<Vec2> moves(can_move ? in.b.size() : 0);
  for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = in.b.delta(i);
  const Obstacles groups[] = {{layered, 1}, {layered, 2, true}, {layered, 1U << 31U, false, moves}};
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    const Rect box = std::get<Rect>(in.a[i].held);
    const Vec2 size{box.max.x - box.min.x, box.max.y - box.min.y};
    const SlideOptions options{i % 2 == 0 ? Up::positive_y : Up::negative_y, i % 3 == 2};
    answer.add(slide(box.min, size, in.a.delta(i), plain, options),
               slide(box.min, size, in.a.delta(i), groups, options));
  }
}

inline void slides(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                   Answer& answer) {
  slides_among(in, plain, layered, false, answer);
}

inline void slides_on_view(const Case& in, Answer& answer) {
  slides_among(in, in.b.targets(false), in.b.targets(), true, answer);
}

}  // namespace calls

inline std::vector<Call> all_calls() {
  using namespace calls;
  std::vector<Pairing> every;
  std::vector<Pairing> alike;
  std::vector<Pairing> on_rects;
  for (const Kind a : upright_kinds) {
    for (const Kind b : upright_kinds) every.emplace_back(a, b);
    alike.emplace_back(a, a);
    on_rects.emplace_back(a, Kind::rect);
  }
  const Pairing rects{Kind::rect, Kind::rect};
  const Pairing circle_rect{Kind::circle, Kind::rect};
  const auto named = [](std::string name, Pairing pairing) {
    return name.append(" ") + kind_names[static_cast<std::size_t>(pairing.first)] + "-" +
           kind_names[static_cast<std::size_t>(pairing.second)];
  };

  std::vector<Call> all;
  all.reserve(2 * every.size());
  for (const Pairing& kinds : every) {
    all.push_back({named("query", kinds), {kinds}, Probes::few, on_view<queries>, queries_by_loop});
  }
  for (const Pairing& kinds : every) {
    all.push_back(element_wise<std::uint8_t, overlaps_each, one_overlap>(
        named("overlaps_each", kinds), kinds));
  }
  all.insert(
      all.end(),
      {element_wise<Overlap, depth_each, one_depth>("depth_each", rects),
       element_wise<Vec2, nearest_point_each, one_nearest_point>("nearest_point_each", circle_rect),
       element_wise<Axis, penetration_axis_each, one_axis>("penetration_axis_each", circle_rect),
       {"pairs in one view", alike, Probes::none, all_pairs<false>},
       {"pairs between views", every, Probes::all, all_pairs<true>},
       {"query index", every, Probes::many, on_index<queries>},
       {"query_each index", every, Probes::many, index_batches},
       {"query tiles", on_rects, Probes::many, on_tiles<queries>},
       {"nearest", alike, Probes::many, neighbors},
       {"contacts", every, Probes::many, pair_contacts},
       {"sweep view", every, Probes::few, on_view<sweeps>},
       {"sweep index", every, Probes::many, on_index<sweeps>},
       {"sweep tiles", on_rects, Probes::few, on_tiles<sweeps>},
       {"raycast view", alike, Probes::few, on_view<rays>},
       {"raycast index", alike, Probes::many, on_index<rays>},
       {"raycast tiles", {rects}, Probes::many, on_tiles<rays>},
       {"slide view", {rects}, Probes::few, slides_on_view},
       {"slide index", {rects}, Probes::many, on_index<slides>},
       {"slide tiles", {rects}, Probes::many, on_tiles<slides>}});
  // The topics in tests/golden pin the calls above. Add new ones below.
  for (Call& call : all) call.own_hash = false;
  all.push_back({"structs", every, Probes::few, on_structs, on_columns});
  all.push_back({"skipping", alike, Probes::few, skipping, skipping_by_layers});
  all.insert(
      all.end(),
      {{"lines view", alike, Probes::few, on_view<lines>, on_view<lines_alone>},
       {"lines index", alike, Probes::many, on_index<lines>, on_index<lines_alone>},
       {"lines tiles", {rects}, Probes::many, on_tiles<lines, true>, on_tiles<lines_alone, true>},
       {"find_swept", every, Probes::many, swept_pairs},
       {"separate", alike, Probes::none, separation}});

  std::vector<Pairing> turning;
  for (const Kind a : all_kinds) {
    for (const Kind b : all_kinds) {
      if (std::max(a, b) >= Kind::capsule) turning.emplace_back(a, b);
    }
  }
  const std::vector<Pairing> turning_alike{{Kind::capsule, Kind::capsule},
                                           {Kind::outline, Kind::outline}};
  const std::vector<Pairing> mixed{{Kind::capsule, Kind::outline},
                                   {Kind::outline, Kind::proxy},
                                   {Kind::outline, Kind::outline},
                                   {Kind::circle, Kind::capsule}};
  const std::vector<Pairing> over_tiles{{Kind::capsule, Kind::rect}, {Kind::outline, Kind::rect}};
  Call each = element_wise<std::uint8_t, overlaps_each, one_overlap>("overlaps_each turning", {});
  each.pairings = turning;
  all.insert(
      all.end(),
      {each,
       {"query turning", turning, Probes::few, on_view<queries>, queries_by_loop},
       {"query turning index", mixed, Probes::many, on_index<queries>},
       {"query turning tiles", over_tiles, Probes::many, on_tiles<queries, true>},
       {"pairs turning", turning_alike, Probes::none, all_pairs<false>},
       {"nearest turning", turning_alike, Probes::few, neighbors},
       {"contacts turning", mixed, Probes::few, pair_contacts},
       {"contact_point",
        {{Kind::outline, Kind::capsule}, {Kind::circle, Kind::rect}, {Kind::rect, Kind::proxy}},
        Probes::as_many_as_b,
        single_pairs},
       {"sweep turning", mixed, Probes::few, on_index<sweeps>},
       {"lines turning", turning_alike, Probes::few, on_view<lines>, on_view<lines_alone>},
       {"find_swept turning", {{Kind::capsule, Kind::outline}}, Probes::few, swept_pairs},
       {"separate turning", turning_alike, Probes::none, separation}});
  const std::vector<Pairing> on_map{{Kind::circle, Kind::rect}, {Kind::capsule, Kind::rect}};
  const std::vector<Pairing> plain_bodies{{Kind::rect, Kind::rect}, {Kind::circle, Kind::rect}};
  const std::vector<Pairing> bodies{{Kind::rect, Kind::rect},
                                    {Kind::circle, Kind::capsule},
                                    {Kind::capsule, Kind::outline},
                                    {Kind::outline, Kind::circle}};
  all.insert(all.end(),
             {{"tile map", on_map, Probes::few, on_tile_map<false>, on_tile_map<true>},
              {"move_and_slide tiles", plain_bodies, Probes::many, moves_on_map<false>,
               moves_on_map<true>},
              {"move_and_slide", bodies, Probes::few, moves_among<false>, moves_among<true>}});

  std::vector<Pairing> assorted = mixed;
  assorted.insert(assorted.end(), {rects, circle_rect, {Kind::proxy, Kind::circle}});
  all.insert(all.end(), {{"responses", assorted, Probes::few, responses<false>, responses<true>},
                         {"pair responses", assorted, Probes::few, pair_responses},
                         {"move_and_slide turning", bodies, Probes::few, turning_moves<false>,
                          turning_moves<true>},
                         {"level",
                          {rects,
                           circle_rect,
                           {Kind::rect, Kind::circle},
                           {Kind::circle, Kind::capsule},
                           {Kind::capsule, Kind::outline}},
                          Probes::few,
                          in_a_level<false>,
                          in_a_level<true>},
                         {"trace", {rects}, Probes::none, traces}});
  return all;
}

}  // namespace graze::kit
