#include "queries/overlap.hpp"

#include <algorithm>
#include <array>
#include <graze/batch.hpp>

#include "geometry/overlap.hpp"
#include "narrow/overlaps.hpp"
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

/// Calls `take(index)` for each overlapped target of a map or a level, in no set order. `take`
/// returns the highest index that still matters.
template <class Take>
void walk(const ShapeRef& shape, const TargetSet& targets, Take take) {
  with_kind(shape, [&](const auto& own) {
    std::int32_t highest = no_limit;
    auto visit = [&](std::uint32_t index) {
      ++work.steps;
      if (static_cast<std::int32_t>(index) <= highest &&
          targets.with_target(index, [&](const auto& other) { return overlap(own, other); }))
        highest = take(index);
      return highest;
    };
    const auto ranked = [&](std::uint32_t index) {
      return rank_of(0, static_cast<std::uint32_t>(visit(index) + 1));
    };
    if (targets.is_sparse(shape)) return targets.search(overlap_key(own), ranked, any_rank);
    const Rect box = culling_box(own);
    if (valid(box)) targets.visit_near(box, visitor(visit, no_limit));
  });
}

}  // namespace

void core::collect_overlaps(const simd::Shapes& shapes, const TargetSet& targets,
                            FunctionRef<void(simd::Candidates, std::size_t)> take) {
  const Kernels kernel = targets.kernel();
  auto confirm = [&](simd::Candidates candidates, std::size_t size) {
    if (targets.skips_any()) {
      size = keep_if(candidates, size,
                     [&](std::uint32_t a, std::uint32_t b) { return b != targets.skipped_by(a); });
    }
    take(candidates, keep_overlapping(kernel, shapes, targets.shapes(), candidates, size));
    return true;
  };
  const ShapeBoxes queries(kernel, shapes, single_field(all_layers), single_field(targets.mask()));
  std::size_t done = 0;
  const auto collect_until = [&](std::size_t end) {
    targets.tree().boxes().collect(kernel, queries, {done, end - done}, sink(confirm));
    done = end + 1;
  };
  with_kind(shapes, [&](const auto& reader) {
    using Shape = decltype(reader[0]);
    for (std::uint32_t a = 0; (any_generic<Shape> || is_compound<Shape>)&&a < shapes.size; ++a) {
      if (!targets.is_sparse(reader[a])) continue;
      collect_until(a);
      const Shape own = reader[a];
      const auto take_slot = [&](std::uint32_t slot) {
        std::array<std::uint32_t, 1 + simd::max_lanes> first{a};
        std::array<std::uint32_t, 1 + simd::max_lanes> second{targets.index_of(slot)};
        if (second[0] != targets.skipped_by(a) &&
            targets.tree().with_shape_in(slot, [&](const auto& b) { return overlap(own, b); }))
          take({first.data(), second.data()}, 1);
        return any_rank;
      };
      targets.search(overlap_key(own), take_slot, any_rank);
    }
  });
  collect_until(shapes.size);
}

void core::list_overlaps(const ShapeRef& shape, const TargetSet& targets,
                         FunctionRef<void(const std::uint32_t*, std::size_t)> take) {
  switch (targets.form()) {
    case Form::view:
      return scan<long_chunk>(shape, targets, [&](const simd::Word* words, simd::Range range) {
        std::array<std::uint32_t, long_chunk + simd::max_lanes> found;
        take(found.data(), targets.kernel().overlap().list_bits(words, range, found.data()));
        return true;
      });
    case Form::index:
      return collect_overlaps(
          view_of(shape), targets,
          [&](simd::Candidates found, std::size_t size) { take(found.b, size); });
    case Form::tiles:
    case Form::level:
      return walk(shape, targets, [&](std::uint32_t tile) {
        take(&tile, 1);
        return no_limit;
      });
  }
}

std::size_t core::count_overlaps(const ShapeRef& shape, const TargetSet& targets) {
  std::size_t total = 0;
  if (targets.form() == Form::view) {
    scan<long_chunk>(shape, targets, [&](const simd::Word* words, simd::Range range) {
      total += targets.kernel().overlap().count_bits(words, range);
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
        if (targets.kernel().overlap().count_bits(words, range) == 0) return true;
        std::array<std::uint32_t, short_chunk + simd::max_lanes> found;
        targets.kernel().overlap().list_bits(words, range, found.data());
        result = found[0];
        return false;
      });
      break;
    case Form::index:
      targets.tree().find_overlaps(targets.kernel(), shape, {targets.mask(), all_layers},
                                   targets.skipped(), wanted, {&result, 1});
      break;
    case Form::tiles:
    case Form::level:
      walk(shape, targets, [&](std::uint32_t tile) {
        result = tile;
        return wanted == Wanted::any ? stop_search : static_cast<std::int32_t>(tile) - 1;
      });
      break;
  }
  return result;
}

