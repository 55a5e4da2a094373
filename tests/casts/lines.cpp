// Lines of sight against an oracle in whole numbers, and batches of lines against single ones.

#include <algorithm>
#include <cmath>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// For whole coordinates. It stops wherever the line crosses one and halfway between, and looks for
/// a box around that point, or for one on each side that touches it.
bool visible_by_steps(Vec2 from, Vec2 to, const std::vector<Rect>& boxes) {
  const auto whole = [](float value) { return static_cast<std::int64_t>(value); };
  const std::int64_t dx = whole(to.x - from.x);
  const std::int64_t dy = whole(to.y - from.y);
  const std::int64_t steps =
      2 * std::max<std::int64_t>(std::abs(dx), 1) * std::max<std::int64_t>(std::abs(dy), 1);
  for (std::int64_t step = 1; step < steps; ++step) {
    const std::int64_t x = whole(from.x) * steps + dx * step;
    const std::int64_t y = whole(from.y) * steps + dy * step;
    std::array<bool, 2> touched{};
    for (const Rect& box : boxes) {
      const std::array gaps{x - whole(box.min.x) * steps, whole(box.max.x) * steps - x,
                            y - whole(box.min.y) * steps, whole(box.max.y) * steps - y};
      const std::int64_t depth = *std::min_element(gaps.begin(), gaps.end());
      if (depth > 0) return false;
      if (depth == 0) touched[dx * (gaps[3] - gaps[2]) > dy * (gaps[1] - gaps[0]) ? 1 : 0] = true;
    }
    if (touched[0] && touched[1]) return false;
  }
  return true;
}

struct Lines {
  std::vector<Vec2> from, second;

  std::vector<std::uint8_t> seen(const TargetsRef& targets, Filter filter = all_layers) const {
    std::vector<std::uint8_t> out(from.size(), 7);
    visible_each(column(from, &Vec2::x), column(from, &Vec2::y), column(second, &Vec2::x),
                 column(second, &Vec2::y), targets, out, filter);
    return out;
  }
  std::vector<std::optional<Hit>> hits(const TargetsRef& targets, Filter filter) const {
    std::vector<std::optional<Hit>> out(from.size(), Hit{});
    raycast_each(column(from, &Vec2::x), column(from, &Vec2::y), column(second, &Vec2::x),
                 column(second, &Vec2::y), targets, out, filter);
    return out;
  }
};

/// Checks both batch calls on `targets` against the single calls on `plain`.
void check_lines(const Lines& lines, const TargetsRef& targets, const ShapeView& plain,
                 std::uint32_t mask, bool skipping) {
  std::vector<std::uint8_t> seen;
  std::vector<std::optional<Hit>> hits;
  for (std::size_t i = 0; i < lines.from.size(); ++i) {
    const Filter own = Filter::skipping(skipping ? i : no_index, mask);
    seen.push_back(visible(lines.second[i], lines.from[i], plain, own) ? 1 : 0);
    hits.push_back(raycast(lines.from[i], lines.second[i], plain, own));
  }
  on_each_backend([&] {
    const Filter filter = skipping ? Filter::skipping_self(mask) : mask;
    const std::vector<std::uint8_t> found_seen = lines.seen(targets, filter);
    const std::vector<std::optional<Hit>> found_hits = lines.hits(targets, filter);
    for (std::size_t i = 0; i < seen.size(); ++i) {
      if (found_seen[i] == seen[i] && same_bits(found_hits[i], hits[i])) continue;
      FAIL(std::string(found_seen[i] != seen[i] ? "sight" : "a ray"), " from ", show(lines.from[i]),
           " with ", show(lines.second[i]), " gives ", show(found_hits[i]), ", not ",
           show(hits[i]));
    }
  });
}

std::vector<Rect> solid_rects(const TileView& tiles, const std::vector<std::uint8_t>& cells) {
  std::vector<Rect> boxes;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] != 0) boxes.push_back(tile_rect(tiles, i));
  }
  return boxes;
}

