#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>

#include "fuzz/input.hpp"
#include "fuzz/targets.hpp"

namespace graze::fuzz {

namespace {

using Indices = std::vector<std::uint32_t>;
using Pairs = std::vector<Pair>;

Indices overlapped(const AnyShape& shape, const Shapes& targets, std::uint32_t mask) {
  Indices hits;
  for (std::uint32_t i = 0; i < targets.size(); ++i) {
    if (targets.on(i, mask) && overlaps(shape, targets[i])) hits.push_back(i);
  }
  return hits;
}

void require_hits(const AnyShape& shape, const Targets& targets, std::uint32_t mask,
                  const Indices& expected) {
  Indices hits;
  query(shape, targets, hits, mask);
  require(hits == expected, "query lists the overlapped targets");
  require(count(shape, targets, mask) == hits.size(), "count agrees with query");
  require(any(shape, targets, mask) != hits.empty(), "any agrees with query");
  require(first(shape, targets, mask) == (hits.empty() ? std::nullopt : std::optional(hits[0])),
          "first agrees with query");
}

/// `batch(out)` must fill in the bits of `single(i)`.
template <class Batch, class Single>
void require_each(std::size_t size, Batch batch, Single single, const char* rule) {
  std::vector<decltype(single(0))> out(size);
  batch(std::span(out));
  for (std::size_t i = 0; i < size; ++i) {
    const auto expected = single(i);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the sign of a zero counts
    require(std::memcmp(&out[i], &expected, sizeof expected) == 0, rule);
  }
}

void require_elementwise(const AnyView& a, const AnyView& b, std::size_t size) {
  const auto* rects = std::get_if<RectView>(&b);
  if (rects == nullptr) return;
  if (const auto* boxes = std::get_if<RectView>(&a)) {
    require_each(
        size, [&](auto out) { depth_each(*boxes, *rects, out); },
        [&](std::size_t i) { return rect_overlap_depth((*boxes)[i], (*rects)[i]); }, "depth_each");
  } else if (const auto* balls = std::get_if<CircleView>(&a)) {
    require_each(
        size, [&](auto out) { nearest_point_each(*balls, *rects, out); },
        [&](std::size_t i) { return nearest_point((*balls)[i].center, (*rects)[i]); },
        "nearest_point_each");
    require_each(
        size, [&](auto out) { penetration_axis_each(*balls, *rects, out); },
        [&](std::size_t i) { return penetration_axis((*balls)[i], (*rects)[i]); },
        "penetration_axis_each");
  }
}

std::vector<Neighbor> closest(Vec2 point, const Shapes& shapes, float range, std::uint32_t mask,
                              std::size_t k) {
  std::vector<Neighbor> found;
  for (std::uint32_t i = 0; i < shapes.size(); ++i) {
    const float gap = distance(shapes[i], point);
    require(gap >= 0, "a distance is never negative or NaN");
    if (!shapes.on(i, mask) || !std::isfinite(gap) || !(gap <= range)) continue;
    const auto further = [gap](Neighbor other) { return other.distance > gap; };
    found.insert(std::find_if(found.begin(), found.end(), further), {i, gap});
    if (found.size() > k) found.pop_back();
  }
  return found;
}

Pairs capped(const Pairs& pairs, std::size_t cap, std::size_t shapes, std::size_t second_view) {
  Pairs kept;
  std::vector<std::size_t> partners(shapes);
  for (const Pair pair : pairs) {
    std::size_t& of_a = partners[pair.a];
    std::size_t& of_b = partners[second_view + pair.b];
    if (std::max(of_a, of_b) >= cap) continue;
    kept.push_back(pair);
    ++of_a;
    ++of_b;
  }
  return kept;
}

}  // namespace

void kernels(std::string_view bytes) {
  Input input(bytes);
  const std::uint32_t mask = input.mask();
  const std::size_t k = input.below(6);
  const Shapes a(input, some_kind(input), 40);
  const Shapes b(input, some_kind(input), 300);
  const Vec2 point = input.point();
  const float range = input.flag() ? input.number() : INFINITY;
  const Tiles map(input);

  const std::size_t common = std::min(a.size(), b.size());
  std::vector<Indices> expected;
  for (std::size_t i = 0; i < a.size() && i < 3; ++i) expected.push_back(overlapped(a[i], b, mask));
  const std::vector<Neighbor> neighbors = closest(point, b, range, mask, k);

  for_backends([&] {
    Index index;
    index.build(b.view());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      require_hits(a[i], b.targets(), mask, expected[i]);
      require_hits(a[i], index, mask, expected[i]);
      Indices cells;
      query(a[i], map.rects(), cells, mask);
      require_hits(a[i], map.tiles(), mask, cells);
    }
    require_each(
        common, [&](auto out) { overlaps_each(a.view(common), b.view(common), out); },
        [&](std::size_t i) { return static_cast<std::uint8_t>(overlaps(a[i], b[i])); },
        "overlaps_each");
    require_elementwise(a.view(common), b.view(common), common);
    std::vector<Neighbor> found;
    k_nearest(point, index, k, found, range, mask);
    require(found == neighbors, "k_nearest lists the closest shapes");
  });
}

void pairs(std::string_view bytes) {
  Input input(bytes);
  const bool one_view = input.flag();
  const std::size_t cap = input.below(4) == 3 ? input.below(4) : SIZE_MAX;
  const std::size_t limit = input.below(4) == 3 ? input.byte() : SIZE_MAX;
  const Shapes a(input, some_kind(input), 1200);
  const Shapes other(input, some_kind(input), one_view ? 0 : 1200);
  const Shapes& b = one_view ? a : other;
  const Indices masks = input.words(a.size());
  const Indices masks_b = one_view ? masks : input.words(b.size());

  Pairs unfiltered;
  Pairs expected;
  Indices hits;
  for (std::uint32_t i = 0; i < a.size(); ++i) {
    // `kernels` holds this scan to the reference. Piles would only use up the time.
    query(a[i], b.targets(), hits);
    if (unfiltered.size() > 5000) return;
    for (const std::uint32_t j : hits) {
      unfiltered.push_back({i, j});
      if (b.on(j, masks.empty() ? all_layers : masks[i]) &&
          a.on(i, masks_b.empty() ? all_layers : masks_b[j]) && (!one_view || i < j)) {
        expected.push_back({i, j});
      }
    }
  }
  expected = capped(expected, cap, a.size() + b.size(), one_view ? 0 : a.size());

  PairFinder finder;
  std::optional<Pairs> on_scalar;
  for_backends([&] {
    Pairs found;
    const auto find = [&](Order order, std::size_t most) {
      return one_view ? finder.find(a.view(), found, {order, most, cap, masks})
                      : finder.find(a.view(), b.view(), found, {order, most, cap, masks, masks_b});
    };
    require(find(Order::sorted, SIZE_MAX) == Status::ok && found == expected,
            "the finder lists the overlapping pairs");
    require((find(Order::unsorted, limit) == Status::ok) == (expected.size() <= limit) &&
                found.size() == std::min(limit, expected.size()),
            "a limit that is reached is reported");
    require(found == on_scalar.value_or(found), "the unsorted order is the same everywhere");
    on_scalar = found;

    Index index;
    index.build(b.view());
    query_each(a.view(), index, found);
    require(found == unfiltered, "query_each lists every overlap");
  });
  for (const Pair pair : *on_scalar) {
    require(std::binary_search(expected.begin(), expected.end(), pair), "unsorted pairs are true");
  }
}

}  // namespace graze::fuzz
