// This file plays the game, and tests/platform also compiles it with a game's flags. So it only
// passes floats on: it must not compute with them, and must not throw or catch.

#include "golden/topics.hpp"

#include <array>

#include "kit/calls.hpp"

namespace graze::golden {

namespace {

using kit::Answer;
using std::size_t;
using std::uint32_t;

constexpr size_t kinds = 3;
constexpr std::array<uint32_t, 4> tile_layers{0, 1, 2, 3};

std::array<ShapeView, kinds> views(const Crowd& crowd, bool layered = false) {
  if (!layered) return {crowd.rects, crowd.circles, crowd.proxies};
  return {kit::view_of(crowd.sets[0].typed()), kit::view_of(crowd.sets[1].typed()),
          kit::view_of(crowd.sets[2].typed())};
}

std::array<ShapeRef, kinds> shapes(const Crowd& crowd, size_t i) {
  return {crowd.rects[i], crowd.circles[i], crowd.proxies[i]};
}

Vec2 delta(const Crowd& crowd, size_t i) { return crowd.sets[0].delta(i); }
uint32_t mask(const Crowd& crowd, size_t i) {
  return i % 2 == 0 ? all_layers : crowd.extras.masks[i];
}

/// For calls that may hand back a NaN, whose bits differ between CPUs.
void add_any_nan(Answer& answer, Vec2 point) {
  constexpr uint32_t infinity = 0x7F800000U;
  for (const uint32_t word : {Answer::bits(point.x), Answer::bits(point.y)}) {
    answer.add((word & 0x7FFFFFFFU) > infinity ? infinity + 1 : word);
  }
}

/// The scenes, with `many` in each form that can be a target.
struct World : Scenes {
  std::array<Index, kinds> indexes;
  std::vector<TileView> maps;
  std::vector<TargetsRef> as_views, as_indexes, as_tiles, as_all;

