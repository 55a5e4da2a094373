#include "bake/covers.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace graze::baking {

namespace {

Boxes bands_along(const Mask& mask, std::size_t axis, std::int32_t count) {
  const Box& bounds = mask.bounds();
  const auto edge = [&](std::int32_t i) {
    return bounds.min[axis] + extent(bounds, axis) * i / count;
  };
  Boxes boxes;
  for (std::int32_t i = 0; i < count; ++i) {
    const Box band = mask.shrunk(before(after(bounds, axis, edge(i)), axis, edge(i + 1)));
    if (!is_empty(band)) boxes.push_back(band);
  }
  return boxes;
}

/// Joins boxes that together form a box: fewer are quicker to test, and cover the same.
Boxes joined(Boxes boxes) {
  for (std::size_t count = 0; count != boxes.size();) {
    count = boxes.size();
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      for (std::size_t j = boxes.size() - 1; j > i; --j) {
        const Box both = merged(boxes[i], boxes[j]);
        if (area(both) != area(boxes[i]) + area(boxes[j])) continue;
        boxes[i] = both;
        boxes[j] = boxes.back();
        boxes.pop_back();
      }
    }
  }
  return boxes;
}

struct Cut {
  /// The texels saved, then the size of the smaller part. No single cut of a ring saves anything,
  /// but a cut through its middle lets later cuts save.
  std::pair<std::int64_t, std::int64_t> merit{-1, 0};
  Box first = no_box;
  Box second = no_box;
};

Cut best_cut(const Grid& grid, const Box& box) {
  Cut best;
  if (grid.is_full(box)) return best;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    for (std::int32_t at = box.min[axis] + 1; at < box.max[axis]; ++at) {
      const Box first = grid.shrunk(before(box, axis, at));
      const Box second = grid.shrunk(after(box, axis, at));
      const std::pair merit{grid.cost(box) - grid.cost(first) - grid.cost(second),
                            std::min(grid.cost(first), grid.cost(second))};
      if (best.merit < merit) best = {merit, first, second};
    }
  }
  return best;
}

}  // namespace

Boxes bands(const Mask& mask, std::size_t budget) {
  Boxes columns = bands_along(mask, 0, static_cast<std::int32_t>(budget));
  Boxes rows = bands_along(mask, 1, static_cast<std::int32_t>(budget));
  return joined(std::move(area(columns) < area(rows) ? columns : rows));
}

Boxes greedy_cuts(const Grid& grid, std::size_t budget) {
  Boxes boxes{grid.whole()};
  std::vector<Cut> cuts{best_cut(grid, grid.whole())};
  while (boxes.size() < budget) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
      if (cuts[best].merit < cuts[i].merit) best = i;
    }
    const Cut cut = cuts[best];
    if (is_empty(cut.first)) break;
    boxes[best] = cut.first;
    cuts[best] = best_cut(grid, cut.first);
    boxes.push_back(cut.second);
    cuts.push_back(best_cut(grid, cut.second));
  }
  return boxes;
}

Boxes tight(const Mask& mask, std::size_t budget) {
  Boxes banded = bands(mask, budget);
  if (budget == 1) return banded;
  const Grid grid(mask);
  Boxes boxes = annealed(grid, greedy_cuts(grid, budget), budget);
  for (Box& box : boxes) box = mask.shrunk(grid.to_texels(box));
  boxes = joined(std::move(boxes));
  const auto rank = [](const Boxes& cover) { return std::pair{area(cover), cover.size()}; };
  return rank(banded) < rank(boxes) ? banded : boxes;
}

}  // namespace graze::baking
