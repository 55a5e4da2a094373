#pragma once

// A uniform grid of edges. A shape is rasterised row by row, so a long slanted edge takes only the
// cells along it.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "bake/contour.hpp"

namespace graze::baking {

class EdgeGrid {
 public:
  /// Empties the grid, and gives it about `cells` cells over a box. The outer cells reach on.
  void reset(LatticePoint min, LatticePoint max, std::size_t cells) {
    min_ = min;
    const double width = max.x - min.x + 1;
    const double height = max.y - min.y + 1;
    const auto count = static_cast<double>(cells);
    side_ = static_cast<std::int32_t>(
                std::max(std::sqrt(width * height / count), std::max(width, height) / count)) +
            1;
    columns_ = (max.x - min.x) / side_ + 1;
    rows_ = (max.y - min.y) / side_ + 1;
    heads_.assign(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_), none);
    entries_.clear();
  }

  std::int32_t side() const { return side_; }

  void add(std::uint32_t edge, LatticePoint from, LatticePoint to) {
    any_cell(std::array{from, to}, 0, [&](std::size_t cell) {
      entries_.push_back(
          {edge, std::exchange(heads_[cell], static_cast<std::uint32_t>(entries_.size()))});
      return false;
    });
  }

  /// Whether `test(edge)` holds for one of the edges in the cells within `reach` of a polygon. An
  /// edge may be tested more than once.
  template <class Test>
  bool any_near(std::span<const LatticePoint> polygon, std::int32_t reach, Test test) const {
    return any_cell(polygon, reach, [&](std::size_t cell) {
      for (std::uint32_t at = heads_[cell]; at != none; at = entries_[at].next) {
        if (test(entries_[at].edge)) return true;
      }
      return false;
    });
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Entry {
    std::uint32_t edge, next;
  };

  std::int32_t cell_at(double offset, std::int32_t count) const {
    return static_cast<std::int32_t>(std::clamp(offset / side_, 0.0, count - 1.0));
  }

  template <class Visit>
  bool any_cell(std::span<const LatticePoint> polygon, std::int32_t reach, Visit visit) const {
    const auto [top, bottom] = std::minmax_element(
        polygon.begin(), polygon.end(), [](LatticePoint p, LatticePoint q) { return p.y < q.y; });
    const double margin = reach + 1;
    const std::int32_t last_row = cell_at(bottom->y - min_.y + reach, rows_);
    for (std::int32_t row = cell_at(top->y - min_.y - reach, rows_); row <= last_row; ++row) {
      const double low = row == 0 ? top->y : min_.y + row * side_ - margin;
      const double high = row == rows_ - 1 ? bottom->y : min_.y + (row + 1) * side_ + margin;
      const auto [left, right] = extent_between(polygon, low, high);
      const std::int32_t last = cell_at(right - min_.x + margin, columns_);
      for (std::int32_t column = cell_at(left - min_.x - margin, columns_); column <= last;
           ++column) {
        if (visit(static_cast<std::size_t>(std::int64_t{row} * columns_ + column))) return true;
      }
    }
    return false;
  }

  /// The least and the greatest x of a polygon between two heights.
  static std::pair<double, double> extent_between(std::span<const LatticePoint> polygon, double low,
                                                  double high) {
    std::pair<double, double> extent{INT32_MAX, INT32_MIN};
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const LatticePoint p = polygon[i];
      const LatticePoint q = polygon[i + 1 == polygon.size() ? 0 : i + 1];
      if (std::max(p.y, q.y) < low || std::min(p.y, q.y) > high) continue;
      for (const LatticePoint end : {p, q}) {
        const double beyond = std::clamp<double>(end.y, low, high) - end.y;
        const double x = beyond == 0 ? end.x : end.x + beyond * (q.x - p.x) / (q.y - p.y);
        extent = {std::min(x, extent.first), std::max(x, extent.second)};
      }
    }
    return extent;
  }

  LatticePoint min_{};
  std::int32_t side_ = 1, columns_ = 1, rows_ = 1;
  std::vector<std::uint32_t> heads_;
  std::vector<Entry> entries_;
};

}  // namespace graze::baking
