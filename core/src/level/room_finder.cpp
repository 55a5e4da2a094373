#include "level/room_finder.hpp"

#include <cmath>

#include "shapes/rect.hpp"

namespace graze::core {

RoomFinder::RoomFinder(std::span<const Rect> boxes, std::size_t first, const Index& tree)
    : insides_(boxes.size()) {
  constexpr double cells_per_room = 16;
  constexpr double most_across = 4096;
  std::vector<std::uint32_t> rooms;
  Rect all{};
  for (auto number = static_cast<std::uint32_t>(first); number < boxes.size(); ++number) {
    // Neighbours' boxes are padded, and so reach a little way in.
    const auto [min, max] = boxes[number];
    const float rim = lesser(max.x - min.x, max.y - min.y) / 256;
    const Rect inside = grown(boxes[number], {-rim, -rim});
    if (!finite(inside.min) || !finite(inside.max) ||
        any(padded(inside).box, tree, Filter::skipping(number)))
      continue;
    all = rooms.empty() ? boxes[number] : merged(boxes[number], all);
    rooms.push_back(number);
    insides_[number] = inside;
  }
  const Vec size = to_double(all.max) - to_double(all.min);
  if (!(size.x > 0 && size.y > 0)) return;

  const double side =
      std::sqrt(size.x * size.y / (cells_per_room * static_cast<double>(rooms.size())));
  columns_ = static_cast<std::uint32_t>(clamp(size.x / side, 1.0, most_across));
  rows_ = static_cast<std::uint32_t>(clamp(size.y / side, 1.0, most_across));
  origin_ = all.min;
  per_unit_ = in_float({columns_ / size.x, rows_ / size.y});
  cells_.assign(std::size_t{columns_} * rows_, no_index);
  // A cell belongs to the room that holds its centre.
  const auto cell_after = [&](Vec2 corner, std::size_t axis) {
    const double count = axis == 0 ? columns_ : rows_;
    const double share = (to_double(corner) - to_double(origin_))[axis] / size[axis];
    return static_cast<std::uint32_t>(clamp(share * count + 0.5, 0.0, count));
  };
  for (const std::uint32_t room : rooms) {
    const auto [min, max] = boxes[room];
    for (std::uint32_t y = cell_after(min, 1); y < cell_after(max, 1); ++y) {
      for (std::uint32_t x = cell_after(min, 0); x < cell_after(max, 0); ++x)
        cells_[y * columns_ + x] = room;
    }
  }
}

}  // namespace graze::core
