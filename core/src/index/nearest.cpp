// Best-first search for the k nearest shapes. The output doubles as a heap of the best so far.

#include <algorithm>
#include <graze/index.hpp>

#include "batch/dispatch.hpp"
#include "batch/shapes.hpp"
#include "batch/visitor.hpp"
#include "index/state.hpp"
#include "reference/distance.hpp"

namespace graze {

using namespace reference;

namespace {

/// The kernel ranks boxes by a squared distance in float; this covers its rounding and underflow.
std::int32_t limit_for(float distance) {
  const float generous = distance * (1 + 0x1p-18F) + 1e-18F;
  return as_limit(generous * generous);
}

/// Fills the front of `best` in order, and returns how many it found.
std::size_t search(const simd::Kernels& kernel, Vec2 point, const IndexState& index, float range,
                   std::uint32_t mask, std::span<Neighbor> best) {
  if (best.empty() || !finite(point) || !(range >= 0)) return 0;
  const auto closer = [](Neighbor p, Neighbor q) {
    return p.distance < q.distance || (p.distance == q.distance && p.index < q.index);
  };
  Neighbor* const heap = best.data();
  std::size_t size = 0;
  auto visit = [&](std::uint32_t slot) {
    const Neighbor next{index.index_in(slot), index.with_shape_in(slot, [&](const auto& shape) {
                          return distance_to(shape, point);
                        })};
    if (next.distance <= range && next.distance < infinity &&
        (size < best.size() || closer(next, heap[0]))) {
      if (size == best.size()) std::pop_heap(heap, heap + size--, closer);
      heap[size++] = next;
      std::push_heap(heap, heap + size, closer);
    }
    return limit_for(size == best.size() ? heap[0].distance : range);
  };
  kernel.visit_by_distance(tree_for(index, mask), point.x, point.y, {mask, all_layers},
                           visitor(visit, limit_for(range)));
  std::sort_heap(heap, heap + size, closer);
  return size;
}

}  // namespace

std::optional<Neighbor> nearest(Vec2 point, const Index& index, float range, std::uint32_t mask) {
  Neighbor best{};
  if (search(kernels(), point, state_of(index), range, mask, {&best, 1}) == 0) return std::nullopt;
  return best;
}

void k_nearest(Vec2 point, const Index& index, std::size_t k, std::vector<Neighbor>& found,
               float range, std::uint32_t mask) {
  const simd::Kernels& kernel = kernels();
  found.resize(std::min(k, index.size()));
  found.resize(search(kernel, point, state_of(index), range, mask, found));
}

void nearest_each(std::span<const float> x, std::span<const float> y, const Index& index,
                  std::size_t k, std::span<Neighbor> out, float range, std::uint32_t mask) {
  require_length("the y of the points", y.size(), x.size());
  if (!x.empty()) require_index("k", k, SIZE_MAX / x.size());
  require_length("the output, k entries per point,", out.size(), x.size() * k);
  const simd::Kernels& kernel = kernels();
  const IndexState& state = state_of(index);
  std::fill(out.begin(), out.end(), Neighbor{no_index, infinity});
  for (std::size_t i = 0; i < x.size(); ++i) {
    search(kernel, {x[i], y[i]}, state, range, mask, out.subspan(i * k, k));
  }
}

}  // namespace graze
