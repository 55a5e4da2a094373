#include "sprites.hpp"

#include <algorithm>
#include <cstdlib>
#include <graze/graze.hpp>
#include <optional>
#include <vector>

namespace graze::bindings {

namespace nb = nanobind;

namespace {

/// The start of `pgRectObject` in pygame's C API. graze2d.pygame checks it at import.
struct PygameRect {
  PyObject head;
  int x, y, width, height;
};

constexpr long long most_exact = 1 << 24;
/// From this many sprites on, the search lets other threads run.
constexpr std::size_t long_search = 4096;

std::optional<std::vector<Rect>> rects_of(const nb::list& sprites, nb::handle rect_type) {
  const auto name = nb::steal(PyUnicode_InternFromString("rect"));
  std::vector<Rect> rects;
  rects.reserve(sprites.size());
  for (const nb::handle sprite : sprites) {
    const nb::object rect = nb::getattr(sprite, name, nb::none());
    if (!rect.type().is(rect_type)) return std::nullopt;
    const auto& given = *reinterpret_cast<const PygameRect*>(rect.ptr());
    const long long x = given.x, y = given.y, far_x = x + given.width, far_y = y + given.height;
    if (std::max({std::abs(x), std::abs(y), std::abs(far_x), std::abs(far_y)}) > most_exact) {
      return std::nullopt;
    }
    // pygame turns a negative size around, and lets a rect with no area collide with nothing.
    rects.push_back(
        given.width == 0 || given.height == 0
            ? Rect{{1, 1}, {0, 0}}
            : Rect::from_corners({static_cast<float>(x), static_cast<float>(y)},
                                 {static_cast<float>(far_x), static_cast<float>(far_y)}));
  }
  return rects;
}

std::vector<Pair> overlaps_of(const std::vector<Rect>& a, const std::vector<Rect>& b) {
  std::optional<nb::gil_scoped_release> unlocked;
  if (a.size() > 1 && a.size() + b.size() >= long_search) unlocked.emplace();
  std::vector<Pair> pairs;
  thread_local PairFinder finder;
  finder.find(a, b, pairs, {.max_pairs = SIZE_MAX});
  return pairs;
}

}  // namespace

nb::object colliding(const nb::list& a, const nb::list& b, nb::handle rect_type) {
  const auto rects_a = rects_of(a, rect_type), rects_b = rects_of(b, rect_type);
  if (!rects_a || !rects_b) return nb::none();
  const std::vector<Pair> pairs = overlaps_of(*rects_a, *rects_b);
  nb::dict found;
  for (auto pair = pairs.begin(); pair != pairs.end();) {
    const std::size_t sprite = pair->a;
    nb::list hits;
    for (; pair != pairs.end() && pair->a == sprite; ++pair) hits.append(b[pair->b]);
    found[nb::object(a[sprite])] = hits;
  }
  return found;
}

}  // namespace graze::bindings
