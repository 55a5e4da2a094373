#include "queries/shape_tree.hpp"

#include <algorithm>
#include <functional>

#include "base/work.hpp"
#include "narrow/overlap.hpp"
#include "queries/least.hpp"

namespace graze::core {

namespace {

// How much `a` has to grow to hold `b`, and the grown shape.

/// Unless they are twins, a node's box is the best hull for rects.
double spread_of(const Rect& a, const Rect& b) {
  const bool same =
      all(a.min.x == b.min.x, a.min.y == b.min.y, a.max.x == b.max.x, a.max.y == b.max.y);
  return same ? 0 : forever;
}
Rect spread_by(const Rect& rect, float /*spread*/) { return rect; }

double spread_of(const Circle& a, const Circle& b) {
  return length(wide(a.center) - wide(b.center)) + std::abs(double{b.radius} - double{a.radius});
}
Circle spread_by(const Circle& circle, float spread) {
  return spread > 0 ? widened(Circle{circle.center, circle.radius + spread}, 0) : circle;
}

double spread_of(const PlacedProxy& a, const PlacedProxy& b) {
  const bool same =
      &boxes_of(a.proxy) == &boxes_of(b.proxy) && is_zero(wide(a.position) - wide(b.position));
  return same ? 0 : forever;
}
PlacedProxy spread_by(const PlacedProxy& placed, float /*spread*/) { return placed; }

double spread_of(const Figure& a, const Figure& b) {
  const simd::Shapes p = as_view(a);
  const simd::Shapes q = as_view(b);
  const auto same = [](const simd::Field& f, const simd::Field& g) { return f.value == g.value; };
  return p.kind == q.kind && p.table.objects == q.table.objects &&
                 std::equal(p.fields, p.fields + p.field_count, q.fields, same)
             ? 0
             : forever;
}
Figure spread_by(const Figure& figure, float /*spread*/) { return figure; }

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

/// A quick look at a leaf's first and last box, which spares ordinary scenes the search for piles.
bool may_be_piled(const Rect& a, const Rect& b) {
  const Rect both = merged(a, b);
  return all(both.max.x - both.min.x <= 1.25F * (a.max.x - a.min.x),
             both.max.y - both.min.y <= 1.25F * (a.max.y - a.min.y));
}

/// For a search of what `own` overlaps.
template <class Shape>
auto overlap_key(const Shape& own) {
  return [&own](const ShapeRef& hull, Fit fit) {
    const auto overlapped_by = [&](const auto& probe) {
      return with_kind(hull, [&](const auto& other) { return overlap(probe, other); }) ? 0 : no_key;
    };
    if constexpr (std::is_same_v<Shape, Circle>) {
      if (fit == Fit::loose) return overlapped_by(widened(own, 0));
    }
    if constexpr (any_figure<Shape>) {
      const auto padded_box = [&](const auto& other) { return padded_hull(other, own); };
      if (fit != Fit::twin)
        return overlap(widened(own, 0), with_kind(hull, padded_box)) ? 0 : no_key;
    }
    return overlapped_by(own);
  };
}

float rounded_up(double spread) {
  if (spread == 0) return 0;
  return static_cast<float>(spread * (1 + double{tolerance::edge})) + tolerance::least_float;
}

}  // namespace

void ShapeTree::clear() {
  shapes_ = {};
  boxes_.clear();
}

void ShapeTree::build(const simd::Kernels& kernel, const ShapeBoxes& source) {
  clear();
  provide(piles_, BoxTree::most_nodes(source.size));
  boxes_.build(kernel, source);
  shapes_ = source.shapes;
  with_kind(shapes_, [this](const auto& shapes) { find_piles(shapes); });
}

template <class Reader>
void ShapeTree::find_piles(const Reader& shapes) {
  const auto joined = [&](simd::Range members, auto pile_of) {
    const std::uint32_t first = pile_of(members.begin).index;
    double spread = 0;
    for (std::size_t i = 0; i < members.size && spread < forever; ++i) {
      const Pile pile = pile_of(members.begin + i);
      // With the new value second, a NaN wins and ends the loop.
      spread = greater(spread, spread_of(shapes[first], shapes[pile.index]) + double{pile.spread});
    }
    return Pile{first, rounded_up(spread)};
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

void ShapeTree::search(simd::LayerFilter filter, HullKey key, RankedVisit visit, Rank limit,
                       std::uint32_t lot) const {
  const auto least_key = [&, fit = fit_of_box(shapes_.kind)](const Rect& box, std::uint32_t node) {
    const std::uint32_t of_box = key(box, fit);
    if (of_box == no_key || node == no_index || !(piles_[node].spread < infinity)) return of_box;
    const Pile pile = piles_[node];
    return std::max(of_box, with_shape(shapes_, pile.index, [&](const auto& shape) {
                      return key(spread_by(shape, pile.spread),
                                 pile.spread > 0 ? Fit::loose : Fit::twin);
                    }));
  };
  boxes_.search(filter, {least_key, visit, limit, lot});
}

std::size_t ShapeTree::find_overlaps(const simd::Kernels& kernel, const ShapeRef& shape,
                                     simd::LayerFilter filter, std::uint32_t skipped, Wanted wanted,
                                     std::span<std::uint32_t> found) const {
  // After this many boxes whose shapes were misses, a ranked search takes over.
  constexpr std::size_t patience = 16;
  if (filter.mask == 0 || filter.layer == 0) return 0;
  Least lowest(found, std::less<>());
  std::size_t misses = 0;
  with_kind(shape, [&](const auto& own) {
    const Rect box = culling_box(own);
    if (!valid(box)) return;
    // Returns the index from which on shapes no longer matter.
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
      return misses > patience ? stop_search : end - 1;
    };
    work.steps += kernel.visit_by_index(boxes_.tree(), box, filter, visitor(visit, no_limit));
    if (misses <= patience) return;

    lowest.clear();
    search(
        filter, overlap_key(own), [&](std::uint32_t slot) { return rank_of(0, consider(slot)); },
        any_rank);
  });
  work.steps += misses;
  return lowest.finish();
}

std::size_t ShapeTree::draw_overlaps(const ShapeRef& shape, std::uint32_t skipped,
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
