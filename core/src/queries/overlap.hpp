#pragma once

// Overlap queries of one shape against any form of targets.

#include <cstddef>
#include <cstdint>

#include "queries/target_set.hpp"

namespace graze::core {

/// Calls `take(indices, size)` with batches of the overlapped targets. The order is ascending
/// unless the targets are an `Index`.
void list_overlaps(const ShapeRef& shape, const TargetSet& targets,
                   FunctionRef<void(const std::uint32_t*, std::size_t)> take);

std::size_t count_overlaps(const ShapeRef& shape, const TargetSet& targets);

/// An overlapped target, or `no_index`.
std::uint32_t find_overlap(const ShapeRef& shape, const TargetSet& targets, Wanted wanted);

/// Calls `take(overlaps, size)` with batches in which `a` indexes `shapes`, ascending. The targets
/// must be an `Index`. Each shape skips the target that it would skip in an `_each` call.
void collect_overlaps(const simd::Shapes& shapes, const TargetSet& targets,
                      FunctionRef<void(simd::Candidates, std::size_t)> take);

}  // namespace graze::core
