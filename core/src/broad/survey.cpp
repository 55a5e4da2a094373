#include "broad/survey.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

#include "base/boxes.hpp"
#include "broad/sample.hpp"

namespace graze::core {

namespace {

constexpr simd::Ruler one_cell{0, 1, 1};

}  // namespace

Survey::Survey(Bound bound, simd::Records records, std::size_t size, std::size_t samples)
    : size_(std::min(samples, size)) {
  assert(size_ > 0 && size_ <= most_samples);
  for (std::uint32_t i = 0; i < size_; ++i) {
    const std::size_t row = size_ == size ? i : sampled_row(i, size);
    const auto [x, y, radius, reach] = records.bounds[row].values;
    boxes_[i] = bound == Bound::box ? records.bounds[row]
                                    : simd::Record{{x - reach, y - reach, x + reach, y + reach}};
    tags_[i] = records.tag[row];
  }
  spread_ = {spread_on(0), spread_on(1)};
}

Survey::Spread Survey::spread_on(std::size_t axis) const {
  // The two least and the two greatest.
  std::array low{infinity, infinity};
  std::array high{-infinity, -infinity};
  for (std::size_t i = 0; i < size_; ++i) {
    // A copy begins in an earlier band.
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
  // Even samples would take about this many of 64 places.
  const double fill = lesser(std::popcount(taken) * (samples + 96) / (96 * samples), 1.0);
  // The rows that were not looked at reach about one sample's share further on either side.
  return {from - 1.5 * extent / samples, extent + 3 * extent / samples, sizes / samples, fill};
}

simd::Ruler Survey::Spread::ruler(double cells) const {
  if (!(extent > double{tolerance::least_extent}) || !(cells >= 2)) return one_cell;
  const auto whole = static_cast<std::uint32_t>(lesser(cells, 0x1p24));
  return {static_cast<float>(low / 2), static_cast<float>(2 * whole / extent), whole};
}

simd::Grid Survey::strips(std::size_t count) const {
  const auto& [x, y] = spread_;
  const auto boxes = static_cast<double>(count);
  // One strip needs no copies. It serves where a box has few successors along one axis. Cells that
  // are much wider than a box add to them wherever boxes clump.
  const auto successors = [boxes](const Spread& along) {
    return along.extent > 0 ? boxes * along.mean_size / (along.extent * along.fill) : forever;
  };
  if (lesser(successors(x), successors(y)) < 6) {
    const auto cost = [&](const Spread& along) {
      return successors(along) +
             2 * along.extent / (boxes * along.mean_size + double{tolerance::least_extent});
    };
    const bool on_y = successors(y) < 10 && !(successors(x) < 10 && cost(x) <= cost(y));
    return {on_y ? 0U : 1U, one_cell, (on_y ? y : x).ruler(1.5 * boxes), {}};
  }

  // Higher strips hold fewer copies, but give each box more successors. Up to eight cost the
  // same, so they are as high as gives about four.
  const double cover = boxes * x.mean_size * y.mean_size / (x.extent * x.fill * y.extent * y.fill);
  const double boxes_high = clamp(3.5 / cover - 1, 3.5, 6.0);
  const simd::Ruler across = y.ruler(lesser(y.extent / (boxes_high * y.mean_size), boxes / 8));
  return {1, across, x.ruler(1.5 * boxes / across.cells), {}};
}

/// The sum of the squares of the bands' shares: 1 for no use at all, and infinite for too many
/// copies.
double Survey::crowding_in(std::size_t axis, const simd::Ruler& bands) const {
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

std::optional<simd::Grid> Survey::bands(std::size_t parts) const {
  std::optional<simd::Grid> best;
  double least = 0.9;
  const auto consider = [&](std::size_t axis, const simd::Ruler& ruler) {
    const double crowding = ruler.cells > 1 ? crowding_in(axis, ruler) : forever;
    // Strips lie along x, so bands that do too make fewer copies in all.
    if (!(crowding * (best && best->axis > axis ? 1.5 : 1) < least)) return;
    least = crowding;
    best = {axis, ruler, one_cell, {}};
  };
  for (const std::size_t axis : {1U, 0U}) {
    // Bands of under three boxes would be mostly copies.
    const Spread& spread = spread_[axis];
    const auto wanted = static_cast<double>(std::min(parts, most_bands));
    consider(axis, spread.ruler(lesser(spread.extent / (3 * spread.mean_size), wanted)));
  }
  if (best) return best;

  // Long boxes may still fall into two groups, just where one of them ends.
  for (const std::size_t axis : {1U, 0U}) {
    Spread halves = spread_[axis];
    for (std::size_t i = 0; i < size_; ++i) {
      const double end = boxes_[i].values[2 + axis];
      halves.low = end - halves.extent * (0.5 - double{tolerance::culling});
      if (is_finite(end)) consider(axis, halves.ruler(2));
    }
  }
  return best;
}

simd::Grid Survey::cells(std::size_t most, simd::Record growth) const {
  auto room = static_cast<double>(most);
  std::array<simd::Ruler, 2> rulers{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Spread& spread = spread_[axis];
    const double side = spread.mean_size + double{growth.values[2 + axis] - growth.values[axis]};
    const double square = axis == 0 ? std::sqrt(room * spread.extent / spread_[1].extent) : room;
    rulers[axis] = spread.ruler(lesser(lesser(spread.extent / side, square), room));
    room /= rulers[axis].cells;
  }
  return {1, rulers[1], rulers[0], growth};
}

}  // namespace graze::core
