#pragma once

#include "base/blocks.hpp"
#include "search/box_source.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// Presents a view's bounds to the broad phase. The view must outlive this object.
class ShapeBoxes final : public BoxSource {
 public:
  /// With `own_moves`, a view of points, each box is swept over its shape's whole move.
  ShapeBoxes(Kernels kernel, const simd::Shapes& view, simd::Field own_layers,
             simd::Field own_masks, const simd::Shapes* own_moves = nullptr)
      : BoxSource(
            view.size,
            view.kind == simd::Kind::circle && own_moves == nullptr ? Bound::disc : Bound::box,
            own_layers, own_masks),
        shapes(view),
        moves(own_moves),
        kernel_(kernel) {}

  std::size_t load(simd::Range range, std::uint32_t flags, Bound bound,
                   simd::BoxColumns out) const override {
    if (size != 1 || range.size != 1 || bound != Bound::box || moves != nullptr) {
      return kernel_.pairs().load_columns(source(), range, flags, bound, out);
    }
    // A query is a view of one shape, for which filling a block would be most of the work.
    const Rect box = with_shape(shapes, 0, [](const auto& shape) { return culling_box(shape); });
    set_box_at(out, 0, box);
    out.tag[0] = flags;
    return valid(box) ? 1 : 0;
  }

  std::size_t load(simd::Range range, std::uint32_t flags, Bound bound,
                   simd::PackedBounds out) const override {
    return kernel_.pairs().load_packed(source(), range, flags, bound, out);
  }

  Vec2 largest_size() const override { return kernel_.pairs().largest_size(source(), tightest); }

  /// Whether the shapes equal their bounds of this kind, so that candidates need no narrow phase.
  bool is_exactly(Bound bound) const {
    return moves == nullptr &&
           shapes.kind == (bound == Bound::box ? simd::Kind::rect : simd::Kind::circle);
  }

  /// The same shapes as seen by an observer who makes this move.
  ShapeBoxes relative_to(Vec2 move) const {
    ShapeBoxes seen = *this;
    seen.common_move_ = move;
    return seen;
  }

  /// The same shapes, with boxes round circles too. A disc is a safe bound only beside circles,
  /// rects and proxies: a circle of radius 0 overlaps no box, but may overlap a shape within one.
  ShapeBoxes without_discs() const {
    ShapeBoxes boxed = *this;
    boxed.tightest = Bound::box;
    return boxed;
  }

  /// Requires moves.
  Vec2 move(std::size_t i) const { return CircleReader(*moves)[i].center; }

  const simd::Shapes& shapes;
  const simd::Shapes* const moves;

 private:
  simd::BoundSource source() const { return {&shapes, moves, common_move_.x, common_move_.y}; }

  Kernels kernel_;
  Vec2 common_move_{0, 0};
};

}  // namespace graze::core
