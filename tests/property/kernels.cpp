// Holds each batch kernel on each back end to the one-pair reference.

#include "support/harness.hpp"

namespace graze::test {
namespace {

/// Every length up to past four blocks of the widest back end, then some around a chunk's end.
template <class Body>
void for_lengths(Body body) {
  std::size_t round = 0;
  for_seeds(480, [&](Generator& generator) {
    const std::size_t step = round++;
    const std::size_t size = step % 80 == 9 ? 4090 + generator.random.below(80) : (step * 7) % 71;
    INFO("length ", size);
    body(generator, size);
  });
}

TEST_CASE("query, any, count and first equal the reference for all nine pairings") {
  for_lengths([](Generator& generator, std::size_t size) {
    for (const Kind many : all_kinds) {
      const bool layered = generator.random.one_in(3);
      const Sample targets(generator, many, size, layered);
      for (const Kind one : all_kinds) {
        const Sample probe(generator, one, 1);
        const std::uint32_t mask =
            generator.random.one_in(2) ? all_layers : generator.word_of_bits();
        const auto expected = brute_query(probe[0], targets, mask);
        on_each_backend([&] { check_queries(probe[0], targets.targets(), mask, expected); });
      }
    }
  });
}

/// Checks an element-wise call against `reference(i)`, bit for bit.
template <class Result, class Call, class Reference>
void check_each(const Sample& a, const Sample& b, Call call, Reference reference) {
  std::vector<Result> expected(a.size());
  for (std::size_t i = 0; i < a.size(); ++i) expected[i] = reference(i);
  on_each_backend([&] {
    std::vector<Result> out(a.size());
    if (!out.empty())
      std::memset(static_cast<void*>(out.data()), 0x55, out.size() * sizeof(Result));
    call(std::span(out));
    std::size_t i = 0;
    while (i < out.size() && same_bits(out[i], expected[i])) ++i;
    REQUIRE_MESSAGE(i == out.size(), show(a[i]), " ", show(b[i]));
  });
}

TEST_CASE("overlaps_each equals the reference for all nine pairings") {
  for_lengths([](Generator& generator, std::size_t size) {
    for (const Kind kind_a : all_kinds) {
      const Sample a(generator, kind_a, size);
      for (const Kind kind_b : all_kinds) {
        const Sample b(generator, kind_b, size);
        check_each<std::uint8_t>(
            a, b, [&](auto out) { overlaps_each(a.view(), b.view(), out); },
            [&](std::size_t i) { return static_cast<std::uint8_t>(overlaps(a[i], b[i])); });
      }
    }
  });
}

TEST_CASE("depth, nearest point and axis equal the reference bit for bit") {
  for_lengths([](Generator& generator, std::size_t size) {
    const Sample some_rects(generator, Kind::rect, size);
    const Sample some_circles(generator, Kind::circle, size);
    const Sample targets(generator, Kind::rect, size);
    const auto& a = std::get<RectView>(some_rects.view());
    const auto& balls = std::get<CircleView>(some_circles.view());
    const auto& b = std::get<RectView>(targets.view());
    check_each<Overlap>(
        some_rects, targets, [&](auto out) { depth_each(a, b, out); },
        [&](std::size_t i) { return rect_overlap_depth(a[i], b[i]); });
    check_each<Vec2>(
        some_circles, targets, [&](auto out) { nearest_point_each(balls, b, out); },
        [&](std::size_t i) { return nearest_point(balls[i].center, b[i]); });
    check_each<Axis>(
        some_circles, targets, [&](auto out) { penetration_axis_each(balls, b, out); },
        [&](std::size_t i) { return penetration_axis(balls[i], b[i]); });
  });
}

}  // namespace
}  // namespace graze::test
