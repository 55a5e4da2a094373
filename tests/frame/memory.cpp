#include <new>

#include "kit/allocations.hpp"
#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// Everything that a game keeps from frame to frame, and one frame of every kind of call.
struct Game {
  PairFinder finder;
  Index index;
  PairTracker tracker;
  std::vector<std::uint32_t> hits, ids;
  std::vector<Pair> pairs, capped, overlapping;
  std::vector<Contact> touching;
  std::vector<Neighbor> neighbors;
  std::vector<Hit> crossed;
  std::vector<std::uint8_t> flags;
  std::vector<std::optional<Hit>> sweeps, rays;
  std::vector<SweptPair> swept, earliest;
  std::vector<Vec2> push;
  std::array<MoveResult, 4> ends;

  void frame(const Sample& a, const Sample& b, const std::vector<float>& moves) {
    ids.resize(a.size());
    for (std::uint32_t i = 0; i < ids.size(); ++i) ids[i] = i;
    flags.resize(a.size());
    sweeps.resize(a.size());
    rays.resize(a.size());
    push.resize(a.size());
    query(a[0], b.targets(), hits);
    overlaps_each(a.view(), b.view(), flags);
    finder.find(a.view(), capped, {.max_partners = 2});
    finder.find(a.view(), b.view(), pairs);
    tracker.update(pairs, ids, ids);
    contacts(a.view(), b.view(), std::span(pairs).first(std::min<std::size_t>(pairs.size(), 9)),
             touching);
    index.build(b.view());
    query_each(a.view(), index, overlapping);
    k_nearest({0, 0}, index, 5, neighbors);
    sweep_all(a[0], {9, 3}, index, crossed);
    sweep_each(a.view(), moves, moves, index, sweeps);
    raycast_each(a.x(), a.y(), moves, moves, index, rays);
    visible_each(a.x(), a.y(), 0, 0, index, flags);
    finder.find_swept(a.view(), moves, 0, b.view(), 0, 1, swept);
    finder.find_swept(a.view(), a.y(), moves, earliest, {.max_partners = 1});
    finder.separate(a.view(), push);
    const std::size_t bodies = std::min(a.size(), ends.size());
    move_and_slide_each(a.view().slice(0, bodies), 2, -1, index, std::span(ends).first(bodies));
  }

  bool same_results(const Game& other) const {
    return hits == other.hits && pairs == other.pairs && capped == other.capped &&
           overlapping == other.overlapping && touching == other.touching &&
           neighbors == other.neighbors && crossed == other.crossed && sweeps == other.sweeps &&
           rays == other.rays && flags == other.flags && swept == other.swept &&
           earliest == other.earliest && push == other.push && ends == other.ends &&
           tracker.entered().size() + tracker.stayed().size() == pairs.size();
  }
};

TEST_CASE("nothing allocates once warm") {
  for (const Kind kind_a : all_kinds) {
    for (const Kind kind_b : all_kinds) {
      Generator generator(3, kind_a == kind_b && kind_a != Kind::outline ? 8 : 40);
      // Shapes of many parts are slow, and need no other scratch than the rest.
      const bool has_parts =
          kind_a == Kind::proxy || kind_a == Kind::outline || kind_b == Kind::outline;
      const std::size_t size = has_parts ? 60 : 300;
      const Sample a(generator, kind_a, size);
      const Sample b(generator, kind_b, size, true);
      const std::vector<float> moves(size, 0.5F);
      Game game;
      CHECK(allocated_by([&] { game.frame(a, b, moves); }).calls > 0);
      on_each_backend([&] { CHECK(allocated_by([&] { game.frame(a, b, moves); }).calls == 0); });
    }
  }
}

TEST_CASE("the calls for a response allocate nothing once warm") {
  for (const Kind kind : all_kinds) {
    Generator generator(6, 12);
    const Sample a(generator, Kind::outline, 12);
    const Sample b(generator, kind, 12);
    const std::array<Pair, 4> pairs{{{0, 1}, {2, 3}, {4, 4}, {5, 0}}};
    std::vector<Manifold> found;
    std::vector<Capsule> edges;
    std::vector<std::uint32_t> hits;
    std::array<std::optional<Closest>, 12> nearest_targets;
    const auto frame = [&] {
      manifolds(a.view(), b.view(), pairs, found, 9);
      manifolds_each(a.view(), b.view(), found, 1);
      closest_each(a.view(), b.view(), nearest_targets);
      for (std::size_t i = 0; i < a.size(); ++i) {
        boundary(b[i], edges);
        query_point(a.point(i), b.view(), hits);
        (void)contact(a[i], b.view());
        (void)time_of_impact(a[i], {{3, 1}, 2, a.point(i)}, b.view());
        (void)move_and_slide(a[i], {1, 1}, {{.shapes = b.view(), .turned = 0.3F, .belt = 1}},
                             {.up_direction = {1, 2}});
      }
    };
    CHECK(allocated_by(frame).calls > 0);
    CHECK(allocated_by(frame).calls == 0);
  }
}

