#include <algorithm>
#include <cmath>

#include "fuzz/input.hpp"
#include "fuzz/targets.hpp"
#include "kit/calls.hpp"

namespace graze::fuzz {

namespace {

using kit::Answer;
using Indices = std::vector<std::uint32_t>;
using Pairs = std::vector<Pair>;

void require_hits(const Shape& shape, const TargetsRef& targets, std::uint32_t mask,
                  const Indices& hits) {
  Answer found(Answer::Keep::words);
  Answer expected(Answer::Keep::words);
  Indices scratch;
  kit::calls::query_all_ways(shape, targets, mask, scratch, found);
  kit::calls::expect_hits(hits, expected);
  require(found.words() == expected.words(), "query, any, count and first see the same overlaps");
}

}  // namespace

void backends(std::string_view bytes) {
  static const std::vector<kit::Call> calls = kit::all_calls();
  Input input(bytes);
  const kit::Call call = input.one_of(calls);
  const auto [kind_a, kind_b] = input.one_of(call.pairings);
  const bool few = call.probes == kit::Probes::few || call.probes == kit::Probes::many;
  const ShapeSet a = input.shapes(kind_a, few ? 6 : 300);
  const kit::Case in = call.fitted(a, input.shapes(kind_b, 300));
  const kit::Words right = call.right_answer(in);
  for (const Backend backend : available_backends()) {
    require(call.answer_on(backend, in) == right, call.name.c_str());
  }
}

void kernels(std::string_view bytes) {
  Input input(bytes);
  set_backend(input.one_of(available_backends()));
  const std::uint32_t mask = input.mask();
  const std::size_t k = input.below(6);
  const ShapeSet a = input.shapes(input.kind(), 3);
  const ShapeSet b = input.shapes(input.kind(), 300);
  const Vec2 point = input.point();
  const float range = input.flag() ? input.number() : INFINITY;
  const Tiles map(input);

  const Index index = kit::calls::index_of(b);
  for (std::size_t i = 0; i < a.size(); ++i) {
    Indices hits = kit::brute_query(a[i], b, mask);
    require_hits(a[i], b.targets(), mask, hits);
    require_hits(a[i], index, mask, hits);
    query(a[i], map.rects(), hits, mask);
    require_hits(a[i], map.tiles(), mask, hits);
  }

  for (std::size_t i = 0; i < b.size(); ++i) {
    require(distance(b[i], point) >= 0, "a distance is never negative or NaN");
  }
  std::vector<Neighbor> expected = kit::brute_nearest(point, b, range, mask);
  expected.resize(std::min(k, expected.size()));
  std::vector<Neighbor> found;
  k_nearest(point, index, k, found, range, mask);
  require(found == expected, "k_nearest lists the closest shapes");
}

void pairs(std::string_view bytes) {
  Input input(bytes);
  const Backend backend = input.one_of(available_backends());
  const bool one_view = input.flag();
  const std::size_t cap = input.below(4) == 3 ? input.below(4) : SIZE_MAX;
  const std::size_t limit = input.below(4) == 3 ? input.byte() : SIZE_MAX;
  const ShapeSet a = input.shapes(input.kind(), 1200);
  const ShapeSet b = one_view ? a : input.shapes(input.kind(), 1200);
  set_backend(backend);

  Pairs unfiltered;
  Pairs expected;
  Indices hits;
  for (std::uint32_t i = 0; i < a.size(); ++i) {
    // `kernels` holds this scan to the reference. Piles would only use up the time.
    query(a[i], b.targets(), hits);
    if (unfiltered.size() > 5000) return;
    for (const std::uint32_t j : hits) {
      unfiltered.push_back({i, j});
      if ((a.mask(i) & b.layer(j)) != 0 && (b.mask(j) & a.layer(i)) != 0 && (!one_view || i < j)) {
        expected.push_back({i, j});
      }
    }
  }
  expected = kit::brute_capped(expected, cap, one_view);

  Pairs found;
  query_each(a.view(), kit::calls::index_of(b), found);
  require(found == unfiltered, "query_each lists every overlap");

  PairFinder finder;
  const auto find = [&](Order order, std::size_t most) {
    const auto masks = a.extras().masks;
    return one_view ? finder.find(a.view(), found, {order, most, cap, masks})
                    : finder.find(a.view(), b.view(), found,
                                  {order, most, cap, masks, b.extras().masks});
  };
  require(find(Order::sorted, SIZE_MAX) == Status::ok && found == expected,
          "the finder lists the overlapping pairs");
  require((find(Order::unsorted, limit) == Status::ok) == (expected.size() <= limit) &&
              found.size() == std::min(limit, expected.size()),
          "a limit that is reached is reported");
  for (const Pair pair : found) {
    require(std::binary_search(expected.begin(), expected.end(), pair), "unsorted pairs are true");
  }
  const Pairs unsorted = found;
  set_backend(Backend::scalar);
  find(Order::unsorted, limit);
  require(found == unsorted, "the unsorted order is the same everywhere");
}

}  // namespace graze::fuzz
