#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "base/blocks.hpp"
#include "base/misuse.hpp"
#include "shapes/parts.hpp"

namespace graze {

using namespace core;

namespace {

struct OwnedBoxes {
  ProxyBoxes data;
  std::vector<simd::BoxBlock> blocks;
  std::vector<Rect> boxes, nodes;
  std::vector<std::uint32_t> order;
};

Proxy rescaled(const Proxy& proxy, Vec2 factor) {
  // Adding zero turns -0 into 0, and a zero factor must flatten an infinite edge too.
  const auto times = [](float edge, float by) { return by == 0 ? 0 : edge * by + 0.0F; };
  std::vector<Rect> boxes(proxy.size());
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Rect box = proxy.box(i);
    boxes[i] = Rect::from_corners({times(box.min.x, factor.x), times(box.min.y, factor.y)},
                                  {times(box.max.x, factor.x), times(box.max.y, factor.y)});
  }
  return Proxy(boxes);
}

double exact_area(const ProxyBoxes& data) {
  double sum = 0;
  for (std::size_t i = 0; i < data.size; ++i) {
    const Rect box = data.boxes[i];
    if (box.min.x < box.max.x && box.min.y < box.max.y) {
      sum += (double{box.max.x} - double{box.min.x}) * (double{box.max.y} - double{box.min.y});
    }
  }
  return sum;
}

}  // namespace

Proxy::Proxy() noexcept : data_(static_cast<const simd::ProxyBlocks*>(&no_boxes)) {}

Proxy::Proxy(std::span<const Rect> boxes) : Proxy() {
  if (boxes.empty()) return;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (!valid(boxes[i])) {
      misuse("box " + std::to_string(i) + " of a Proxy is invalid: it has a NaN, or min > max");
    }
  }
  auto owned = std::make_shared<OwnedBoxes>();
  owned->boxes.assign(boxes.begin(), boxes.end());
  owned->blocks.resize(blocks_for(boxes.size()));
  for (std::size_t i = 0; i < owned->blocks.size() * simd::max_lanes; ++i) {
    set_box(owned->blocks.data(), i, i < boxes.size() ? boxes[i] : no_rect);
  }
  const PartTree tree =
      PartTree::build(boxes, boxes.size() <= 16 ? 16 : 4, owned->order, owned->nodes);
  owned->data = {{tree.nodes[0], owned->blocks.data(), boxes.size()}, owned->boxes.data(), tree};
  data_ = static_cast<const simd::ProxyBlocks*>(&owned->data);
  owner_ = std::move(owned);
}

std::size_t Proxy::size() const noexcept { return boxes_of(this).size; }

Rect Proxy::box(std::size_t index) const {
  require_index("the index of a Proxy's box", index, size());
  return boxes_of(this).boxes[index];
}

Rect Proxy::bounds() const noexcept { return size() == 0 ? Rect{} : boxes_of(this).bounds; }

float Proxy::area() const noexcept { return static_cast<float>(exact_area(boxes_of(this))); }

float Proxy::overshoot(float solid) const noexcept {
  const double ratio = solid > 0 ? exact_area(boxes_of(this)) / double{solid} : 1;
  return is_nan(ratio) ? 0 : static_cast<float>(ratio - 1);
}

Proxy Proxy::translated(Vec2 offset) const {
  if (!finite(offset)) misuse("the offset of Proxy::translated is not finite");
  std::vector<Rect> boxes(size());
  for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = part(at(offset), i);
  return Proxy(boxes);
}

Proxy Proxy::flipped_x() const { return rescaled(*this, {-1, 1}); }
Proxy Proxy::flipped_y() const { return rescaled(*this, {1, -1}); }

Proxy Proxy::scaled(float factor) const {
  if (!is_finite(factor)) misuse("the factor of Proxy::scaled is not finite");
  return rescaled(*this, {factor, factor});
}

}  // namespace graze