TEST_CASE("sight between whole points equals the oracle, on tiles, a view and an index") {
  for_seeds(150, [](Generator& generator) {
    Random& random = generator.random;
    std::vector<std::uint8_t> cells(36);
    const std::size_t odds = 3 + random.below(9);
    for (std::uint8_t& cell : cells) cell = random.one_in(odds) ? 1 : 0;
    const Vec2 size{random.one_in(2) ? 1.0F : 2.0F, random.one_in(2) ? 1.0F : -2.0F};
    const TileView tiles{cells, 6, size, {-3 * size.x, -3 * size.y}};
    const std::vector<Rect> boxes = solid_rects(tiles, cells);
    Index index;
    index.build(boxes);
    const auto point = [&] {
      return Vec2{static_cast<float>(random.between(-5, 5)),
                  static_cast<float>(random.between(-5, 5))};
    };
    Lines lines;
    std::vector<std::uint8_t> expected;
    while (expected.size() < 100) {
      const std::array ends{point(), point()};
      if (ends[0] == ends[1]) continue;
      lines.from.push_back(ends[0]);
      lines.second.push_back(ends[1]);
      expected.push_back(visible_by_steps(ends[0], ends[1], boxes) ? 1 : 0);
    }
    on_each_backend([&] {
      for (const TargetsRef& targets : {TargetsRef(tiles), TargetsRef(boxes), TargetsRef(index)}) {
        REQUIRE(lines.seen(targets) == expected);
      }
    });
  });
}

TEST_CASE(
    "a line is visible if a thinner target lets a ray by, and not if a thicker one stops it") {
  for_seeds(3000, [](Generator& generator) {
    Random& random = generator.random;
    const auto point = [&] { return Vec2{random.uniform(-9, 9), random.uniform(-9, 9)}; };
    const std::array at{point(), point(), point()};
    const float size = random.uniform(0.1F, 5);
    const auto agrees = [&](const auto& view_of) {
      const Vec2 delta{at[1].x - at[0].x, at[1].y - at[0].y};
      const bool seen = visible(at[0], at[1], view_of(size));
      REQUIRE(raycast(at[0], delta, view_of(size + (seen ? -1e-4F : 1e-4F))).has_value() == !seen);
    };
    agrees([&](float radius) { return ShapeView::circles(at[2].x, at[2].y, radius); });
    agrees([&](float half) { return ShapeView::rects_centered(at[2].x, at[2].y, half, 2 * half); });
  });
}

TEST_CASE("lines over tiles answer as over the view of their rects") {
  for_seeds(400, [](Generator& generator) {
    Random& random = generator.random;
    const std::size_t columns = 1 + random.below(random.one_in(4) ? 90 : 12);
    std::vector<std::uint8_t> cells(columns * (1 + random.below(random.one_in(4) ? 90 : 12)));
    const std::size_t odds = 2 + random.below(cells.size() / 8 + 1);
    std::vector<std::uint32_t> layers;
    for (std::uint8_t& cell : cells) {
      cell = static_cast<std::uint8_t>(random.one_in(odds) ? 1 + random.below(4) : 0);
      layers.push_back(cell % 4U);
    }
    const std::vector<std::uint32_t> by_value{0, 1, 2, 3};
    const std::array sizes{1.0F, 0.1F, -1.0F, 16.0F, -0.7F};
    const std::array origins{0.0F, -3.3F, -40.0F, 1e5F};
    const TileView tiles{cells,
                         columns,
                         {sizes[random.below(5)], sizes[random.below(5)]},
                         {origins[random.below(4)], origins[random.below(3)]},
                         by_value};
    std::vector<Rect> boxes;
    for (std::size_t i = 0; i < cells.size(); ++i) boxes.push_back(tile_rect(tiles, i));
    const auto point = [&] {
      if (random.one_in(12)) return generator.point();
      const Rect box = boxes[random.below(boxes.size())];
      const auto near = [&](float min, float max) {
        const std::array choices{min, max, std::nextafter(min, -inf), (min + max) / 2,
                                 random.uniform(2 * min - max, 2 * max - min)};
        return choices[std::min(random.below(8), 4U)];
      };
      return Vec2{near(box.min.x, box.max.x), near(box.min.y, box.max.y)};
    };
    Lines lines;
    for (int i = 0; i < 90; ++i) {
      const Vec2 from = lines.from.emplace_back(point());
      const Vec2 to = point();
      lines.second.push_back(i % 2 == 0 ? to : Vec2{to.x - from.x, to.y - from.y});
    }
    const std::uint32_t mask = random.below(4);
    check_lines(lines, tiles, ShapeView(boxes).with_layers(layers), mask, random.one_in(8));
  });
}

