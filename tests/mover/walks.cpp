// Long random walks with `move_and_slide`, judged by the signed gap. y points down.

#include <cmath>

#include "kit/gap.hpp"
#include "kit/harness.hpp"
#include "kit/walker.hpp"

namespace graze::test {
namespace {

using oracle::Parts;
using oracle::Real;

/// Convex solids, as the library and as the oracle see them.
class Terrain {
 public:
  void add(const std::vector<Vec2>& points, float radius = 0) {
    outlines_.push_back(Outline::polygon(points, radius));
    which_.push_back(static_cast<std::uint32_t>(which_.size()));
    std::vector<oracle::Point> exact(points.size());
    std::transform(points.begin(), points.end(), exact.begin(), oracle::exact);
    parts.emplace_back(exact, Real{radius});
  }

  /// As many shapes, in an index, or as one outline.
  TargetsRef targets(std::uint32_t form) {
    if (form == 0) {
      joined_ = Outline::join(outlines_);
      return ShapeView::outlines({&joined_, 1}, 0, 0, 0);
    }
    const ShapeView view = ShapeView::outlines(outlines_, which_, 0, 0);
    index_.build(view);
    return form == 1 ? TargetsRef(view) : TargetsRef(index_);
  }

  Parts parts;

 private:
  std::vector<Outline> outlines_;
  std::vector<std::uint32_t> which_;
  Outline joined_;
  Index index_;
};

Parts parts_of_body(const Walker& body, const ShapeRef& shape) {
  if (const auto* rect = shape.get_if<Rect>()) return oracle::parts_of(ShapeRef(*rect));
  if (const auto* ball = shape.get_if<Circle>()) return oracle::parts_of(ShapeRef(*ball));
  if (const auto* capsule = shape.get_if<Capsule>()) return oracle::parts_of(*capsule);
  std::vector<oracle::Point> points;
  for (const Vec2 point : body.hexagon()) points.push_back(oracle::exact(point));
  return oracle::posed({oracle::Part(points, 0)}, *shape.get_if<PlacedOutline>());
}

/// One body among solids, whose every move is checked.
class Trial {
 public:
  explicit Trial(Random& own)
      : random(own),
        origin{own.one_in(2) ? 1e6F : 0, own.one_in(3) ? -1e6F : 0},
        body{origin, all_builds[own.below(all_builds.size())],
             own.one_in(2) ? 16 : own.uniform(10, 30)},
        rounding((std::max(origin.x, -origin.y) + 1000) * 0x1p-21F) {}

  Vec2 at(float x, float y) const { return {origin.x + x, origin.y + y}; }

  const MoveResult& move(Vec2 delta, const MoveOptions& options) {
    const Walker before = body;
    const MoveResult& end = body.move(delta, {{solids}}, options);
    const ShapeRef there = translated(before.shape(), end.travel);
    const Parts parts = parts_of_body(body, there);
    INFO("build ", static_cast<int>(body.build), " of ", body.width, " from ", show(before.feet),
         " by ", show(delta), " goes ", show(end.travel));
    REQUIRE_FALSE(end.crushed);
    if (any(there, solids)) REQUIRE(is_pinched(parts[0]));
    const Real allowed = Real{rounding} * (any(there, solids) ? 1 : 0x1p-22L);
    REQUIRE_FALSE(oracle::closer_than(parts, terrain.parts, -allowed));
    if (end.on_floor || end.on_wall || end.on_ceiling) {
      // Beside a corner, the rounding of both axes counts.
      REQUIRE(oracle::closer_than(parts, terrain.parts, 1.5L * Real{rounding}));
    }
    if (end.on_floor) {
      REQUIRE(std::abs(end.floor_normal.x) <= -end.floor_normal.y * options.max_slope * 1.0001F);
    }
    const oracle::Part way =
        oracle::swept(parts_of_body(body, before.shape())[0], {0, 0}, oracle::exact(delta));
    if (!oracle::closer_than({way}, terrain.parts, Real{rounding})) REQUIRE(end.travel == delta);
    return end;
  }

