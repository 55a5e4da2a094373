// The registry holds every call on structs to the same call on columns. These are the other ways to
// give shapes: sizes instead of corners, single values, and slices.

#include <cmath>

#include "kit/harness.hpp"
#include "kit/layout_calls.hpp"

namespace graze::test {
namespace {

using kit::Answer;
using kit::calls::Queries;

kit::Words answers(const Sample& queries, const ShapeView& targets) {
  Answer answer(Answer::Keep::words);
  kit::calls::ask_every_way(Queries(queries), targets, answer);
  return answer.words();
}

void check_same_shapes(Generator& generator, const ShapeView& view, const ShapeView& plain) {
  REQUIRE(view.size() == plain.size());
  const Sample queries(generator, any_kind(generator.random), 5);
  const kit::Words expected = answers(queries, plain);
  on_each_backend([&] { REQUIRE((answers(queries, view) == expected)); });
}

struct Body {
  std::uint16_t health;
  Vec2 position;
  Vec2 size;
};

std::vector<Body> some_bodies(Generator& generator) {
  std::vector<Body> bodies(generator.random.below(generator.random.one_in(6) ? 700 : 40));
  for (Body& body : bodies) body = {0, generator.point(), {generator.length(), generator.length()}};
  return bodies;
}

TEST_CASE("rects by size or by centre answer as their rounded corners do") {
  for_seeds(120, [](Generator& generator) {
    const std::vector<Body> bodies = some_bodies(generator);
    const Column<float> x = column(bodies, &Body::position, &Vec2::x);
    const Column<float> y = column(bodies, &Body::position, &Vec2::y);
    const Column<float> w = column(bodies, &Body::size, &Vec2::x);
    const Column<float> h = column(bodies, &Body::size, &Vec2::y);
    std::vector<Rect> sized;
    std::vector<Rect> centered;
    for (const auto& [health, at, size] : bodies) {
      const Vec2 max =
          size.x < 0 || size.y < 0 ? Vec2{nan, nan} : Vec2{at.x + size.x, at.y + size.y};
      sized.push_back({at, max});
      centered.push_back({{at.x - size.x, at.y - size.y}, max});
    }
    check_same_shapes(generator, ShapeView::rects_xywh(x, y, w, h), rects(sized));
    check_same_shapes(generator, ShapeView::rects_centered(x, y, w, h), rects(centered));
    check_same_shapes(generator, sized, rects(sized));
  });
}

TEST_CASE("a single value answers as an array of it does, in any field") {
  for_seeds(120, [](Generator& generator) {
    const std::size_t size = generator.random.below(generator.random.one_in(6) ? 700 : 40);
    std::array<std::vector<float>, 4> arrays;
    std::array<Column<float>, 4> given;
    const std::size_t kept = generator.random.below(3);
    for (std::size_t f = 0; f < 4; ++f) {
      const auto draw = [&] { return f < 2 ? generator.coordinate() : generator.length(); };
      const float single = draw();
      const bool is_array = f == kept || generator.random.one_in(2);
      while (arrays[f].size() < size) arrays[f].push_back(is_array ? draw() : single);
      given[f] = is_array ? Column<float>(arrays[f]) : Column<float>(single);
    }
    const std::uint32_t word = generator.word_of_bits();
    const std::vector<std::uint32_t> words(size, word);
    check_same_shapes(
        generator, ShapeView::rects_xywh(given[0], given[1], given[2], given[3]).with_layers(word),
        ShapeView::rects_xywh(arrays[0], arrays[1], arrays[2], arrays[3]).with_layers(words));
    check_same_shapes(generator, ShapeView::circles(given[0], given[1], given[2]),
                      CircleView{arrays[0], arrays[1], arrays[2]});
    const std::vector<Proxy> table = generator.proxy_table();
    if (kept < 2) {
      check_same_shapes(generator, ShapeView::proxies(table, word, given[0], given[1]),
                        ProxyView{table, words, arrays[0], arrays[1]});
    }
  });
}

TEST_CASE("a slice answers as a copy of its shapes and layers does") {
  for_seeds(120, [](Generator& generator) {
    const Sample all(generator, any_kind(generator.random), 60, true);
    const std::size_t first = generator.random.below(61);
    std::vector<std::size_t> rows(generator.random.below(61 - first));
    std::iota(rows.begin(), rows.end(), first);
    check_same_shapes(generator, kit::StructSet(all, {}).view.slice(first, rows.size()),
                      all.pick(rows).view());
  });
}

TEST_CASE("whole views and nearest give the same on tiles as on the view of their rects") {
  for_seeds(200, [](Generator& generator) {
    Random& random = generator.random;
    const std::size_t columns = 1 + random.below(20);
    std::vector<std::uint32_t> cells(columns * random.below(20));
    for (std::uint32_t& cell : cells) cell = random.one_in(3) ? random.below(4) : 0;
    const std::vector<std::uint32_t> by_value{0, 1, 2, 3};
    const Vec2 tile_size{random.one_in(2) ? 1 : 0.7F, random.one_in(2) ? 1 : -2.5F};
    const TileView tiles{cells, columns, tile_size, {-5, random.uniform(-9, 3)}, by_value};
    std::vector<Rect> boxes;
    while (boxes.size() < cells.size()) boxes.push_back(tile_rect(tiles, boxes.size()));

    const Sample queries(generator, any_kind(random), 12);
    const Filter filter = random.one_in(2) ? Filter::skipping_self(3) : Filter(random.below(4));
    Answer found(Answer::Keep::words);
    Answer expected(Answer::Keep::words);
    kit::calls::ask_each(Queries(queries), tiles, filter, found);
    kit::calls::ask_each(Queries(queries), ShapeView(boxes).with_layers(cells), filter, expected);
    REQUIRE((found.words() == expected.words()));
  });
}

}  // namespace
}  // namespace graze::test
