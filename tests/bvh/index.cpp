#include <algorithm>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// Runs `body(generator, targets, index, mask)` over trees of one to four levels, rebuilt in place.
template <class Body>
void for_indexes(std::size_t seeds, Body body) {
  Index index;
  for_seeds(seeds, [&](Generator& generator) {
    Random& random = generator.random;
    const Kind kind = any_kind(random);
    const std::size_t size = random.below(random.one_in(12) ? 5000 : random.one_in(3) ? 20 : 400);
    const Sample targets(generator, kind, size, random.one_in(3));
    index.build(targets.view());
    REQUIRE(index.size() == size);
    const std::uint32_t mask = random.one_in(2) ? all_layers : generator.word_of_bits();
    body(generator, targets, index, mask);
  });
}

TEST_CASE("an index answers as its view does, singly and in batch") {
  for_indexes(200, [](Generator& generator, const Sample& targets, const Index& index,
                      std::uint32_t mask) {
    const Kind kind = any_kind(generator.random);
    const Sample probes(generator, kind, generator.random.below(targets.size() < 400 ? 300 : 30));
    std::vector<std::vector<std::uint32_t>> expected;
    std::vector<Pair> expected_pairs;
    for (std::uint32_t i = 0; i < probes.size(); ++i) {
      expected.push_back(brute_query(probes[i], targets, mask));
      for (const std::uint32_t hit : expected.back()) expected_pairs.push_back({i, hit});
    }
    on_each_backend([&] {
      std::vector<Pair> pairs{{9, 9}};
      std::vector<std::uint8_t> anys(probes.size(), 9);
      std::vector<std::uint32_t> counts(probes.size(), 9);
      std::vector<std::uint32_t> firsts(probes.size(), 9);
      query_each(probes.view(), index, pairs, mask);
      any_each(probes.view(), index, anys, mask);
      count_each(probes.view(), index, counts, mask);
      first_each(probes.view(), index, firsts, mask);
      REQUIRE(first_difference(pairs, expected_pairs) == "");
      for (std::size_t i = 0; i < probes.size(); ++i) {
        INFO(show(probes[i]));
        if (i < 10) check_queries(probes[i], index, mask, expected[i]);
        REQUIRE(anys[i] == (expected[i].empty() ? 0 : 1));
        REQUIRE(counts[i] == expected[i].size());
        REQUIRE(firsts[i] == (expected[i].empty() ? no_index : expected[i][0]));
      }
    });
  });
}

TEST_CASE("the k nearest equal a sort of all distances") {
  for_indexes(
      300, [](Generator& generator, const Sample& targets, const Index& index, std::uint32_t mask) {
        const std::size_t k = generator.random.below(9);
        const float range = generator.random.one_in(2) ? inf : generator.length();
        std::vector<float> xs;
        std::vector<float> ys;
        std::vector<Neighbor> expected_flat;
        for (int round = 0; round < 6; ++round) {
          const Vec2 point = generator.point();
          INFO("from ", show(point), " within ", range);
          std::vector<Neighbor> expected = kit::brute_nearest(point, targets, range, mask);
          const auto closest = expected.empty() ? std::nullopt : std::optional(expected[0]);
          expected.resize(std::min(k, expected.size()));
          on_each_backend([&] {
            std::vector<Neighbor> found(1);
            k_nearest(point, index, k, found, range, mask);
            REQUIRE(found == expected);
            REQUIRE(nearest(point, index, range, mask) == closest);
          });
          xs.push_back(point.x);
          ys.push_back(point.y);
          expected.resize(k, {no_index, inf});
          expected_flat.insert(expected_flat.end(), expected.begin(), expected.end());
        }
        std::vector<Neighbor> flat(expected_flat.size());
        nearest_each(xs, ys, index, k, flat, range, mask);
        REQUIRE(flat == expected_flat);
      });
}

}  // namespace
}  // namespace graze::test
