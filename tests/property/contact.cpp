#include "support/harness.hpp"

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
  for_pairings(150, [](const Sample& as, const Sample& bs) {
    for (std::size_t i = 0; i < as.size(); ++i) {
      const AnyShape a = as[i];
      const AnyShape b = bs[i];
      INFO(show(a), " into ", show(b));
      const std::optional<Contact> found = contact(a, b);
      REQUIRE(found.has_value() == overlaps(a, b));
      if (!found) continue;
      INFO("normal ", show(found->normal), " depth ", found->depth, " push ", show(found->push));
      REQUIRE(common::is_well_formed(*found));
      REQUIRE_FALSE(overlaps(moved(a, found->push), b));
    }
  });
}

TEST_CASE("contacts gives each pair's contact") {
  for_pairings(10, [](const Sample& as, const Sample& bs) {
    std::vector<Pair> pairs;
    PairFinder().find(as.view(), bs.view(), pairs);
    pairs.push_back({0, 1});
    std::vector<Contact> found;
    contacts(as.view(), bs.view(), pairs, found);
    REQUIRE(found.size() == pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      REQUIRE(same_bits(found[i], contact(as[pairs[i].a], bs[pairs[i].b]).value_or(Contact{})));
    }
    pairs.push_back({0, 12});
    REQUIRE_THROWS_AS(contacts(as.view(), bs.view(), pairs, found), std::invalid_argument);
  });
}

}  // namespace
}  // namespace graze::test
