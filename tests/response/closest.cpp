// `closest`, `contact` with targets and `query_point`.

#include "kit/known_shapes.hpp"
#include "kit/oracle.hpp"

namespace graze::test {
namespace {

TEST_CASE("closest gives the least gap, and a point on each shape, for every pairing") {
  std::size_t apart = 0;
  const std::size_t total = for_scenes(3000, [&](KnownScene& scene) {
    const Known a = scene.any_shape();
    const Known b = scene.any_shape();
    const std::optional<Closest> found = closest(a.shape, b.shape);
    INFO(show(a.shape), " and ", show(b.shape));
    REQUIRE(found.has_value() == (!a.parts.empty() && !b.parts.empty()));
    if (!found) return;
    const double slack = 2 * scene.rounding();
    REQUIRE(std::abs(double{found->distance} - std::max(least_gap(a.parts, b.parts), 0.0)) <= 1e-5);
    REQUIRE(gap_to(a.parts, found->on_a) <= slack);
    REQUIRE(gap_to(b.parts, found->on_b) <= slack);
    REQUIRE(std::abs(distance_between(found->on_a, found->on_b) - double{found->distance}) <=
            slack);
    apart += found->distance > 0 ? 1U : 0U;
  });
  CHECK(apart > total / 5);
}

TEST_CASE("closest among targets heeds the range, and gives a tie to the lowest index") {
  const std::vector<std::uint8_t> cells{0, 1, 0, 1, 0, 1, 0, 0, 0};
  const TileView tiles{cells, 3, {10, 10}};
  const Circle ball{{15, 15}, 2};
  CHECK(closest(ball, tiles) == Closest{3, {15, 13}, {15, 10}, 1});
  CHECK(closest(ball, tiles, 3, Filter::skipping(1)) == Closest{3, {13, 15}, {10, 15}, 3});
  CHECK(!closest(ball, tiles, 2.9F));
  CHECK(!closest(circle(nan, 0, 1), tiles));
  CHECK(closest(Rect{{0, 0}, {4, 1}}, Rect{{2, 3}, {inf, inf}}) == Closest{2, {3, 1}, {3, 3}, 0});
}

TEST_CASE("a contact with targets is the shortest way out of their union") {
  std::size_t overlapping = 0;
  const std::size_t total = for_scenes(1500, [&](KnownScene& scene) {
    const Known own =
        scene.shape(scene.random().one_in(2) ? Kind::capsule : Kind::outline, scene.point());
    std::vector<Rect> boxes;
    Parts all;
    while (boxes.size() < 4) {
      const Known box = scene.shape(Kind::rect, scene.point());
      boxes.push_back(std::get<Rect>(box.shape.held));
      all.insert(all.end(), box.parts.begin(), box.parts.end());
    }
    const std::optional<Contact> found = contact(own.shape, boxes);
    INFO(show(own.shape));
    REQUIRE(found.has_value() == any(own.shape, boxes));
    if (!found) return;
    ++overlapping;
    REQUIRE(!any(translated(own.shape, found->push), boxes));
    if (!scene.is_on_lattice()) REQUIRE(oracle::contact_fault(own.parts, all, found) == "");
  });
  CHECK(overlapping > total / 3);
}

TEST_CASE("a box that scrapes a wall of tiles is pushed out of the wall, and out of a corner") {
  const std::vector<std::uint8_t> cells{1, 0, 0, 1, 0, 0, 1, 1, 1};
  const TileView tiles{cells, 3, {10, 10}};
  CHECK(contact(xywh(7, 9.5F, 6, 4), tiles) == Contact{{1, 0}, 3, {3, 0}});
  CHECK(contact(xywh(7, 18, 6, 6), tiles)->push == Vec2{3, -4});
  CHECK(!contact(xywh(10, 14, 6, 6), tiles));
  // A point has no area, and must not end in the seam between two tiles.
  CHECK(contact(xywh(7, 9.5F, 0, 0), tiles)->normal == Vec2{1, 0});
}

TEST_CASE("query_point lists what contains the point, and gives a seam to its lowest index") {
  const std::array table{Outline::polygon({{0, 0}, {4, 0}, {0, 4}}),
                         Outline::polygon({{4, 0}, {4, 4}, {0, 4}}), Outline(circle(1, 1, 0.5F))};
  const std::array<std::uint32_t, 3> which{1, 0, 2};
  const ShapeView shapes = ShapeView::outlines(table, which, 0, 0);
  const auto at = [](Vec2 point, const TargetsRef& targets, Filter filter = {}) {
    std::vector<std::uint32_t> hits{7};
    query_point(point, targets, hits, filter);
    return hits;
  };
  using Hits = std::vector<std::uint32_t>;
  CHECK(at({1, 1}, shapes) == Hits{1, 2});
  CHECK(at({2, 2}, shapes) == Hits{0});
  CHECK(!visible({2, 2}, {2, 2}, shapes));
  CHECK(at({2, 2}, shapes, Filter::skipping(0)).empty());
  CHECK(at({4, 2}, shapes).empty());
  CHECK(at({nan, 2}, shapes).empty());

  const std::vector<std::uint8_t> cells(4, 1);
  CHECK(at({1, 1}, TileView{cells, 2}) == Hits{3});
  CHECK(at({2, 1}, TileView{cells, 2}).empty());
}

}  // namespace
}  // namespace graze::test
