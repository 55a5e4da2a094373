// Conservative rasterisation in fixed point, by the separating axis test (SAT). A run is a
// rectangle that, once turned, overlaps a texel unless x, y or one of the run's own two axes
// separates them. Within one row of texels, each axis leaves an interval of x.

#include "bake/rotate.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/heap_sort.hpp"

namespace graze::baking {

namespace {

// Lengths stay below 2^18 texels, so a length times a sine stays below 2^60.
constexpr std::int64_t texel = 1 << 12;
constexpr std::int64_t one = 1 << 30;
// Far more than the rounding here, and enough for a game that turns the art in floats.
constexpr std::int64_t safety_margin = texel / 64;

struct Turn {
  std::int64_t cos, sin;
};

/// By Taylor series, as the standard sine differs between platforms. Exact at quarter turns.
Turn turn_of(std::int64_t step, std::int64_t steps) {
  constexpr std::int64_t half_pi = 1686629713;
  const std::int64_t angle = half_pi * (4 * step % steps) / steps;
  Turn turn{0, 0};
  std::int64_t term = one;
  for (std::int64_t n = 1; term != 0; n += 2) {
    turn.cos += term;
    term = term * angle / one / n;
    turn.sin += term;
    term = -term * angle / one / (n + 1);
  }
  for (std::int64_t quarter = 0; quarter < 4 * step / steps; ++quarter) {
    turn = {-turn.sin, turn.cos};
  }
  return turn;
}

/// Rounds down, for a positive `divisor`.
std::int64_t floor_divide(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Narrows `range` to the whole numbers n with |slope * n + offset| < reach.
void narrow_range(Run& range, std::int64_t slope, std::int64_t offset, std::int64_t reach) {
  if (slope == 0) {
    if (std::abs(offset) >= reach) range.end = range.begin;
    return;
  }
  if (slope < 0) return narrow_range(range, -slope, -offset, reach);
  const auto within = [&](std::int64_t n) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(n, range.begin, range.end));
  };
  range.begin = within(floor_divide(-reach - offset, slope) + 1);
  range.end = within(floor_divide(reach - offset - 1, slope) + 1);
}

class Rasteriser {
 public:
  Rasteriser(Turn turn, Vec2 pivot)
      : turn_(turn), pivot_x_(to_fixed(pivot.x)), pivot_y_(to_fixed(pivot.y)) {
    const bool exact = (turn.cos == 0 || turn.sin == 0) && is_fixed(pivot.x) && is_fixed(pivot.y);
    margin_ = exact ? 0 : safety_margin;
  }

  /// Calls `emit(y, run)` for each row of texels that the turned `box` reaches into.
  template <class Emit>
  void rasterise(const Box& box, Emit emit) const {
    const auto [c, s] = turn_;
    const std::int64_t half_width = extent(box, 0) * texel / 2;
    const std::int64_t half_height = extent(box, 1) * texel / 2;
    const std::int64_t from_x = box.min[0] * texel + half_width - pivot_x_;
    const std::int64_t from_y = box.min[1] * texel + half_height - pivot_y_;
    // From the turned box's centre to the centre of texel (0, 0).
    const std::int64_t dx = texel / 2 - pivot_x_ - (from_x * c - from_y * s) / one;
    const std::int64_t dy = texel / 2 - pivot_y_ - (from_x * s + from_y * c) / one;

    const std::int64_t half_texel = texel / 2 + margin_;
    Run columns{-(1 << 20), 1 << 20};
    Run rows = columns;
    narrow_range(columns, texel, dx,
                 (half_width * std::abs(c) + half_height * std::abs(s)) / one + half_texel);
    narrow_range(rows, texel, dy,
                 (half_width * std::abs(s) + half_height * std::abs(c)) / one + half_texel);
    const std::int64_t slanted_half_texel = half_texel * (std::abs(c) + std::abs(s));
    for (std::int32_t y = rows.begin; y < rows.end; ++y) {
      const std::int64_t down = dy + y * texel;
      Run run = columns;
      narrow_range(run, texel * c, dx * c + down * s, half_width * one + slanted_half_texel);
      narrow_range(run, -texel * s, down * c - dx * s, half_height * one + slanted_half_texel);
      if (run.begin < run.end) emit(y, run);
    }
  }

 private:
  // Scaling a float by a power of two is exact.
  static std::int64_t to_fixed(float value) { return static_cast<std::int64_t>(value * texel); }
  static bool is_fixed(float value) { return static_cast<float>(to_fixed(value)) == value * texel; }

  Turn turn_;
  std::int64_t pivot_x_, pivot_y_;
  std::int64_t margin_;
};

/// Adds `run` to the last of `runs` if they touch, and otherwise after it.
void append(std::vector<Run>& runs, Run run) {
  if (runs.empty() || run.begin > runs.back().end || run.end < runs.back().begin) {
    runs.push_back(run);
  } else {
    runs.back() = {std::min(run.begin, runs.back().begin), std::max(run.end, runs.back().end)};
  }
}

}  // namespace

Mask rotated(const Mask& mask, std::uint32_t step, std::uint32_t steps, Vec2 pivot) {
  const Rasteriser rotation(turn_of(step, steps), pivot);
  Box reached = no_box;
  rotation.rasterise(mask.bounds(), [&](std::int32_t y, Run run) {
    reached = merged(reached, {{run.begin, y}, {run.end, y + 1}});
  });
  // A run may round differently from the bounds, and so reach one row further.
  const std::int32_t top = reached.min[1] - 1;
  std::vector<std::vector<Run>> rows(static_cast<std::size_t>(extent(reached, 1)) + 2);
  for (std::int32_t y = mask.bounds().min[1]; y < mask.bounds().max[1]; ++y) {
    for (const Run& source : mask.row(y)) {
      rotation.rasterise({{source.begin, y}, {source.end, y + 1}}, [&](std::int32_t row, Run run) {
        append(rows[static_cast<std::size_t>(row - top)], run);
      });
    }
  }

  Mask result(top);
  std::vector<Run> united;
  for (std::vector<Run>& runs : rows) {
    // The union is the same in whichever order ties fall.
    core::heap_sort(runs, [](Run a, Run b) { return a.begin < b.begin; });
    united.clear();
    for (const Run& run : runs) append(united, run);
    result.add_row(united);
  }
  return result;
}

}  // namespace graze::baking
