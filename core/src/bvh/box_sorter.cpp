#include "bvh/box_sorter.hpp"

#include <algorithm>
#include <cassert>

#include "base/boxes.hpp"
#include "search/box_store.hpp"
#include "search/sample.hpp"

namespace graze::core {

namespace {

/// A bucket with more boxes than this is sorted again over its own range.
constexpr std::uint32_t most_per_bucket = 40;

}  // namespace

void BoxSorter::provide_rows(std::size_t rows) {
  provide(centers_, rows + simd::max_lanes);
  provide(keys_, rows + simd::max_lanes);
  buckets_.provide_buckets(rows / 2 + 1);
  crowded_.clear();
  crowded_.reserve(keys_.size() / most_per_bucket + 1);
}

/// One counting sort of `rows`, which queues its crowded buckets. Returns false, having moved
/// nothing, if the finite centres are all equal.
bool BoxSorter::refine(Kernels kernel, simd::BoxColumns from, simd::BoxColumns to,
                       simd::Range rows) {
  const std::size_t size = rows.size;
  assert(size + simd::max_lanes <= keys_.size());
  from = from_row(from, rows.begin);
  to = from_row(to, rows.begin);
  float* const centers = centers_.data();
  for (std::size_t i = 0; i < size; ++i) centers[i] = center_of(from.min_x[i], from.max_x[i]);
  const auto [low, high] = kernel.pairs().finite_range(centers, size);
  if (!(low < high)) return false;

  std::uint32_t* const keys = keys_.data();
  const auto buckets = static_cast<std::uint32_t>(std::min<std::size_t>(size / 2 + 1, 1U << 24U));
  const float half_width = greater(high * 0.5F - low * 0.5F, tolerance::least_extent);
  kernel.pairs().cells_of(centers, size,
                          {low * 0.5F, static_cast<float>(buckets) / half_width, buckets}, keys);
  const auto key = [keys](std::size_t i) { return keys[i]; };
  const std::uint32_t fullest = buckets_.count(kernel, size, buckets, key).fullest;
  buckets_.scatter(size, key, [keys](std::size_t i, std::uint32_t place) { keys[i] = place; });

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

  if (fullest <= most_per_bucket || fullest == size) return true;
  for (const std::uint32_t* end = buckets_.ends(); end != buckets_.ends() + buckets; ++end) {
    if (end[0] - end[-1] > most_per_bucket)
      crowded_.push_back({rows.begin + end[-1], end[0] - end[-1]});
  }
  return true;
}

void BoxSorter::sort_roughly(Kernels kernel, simd::BoxColumns from, simd::BoxColumns to,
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

}  // namespace graze::core
