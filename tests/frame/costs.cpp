// How the work of a search grows, by the library's own count and never by the clock.

#include <cfloat>
#include <cmath>

#include "kit/counted_work.hpp"

namespace graze::test {
namespace {

using core::PairStrategy;

/// Far fewer steps than a pile has shapes.
constexpr std::uint64_t logarithmic = 1000;
constexpr std::size_t pile_size = 100'000;

TEST_CASE("an endless ray or sweep costs about what a short one to the same hit does") {
  constexpr std::size_t side = 320;
  std::vector<std::uint8_t> cells(side * side, 1);
  std::fill_n(&cells[160 * side + 150], 10, 0);
  const TileView tiles{cells, side};
  std::vector<Rect> boxes;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    boxes.push_back(cells[i] != 0 ? tile_rect(tiles, i) : Rect{{nan, nan}, {nan, nan}});
  }
  const Index index = index_of(boxes);
  for (const TargetsRef& targets : {TargetsRef(tiles), TargetsRef(index)}) {
    for (const float slope : {0.0F, 0.01F, -1.0F}) {
      const auto cost = [&](float length) {
        return steps_of([&] {
          const Vec2 delta{length, length * slope};
          CHECK(raycast({155.5F, 160.5F}, delta, targets));
          CHECK(sweep(circle(155.5F, 160.5F, 0.25F), delta, targets));
          CHECK(sweep(xywh(155.5F, 160.25F, 0.5F, 0.5F), delta, targets));
        });
      };
      CHECK(cost(1e9F) <= 2 * cost(8));
      CHECK(cost(FLT_MAX) <= 2 * cost(8));
    }
  }
}

TEST_CASE("ties cost nearest, rays and sweeps about a logarithm") {
  const Proxy sprite{xywh(-1, -1, 2, 1), xywh(0, 0, 1, 1)};
  const Outline box = Outline::box(2, 2);
  const std::vector<float> zeros(pile_size);
  for (const ShapeView& shapes :
       {ShapeView::circles(zeros, 0, 1), ShapeView::rects_centered(zeros, 0, 1, 1),
        ShapeView::proxies({&sprite, 1}, 0, zeros, 0),
        ShapeView::capsules(zeros, -0.5F, 0, 0.5F, 1),
        ShapeView::outlines({&box, 1}, 0, zeros, 0, 0.8F, 0.6F)}) {
    const Index index = index_of(shapes);
    for (const Vec2 from : {Vec2{0.5F, 0.5F}, Vec2{5, 5}, Vec2{9, 0.25F}}) {
      const Vec2 delta{-from.x, -from.y};
      const auto hits_first = [](const auto& result) { CHECK((result && result->index == 0)); };
      CHECK(steps_of([&] { hits_first(nearest(from, index)); }) < logarithmic);
      CHECK(steps_of([&] { hits_first(raycast(from, delta, index)); }) < logarithmic);
      for (const ShapeRef& mover :
           {ShapeRef(Circle{from, 1}), ShapeRef(xywh(from.x, from.y, 1, 1))}) {
        CHECK(steps_of([&] { hits_first(sweep(mover, delta, index)); }) < logarithmic);
      }
    }
  }
}

TEST_CASE("missing a pile of circles through a corner of its box costs about a logarithm") {
  const Index index = index_of(ShapeView::circles(std::vector<float>(pile_size), 0, 1));
  CHECK(steps_of([&] { CHECK_FALSE(any(xywh(0.9F, 0.9F, 1, 1), index)); }) < logarithmic);
  CHECK(steps_of([&] { CHECK_FALSE(raycast({0, 1.8F}, {1.8F, -1.8F}, index)); }) < logarithmic);
}

TEST_CASE("from so far away that distances round alike, searches cost about a logarithm") {
  Random random(1);
  std::vector<Circle> discs(pile_size);
  for (Circle& disc : discs) disc = {{random.uniform(0, 1000), random.uniform(0, 1000)}, 1};
  const Index index = index_of(discs);
  for (const float far : {1e9F, 1e15F}) {
    CHECK(steps_of([&] { CHECK(nearest({far, far}, index)); }) < 3 * logarithmic);
  }
  CHECK(steps_of([&] { CHECK(raycast({1e9F, 500}, {-2e9F, 0}, index)); }) < 3 * logarithmic);
}

std::uint64_t pair_steps(const ShapeView& shapes, std::size_t expected, PairOptions options = {}) {
  std::vector<Pair> pairs;
  const std::uint64_t steps = steps_of([&] { PairFinder().find(shapes, pairs, options); });
  CHECK(pairs.size() == expected);
  return steps;
}

std::vector<Rect> concentric_frames(int count) {
  std::vector<Rect> sides;
  for (int i = 1; i <= count; ++i) {
    const auto r = static_cast<float>(i);
    sides.insert(sides.end(), {{{-r, r}, {r, r + 0.5F}},
                               {{-r, -r - 0.5F}, {r, -r}},
                               {{r, -r}, {r + 0.5F, r}},
                               {{-r - 0.5F, -r}, {-r, r}}});
  }
  return sides;
}

TEST_CASE("pairs among concentric frames cost n log n") {
  for (const int frames : {2'500, 25'000, 50'000}) {
    const std::vector<Rect> sides = concentric_frames(frames);
    CHECK(pair_steps(sides, 0) < 60 * sides.size());
    CHECK(core::work.pair_strategy == PairStrategy::tree);
  }
}

TEST_CASE("capped pairs of two piles whose boxes meet cost about what one pile does") {
  // Each 7 of a pile become a clique of 21 pairs.
  constexpr std::size_t size = 9800;
  std::vector<float> at(size);
  const auto cost = [&] {
    return pair_steps(ShapeView::circles(at, at, 1), 3 * size, {.max_partners = 6});
  };
  const std::uint64_t one_pile = cost();
  for (std::size_t i = 0; i < size; i += 2) at[i] = 1.9F;
  CHECK(cost() < 8 * one_pile);
  CHECK(core::work.pair_strategy == PairStrategy::partner_search);
}

TEST_CASE("a heap costs separate, and capped swept pairs, about a logarithm for each shape") {
  constexpr std::size_t size = 20'000;
  Random random(1);
  for (const float spread : {0.0F, 0.5F, 20.0F}) {
    std::vector<Circle> heap(size);
    for (Circle& one : heap) one = {{random.uniform(0, spread), random.uniform(0, spread)}, 1};
    std::vector<Vec2> push(size);
    CHECK(steps_of([&] { PairFinder().separate(heap, push); }) < logarithmic * size);
    std::vector<SweptPair> pairs;
    CHECK(steps_of([&] {
            PairFinder().find_swept(heap, 1, 0, heap, 0, 1, pairs, {.max_partners = 1});
          }) < logarithmic * size);
    CHECK(pairs.size() == size);
  }
}

TEST_CASE("a contact of two proxies of 1,024 boxes looks at far fewer pairs than they have") {
  std::vector<Rect> cells;
  std::vector<Rect> bands;
  for (int i = 0; i < 1024; ++i) {
    cells.push_back(xywh(static_cast<float>(i % 32), static_cast<float>(i >> 5), 1, 1));
    bands.push_back(xywh(0, static_cast<float>(i), 900, 1));
  }
  const auto check = [](const Proxy& proxy, float depth) {
    std::optional<Contact> found;
    CHECK(steps_of([&] { found = contact(proxy.at({0.25F, 0.5F}), proxy.at({0, 0})); }) < 100'000);
    CHECK(found.value_or(Contact{}).depth == depth);
  };
  check(Proxy(cells), 31.5F);
  check(Proxy(bands), 899.75F);
}

TEST_CASE("queries of a large outline cost about a logarithm, and of two about their size") {
  constexpr int points = 40'000;
  Random random(1);
  std::vector<Vec2> ground;
  ground.reserve(points + 2);
  for (int i = 0; i < points; ++i) ground.push_back({static_cast<float>(i), random.uniform(0, 1)});
  std::vector<Vec2> sky = ground;
  ground.insert(ground.end(), {{points, -500}, {0, -500}});
  sky.insert(sky.end(), {{points, 500}, {0, 500}});
  const std::array level{Outline::polygon(ground), Outline::polygon(sky)};
  const Rotation turn{0.6F, 0.8F};
  const PlacedOutline below = level[0].at({0, 0}, turn);
  const Vec2 above{12'000 - 8, 16'000 + 6};
  CHECK(steps_of([&] { CHECK(distance(below, above) > 8); }) < logarithmic);
  CHECK(steps_of([&] { CHECK(raycast(above, {8e8F, -6e8F}, below)); }) < logarithmic);
  CHECK(steps_of([&] { CHECK(sweep(Circle{above, 2}, {80, -60}, below)); }) < logarithmic);
  CHECK(steps_of([&] { CHECK(contact(Circle{above, 10}, below)); }) < 10 * logarithmic);
  CHECK(steps_of([&] { CHECK_FALSE(overlaps(level[1].at({0, 0}, turn), below)); }) < 100 * points);
  CHECK(steps_of([&] { CHECK(contact(level[1].at({3, -2}, turn), below)); }) < 1000 * points);
}

TEST_CASE("lanes decide nearly all pairs of ordinary shapes that turn") {
  Generator generator(1, 8, 0);
  const std::array table{Outline::box(2, 1), Outline::polygon(generator.ring(7, false), 0.5F),
                         Outline::polygon(generator.ring(12, true)),
                         Outline::chain(generator.ring(5, true))};
  kit::OutlineBuffer posed;
  posed.table.assign(table.begin(), table.end());
  std::vector<Capsule> capsules;
  Random& random = generator.random;
  while (posed.size() < 3000) {
    const Vec2 at{1e5F + random.uniform(0, 100), random.uniform(0, 100)};
    posed.push_back(random.below(table.size()),
                    {nullptr, at, Rotation::from_angle(random.uniform(0, 7)), {-1, 1.5F}});
    capsules.push_back({at, {at.x + random.uniform(-3, 3), at.y + 1}, random.uniform(0, 1)});
  }
  std::vector<Pair> pairs;
  for (const ShapeView& others : {ShapeView(posed.view()).slice(0, 1500), ShapeView(capsules)}) {
    const std::uint64_t before = core::work.undecided;
    PairFinder().find(ShapeView(posed.view()).slice(1500, 1500), others, pairs);
    CHECK(100 * (core::work.undecided - before) < pairs.size());
  }
}

TEST_CASE("a finder remembers shapes that sleep or creep, and a refit keeps its tree fast") {
  Random random(1);
  for (const std::size_t size : {2000U, 20'000U}) {
    for (const float creep : {0.0F, 0.002F}) {
      std::vector<Circle> bodies(size);
      const float side = std::sqrt(2 * static_cast<float>(size));
      for (Circle& one : bodies) one = {{random.uniform(0, side), random.uniform(0, side)}, 0.5F};
      PairFinder finder;
      Index index;
      std::vector<Pair> pairs;
      int remembered = 0;
      for (int frame = 0; frame < 100; ++frame) {
        for (std::size_t i = 0; i < size; ++i) {
          bodies[i].center.x += i % 2 == 0 ? creep : -creep;
          if (i % 10 == 0) bodies[i].center.y = random.uniform(0, side);
        }
        finder.find(bodies, pairs);
        remembered += core::work.pair_strategy == PairStrategy::memory ? 1 : 0;
        index.refit(bodies);
      }
      CHECK(remembered > 90);
      const auto cost = [&](const Index& targets) {
        return steps_of([&] { query_each(bodies, targets, pairs); });
      };
      CHECK(cost(index) < 3 * cost(index_of(bodies)));
    }
  }
}

TEST_CASE("each pair strategy takes the scenes that it is for, in linear work") {
  Random random(1);
  const auto scattered = [&](std::size_t count, Vec2 size) {
    std::vector<Rect> boxes(count);
    for (Rect& box : boxes) {
      const float x = random.uniform(0, 1000);
      box = xywh(x, random.uniform(0, 1000), size.x, size.y);
    }
    return boxes;
  };
  PairFinder finder;
  std::vector<Pair> pairs;
  const auto check = [&](PairStrategy strategy, auto find) {
    const std::uint64_t steps = steps_of(find);
    CHECK(core::work.pair_strategy == strategy);
    CHECK(steps < 3 * (20'000 + pairs.size()));
  };
  const std::vector<Rect> small = scattered(20'000, {3, 3});
  check(PairStrategy::strips, [&] { finder.find(small, pairs); });
  check(PairStrategy::cells, [&] { finder.find(small, scattered(1000, {9, 9}), pairs); });
}

}  // namespace
}  // namespace graze::test
