#include "oracle.h"

#include <array>
#include <graze/graze.hpp>
#include <map>
#include <optional>
#include <string>
#include <thread>

#include "kit/allocations.hpp"
#include "kit/random.hpp"

using namespace graze;

namespace {

World make_world() {
  kit::Random random(6);
  World made{};
  for (Columns* to : {&made.a, &made.b}) {
    for (std::size_t i = 0; i < SHAPES; ++i) {
      to->x[i] = random.uniform(0, 20);
      to->y[i] = random.uniform(0, 20);
      to->max_x[i] = to->x[i] + random.uniform(-0.3F, 5);
      to->max_y[i] = to->y[i] + random.uniform(0, 5);
      to->radius[i] = random.uniform(-0.2F, 3);
      to->which[i] = random.below(11);
      to->layers[i] = random.below(8);
      to->masks[i] = random.below(8);
      to->ids[i] = random.below(1000);
    }
  }
  for (float& delta : made.delta_x) delta = random.uniform(-9, 9);
  for (float& delta : made.delta_y) delta = random.uniform(-9, 9);
  for (std::uint16_t& cell : made.cells)
    cell = static_cast<std::uint16_t>(random.one_in(2) ? random.below(4) : 0);
  for (std::uint8_t& byte : made.sprite) byte = static_cast<std::uint8_t>(random.below(256));
  return made;
}

const World world = make_world();
std::vector<Proxy> table;
std::map<std::string, std::string> answers;
std::optional<test::FailingAllocations> failing;

template <class... Values>
void put(const char* name, const Values&... values) {
  const auto one = [&]<class T>(const T& value) {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, std::uint32_t>) {
      put(name, static_cast<std::uint32_t>(value));
    } else if constexpr (std::is_same_v<T, Hit>) {
      put(name, value.t, value.normal, value.point, value.travel, value.index,
          value.started_inside);
    } else if constexpr (requires { value.begin(); }) {
      put(name, value.size());
      for (const auto& item : value) put(name, item);
    } else {
      answers[name].append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  };
  (one(values), ...);
}

/// Only `b` has layers, and its circles share a radius.
ShapeView view_of(const Columns& from, int kind) {
  const bool second = &from == &world.b;
  const std::span layers(from.layers, second ? SHAPES : 0);
  if (kind == RECTS) return RectView{from.x, from.y, from.max_x, from.max_y, layers};
  if (kind == CIRCLES) return CircleView{from.x, from.y, second ? Radii(2) : from.radius, layers};
  return ProxyView{table, from.which, from.x, from.y, layers};
}

Vec2 point_of(std::size_t i) { return {world.a.x[i], world.a.y[i]}; }
Vec2 delta_of(std::size_t i) { return {world.delta_x[i], world.delta_y[i]}; }

TileView tiles() {
  static constexpr std::array<std::uint32_t, 4> layers{0, 1, 2, 4};
  return {world.cells, COLUMNS, {2, -2.5F}, {1, 21}, layers};
}

void expect_elementwise(const ShapeView& a, const ShapeView& b) {
  std::array<std::uint8_t, SHAPES> flags{};
  overlaps_each(a, b, flags);
  put("overlaps_each", flags);
  for (std::size_t i = 0; i < SHAPES; ++i) {
    const ShapeRef own = a[i];
    const ShapeRef other = b[i];
    put("one pair", overlaps(own, other), contains(other, point_of(i)),
        distance(other, point_of(i)), contact(own, other).value_or(Contact{}));
    put("translate", distance(translated(own, delta_of(i)), {-3, -4}));
    const auto* rect = other.get_if<Rect>();
    if (rect == nullptr) continue;
    if (const auto* box = own.get_if<Rect>()) put("depth", rect_overlap_depth(*box, *rect));
    if (const auto* ball = own.get_if<Circle>()) {
      put("ball", nearest_point(ball->center, *rect), penetration_axis(*ball, *rect));
    }
  }
}

void expect_index(const ShapeView& a, const Index& index) {
  std::vector<Pair> pairs;
  query_each(a, index, pairs, MASK);
  put("query_each", index.size(), pairs);
  for (std::size_t i = 0; i < SHAPES; ++i) {
    const ShapeRef shape = a[i];
    put("index each", any(shape, index, MASK), count(shape, index, MASK),
        first(shape, index, MASK).value_or(no_index));
    std::vector<Neighbor> found;
    k_nearest(point_of(i), index, NEIGHBORS, found, 2, MASK);
    put("nearest", found);
  }
}

}  // namespace

const World* the_world() { return &world; }

