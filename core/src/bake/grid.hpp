#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bake/box.hpp"
#include "bake/mask.hpp"

namespace graze::baking {

/// A mask cut into cells along the lines where its outline changes, with a summed-area table of
/// the cells that hold a solid texel. The search works in cells, so that its cost depends neither
/// on the sprite's size nor on how far the art was scaled up. Every `Box` here is in cells.
class Grid {
 public:
  /// `mask` must have a solid texel.
  explicit Grid(const Mask& mask);

  const Box& whole() const { return whole_; }
  /// The cost of the solid cells alone, which no cover can go below.
  std::int64_t floor() const { return floor_; }

  Box to_texels(const Box& box) const {
    return {{line(0, box.min[0]), line(1, box.min[1])}, {line(0, box.max[0]), line(1, box.max[1])}};
  }
  /// The box's area in texels; 0 for `no_box`.
  std::int64_t cost(const Box& box) const { return is_empty(box) ? 0 : area(to_texels(box)); }
  bool is_full(const Box& box) const { return count(box) == area(box); }
  /// The smallest box around the solid cells in `box`, or `no_box`.
  Box shrunk(Box box) const;

 private:
  std::int32_t line(std::size_t axis, std::int32_t index) const {
    return lines_[axis][static_cast<std::size_t>(index)];
  }
  std::int32_t sum(std::int32_t x, std::int32_t y) const {
    return sums_[static_cast<std::size_t>(y) * lines_[0].size() + static_cast<std::size_t>(x)];
  }
  std::int32_t count(const Box& box) const {
    return sum(box.max[0], box.max[1]) - sum(box.min[0], box.max[1]) - sum(box.max[0], box.min[1]) +
           sum(box.min[0], box.min[1]);
  }

  std::array<std::vector<std::int32_t>, 2> lines_;
  std::vector<std::int32_t> sums_;
  Box whole_{};
  std::int64_t floor_ = 0;
};

}  // namespace graze::baking
