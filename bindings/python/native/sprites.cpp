#include "sprites.hpp"

#include <algorithm>
#include <cmath>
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
/// pygame rounds a centre, a size and an edge to whole numbers, and graze rounds the box to floats.
constexpr double rounding_slack = 3;
/// A game may keep a radius in single precision.
constexpr double radius_slack = 1 + 1e-5;
/// Up to this many sprites, a scan for each is faster than a search.
constexpr std::size_t few = 16;
/// From this many sprites on, the search lets other threads run.
constexpr std::size_t long_search = 4096;

bool is_exact(long long start, long long size) {
  return std::abs(start) <= most_exact && std::abs(start + size) <= most_exact;
}

std::optional<Rect> box_of(const PygameRect& rect) {
  if (!is_exact(rect.x, rect.width) || !is_exact(rect.y, rect.height)) return {};
  // pygame lets a rect with no area collide with nothing, and turns a negative size around.
  if (rect.width == 0 || rect.height == 0) return Rect{{1, 1}, {0, 0}};
  const auto edge = [](int start, int size) { return static_cast<float>(start + size); };
  return Rect{{edge(rect.x, std::min(rect.width, 0)), edge(rect.y, std::min(rect.height, 0))},
              {edge(rect.x, std::max(rect.width, 0)), edge(rect.y, std::max(rect.height, 0))}};
}

/// Invalid, with no error pending, if there is none. pygame will raise what it should.
nb::object attribute(nb::handle object, PyObject* name) {
  nb::object found = nb::steal(PyObject_GetAttr(object.ptr(), name));
  if (!found.is_valid()) PyErr_Clear();
  return found;
}

/// A box about the rect's centre, with room for pygame's rounding to whole numbers.
std::optional<Rect> box_around(const PygameRect& rect, double reach_x, double reach_y) {
  const double x = rect.x + rect.width / 2.0, y = rect.y + rect.height / 2.0;
  const double half_x = std::abs(reach_x) * radius_slack + rounding_slack;
  const double half_y = std::abs(reach_y) * radius_slack + rounding_slack;
  if (!(std::abs(x) + half_x <= most_exact && std::abs(y) + half_y <= most_exact)) return {};
  const auto point = [](double at_x, double at_y) {
    return Vec2{static_cast<float>(at_x), static_cast<float>(at_y)};
  };
  return Rect{point(x - half_x, y - half_y), point(x + half_x, y + half_y)};
}

/// A sprite with no `radius` has that of the circle round its rect.
std::optional<Rect> circle_box(nb::handle sprite, const PygameRect& rect, double ratio) {
  static PyObject* const name = PyUnicode_InternFromString("radius");
  const nb::object own = attribute(sprite, name);
  double radius = 0;
  if (!own.is_valid()) radius = std::hypot(rect.width, rect.height) / 2;
  if (own.is_valid() && !nb::try_cast(own, radius)) return {};
  return box_around(rect, radius * ratio, radius * ratio);
}

nb::object mask_of(nb::handle sprite) {
  static PyObject* const name = PyUnicode_InternFromString("mask");
  return attribute(sprite, name);
}

/// A mask starts at the rect's corner, and has a size of its own. The `image` stands in for none.
std::optional<Rect> mask_box(nb::handle sprite, const PygameRect& rect, nb::handle mask_type) {
  static PyObject* const image_name = PyUnicode_InternFromString("image");
  static PyObject* const get_size = PyUnicode_InternFromString("get_size");
  nb::object source = mask_of(sprite);
  if (source.is_valid() && !source.type().is(mask_type)) return {};
  if (!source.is_valid()) source = attribute(sprite, image_name);
  if (!source.is_valid()) return {};
  const auto size = nb::steal(PyObject_CallMethodObjArgs(source.ptr(), get_size, nullptr));
  if (!size.is_valid()) PyErr_Clear();
  if (!size.is_valid() || !PyTuple_CheckExact(size.ptr()) || PyTuple_Size(size.ptr()) != 2)
    return {};
  PygameRect covered = rect;
  const auto read = [&](Py_ssize_t i, int& side) {
    return nb::try_cast(nb::handle(PyTuple_GetItem(size.ptr(), i)), side);
  };
  return read(0, covered.width) && read(1, covered.height) ? box_of(covered) : std::nullopt;
}

std::optional<Rect> sprite_box(nb::handle sprite, const SpriteSearch& search) {
  static PyObject* const name = PyUnicode_InternFromString("rect");
  const nb::object held = attribute(sprite, name);
  if (!held.is_valid() || !held.type().is(search.rect_type)) return {};
  const auto& rect = *reinterpret_cast<const PygameRect*>(held.ptr());
  if (search.test == SpriteTest::rect) return box_of(rect);
  if (search.test == SpriteTest::mask) return mask_box(sprite, rect, search.mask_type);
  if (search.test == SpriteTest::circle) return circle_box(sprite, rect, search.ratio);
  return box_around(rect, rect.width * search.ratio / 2, rect.height * search.ratio / 2);
}

std::optional<std::vector<Rect>> boxes_of(const nb::list& sprites, const SpriteSearch& search) {
  std::vector<Rect> boxes(sprites.size());
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const auto box = sprite_box(PyList_GetItem(sprites.ptr(), static_cast<Py_ssize_t>(i)), search);
    if (!box) return std::nullopt;
    boxes[i] = *box;
  }
  return boxes;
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

/// pygame's verdict on two sprites whose boxes overlap. Masks are asked directly, since the Python
/// code of `collide_mask` takes longer than their answer.
bool collide(nb::handle a, const Rect& box_a, nb::handle b, const Rect& box_b,
             const SpriteSearch& search) {
  if (search.collided.is_none()) return true;
  if (search.test == SpriteTest::mask) {
    static PyObject* const overlap = PyUnicode_InternFromString("overlap");
    if (const nb::object mask_a = mask_of(a), mask_b = mask_of(b);
        mask_a.is_valid() && mask_b.is_valid()) {
      const auto offset = nb::make_tuple(std::lround(box_b.min.x) - std::lround(box_a.min.x),
                                         std::lround(box_b.min.y) - std::lround(box_a.min.y));
      return !mask_a.attr(overlap)(mask_b, offset).is_none();
    }
  }
  return static_cast<bool>(nb::bool_(search.collided(a, b)));
}

}  // namespace

nb::object colliding(const nb::list& a, const nb::list& b, const SpriteSearch& search) {
  const auto rects_a = boxes_of(a, search), rects_b = boxes_of(b, search);
  if (!rects_a || !rects_b) return nb::none();
  const std::vector<Pair> pairs = overlaps_of(*rects_a, *rects_b);
  nb::dict found;
  for (auto pair = pairs.begin(); pair != pairs.end();) {
    const std::size_t sprite = pair->a;
    const nb::object own = a[sprite];
    nb::list hits;
    for (; pair != pairs.end() && pair->a == sprite; ++pair) {
      const nb::object other = b[pair->b];
      if (collide(own, (*rects_a)[sprite], other, (*rects_b)[pair->b], search)) hits.append(other);
    }
    if (nb::len(hits) > 0) found[own] = hits;
  }
  return found;
}

}  // namespace graze::bindings
