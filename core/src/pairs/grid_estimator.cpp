#include "pairs/grid_estimator.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

#include "base/boxes.hpp"
#include "search/sample.hpp"

namespace graze::core {

namespace {

constexpr simd::GridAxis one_cell{0, 1, 1};

}  // namespace

GridEstimator::GridEstimator(Bound bound, simd::PackedBounds packed, std::size_t size,
                             std::size_t samples)
    : size_(std::min(samples, size)) {
  assert(size_ > 0 && size_ <= most_samples);
  for (std::uint32_t i = 0; i < size_; ++i) {
    const std::size_t row = size_ == size ? i : sampled_row(i, size);
    const auto [x, y, radius, reach] = packed.bounds[row].values;
    boxes_[i] = bound == Bound::box
                    ? packed.bounds[row]
                    : simd::PackedBound{{x - reach, y - reach, x + reach, y + reach}};
    tags_[i] = packed.tag[row];
  }
  spread_ = {spread_on(0), spread_on(1)};
}

GridEstimator::Spread GridEstimator::spread_on(std::size_t axis) const {
  // The two least and the two greatest min edges.
  std::array low{infinity, infinity};
  std::array high{-infinity, -infinity};
  for (std::size_t i = 0; i < size_; ++i) {
    // Skips copies, which begin in an earlier band.
    const float start = boxes_[i].values[axis];
    if (!is_finite(start) || (tags_[i] & simd::copy_flags[axis]) != 0) continue;
    low = {lesser(start, low[0]), lesser(greater(start, low[0]), low[1])};
    high = {greater(start, high[0]), greater(lesser(start, high[0]), high[1])};
  }
  if (!(low[0] < high[0])) return {0, 0, 0, 0};
  const double inner = double{high[1]} - double{low[1]};
  const auto unless_outlier = [inner](double outer, double next) {
    return inner > 0 && std::abs(outer - next) > 2 * inner ? next : outer;
  };
  const double from = unless_outlier(low[0], low[1]);
  const double extent = unless_outlier(high[0], high[1]) - from;
  double sizes = 0;
  std::uint64_t taken = 0;
  const double scale = 63.5 / extent;
  for (std::size_t i = 0; i < size_; ++i) {
    const double start = clamp(double{boxes_[i].values[axis]} - from, 0.0, extent);
    sizes += clamp(double{boxes_[i].values[2 + axis]} - from - start, 0.0, extent);
    taken |= std::uint64_t{1} << static_cast<unsigned>(start * scale);
  }
  const auto samples = static_cast<double>(size_);
  // `taken` marks the occupied 64ths of the extent. Uniform samples would give a fill of about 1.
  const double fill = lesser(std::popcount(taken) * (samples + 96) / (96 * samples), 1.0);
  // The unsampled rows reach about one sample's spacing further at either end.
  return {from - 1.5 * extent / samples, extent + 3 * extent / samples, sizes / samples, fill};
}

simd::GridAxis GridEstimator::Spread::grid_axis(double cells) const {
  if (!(extent > double{tolerance::least_extent}) || !(cells >= 2)) return one_cell;
  const auto whole = static_cast<std::uint32_t>(lesser(cells, 0x1p24));
  return {static_cast<float>(low / 2), static_cast<float>(2 * whole / extent), whole};
}

simd::Grid GridEstimator::strips(std::size_t count) const {
  const auto& [x, y] = spread_;
  const auto boxes = static_cast<double>(count);
  // A single strip needs no copies, and suffices if a box has few successors along one axis. The
  // cost penalises cells much wider than a box, which add successors wherever boxes clump.
  const auto successors = [boxes](const Spread& along) {
    return along.extent > 0 ? boxes * along.mean_size / (along.extent * along.fill) : forever;
  };
  if (lesser(successors(x), successors(y)) < 6) {
    const auto cost = [&](const Spread& along) {
      return successors(along) +
             2 * along.extent / (boxes * along.mean_size + double{tolerance::least_extent});
    };
    const bool on_y = successors(y) < 10 && !(successors(x) < 10 && cost(x) <= cost(y));
    return {on_y ? 0U : 1U, one_cell, (on_y ? y : x).grid_axis(1.5 * boxes)};
  }

  // Taller strips hold fewer copies, but give each box more successors. Up to eight successors cost
  // the same, so the height aims at about four.
  const double cover = boxes * x.mean_size * y.mean_size / (x.extent * x.fill * y.extent * y.fill);
  const double boxes_high = clamp(3.5 / cover - 1, 3.5, 6.0);
  const simd::GridAxis across =
      y.grid_axis(lesser(y.extent / (boxes_high * y.mean_size), boxes / 8));
  return {1, across, x.grid_axis(1.5 * boxes / across.cells)};
}

/// The sum of the squares of each band's share of the boxes. Lower is better: 1 separates nothing,
/// and infinity means too many copies.
double GridEstimator::crowding_in(std::size_t axis, const simd::GridAxis& bands) const {
  const auto band_of = [&](float value) {
    const float place = (value * 0.5F - bands.half_origin) * bands.cells_per_half;
    return static_cast<std::size_t>(clamp(place, 0.0F, static_cast<float>(bands.cells - 1)));
  };
  std::array<std::int32_t, most_bands + 1> changes;
  std::fill_n(changes.begin(), bands.cells + 1, 0);
  for (std::size_t i = 0; i < size_; ++i) {
    ++changes[band_of(boxes_[i].values[axis])];
    --changes[band_of(boxes_[i].values[2 + axis]) + 1];
  }
  double count = 0;
  double entries = 0;
  double squares = 0;
  for (std::size_t band = 0; band < bands.cells; ++band) {
    count += changes[band];
    entries += count;
    squares += count * count;
  }
  const auto samples = static_cast<double>(size_);
  return entries > 1.7 * samples ? forever : squares / (samples * samples);
}

std::optional<simd::Grid> GridEstimator::bands(std::size_t most) const {
  std::optional<simd::Grid> best;
  double least = 0.9;
  const auto consider = [&](std::size_t axis, const simd::GridAxis& grid_axis) {
    const double crowding = grid_axis.cells > 1 ? crowding_in(axis, grid_axis) : forever;
    // Favours bands along x: strips run along x too, so there are fewer copies in all.
    if (!(crowding * (best && best->axis > axis ? 1.5 : 1) < least)) return;
    least = crowding;
    best = {axis, grid_axis, one_cell};
  };
  for (const std::size_t axis : {1U, 0U}) {
    // Bands thinner than three boxes would hold mostly copies.
    const Spread& spread = spread_[axis];
    const auto wanted = static_cast<double>(std::min(most, most_bands));
    consider(axis, spread.grid_axis(lesser(spread.extent / (3 * spread.mean_size), wanted)));
  }
  if (best) return best;

  // Long boxes may still split into two groups, at a cut just past the end of one box.
  for (const std::size_t axis : {1U, 0U}) {
    Spread halves = spread_[axis];
    for (std::size_t i = 0; i < size_; ++i) {
      const double end = boxes_[i].values[2 + axis];
      halves.low = end - halves.extent * (0.5 - double{tolerance::culling});
      if (is_finite(end)) consider(axis, halves.grid_axis(2));
    }
  }
  return best;
}

std::array<simd::GridAxis, 2> GridEstimator::cells(std::size_t count, Vec2 growth,
                                                   std::size_t most) const {
  constexpr double boxes_per_cell = 6;
  constexpr double most_per_axis = 0x1p24 / simd::SlotGrid::quanta;
  const auto& [x, y] = spread_;
  const Vec grown{x.mean_size + double{growth.x}, y.mean_size + double{growth.y}};
  // A square cell of this side meets the boxes that start within `side + grown` of a point.
  const double area =
      boxes_per_cell * x.extent * x.fill * y.extent * y.fill / static_cast<double>(count);
  const double unequal = grown.x - grown.y;
  const double side = (std::sqrt(unequal * unequal + 4 * area) - grown.x - grown.y) / 2;

  auto room = static_cast<double>(most);
  std::array<simd::GridAxis, 2> axes{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    // The grid reaches past the boxes, so that probes further out meet none.
    const Spread wider{spread_[axis].low - grown[axis], spread_[axis].extent + 3 * grown[axis], 0,
                       0};
    const double square = axis == 0 ? std::sqrt(room * x.extent / y.extent) : room;
    const double wanted = wider.extent / greater(side, 0.75 * grown[axis]);
    const double cells =
        std::floor(greater(lesser(wanted, lesser(square, lesser(room, most_per_axis))), 1.0));
    axes[axis] = wider.grid_axis(cells * simd::SlotGrid::quanta);
    room /= cells;
  }
  return axes;
}

}  // namespace graze::core
