#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <vector>

#include "narrow/overlaps.hpp"
#include "search/box_source.hpp"
#include "search/shape_boxes.hpp"

namespace graze::core {

/// Up to this many pairs or misses per shape, listing all pairs and then capping them is faster
/// than a BVH query per shape.
inline constexpr std::size_t sparse_crowd = 12;

template <class T>
Status cut_to(std::size_t max_pairs, std::vector<T>& pairs) {
  if (pairs.size() <= max_pairs) return Status::ok;
  pairs.resize(max_pairs);
  return Status::too_many_pairs;
}

/// The checked input of a `PairFinder` call. Within one view, `a` and `b` are the same object.
struct PairJob {
  Kernels kernel;
  const ShapeBoxes &a, &b;
  Jobs jobs;

  bool within_one() const { return &a == &b; }

  PairSearch search(CandidateSink& sink, Limits limits) const {
    return {kernel, a, b, sink, limits, jobs};
  }

  // The `keep_` functions move the kept candidates to the front, and return their count.

  std::size_t keep_matching_layers(simd::Candidates candidates, std::size_t size) const {
    if (is_all_layers(a.layers) && is_all_layers(a.masks) && is_all_layers(b.layers) &&
        is_all_layers(b.masks)) {
      return size;
    }
    const WordReader layers_a(a.layers);
    const WordReader masks_a(a.masks);
    const WordReader layers_b(b.layers);
    const WordReader masks_b(b.masks);
    return keep_if(candidates, size, [=](std::uint32_t i, std::uint32_t j) {
      return all((masks_a[i] & layers_b[j]) != 0, (masks_b[j] & layers_a[i]) != 0);
    });
  }

  std::size_t keep_pairs(simd::Candidates candidates, std::size_t size, Tested tested) const {
    size = keep_matching_layers(candidates, size);
    if (a.is_exactly(tested.a) && b.is_exactly(tested.b)) return size;
    return keep_overlapping(kernel, a.shapes, b.shapes, candidates, size);
  }
};

}  // namespace graze::core
