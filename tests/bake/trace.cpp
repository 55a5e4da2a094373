#include "bake/canvas.hpp"
#include "kit/harness.hpp"

namespace graze::test {
namespace {

struct Traced {
  Traced(const Canvas& canvas, std::uint32_t max_points) {
    const Outline outline = trace(canvas.view(), {max_points});
    boundary(outline.at({0, 0}), edges);
    for (const auto& [a, b, radius] : edges)
      area += (double{a.x} * double{b.y} - double{a.y} * double{b.x}) / 2;
  }

  /// Whether the rings wind once round the middle of a texel, and no edge passes through it.
  bool covers(int x, int y) const {
    int winding = 0;
    for (const auto& [a, b, radius] : edges) {
      const auto side = [&, a = a, b = b](double px, double py) {
        return double{b.x - a.x} * (py - double{a.y}) - double{b.y - a.y} * (px - double{a.x});
      };
      const double middle = side(x + 0.5, y + 0.5);
      if ((double{a.y} > y + 0.5) != (double{b.y} > y + 0.5) && (middle > 0) == (b.y > a.y))
        winding += b.y > a.y ? 1 : -1;
      const auto is_between = [](float p, float q, int low) {
        return double{std::max(p, q)} > low && double{std::min(p, q)} < low + 1;
      };
      if (is_between(a.x, b.x, x) && is_between(a.y, b.y, y) &&
          std::abs(middle) < double{std::abs(b.x - a.x) + std::abs(b.y - a.y)} / 2)
        return false;
    }
    return winding == 1;
  }

  std::vector<Capsule> edges;
  double area = 0;
};

TEST_CASE(
    "a trace covers every solid texel within its corners, in blobs, specks, rings and noise") {
  for_seeds(600, [](Generator& generator) {
    Random& random = generator.random;
    Canvas canvas(random.between(1, 48), random.between(1, 48));
    for (int blobs = random.between(0, 9); blobs > 0; --blobs) {
      const std::array disc{random.between(0, 47), random.between(0, 47), random.between(1, 14)};
      canvas.disc(disc[0], disc[1], disc[2], random.one_in(3) ? 0 : 255);
    }
    const std::size_t odds = std::array{2U, 9U, 200U, 100000U}[random.below(4)];
    canvas.paint([&](int, int) { return random.one_in(odds); });
    canvas.paint([&](int, int) { return random.one_in(odds); }, 0);
    const std::uint32_t budget = std::array{4U, 5U, 8U, 32U, 100U, 9000U}[random.below(6)];
    const Traced traced(canvas, budget);
    REQUIRE(traced.edges.size() <= budget);
    for (int y = 0; y < canvas.height; ++y) {
      for (int x = 0; x < canvas.width; ++x) {
        if (canvas.alpha[canvas.index(x, y)] != 0 && !traced.covers(x, y))
          FAIL("texel ", x, ", ", y, " is not covered");
      }
    }
    REQUIRE(traced.area <= canvas.width * canvas.height);
    if (budget == 9000) REQUIRE(traced.area == solid_texels(canvas.view()));
  });
}

TEST_CASE("a traced disc has true normals, and a ring keeps its hole and its island") {
  Canvas canvas(200, 200);
  canvas.disc(100, 100, 90);
  const Traced disc(canvas, 32);
  // A regular 32-gon round the texels' corners is 1.7% larger than the disc.
  CHECK(disc.area < 1.025 * solid_texels(canvas.view()));
  const Outline outline = trace(canvas.view());
  const Vec2 normal = raycast({0.5F, 0.5F}, {99, 99}, outline.at({0, 0})).value().normal;
  CHECK(normal.x + normal.y < -1.4F);

  canvas.disc(100, 100, 60, 0).disc(100, 100, 20);
  const Outline ring = trace(canvas.view(), {.max_points = 48});
  CHECK(!contains(ring.at({0, 0}), {140, 100}));
  CHECK(Traced(canvas, 48).area < 1.07 * solid_texels(canvas.view()));
}

TEST_CASE("a trace heeds the threshold, takes noise of any size, and refuses too few corners") {
  Canvas canvas(600, 600);
  CHECK(Traced(canvas, 4).edges.empty());
  canvas.paint([](int x, int y) { return (x + y) % 2 == 0; }, 100).fill(3, 4, 9, 7);
  CHECK(Traced(canvas, 4).area == 600 * 600);
  CHECK(bounds(trace(canvas.view(), {.alpha_threshold = 100}).at({0, 0})) == Rect{{3, 4}, {9, 7}});
  CHECK_THROWS_WITH((void)trace(canvas.view(), {3}), doctest::Contains("max_points"));
}

}  // namespace
}  // namespace graze::test
