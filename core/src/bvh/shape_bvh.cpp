#include "bvh/shape_bvh.hpp"

#include <algorithm>
#include <functional>

#include "base/work.hpp"
#include "geometry/overlap.hpp"
#include "search/least.hpp"

namespace graze::core {

namespace {

// `spread_of(a, b)` is how much `a` must grow to contain `b`.

/// Unless a node's rects are identical, its box is their best hull.
double spread_of(const Rect& a, const Rect& b) {
  const bool same =
      all(a.min.x == b.min.x, a.min.y == b.min.y, a.max.x == b.max.x, a.max.y == b.max.y);
  return same ? 0 : forever;
}

double spread_of(const Circle& a, const Circle& b) {
  return length(to_double(a.center) - to_double(b.center)) +
         std::abs(double{b.radius} - double{a.radius});
}

double spread_of(const PlacedProxy& a, const PlacedProxy& b) {
  const bool same = &boxes_of(a.proxy) == &boxes_of(b.proxy) &&
                    is_zero(to_double(a.position) - to_double(b.position));
  return same ? 0 : forever;
}

double spread_of(const GenericShape& a, const GenericShape& b) {
  const simd::Shapes p = as_view(a);
  const simd::Shapes q = as_view(b);
  const auto same = [](const simd::Field& f, const simd::Field& g) { return f.value == g.value; };
  return p.kind == q.kind && p.table.objects == q.table.objects &&
                 std::equal(p.fields, p.fields + p.field_count, q.fields, same)
             ? 0
             : forever;
}

/// The same throughout two moves. Shapes other than circles that differ are bounded by their boxes.
template <class Shape>
double spread_of(const Shape& a, Vec2 move_a, const Shape& b, Vec2 move_b) {
  const double drift = length(to_double(move_a) - to_double(move_b));
  const double own = spread_of(a, b);
  if (own < forever) return own + drift;
  const DoubleRect p = to_double(culling_box(a));
  const DoubleRect q = to_double(culling_box(b));
  return length(p.min - q.min) + length(p.max - q.max) + drift + double{tolerance::least_float};
}

/// The hull of a pile whose spread is not 0.
Circle spread_by(const Circle& circle, float spread) {
  return widened(Circle{circle.center, circle.radius + spread}, 0);
}
template <class Shape>
Rect spread_by(const Shape& shape, float spread) {
  return padded(widened(padded(shape).box, spread)).box;
}

Fit fit_of_box(simd::Kind kind) {
  switch (kind) {
    case simd::Kind::rect:
    case simd::Kind::proxy:
      return Fit::box;
    case simd::Kind::circle:
    case simd::Kind::capsule:
    case simd::Kind::outline:
      return Fit::loose;
  }
  return Fit::loose;
}

/// A cheap test of a leaf's first and last box, which spares ordinary scenes the search for piles.
bool may_be_piled(const Rect& a, const Rect& b) {
  const Rect both = merged(a, b);
  return all(both.max.x - both.min.x <= 1.25F * (a.max.x - a.min.x),
             both.max.y - both.min.y <= 1.25F * (a.max.y - a.min.y));
}

float padded_spread(double spread) {
  if (spread == 0) return 0;
  return static_cast<float>(spread * (1 + double{tolerance::edge})) + tolerance::least_float;
}

}  // namespace

void ShapeBvh::clear() {
  shapes_ = {};
  boxes_.clear();
}

void ShapeBvh::build(Kernels kernel, const ShapeBoxes& source, Rebuild when) {
  if (when == Rebuild::now || !boxes_.refit(source)) {
    clear();
    provide(piles_, Bvh::most_nodes(source.size));
    boxes_.build(kernel, source);
  }
  shapes_ = source.shapes;
  with_kind(shapes_, [&](const auto& shapes) { find_piles(shapes, source); });
}

template <class Reader>
void ShapeBvh::find_piles(const Reader& shapes, const ShapeBoxes& source) {
  const auto joined = [&](simd::Range members, auto pile_of) {
    const std::uint32_t first = pile_of(members.begin).index;
    double spread = 0;
    for (std::size_t i = 0; i < members.size && spread < forever; ++i) {
      const Pile pile = pile_of(members.begin + i);
      // With the new value second, a NaN wins and ends the loop.
      const double own = source.moves == nullptr
                             ? spread_of(shapes[first], shapes[pile.index])
                             : spread_of(shapes[first], source.move(first), shapes[pile.index],
                                         source.move(pile.index));
      spread = greater(spread, own + double{pile.spread});
    }
    return Pile{first, padded_spread(spread)};
  };
  const auto alone = [&](std::size_t slot) {
    return Pile{boxes_.index_in(static_cast<std::uint32_t>(slot)), 0};
  };
  boxes_.for_each_node(
      [&](std::size_t node, simd::Range slots) {
        const auto first = static_cast<std::uint32_t>(slots.begin);
        const auto last = static_cast<std::uint32_t>(slots.begin + slots.size - 1);
        piles_[node] = may_be_piled(boxes_.box(first), boxes_.box(last))
                           ? joined(slots, alone)
                           : Pile{boxes_.index_in(first), infinity};
      },
      [&](std::size_t node, simd::Range children) {
        piles_[node] = joined(children, [&](std::size_t child) { return piles_[child]; });
      });
}

void ShapeBvh::search(simd::LayerFilter filter, HullKey key, RankedVisit visit, Rank limit,
                      std::uint32_t seed) const {
  const auto of_any = [key](const ShapeRef& hull, Fit fit, std::uint32_t /*leader*/) {
    return key(hull, fit);
  };
  search_moving(filter, of_any, visit, limit, seed);
}

void ShapeBvh::search_moving(simd::LayerFilter filter, MovingKey key, RankedVisit visit, Rank limit,
                             std::uint32_t seed) const {
  const auto least_key = [&, fit = fit_of_box(shapes_.kind)](const Rect& box, std::uint32_t node) {
    const std::uint32_t of_box = key(box, fit, no_index);
    if (of_box == no_key || node == no_index || !(piles_[node].spread < infinity)) return of_box;
    const Pile pile = piles_[node];
    return std::max(of_box, with_shape(shapes_, pile.index, [&](const auto& shape) {
                      return pile.spread > 0
                                 ? key(spread_by(shape, pile.spread), Fit::loose, pile.index)
                                 : key(shape, Fit::identical, pile.index);
                    }));
  };
  boxes_.search(filter, {least_key, visit, limit, seed});
}

std::size_t ShapeBvh::find_overlaps(Kernels kernel, const ShapeRef& shape, simd::LayerFilter filter,
                                    std::uint32_t skipped, Wanted wanted,
                                    std::span<std::uint32_t> found) const {
  // After this many candidates that are misses, a ranked search takes over.
  constexpr std::size_t most_misses = 16;
  if (filter.mask == 0 || filter.layer == 0) return 0;
  Least lowest(found, std::less<>());
  std::size_t misses = 0;
  with_kind(shape, [&](const auto& own) {
    const Rect box = culling_box(own);
    if (!valid(box)) return;
    // Returns the lowest index that can no longer change the result.
    const auto consider = [&](std::uint32_t slot) -> std::uint32_t {
      const std::uint32_t index = boxes_.index_in(slot);
      if (index != skipped &&
          with_shape_in(slot, [&](const auto& other) { return overlap(own, other); })) {
        lowest.offer(index);
      } else {
        ++misses;
      }
      if (!lowest.full()) return no_limit;
      return wanted == Wanted::any ? 0 : lowest.greatest();
    };
    auto visit = [&](std::uint32_t slot) {
      const auto end = static_cast<std::int32_t>(consider(slot));
      return misses > most_misses ? stop_search : end - 1;
    };
    work.steps +=
        kernel.pairs().visit_by_index(boxes_.tree(), box, filter, visitor(visit, no_limit));
    if (misses <= most_misses) return;

    lowest.clear();
    search(
        filter, overlap_key(own), [&](std::uint32_t slot) { return rank_of(0, consider(slot)); },
        any_rank);
  });
  work.steps += misses;
  return lowest.finish();
}

std::size_t ShapeBvh::sample_overlaps(const ShapeRef& shape, std::uint32_t skipped,
                                      std::span<std::uint32_t> found) const {
  std::size_t size = 0;
  with_kind(shape, [&](const auto& own) {
    const auto visit = [&](std::uint32_t slot) {
      if (boxes_.index_in(slot) != skipped &&
          with_shape_in(slot, [&](const auto& other) { return overlap(own, other); })) {
        found[size++] = boxes_.index_in(slot);
      }
      return size < found.size() ? any_rank : 0;
    };
    search({all_layers, all_layers}, overlap_key(own), visit, any_rank, scrambled(skipped) | 1U);
  });
  return size;
}

}  // namespace graze::core
