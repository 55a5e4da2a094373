#include <algorithm>
#include <cmath>
#include <functional>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using Pairs = std::vector<Pair>;

/// Checks both orders and both limits on every back end. `find(pairs, options)` makes the call.
template <class Find>
void check_pairs(const Pairs& expected, PairOptions options, bool one_view, Find find) {
  const std::size_t cap = expected.size() % 4;
  const Pairs capped = kit::brute_capped(expected, cap, one_view);

  std::optional<Pairs> unsorted;
  std::optional<Pairs> truncated;
  on_each_backend([&] {
    Pairs pairs{{9, 9}};
    PairOptions now = options;
    now.max_pairs = expected.size();
    REQUIRE(find(pairs, now) == Status::ok);
    REQUIRE(first_difference(pairs, expected) == "");

    now.order = Order::unsorted;
    find(pairs, now);
    if (!unsorted) unsorted = pairs;
    REQUIRE(first_difference(pairs, *unsorted) == "");

    if (!expected.empty()) {
      now.max_pairs = expected.size() / 2;
      REQUIRE(find(pairs, now) == Status::too_many_pairs);
      if (!truncated) truncated = pairs;
      REQUIRE(first_difference(pairs, *truncated) == "");
    }

    now = options;
    now.max_partners = cap;
    REQUIRE(find(pairs, now) == Status::ok);
    REQUIRE(first_difference(pairs, capped) == "");
  });
  std::sort(unsorted->begin(), unsorted->end());
  REQUIRE(first_difference(*unsorted, expected) == "");
  if (!truncated) return;
  std::sort(truncated->begin(), truncated->end());
  REQUIRE(truncated->size() == expected.size() / 2);
  REQUIRE(std::includes(expected.begin(), expected.end(), truncated->begin(), truncated->end()));
}

TEST_CASE("pairs equal brute force for every mix of shapes, layers and limits") {
  PairFinder finder;
  for_seeds(240, [&](Generator& generator) {
    Random& random = generator.random;
    const auto sample_size = [&] { return random.below(random.one_in(6) ? 700 : 60); };
    const Kind kind_a = any_kind(random);
    const Kind kind_b = any_kind(random);
    const std::array layered{random.one_in(3), random.one_in(3)};
    const Sample a(generator, kind_a, sample_size(), layered[0]);
    const Sample b(generator, kind_b, sample_size(), layered[1]);
    const auto masks_a = generator.words(random.one_in(3) ? a.size() : 0);
    const auto masks_b = generator.words(random.one_in(3) ? b.size() : 0);

    const auto brute = [&](const Sample& other, const std::vector<std::uint32_t>& masks) {
      Pairs pairs;
      for (std::uint32_t i = 0; i < a.size(); ++i) {
        for (const std::uint32_t j :
             brute_query(a[i], other, masks_a.empty() ? all_layers : masks_a[i])) {
          const bool seen = ((masks.empty() ? all_layers : masks[j]) & a.layer(i)) != 0;
          if (seen && (&other != &a || i < j)) pairs.push_back({i, j});
        }
      }
      return pairs;
    };
    check_pairs(brute(a, masks_a), {.masks = masks_a}, true,
                [&](Pairs& pairs, const PairOptions& options) {
                  return finder.find(a.view(), pairs, options);
                });
    check_pairs(brute(b, masks_b), {.masks = masks_a, .masks_b = masks_b}, false,
                [&](Pairs& pairs, const PairOptions& options) {
                  return finder.find(a.view(), b.view(), pairs, options);
                });
  });
}

struct Layout {
  const char* name;
  /// Shape `i`, which is also cell (x, y) of a square grid.
  std::function<Rect(Random&, float i, float x, float y)> place;
};

Rect scattered(Random& random, float x, float y) {
  const Vec2 at{x + random.uniform(0, 1), y + random.uniform(0, 1)};
  return xywh(at.x, at.y, 0.8F, 0.8F);
}

