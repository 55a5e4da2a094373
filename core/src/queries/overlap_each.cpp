// Each shape of a view against targets. An index takes them in batches, and the rest one by one.

#include <algorithm>
#include <graze/batch.hpp>

#include "broad/pair_sorter.hpp"
#include "queries/lists.hpp"
#include "queries/overlap.hpp"

namespace graze {

using namespace core;

namespace {

/// Calls `body(i, shape)` for each shape, as the one that asks.
template <class Body>
void for_each_asker(const simd::Shapes& shapes, TargetSet& targets, Body body) {
  with_kind(shapes, [&](const auto& reader) {
    for (std::uint32_t i = 0; i < shapes.size; ++i) {
      targets.ask_as(i);
      body(i, reader[i]);
    }
  });
}

TargetSet checked(const ShapeView& shapes, const TargetsRef& targets, Filter filter,
                  std::size_t out_size) {
  require_length("the output", out_size, shapes.size());
  return {targets, filter, TargetSet::Askers::each};
}

}  // namespace

void query_each(const ShapeView& shapes, const TargetsRef& targets, std::vector<Pair>& hits,
                Filter filter) {
  TargetSet set(targets, filter, TargetSet::Askers::each);
  if (set.form() == TargetSet::Form::index) {
    ListWriter writer(hits);
    collect_overlaps(lowered(shapes), set, [&](simd::Candidates found, std::size_t size) {
      set.kernel().finish_pairs(found, size, writer.append(size));
    });
    writer.finish();
    return sort_runs(set.kernel(), hits);
  }
  hits.clear();
  for_each_asker(lowered(shapes), set, [&](std::uint32_t a, const ShapeRef& shape) {
    list_overlaps(shape, set, [&](const std::uint32_t* found, std::size_t size) {
      for (std::size_t i = 0; i < size; ++i) hits.push_back({a, found[i]});
    });
  });
}

void count_each(const ShapeView& shapes, const TargetsRef& targets, std::span<std::uint32_t> out,
                Filter filter) {
  TargetSet set = checked(shapes, targets, filter, out.size());
  if (set.form() == TargetSet::Form::index) {
    std::fill(out.begin(), out.end(), 0);
    return collect_overlaps(lowered(shapes), set, [&](simd::Candidates found, std::size_t size) {
      for (std::size_t i = 0; i < size; ++i) ++out[found.a[i]];
    });
  }
  for_each_asker(lowered(shapes), set, [&](std::uint32_t i, const ShapeRef& shape) {
    out[i] = static_cast<std::uint32_t>(count_overlaps(shape, set));
  });
}

void any_each(const ShapeView& shapes, const TargetsRef& targets, std::span<std::uint8_t> out,
              Filter filter) {
  TargetSet set = checked(shapes, targets, filter, out.size());
  for_each_asker(lowered(shapes), set, [&](std::uint32_t i, const ShapeRef& shape) {
    out[i] = find_overlap(shape, set, Wanted::any) != no_index ? 1 : 0;
  });
}

void first_each(const ShapeView& shapes, const TargetsRef& targets, std::span<std::uint32_t> out,
                Filter filter) {
  TargetSet set = checked(shapes, targets, filter, out.size());
  for_each_asker(lowered(shapes), set, [&](std::uint32_t i, const ShapeRef& shape) {
    out[i] = find_overlap(shape, set, Wanted::lowest);
  });
}

}  // namespace graze
