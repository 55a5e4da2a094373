// Views of nothing but boxes, and views with one scale, take kernels of their own.

#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// Some are off their centre, and now and then one is no box.
std::vector<Outline> box_table(Random& random) {
  std::vector<Outline> table;
  const auto side = [&] { return static_cast<float>(1 + random.below(4)); };
  while (table.size() < 6) {
    const Vec2 size{side(), side()};
    const Vec2 corner{side() - 3, side() - 3};
    table.push_back(random.one_in(2) ? Outline::box(size.x, size.y)
                                     : Outline(xywh(corner.x, corner.y, size.x, size.y)));
  }
  if (random.one_in(8)) table[0] = Outline::polygon({{0, 0}, {3, 0}, {2, 2}, {0, 2}});
  return table;
}

struct Boxes {
  std::vector<Outline> table;
  std::vector<std::uint32_t> which;
  std::vector<float> x, y, cos, sin;
  Vec2 scale;

  Boxes(Generator& generator, std::size_t size)
      : table(box_table(generator.random)), scale(generator.pose().scale) {
    const bool stretched = generator.random.one_in(4);
    while (which.size() < size) {
      const PlacedOutline pose = generator.pose();
      if (!stretched && pose.rotation == Rotation{1, 1}) continue;
      const float length = stretched ? generator.random.uniform(0.8F, 1.6F) : 1;
      which.push_back(generator.random.below(table.size()));
      x.push_back(pose.position.x);
      y.push_back(pose.position.y);
      cos.push_back(pose.rotation.cos * length);
      sin.push_back(pose.rotation.sin * length);
    }
  }

  ShapeView view() const {
    return ShapeView::outlines(table, which, x, y, cos, sin, scale.x, scale.y);
  }
};

void check_against_single_pairs(const ShapeView& a, const ShapeView& b) {
  std::vector<std::uint8_t> expected;
  std::vector<std::uint32_t> expected_hits;
  for (std::uint32_t i = 0; i < a.size(); ++i) {
    expected.push_back(overlaps(a[i], b[i]) ? 1 : 0);
    if (overlaps(a[0], b[i])) expected_hits.push_back(i);
  }
  on_each_backend([&] {
    std::vector<std::uint8_t> found(a.size());
    overlaps_each(a, b, found);
    REQUIRE(found == expected);
    std::vector<std::uint32_t> hits;
    query(a[0], b, hits);
    REQUIRE(hits == expected_hits);
  });
}

TEST_CASE("turned boxes overlap in lanes as they do one pair at a time") {
  for_seeds(600, [](Generator& generator) {
    const std::size_t size = 1 + generator.random.below(generator.random.one_in(30) ? 1500 : 150);
    const Boxes a(generator, size);
    const Boxes b(generator, size);
    const RectBuffer upright = generator.rects(size);
    check_against_single_pairs(a.view(), b.view());
    check_against_single_pairs(upright, b.view());
    check_against_single_pairs(a.view(), upright);
  });
}

}  // namespace
}  // namespace graze::test