  /// Whether it is in a gap that is too narrow.
  bool is_pinched(const oracle::Part& part) const {
    const auto is_shut = [&](Real x, Real y) {
      const oracle::Point step{x * Real{rounding}, y * Real{rounding}};
      return oracle::closer_than({oracle::swept(part, step, step)}, terrain.parts, 0);
    };
    return (is_shut(1, 0) && is_shut(-1, 0)) || (is_shut(0, 1) && is_shut(0, -1));
  }

  Random& random;
  Vec2 origin;
  Walker body;
  float rounding;
  Terrain terrain;
  TargetsRef solids;
};

TEST_CASE("on slopes and low steps a walker never leaves the floor, loses speed or creeps") {
  for_seeds(160, [](Generator& generator) {
    Trial trial(generator.random);
    Random& random = trial.random;
    const bool thin = random.one_in(3);
    const bool has_steps = random.one_in(2);
    Vec2 last = trial.at(-400, 0);
    while (last.x < trial.origin.x + 400) {
      const auto run = static_cast<float>(random.between(4, 60));
      const float slope = random.one_in(4) ? 0 : random.uniform(-1.15F, 1.15F);
      const Vec2 next{last.x + run, last.y + run * slope};
      const float bottom = trial.origin.y + 2000;
      trial.terrain.add(thin ? std::vector{last, next}
                             : std::vector{last, next, {next.x, bottom}, {last.x, bottom}});
      last = next;
      // Beside a slope a wide foot would meet a step higher up, so steps lie between level floors.
      if (!has_steps || !random.one_in(4)) continue;
      for (const float rise : {0.0F, random.uniform(-3.9F, 3.9F)}) {
        trial.terrain.add({{last.x, last.y + rise},
                           {last.x + 32, last.y + rise},
                           {last.x + 32, bottom},
                           {last.x, bottom}});
        last = {last.x + 32, last.y + rise};
      }
    }
    trial.solids = trial.terrain.targets(random.below(3));
    const MoveOptions options{.step_height = has_steps ? 4.0F : 0, .snap_distance = 30};
    trial.body.feet = trial.at(0, -1000);
    REQUIRE(trial.move({0, 3000}, options).on_floor);
    // So long a travel is rounded more coarsely than the body's place.
    REQUIRE(trial.move({0, 1}, options).on_floor);
    for (int stretch = 0; stretch < 30; ++stretch) {
      const float speed = random.one_in(5) ? 0 : random.uniform(0.5F, random.one_in(4) ? 20 : 4);
      const float place = trial.body.feet.x - trial.origin.x;
      const Vec2 delta{(place > 100 || (place > -100 && random.one_in(2))) ? -speed : speed,
                       random.uniform(0, 2)};
      for (int frame = 0; frame < 12; ++frame) {
        const Vec2 from = trial.body.feet;
        const MoveResult& end = trial.move(delta, options);
        INFO("build ", static_cast<int>(trial.body.build), " from ", show(from), " by ",
             show(delta), " goes ", show(end.travel));
        REQUIRE(end.on_floor);
        REQUIRE(std::abs(end.travel.x - delta.x) <= (has_steps ? trial.rounding : 0));
        if (speed == 0 && frame > 2) REQUIRE(trial.body.feet == from);
      }
    }
  });
}

/// Triangles, boxes, lines and posts in a room with walls that have no thickness.
void fill_room(Trial& trial, float half) {
  Random& random = trial.random;
  const std::array corners{trial.at(-half, -half), trial.at(half, -half), trial.at(half, half),
                           trial.at(-half, half)};
  for (std::size_t i = 0; i < corners.size(); ++i)
    trial.terrain.add({corners[i], corners[(i + 1) % 4]});
  while (trial.terrain.parts.size() < 24) {
    const Vec2 centre{random.uniform(-half, half), random.uniform(-half, half)};
    if (std::abs(centre.x) < 70 && std::abs(centre.y) < 110) continue;
    std::vector<Vec2> points(1 + random.below(3));
    for (Vec2& point : points)
      point = trial.at(centre.x + random.uniform(-40, 40), centre.y + random.uniform(-40, 40));
    if (points.size() == 2 && random.one_in(2))
      points = {points[0], {points[1].x, points[0].y}, points[1], {points[0].x, points[1].y}};
    trial.terrain.add(points, points.size() == 1 || random.one_in(5) ? random.uniform(1, 12) : 0);
  }
  trial.solids = trial.terrain.targets(random.below(3));
}

TEST_CASE("among any solids a body never tunnels, sticks or jitters") {
  std::size_t rests = 0;
  const auto wander = [&](Generator& generator) {
    constexpr float half = 160;
    Trial trial(generator.random);
    Random& random = trial.random;
    fill_room(trial, half);
    const auto sometimes = [&] { return random.one_in(2) ? random.uniform(0, 5) : 0; };
    const MoveOptions options{Up::negative_y, random.one_in(2), random.uniform(0, 2),
                              sometimes(),    sometimes(),      sometimes()};
    for (int stretch = 0; stretch < 25; ++stretch) {
      const float speed = std::array{3.0F, 10.0F, 10.0F, 40.0F, 5000.0F}[random.below(5)];
      const Vec2 delta{random.one_in(6) ? 0 : random.uniform(-speed, speed),
                       random.uniform(-speed, speed)};
      std::vector<Vec2> places;
      for (int frame = 0; frame < 20; ++frame) {
        const MoveResult& end = trial.move(delta, options);
        const Vec2 feet = trial.body.feet;
        INFO("build ", static_cast<int>(trial.body.build), " at ", show(feet), " by ", show(delta),
             " went ", show(end.travel));
        REQUIRE(std::abs(feet.x - trial.origin.x) < half);
        REQUIRE(std::abs(feet.y - trial.body.height() / 2 - trial.origin.y) < half);
        if (end.travel == Vec2{0, 0}) {
          REQUIRE((end.on_floor || end.on_wall || end.on_ceiling));
          ++rests;
          break;
        }
        // Seen from above, each move gains ground. So a place that comes up again is a jitter.
        const float way = std::abs(end.travel.x) + std::abs(end.travel.y);
        if (options.top_down && way > 0x1p-14F && !places.empty() && places.back() != feet)
          REQUIRE(std::count(places.begin(), places.end(), feet) == 0);
        places.push_back(feet);
      }
    }
  };
  // In the rare rooms, all far out, a body balances on a tip or is wedged against a thin wall.
  for_seeds(200, wander, {4002, 7331, 7823, 9649});
  CHECK(rests > rounds(200));
}

TEST_CASE("a crowd's short steps among tiles end as they do among the same squares as outlines") {
  std::size_t slides = 0;
  for_seeds(40, [&](Generator& generator) {
    Random& random = generator.random;
    const float origin = random.one_in(2) ? 1e5F : 0;
    std::vector<std::uint8_t> cells(144);
    for (std::uint8_t& cell : cells) cell = random.one_in(6) ? 1 : 0;
    const TileView tiles{cells, 12, {16, 16}, {origin, 0}};
    const std::array squares{Outline(), Outline(xywh(0, 0, 16, 16))};
    const TileMap map(tiles, squares);
    std::vector<Circle> crowd;
    while (crowd.size() < 50) {
      const Circle body = circle(origin + random.uniform(0, 192), random.uniform(0, 192), 5);
      if (!any(body, tiles)) crowd.push_back(body);
    }
    std::vector<MoveResult> ends(crowd.size());
    const Vec2 delta{random.uniform(-2, 2), random.uniform(-2, 2)};
    for (int frame = 0; frame < 40; ++frame) {
      move_and_slide_each(crowd, delta.x, delta.y, tiles, ends, {.top_down = true});
      for (std::size_t i = 0; i < crowd.size(); ++i) {
        INFO(show(crowd[i].center), " by ", show(delta), " goes ", show(ends[i].travel));
        REQUIRE(ends[i] == move_and_slide(crowd[i], delta, tiles, {.top_down = true}));
        const MoveResult expected = move_and_slide(crowd[i], delta, map, {.top_down = true});
        const float rounding = (origin + 1000) * 0x1p-21F;
        // A corner that is grazed by no more than rounding may or may not turn the body.
        const float turn = std::sqrt(rounding);
        REQUIRE(std::abs(ends[i].travel.x - expected.travel.x) <= turn);
        REQUIRE(std::abs(ends[i].travel.y - expected.travel.y) <= turn);
        crowd[i] = translated(crowd[i], ends[i].travel);
        REQUIRE_FALSE(any(crowd[i], tiles));
        const Circle wider{crowd[i].center, 5 + rounding};
        if (ends[i].on_wall) REQUIRE(any(wider, tiles));
        if (ends[i].travel == Vec2{0, 0}) REQUIRE(ends[i].on_wall);
        slides += ends[i].hits.size();
      }
    }
  });
  CHECK(slides > rounds(4000));
}

TEST_CASE("among moving and one-way platforms a body is clear or crushed, and stays in its room") {
  std::size_t rides = 0;
  for_seeds(100, [&](Generator& generator) {
    constexpr float half = 160;
    Trial trial(generator.random);
    Random& random = trial.random;
    fill_room(trial, half);
    std::vector<Rect> platforms(12);
    std::vector<Vec2> speeds(platforms.size());
    for (Rect& platform : platforms) {
      const Vec2 corner = trial.at(random.uniform(-half, half), random.uniform(20, half));
      platform = xywh(corner.x, corner.y, random.uniform(20, 90), random.uniform(4, 20));
    }
    const ShapeView view(platforms);
    const auto moves = [&](std::size_t first, float Vec2::*axis) {
      return column(std::span(speeds).subspan(first, 6), axis);
    };
    const Solids solid{view.slice(0, 6), all_layers, false, moves(0, &Vec2::x), moves(0, &Vec2::y)};
    const Solids one_way{view.slice(6, 6), all_layers, true, moves(6, &Vec2::x),
                         moves(6, &Vec2::y)};
    Vec2 delta{};
    for (int frame = 0; frame < 300; ++frame) {
      const auto speed = [&] { return static_cast<float>(random.between(-8, 8)) / 4; };
      if (frame % 30 == 0)
        std::generate(speeds.begin(), speeds.end(), [&] { return Vec2{speed(), speed()}; });
      if (frame % 10 == 0) delta = {random.uniform(-3, 3), random.uniform(-4, 8)};
      for (std::size_t i = 0; i < platforms.size(); ++i)
        platforms[i] = translated(platforms[i], speeds[i]);
      const Walker before = trial.body;
      const MoveResult& end = trial.body.move(delta, {{trial.solids}, solid, one_way},
                                              {.step_height = 3, .snap_distance = 3});
      INFO("build ", static_cast<int>(before.build), " from ", show(before.feet), " by ",
           show(delta), " goes ", show(end.travel));
      const Parts parts = parts_of_body(before, translated(before.shape(), end.travel));
      REQUIRE_FALSE(oracle::closer_than(parts, trial.terrain.parts, -Real{trial.rounding}));
      REQUIRE(std::abs(trial.body.feet.x - trial.origin.x) < half);
      REQUIRE(std::abs(trial.body.feet.y - before.height() / 2 - trial.origin.y) < half);
      if (end.crushed) break;
      for (const Rect& platform : std::span(platforms).first(6)) {
        REQUIRE_FALSE(oracle::closer_than(parts, oracle::parts_of(ShapeRef(platform)),
                                          -Real{trial.rounding}));
      }
      rides += end.on_floor && end.floor_group != 0 ? 1 : 0;
    }
  });
  CHECK(rides > rounds(1000));
}

}  // namespace
}  // namespace graze::test
