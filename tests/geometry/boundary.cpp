// Outlines that are read back, and those that are made from rings, ellipses and poses.

#include "kit/known_shapes.hpp"

namespace graze::test {
namespace {

std::vector<Capsule> edges_of(const ShapeRef& shape) {
  std::vector<Capsule> edges(3);
  boundary(shape, edges);
  return edges;
}

/// By the shoelace formula, which counts holes as negative.
double enclosed_area(const std::vector<Capsule>& edges) {
  double sum = 0;
  for (const auto& [a, b, radius] : edges)
    sum += double{a.x} * double{b.y} - double{a.y} * double{b.x};
  return sum / 2;
}

std::vector<Vec2> square_ring(float low, float high) {
  return {{low, low}, {high, low}, {high, high}, {low, high}};
}

TEST_CASE(
    "bounds is the smallest rect round a shape, and its boundary is its surface, for every kind") {
  for_scenes(2000, [](KnownScene& scene) {
    const Known own = scene.any_shape();
    const Rect box = bounds(own.shape);
    const std::vector<Capsule> edges = edges_of(own.shape);
    INFO(show(own.shape));
    REQUIRE(own.parts.empty() == (box.min.x > box.max.x));
    REQUIRE(own.parts.empty() == edges.empty());
    if (own.parts.empty()) return;
    const oracle::Real slack{scene.rounding()};
    oracle::Point min = own.parts[0].min;
    oracle::Point max = own.parts[0].max;
    for (const oracle::Part& part : own.parts) {
      min = {std::min(part.min.x, min.x), std::min(part.min.y, min.y)};
      max = {std::max(part.max.x, max.x), std::max(part.max.y, max.y)};
    }
    REQUIRE(oracle::length(oracle::exact(box.min) - min) +
                oracle::length(oracle::exact(box.max) - max) <=
            slack);

    // From outside, the edges are as near as the shape is. No edge lies deeper than its radius.
    Parts rim;
    for (const Capsule& edge : edges) {
      rim.push_back(parts_of(edge)[0]);
      const Vec2 middle{edge.a.x / 2 + edge.b.x / 2, edge.a.y / 2 + edge.b.y / 2};
      REQUIRE(std::abs(gap_to(own.parts, middle) + double{edge.radius}) <= scene.rounding());
    }
    for (int probes = 0; probes < 20; ++probes) {
      const Vec2 probe = scene.point();
      const double gap = gap_to(own.parts, probe);
      if (gap > 0) REQUIRE(std::abs(gap_to(rim, probe) - gap) <= scene.rounding());
    }
  });
}

TEST_CASE("the boundary of a polygon is its own ring, however it is cut and posed") {
  for_seeds(500, [](Generator& generator) {
    std::vector<Vec2> star;
    const std::size_t size = 3 + generator.random.below(40);
    for (std::size_t i = 0; i < size; ++i) {
      const Rotation turn =
          Rotation::from_angle(6.2831F * static_cast<float>(i) / static_cast<float>(size));
      const float arm = generator.random.uniform(1, 9);
      star.push_back({turn.cos * arm, turn.sin * arm});
    }
    const Outline outline = Outline::polygon(star);
    const std::vector<Capsule> edges = edges_of(outline.at({0, 0}));
    REQUIRE(edges.size() == size);
    const auto first =
        static_cast<std::size_t>(std::find(star.begin(), star.end(), edges[0].a) - star.begin());
    for (std::size_t i = 0; i < size; ++i)
      REQUIRE(edges[i] == Capsule{star[(first + i) % size], star[(first + i + 1) % size], 0});
    const std::vector<Capsule> posed =
        edges_of(outline.at({5, 7}, Rotation::from_angle(generator.random.uniform(0, 7)), {-2, 1}));
    REQUIRE(posed.size() == size);
    REQUIRE(enclosed_area(posed) == doctest::Approx(2 * enclosed_area(edges)));
  });
}

TEST_CASE("parts that overlap are cut where they cross, and none of their seams is an edge") {
  const Proxy cross{xywh(-3, -1, 6, 2), xywh(-1, -3, 2, 6), xywh(-3, -1, 1, 2), xywh(3, -1, 1, 2)};
  CHECK(edges_of(cross.at({0, 0})).size() == 12);
  CHECK(enclosed_area(edges_of(cross.at({0, 0}))) == 22);
  CHECK(edges_of(circle(1, 2, 3)) == std::vector<Capsule>{{{1, 2}, {1, 2}, 3}});
  CHECK(edges_of(Rect{{-inf, 0}, {inf, inf}}) ==
        std::vector<Capsule>{{{-FLT_MAX, 0}, {FLT_MAX, 0}, 0}});
}

TEST_CASE("a round part that lies across the seams of a sharper one has edges only near the rim") {
  const Outline wall(Proxy{xywh(0, 0, 4, 6), xywh(4, 0, 4, 6), xywh(8, 0, 4, 8)});
  const auto round_edges_with = [&](const Outline& other) {
    std::vector<Capsule> edges = edges_of(Outline::join({wall, other}).at({0, 0}));
    std::erase_if(edges, [](const Capsule& edge) { return edge.radius == 0; });
    return edges;
  };
  CHECK(round_edges_with(Outline(Capsule{{2, 3}, {10, 3}, 1})).empty());
  CHECK(round_edges_with(Outline(circle(8, 3, 2.5F))).empty());
  CHECK(round_edges_with(Outline(circle(8, 3, 3.5F))) ==
        std::vector<Capsule>{{{8, 3}, {8, 3}, 3.5F}});
  CHECK(round_edges_with(Outline(Capsule{{2, 3}, {15, 3}, 1})) ==
        std::vector<Capsule>{{{11, 3}, {15, 3}, 1}});
}

TEST_CASE("a region is filled by the even-odd rule, whatever the order and winding of its rings") {
  std::vector<Vec2> hole = square_ring(1, 7);
  for (int flips = 0; flips < 2; ++flips, std::reverse(hole.begin(), hole.end())) {
    const Outline frame = Outline::region({square_ring(3, 5), square_ring(0, 8), {}, hole});
    CHECK(contains(frame.at({0, 0}), {0.5F, 4}));
    CHECK(!contains(frame.at({0, 0}), {2, 4}));
    CHECK(contains(frame.at({0, 0}), {4, 4}));
    CHECK(edges_of(frame.at({0, 0})).size() == 12);
    CHECK(enclosed_area(edges_of(frame.at({0, 0}))) == 64 - 36 + 4);
  }
  // A hole that shares a corner and two edges with the ring round it is a notch.
  const Outline notched =
      Outline::region({square_ring(0, 4), square_ring(0, 2), square_ring(4, 5)});
  CHECK(enclosed_area(edges_of(notched.at({0, 0}))) == 13);
  CHECK(!raycast({-1, 1}, {2.5F, 0}, notched.at({0, 0})));
  CHECK(edges_of(Outline::region({square_ring(0, 4), square_ring(0, 4)}).at({0, 0})).empty());
  CHECK_THROWS_WITH((void)Outline::region({square_ring(0, 4), square_ring(2, 6)}),
                    doctest::Contains("of ring 1"));
  CHECK_THROWS_WITH((void)Outline::region({square_ring(0, 4), square_ring(1, nan)}),
                    doctest::Contains("ring 1 is not finite"));
}

TEST_CASE("an ellipse's polygon contains it, within half a percent of its longer side") {
  for (const Vec2 size : {Vec2{2, 2}, Vec2{300, 7}, Vec2{0.1F, 0.3F}}) {
    const Outline outline = Outline::ellipse(size.x, size.y);
    CHECK(bounds(outline.at({0, 0})) == Rect{{-size.x / 2, -size.y / 2}, {size.x / 2, size.y / 2}});
    for (const Capsule& edge : edges_of(outline.at({0, 0}))) {
      // Scaled to the unit circle, each edge is a tangent or further out.
      const auto unit = [&](Vec2 p) {
        return std::pair(2 * double{p.x} / double{size.x}, 2 * double{p.y} / double{size.y});
      };
      const auto [ax, ay] = unit(edge.a);
      const auto [bx, by] = unit(edge.b);
      CHECK((ax * by - ay * bx) / std::hypot(bx - ax, by - ay) >= 1 - 1e-12);
      CHECK(std::hypot(ax, ay) < 1.01);
    }
  }
  CHECK_THROWS_WITH((void)Outline::ellipse(-1, 1), doctest::Contains("ellipse"));
}

TEST_CASE("a join of placed outlines is each in its pose, with no crack at a right angle") {
  const Outline plank = Outline::box(4, 2);
  const Rotation upright{std::cos(std::numbers::pi_v<float> / 2),
                         std::sin(std::numbers::pi_v<float> / 2)};
  const Outline ell = Outline::join({plank.at({2, 1}), plank.at({5, 2}, upright, {-1, 1})});
  CHECK(edges_of(ell.at({0, 0})).size() == 6);
  CHECK(enclosed_area(edges_of(ell.at({0, 0}))) == 16);
  const Outline ball(circle(1, 0, 1));
  CHECK(edges_of(Outline::join({ball.at({0, 5}, {0, 1}, {2, 2})}).at({0, 0})) ==
        std::vector<Capsule>{{{0, 7}, {0, 7}, 2}});
  CHECK_THROWS_WITH((void)Outline::join({plank.at({0, 0}), plank.at({nan, 0})}),
                    doctest::Contains("outline 1"));
  CHECK(edges_of(Outline::join({}).at({0, 0})).empty());
}

}  // namespace
}  // namespace graze::test
