// Prints a scene, and what the C++ API answers about it. The tests of the JavaScript and Python
// packages ask the same questions in their own words, and must get the same bits.

#include <cmath>

#include "kit/random.hpp"
#include "lines.hpp"

namespace graze::answers {

namespace {

using Floats = std::vector<float>;
using Words = std::vector<std::uint32_t>;

/// More than one stage of shapes, and no whole number of blocks.
constexpr std::size_t n = 403;

template <class Draw>
auto input(const char* name, std::size_t size, Draw draw) {
  std::vector<decltype(draw(size))> values;
  for (std::size_t i = 0; i < size; ++i) values.push_back(draw(i));
  Line(std::string("input ") + name).put(values);
  return values;
}

struct Scene {
  kit::Random random{1};

  Floats floats(const char* name, float low, float high) {
    return input(name, n, [&](std::size_t) { return random.uniform(low, high); });
  }
  Words words(const char* name, std::uint32_t low, std::uint32_t choices) {
    return input(name, n, [&](std::size_t) { return low + random.below(choices); });
  }

  Floats x = floats("x", 0, 120), y = floats("y", 0, 120);
  Floats width = floats("width", 1, 6), height = floats("height", 1, 6);
  Floats right = input("right", n, [&](std::size_t i) { return x[i] + width[i]; });
  Floats top = input("top", n, [&](std::size_t i) { return y[i] + height[i]; });
  Floats dx = floats("dx", -20, 20), dy = floats("dy", -20, 20), angle = floats("angle", -7, 7);
  Floats cos = input("cos", n, [&](std::size_t i) { return Rotation::from_angle(angle[i]).cos; });
  Floats sin = input("sin", n, [&](std::size_t i) { return Rotation::from_angle(angle[i]).sin; });
  Words which = words("which", 0, 4), layers = words("layers", 1, 3), masks = words("masks", 1, 7);
  Words ids = input("ids", n, [](std::size_t i) { return static_cast<std::uint32_t>(900 - i); });
  Words cells = input("cells", 256, [&](std::size_t) {
    const std::uint32_t flips = random.below(8) << 29U;
    return random.one_in(4) ? flips | random.below(4) : 0;
  });
  std::vector<std::uint8_t> alpha = input("alpha", 120, [&](std::size_t i) {
    return static_cast<std::uint8_t>(i % 12 < i / 12 ? random.below(256) : 0);
  });
};

/// `fill` gets a vector of this size.
template <class T, class Fill>
std::vector<T> filled(std::size_t size, Fill fill) {
  std::vector<T> out(size);
  fill(out);
  return out;
}

template <class Fill>
std::vector<Hit> hits_or_misses(Fill fill) {
  std::vector<Hit> hits;
  for (const auto& hit : filled<std::optional<Hit>>(n, fill)) {
    hits.push_back(hit.value_or(Hit{1, {}, {}, {}, no_index, false}));
  }
  return hits;
}

void ask_of_pairs(const std::string& kind, const Scene& s, const ShapeView& shapes) {
  const ShapeView others = ShapeView::circles(s.y, s.x, s.height).with_layers(s.masks);
  PairFinder finder;
  std::vector<Pair> pairs, capped, between;
  finder.find(shapes, pairs);
  finder.find(shapes, capped, {.order = Order::unsorted, .max_partners = 2, .masks = s.masks});
  finder.find(shapes, others, between, {.masks = s.masks, .masks_b = s.layers});
  Line(kind + " pairs").put(pairs, capped, between);
  Line(kind + " contacts").put(filled<Contact>(0, [&](auto& out) {
    contacts(shapes, others, between, out);
  }));
  Line(kind + " separate").put(filled<Vec2>(n, [&](auto& out) {
    finder.separate(shapes, out, s.width);
  }));
  Line(kind + " overlaps_each").put(filled<std::uint8_t>(n, [&](auto& out) {
    overlaps_each(shapes, ShapeView::circles(s.right, s.y, 1.0F), out);
  }));

  std::vector<SweptPair> within, across;
  finder.find_swept(shapes, s.dx, s.dy, within);
  finder.find_swept(shapes, s.dx, s.dy, others, 3.0F, s.dx, across, {.max_partners = 1});
  Line(kind + " swept_pairs").put(within, across);

  const ShapeRef a = shapes[pairs.at(0).a], b = shapes[pairs.at(0).b];
  Line(kind + " one pair")
      .put(overlaps(a, b), contact(a, b), contact_point(a, b), contains(a, *contact_point(a, b)),
           distance(a, {-3, 7}));

  Line(kind + " turning pair")
      .put(bounds(a), filled<Capsule>(0, [&](auto& out) { boundary(a, out); }),
           time_of_impact(Circle{{-30, 0}, 9}, {{200, 9}, 1}, Capsule{{60, 70}, {60, 150}, 1},
                          {{1, 2}, -3, {60, 70}}),
           filled<Manifold>(0, [&](auto& out) { manifolds(shapes, others, between, out, 0.5F); }));

  PairTracker tracker;
  Line events(kind + " events");
  tracker.update(between, s.ids, s.which);
  events.put(tracker.entered());
  tracker.update(capped, s.ids);
  tracker.update(pairs, s.ids);
  events.put(tracker.entered(), tracker.stayed(), tracker.exited());
}

void ask_of_targets(const std::string& name, const Scene& s, const ShapeView& shapes,
                    const TargetsRef& targets) {
  const Circle blast{{60, 50}, 25};
  const Filter one = Filter::skipping(7, 2), each = Filter::skipping_self(1);
  Line(name + " query")
      .put(filled<std::uint32_t>(0, [&](auto& out) { query(blast, targets, out, one); }),
           any(blast, targets, one), count(blast, targets, one), first(blast, targets, one));
  Line(name + " query_each")
      .put(filled<Pair>(0, [&](auto& out) { query_each(shapes, targets, out, each); }),
           filled<std::uint8_t>(n, [&](auto& out) { any_each(shapes, targets, out, each); }),
           filled<std::uint32_t>(n, [&](auto& out) { count_each(shapes, targets, out, each); }),
           filled<std::uint32_t>(n, [&](auto& out) { first_each(shapes, targets, out, each); }));
  Line(name + " nearest")
      .put(nearest({9, 70}, targets),
           filled<Neighbor>(0,
                            [&](auto& out) {
                              k_nearest({9, 70}, targets, 5, out, 30, one);
                            }),
           filled<Neighbor>(2 * n,
                            [&](auto& out) { nearest_each(s.x, s.y, targets, 2, out, 4, each); }));

  const Vec2 from{-9, 11}, delta{130, 90};
  Line(name + " sweep")
      .put(sweep(shapes[7], delta, targets, one),
           filled<Hit>(0, [&](auto& out) { sweep_all(shapes[7], delta, targets, out, one); }),
           hits_or_misses([&](auto& out) { sweep_each(shapes, s.dx, s.dy, targets, out, each); }));
  Line(name + " raycast")
      .put(raycast(from, delta, targets, one),
           filled<Hit>(0, [&](auto& out) { raycast_all(from, delta, targets, out, one); }),
           hits_or_misses(
               [&](auto& out) { raycast_each(s.x, s.y, s.dx, s.dy, targets, out, each); }));
  Line(name + " visible")
      .put(visible(from, delta, targets, one), filled<std::uint8_t>(n, [&](auto& out) {
             visible_each(s.x, s.y, s.right, 60.0F, targets, out, each);
           }));

  const ShapeView some = shapes.slice(0, 30);
  std::vector<Closest> nearest_ones;
  for (const auto& found : filled<std::optional<Closest>>(
           30, [&](auto& out) { closest_each(some, targets, out, 2, each); }))
    nearest_ones.push_back(found.value_or(Closest{INFINITY, {}, {}, no_index}));
  Line(name + " response")
      .put(contact(Circle{{60, 50}, 7}, targets, one), closest(shapes[7], targets, 30, one),
           nearest_ones,
           filled<std::uint32_t>(0,
                                 [&](auto& out) {
                                   query_point({s.x[3] + 0.5F, s.y[3] + 0.5F}, targets, out);
                                 }),
           filled<Manifold>(0, [&](auto& out) { manifolds_each(some, targets, out, 0.5F, each); }),
           time_of_impact(Capsule{{-20, 9}, {-9, 9}, 1}, {delta, 2, {-20, 9}}, targets, one));

  const ShapeView planks = ShapeView::rects_xywh(s.y, s.x, 9.0F, 1.0F);
  const Solids moving{.shapes = planks, .one_way = true, .moved_x = 0.5F, .moved_y = s.sin};
  const MoveResult move = move_and_slide(
      shapes[7], delta, {{.shapes = targets, .filter = one}, moving}, {.top_down = true});
  Line(name + " move").put(move, move.hits);
  const Solids turning{.shapes = planks, .turned = 0.05F, .belt = s.width};
  Line(name + " turning").put(filled<MoveResult>(30, [&](auto& out) {
    move_and_slide_each(some, 1, -9, {turning}, out,
                        {.up_direction = {0.1F, 1}, .slide_on_ceiling = false});
  }));
  Line moves(name + " moves");
  // Only a small fall leaves something for `snap_distance` to do.
  for (const auto& [fall, drop_through] :
       {std::pair{&s.dy, false}, {&s.dy, true}, {&s.cos, false}}) {
    const MoveOptions options{Up::negative_y, false, 0.9F, 1, 6, 1.5F, drop_through};
    std::vector<MoveResult> out(n);
    move_and_slide_each(shapes, s.dx, *fall, {{.shapes = targets, .filter = each}, moving}, out,
                        options);
    for (const MoveResult& m : out) {
      moves.put(m,
                m.hits.empty() ? Pair{no_index, no_index} : Pair{m.hits[0].group, m.hits[0].index});
    }
  }
}

void print() {
  const Scene s;
  const ImageView image{s.alpha, 12, 10, PixelFormat::alpha8};
  const Proxy sprite = bake(image, {.max_boxes = 5, .alpha_threshold = 40});
  const auto solid = static_cast<float>(solid_texels(image, 40));
  Line("bake").put(sprite, sprite.bounds(), sprite.area(), solid, sprite.overshoot(solid),
                   bake_rotations(image, 3, {6, 4}, {.method = BakeMethod::bands}));

  const Outline traced = trace(image, {9, 40});
  const Outline oval = Outline::ellipse(3, 2);
  const Outline frame = Outline::region({{{0, 0}, {9, 0}, {0, 9}}, {{1, 1}, {3, 1}, {1, 3}}});
  const Outline all =
      Outline::join({traced.at({0, 0}), oval.at({1, 2}, {0, 1}), frame.at({-5, 0})});
  Line("outlines").put(filled<Capsule>(0, [&](auto& out) { boundary(all.at({0, 0}), out); }));

  const std::vector<Rect> ell{{{0, 0}, {1, 4}}, {{1, 3}, {5, 4}}};
  const std::vector<Proxy> proxies{sprite.scaled(0.7F).translated({-2, -3}), sprite.flipped_x(),
                                   Proxy(ell).flipped_y()};
  const std::vector<Outline> outlines{
      Outline::polygon({{0, 0}, {8, 0}, {3, 3}, {0, 8}}, 0.25F),
      Outline::chain({{0, 0}, {4, 2}, {8, 0}}, 0.5F),
      Outline::join(std::vector{Outline::box(7, 2), Outline(proxies[2])})};
  const Words layers{0, 1, 2, 3};
  const TileMap tiles({s.cells, 16, {8, 7}, {-4, 2}, layers}, outlines, Flips::tiled);

  const std::pair<std::string, ShapeView> kinds[] = {
      {"rects", ShapeView::rects(s.x, s.y, s.right, s.top)},
      {"rects_xywh", ShapeView::rects_xywh(s.x, s.y, s.width, s.height)},
      {"rects_centered", ShapeView::rects_centered(s.x, s.y, s.width, s.height)},
      {"circles", ShapeView::circles(s.x, s.y, s.width)},
      {"capsules", ShapeView::capsules(s.x, s.y, s.right, s.top, 1.5F)},
      {"proxies", ShapeView::proxies(proxies, s.which, s.x, s.y)},
      {"by angle", ShapeView::outlines(outlines, s.which, s.x, s.y, s.cos, s.sin, -1.0F, 0.75F)},
      {"by rotation", ShapeView::outlines(outlines, s.which, s.x, s.y, s.sin, s.cos)},
  };
  for (const auto& [kind, plain] : kinds) {
    const ShapeView shapes = plain.with_layers(s.layers);
    Index index;
    index.build(shapes);
    ask_of_pairs(kind, s, shapes);
    ask_of_targets(kind + " view", s, shapes, shapes);
    ask_of_targets(kind + " index", s, shapes, index);
    ask_of_targets(kind + " tiles", s, shapes, tiles);
  }
}

}  // namespace

}  // namespace graze::answers

int main() try { graze::answers::print(); } catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
