// Among many ties or near misses, a search of an index or of tiles changes its method.

#include <cmath>

#include "kit/harness.hpp"
#include "kit/layout_calls.hpp"

namespace graze::test {
namespace {

/// A few piles, whose shapes are twins or differ by anything from an ulp to a hundredth.
kit::ShapeSet piles(Generator& generator, Kind kind, std::size_t size) {
  Random& random = generator.random;
  const Sample seeds(generator, kind, 1 + random.below(3));
  const float spread = std::array{0.0F, 0.0F, 3e-7F, 1e-2F}[random.below(4)];
  const auto jitter = [&] { return random.one_in(2) ? 0 : random.uniform(-spread, spread); };
  RectBuffer boxes;
  CircleBuffer discs;
  const auto* sprites = std::get_if<ProxyView>(&seeds.typed());
  ProxyBuffer placed(sprites != nullptr ? sprites->proxies : std::span<const Proxy>());
  kit::CapsuleBuffer capsules;
  kit::OutlineBuffer posed;
  const auto* outlines = std::get_if<kit::OutlineView>(&seeds.typed());
  if (outlines != nullptr) posed.table.assign(outlines->table.begin(), outlines->table.end());
  for (std::size_t i = 0; i < size; ++i) {
    const std::size_t seed = random.below(seeds.size());
    const float x = jitter();
    const auto shape = moved(seeds[seed], {x, jitter()}).held;
    if (const auto* rect = std::get_if<Rect>(&shape)) {
      boxes.push_back({{rect->min.x, rect->min.y + jitter()}, rect->max});
    } else if (const auto* disc = std::get_if<Circle>(&shape)) {
      discs.push_back({disc->center, disc->radius + jitter()});
    } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
      capsules.push_back(*capsule);
    } else if (outlines != nullptr) {
      posed.push_back(outlines->which[seed], std::get<PlacedOutline>(shape));
    } else if (sprites != nullptr) {
      placed.push_back(sprites->which[seed], std::get<PlacedProxy>(shape).position);
    }
  }
  const std::vector<std::uint32_t> layers = generator.words(size);
  return kit::ShapeSet(
      std::array<kit::View, 5>{boxes.view(), discs.view(), placed.view(), capsules.view(),
                               posed.view()}[static_cast<std::size_t>(kind)],
      {layers});
}

TEST_CASE("in piles an index gives the lowest index among equals, as a view does") {
  Index index;
  for_seeds(900, [&](Generator& generator) {
    Random& random = generator.random;
    const Kind kind = any_kind(random);
    const kit::ShapeSet targets = piles(generator, kind, kind >= Kind::proxy ? 150 : 400);
    index.build(targets.view());
    const Sample queries(generator,
                         all_kinds[random.one_in(4) ? 2 + random.below(3) : random.below(2)], 6);
    for (std::size_t i = 0; i < queries.size(); ++i) {
      // Aimed at a pile, and sometimes from so far away that double cannot tell a hit from a miss.
      const Vec2 goal = targets.point(0);
      const float far = random.one_in(3) ? std::array{1e4F, 1e9F, 2e19F}[random.below(3)] : 0;
      const Vec2 from{queries.point(i).x, queries.point(i).y - far};
      const Shape shape = moved(queries[i], {0, -far});
      const float reach = random.one_in(4) ? 1e9F : 2;
      const Vec2 move{(goal.x - from.x) * reach + generator.length(), (goal.y - from.y) * reach};
      const Filter filter = Filter::skipping(random.below(3), random.one_in(2) ? all_layers : 1);
      INFO(show(shape), " from ", show(from), " by ", show(move), " among ", show(targets[0]));
      REQUIRE(
          same_bits(sweep(shape, move, index, filter), sweep(shape, move, targets.view(), filter)));
      REQUIRE(same_bits(raycast(from, move, index, filter),
                        raycast(from, move, targets.view(), filter)));
      REQUIRE(first(shape, index, filter) == first(shape, targets.view(), filter));
      std::vector<Neighbor> found;
      k_nearest(from, index, 3, found, FLT_MAX, 1);
      std::vector<Neighbor> expected = kit::brute_nearest(from, targets, FLT_MAX, 1);
      expected.resize(std::min<std::size_t>(expected.size(), 3));
      REQUIRE(found == expected);
    }
  });
}

TEST_CASE("capped pairs in piles are those that a walk of the whole list keeps") {
  for_seeds(60, [](Generator& generator) {
    const kit::ShapeSet shapes = piles(generator, all_kinds[generator.random.below(2)], 300);
    std::vector<Pair> all;
    for (std::uint32_t a = 0; a < shapes.size(); ++a) {
      for (std::uint32_t b = a + 1; b < shapes.size(); ++b) {
        if (overlaps(shapes[a], shapes[b])) all.push_back({a, b});
      }
    }
    std::vector<Pair> found;
    PairFinder().find(shapes.without_layers(), found, {.max_partners = 6});
    REQUIRE(first_difference(found, kit::brute_capped(all, 6, true)) == "");
  });
}

}  // namespace
}  // namespace graze::test