TEST_CASE("calls without an output vector never allocate") {
  Generator generator(4);
  const RectBuffer walls = generator.rects(200);
  const CircleBuffer balls = generator.circles(200);
  std::vector<Overlap> depths(200);
  std::vector<Vec2> points(200);
  std::vector<Axis> axes(200);
  CHECK(allocated_by([&] {
          (void)any(balls[0], walls);
          (void)count(balls[0], walls);
          (void)first(balls[0], walls);
          (void)raycast({-20, 0}, {40, 1}, walls);
          (void)visible({-20, 0}, {40, 1}, walls);
          (void)slide({0, 20}, {1, 1}, {2, -40}, walls);
          depth_each(walls, walls, depths);
          nearest_point_each(balls, walls, points);
          penetration_axis_each(balls, walls, axes);
        }).calls == 0);
}

TEST_CASE("a pile reaches max_pairs in memory that the limit bounds") {
  const std::vector<float> zeros(100'000);
  constexpr std::size_t limit = 50'000;
  std::vector<Pair> pairs;
  Status status = Status::ok;
  const Allocated used = allocated_by([&] {
    status = PairFinder().find(CircleView{zeros, zeros, 1}, pairs, {.max_pairs = limit});
  });
  CHECK(status == Status::too_many_pairs);
  CHECK(pairs.size() == limit);
  CHECK(used.bytes < 128 * zeros.size());
}

TEST_CASE("past the default limit on pairs a search throws, and past the game's own it says so") {
  // 5,794 shapes on one point make just over 2^24 pairs.
  const std::vector<float> zeros(5794);
  const ShapeView heap = ShapeView::circles(zeros, 0, 1);
  std::vector<Pair> pairs;
  PairFinder finder;
  CHECK_THROWS_WITH_AS(finder.find(heap, pairs, {.order = Order::unsorted}),
                       doctest::Contains("max_pairs"), std::length_error);
  CHECK(finder.find(heap, pairs, {.order = Order::unsorted, .max_pairs = 1U << 24U}) ==
        Status::too_many_pairs);
}

TEST_CASE("a failed allocation leaves every object usable") {
  // Under a sanitizer each frame is slow, so a short run takes only the first kinds.
  for (const Kind kind : std::span(all_kinds).first(std::clamp<std::size_t>(rounds(5), 1, 5))) {
    Generator generator(5, kind == Kind::outline ? 60 : kind == Kind::proxy ? 15 : 5);
    const Sample small(generator, Kind::circle, 20);
    const Sample a(generator, Kind::circle, 90);
    const Sample b(generator, kind, 90, true);
    const std::vector<float> few_moves(20, 0.5F);
    const std::vector<float> moves(90, 0.5F);
    Game expected;
    expected.frame(a, b, moves);

    for (std::size_t successes = 0;; ++successes) {
      Game game;
      if (successes % 2 == 0) game.frame(small, small, few_moves);
      try {
        const FailingAllocations failing(successes / 2);
        game.frame(a, b, moves);
        if (successes % 2 == 1) break;
      } catch (const std::bad_alloc&) {
        CHECK(count(Rect{{-inf, -inf}, {inf, inf}}, game.index) <= game.index.size());
      }
      game.frame(a, b, moves);
      REQUIRE(game.same_results(expected));
    }
  }
}

TEST_CASE("a failed allocation leaves a buffer and a tracker as they were") {
  CircleBuffer buffer = circles({circle(1, 2, 3)});
  PairTracker tracker;
  const std::vector<std::uint32_t> ids{5, 6, 7};
  const std::vector<Pair> pairs{{0, 1}, {0, 2}, {1, 2}};
  tracker.update(std::span(pairs).first(1), ids);
  int failures = 0;
  const auto starved = [&](auto body) {
    try {
      const FailingAllocations failing(0);
      body();
    } catch (const std::bad_alloc&) {
      ++failures;
    }
  };
  starved([&] { buffer.reserve(1000); });
  starved([&] { tracker.update(pairs, ids); });
  CHECK(failures == 2);
  CHECK(buffer[0] == circle(1, 2, 3));
  CHECK(tracker.entered().size() == 1);
  tracker.update(pairs, ids);
  CHECK(tracker.stayed().size() == 1);
}

}  // namespace
}  // namespace graze::test
