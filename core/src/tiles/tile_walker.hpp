#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "base/blocks.hpp"
#include "base/boxes.hpp"
#include "base/dispatch.hpp"
#include "base/work.hpp"
#include "search/path.hpp"
#include "tiles/tile_grid.hpp"

namespace graze::core {

/// Conservative DDA, in units of cells: lists the tiles that a line touches or nearly touches.
class TileWalker {
 public:
  TileWalker(Kernels kernel, const TileGrid& grid, std::uint32_t mask)
      : kernel_(kernel), grid_(grid), mask_(mask), cells_(grid.cells(mask)) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const TileGrid::TileAxis& own = grid.axis(axis);
      origin_[axis] = own.origin;
      per_unit_[axis] = 1 / own.step;
      count_[axis] = static_cast<double>(own.count);
      // The margin covers the float rounding of cell edges, and of the kernel's points on the line.
      const double size = std::abs(own.origin * per_unit_[axis]) + count_[axis];
      margin_ += size * double{tolerance::rim} +
                 std::abs(double{tolerance::least_float} * per_unit_[axis]);
    }
  }

  /// A copy for other kernels and another mask, which spares the divisions.
  TileWalker(const TileWalker& other, Kernels kernel, std::uint32_t mask) : TileWalker(other) {
    kernel_ = kernel;
    mask_ = cells_.mask = mask;
  }

  /// Tests line of sight for a range of point pairs. Lines not decided by a margin are `undecided`.
  void sight(const simd::Shapes& from, const simd::Shapes& to, simd::Range range,
             simd::Visibility* out) const {
    if (!suits_lanes()) {
      std::fill_n(out, range.size, simd::Visibility::undecided);
      return;
    }
    kernel_.casts().sight_tiles(cells_, space(), from, to, range, out);
    if (grid_.is_shaped())
      std::replace(out, out + range.size, simd::Visibility::blocked, simd::Visibility::undecided);
    const CircleReader starts(from);
    const CircleReader ends(to);
    for (std::size_t row = 0; row < range.size && grid_.has_overhang(); ++row) {
      const Vec2 start = starts[range.begin + row].center;
      const Vec2 end = ends[range.begin + row].center;
      if (grid_.has_overhang_near(merged({start, start}, {end, end})))
        out[row] = simd::Visibility::undecided;
    }
  }

  /// Flags the boxes that may touch a tile. `boxes` and `flags` need padding for a whole block.
  void flag_near(simd::BoxColumns boxes, std::size_t size, std::uint8_t* flags) const {
    if (!suits_lanes()) {
      std::fill_n(flags, size, 1);
      return;
    }
    kernel_.casts().flag_near_tiles(cells_, space(), boxes, size, flags);
    for (std::size_t row = 0; row < size && grid_.has_overhang(); ++row) {
      const Rect box = box_at(boxes, row);
      const float side = greater(box.max.x - box.min.x, box.max.y - box.min.y);
      const float place = greater(greater(-box.min.x, box.max.x), greater(-box.min.y, box.max.y));
      const float scale = place + side * float{tolerance::seam_sizes};
      if (grid_.has_overhang_near(PaddedBox(box, {scale, scale}).box)) flags[row] = 1;
    }
  }

  /// Calls `visit(index)` for the tiles from `from` to `from + delta`, roughly in order. `visit`
  /// returns the fraction of the line that still matters, or less than 0 to stop. Returns false,
  /// with no visit, if `delta` is zero or floats are too coarse for the cells.
  template <class Visit>
  bool walk(Vec2 from, Vec delta, Visit visit) const {
    double share = 1;
    const auto noting = [&](std::uint32_t index) { return share = visit(index); };
    if (!finite(to_float(delta)) || !walk_cells(from, delta, noting)) return false;
    if (!grid_.has_overhang()) return true;
    const auto limit = [&] {
      return share < 0 ? stop_search : time_limit(static_cast<float>(share));
    };
    auto visit_rest = [&](std::uint32_t index) {
      noting(index);
      return limit();
    };
    grid_.visit_overhanging(path_of(PaddedBox({from, from}), to_float(delta)), mask_,
                            visitor(visit_rest, limit()));
    return true;
  }

 private:
  /// As `walk`, for the tiles that stay within their cells.
  template <class Visit>
  bool walk_cells(Vec2 from, Vec delta, Visit visit) const {
    const std::array start{(double{from.x} - origin_[0]) * per_unit_[0],
                           (double{from.y} - origin_[1]) * per_unit_[1]};
    const std::array move{delta.x * per_unit_[0], delta.y * per_unit_[1]};
    const double margin =
        margin_ + (std::abs(start[0]) + std::abs(start[1])) * double{tolerance::rim};
    if (!(margin < 1.0 / 8) || is_zero(delta)) return false;
    if (grid_.size() == 0) return true;

    const std::size_t along = std::abs(move[1]) > std::abs(move[0]) ? 1 : 0;
    const std::size_t across = 1 - along;
    const double sign = std::copysign(1.0, move[along]);
    const double length = std::abs(move[along]);
    const double slope = move[across] / length;
    // Mirrored, so that the line runs towards the greater cells.
    const double begin = (start[along] - count_[along] / 2) * sign + count_[along] / 2;
    const double first = greater(begin - margin, 0.0);
    if (!(first <= begin + length + margin && first < count_[along])) return true;
    const double last = lesser(begin + length + margin, count_[along] - 0.5);

    const auto skipped = static_cast<std::int32_t>(first);
    const auto columns = static_cast<std::int32_t>(count_[0]);
    const std::array strides{1, columns};
    const auto direction = static_cast<std::int32_t>(sign);
    const auto first_place =
        static_cast<std::int32_t>((skipped + 0.5 - count_[along] / 2) * sign + count_[along] / 2);
    simd::TileWalk line{static_cast<std::uint32_t>(static_cast<std::int32_t>(last) - skipped + 1),
                        static_cast<float>(start[across] + (skipped - begin) * slope +
                                           lesser(slope, 0.0) - 2 * margin),
                        static_cast<float>(slope),
                        static_cast<float>(std::abs(slope) + 4 * margin),
                        static_cast<float>(count_[across] - 1),
                        static_cast<std::uint32_t>(first_place * strides[along]),
                        static_cast<std::uint32_t>(strides[across]),
                        direction * strides[along]};

    std::uint32_t step = 0;
    while (step < line.steps) {
      std::array<std::uint32_t, simd::max_lanes> steps;
      std::array<std::uint32_t, simd::max_lanes> rows;
      const simd::WalkedTiles walked =
          kernel_.casts().walk_tiles(cells_, line, step, steps.data(), rows.data());
      work.steps += walked.next_step - step;
      step = walked.next_step;
      for (std::size_t i = 0; i < walked.listed && steps[i] < line.steps; ++i) {
        std::array<std::size_t, 2> cell{};
        const std::int32_t place = first_place + direction * static_cast<std::int32_t>(steps[i]);
        cell[along] = static_cast<std::size_t>(place);
        const std::size_t lowest = rows[i] & simd::index_bits;
        for (cell[across] = lowest; cell[across] <= lowest + (rows[i] >> 28U); ++cell[across]) {
          const std::size_t index = cell[1] * static_cast<std::size_t>(columns) + cell[0];
          if (!grid_.seen(index, mask_)) continue;
          const double share = visit(static_cast<std::uint32_t>(index));
          if (share < 0) return true;
          const double end = lesser(begin + length * share + margin, last);
          line.steps = static_cast<std::uint32_t>(greater(end - skipped + 1, 0.0));
        }
      }
    }
    return true;
  }

  bool suits_lanes() const {
    const auto is_usual = [](double value) {
      return std::abs(value) < double{tolerance::usual_number};
    };
    return margin_ < 1.0 / 64 && grid_.size() != 0 && mask_ != 0 && is_usual(per_unit_[0]) &&
           is_usual(per_unit_[1]) && is_usual(1 / per_unit_[0]) && is_usual(1 / per_unit_[1]);
  }

  simd::TileSpace space() const {
    const auto number = [](double value) { return static_cast<float>(value); };
    return {{number(origin_[0]), number(origin_[1])},
            {number(per_unit_[0]), number(per_unit_[1])},
            {static_cast<std::uint32_t>(count_[0]), static_cast<std::uint32_t>(count_[1])},
            number(margin_ / 2)};
  }

  Kernels kernel_;
  const TileGrid& grid_;
  std::uint32_t mask_;
  simd::TileArray cells_;
  std::array<double, 2> origin_{}, per_unit_{}, count_{};
  double margin_ = 0;
};

}  // namespace graze::core
