#pragma once

// Overlap searches in an index, shared by the calls for one shape and for a view.

#include <cstdint>

#include "batch/narrow.hpp"
#include "batch/shapes.hpp"
#include "batch/visitor.hpp"
#include "index/state.hpp"

namespace graze {

/// Calls `take(overlaps, size)` in batches: `a` indexes `queries`, ascending, and `b` the index.
template <class Take>
void for_each_overlap(const simd::Kernels& kernel, const simd::Shapes& queries,
                      const IndexState& index, std::uint32_t mask, Take take) {
  auto narrow = [&](simd::Candidates candidates, std::size_t size) {
    take(candidates, keep_overlapping(kernel, queries, index.shapes, candidates, size));
    return true;
  };
  if (mask != 0) index.tree.collect(kernel, queries, {mask, nullptr, nullptr, false}, sink(narrow));
}

enum class Wanted { any, lowest };

/// A shape of the index that `queries[query]` overlaps, or `no_index`. `box` is its culling box.
std::uint32_t find_one(const simd::Kernels& kernel, const simd::Shapes& queries,
                       std::uint32_t query, const simd::Box& box, const IndexState& index,
                       std::uint32_t mask, Wanted wanted);

}  // namespace graze