void expect_proxies() {
  answers.clear();
  const ImageView image{world.sprite, SIDE, SIDE, PixelFormat::rgba8, std::size_t{SIDE + 1} * 4};
  const Proxy ell{Rect::from_xywh(0, 0, 3, 1), Rect::from_xywh(0, 1, 1, 2.5F)};
  table = {ell,
           ell.flipped_x(),
           ell.flipped_y(),
           ell.scaled(1.5F),
           Proxy{},
           bake(image),
           bake({world.sprite, 5, 4, PixelFormat::alpha8}, {2, 140})};
  for (const Proxy& turned : bake_rotations(image, 2, {3, 2}, {3, 90, BakeMethod::bands}))
    table.push_back(turned);
  table.push_back(ell.translated({-1, 2}));
  put("solid", solid_texels(image, 90), table.size());
  for (const Proxy& proxy : table) {
    put("proxy", proxy.bounds(), proxy.area(), proxy.size());
    for (std::size_t i = 0; i < proxy.size(); ++i) put("proxy", proxy.box(i));
  }
}

void expect_views(int kind_a, int kind_b) {
  answers.clear();
  const ShapeView a = view_of(world.a, kind_a);
  const ShapeView b = view_of(world.b, kind_b);
  expect_elementwise(a, b);

  PairFinder finder;
  PairTracker tracker;
  std::vector<Pair> pairs;
  std::vector<Contact> touching;
  finder.find(a, pairs);
  contacts(a, a, pairs, touching);
  tracker.update(pairs, world.a.ids);
  put("within", pairs, touching, tracker.entered());
  finder.find(a, pairs, {.max_partners = 1});
  tracker.update(pairs, world.a.ids);
  put("capped", pairs, tracker.entered(), tracker.stayed(), tracker.exited());
  finder.find(a, b, pairs,
              {.order = Order::unsorted, .masks = world.a.masks, .masks_b = world.b.masks});
  contacts(a, b, pairs, touching);
  tracker.update(pairs, world.a.ids, world.b.ids);
  put("between", pairs, touching, tracker.entered(), tracker.exited());
  finder.find(a, b, pairs, {.max_pairs = 4});
  put("limited", pairs);
  tracker.update(7, std::span(world.a.which), world.b.ids);
  put("hits", tracker.entered());
}

void expect_targets(int kind_a, int kind_b, int form) {
  answers.clear();
  const ShapeView a = view_of(world.a, kind_a);
  const ShapeView b = view_of(world.b, kind_b);
  Index index;
  index.build(b);
  if (form == AS_INDEX) expect_index(a, index);
  if (form == AS_TILES) put("tile_rect", tile_rect(tiles(), 13));
  const TargetsRef targets = form == AS_TILES ? TargetsRef(tiles()) : TargetsRef(index);

  for (std::size_t i = 0; i < SHAPES; ++i) {
    const ShapeRef shape = a[i];
    const Hit miss{1, {}, {}, delta_of(i), no_index, false};
    if (form == AS_SHAPE) {
      put("first hits", sweep(shape, delta_of(i), b[0]).value_or(miss),
          raycast(point_of(i), delta_of(i), b[0]).value_or(miss));
      continue;
    }
    put("first hits", sweep(shape, delta_of(i), targets, MASK).value_or(miss),
        raycast(point_of(i), delta_of(i), targets, MASK).value_or(miss));
    std::vector<std::uint32_t> found;
    std::vector<Hit> swept;
    std::vector<Hit> cast;
    query(shape, targets, found, MASK);
    sweep_all(shape, delta_of(i), targets, swept, MASK);
    raycast_all(point_of(i), delta_of(i), targets, cast, MASK);
    put("lists", found, !found.empty(), found.size(), found.empty() ? no_index : found[0], swept,
        cast);
  }
}

void expect_slides(bool y_down) {
  answers.clear();
  std::vector<Vec2> moves;
  for (const float speed : world.b.radius) moves.push_back({speed, 0});
  const std::array groups{Obstacles{tiles(), 1}, Obstacles{tiles(), 2, true},
                          Obstacles{view_of(world.b, RECTS), 4, false, moves}};
  for (std::size_t i = 0; i < SHAPES; ++i) {
    const SlideResult end = slide(point_of(i), {1, 1.5F}, delta_of(i), groups,
                                  {y_down ? Up::negative_y : Up::positive_y, i % 3 == 0});
    put("slide", end.position, end.on_floor, end.on_ceiling, end.on_wall_left, end.on_wall_right,
        end.crushed, end.floor_group, end.floor_index);
  }
}

bool answer_is(const char* name, const void* words, size_t bytes) {
  std::string& answer = answers[name];
  const bool same = answer.starts_with(std::string_view(static_cast<const char*>(words), bytes));
  answer.erase(0, bytes);
  return same;
}

const char* unread_answer() {
  for (const auto& [name, answer] : answers) {
    if (!answer.empty()) return name.c_str();
  }
  return nullptr;
}

void allow_allocations(size_t successes) {
  failing.reset();
  if (successes != SIZE_MAX) failing.emplace(successes);
}

size_t allocations_so_far() { return test::allocated().calls; }

void run_on_threads(size_t count, void (*body)()) {
  std::vector<std::thread> threads(count);
  for (std::thread& thread : threads) thread = std::thread(body);
  for (std::thread& thread : threads) thread.join();
}
