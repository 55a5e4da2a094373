#include "sort/box_sorter.hpp"

#include <algorithm>

#include "sort/columns.hpp"

namespace graze {

namespace {

/// A bucket with more boxes than this is sorted again over its own range.
constexpr std::uint32_t crowd = 40;

}  // namespace

void BoxSorter::provide_rows(std::size_t rows) {
  provide(keys_, rows + simd::max_lanes);
  provide(ends_, rows + 1);
  crowded_.clear();
  crowded_.reserve(keys_.size() / crowd + 1);
}

std::span<const std::uint32_t> BoxSorter::distribute(const simd::Kernels& kernel,
                                                     simd::Columns from, simd::Columns to,
                                                     std::size_t size, simd::Interval range,
                                                     std::size_t buckets) {
  // More buckets could not be told apart in float.
  buckets = std::min(buckets, std::size_t{1} << 24U);
  std::uint32_t* keys = keys_.data();
  std::uint32_t* next = ends_.data();
  kernel.bucket_keys(from.min_x, size, range, static_cast<std::uint32_t>(buckets), keys);

  std::fill_n(next, buckets, 0);
  for (std::size_t i = 0; i < size; ++i) ++next[keys[i]];
  std::uint32_t start = 0;
  std::uint32_t fullest = 0;
  for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
    const std::uint32_t count = next[bucket];
    next[bucket] = start;
    start += count;
    fullest = std::max(fullest, count);
  }
  fullest_ = fullest;

  for (std::size_t i = 0; i < size; ++i) {
    const std::uint32_t row = next[keys[i]]++;
    to.min_x[row] = from.min_x[i];
    to.min_y[row] = from.min_y[i];
    to.max_x[row] = from.max_x[i];
    to.max_y[row] = from.max_y[i];
    to.tag[row] = from.tag[i];
  }
  return {next, buckets};
}

/// Sorts some rows once and notes the crowded buckets. Returns false, having moved nothing, if the
/// values are all the same.
bool BoxSorter::refine(const simd::Kernels& kernel, simd::Columns from, simd::Columns to,
                       simd::Range rows) {
  from = from_row(from, rows.begin);
  const simd::Interval range = kernel.finite_range(from.min_x, rows.size);
  if (!(range.low < range.high)) return false;
  const auto ends =
      distribute(kernel, from, from_row(to, rows.begin), rows.size, range, rows.size / 2 + 1);
  if (fullest_ <= crowd || fullest_ == rows.size) return true;
  std::uint32_t begin = 0;
  for (const std::uint32_t end : ends) {
    if (end - begin > crowd) crowded_.push_back({rows.begin + begin, end - begin});
    begin = end;
  }
  return true;
}

void BoxSorter::sort_roughly(const simd::Kernels& kernel, simd::Columns from, simd::Columns to,
                             std::size_t size) {
  if (!refine(kernel, from, to, {0, size})) copy_rows(from, to, size);
  while (!crowded_.empty()) {
    const simd::Range rows = crowded_.back();
    crowded_.pop_back();
    if (refine(kernel, to, from, rows)) {
      copy_rows(from_row(from, rows.begin), from_row(to, rows.begin), rows.size);
    }
  }
}

}  // namespace graze
