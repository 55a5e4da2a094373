#include "support/harness.hpp"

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

bool same_bits(const std::optional<Hit>& a, const std::optional<Hit>& b) {
  if (!a || !b) return !a && !b;
  return *a == *b && same_bits(a->t, b->t) && same_bits(a->normal, b->normal) &&
         same_bits(a->point, b->point) && same_bits(a->travel, b->travel);
}

std::string show(float value) {
  std::array<char, 40> text{};
  std::snprintf(text.data(), text.size(), "%a", double{value});
  return text.data();
}

std::string show(Vec2 point) {
  return std::string("{").append(show(point.x)) + ", " + show(point.y) + "}";
}

std::string show(const AnyShape& shape) {
  if (const auto* rect = std::get_if<Rect>(&shape)) {
    return "Rect{" + show(rect->min) + ", " + show(rect->max) + "}";
  }
  if (const auto* disc = std::get_if<Circle>(&shape)) {
    return "Circle{" + show(disc->center) + ", " + show(disc->radius) + "}";
  }
  const auto& placed = std::get<PlacedProxy>(shape);
  std::string text = "Proxy{";
  for (std::size_t i = 0; placed.proxy != nullptr && i < placed.proxy->size(); ++i) {
    text += show(placed.proxy->box(i)) + ", ";
  }
  return text + "}.at(" + show(placed.position) + ")";
}

AnyShape moved(const AnyShape& shape, Vec2 offset) {
  return std::visit([&](const auto& typed) -> AnyShape { return translated(typed, offset); },
                    shape);
}

template <class T>
std::span<const T> Sample::keep(std::span<const T> column, std::vector<T>& store, Random& random) {
  const std::size_t skip = random.below(16);
  store = std::vector<T>(skip + column.size());
  std::copy(column.begin(), column.end(), store.data() + skip);
  return std::span(store).subspan(skip);
}

Sample::Sample(Generator& generator, Kind kind, std::size_t size, bool layered) : size_(size) {
  Random& random = generator.random;
  if (layered) layers_ = generator.words(size);
  if (kind == Kind::rect) {
    const RectBuffer made = generator.rects(size);
    const RectView from = made;
    view_ = RectView{keep(from.min_x, floats_[0], random), keep(from.min_y, floats_[1], random),
                     keep(from.max_x, floats_[2], random), keep(from.max_y, floats_[3], random),
                     layers_};
  } else if (kind == Kind::circle) {
    CircleBuffer made = generator.circles(size);
    const CircleView from = made;
    const Radii radii = random.one_in(4)
                            ? Radii(generator.length())
                            : Radii(keep<float>(made.columns().radius, floats_[2], random));
    view_ = CircleView{keep(from.x, floats_[0], random), keep(from.y, floats_[1], random), radii,
                       layers_};
  } else {
    const ProxyBuffer made = generator.proxies(size);
    const ProxyView from = made;
    proxies_.assign(from.proxies.begin(), from.proxies.end());
    view_ = ProxyView{proxies_, keep(from.which, which_, random), keep(from.x, floats_[0], random),
                      keep(from.y, floats_[1], random), layers_};
  }
}

Targets Sample::targets() const {
  return std::visit([](const auto& view) -> Targets { return view; }, view_);
}

AnyShape Sample::operator[](std::size_t i) const {
  return std::visit([i](const auto& view) -> AnyShape { return view[i]; }, view_);
}

std::vector<std::uint32_t> brute_query(const AnyShape& shape, const Sample& targets,
                                       std::uint32_t mask) {
  std::vector<std::uint32_t> hits;
  for (std::uint32_t i = 0; i < targets.size(); ++i) {
    if ((targets.layer(i) & mask) != 0 && overlaps(shape, targets[i])) hits.push_back(i);
  }
  return hits;
}

void check_queries(const AnyShape& shape, const Targets& targets, std::uint32_t mask,
                   const std::vector<std::uint32_t>& expected) {
  INFO("query ", show(shape), " with mask ", mask);
  std::vector<std::uint32_t> hits{7, 7, 7};
  query(shape, targets, hits, mask);
  const auto [found, wanted] =
      std::mismatch(hits.begin(), hits.end(), expected.begin(), expected.end());
  const std::uint32_t wrong = std::min(found != hits.end() ? *found : no_index,
                                       wanted != expected.end() ? *wanted : no_index);
  const auto target = [wrong](const auto& view) -> std::string {
    if constexpr (requires { view[0]; }) {
      if (wrong < view.size()) return show(view[wrong]);
    }
    return "";
  };
  INFO("first wrong target ", wrong, " ", std::visit(target, targets));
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
