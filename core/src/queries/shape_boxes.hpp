#pragma once

#include "base/blocks.hpp"
#include "broad/source.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// Shows a view, which must outlive it, to the broad phase as its bounds.
class ShapeBoxes final : public BoxSource {
 public:
  /// With `own_moves`, a view of points, each box holds its shape's whole way.
  ShapeBoxes(const simd::Kernels& kernel, const simd::Shapes& view, simd::Field own_layers,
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
      return kernel_.load_columns({&shapes, moves}, range, flags, bound, out);
    }
    // A query is a view of one shape, for which filling a block would be most of the work.
    const Rect box = with_shape(shapes, 0, [](const auto& shape) { return culling_box(shape); });
    set_box_at(out, 0, box);
    out.tag[0] = flags;
    return valid(box) ? 1 : 0;
  }

  std::size_t load(simd::Range range, std::uint32_t flags, Bound bound,
                   simd::Records out) const override {
    return kernel_.load_records({&shapes, moves}, range, flags, bound, out);
  }

  Vec2 largest_size() const override { return kernel_.largest_size({&shapes, moves}, tightest); }

  /// Whether its shapes are just what this bound is.
  bool is_exactly(Bound bound) const {
    return moves == nullptr &&
           shapes.kind == (bound == Bound::box ? simd::Kind::rect : simd::Kind::circle);
  }

  const simd::Shapes& shapes;
  const simd::Shapes* const moves;

 private:
  const simd::Kernels& kernel_;
};

}  // namespace graze::core
