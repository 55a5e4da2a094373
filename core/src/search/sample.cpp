#include "search/sample.hpp"

#include <cmath>

#include "base/boxes.hpp"
#include "search/box_store.hpp"

namespace graze::core {

namespace {

struct Spread {
  double extent, box_size;
};

Spread spread_on_x(simd::BoxColumns boxes, std::size_t size) {
  constexpr std::uint32_t samples = 12;
  simd::Interval range{infinity, -infinity};
  for (std::uint32_t i = 0; i < samples; ++i) {
    const std::size_t row = sampled_row(i, size);
    const float center = center_of(boxes.min_x[row], boxes.max_x[row]);
    if (is_finite(center)) range = {lesser(center, range.low), greater(center, range.high)};
  }
  const double extent = greater(double{range.high} - double{range.low}, 0.0);
  double sizes = 0;
  for (std::uint32_t i = 0; i < samples; ++i) {
    const std::size_t row = sampled_row(i, size);
    sizes += lesser(double{boxes.max_x[row] - boxes.min_x[row]}, extent);
  }
  return {extent, sizes / samples};
}

}  // namespace

bool separates_better_on_y(simd::BoxColumns boxes, std::size_t size) {
  const Spread x = spread_on_x(boxes, size);
  const Spread y = spread_on_x(transposed(boxes), size);
  // Each box counts as larger by a share of the mean spacing, which favours square groups where
  // boxes are small.
  const double margin = 0.25 * std::sqrt(x.extent * y.extent / static_cast<double>(size));
  const double for_y = y.extent * (x.box_size + margin);
  const double for_x = x.extent * (y.box_size + margin);
  return for_y == for_x ? y.extent > x.extent : for_y > for_x;
}

}  // namespace graze::core
