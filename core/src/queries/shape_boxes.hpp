#pragma once

#include "base/blocks.hpp"
#include "broad/source.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// Shows a view, which must outlive it, to the broad phase as its culling boxes.
class ShapeBoxes final : public BoxSource {
 public:
  ShapeBoxes(const simd::Kernels& kernel, const simd::Shapes& view, simd::Field own_layers,
             simd::Field own_masks)
      : BoxSource(view.size, own_layers, own_masks), shapes(view), kernel_(kernel) {}

  std::size_t load(simd::Range range, std::uint32_t flags, simd::BoxColumns out) const override {
    if (range.size != 1) return kernel_.load_boxes(shapes, range, flags, out);
    // A query is a view of one shape, for which filling a block would be most of the work.
    const Rect box =
        with_shape(shapes, range.begin, [](const auto& shape) { return culling_box(shape); });
    set_box_at(out, 0, box);
    out.tag[0] = static_cast<std::uint32_t>(range.begin) + flags;
    return valid(box) ? 1 : 0;
  }

  const simd::Shapes& shapes;

 private:
  const simd::Kernels& kernel_;
};

}  // namespace graze::core
