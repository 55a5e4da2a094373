// Overlap queries for each shape of a view: one by one, or batched to list or count in an `Index`.

#include <algorithm>
#include <graze/batch.hpp>

#include "queries/overlap.hpp"
#include "search/lists.hpp"
#include "search/pair_sorter.hpp"

namespace graze {

using namespace core;

namespace {

/// Calls `body(i, shape)` for each shape, with `i` set as the targets' query index.
template <class Body>
void for_each_query(const simd::Shapes& shapes, TargetSet& targets, Body body) {
  with_kind(shapes, [&](const auto& reader) {
    for (std::uint32_t i = 0; i < shapes.size; ++i) {
      targets.set_query(i);
      body(i, reader[i]);
    }
  });
}

TargetSet checked(const ShapeView& shapes, const TargetsRef& targets, Filter filter,
                  std::size_t out_size) {
  require_length("the output", out_size, shapes.size());
  return {targets, filter, shapes.size()};
}

}  // namespace

void query_each(const ShapeView& shapes, const TargetsRef& targets, std::vector<Pair>& hits,
                Filter filter) {
  TargetSet set(targets, filter, shapes.size());
  if (set.form() == TargetSet::Form::index) {
    ListWriter writer(hits);
    collect_overlaps(internal(shapes), set, [&](simd::Candidates found, std::size_t size) {
      set.kernel().pairs().finish_pairs(found, size, writer.append(size));
    });
    writer.finish();
    return sort_runs(set.kernel(), hits);
  }
  hits.clear();
  for_each_query(internal(shapes), set, [&](std::uint32_t a, const ShapeRef& shape) {
    const auto before = static_cast<std::ptrdiff_t>(hits.size());
    list_overlaps(shape, set, [&](const std::uint32_t* found, std::size_t size) {
      for (std::size_t i = 0; i < size; ++i) hits.push_back({a, found[i]});
    });
    if (set.can_rank() && !std::is_sorted(hits.begin() + before, hits.end()))
      std::sort(hits.begin() + before, hits.end());
  });
}

void count_each(const ShapeView& shapes, const TargetsRef& targets, std::span<std::uint32_t> out,
                Filter filter) {
  TargetSet set = checked(shapes, targets, filter, out.size());
  if (set.form() == TargetSet::Form::index) {
    std::fill(out.begin(), out.end(), 0);
    return collect_overlaps(internal(shapes), set, [&](simd::Candidates found, std::size_t size) {
      for (std::size_t i = 0; i < size; ++i) ++out[found.a[i]];
    });
  }
  for_each_query(internal(shapes), set, [&](std::uint32_t i, const ShapeRef& shape) {
    out[i] = static_cast<std::uint32_t>(count_overlaps(shape, set));
  });
}

void any_each(const ShapeView& shapes, const TargetsRef& targets, std::span<std::uint8_t> out,
              Filter filter) {
  TargetSet set = checked(shapes, targets, filter, out.size());
  for_each_query(internal(shapes), set, [&](std::uint32_t i, const ShapeRef& shape) {
    out[i] = find_overlap(shape, set, Wanted::any) != no_index ? 1 : 0;
  });
}

void first_each(const ShapeView& shapes, const TargetsRef& targets, std::span<std::uint32_t> out,
                Filter filter) {
  TargetSet set = checked(shapes, targets, filter, out.size());
  for_each_query(internal(shapes), set, [&](std::uint32_t i, const ShapeRef& shape) {
    out[i] = find_overlap(shape, set, Wanted::lowest);
  });
}

}  // namespace graze
