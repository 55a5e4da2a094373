#include "queries/overlap.hpp"

#include <algorithm>
#include <array>
#include <graze/batch.hpp>

#include "narrow/overlap.hpp"
#include "queries/overlap_tests.hpp"
#include "queries/plain_scan.hpp"

namespace graze {

using namespace core;

namespace {

using Form = TargetSet::Form;

constexpr std::size_t long_chunk = 4096;
constexpr std::size_t short_chunk = 512;
/// Beyond this many targets, listing the hits from words of bits is faster.
constexpr std::size_t most_plain = 256;

simd::Shapes view_of(const ShapeRef& shape) {
  return with_kind(shape, [](const auto& typed) { return as_view(typed); });
}

/// Calls `body(words, range)` with the bits of each chunk of a view, until it returns false.
template <std::size_t Chunk, class Body>
void scan(const ShapeRef& shape, const TargetSet& targets, Body body) {
  const simd::Shapes one = view_of(shape);
  for_each_chunk(targets.shapes().size, Chunk, [&](simd::Range range) {
    std::array<simd::Word, Chunk / simd::word_bits> words;
    overlap_one(targets.kernel(), one, targets.shapes(), range, targets.mask(), words.data());
    // An index before the chunk wraps around, and so is past it too.
    if (const std::size_t bit = targets.skipped() - range.begin; bit < range.size) {
      words[bit / simd::word_bits] &= ~(simd::Word{1} << (bit % simd::word_bits));
    }
    return body(words.data(), range);
  });
}

/// Calls `take(index)` for each overlapped tile, ascending, until it returns false.
template <class Take>
void walk(const ShapeRef& shape, const TargetSet& targets, Take take) {
  with_kind(shape, [&](const auto& own) {
    auto visit = [&](std::uint32_t tile) {
      const bool hit =
          targets.with_target(tile, [&](const auto& other) { return overlap(own, other); });
      return !hit || take(tile) ? no_limit : stop_search;
    };
    const Rect box = culling_box(own);
    if (valid(box)) targets.tiles().visit_near(box, targets.mask(), visitor(visit, no_limit));
  });
}

}  // namespace

void core::collect_overlaps(const simd::Shapes& shapes, const TargetSet& targets,
                            FunctionRef<void(simd::Candidates, std::size_t)> take) {
  const simd::Kernels& kernel = targets.kernel();
  auto confirm = [&](simd::Candidates candidates, std::size_t size) {
    if (targets.skips_any()) {
      size = keep_if(candidates, size,
                     [&](std::uint32_t a, std::uint32_t b) { return b != targets.skipped_by(a); });
    }
    take(candidates, keep_overlapping(kernel, shapes, targets.shapes(), candidates, size));
    return true;
  };
  const ShapeBoxes askers(kernel, shapes, single_field(all_layers), single_field(targets.mask()));
  targets.tree().boxes().collect(kernel, askers, {0, shapes.size}, sink(confirm));
}

void core::list_overlaps(const ShapeRef& shape, const TargetSet& targets,
                         FunctionRef<void(const std::uint32_t*, std::size_t)> take) {
  switch (targets.form()) {
    case Form::view:
      return scan<long_chunk>(shape, targets, [&](const simd::Word* words, simd::Range range) {
        std::array<std::uint32_t, long_chunk + simd::max_lanes> found;
        take(found.data(), targets.kernel().list_bits(words, range, found.data()));
        return true;
      });
    case Form::index:
      return collect_overlaps(
          view_of(shape), targets,
          [&](simd::Candidates found, std::size_t size) { take(found.b, size); });
    case Form::tiles:
      return walk(shape, targets, [&](std::uint32_t tile) {
        take(&tile, 1);
        return true;
      });
  }
}

std::size_t core::count_overlaps(const ShapeRef& shape, const TargetSet& targets) {
  std::size_t total = 0;
  if (targets.form() == Form::view) {
    scan<long_chunk>(shape, targets, [&](const simd::Word* words, simd::Range range) {
      total += targets.kernel().count_bits(words, range);
      return true;
    });
  } else {
    list_overlaps(shape, targets,
                  [&](const std::uint32_t* /*found*/, std::size_t size) { total += size; });
  }
  return total;
}

std::uint32_t core::find_overlap(const ShapeRef& shape, const TargetSet& targets, Wanted wanted) {
  std::uint32_t result = no_index;
  switch (targets.form()) {
    case Form::view:
      scan<short_chunk>(shape, targets, [&](const simd::Word* words, simd::Range range) {
        if (targets.kernel().count_bits(words, range) == 0) return true;
        std::array<std::uint32_t, short_chunk + simd::max_lanes> found;
        targets.kernel().list_bits(words, range, found.data());
        result = found[0];
        return false;
      });
      break;
    case Form::index:
      targets.tree().find_overlaps(targets.kernel(), shape, {targets.mask(), all_layers},
                                   targets.skipped(), wanted, {&result, 1});
      break;
    case Form::tiles:
      walk(shape, targets, [&](std::uint32_t tile) {
        result = tile;
        return false;
      });
      break;
  }
  return result;
}

namespace {

// The general ways are apart, so that the plain ones need no room for them.

GRAZE_NOINLINE void query_any(const ShapeRef& shape, const TargetsRef& targets,
                              std::vector<std::uint32_t>& hits, Filter filter) {
  const TargetSet set(targets, filter);
  hits.clear();
  list_overlaps(shape, set, [&](const std::uint32_t* found, std::size_t size) {
    if (size == 1) return hits.push_back(*found);
    hits.insert(hits.end(), found, found + size);
  });
  if (set.form() == Form::index) std::sort(hits.begin(), hits.end());
}

GRAZE_NOINLINE std::size_t count_any(const ShapeRef& shape, const TargetsRef& targets,
                                     Filter filter) {
  return count_overlaps(shape, TargetSet(targets, filter));
}

GRAZE_NOINLINE std::uint32_t find_any(const ShapeRef& shape, const TargetsRef& targets,
                                      Filter filter, Wanted wanted) {
  return find_overlap(shape, TargetSet(targets, filter), wanted);
}

}  // namespace

void query(const ShapeRef& shape, const TargetsRef& targets, std::vector<std::uint32_t>& hits,
           Filter filter) {
  const PlainScan plain(shape, targets, filter);
  if (!plain.applies() || plain.size() > most_plain) return query_any(shape, targets, hits, filter);
  constexpr std::size_t few = 8;
  std::array<std::uint32_t, most_plain + simd::max_lanes> found;
  std::fill_n(found.begin(), few, 0);
  const std::size_t size = plain.list(found.data());
  hits.clear();
  if (size <= few && hits.capacity() >= few) [[likely]] {
    // A fixed length spares the branches on the number of hits, which could not be predicted.
    hits.assign(found.data(), found.data() + few);
    hits.erase(hits.begin() + static_cast<std::ptrdiff_t>(size), hits.end());
  } else {
    if (size > hits.capacity()) hits.reserve(std::max({size, few, 2 * hits.capacity()}));
    hits.insert(hits.end(), found.data(), found.data() + size);
  }
}

bool any(const ShapeRef& shape, const TargetsRef& targets, Filter filter) {
  const PlainScan plain(shape, targets, filter);
  if (!plain.applies()) return find_any(shape, targets, filter, Wanted::any) != no_index;
  // Among a few, stopping early saves less than its branch costs.
  return plain.size() <= 128 ? plain.count() != 0 : plain.first() != no_index;
}

std::size_t count(const ShapeRef& shape, const TargetsRef& targets, Filter filter) {
  const PlainScan plain(shape, targets, filter);
  return plain.applies() ? plain.count() : count_any(shape, targets, filter);
}

std::optional<std::uint32_t> first(const ShapeRef& shape, const TargetsRef& targets,
                                   Filter filter) {
  const PlainScan plain(shape, targets, filter);
  const std::uint32_t found =
      plain.applies() ? plain.first() : find_any(shape, targets, filter, Wanted::lowest);
  return found != no_index ? std::optional(found) : std::nullopt;
}

}  // namespace graze
