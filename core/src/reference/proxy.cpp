#include <cmath>
#include <graze/proxy.hpp>
#include <memory>
#include <string>
#include <vector>

#include "misuse.hpp"
#include "reference/rules.hpp"

namespace graze {

using namespace reference;

namespace {

constexpr simd::ProxyData no_boxes{
    {not_a_number, not_a_number, not_a_number, not_a_number}, nullptr, 0};

struct OwnedBoxes {
  simd::ProxyData data;
  std::vector<simd::BoxBlock> blocks;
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

double exact_area(const simd::ProxyData& data) {
  double sum = 0;
  for (std::size_t i = 0; i < data.size; ++i) {
    const Rect box = box_in(data.blocks, i);
    if (box.min.x < box.max.x && box.min.y < box.max.y) {
      sum += (double{box.max.x} - double{box.min.x}) * (double{box.max.y} - double{box.min.y});
    }
  }
  return sum;
}

}  // namespace

Proxy::Proxy() noexcept : data_(&no_boxes) {}

Proxy::Proxy(std::span<const Rect> boxes) : Proxy() {
  if (boxes.empty()) return;
  auto owned = std::make_shared<OwnedBoxes>();
  owned->blocks.resize((boxes.size() + simd::max_lanes - 1) / simd::max_lanes);
  for (std::size_t i = 0; i < owned->blocks.size() * simd::max_lanes; ++i) {
    set_box(owned->blocks.data(), i, i < boxes.size() ? boxes[i] : no_rect);
  }
  Rect around = boxes[0];
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (!valid(boxes[i])) {
      misuse("box " + std::to_string(i) + " of a Proxy is invalid: it has a NaN, or min > max");
    }
    around = merged(around, boxes[i]);
  }
  owned->data = {to_box(around), owned->blocks.data(), boxes.size()};
  data_ = &owned->data;
  owner_ = std::move(owned);
}

std::size_t Proxy::size() const noexcept { return Internals::data(*this).size; }

Rect Proxy::box(std::size_t index) const {
  require_index("the index of a Proxy's box", index, size());
  return box_in(Internals::data(*this).blocks, index);
}

Rect Proxy::bounds() const noexcept {
  return size() == 0 ? Rect{} : to_rect(Internals::data(*this).bounds);
}

float Proxy::area() const noexcept {
  return static_cast<float>(exact_area(Internals::data(*this)));
}

float Proxy::overshoot(float solid) const noexcept {
  const double ratio = solid > 0 ? exact_area(Internals::data(*this)) / double{solid} : 1;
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
