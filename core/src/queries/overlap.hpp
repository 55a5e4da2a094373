#pragma once

// One shape against targets of any form.

#include <cstddef>
#include <cstdint>

#include "queries/target_set.hpp"

namespace graze::core {

/// Calls `take(indices, size)` with batches of the overlapped targets. Only those of an index do
/// not come in ascending order.
void list_overlaps(const ShapeRef& shape, const TargetSet& targets,
                   FunctionRef<void(const std::uint32_t*, std::size_t)> take);

std::size_t count_overlaps(const ShapeRef& shape, const TargetSet& targets);

/// An overlapped target, or `no_index`.
std::uint32_t find_overlap(const ShapeRef& shape, const TargetSet& targets, Wanted wanted);

/// For targets that are an index: calls `take(overlaps, size)` with batches in which `a` indexes
/// `shapes`, ascending. They skip as the askers of an `_each` call do.
void collect_overlaps(const simd::Shapes& shapes, const TargetSet& targets,
                      FunctionRef<void(simd::Candidates, std::size_t)> take);

}  // namespace graze::core
