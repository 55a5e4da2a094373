// This file plays the game, and tests/platform also compiles it with a game's flags. So it only
// passes floats on: it must not compute with them, and must not throw or catch.

#include "golden/topics.hpp"

#include <array>

#include "golden/hash.hpp"

namespace graze::golden {

namespace {

using std::size_t;
using std::uint32_t;

constexpr size_t kinds = 3;
constexpr std::array<uint32_t, 4> tile_layers{0, 1, 2, 3};

std::array<AnyView, kinds> views(const Crowd& crowd, bool layered = false) {
  const std::span<const uint32_t> layers(crowd.layers.data(), layered ? crowd.layers.size() : 0);
  return {crowd.rects.view(layers), crowd.circles.view(layers), crowd.proxies.view(layers)};
}

std::array<AnyShape, kinds> shapes(const Crowd& crowd, size_t i) {
  return {crowd.rects[i], crowd.circles[i], crowd.proxies[i]};
}

Vec2 delta(const Crowd& crowd, size_t i) { return {crowd.delta_x[i], crowd.delta_y[i]}; }
uint32_t mask(const Crowd& crowd, size_t i) { return i % 2 == 0 ? all_layers : crowd.masks[i]; }

/// The scenes, with `many` in each form that can be a target.
struct World : Scenes {
  std::array<Index, kinds> indexes;
  std::vector<Targets> as_views, as_indexes, as_tiles, as_all;