TEST_CASE("each line of a long batch over tiles leaves out the tile that its filter names") {
  // Line i leads from the empty second row into tile i.
  constexpr std::size_t columns = 700;
  std::vector<std::uint8_t> cells(2 * columns);
  std::fill_n(cells.begin(), columns, 1);
  const TileView row{cells, columns, {4, 4}};
  Lines lines;
  for (std::size_t i = 0; i < columns; ++i) {
    const float x = 4 * static_cast<float>(i);
    lines.from.push_back({x + 1.5F, 7});
    lines.second.push_back({x + 2.5F, 1});
  }
  on_each_backend([&] {
    CHECK(lines.seen(row, Filter::skipping_self()) == std::vector<std::uint8_t>(columns, 1));
    std::vector<std::uint8_t> only_one(columns, 0);
    only_one[600] = 1;
    CHECK(lines.seen(row, Filter::skipping(600)) == only_one);
  });
}

TEST_CASE("lines in an index answer as in its view, whatever the shapes") {
  for_seeds(200, [](Generator& generator) {
    Random& random = generator.random;
    const Kind kind = any_kind(random);
    const Sample shapes(generator, kind, random.below(kind == Kind::proxy ? 60 : 400), true);
    Index index;
    index.build(shapes.view());
    Lines lines;
    const bool fan = random.one_in(3);
    for (std::size_t i = 0, size = random.below(300); i < size; ++i) {
      lines.from.push_back(fan && i % 100 != 0 ? lines.from.back() : generator.point());
      lines.second.push_back(generator.point());
    }
    const std::uint32_t mask = random.one_in(2) ? all_layers : generator.word_of_bits();
    check_lines(lines, index, shapes.view(), mask, random.one_in(4));
  });
}

TEST_CASE("lines in a large index answer as in its view, at any density and place") {
  for_seeds(40, [](Generator& generator) {
    Random& random = generator.random;
    const float side = random.uniform(100, 3000);
    const float place = random.one_in(3) ? 1e6F : 0;
    const auto point = [&] {
      return Vec2{place + random.uniform(0, side), random.uniform(-side, 0)};
    };
    std::vector<Vec2> at(5000);
    std::generate(at.begin(), at.end(), point);
    const Column<float> x = column(at, &Vec2::x);
    const Column<float> y = column(at, &Vec2::y);
    const ShapeView shapes =
        random.one_in(2) ? ShapeView::circles(x, y, 1.5F) : ShapeView::rects_xywh(x, y, 3, 2);
    Index index;
    index.build(shapes);
    Lines lines;
    const std::uint32_t kind = random.below(3);
    const Vec2 eye = point();
    for (std::size_t i = 0; i < 700; ++i) {
      lines.from.push_back(kind == 0 ? point() : kind == 1 ? eye : at[i]);
      const float angle = static_cast<float>(i) * 0.01F;
      const float length = side * (random.one_in(9) ? 1e4F : 0.3F);
      lines.second.push_back({length * std::cos(angle), length * std::sin(angle)});
    }
    check_lines(lines, index, shapes, all_layers, kind == 2);
  });
}

}  // namespace
}  // namespace graze::test