/// Layouts that break broad phases. All have few pairs at any size.
std::vector<Layout> hard_layouts() {
  const auto odd = [](float i) { return std::fmod(i, 2.0F) == 1; };
  return {
      {"abutting tiles",
       [](Random&, float, float x, float y) { return xywh(x * 0.1F, y * 0.1F, 0.1F, 0.1F); }},
      {"duplicates",
       [](Random&, float, float x, float y) { return xywh(std::floor(x / 3), y, 1, 1); }},
      {"one giant",
       [](Random& random, float i, float x, float y) {
         return i == 77 ? Rect{{-1, 3}, {1e9F, inf}} : scattered(random, x, y);
       }},
      {"far outliers",
       [](Random& random, float, float x, float y) {
         return random.one_in(300) ? xywh(x * 1e30F, y * -1e20F, 1, 1) : scattered(random, x, y);
       }},
      {"a row", [](Random&, float i, float, float) { return xywh(i, 0, 1.5F, 1); }},
      {"a column", [](Random&, float i, float, float) { return xywh(0, -i, 1, 1.5F); }},
      {"a diagonal", [](Random&, float i, float, float) { return xywh(i, i, 1.5F, 1.5F); }},
      {"points on one point", [](Random&, float, float, float) { return xywh(3, 3, 0, 0); }},
      {"segments on one line",
       [](Random&, float i, float, float) { return xywh(-i, 3, 2 * i, 0); }},
      {"long rows", [](Random& random, float i, float,
                       float) { return xywh(random.uniform(0, 1e6F), i, 1e6F, 1.1F); }},
      {"long columns", [](Random& random, float i, float,
                          float) { return xywh(i, random.uniform(0, 1e6F), 1.1F, 1e6F); }},
      {"rows beside columns",
       [odd](Random&, float i, float, float) {
         return odd(i) ? xywh(-1e6F, i, 1e6F, 2.1F) : xywh(i, 0, 2.1F, 1e6F);
       }},
      {"a pinwheel",
       [odd](Random&, float i, float, float) {
         const float side = odd(std::floor(i / 2)) ? 1 : -1;
         return odd(i) ? Rect::from_corners({0, side * i}, {side * 1e6F, side * (i + 4.1F)})
                       : Rect::from_corners({side * i, 0}, {side * (i + 4.1F), -side * 1e6F});
       }},
      {"islands",
       [](Random& random, float, float x, float y) {
         return scattered(random, x + 1e5F * std::floor(x / 9), y + 1e5F * std::floor(y / 9));
       }},
      {"every scale",
       [](Random& random, float, float x, float y) {
         const float scale = std::ldexp(1.0F, static_cast<int>(y) % 200 - 100);
         return xywh((x + random.uniform(0, 1)) * scale, (1 + std::floor(y / 200) / 4) * scale,
                     scale, scale / 4);
       }},
  };
}

RectBuffer laid_out(const Layout& layout, std::size_t side) {
  Random random(side);
  RectBuffer made;
  for (std::size_t y = 0; y < side; ++y) {
    for (std::size_t x = 0; x < side; ++x) {
      made.push_back(layout.place(random, static_cast<float>(made.size()), static_cast<float>(x),
                                  static_cast<float>(y)));
    }
  }
  return made;
}

/// By the scanning kernel, which other tests hold to the reference.
template <class Buffer>
void check_against_scans(const Buffer& shapes) {
  Pairs expected;
  std::vector<std::uint32_t> hits;
  for (std::uint32_t i = 0; i < shapes.size(); ++i) {
    query(shapes[i], shapes, hits);
    for (const std::uint32_t j : hits) {
      if (i < j) expected.push_back({i, j});
    }
  }
  PairFinder finder;
  check_pairs(expected, {}, true, [&](Pairs& pairs, const PairOptions& options) {
    return finder.find(shapes, pairs, options);
  });
}

TEST_CASE("pairs equal brute force on layouts that break broad phases") {
  for (const Layout& layout : hard_layouts()) {
    INFO(std::string(layout.name));
    check_against_scans(laid_out(layout, 40 + rounds(50)));
  }
}

