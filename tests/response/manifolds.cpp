#include <set>

#include "kit/known_shapes.hpp"

namespace graze::test {
namespace {

using Manifolds = std::vector<Manifold>;

Manifolds manifolds_of(const Shape& a, const Shape& b, float margin = 0) {
  Manifolds found;
  manifolds(view_of_one(a), view_of_one(b), std::array{Pair{0, 0}}, found, margin);
  return found;
}

Manifolds manifolds_with(const Shape& a, const TargetsRef& targets, float margin = 0) {
  Manifolds found;
  manifolds_each(view_of_one(a), targets, found, margin);
  return found;
}

std::span<const Manifold::Point> points_of(const Manifold& found) {
  return {found.points, found.count};
}

double deepest_gap(const Manifolds& all) {
  float least = inf;
  for (const Manifold& found : all) {
    for (const Manifold::Point& point : points_of(found)) least = std::min(point.gap, least);
  }
  return double{least};
}

bool has_radius(const Parts& parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [](const oracle::Part& part) { return part.radius > 0; });
}

/// The point of the surface of `a` for a `side` of 1, and of `b` for -1; `beyond` goes on outwards.
Vec2 on_surface(const Manifold& found, const Manifold::Point& point, float side, float beyond = 0) {
  const float distance = side * (point.gap / 2 - beyond);
  return {point.at.x + found.normal.x * distance, point.at.y + found.normal.y * distance};
}

TEST_CASE("a manifold's points lie between the surfaces, and its least gap is that of the pair") {
  std::size_t convex = 0;
  const std::size_t total = for_scenes(10000, [&](KnownScene& scene) {
    const Known a = scene.any_shape();
    const Known b = scene.any_shape();
    const float margin = scene.random().one_in(2) ? 0 : 0.5F;
    const Manifolds all = manifolds_of(a.shape, b.shape, margin);
    INFO(show(a.shape), " and ", show(b.shape), " margin ", margin);
    const double gap = least_gap(a.parts, b.parts);
    const double slack = 2 * scene.rounding();
    if (gap > double{margin} + slack) REQUIRE(all.empty());
    if (gap < -0.2 - slack) REQUIRE(deepest_gap(all) < 0);
    if (a.parts.size() == 1 && b.parts.size() == 1 && gap < double{margin} - 1e-4) {
      ++convex;
      REQUIRE(all.size() == 1);
      REQUIRE(std::abs(deepest_gap(all) - gap) < 2e-5);
      REQUIRE(std::abs(static_cast<double>(oracle::separation(a.parts[0], b.parts[0],
                                                              oracle::exact(all[0].normal))) -
                       gap) < 2e-5 + slack / 2);
    }
    std::set<std::uint32_t> ids;
    for (const Manifold& found : all) {
      REQUIRE(distance_between(found.normal, {0, 0}) == doctest::Approx(1));
      for (const Manifold::Point& point : points_of(found)) {
        REQUIRE(point.gap < margin);
        REQUIRE(ids.insert(point.id).second);
        REQUIRE(gap_to(a.parts, on_surface(found, point, 1)) <= slack + 1e-3);
        REQUIRE(gap_to(b.parts, on_surface(found, point, -1)) <= slack + 1e-3);
        // Just outside its own surface a point is in the open, unless it is on a buried edge.
        if (slack > 1e-3 || has_radius(a.parts) || has_radius(b.parts)) continue;
        REQUIRE(gap_to(a.parts, on_surface(found, point, 1, 0.01F)) > -0.0099);
        REQUIRE(gap_to(b.parts, on_surface(found, point, -1, 0.01F)) > -0.0099);
      }
    }
  });
  CHECK(convex > total / 20);
}

TEST_CASE(
    "flat on flat gives the ends of the shared span, with ids that stay as a box slides and "
    "rocks") {
  const Outline crate = Outline::box(2, 2);
  const Rect ground{{-5, -1}, {5, 0}};
  const Manifolds rest = manifolds_of(crate.at({1, 0.75F}), ground);
  REQUIRE(rest.size() == 1);
  CHECK(rest[0].normal == Vec2{0, 1});
  REQUIRE(rest[0].count == 2);
  CHECK(rest[0].points[0].at == Vec2{2, -0.125F});
  CHECK(rest[0].points[1].at == Vec2{0, -0.125F});
  CHECK(rest[0].points[1].gap == -0.25F);
  CHECK(manifolds_of(crate.at({4.5F, 0.75F}), ground)[0].points[0].at.x == 5);
  CHECK(manifolds_of(crate.at({1, 1}), ground).empty());

  const auto ids_of = [](const Manifolds& found) {
    return std::set{found.at(0).points[0].id, found.at(0).points[1].id};
  };
  for (const float mirror : {1.0F, -1.0F}) {
    const auto on_crate = [&](float x, float y, float angle) {
      return ids_of(manifolds_of(crate.at({x, y}, Rotation::from_angle(angle), {mirror, 1}),
                                 crate.at({0, 0}), 0.1F));
    };
    // Exact touching takes the reference, and the others the fast path.
    for (const float angle : {-1e-3F, 0.0F, 1e-3F}) {
      for (const float y : {1.99F, 2.0F, 2.01F})
        CHECK(on_crate(angle, y, angle) == on_crate(0, 1.99F, 0));
    }
  }
}

TEST_CASE("a concave shape gives one manifold for each place") {
  const Outline table =
      Outline::polygon({{-3, 0}, {-2, 0}, {-2, 1}, {2, 1}, {2, 0}, {3, 0}, {3, 2}, {-3, 2}});
  const Rect ground{{-9, -1}, {9, 0}};
  const Manifolds legs = manifolds_of(table.at({0, -0.125F}), ground);
  REQUIRE(legs.size() == 2);
  for (const Manifold& leg : legs) {
    CHECK(leg.normal == Vec2{0, 1});
    CHECK(std::abs(leg.points[0].at.x - leg.points[1].at.x) == 1);
  }
  // Upside down it lies on three parts, which are one place even if it is slightly tilted.
  for (const float tilt : {0.0F, 0.002F, -0.002F}) {
    const Manifolds top =
        manifolds_of(table.at({0, 1.875F}, Rotation::from_angle(tilt), {1, -1}), ground);
    REQUIRE(top.size() == 1);
    CHECK(top[0].normal == Vec2{0, 1});
    CHECK(top[0].points[0].at.x - top[0].points[1].at.x == doctest::Approx(6).epsilon(0.001));
  }
}

TEST_CASE("a body that scrapes a wall of tiles or segments gets only the wall's normal") {
  const std::vector<std::uint8_t> cells(20, 1);
  const TileView tiles{cells, 10, {1, 1}, {0, -2}};
  std::vector<Capsule> segments;
  std::vector<Rect> boxes;
  for (int i = 0; i < 10; ++i) {
    const auto x = static_cast<float>(i);
    segments.push_back({{x, 0}, {x + 1, 0}, 0});
    boxes.push_back(xywh(x, -2, 1, 2));
  }
  const Outline joined{Proxy(boxes)};
  const Shape wall = joined.at({0, 0});
  const std::array bodies{Outline::box(2, 1), Outline(circle(0, 0, 0.6F)),
                          Outline(Capsule{{-1, 0}, {1, 0}, 0.4F}), Outline::ellipse(2, 1)};
  const auto scrape = [&](Generator& generator) {
    Random& random = generator.random;
    const float angle =
        random.one_in(3) ? 0 : random.uniform(-1, 1) * (random.one_in(2) ? 0.01F : 3);
    const float x =
        random.one_in(3) ? static_cast<float>(random.between(6, 14)) / 2 : random.uniform(3, 7);
    const float gap = random.one_in(4) ? 0.03F : -random.uniform(0.01F, 0.2F);
    PlacedOutline body =
        bodies[random.below(bodies.size())].at({x, 0}, Rotation::from_angle(angle));
    body.position.y = gap - bounds(body).min.y;
    INFO(show(Shape(body)));
    for (const TargetsRef& targets :
         {TargetsRef(tiles), TargetsRef(segments), TargetsRef(view_of_one(wall))}) {
      const Manifolds all = manifolds_with(body, targets, 0.05F);
      REQUIRE(deepest_gap(all) == doctest::Approx(gap).epsilon(1e-4));
      for (const Manifold& found : all) REQUIRE(distance_between(found.normal, {0, 1}) < 1e-4);
      REQUIRE(std::is_sorted(all.begin(), all.end(),
                             [](const Manifold& p, const Manifold& q) { return p.b < q.b; }));
    }
    REQUIRE(manifolds_of(body, wall, 0.05F).size() == 1);
  };
  // In the rare scene, the corner of a barely tilted box is just past a seam.
  for_seeds(3000, scrape, {15416});
}

TEST_CASE(
    "a crate in a corner of tiles meets the floor and the wall, and one in rock has a way out") {
  std::vector<std::uint8_t> cells(25, 1);
  for (const std::size_t open : {18U, 19U, 23U, 24U}) cells[open] = 0;
  const TileView tiles{cells, 5};
  const Outline crate = Outline::box(0.8F, 0.8F);
  for (const float tilt : {0.0F, 0.01F, -0.01F}) {
    const Manifolds all =
        manifolds_with(crate.at({3.38F, 3.37F}, Rotation::from_angle(tilt)), tiles);
    REQUIRE(all.size() == 2);
    CHECK((all[0].b == 13 && all[0].normal == Vec2{0, 1} && all[0].count == 2));
    CHECK((all[1].b == 17 && all[1].normal == Vec2{1, 0} && all[1].count == 2));
  }
  const Manifolds buried = manifolds_with(circle(1.5F, 2.4F, 0.25F), tiles);
  REQUIRE(buried.size() == 1);
  CHECK(buried[0].normal == Vec2{-1, 0});
  CHECK(buried[0].points[0].gap == -1.75F);
}

TEST_CASE(
    "manifolds keep the order of the pairs, and refuse bad input before they change the list") {
  const std::vector<Circle> balls{circle(0, 0, 1), circle(1.5F, 0, 1), circle(0, 1, 1),
                                  circle(9, 9, 1)};
  Manifolds found;
  manifolds(balls, balls, std::array{Pair{2, 0}, Pair{0, 3}, Pair{0, 1}}, found);
  REQUIRE(found.size() == 2);
  CHECK(found[0] == Manifold{2, 0, {0, 1}, 1, {{{0, 0.5F}, -1, 0}, {}}});
  CHECK(found[1] == Manifold{0, 1, {-1, 0}, 1, {{{0.75F, 0}, -0.5F, 0}, {}}});
  CHECK_THROWS_WITH(manifolds(balls, balls, std::array{Pair{0, 4}}, found),
                    doctest::Contains("second view"));
  CHECK_THROWS_WITH(manifolds_each(balls, balls, found, nan), doctest::Contains("margin"));
  CHECK(found.size() == 2);
  manifolds_each(balls, balls, found, 0, Filter::skipping_self());
  // Balls 1 and 2 meet inside ball 0, where each is buried.
  CHECK(found.size() == 4);
}

}  // namespace
}  // namespace graze::test
