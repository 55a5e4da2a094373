#include <algorithm>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using kit::brute_swept;
using kit::ShapeSet;
using Meetings = std::vector<SweptPair>;

bool by_indices(const SweptPair& p, const SweptPair& q) { return Pair{p.a, p.b} < Pair{q.a, q.b}; }

Meetings in_index_order(Meetings pairs) {
  std::sort(pairs.begin(), pairs.end(), by_indices);
  return pairs;
}

void check_same(const Meetings& found, const Meetings& expected, const ShapeSet& a,
                const ShapeSet& b) {
  const auto [wrong, wanted] = std::mismatch(found.begin(), found.end(), expected.begin(),
                                             expected.end(), same_bits<SweptPair>);
  const auto text = [&](Meetings::const_iterator pair, const Meetings& list) -> std::string {
    if (pair == list.end()) return "the end";
    return show(a[pair->a]) + " by " + show(a.delta(pair->a)) + " and " + show(b[pair->b]) +
           " by " + show(b.delta(pair->b));
  };
  if (wrong != found.end() || wanted != expected.end()) {
    FAIL("found ", text(wrong, found), " instead of ", text(wanted, expected));
  }
}

/// Checks both orders and both limits on every back end.
void check_swept(const ShapeSet& a, const ShapeSet& b) {
  const Meetings expected = brute_swept(a, b);
  const Meetings by_index = in_index_order(expected);
  const std::size_t cap = expected.size() % 4;
  const Meetings capped = brute_swept(a, b, cap);
  PairFinder finder;
  Meetings pairs{{9, 9, 0, {}}};
  const auto find = [&](PairOptions options) {
    const kit::Extras& own = a.extras();
    options.masks = own.masks;
    if (&a == &b) return finder.find_swept(a.view(), own.delta_x, own.delta_y, pairs, options);
    options.masks_b = b.extras().masks;
    return finder.find_swept(a.view(), own.delta_x, own.delta_y, b.view(), b.extras().delta_x,
                             b.extras().delta_y, pairs, options);
  };
  on_each_backend([&] {
    REQUIRE(find({.max_pairs = expected.size()}) == Status::ok);
    check_same(pairs, expected, a, b);
    find({.order = Order::unsorted});
    check_same(in_index_order(pairs), by_index, a, b);
    find({.max_partners = cap});
    check_same(pairs, capped, a, b);
    if (expected.empty()) return;
    REQUIRE(find({.max_pairs = expected.size() / 2}) == Status::too_many_pairs);
    REQUIRE(pairs.size() == expected.size() / 2);
    pairs = in_index_order(pairs);
    REQUIRE(
        std::includes(by_index.begin(), by_index.end(), pairs.begin(), pairs.end(), by_indices));
  });
}

TEST_CASE("swept pairs equal a sweep of each shape at each other") {
  for_seeds(200, [](Generator& generator) {
    Random& random = generator.random;
    const auto sample = [&] {
      const Kind kind = any_kind(random);
      const std::size_t size = random.below(random.one_in(6) && kind <= Kind::circle ? 400 : 50);
      return Sample(generator, kind, size, random.one_in(3));
    };
    const Sample a = sample();
    check_swept(a, a);
    check_swept(a, sample());
  });
}

/// Shapes of one kind with plain coordinates, all drifting by `drift`.
ShapeSet flight(Random& random, std::size_t count, float size, float speed, Vec2 place,
                Vec2 drift) {
  CircleBuffer discs;
  RectBuffer boxes;
  std::vector<float> delta_x;
  std::vector<float> delta_y;
  while (discs.size() < count) {
    const Vec2 at{place.x + random.uniform(0, 300), place.y + random.uniform(0, 300)};
    discs.push_back({at, size});
    boxes.push_back(xywh(at.x, at.y, 2 * size, size));
    delta_x.push_back(drift.x + random.uniform(-speed, speed));
    delta_y.push_back(drift.y + random.uniform(-speed, speed));
  }
  const kit::Extras extras{{}, {}, delta_x, delta_y};
  return random.one_in(2) ? ShapeSet(discs.view(), extras) : ShapeSet(boxes.view(), extras);
}

TEST_CASE("swept pairs equal brute force for bullets and ships, far out and drifting too") {
  for_seeds(24, [](Generator& generator) {
    Random& random = generator.random;
    const Vec2 place{random.one_in(2) ? 0 : 1e6F, random.one_in(2) ? 0 : -3e4F};
    const Vec2 drift{random.one_in(3) ? 5e3F : 0, 0};
    const ShapeSet bullets =
        flight(random, 1500, random.one_in(3) ? 0 : 0.5F, random.uniform(1, 40), place, drift);
    const ShapeSet ships = flight(random, 100, 6, 3, place, drift);
    check_swept(bullets, ships);
    check_swept(ships, bullets);
    check_swept(ships, ships);
  });
}

TEST_CASE("a bullet meets the ship that crosses its way, and not the one that has left") {
  const std::vector bullets{circle(0, 0, 1)};
  const std::vector ships{xywh(51, 40, 10, 20), xywh(21, -5, 10, 10)};
  const std::vector<float> ship_dy{-100, 100};
  Meetings pairs;
  PairFinder().find_swept(bullets, 100, 0, ships, 0, ship_dy, pairs);
  CHECK(pairs == Meetings{{0, 0, 0.5F, {-1, 0}}});
  CHECK_THROWS_WITH(PairFinder().find_swept(bullets, ship_dy, 0, pairs),
                    doctest::Contains("delta_x"));
}

}  // namespace
}  // namespace graze::test
