// A finder that remembers gives what a fresh one does, whatever came before.

#include <algorithm>
#include <cmath>

#include "kit/allocations.hpp"
#include "kit/harness.hpp"

namespace graze::test {
namespace {

struct Drifter {
  float x, y, radius, speed_x, speed_y;
  std::uint32_t layers;
};

/// Runs the jobs backwards, which no order of threads can outdo.
struct JobsInReverse final : Executor {
  void run(std::uint32_t jobs, Job job) override {
    while (jobs > 0) job(--jobs);
  }
};

class History {
 public:
  History(Random& random, std::size_t size)
      : random_(random),
        side_(std::sqrt(static_cast<float>(size)) * random.uniform(1, 2.5F)),
        pace_(std::array{0.0F, 0.002F, 0.02F}[random.below(3)]),
        runners_(std::array{1000U, 50U, 6U}[random.below(3)]) {
    while (bodies.size() < size) bodies.push_back(spawned());
  }

  void step() {
    for (Drifter& body : bodies) {
      body.x += body.speed_x;
      body.y += body.speed_y;
    }
  }

  /// One of the things that break coherence, or none.
  void upset() {
    const auto any_body = [&]() -> Drifter& { return bodies[random_.below(bodies.size())]; };
    switch (random_.below(20)) {
      case 0:
        for (int i = 0; i < 20; ++i) any_body() = spawned();
        break;
      case 1:
        for (int i = 0; i < 20; ++i, bodies.pop_back()) any_body() = bodies.back();
        break;
      case 2:
        for (int i = 0; i < 20; ++i) bodies.push_back(spawned());
        break;
      case 3:
        for (int i = 0; i < 20; ++i) any_body().x = nan;
        break;
      case 4:
        any_body().radius = random_.one_in(2) ? side_ / 8 : inf;
        break;
      case 5:
        for (int i = 0; i < 200; ++i) any_body().layers = random_.below(4);
        break;
      case 6:
        std::swap(bodies, saved_);
        if (bodies.empty()) bodies = saved_;
        break;
      case 7:
        if (random_.one_in(4)) std::rotate(bodies.begin(), bodies.begin() + 7, bodies.end());
        break;
      default:
        break;
    }
  }

  ShapeView view(Kind kind) const {
    const auto x = column(bodies, &Drifter::x);
    const auto y = column(bodies, &Drifter::y);
    const auto radius = column(bodies, &Drifter::radius);
    const ShapeView shapes = kind == Kind::rect ? ShapeView::rects_centered(x, y, radius, radius)
                             : kind == Kind::circle ? ShapeView::circles(x, y, radius)
                             : kind == Kind::proxy  ? ShapeView::proxies({&sprite_, 1}, 0, x, y)
                                                    : ShapeView::outlines({&box_, 1}, 0, x, y, 0.8F,
                                                                          0.6F, radius, radius);
    return shapes.with_layers(column(bodies, &Drifter::layers));
  }

  std::vector<Drifter> bodies;

 private:
  Drifter spawned() {
    const float pace = random_.one_in(runners_) ? 0.3F : pace_;
    // Quarters make shapes touch exactly.
    const auto place = [&] { return std::round(random_.uniform(0, side_) * 4) / 4; };
    return {place(),
            place(),
            static_cast<float>(random_.below(4)) / 4,
            random_.uniform(-pace, pace),
            random_.uniform(-pace, pace),
            1};
  }

  Random& random_;
  float side_, pace_;
  std::uint32_t runners_;
  std::vector<Drifter> saved_;
  Proxy sprite_{xywh(0, 0, 1, 0.25F), xywh(0, 0, 0.25F, 1)};
  Outline box_ = Outline::box(2, 1);
};

TEST_CASE("sorted pairs never depend on the earlier calls") {
  const Backend before = active_backend();
  for_seeds(24, [](Generator& generator) {
    Random& random = generator.random;
    History game(random, random.one_in(8) ? 26'000 : 1100 + random.below(2000));
    Kind kind = any_kind(random);
    JobsInReverse backwards;
    PairFinder finder;
    if (random.one_in(2)) finder.set_executor(&backwards);
    std::vector<Pair> found;
    std::vector<Pair> expected;
    for (int frame = 0; frame < 60; ++frame, game.step(), game.upset()) {
      INFO("frame ", frame);
      set_backend(available_backends()[random.below(available_backends().size())]);
      if (random.one_in(30)) kind = any_kind(random);
      PairOptions options;
      if (random.one_in(10)) options.max_partners = 2;
      if (random.one_in(10)) options.max_pairs = game.bodies.size() / 4;
      if (random.one_in(10)) options.order = Order::unsorted;
      const Status status = finder.find(game.view(kind), found, options);
      REQUIRE(status == PairFinder().find(game.view(kind), expected, options));
      REQUIRE(first_difference(found, expected) == "");
    }
  });
  set_backend(before);
}

TEST_CASE("a finder that starts to remember allocates nothing after its first frame") {
  for_seeds(12, [](Generator& generator) {
    History game(generator.random, generator.random.one_in(4) ? 30'000 : 3000);
    const ShapeView shapes = game.view(generator.random.one_in(2) ? Kind::rect : Kind::circle);
    PairFinder finder;
    std::vector<Pair> pairs;
    // Shapes start out touching, so the first step adds pairs, which need room.
    game.step();
    finder.find(shapes, pairs);
    pairs.reserve(2 * pairs.size());
    for (int frame = 0; frame < 12; ++frame) {
      game.step();
      REQUIRE(allocated_by([&] { finder.find(shapes, pairs); }).calls == 0);
    }
  });
}

TEST_CASE("an index that is refitted answers as one that is built") {
  for_seeds(20, [](Generator& generator) {
    Random& random = generator.random;
    History game(random, 300 + random.below(5000));
    Kind kind = any_kind(random);
    Index index;
    for (int frame = 0; frame < 30; ++frame, game.step(), game.upset()) {
      if (random.one_in(15)) kind = any_kind(random);
      const ShapeView shapes = game.view(kind);
      index.refit(shapes);
      REQUIRE(index.size() == shapes.size());
      std::vector<Pair> found;
      std::vector<Pair> expected;
      query_each(shapes.slice(0, 30), index, found, 1);
      query_each(shapes.slice(0, 30), shapes, expected, 1);
      REQUIRE(first_difference(found, expected) == "");
      const Vec2 from{random.uniform(-9, 30), -5};
      REQUIRE(raycast(from, {50, 70}, index) == raycast(from, {50, 70}, shapes));
      REQUIRE(nearest(from, index) == nearest(from, shapes));
    }
  });
}

}  // namespace
}  // namespace graze::test
