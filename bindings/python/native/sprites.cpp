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
/// Up to this many sprites, a scan for each is faster than a search.
constexpr std::size_t few = 16;
/// From this many sprites on, the search lets other threads run.
constexpr std::size_t long_search = 4096;

Rect box_of(const PygameRect& rect) {
  // pygame lets a rect with no area collide with nothing, and turns a negative size around.
  if (rect.width == 0 || rect.height == 0) return {{1, 1}, {0, 0}};
  const auto edge = [](int start, int size) { return static_cast<float>(start + size); };
  return {{edge(rect.x, std::min(rect.width, 0)), edge(rect.y, std::min(rect.height, 0))},
          {edge(rect.x, std::max(rect.width, 0)), edge(rect.y, std::max(rect.height, 0))}};
}

bool is_exact(long long start, long long size) {
  return std::abs(start) <= most_exact && std::abs(start + size) <= most_exact;
}

std::optional<std::vector<Rect>> rects_of(const nb::list& sprites, nb::handle rect_type) {
  static PyObject* const name = PyUnicode_InternFromString("rect");
  std::vector<Rect> rects(sprites.size());
  for (std::size_t i = 0; i < rects.size(); ++i) {
    const auto rect = nb::steal(
        PyObject_GetAttr(PyList_GetItem(sprites.ptr(), static_cast<Py_ssize_t>(i)), name));
    // pygame will raise the error, if it comes to this sprite.
    if (!rect.is_valid()) PyErr_Clear();
    if (!rect.is_valid() || !rect.type().is(rect_type)) return std::nullopt;
    const auto& given = *reinterpret_cast<const PygameRect*>(rect.ptr());
    if (!is_exact(given.x, given.width) || !is_exact(given.y, given.height)) return std::nullopt;
    rects[i] = box_of(given);
  }
  return rects;
}

std::vector<Pair> overlaps_of(const std::vector<Rect>& a, const std::vector<Rect>& b) {
  std::vector<Pair> pairs;
  if (a.size() <= few) {
    query_each(a, b, pairs);
    return pairs;
  }
  std::optional<nb::gil_scoped_release> unlocked;
  if (a.size() + b.size() >= long_search) unlocked.emplace();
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