TEST_CASE("resting circles are found although their rounded boxes only touch") {
  for (const float radius : {0.05F, 0.15F, 0.35F, 1.1F}) {
    CircleBuffer grid;
    for (int i = 0; i < 1600; ++i) {
      const std::div_t cell = std::div(i, 40);
      grid.push_back(circle(static_cast<float>(cell.rem) * 2 * radius,
                            static_cast<float>(cell.quot) * 2 * radius, radius));
    }
    check_against_scans(grid);
  }
}

TEST_CASE("crowded scenes with special values span many strips") {
  for_seeds(6, [](Generator& generator) {
    Generator wide(generator.random.next(), 90, 400);
    check_against_scans(wide.rects(3000));
    check_against_scans(wide.circles(3000));
  });
}

TEST_CASE("many small shapes against few equal brute force, in either order") {
  PairFinder finder;
  for_seeds(36, [&](Generator& seeded) {
    // An infinite shape among the many would rule out the cell lookup that this is meant for.
    Generator tame(seeded.random.next(), 60, 0);
    Generator wild(seeded.random.next(), 60, 200);
    const Sample many(tame, any_kind(seeded.random), 1500, seeded.random.one_in(3));
    const Sample few(wild, any_kind(seeded.random), 200);
    Pairs expected;
    for (std::uint32_t i = 0; i < few.size(); ++i) {
      for (const std::uint32_t j : brute_query(few[i], many)) expected.push_back({i, j});
    }
    check_pairs(expected, {}, false, [&](Pairs& pairs, const PairOptions& options) {
      return finder.find(few.view(), many.view(), pairs, options);
    });
    for (Pair& pair : expected) pair = {pair.b, pair.a};
    std::sort(expected.begin(), expected.end());
    check_pairs(expected, {}, false, [&](Pairs& pairs, const PairOptions& options) {
      return finder.find(many.view(), few.view(), pairs, options);
    });
  });
}

// No clock is read here. Quadratic work at this size is 10^10 steps, which no run would sit out.
TEST_CASE("large hard layouts give the same pairs through the finder and the index") {
  for (const Layout& layout : hard_layouts()) {
    INFO(std::string(layout.name));
    const RectBuffer shapes = laid_out(layout, 60 + rounds(340));
    Pairs pairs;
    Pairs expected;
    Index index;
    index.build(shapes);
    query_each(shapes, index, expected);
    std::erase_if(expected, [](Pair pair) { return pair.a >= pair.b; });
    REQUIRE(PairFinder().find(shapes, pairs) == Status::ok);
    REQUIRE(first_difference(pairs, expected) == "");
  }
}

TEST_CASE("a pile is not enumerated when layers, sides or a cap rule its pairs out") {
  const std::size_t size = 2000 + 2 * rounds(49'000);
  const std::vector<float> zeros(size);
  const std::vector<std::uint32_t> ones(size, 1);
  const std::vector<std::uint32_t> twos(size, 2);
  const CircleView pile{zeros, zeros, 1, ones};
  PairFinder finder;
  Pairs pairs;

  CHECK(finder.find(pile, pairs, {.masks = twos}) == Status::ok);
  CHECK(pairs.empty());
  CHECK(finder.find(CircleView{zeros, zeros, 0}, pairs) == Status::ok);
  CHECK(pairs.empty());
  CHECK(finder.find(pile, circles({circle(1, 0, 1), circle(9, 0, 1)}), pairs) == Status::ok);
  CHECK(pairs.size() == size);
  CHECK(finder.find(pile, pairs, {.max_partners = 1}) == Status::ok);
  CHECK(pairs.size() == size / 2);
  CHECK(pairs.back() ==
        Pair{static_cast<std::uint32_t>(size - 2), static_cast<std::uint32_t>(size - 1)});
  CHECK(finder.find(pile, pairs, {.max_pairs = 10, .max_partners = 3}) == Status::too_many_pairs);
  CHECK(pairs.size() == 10);
}

}  // namespace
}  // namespace graze::test
