#include "kit/harness.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace graze::test {

RectBuffer rects(const std::vector<Rect>& list) {
  RectBuffer buffer;
  for (const Rect& rect : list) buffer.push_back(rect);
  return buffer;
}

CircleBuffer circles(const std::vector<Circle>& list) {
  CircleBuffer buffer;
  for (const Circle& one : list) buffer.push_back(one);
  return buffer;
}

std::size_t rounds(std::size_t full) {
  const char* percent = std::getenv("GRAZE_TEST_PERCENT");
  if (percent == nullptr) return full;
  return std::max<std::size_t>(full * std::strtoul(percent, nullptr, 10) / 100, 1);
}

Sample::Sample(Generator& generator, Kind kind, std::size_t size, bool layered) {
  const std::vector<std::uint32_t> layers = generator.words(layered ? size : 0);
  const std::vector<std::uint32_t> masks = generator.words(layered ? size : 0);
  std::vector<float> moves(2 * size);
  for (float& move : moves) move = generator.coordinate();
  const kit::Extras extras{layers, masks, std::span(moves).first(size),
                           std::span(moves).last(size)};
  const std::size_t skew = generator.random.below(16);
  ShapeSet& shapes = *this;
  switch (kind) {
    case Kind::rect:
      shapes = ShapeSet(generator.rects(size).view(), extras, skew);
      break;
    case Kind::circle:
      shapes = ShapeSet(generator.circles(size).view(), extras, skew);
      if (generator.random.one_in(4)) share_radius(generator.length());
      break;
    case Kind::proxy:
      shapes = ShapeSet(generator.proxies(size).view(), extras, skew);
      break;
    case Kind::capsule:
      shapes = ShapeSet(generator.capsules(size).view(), extras, skew);
      break;
    case Kind::outline:
      shapes = ShapeSet(generator.outlines(size).view(), extras, skew);
      break;
  }
}

void check_queries(const Shape& shape, const TargetsRef& targets, std::uint32_t mask,
                   const std::vector<std::uint32_t>& expected) {
  INFO("query ", show(shape), " with mask ", mask);
  std::vector<std::uint32_t> hits{7, 7, 7};
  query(shape, targets, hits, mask);
  const auto [found, wanted] =
      std::mismatch(hits.begin(), hits.end(), expected.begin(), expected.end());
  const std::uint32_t wrong = std::min(found != hits.end() ? *found : no_index,
                                       wanted != expected.end() ? *wanted : no_index);
  INFO("first wrong target ", wrong);
  REQUIRE(hits == expected);
  REQUIRE(count(shape, targets, mask) == expected.size());
  REQUIRE(any(shape, targets, mask) == !expected.empty());
  REQUIRE(first(shape, targets, mask).value_or(no_index) ==
          (expected.empty() ? no_index : expected[0]));
}

std::string first_difference(std::span<const Pair> found, std::span<const Pair> expected) {
  const auto [a, b] = std::mismatch(found.begin(), found.end(), expected.begin(), expected.end());
  if (a == found.end() && b == expected.end()) return "";
  const Pair none{no_index, no_index};
  const Pair got = a != found.end() ? *a : none;
  const Pair wanted = b != expected.end() ? *b : none;
  std::array<char, 80> text{};
  std::snprintf(text.data(), text.size(), "found (%u, %u) instead of (%u, %u)", got.a, got.b,
                wanted.a, wanted.b);
  return text.data();
}

}  // namespace graze::test
