#include <algorithm>
#include <cmath>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

std::vector<Vec2> pushes(const ShapeView& shapes, const Column<float>& inverse_mass = 1.0F) {
  std::vector<Vec2> push(shapes.size(), Vec2{nan, nan});
  PairFinder().separate(shapes, push, inverse_mass);
  return push;
}

/// From the contact of each pair, summed in double.
void check_pushes(const ShapeView& shapes, const std::vector<float>& inverse_mass, bool alike) {
  struct Sum {
    double x, y, count;
  };
  std::vector<Sum> sums(shapes.size());
  std::vector<Pair> pairs;
  PairFinder().find(shapes, pairs);
  for (const Pair pair : pairs) {
    const Contact way = contact(shapes[pair.a], shapes[pair.b]).value_or(Contact{});
    const double a = alike ? 1 : double{inverse_mass[pair.a]};
    const double b = alike ? 1 : double{inverse_mass[pair.b]};
    for (const auto& [index, part] : {std::pair(pair.a, a), std::pair(pair.b, -b)}) {
      const double length = part != 0 ? double{way.depth} * part / (a + b) : 0;
      const Sum sum = sums[index];
      sums[index] = {sum.x + double{way.normal.x} * length, sum.y + double{way.normal.y} * length,
                     sum.count + 1};
    }
  }
  std::optional<std::vector<Vec2>> first;
  on_each_backend([&] {
    const std::vector<Vec2> found = alike ? pushes(shapes) : pushes(shapes, inverse_mass);
    if (!first) first = found;
    REQUIRE(same_bits(found, *first));
  });
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const double scale = 8 / std::max(sums[i].count, 8.0);
    const Vec2 found = (*first)[i];
    const double error =
        std::hypot(double{found.x} - sums[i].x * scale, double{found.y} - sums[i].y * scale);
    const bool still = sums[i].count == 0 || (!alike && inverse_mass[i] == 0);
    if (!(error <= (still ? 0 : 2e-4))) {
      FAIL("shape ", i, " with ", sums[i].count, " overlaps is pushed by ", show(found));
    }
  }
}

TEST_CASE("separate sums each shape's share of its contacts") {
  const Proxy sprite{xywh(-1, -1, 2, 1), xywh(0, 0, 1, 1)};
  for_seeds(36, [&](Generator& generator) {
    Random& random = generator.random;
    const std::size_t size = 1 + random.below(random.one_in(9) ? 30'000 : 600);
    const float side = std::sqrt(static_cast<float>(size)) * random.uniform(0.7F, 2.5F) / 2;
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> radius;
    std::vector<float> inverse_mass;
    while (x.size() < size) {
      x.push_back(random.one_in(50) ? nan : random.uniform(-side, side));
      y.push_back(random.uniform(-side, side));
      radius.push_back(random.uniform(0.3F, 1));
      inverse_mass.push_back(random.one_in(5) ? 0 : random.uniform(0.1F, 9));
    }
    const std::vector<std::uint32_t> layers = generator.words(size);
    for (const ShapeView& shapes :
         {ShapeView::circles(x, y, radius), ShapeView::circles(x, y, 0.75F),
          ShapeView::circles(x, y, radius).with_layers(layers),
          ShapeView::rects_centered(x, y, radius, 0.6F),
          ShapeView::proxies({&sprite, 1}, 0, x, y)}) {
      check_pushes(shapes, inverse_mass, random.one_in(2));
    }
  });
}

TEST_CASE("separate gives no NaN, whatever the shapes") {
  for_seeds(300, [](Generator& generator) {
    const Kind kind = any_kind(generator.random);
    const Sample shapes(generator, kind, generator.random.below(kind >= Kind::proxy ? 40 : 300));
    for (const Vec2 push : pushes(shapes.view())) REQUIRE_FALSE(kit::has_nan(push));
  });
}

TEST_CASE("separate shares one overlap by inverse mass") {
  const std::vector two{circle(0, 0, 2), circle(3, 0, 2)};
  CHECK(pushes(two) == std::vector<Vec2>{{-0.5F, 0}, {0.5F, 0}});
  CHECK(pushes(two, std::vector{3.0F, 1.0F}) == std::vector<Vec2>{{-0.75F, 0}, {0.25F, 0}});
  CHECK(pushes(two, std::vector{0.0F, 1.0F}) == std::vector<Vec2>{{0, 0}, {1, 0}});
  CHECK(pushes(two, 0) == std::vector<Vec2>{{0, 0}, {0, 0}});
  for (const float wrong : {-1.0F, inf, nan}) {
    CHECK_THROWS_WITH(pushes(two, std::vector{1.0F, wrong}), doctest::Contains("shape 1"));
  }
  std::vector<Vec2> push(3);
  CHECK_THROWS_AS(PairFinder().separate(two, push), std::invalid_argument);
}

TEST_CASE("shapes that are spawned on one point become a round crowd") {
  for (const std::size_t size : {50U, 400U}) {
    for (const bool round : {true, false}) {
      INFO(size, std::string(round ? " circles" : " rects"));
      std::vector<Vec2> at(size, Vec2{100, 100});
      const ShapeView shapes =
          round ? ShapeView::circles(column(at, &Vec2::x), column(at, &Vec2::y), 5)
                : ShapeView::rects_centered(column(at, &Vec2::x), column(at, &Vec2::y), 5, 5);
      for (int frame = 0; frame < 600; ++frame) {
        const std::vector<Vec2> push = pushes(shapes);
        for (std::size_t i = 0; i < size; ++i) at[i] = {at[i].x + push[i].x, at[i].y + push[i].y};
      }
      // Tightly packed, they would reach this far.
      const float packed = 5 * std::sqrt(static_cast<float>(size));
      for (int eighth = 0; eighth < 8; ++eighth) {
        const float angle = static_cast<float>(eighth) * 0.7854F;
        float reach = 0;
        for (const Vec2 one : at) {
          reach =
              std::max(reach, (one.x - 100) * std::cos(angle) + (one.y - 100) * std::sin(angle));
        }
        CHECK(reach > 0.6F * packed);
        CHECK(reach < 2.5F * packed);
      }
      for (const Vec2 push : pushes(shapes)) CHECK(std::hypot(push.x, push.y) < 0.5F);
    }
  }
}

TEST_CASE("in a heap each shape yields by its own inverse mass") {
  // One shape lies a little to the right of all others, and gets 8 shares of its way out.
  for (const std::size_t slot : {0U, 700U, 1499U}) {
    for (const float own : {0.0F, 0.25F, 3.0F}) {
      std::vector<Circle> heap(1500, circle(0, 0, 2));
      std::vector<float> inverse_mass(heap.size(), 1);
      heap[slot].center.x = 0.5F;
      inverse_mass[slot] = own;
      CHECK(pushes(heap, inverse_mass)[slot].x == doctest::Approx(8 * 3.5F * own / (own + 1)));
    }
  }
}

TEST_CASE("in a heap no slot is pushed further than another, and all are pushed outwards") {
  Random random(1);
  std::vector<Circle> heap(4000);
  for (Circle& one : heap) one = {{random.uniform(-1, 1), random.uniform(-1, 1)}, 2};
  const std::vector<Vec2> push = pushes(heap);
  std::array<float, 4> outwards{};
  for (std::size_t i = 0; i < heap.size(); ++i) {
    outwards[i / 1000] += push[i].x * heap[i].center.x + push[i].y * heap[i].center.y;
  }
  const auto [least, most] = std::minmax_element(outwards.begin(), outwards.end());
  CHECK(*least > 1000);
  CHECK(*most < 1.15F * *least);
}

}  // namespace
}  // namespace graze::test
