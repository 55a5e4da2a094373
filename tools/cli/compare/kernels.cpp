#include "cli/compare/kernels.hpp"

#include <algorithm>
#include <cmath>

namespace graze::cli {
namespace {

Targets as_targets(const AnyView& view) {
  return std::visit([](const auto& shapes) -> Targets { return shapes; }, view);
}

Index index_of(const Group& group) {
  Index index;
  index.build(group.view_with_layers());
  return index;
}

// Calls for one shape take turns between plain targets and targets with layers.

bool uses_layers(std::size_t probe) { return probe % 2 == 1; }

std::uint32_t mask_of(const Case& in, std::size_t probe) {
  return uses_layers(probe) ? in.a.masks()[probe] : all_layers;
}

/// Calls `calls(probe, targets, mask)` for each shape of `a`.
template <class Calls>
void for_each_probe(const Case& in, const Targets& plain, const Targets& layered, Calls calls) {
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    calls(i, uses_layers(i) ? layered : plain, mask_of(in, i));
  }
}

using OnTargets = void (*)(const Case&, const Targets& plain, const Targets& layered, Answer&);

template <OnTargets calls>
void on_view(const Case& in, Answer& answer) {
  calls(in, as_targets(in.b.view()), as_targets(in.b.view_with_layers()), answer);
}

template <OnTargets calls>
void on_index(const Case& in, Answer& answer) {
  const Index index = index_of(in.b);
  calls(in, index, index, answer);
}

/// A map whose cells come from the layers and masks of `b`, centred on its first shape.
template <OnTargets calls>
void on_tiles(const Case& in, Answer& answer) {
  constexpr std::uint32_t layers_of_value[] = {0, 1, 2};
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(in.b.size())));
  if (side == 0) return;
  const Vec2 center = in.b.point(0);
  const bool near = std::abs(center.x) < 1e4F && std::abs(center.y) < 1e4F;
  const Vec2 tile_size{side > 16 ? 16.0F : 1.5F, side > 16 ? -16.0F : 2.0F};
  const float half = static_cast<float>(side) / 2;
  std::vector<std::uint8_t> cells(side * side);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells[i] = static_cast<std::uint8_t>(in.b.layers()[i] & in.b.masks()[i]);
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

void queries(const Case& in, const Targets& plain, const Targets& layered, Answer& answer) {
  std::vector<std::uint32_t> hits;
  for_each_probe(in, plain, layered, [&](std::size_t i, const Targets& targets, auto mask) {
    const AnyShape shape = in.a.shape(i);
    query(shape, targets, hits, mask);
    answer.add(hits, any(shape, targets, mask), count(shape, targets, mask),
               first(shape, targets, mask));
  });
}

void queries_by_loop(const Case& in, Answer& answer) {
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    const AnyShape shape = in.a.shape(i);
    std::vector<std::uint32_t> hits;
    for (std::uint32_t j = 0; j < in.b.size(); ++j) {
      const bool seen = !uses_layers(i) || (in.b.layers()[j] & mask_of(in, i)) != 0;
      if (seen && overlaps(shape, in.b.shape(j))) hits.push_back(j);
    }
    answer.add(hits, !hits.empty(), hits.size(),
               hits.empty() ? std::nullopt : std::optional(hits.front()));
  }
}

/// An element-wise call, and the one-pair function that it must match.
template <class Out, class ViewA, class ViewB, auto batch, auto one_pair>
Kernel element_wise(std::string name, Kind a, Kind b) {
  const auto run = [](const Case& in, Answer& answer) {
    std::vector<Out> out(in.b.size());
    if constexpr (std::is_same_v<ViewA, AnyView>) {
      batch(in.a.view(), in.b.view(), out);
    } else {
      batch(std::get<ViewA>(in.a.view()), std::get<ViewB>(in.b.view()), out);
    }
    answer.add(out);
  };
  const auto reference = [](const Case& in, Answer& answer) {
    answer.add(in.b.size());
    for (std::size_t i = 0; i < in.b.size(); ++i)
      answer.add(one_pair(in.a.shape(i), in.b.shape(i)));
  };
  return {std::move(name), {{a, b}}, Probes::as_many_as_b, run, reference};
}

bool one_overlap(const AnyShape& a, const AnyShape& b) { return overlaps(a, b); }
Overlap one_depth(const AnyShape& a, const AnyShape& b) {
  return rect_overlap_depth(std::get<Rect>(a), std::get<Rect>(b));
}
Vec2 one_nearest_point(const AnyShape& a, const AnyShape& b) {
  return nearest_point(std::get<Circle>(a).center, std::get<Rect>(b));
}
Axis one_axis(const AnyShape& a, const AnyShape& b) {
  return penetration_axis(std::get<Circle>(a), std::get<Rect>(b));
}

/// Keeps a crowded scene's answers small.
constexpr std::size_t most_pairs = std::size_t{1} << 20U;

template <bool between>
void all_pairs(const Case& in, Answer& answer) {
  PairFinder finder;
  std::vector<Pair> pairs;
  const auto find = [&](PairOptions options, AnyView (Group::*view)() const) {
    options.max_pairs = most_pairs;
    const Status status = between ? finder.find((in.a.*view)(), (in.b.*view)(), pairs, options)
                                  : finder.find((in.b.*view)(), pairs, options);
    answer.add(status, pairs);
  };
  find({}, &Group::view);
  find({.order = Order::unsorted}, &Group::view);
  find({.max_partners = 2}, &Group::view);
  find(between ? PairOptions{.masks = in.a.masks(), .masks_b = in.b.masks()}
               : PairOptions{.masks = in.b.masks()},
       &Group::view_with_layers);
}

