#pragma once

// A uniform grid that leads from a point to the room around it, in one step. A room is a box that
// has its inside to itself, so a search that stays in there needs no BVH.

#include <cstdint>
#include <graze/index.hpp>
#include <span>
#include <vector>

#include "base/boxes.hpp"

namespace graze::core {

class RoomFinder {
 public:
  RoomFinder() = default;
  /// `tree` holds the boxes. Those from `first` on may be rooms.
  RoomFinder(std::span<const Rect> boxes, std::size_t first, const Index& tree);

  /// The number of a room that is near the point, and most likely holds it; or `no_index`.
  std::uint32_t near(Vec2 point) const {
    const float x = (point.x - origin_.x) * per_unit_.x;
    const float y = (point.y - origin_.y) * per_unit_.y;
    if (!all(x >= 0, x < static_cast<float>(columns_), y >= 0, y < static_cast<float>(rows_)))
      return no_index;
    return cells_[static_cast<std::uint32_t>(y) * columns_ + static_cast<std::uint32_t>(x)];
  }
  /// Whether no other box reaches into this one.
  bool holds(std::uint32_t room, const Rect& box) const {
    return merged(box, insides_[room]) == insides_[room];
  }

 private:
  std::vector<Rect> insides_;
  std::vector<std::uint32_t> cells_;
  std::uint32_t columns_ = 0, rows_ = 0;
  Vec2 origin_{0, 0}, per_unit_{0, 0};
};

}  // namespace graze::core