  explicit World(const Scenes& scenes) : Scenes(scenes) {
    for (size_t kind = 0; kind < kinds; ++kind) {
      indexes[kind].build(many.sets[kind].view());
      as_views.emplace_back(kit::view_of(many.sets[kind].typed()));
    }
    as_indexes.assign(indexes.begin(), indexes.end());
    maps = {TileView{cells, map_side, {1, 1}, {-12, -12}, tile_layers},
            TileView{cells, map_side, {0.7F, -1.1F}, {-8.3F, 13}}};
    as_tiles.assign(maps.begin(), maps.end());
    for (const auto* some : {&as_views, &as_indexes, &as_tiles}) {
      as_all.insert(as_all.end(), some->begin(), some->end());
    }
  }
};

void geometry(const World& world, Answer& answer) {
  const Crowd& few = world.few;
  for (size_t i = 0; i < few.rects.size(); ++i) {
    const Rect a = few.rects[i];
    const Circle ball = few.circles[i];
    const Vec2 move = delta(few, i);
    for (const Rect& made : {translated(a, move), Rect::from_corners(a.max, move),
                             Rect::from_xywh(a.min.x, a.min.y, move.x, move.y)}) {
      add_any_nan(answer, made.min);
      add_any_nan(answer, made.max);
    }
    for (const Vec2 to :
         {translated(ball, move).center, translated(few.proxies[i], move).position}) {
      add_any_nan(answer, to);
    }
    for (size_t j = 0; j < few.rects.size(); ++j) {
      const Rect b = few.rects[j];
      answer.add(rects_overlap(a, b), circles_overlap(ball, few.circles[j]),
                 rect_circle_overlap(b, ball), nearest_point(ball.center, b),
                 penetration_axis(ball, b), rect_overlap_depth(a, b), to_css(a, {b.min, b.max}));
      const auto sized = [&](auto call) {
        return call(a.min.x, a.min.y, ball.radius, 3.1F, b.min.x, b.min.y, 4, move.y);
      };
      answer.add(sized(aabb_overlap), sized(aabb_depth_x), sized(aabb_depth_y));
      for (const ShapeRef& shape : shapes(few, i)) {
        answer.add(contains(shape, b.min), distance(shape, b.min));
        for (const ShapeRef& other : shapes(few, j)) answer.add(overlaps(shape, other));
      }
    }
  }
}

void proxies(const World& world, Answer& answer) {
  for (const Proxy& proxy : world.many.proxies.proxies) {
    answer.add(bounds(proxy), area(proxy), overshoot(proxy, 2.7F), proxy.flipped_x(),
               proxy.flipped_y(), proxy.scaled(0.3F), proxy.scaled(-7),
               proxy.translated({0.1F, -3}));
    for (const Proxy& other : world.few.proxies.proxies) answer.add(proxies_overlap(proxy, other));
    for (size_t i = 0; i < world.few.rects.size(); ++i)
      answer.add(proxy_hits(proxy, world.few.rects[i]));
  }
}

void ask(const Crowd& few, const std::vector<TargetsRef>& all, Answer& answer) {
  std::vector<uint32_t> hits;
  for (const TargetsRef& targets : all) {
    for (size_t i = 0; i < few.rects.size(); ++i) {
      for (const ShapeRef& shape : shapes(few, i)) {
        kit::calls::query_all_ways(shape, targets, mask(few, i), hits, answer);
      }
    }
  }
}

void queries(const World& world, Answer& answer) {
  ask(world.few, world.as_views, answer);
  std::vector<uint32_t> hits;
  query(Circle{{3, 4}, 99.5F}, world.layouts[0], hits);
  answer.add(hits);
  const CircleView balls = world.many.circles;
  query(Rect{{-9, -9}, {9, 9}}, CircleView{balls.x, balls.y, 2.0F}, hits);
  answer.add(hits);
}

void element_wise(const World& world, Answer& answer) {
  const Crowd& many = world.many;
  // Mirrored in the diagonal, some of the rects lie on their originals.
  const RectView rects = many.rects;
  const RectView mirrored{rects.min_y, rects.min_x, rects.max_y, rects.max_x};
  std::vector<std::uint8_t> flags(rects.size());
  for (const ShapeView& a : views(many)) {
    for (const ShapeView& b : views(many)) {
      overlaps_each(a, b, flags);
      answer.add(flags);
    }
  }
  std::vector<Overlap> depths(rects.size());
  std::vector<Vec2> points(rects.size());
  std::vector<Axis> axes(rects.size());
  depth_each(rects, mirrored, depths);
  nearest_point_each(many.circles, rects, points);
  penetration_axis_each(many.circles, rects, axes);
  answer.add(depths, points, axes);
}

void index(const World& world, Answer& answer) {
  ask(world.few, world.as_indexes, answer);
  std::vector<Pair> hits;
  std::vector<std::uint8_t> flags(world.few.rects.size());
  std::vector<uint32_t> counts(flags.size());
  std::vector<uint32_t> firsts(flags.size());
  for (const Index& tree : world.indexes) {
    for (const ShapeView& asking : views(world.few)) {
      query_each(asking, tree, hits);
      any_each(asking, tree, flags, 2);
      count_each(asking, tree, counts, 1);
      first_each(asking, tree, firsts);
      answer.add(tree.size(), hits, flags, counts, firsts);
    }
  }
}

void neighbors(const World& world, Answer& answer) {
  const CircleView from = world.few.circles;
  std::vector<Neighbor> found;
  for (const Index& tree : world.indexes) {
    for (size_t i = 0; i < from.size(); ++i) {
      k_nearest(from[i].center, tree, 9, found, from[i].radius, mask(world.few, i));
      answer.add(found, nearest(from[i].center, tree));
    }
    found.resize(3 * from.size());
    nearest_each(from.x, from.y, tree, 3, found, 1.5F);
    answer.add(found);
  }
}

void tiles(const World& world, Answer& answer) {
  ask(world.few, world.as_tiles, answer);
  for (const TileView& map : world.maps) {
    for (size_t i = 0; i < world.cells.size(); i += 7) answer.add(tile_rect(map, i));
  }
}

void find_pairs(const World& world, const PairOptions& options, Answer& answer) {
  PairFinder finder;
  std::vector<Pair> pairs;
  for (const RectBuffer& layout : world.layouts)
    answer.add(finder.find(layout, pairs, options), pairs);
  answer.add(finder.find(world.layouts[0], world.layouts[3], pairs, options), pairs);
  answer.add(finder.find(world.many.circles, world.layouts[0], pairs, options), pairs);
  PairOptions masked = options;
  // A pile in which few may pair is left to the tree.
  std::vector<uint32_t> choosy(world.pile.size());
  for (size_t i = 0; i < choosy.size(); i += 8) choosy[i] = all_layers;
  masked.masks = choosy;
  answer.add(finder.find(world.pile, pairs, masked), pairs);
  masked.masks = world.many.extras.masks;
  for (const ShapeView& a : views(world.many, true)) {
    answer.add(finder.find(a, pairs, masked), pairs);
    for (const ShapeView& b : views(world.few))
      answer.add(finder.find(a, b, pairs, options), pairs);
  }
  masked.masks_b = world.few.extras.masks;
  answer.add(finder.find(views(world.many, true)[1], views(world.few, true)[0], pairs, masked),
             pairs);
}

void pairs_sorted(const World& world, Answer& answer) { find_pairs(world, {}, answer); }

void pairs_unsorted(const World& world, Answer& answer) {
  find_pairs(world, {.order = Order::unsorted}, answer);
}

void pairs_capped(const World& world, Answer& answer) {
  find_pairs(world, {.max_partners = 3}, answer);
}

void pairs_truncated(const World& world, Answer& answer) {
  find_pairs(world, {.max_pairs = 50}, answer);
  find_pairs(world, {.order = Order::unsorted, .max_pairs = 50}, answer);
}

void tracker(const World& world, Answer& answer) {
  std::vector<uint32_t> ids(world.many.rects.size());
  for (uint32_t i = 0; i < ids.size(); ++i) ids[i] = i * 37 % 61;
  PairFinder finder;
  std::vector<Pair> pairs;
  PairTracker within;
  PairTracker between;
  PairTracker single;
  std::vector<uint32_t> hits;
  size_t kind = 0;
  for (const ShapeView& frame : views(world.many)) {
    finder.find(frame, pairs);
    within.update(pairs, ids);
    between.update(pairs, ids, world.many.extras.layers);
    query(Rect{{-9, -9}, {9, 9}}, world.as_views[kind++], hits);
    single.update(5, hits, ids);
    for (const PairTracker* events : {&within, &between, &single}) {
      answer.add(events->entered(), events->stayed(), events->exited());
    }
  }
}

void ways_out(const World& world, Answer& answer) {
  PairFinder finder;
  std::vector<Pair> pairs;
  std::vector<Contact> found;
  for (const ShapeView& a : views(world.few)) {
    for (const ShapeView& b : views(world.many)) {
      finder.find(a, b, pairs);
      contacts(a, b, pairs, found);
      answer.add(found);
    }
  }
  for (size_t i = 0; i < world.few.rects.size(); ++i) {
    for (const ShapeRef& a : shapes(world.few, i)) {
      for (const ShapeRef& b : shapes(world.few, i)) answer.add(contact(a, b));
    }
  }
}

void sweeps(const World& world, Answer& answer) {
  const Crowd& few = world.few;
  std::vector<std::optional<Hit>> firsts(few.rects.size());
  std::vector<Hit> hits;
  size_t turn = 0;
  for (const TargetsRef& targets : world.as_all) {
    for (size_t kind = 0; kind < kinds; ++kind, ++turn) {
      // One layer, so that most shapes start in the clear.
      sweep_each(views(few)[kind], few.extras.delta_x, few.extras.delta_y, targets, firsts, 2);
      const size_t i = turn % few.rects.size();
      sweep_all(shapes(few, i)[kind], delta(world.many, i), targets, hits);
      answer.add(firsts, hits, sweep(shapes(few, i)[kind], delta(few, i), targets));
    }
  }
  for (size_t i = 1; i < few.rects.size(); ++i) {
    for (const ShapeRef& shape : shapes(few, i)) {
      for (const ShapeRef& target : shapes(few, i - 1))
        answer.add(sweep(shape, delta(few, i), target));
    }
  }
}

void rays(const World& world, Answer& answer) {
  std::vector<Hit> hits;
  for (size_t i = 0; i < world.few.rects.size(); ++i) {
    const Vec2 origin = world.few.circles[i].center;
    const Vec2 move = delta(world.many, i);
    for (const ShapeRef& target : shapes(world.few, i)) answer.add(raycast(origin, move, target));
    for (const TargetsRef& targets : world.as_all) {
      raycast_all(origin, move, targets, hits, mask(world.few, i));
      answer.add(hits, raycast(origin, move, targets));
    }
  }
}

void slides(const World& world, Answer& answer) {
  const Crowd& few = world.few;
  const std::array<Obstacles, 3> level{{{world.as_tiles[0], 1},
                                        {world.as_tiles[0], 2, true},
                                        {kit::view_of(few.sets[0].typed()), 1, false, few.moved}}};
  for (size_t i = 0; i < few.rects.size(); ++i) {
    const Vec2 size{0.75F, few.circles[i].radius};
    for (const TargetsRef& solids : {world.as_views[0], world.as_indexes[0], world.as_tiles[1]}) {
      answer.add(slide(few.circles[i].center, size, delta(few, i), solids));
    }
    // Each move starts where the last one ended, which is often flush with something.
    SlideResult end{few.circles[i].center};
    for (size_t step = 0; step < 6; ++step) {
      end = slide(end.position, {0.6F, 0.9F}, world.many.moved[6 * i + step], level,
                  {i % 2 == 0 ? Up::positive_y : Up::negative_y, step == 3});
      answer.add(end);
    }
  }
}

void baker(const World& world, Answer& answer) {
  const ImageView sprite{world.texels, sprite_side, sprite_side};
  const ImageView frame{world.texels, 40, 12, PixelFormat::alpha8, 4 * size_t{sprite_side}};
  answer.add(solid_texels(sprite, 127), bake(sprite, {.max_boxes = 5}),
             bake(frame, {.max_boxes = 3, .alpha_threshold = 127}),
             bake_rotations(sprite, 7, {13.3F, 9}, {.method = BakeMethod::bands}));
}

}  // namespace

std::vector<TopicHash> hash_topics(const Scenes& scenes) {
  const World world(scenes);
  std::vector<TopicHash> hashes;
  const auto run = [&](const std::string& topic, const auto& calls) {
    Answer answer(Answer::Keep::hash);
    calls(world, answer);
    hashes.push_back({topic, answer.hash()});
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
  for (const kit::Call& call : kit::all_calls()) {
    if (!call.own_hash) continue;
    run(call.name, [&call](const World& in, Answer& answer) {
      for (const auto& [a, b] : call.pairings) {
        call.run(call.fitted(in.few.sets.at(static_cast<size_t>(a)),
                             in.many.sets.at(static_cast<size_t>(b))),
                 answer);
      }
    });
  }
  return hashes;
}

}  // namespace graze::golden
