#include "index/search.hpp"

#include <algorithm>
#include <graze/index.hpp>

#include "batch/dispatch.hpp"
#include "index/sort_runs.hpp"
#include "pairs/pair_writer.hpp"

namespace graze {

namespace {

/// Sets `out[i]` to `result` of what `find_one` finds for each query.
template <class T, class Result>
void find_each(const AnyView& shapes, const Index& index, std::span<T> out, std::uint32_t mask,
               Wanted wanted, Result result) {
  const simd::Shapes queries = lowered(shapes);
  require_length("the output", out.size(), queries.size);
  const simd::Kernels& kernel = kernels();
  const IndexState& state = state_of(index);
  std::fill(out.begin(), out.end(), result(no_index));
  for_each_culling_box(kernel, queries, [&](std::uint32_t query, const simd::Box& box) {
    out[query] = result(find_one(kernel, queries, query, box, state, mask, wanted));
    return true;
  });
}

}  // namespace

std::uint32_t find_one(const simd::Kernels& kernel, const simd::Shapes& queries,
                       std::uint32_t query, const simd::Box& box, const IndexState& index,
                       std::uint32_t mask, Wanted wanted) {
  std::uint32_t found = no_index;
  std::int32_t limit = no_limit;
  auto visit = [&](std::uint32_t slot) {
    const std::uint32_t target = index.index_in(slot);
    if (overlap_at(queries, query, index.shapes, target)) {
      found = target;
      limit = wanted == Wanted::any ? stop_search : static_cast<std::int32_t>(target) - 1;
    }
    return limit;
  };
  kernel.visit_by_index(tree_for(index, mask), box, {mask, all_layers}, visitor(visit, limit));
  return found;
}

void query_each(const AnyView& shapes, const Index& index, std::vector<Pair>& hits,
                std::uint32_t mask) {
  const simd::Shapes queries = lowered(shapes);
  const simd::Kernels& kernel = kernels();
  {
    PairWriter writer(kernel, hits);
    for_each_overlap(kernel, queries, state_of(index), mask,
                     [&](simd::Candidates found, std::size_t size) { writer.append(found, size); });
  }
  sort_runs(kernel, hits);
}

void count_each(const AnyView& shapes, const Index& index, std::span<std::uint32_t> out,
                std::uint32_t mask) {
  const simd::Shapes queries = lowered(shapes);
  require_length("the output", out.size(), queries.size);
  const simd::Kernels& kernel = kernels();
  std::fill(out.begin(), out.end(), 0);
  for_each_overlap(kernel, queries, state_of(index), mask,
                   [&](simd::Candidates found, std::size_t size) {
                     for (std::size_t i = 0; i < size; ++i) ++out[found.a[i]];
                   });
}

void any_each(const AnyView& shapes, const Index& index, std::span<std::uint8_t> out,
              std::uint32_t mask) {
  find_each(shapes, index, out, mask, Wanted::any,
            [](std::uint32_t found) { return static_cast<std::uint8_t>(found != no_index); });
}

void first_each(const AnyView& shapes, const Index& index, std::span<std::uint32_t> out,
                std::uint32_t mask) {
  find_each(shapes, index, out, mask, Wanted::lowest, [](std::uint32_t found) { return found; });
}

}  // namespace graze