namespace {

// The general paths are out of line, so that the plain scans need no large stack frame.

template <class Targets>
GRAZE_NOINLINE void query_any(const ShapeRef& shape, const Targets& given,
                              std::vector<std::uint32_t>& hits, Filter filter) {
  const TargetsRef& targets = given;
  const TargetSet set(targets, filter);
  hits.clear();
  list_overlaps(shape, set, [&](const std::uint32_t* found, std::size_t size) {
    if (size == 1) return hits.push_back(*found);
    hits.insert(hits.end(), found, found + size);
  });
  if (set.can_rank() && !std::is_sorted(hits.begin(), hits.end()))
    std::sort(hits.begin(), hits.end());
}

template <class Targets>
GRAZE_NOINLINE std::size_t count_any(const ShapeRef& shape, const Targets& given, Filter filter) {
  const TargetsRef& targets = given;
  return count_overlaps(shape, TargetSet(targets, filter));
}

template <class Targets>
GRAZE_NOINLINE std::uint32_t find_any(const ShapeRef& shape, const Targets& given, Filter filter,
                                      Wanted wanted) {
  const TargetsRef& targets = given;
  return find_overlap(shape, TargetSet(targets, filter), wanted);
}

}  // namespace

template <class View>
void detail::query_in(const ShapeRef& shape, const View& targets, std::vector<std::uint32_t>& hits,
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

template <class View>
bool detail::any_in(const ShapeRef& shape, const View& targets, Filter filter) {
  const PlainScan plain(shape, targets, filter);
  if (!plain.applies()) return find_any(shape, targets, filter, Wanted::any) != no_index;
  // Among a few, stopping early saves less than its branch costs.
  return plain.size() <= 128 ? plain.count() != 0 : plain.first() != no_index;
}

template <class View>
std::size_t detail::count_in(const ShapeRef& shape, const View& targets, Filter filter) {
  const PlainScan plain(shape, targets, filter);
  return plain.applies() ? plain.count() : count_any(shape, targets, filter);
}

template GRAZE_API void detail::query_in(const ShapeRef&, const RectView&,
                                         std::vector<std::uint32_t>&, Filter);
template GRAZE_API bool detail::any_in(const ShapeRef&, const RectView&, Filter);
template GRAZE_API std::size_t detail::count_in(const ShapeRef&, const RectView&, Filter);
template GRAZE_API void detail::query_in(const ShapeRef&, const CircleView&,
                                         std::vector<std::uint32_t>&, Filter);
template GRAZE_API bool detail::any_in(const ShapeRef&, const CircleView&, Filter);
template GRAZE_API std::size_t detail::count_in(const ShapeRef&, const CircleView&, Filter);
template GRAZE_API void detail::query_in(const ShapeRef&, const ShapeView&,
                                         std::vector<std::uint32_t>&, Filter);
template GRAZE_API bool detail::any_in(const ShapeRef&, const ShapeView&, Filter);
template GRAZE_API std::size_t detail::count_in(const ShapeRef&, const ShapeView&, Filter);

void query(const ShapeRef& shape, const TargetsRef& targets, std::vector<std::uint32_t>& hits,
           Filter filter) {
  detail::query_in(shape, targets, hits, filter);
}

bool any(const ShapeRef& shape, const TargetsRef& targets, Filter filter) {
  return detail::any_in(shape, targets, filter);
}

std::size_t count(const ShapeRef& shape, const TargetsRef& targets, Filter filter) {
  return detail::count_in(shape, targets, filter);
}

std::optional<std::uint32_t> first(const ShapeRef& shape, const TargetsRef& targets,
                                   Filter filter) {
  const PlainScan plain(shape, targets, filter);
  const std::uint32_t found =
      plain.applies() ? plain.first() : find_any(shape, targets, filter, Wanted::lowest);
  return found != no_index ? std::optional(found) : std::nullopt;
}

}  // namespace graze