void index_batches(const Case& in, Answer& answer) {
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

void neighbors(const Case& in, Answer& answer) {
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

void pair_contacts(const Case& in, Answer& answer) {
  std::vector<Pair> pairs;
  PairFinder().find(in.a.view(), in.b.view(), pairs, {.max_partners = 8});
  std::vector<Contact> found;
  contacts(in.a.view(), in.b.view(), pairs, found);
  answer.add(found);
}

void sweeps(const Case& in, const Targets& plain, const Targets& layered, Answer& answer) {
  std::vector<std::optional<Hit>> firsts(in.a.size());
  sweep_each(in.a.view(), in.a.delta_x(), in.a.delta_y(), plain, firsts);
  answer.add(firsts);
  std::vector<Hit> hits;
  for_each_probe(in, plain, layered, [&](std::size_t i, const Targets& targets, auto mask) {
    sweep_all(in.a.shape(i), in.a.delta(i), targets, hits, mask);
    answer.add(hits, sweep(in.a.shape(i), in.a.delta(i), targets, mask));
  });
}

void rays(const Case& in, const Targets& plain, const Targets& layered, Answer& answer) {
  std::vector<Hit> hits;
  for_each_probe(in, plain, layered, [&](std::size_t i, const Targets& targets, auto mask) {
    raycast_all(in.a.point(i), in.a.delta(i), targets, hits, mask);
    answer.add(hits, raycast(in.a.point(i), in.a.delta(i), targets, mask));
  });
}

/// Layer 1 is solid and layer 2 one-way. In a view, the top layer moves.
void slides(const Case& in, const Targets& plain, const Targets& layered, Answer& answer) {
  const bool can_move = std::holds_alternative<RectView>(layered);
  std::vector<Vec2> moved(can_move ? in.b.size() : 0);
  for (std::size_t i = 0; i < moved.size(); ++i) moved[i] = in.b.delta(i);
  const Obstacles groups[] = {{layered, 1}, {layered, 2, true}, {layered, 1U << 31U, false, moved}};
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    const Rect box = std::get<Rect>(in.a.shape(i));
    const Vec2 size{box.max.x - box.min.x, box.max.y - box.min.y};
    const SlideOptions options{i % 2 == 0 ? Up::positive_y : Up::negative_y, i % 3 == 2};
    answer.add(slide(box.min, size, in.a.delta(i), plain, options),
               slide(box.min, size, in.a.delta(i), groups, options));
  }
}

}  // namespace

std::vector<Kernel> all_kernels() {
  std::vector<std::pair<Kind, Kind>> nine;
  std::vector<std::pair<Kind, Kind>> alike;
  std::vector<std::pair<Kind, Kind>> on_rects;
  for (const Kind a : all_kinds) {
    for (const Kind b : all_kinds) nine.emplace_back(a, b);
    alike.emplace_back(a, a);
    on_rects.emplace_back(a, rect_kind);
  }
  const std::vector rects_only{alike[rect_kind]};

  std::vector<Kernel> kernels;
  kernels.reserve(2 * nine.size());
  for (const auto& [a, b] : nine) {
    kernels.push_back(
        {"query " + pairing_name(a, b), {{a, b}}, Probes::few, on_view<queries>, queries_by_loop});
  }
  for (const auto& [a, b] : nine) {
    kernels.push_back(element_wise<std::uint8_t, AnyView, AnyView, overlaps_each, one_overlap>(
        "overlaps_each " + pairing_name(a, b), a, b));
  }
  kernels.insert(kernels.end(),
                 {element_wise<Overlap, RectView, RectView, depth_each, one_depth>(
                      "depth_each", rect_kind, rect_kind),
                  element_wise<Vec2, CircleView, RectView, nearest_point_each, one_nearest_point>(
                      "nearest_point_each", circle_kind, rect_kind),
                  element_wise<Axis, CircleView, RectView, penetration_axis_each, one_axis>(
                      "penetration_axis_each", circle_kind, rect_kind),
                  {"pairs in one view", alike, Probes::none, all_pairs<false>},
                  {"pairs between views", nine, Probes::all, all_pairs<true>},
                  {"query index", nine, Probes::many, on_index<queries>},
                  {"query_each index", nine, Probes::many, index_batches},
                  {"query tiles", on_rects, Probes::many, on_tiles<queries>},
                  {"nearest", alike, Probes::many, neighbors},
                  {"contacts", nine, Probes::many, pair_contacts},
                  {"sweep view", nine, Probes::few, on_view<sweeps>},
                  {"sweep index", nine, Probes::many, on_index<sweeps>},
                  {"sweep tiles", on_rects, Probes::few, on_tiles<sweeps>},
                  {"raycast view", alike, Probes::few, on_view<rays>},
                  {"raycast index", alike, Probes::many, on_index<rays>},
                  {"raycast tiles", rects_only, Probes::many, on_tiles<rays>},
                  {"slide view", rects_only, Probes::few, on_view<slides>},
                  {"slide index", rects_only, Probes::many, on_index<slides>},
                  {"slide tiles", rects_only, Probes::many, on_tiles<slides>}});
  return kernels;
}

}  // namespace graze::cli
