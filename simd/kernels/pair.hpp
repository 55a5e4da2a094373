#pragma once

// The inner loops of core/src/pairs: sweep and prune over bounds sorted by cell, and all pairs.
// Every lane count gives the same candidates in the same order, and stops alike.

#include "predicates/bounds.hpp"

namespace graze::simd {
namespace {

/// Turns pairs of tags into pairs of indices, with the first view's, or else the lower, first.
/// Drops the pairs whose tags share a flag, and returns how many are left.
inline size_t tags_to_indices(Candidates both, size_t size) {
  const Ints no_copy = splat(~(copy_flags[0] | copy_flags[1]));
  size_t kept = 0;
  for (size_t at = 0; at < size; at += lanes) {
    const Ints a = load(both.a + at);
    const Ints b = load(both.b + at);
    const uint32_t selected =
        int_bits((a & b & splat(~index_bits)) == splat(0)) & first_lanes(size - at);
    store_selected(both.a + kept, lesser(a & no_copy, b & no_copy) & splat(index_bits), selected);
    store_selected(both.b + kept, greater(a & no_copy, b & no_copy) & splat(index_bits), selected);
    kept += lane_count(selected);
  }
  return kept;
}

/// Lists row `i` with row `i + 1 + d` for each set bit `d` of `bytes[i]`. Returns the count.
inline size_t list_near(const uint32_t* bytes, const uint32_t* tags, size_t size, Candidates out) {
  size_t found = 0;
  const auto list = [&](size_t row) {
    const Ints tag = splat(tags[row]);
    uint32_t byte = bytes[row];
    for (size_t part = 0; part < near_successors && (lanes > 1 || byte != 0);
         part += lanes, byte >>= lanes) {
      const uint32_t selected = lanes < near_successors ? byte & first_lanes(lanes) : byte;
      const Ints others = load(tags + row + 1 + part);
      store(out.a + found, tag);
      store_selected(out.b + found, others, selected);
      found += lane_count(selected);
    }
  };
  size_t row = 0;
  for (; row + 4 <= size; row += 4) list(row), list(row + 1), list(row + 2), list(row + 3);
  for (; row < size; ++row) list(row);
  return tags_to_indices(out, found);
}

/// Tests a block of rows against itself shifted by 1, 2 and so on, with no broadcast or branch.
template <Bound Form>
size_t sweep_near_as(const SortedBounds sorted, Range rows, Candidates out) {
  uint32_t bytes[near_batch];
  for (size_t at = rows.begin; at < rows.begin + rows.size; at += lanes) {
    const auto own = read_bound<Form>(sorted.columns, Whole{at});
    Ints byte = splat(0);
    for (uint32_t d = 0; d < near_successors; ++d) {
      if (lanes == 1 && d >= sorted.successors[at]) break;
      const Mask met = meet(own, read_bound<Form>(sorted.columns, Whole{at + 1 + d}));
      byte = byte | only_where(met, splat(1U << d));
    }
    const Ints count = lesser(load(sorted.successors + at), splat(near_successors));
    store(bytes + (at - rows.begin), byte & (power_of_two(count) - splat(1)));
  }
  return list_near(bytes, sorted.columns.tag + rows.begin, rows.size, out);
}

/// Lists the pairs of up to `near_batch` rows with their near successors.
inline size_t sweep_near(Bound bound, const SortedBounds& sorted, Range rows, Candidates out) {
  assert(rows.size <= near_batch);
  return bound == Bound::box ? sweep_near_as<Bound::box>(sorted, rows, out)
                             : sweep_near_as<Bound::disc>(sorted, rows, out);
}

/// For each step `i`, tests the row `row_of(i)` against those in `others_of(row)`.
template <Bound Form, class RowOf, class OthersOf>
Progress sweep_rows(const BoxColumns rows, RowOf row_of, OthersOf others_of, size_t i,
                    const Progress limit, const Candidates out) {
  // Blocks with a hit are listed later, which keeps each test's dependency chain short.
  struct Noted {
    uint32_t row, first, selected;
  } noted[128];
  size_t notes = 0;
  size_t found = 0;
  size_t listed = 0;
  const auto list = [&] {
    for (const Noted* note = noted; note != noted + notes; ++note) {
      store(out.a + listed, splat(rows.tag[note->row]));
      store_selected(out.b + listed, load(rows.tag + note->first), note->selected);
      listed += lane_count(note->selected);
    }
    notes = 0;
  };
  size_t work = 0;
  for (; i < limit.next && found < limit.found && work < limit.work; ++i) {
    const size_t row = row_of(i);
    const auto own = read_bound<Form>(rows, Repeat{row});
    const auto [begin, size] = others_of(row);
    for (size_t j = 0; j < size; j += lanes) {
      if (notes == sizeof noted / sizeof noted[0]) list();
      const uint32_t selected =
          bits(meet(own, read_bound<Form>(rows, Whole{begin + j}))) & first_lanes(size - j);
      noted[notes] = {static_cast<uint32_t>(row), static_cast<uint32_t>(begin + j), selected};
      notes += selected != 0 ? 1 : 0;
      found += lane_count(selected);
    }
    work += size / max_lanes;
  }
  list();
  return {i, tags_to_indices(out, found), work};
}

template <class... Arguments>
inline Progress sweep_as(Bound bound, Arguments... arguments) {
  return bound == Bound::box ? sweep_rows<Bound::box>(arguments...)
                             : sweep_rows<Bound::disc>(arguments...);
}

/// Lists the pairs of the rows in `far`, from number `from` on, with their far successors. Stops
/// between two rows once a `limit` is reached.
inline Progress sweep_far(Bound bound, const SortedBounds& sorted, const uint32_t* far, size_t from,
                          Progress limit, Candidates out) {
  const auto others = [successors = sorted.successors](size_t row) {
    return Range{row + 1 + near_successors, successors[row] - near_successors};
  };
  return sweep_as(
      bound, sorted.columns, [far](size_t i) { return size_t{far[i]}; }, others, from, limit, out);
}

/// As `sweep_far`, but tests unsorted rows against all later `others`. Candidates come out sorted.
inline Progress sweep_all(Bound bound, const BoxColumns& rows, Range others, size_t from,
                          Progress limit, Candidates out) {
  const auto after = [others](size_t row) {
    return row < others.begin ? others : Range{row + 1, others.begin + others.size - row - 1};
  };
  return sweep_as(
      bound, rows, [](size_t i) { return i; }, after, from, limit, out);
}

}  // namespace
}  // namespace graze::simd
