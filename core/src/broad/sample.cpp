#include "broad/sample.hpp"

#include <cmath>
#include <cstdint>
#include <utility>

#include "base/boxes.hpp"
#include "broad/box_store.hpp"

namespace graze::core {

namespace {

/// Steps by the golden ratio: evenly over the rows, and in step with no period of the input.
std::size_t sampled_row(std::uint32_t number, std::size_t size) {
  const std::uint32_t fraction = (number + 1) * 0x9E3779B9U;
  return static_cast<std::size_t>((std::uint64_t{fraction} * size) >> 32U);
}

template <class Value>
simd::Interval range_of_sample(Value value_in, std::size_t size, std::uint32_t samples) {
  simd::Interval range{infinity, -infinity};
  for (std::uint32_t i = 0; i < samples; ++i) {
    const float value = value_in(sampled_row(i, size));
    if (is_finite(value)) range = {lesser(value, range.low), greater(value, range.high)};
  }
  return range;
}

struct Spread {
  double extent, box_size;
};

Spread spread_on_x(simd::BoxColumns boxes, std::size_t size, SortBy by) {
  constexpr std::uint32_t samples = 12;
  const auto place = [&](std::size_t row) {
    return by == SortBy::min ? boxes.min_x[row] : center_of(boxes.min_x[row], boxes.max_x[row]);
  };
  const simd::Interval range = range_of_sample(place, size, samples);
  const double extent = greater(double{range.high} - double{range.low}, 0.0);
  double sizes = 0;
  for (std::uint32_t i = 0; i < samples; ++i) {
    const std::size_t row = sampled_row(i, size);
    sizes += lesser(double{boxes.max_x[row] - boxes.min_x[row]}, extent);
  }
  return {extent, sizes / samples};
}

}  // namespace

simd::Interval sampled_range(const float* values, std::size_t size) {
  return range_of_sample([values](std::size_t row) { return values[row]; }, size, 96);
}

float share_above(const float* values, std::size_t size, float limit) {
  constexpr std::uint32_t samples = 32;
  std::uint32_t above = 0;
  for (std::uint32_t i = 0; i < samples; ++i) above += values[sampled_row(i, size)] > limit ? 1 : 0;
  return static_cast<float>(above) / samples;
}

double mean_width(simd::BoxColumns boxes, std::size_t size) {
  return spread_on_x(boxes, size, SortBy::min).box_size;
}

bool parts_better_on_y(simd::BoxColumns boxes, std::size_t size, SortBy by, double grain) {
  const Spread x = spread_on_x(boxes, size, by);
  const Spread y = spread_on_x(transposed(boxes), size, by);
  const double margin = grain * std::sqrt(x.extent * y.extent / static_cast<double>(size));
  const double for_y = y.extent * (x.box_size + margin);
  const double for_x = x.extent * (y.box_size + margin);
  return for_y == for_x ? y.extent > x.extent : for_y > for_x;
}

}  // namespace graze::core
