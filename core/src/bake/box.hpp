#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace graze::baking {

/// The texels, or the cells of a `Grid`, in [min, max). Index 0 is x and 1 is y.
struct Box {
  std::array<std::int32_t, 2> min, max;

  friend bool operator==(const Box&, const Box&) = default;
};

using Boxes = std::vector<Box>;

/// The empty box: the identity of `merged`, which overlaps nothing.
constexpr Box no_box{{1 << 29, 1 << 29}, {-(1 << 29), -(1 << 29)}};

inline bool is_empty(const Box& box) {
  return box.min[0] >= box.max[0] || box.min[1] >= box.max[1];
}

inline std::int32_t extent(const Box& box, std::size_t axis) {
  return box.max[axis] - box.min[axis];
}

inline std::int64_t area(const Box& box) { return std::int64_t{extent(box, 0)} * extent(box, 1); }

inline std::int64_t area(const Boxes& boxes) {
  std::int64_t sum = 0;
  for (const Box& box : boxes) sum += area(box);
  return sum;
}

inline Box merged(const Box& a, const Box& b) {
  return {{std::min(a.min[0], b.min[0]), std::min(a.min[1], b.min[1])},
          {std::max(a.max[0], b.max[0]), std::max(a.max[1], b.max[1])}};
}

/// Branchless, as the annealer's tests are unpredictable.
inline bool overlap(const Box& a, const Box& b) {
  return ((a.min[0] - b.max[0]) & (b.min[0] - a.max[0]) & (a.min[1] - b.max[1]) &
          (b.min[1] - a.max[1])) < 0;
}

/// The part of `box` before the line `at` on `axis`.
inline Box before(Box box, std::size_t axis, std::int32_t at) {
  box.max[axis] = std::min(box.max[axis], at);
  return box;
}

/// The part of `box` after the line `at` on `axis`.
inline Box after(Box box, std::size_t axis, std::int32_t at) {
  box.min[axis] = std::max(box.min[axis], at);
  return box;
}

}  // namespace graze::baking
