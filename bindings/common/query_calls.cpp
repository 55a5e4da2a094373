#include <stdexcept>
#include <string>

#include "call.hpp"

namespace graze::bindings {

namespace {

using Shape = const ShapeRef&;
using View = const ShapeView&;
using Among = const TargetsRef&;
using Numbers = const Floats&;
using Flag = std::uint8_t;
using Word = std::uint32_t;

PairFinder& finder() {
  thread_local PairFinder own;
  return own;
}

/// The length of the first array. The library holds the others to it.
std::size_t length_of(std::initializer_list<Floats> columns) {
  for (const Floats& values : columns) {
    if (!values.for_all) return values.size;
  }
  return 1;
}

/// The library would take an empty array for no masks at all.
Column<Word> checked_masks(const char* name, const std::optional<Words>& masks,
                           std::size_t shapes) {
  if (!masks) return {};
  if (!masks->for_all && masks->size != shapes) {
    throw std::invalid_argument(name + (" has length " + std::to_string(masks->size)) +
                                ", but must have length " + std::to_string(shapes));
  }
  return *masks;
}

/// `find(pairs, options)` searches within `a`, or between it and `b`.
template <class Found, class Find>
Result searched(const Search& search, View a, const ShapeView* b, Find find) {
  if (b == nullptr && search.masks_b) throw std::invalid_argument("masks_b is given, but b is not");
  PairOptions options = search.options;
  options.masks = checked_masks("masks", search.masks, a.size());
  if (b != nullptr) options.masks_b = checked_masks("masks_b", search.masks_b, b->size());
  return list<Found>([&](std::vector<Found>& pairs) {
    if (find(pairs, options) == Status::ok) return;
    throw std::invalid_argument("there are more pairs than max_pairs, which is " +
                                std::to_string(options.max_pairs) +
                                "; raise it, or bound them with max_partners");
  });
}

constexpr std::array queries{
    call("overlaps", [](Shape a, Shape b) { return one(overlaps(a, b)); }),
    call("contains", [](Shape shape, Vec2 point) { return one(contains(shape, point)); }),
    call("distance", [](Shape shape, Vec2 point) { return one(distance(shape, point)); }),
    call("bounds", [](Shape shape) { return one(bounds(shape)); }),
    call("boundary",
         [](Shape shape) { return list<Capsule>([&](auto& out) { boundary(shape, out); }); }),
    call("manifolds",
         [](View a, View b, std::span<const Pair> pairs, float margin) {
           return list<Manifold>([&](auto& out) { manifolds(a, b, pairs, out, margin); });
         }),
    call("manifolds_each",
         [](View shapes, Among targets, float margin, Filter filter) {
           return list<Manifold>(
               [&](auto& out) { manifolds_each(shapes, targets, out, margin, filter); });
         }),
    call("contact_point", [](Shape a, Shape b) { return one(contact_point(a, b)); }),
    call("overlaps_each",
         [](View a, View b) {
           return list<Flag>(a.size(), [&](auto& out) { overlaps_each(a, b, out); });
         }),

    call("query",
         [](Shape shape, Among targets, Filter filter) {
           return list<Word>([&](auto& out) { query(shape, targets, out, filter); });
         }),
    call("query_point",
         [](Vec2 point, Among targets, Filter filter) {
           return list<Word>([&](auto& out) { query_point(point, targets, out, filter); });
         }),
    call("any", [](Shape shape, Among targets,
                   Filter filter) { return one(any(shape, targets, filter)); }),
    call("count",
         [](Shape shape, Among targets, Filter filter) {
           return one(static_cast<Word>(count(shape, targets, filter)));
         }),
    call("first", [](Shape shape, Among targets,
                     Filter filter) { return one(first(shape, targets, filter)); }),
    call("query_each",
         [](View shapes, Among targets, Filter filter) {
           return list<Pair>([&](auto& out) { query_each(shapes, targets, out, filter); });
         }),
    call("any_each",
         [](View shapes, Among targets, Filter filter) {
           return list<Flag>(shapes.size(),
                             [&](auto& out) { any_each(shapes, targets, out, filter); });
         }),
    call("count_each",
         [](View shapes, Among targets, Filter filter) {
           return list<Word>(shapes.size(),
                             [&](auto& out) { count_each(shapes, targets, out, filter); });
         }),
    call("first_each",
         [](View shapes, Among targets, Filter filter) {
           return list<Word, MaybeIndex>(
               shapes.size(), [&](auto& out) { first_each(shapes, targets, out, filter); });
         }),

    call("pairs",
         [](View a, const std::optional<ShapeView>& b, const Search& search) {
           return searched<Pair>(search, a, b ? &*b : nullptr, [&](auto& out, const auto& options) {
             return b ? finder().find(a, *b, out, options) : finder().find(a, out, options);
           });
         }),
    call("swept_pairs",
         [](const Movers& a, const std::optional<Movers>& b, const Search& search) {
           const auto find = [&](auto& out, const auto& options) {
             return b ? finder().find_swept(a.shapes, a.delta_x, a.delta_y, b->shapes, b->delta_x,
                                            b->delta_y, out, options)
                      : finder().find_swept(a.shapes, a.delta_x, a.delta_y, out, options);
           };
           return searched<SweptPair>(search, a.shapes, b ? &b->shapes : nullptr, find);
         }),
    call("separate",
         [](View shapes, Numbers inverse_mass) {
           return list<Vec2>(shapes.size(),
                             [&](auto& out) { finder().separate(shapes, out, inverse_mass); });
         }),

    call("k_nearest",
         [](Vec2 point, Among targets, Word k, float range, Filter filter) {
           return list<Neighbor>(
               [&](auto& out) { k_nearest(point, targets, k, out, range, filter); });
         }),
    call("nearest_each",
         [](Numbers x, Numbers y, Among targets, Word k, float range, Filter filter) {
           const std::size_t points = length_of({x, y});
           if (k == 0 || points > max_shapes / k) {
             throw std::invalid_argument("k must be at least 1, and times the points at most " +
                                         std::to_string(max_shapes));
           }
           return list<Neighbor>(
               points * k, [&](auto& out) { nearest_each(x, y, targets, k, out, range, filter); });
         }),

    call("closest", [](Shape shape, Among targets, float range,
                       Filter filter) { return one(closest(shape, targets, range, filter)); }),
    call("closest_each",
         [](View shapes, Among targets, float range, Filter filter) {
           return list<std::optional<Closest>>(shapes.size(), [&](auto& out) {
             closest_each(shapes, targets, out, range, filter);
           });
         }),

    call("time_of_impact_pair", [](Shape a, Motion of_a, Shape b,
                                   Motion of_b) { return one(time_of_impact(a, of_a, b, of_b)); }),
    call("raycast", [](Vec2 origin, Vec2 delta, Among targets,
                       Filter filter) { return one(raycast(origin, delta, targets, filter)); }),
    call("raycast_all",
         [](Vec2 origin, Vec2 delta, Among targets, Filter filter) {
           return list<Hit>([&](auto& out) { raycast_all(origin, delta, targets, out, filter); });
         }),
    call("raycast_each",
         [](Numbers x, Numbers y, Numbers dx, Numbers dy, Among targets, Filter filter) {
           return list<std::optional<Hit>>(length_of({x, y, dx, dy}), [&](auto& out) {
             raycast_each(x, y, dx, dy, targets, out, filter);
           });
         }),
    call("visible", [](Vec2 from, Vec2 to, Among targets,
                       Filter filter) { return one(visible(from, to, targets, filter)); }),
    call("visible_each",
         [](Numbers x, Numbers y, Numbers to_x, Numbers to_y, Among targets, Filter filter) {
           return list<Flag>(length_of({x, y, to_x, to_y}), [&](auto& out) {
             visible_each(x, y, to_x, to_y, targets, out, filter);
           });
         }),
};

}  // namespace

std::span<const Call> query_calls() { return queries; }

}  // namespace graze::bindings
