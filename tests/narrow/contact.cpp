#include "kit/harness.hpp"

namespace graze::test {
namespace {

template <class Body>
void for_pairings(std::size_t seeds, Body body) {
  for_seeds(seeds, [&](Generator& seeded) {
    for (const Kind kind_a : all_kinds) {
      for (const Kind kind_b : all_kinds) {
        const bool tame = seeded.random.one_in(2);
        Generator generator(seeded.random.next(), 3, tame ? 0 : 12);
        const Sample a(generator, kind_a, 12);
        const Sample b(generator, kind_b, 12);
        body(a, b);
      }
    }
  });
}

TEST_CASE("a push always separates, also with infinite and huge fields") {
  for_pairings(100, [](const Sample& as, const Sample& bs) {
    for (std::size_t i = 0; i < as.size(); ++i) {
      const Shape a = as[i];
      const Shape b = bs[i];
      INFO(show(a), " into ", show(b));
      const std::optional<Contact> found = contact(a, b);
      REQUIRE(found.has_value() == overlaps(a, b));
      REQUIRE(found.has_value() == overlaps(b, a));
      if (!found) continue;
      REQUIRE_FALSE(kit::has_nan(contact_point(a, b).value_or(Vec2{nan, nan})));
      INFO("normal ", show(found->normal), " depth ", found->depth, " push ", show(found->push));
      REQUIRE(kit::is_well_formed(*found));
      REQUIRE_FALSE(overlaps(moved(a, found->push), b));
    }
  });
}

TEST_CASE("contacts gives each pair's contact") {
  for_pairings(12, [](const Sample& as, const Sample& bs) {
    std::vector<Pair> pairs;
    PairFinder().find(as.view(), bs.view(), pairs);
    pairs.push_back({0, 1});
    std::vector<Contact> found;
    on_each_backend([&] {
      contacts(as.view(), bs.view(), pairs, found);
      REQUIRE(found.size() == pairs.size());
      for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Shape a = as[pairs[i].a];
        const Shape b = bs[pairs[i].b];
        INFO(show(a), " into ", show(b));
        REQUIRE(same_bits(found[i], contact(a, b).value_or(Contact{})));
      }
    });
    pairs.push_back({0, 12});
    REQUIRE_THROWS_AS(contacts(as.view(), bs.view(), pairs, found), std::invalid_argument);
  });
}

TEST_CASE("contacts gives each pair's contact in crowds of any scale and place") {
  for_seeds(60, [](Generator& generator) {
    Random& random = generator.random;
    const float scale = std::ldexp(1.0F, random.between(-12, 12));
    const float place = random.one_in(2) ? 0 : random.uniform(-1e4F, 1e4F) * scale;
    std::vector<Circle> discs(400);
    std::vector<Rect> boxes;
    for (Circle& disc : discs) {
      disc = {{place + random.uniform(-9, 9) * scale, random.uniform(-9, 9) * scale},
              random.uniform(0.2F, 1) * scale};
      boxes.push_back(xywh(disc.center.x, disc.center.y, disc.radius, scale));
    }
    const auto check = [](const auto& shapes) {
      std::vector<Pair> pairs;
      PairFinder().find(shapes, pairs);
      REQUIRE(pairs.size() > 50);
      std::vector<Contact> expected;
      expected.reserve(pairs.size());
      for (const Pair pair : pairs) {
        expected.push_back(contact(shapes[pair.a], shapes[pair.b]).value_or(Contact{}));
      }
      on_each_backend([&] {
        std::vector<Contact> found;
        contacts(shapes, shapes, pairs, found);
        REQUIRE(same_bits(found, expected));
      });
    };
    check(discs);
    check(boxes);
  });
}

}  // namespace
}  // namespace graze::test