  explicit World(const Scenes& scenes) : Scenes(scenes) {
    for (size_t kind = 0; kind < kinds; ++kind) indexes[kind].build(views(many, true)[kind]);
    as_views = {many.rects.view(many.layers), many.circles.view(many.layers),
                many.proxies.view(many.layers)};
    as_indexes.assign(indexes.begin(), indexes.end());
    as_tiles = {TileView{cells, map_side, {1, 1}, {-12, -12}, tile_layers},
                TileView{cells, map_side, {0.7F, -1.1F}, {-8.3F, 13}}};
    for (const auto* some : {&as_views, &as_indexes, &as_tiles}) {
      as_all.insert(as_all.end(), some->begin(), some->end());
    }
  }
};

void geometry(const World& world, Hash& hash) {
  const Crowd& few = world.few;
  for (size_t i = 0; i < few.rects.size(); ++i) {
    const Rect a = few.rects[i];
    const Circle ball = few.circles[i];
    const Vec2 move = delta(few, i);
    for (const Rect& made : {translated(a, move), Rect::from_corners(a.max, move),
                             Rect::from_xywh(a.min.x, a.min.y, move.x, move.y)}) {
      hash.any_nan(made.min.x, made.min.y, made.max.x, made.max.y);
    }
    for (const Vec2 to :
         {translated(ball, move).center, translated(few.proxies[i], move).position}) {
      hash.any_nan(to.x, to.y);
    }
    for (size_t j = 0; j < few.rects.size(); ++j) {
      const Rect b = few.rects[j];
      hash(rects_overlap(a, b), circles_overlap(ball, few.circles[j]), rect_circle_overlap(b, ball),
           nearest_point(ball.center, b), penetration_axis(ball, b), rect_overlap_depth(a, b),
           to_css(a, {b.min, b.max}));
      const auto sized = [&](auto call) {
        return call(a.min.x, a.min.y, ball.radius, 3.1F, b.min.x, b.min.y, 4, move.y);
      };
      hash(sized(aabb_overlap), sized(aabb_depth_x), sized(aabb_depth_y));
      for (const AnyShape& shape : shapes(few, i)) {
        hash(contains(shape, b.min), distance(shape, b.min));
        for (const AnyShape& other : shapes(few, j)) hash(overlaps(shape, other));
      }
    }
  }
}

void proxies(const World& world, Hash& hash) {
  for (const Proxy& proxy : world.many.proxies.view().proxies) {
    hash(bounds(proxy), area(proxy), overshoot(proxy, 2.7F), proxy.flipped_x(), proxy.flipped_y(),
         proxy.scaled(0.3F), proxy.scaled(-7), proxy.translated({0.1F, -3}));
    for (const Proxy& other : world.few.proxies.view().proxies) hash(proxies_overlap(proxy, other));
    for (size_t i = 0; i < world.few.rects.size(); ++i) hash(proxy_hits(proxy, world.few.rects[i]));
  }
}

void ask(const Crowd& few, const std::vector<Targets>& all, Hash& hash) {
  std::vector<uint32_t> hits;
  for (const Targets& targets : all) {
    for (size_t i = 0; i < few.rects.size(); ++i) {
      const uint32_t seen = mask(few, i);
      for (const AnyShape& shape : shapes(few, i)) {
        query(shape, targets, hits, seen);
        hash(hits, any(shape, targets, seen), count(shape, targets, seen),
             first(shape, targets, seen));
      }
    }
  }
}

void queries(const World& world, Hash& hash) {
  ask(world.few, world.as_views, hash);
  std::vector<uint32_t> hits;
  query(Circle{{3, 4}, 99.5F}, world.layouts[0], hits);
  hash(hits);
  const CircleView balls = world.many.circles;
  query(Rect{{-9, -9}, {9, 9}}, CircleView{balls.x, balls.y, 2.0F}, hits);
  hash(hits);
}

void element_wise(const World& world, Hash& hash) {
  const Crowd& many = world.many;
  // Mirrored in the diagonal, some of the rects lie on their originals.
  const RectView rects = many.rects;
  const RectView mirrored{rects.min_y, rects.min_x, rects.max_y, rects.max_x};
  std::vector<std::uint8_t> flags(rects.size());
  for (const AnyView& a : views(many)) {
    for (const AnyView& b : views(many)) {
      overlaps_each(a, b, flags);
      hash(flags);
    }
  }
  std::vector<Overlap> depths(rects.size());
  std::vector<Vec2> points(rects.size());
  std::vector<Axis> axes(rects.size());
  depth_each(rects, mirrored, depths);
  nearest_point_each(many.circles, rects, points);
  penetration_axis_each(many.circles, rects, axes);
  hash(depths, points, axes);
}

void index(const World& world, Hash& hash) {
  ask(world.few, world.as_indexes, hash);
  std::vector<Pair> hits;
  std::vector<std::uint8_t> flags(world.few.rects.size());
  std::vector<uint32_t> counts(flags.size());
  std::vector<uint32_t> firsts(flags.size());
  for (const Index& tree : world.indexes) {
    for (const AnyView& asking : views(world.few)) {
      query_each(asking, tree, hits);
      any_each(asking, tree, flags, 2);
      count_each(asking, tree, counts, 1);
      first_each(asking, tree, firsts);
      hash(tree.size(), hits, flags, counts, firsts);
    }
  }
}

void neighbors(const World& world, Hash& hash) {
  const CircleView from = world.few.circles;
  std::vector<Neighbor> found;
  for (const Index& tree : world.indexes) {
    for (size_t i = 0; i < from.size(); ++i) {
      k_nearest(from[i].center, tree, 9, found, from[i].radius, mask(world.few, i));
      hash(found, nearest(from[i].center, tree));
    }
    found.resize(3 * from.size());
    nearest_each(from.x, from.y, tree, 3, found, 1.5F);
    hash(found);
  }
}

void tiles(const World& world, Hash& hash) {
  ask(world.few, world.as_tiles, hash);
  for (const Targets& map : world.as_tiles) {
    for (size_t i = 0; i < world.cells.size(); i += 7)
      hash(tile_rect(*std::get_if<TileView>(&map), i));
  }
}

void find_pairs(const World& world, const PairOptions& options, Hash& hash) {
  PairFinder finder;
  std::vector<Pair> pairs;
  for (const RectBuffer& layout : world.layouts) hash(finder.find(layout, pairs, options), pairs);
  hash(finder.find(world.layouts[0], world.layouts[3], pairs, options), pairs);
  hash(finder.find(world.many.circles, world.layouts[0], pairs, options), pairs);
  PairOptions masked = options;
  // A pile in which few may pair is left to the tree.
  std::vector<uint32_t> choosy(world.pile.size());
  for (size_t i = 0; i < choosy.size(); i += 8) choosy[i] = all_layers;
  masked.masks = choosy;
  hash(finder.find(world.pile, pairs, masked), pairs);
  masked.masks = world.many.masks;
  for (const AnyView& a : views(world.many, true)) {
    hash(finder.find(a, pairs, masked), pairs);
    for (const AnyView& b : views(world.few)) hash(finder.find(a, b, pairs, options), pairs);
  }
  masked.masks_b = world.few.masks;
  hash(finder.find(views(world.many, true)[1], views(world.few, true)[0], pairs, masked), pairs);
}

void pairs_sorted(const World& world, Hash& hash) { find_pairs(world, {}, hash); }

void pairs_unsorted(const World& world, Hash& hash) {
  find_pairs(world, {.order = Order::unsorted}, hash);
}

void pairs_capped(const World& world, Hash& hash) { find_pairs(world, {.max_partners = 3}, hash); }

void pairs_truncated(const World& world, Hash& hash) {
  find_pairs(world, {.max_pairs = 50}, hash);
  find_pairs(world, {.order = Order::unsorted, .max_pairs = 50}, hash);
}

void tracker(const World& world, Hash& hash) {
  std::vector<uint32_t> ids(world.many.rects.size());
  for (uint32_t i = 0; i < ids.size(); ++i) ids[i] = i * 37 % 61;
  PairFinder finder;
  std::vector<Pair> pairs;
  PairTracker within;
  PairTracker between;
  PairTracker single;
  std::vector<uint32_t> hits;
  for (const AnyView& frame : views(world.many)) {
    finder.find(frame, pairs);
    within.update(pairs, ids);
    between.update(pairs, ids, world.many.layers);
    query(Rect{{-9, -9}, {9, 9}}, world.as_views[frame.index()], hits);
    single.update(5, hits, ids);
    for (const PairTracker* events : {&within, &between, &single}) {
      hash(events->entered(), events->stayed(), events->exited());
    }
  }
}

void ways_out(const World& world, Hash& hash) {
  PairFinder finder;
  std::vector<Pair> pairs;
  std::vector<Contact> found;
  for (const AnyView& a : views(world.few)) {
    for (const AnyView& b : views(world.many)) {
      finder.find(a, b, pairs);
      contacts(a, b, pairs, found);
      hash(found);
    }
  }
  for (size_t i = 0; i < world.few.rects.size(); ++i) {
    for (const AnyShape& a : shapes(world.few, i)) {
      for (const AnyShape& b : shapes(world.few, i)) hash(contact(a, b));
    }
  }
}

void sweeps(const World& world, Hash& hash) {
  const Crowd& few = world.few;
  std::vector<std::optional<Hit>> firsts(few.rects.size());
  std::vector<Hit> hits;
  size_t turn = 0;
  for (const Targets& targets : world.as_all) {
    for (size_t kind = 0; kind < kinds; ++kind, ++turn) {
      // One layer, so that most shapes start in the clear.
      sweep_each(views(few)[kind], few.delta_x, few.delta_y, targets, firsts, 2);
      const size_t i = turn % few.rects.size();
      sweep_all(shapes(few, i)[kind], delta(world.many, i), targets, hits);
      hash(firsts, hits, sweep(shapes(few, i)[kind], delta(few, i), targets));
    }
  }
  for (size_t i = 1; i < few.rects.size(); ++i) {
    for (const AnyShape& shape : shapes(few, i)) {
      for (const AnyShape& target : shapes(few, i - 1)) hash(sweep(shape, delta(few, i), target));
    }
  }
}

void rays(const World& world, Hash& hash) {
  std::vector<Hit> hits;
  for (size_t i = 0; i < world.few.rects.size(); ++i) {
    const Vec2 origin = world.few.circles[i].center;
    const Vec2 move = delta(world.many, i);
    for (const AnyShape& target : shapes(world.few, i)) hash(raycast(origin, move, target));
    for (const Targets& targets : world.as_all) {
      raycast_all(origin, move, targets, hits, mask(world.few, i));
      hash(hits, raycast(origin, move, targets));
    }
  }
}

void slides(const World& world, Hash& hash) {
  const Crowd& few = world.few;
  const std::array<Obstacles, 3> level{{{world.as_tiles[0], 1},
                                        {world.as_tiles[0], 2, true},
                                        {few.rects.view(few.layers), 1, false, few.moved}}};
  for (size_t i = 0; i < few.rects.size(); ++i) {
    const Vec2 size{0.75F, few.circles[i].radius};
    for (const Targets& solids : {world.as_views[0], world.as_indexes[0], world.as_tiles[1]}) {
      hash(slide(few.circles[i].center, size, delta(few, i), solids));
    }
    // Each move starts where the last one ended, which is often flush with something.
    SlideResult end{few.circles[i].center};
    for (size_t step = 0; step < 6; ++step) {
      end = slide(end.position, {0.6F, 0.9F}, world.many.moved[6 * i + step], level,
                  {i % 2 == 0 ? Up::positive_y : Up::negative_y, step == 3});
      hash(end);
    }
  }
}

void baker(const World& world, Hash& hash) {
  const ImageView sprite{world.texels, sprite_side, sprite_side};
  const ImageView frame{world.texels, 40, 12, PixelFormat::alpha8, 4 * size_t{sprite_side}};
  hash(solid_texels(sprite, 127), bake(sprite, {.max_boxes = 5}),
       bake(frame, {.max_boxes = 3, .alpha_threshold = 127}),
       bake_rotations(sprite, 7, {13.3F, 9}, {.method = BakeMethod::bands}));
}

}  // namespace

std::vector<TopicHash> hash_topics(const Scenes& scenes) {
  const World world(scenes);
  std::vector<TopicHash> hashes;
  const auto run = [&](const char* topic, void (*calls)(const World&, Hash&)) {
    Hash hash;
    calls(world, hash);
    hashes.push_back({topic, hash.value()});
  };
  run("geometry", geometry);
  run("proxies", proxies);
  run("queries", queries);
  run("element-wise", element_wise);
  run("index", index);
  run("nearest", neighbors);
  run("tiles", tiles);
  run("pairs sorted", pairs_sorted);
  run("pairs unsorted", pairs_unsorted);
  run("pairs capped", pairs_capped);
  run("pairs truncated", pairs_truncated);
  run("tracker", tracker);
  run("contacts", ways_out);
  run("sweeps", sweeps);
  run("rays", rays);
  run("slide", slides);
  run("bake", baker);
  return hashes;
}

}  // namespace graze::golden
