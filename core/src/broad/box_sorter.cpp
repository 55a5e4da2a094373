#include "broad/box_sorter.hpp"

#include <algorithm>
#include <cassert>

#include "broad/box_store.hpp"

namespace graze::core {

namespace {

/// A bucket with more boxes than this is sorted again over its own range.
constexpr std::uint32_t crowd = 40;

}  // namespace

void BoxSorter::provide_rows(std::size_t rows) {
  provide(keys_, rows + simd::max_lanes);
  provide(ends_, rows + 1);
  if (by_ == SortBy::center) provide(centers_, rows + simd::max_lanes);
  crowded_.clear();
  crowded_.reserve(keys_.size() / crowd + 1);
}

std::span<const std::uint32_t> BoxSorter::distribute(const simd::Kernels& kernel,
                                                     const float* places, simd::BoxColumns from,
                                                     simd::BoxColumns to, std::size_t size,
                                                     simd::Interval range, std::size_t buckets) {
  assert(size + simd::max_lanes <= keys_.size() && buckets <= ends_.size());
  // More buckets could not be told apart in float.
  buckets = std::min(buckets, std::size_t{1} << 24U);
  std::uint32_t* keys = keys_.data();
  std::uint32_t* next = ends_.data();
  kernel.bucket_keys(places, size, range, static_cast<std::uint32_t>(buckets), keys);

  std::fill_n(next, buckets, 0);
  for (std::size_t i = 0; i < size; ++i) ++next[keys[i]];
  fullest_ = counts_to_starts(next, buckets);
  for (std::size_t i = 0; i < size; ++i) keys[i] = next[keys[i]]++;

  // One column at a time keeps a fifth as many cache lines open.
  const auto scatter = [keys, size](const auto* source, auto* target) {
    for (std::size_t i = 0; i < size; ++i)
      std::memcpy(target + keys[i], source + i, sizeof *source);
  };
  scatter(from.min_x, to.min_x);
  scatter(from.min_y, to.min_y);
  scatter(from.max_x, to.max_x);
  scatter(from.max_y, to.max_y);
  scatter(from.tag, to.tag);
  return {next, buckets};
}

const float* BoxSorter::places_of(simd::BoxColumns boxes, std::size_t size) {
  if (by_ == SortBy::min) return boxes.min_x;
  float* const centers = centers_.data();
  for (std::size_t i = 0; i < size; ++i) centers[i] = center_of(boxes.min_x[i], boxes.max_x[i]);
  return centers;
}

/// Sorts some rows once and notes the crowded buckets. Returns false, having moved nothing, if the
/// values are all the same.
bool BoxSorter::refine(const simd::Kernels& kernel, simd::BoxColumns from, simd::BoxColumns to,
                       simd::Range rows) {
  from = from_row(from, rows.begin);
  const float* const places = places_of(from, rows.size);
  const simd::Interval range = kernel.finite_range(places, rows.size);
  if (!(range.low < range.high)) return false;
  const auto ends = distribute(kernel, places, from, from_row(to, rows.begin), rows.size, range,
                               rows.size / 2 + 1);
  if (fullest_ <= crowd || fullest_ == rows.size) return true;
  std::uint32_t begin = 0;
  for (const std::uint32_t end : ends) {
    if (end - begin > crowd) crowded_.push_back({rows.begin + begin, end - begin});
    begin = end;
  }
  return true;
}

void BoxSorter::sort_roughly(const simd::Kernels& kernel, simd::BoxColumns from,
                             simd::BoxColumns to, std::size_t size) {
  if (!refine(kernel, from, to, {0, size})) copy_rows(from, to, size);
  while (!crowded_.empty()) {
    const simd::Range rows = crowded_.back();
    crowded_.pop_back();
    if (refine(kernel, to, from, rows)) {
      copy_rows(from_row(from, rows.begin), from_row(to, rows.begin), rows.size);
    }
  }
}

}  // namespace graze::core
