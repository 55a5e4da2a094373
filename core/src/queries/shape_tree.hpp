#pragma once

// A box tree together with the shapes that its boxes stand for.

#include <cstdint>
#include <span>
#include <vector>

#include "broad/box_tree.hpp"
#include "queries/shape_boxes.hpp"

namespace graze::core {

/// How closely a hull, a shape that holds some of the targets, stands for them.
enum class Fit : std::uint8_t {
  /// Each of them is this very shape.
  twin,
  /// It is a box, and they are made of boxes.
  box,
  /// Other formulas decide for it than for them, which round differently.
  loose,
};

/// Gives no more than the key of any target in the hull.
using HullKey = FunctionRef<std::uint32_t(const ShapeRef& hull, Fit fit)>;
using RankedVisit = FunctionRef<Rank(std::uint32_t handle)>;

// A shape that holds this one, and `slack` around it, despite the rounding of its own tests.

inline Rect widened(const Rect& rect, float slack) { return grown(rect, {slack, slack}); }
inline Circle widened(const Circle& circle, float slack) {
  return {circle.center, circle.radius * (1 + tolerance::rim) + (slack + tolerance::least_margin)};
}

/// A figure meets the `padded_hull` of other shapes, so only a circle needs to grow.
inline Figure widened(const Figure& figure, float slack) {
  const auto* circle = figure.get_if<Circle>();
  return circle != nullptr ? Figure(widened(*circle, slack)) : figure;
}

/// What a figure must meet in order to meet anything in the hull, however that rounds.
template <class Hull>
Rect padded_hull(const Hull& hull, const Figure& figure) {
  return grown(padded(hull).box, padded(figure).margin);
}

enum class Wanted { any, lowest };

class ShapeTree {
 public:
  /// The view's arrays must outlive the contents. After an exception the tree is empty.
  void build(const simd::Kernels& kernel, const ShapeBoxes& source);
  void clear();

  const simd::Shapes& shapes() const { return shapes_; }
  const BoxTree& boxes() const { return boxes_; }
  BoxTree& boxes() { return boxes_; }

  /// A rect is read from its leaf, which a search has just brought into the cache.
  template <class Body>
  auto with_shape_in(std::uint32_t slot, Body body) const {
    if (shapes_.kind == simd::Kind::rect) return body(boxes_.box(slot));
    return with_shape(shapes_, boxes_.index_in(slot), body);
  }

  /// Visits the slots of at least the shapes that rank below the limit.
  void search(simd::LayerFilter filter, HullKey key, RankedVisit visit, Rank limit,
              std::uint32_t lot = 0) const;

  /// Fills the front of `found`, ascending, with indices of shapes that `shape` overlaps, other
  /// than `skipped`. Returns how many.
  std::size_t find_overlaps(const simd::Kernels& kernel, const ShapeRef& shape,
                            simd::LayerFilter filter, std::uint32_t skipped, Wanted wanted,
                            std::span<std::uint32_t> found) const;

  /// The same, among the shapes on any layer, in no order. If there are more, those that it finds
  /// are drawn by the lot of `skipped`.
  std::size_t draw_overlaps(const ShapeRef& shape, std::uint32_t skipped,
                            std::span<std::uint32_t> found) const;

 private:
  /// Shapes that lie on top of each other all reach into the corners of their node's box, where
  /// none of them may be. A better hull for those is one of them, grown by the `spread` of the
  /// rest.
  struct Pile {
    std::uint32_t index;
    /// 0 if the rest are its twins; infinite for a node that is no pile.
    float spread;
  };

  template <class Reader>
  void find_piles(const Reader& shapes);

  simd::Shapes shapes_{};
  BoxTree boxes_;
  /// By node.
  std::vector<Pile> piles_;
};

}  // namespace graze::core
