#pragma once

// The inner loops of the pair finder; core/src/broad has the methods.

#include "box_kernels.hpp"

namespace graze::simd {
namespace {

/// Tests each box of a strip against those after it, and lists the indices of those that meet and
/// share no flag, lower tag first. `floor[j]` is the least `min_x` from row `j` on, which ends a
/// scan exactly even though the strip is only roughly sorted. Stops between two boxes once a
/// `limit` is reached.
inline Progress sweep_strip(BoxColumns strip, const float* floor, Progress from, Progress limit,
                            Candidates out) {
  assert(floor[limit.next] == infinity());
  auto [i, found, work] = from;
  for (; i < limit.next && found < limit.found && work < limit.work; ++i) {
    const RectLanes box = read(strip, Repeat{i});
    const float end = strip.max_x[i];
    const Ints tag = splat(strip.tag[i]);
    const Ints flags = tag & splat(~index_bits);
    size_t j = i + 1;
    do {
      const Ints tags = load(strip.tag + j);
      const Mask apart = same_bits<Mask>((tags & flags) == splat(0));
      const uint32_t selected = bits(meet(box, read(strip, Whole{j})) && apart);
      store(out.a + found, tag);
      store_selected(out.b + found, tags, selected);
      found += lane_count(selected);
      j += lanes;
    } while (floor[j] < end);
    work += (j - i - 1 - lanes) / max_lanes;
  }
  for (size_t at = from.found; at < found; at += lanes) {
    const Ints a = load(out.a + at) & splat(~carried_flag);
    const Ints b = load(out.b + at) & splat(~carried_flag);
    store(out.a + at, select(a < b, a, b) & splat(index_bits));
    store(out.b + at, select(a < b, b, a) & splat(index_bits));
  }
  return {i, found, work};
}

template <class ShapeOf>
Progress probe_cells_with(const CellProbes& cells, ShapeOf shape_of, Progress from, Progress limit,
                          Candidates out) {
  const auto [probes, cell_of, filed, cell_starts] = cells;
  constexpr size_t ahead = 6;
  auto [i, found, work] = from;
  for (; i < limit.next && found < limit.found && work < limit.work; ++i) {
    // Cells are visited at random, and each mispredicted loop below would wait for its misses.
    if (i + 2 * ahead < limit.next) {
      prefetch(cell_starts + cell_of[i + 2 * ahead]);
      const size_t soon = cell_starts[cell_of[i + ahead]];
      prefetch(filed.min_x + soon);
      prefetch(filed.min_y + soon);
      prefetch(filed.max_x + soon);
      prefetch(filed.max_y + soon);
      prefetch(filed.tag + soon);
    }
    const auto shape = shape_of(i);
    const Ints tag = splat(probes.tag[i]);
    size_t j = cell_starts[cell_of[i]];
    const size_t end = cell_starts[cell_of[i] + 1];
    work += (end - j) / max_lanes;
    do {
      const uint32_t selected = bits(meet(shape, read(filed, Whole{j}))) & first_lanes(end - j);
      store(out.a + found, tag);
      store_selected(out.b + found, load(filed.tag + j), selected);
      found += lane_count(selected);
      j += lanes;
    } while (j < end);
  }
  return {i, found, work};
}

/// Tests each probe against the boxes filed in its cell, and lists the tags of those that meet.
/// Stops between two probes once a `limit` is reached.
inline Progress probe_cells(const CellProbes& cells, Progress from, Progress limit,
                            Candidates out) {
  const auto box_of = [probes = cells.probes](size_t row) { return shape_at(probes, row); };
  return probe_cells_with(cells, box_of, from, limit, out);
}

/// The same, but a probe is the circle that its tag names instead of its box.
inline Progress probe_cells_with_circles(const Shapes& circles, const CellProbes& cells,
                                         Progress from, Progress limit, Candidates out) {
  assert(circles.kind == Kind::circle);
  const FieldReader x(circles.fields[0]);
  const FieldReader y(circles.fields[1]);
  const FieldReader radius(circles.fields[radius_field]);
  const auto circle_of = [=, tags = cells.probes.tag](size_t row) {
    const size_t i = tags[row];
    return CircleLanes{Floats(x.number(i)), Floats(y.number(i)), Floats(radius.number(i))};
  };
  return probe_cells_with(cells, circle_of, from, limit, out);
}

/// Moves the boxes that reach past `y` to the front, in order, and flags them as carried.
inline size_t keep_reaching(BoxColumns strip, size_t size, float y) {
  size_t kept = 0;
  for (size_t at = 0; at < size; at += lanes) {
    const RectLanes box = read(strip, Whole{at});
    kept = append(strip, kept, box, load(strip.tag + at) | splat(carried_flag),
                  bits(Floats(y) < box.max_y) & first_lanes(size - at));
  }
  return kept;
}

/// Writes candidates as pairs of 32-bit indices.
inline void finish_pairs(Candidates candidates, size_t size, void* pairs) {
  for_each_block({0, size}, [candidates, pairs](auto reader, size_t count) {
    store_pairs(pairs, reader.at, count, reader(candidates.a), reader(candidates.b));
  });
}

/// Takes distinct pairs grouped by `a` and writes them with each run in the order of `b`. A pair's
/// place is found by counting the smaller and larger among its neighbours, which needs no branch
/// per pair. Runs longer than `max_run` must be in order already. `grouped` is read for
/// `max_run + max_lanes` places on either side, where `a` must match no pair.
inline void rank_runs(Candidates grouped, size_t size, void* pairs) {
  assert(size == 0 || (grouped.a[-1] != grouped.a[0] && grouped.a[size] != grouped.a[size - 1]));
  const Ints one = splat(1);
  for (size_t at = 0; at < size; at += lanes) {
    const uint32_t* a = grouped.a + at;
    const uint32_t* b = grouped.b + at;
    const Ints own_a = load(a);
    const Ints own_b = load(b);
    const uint32_t real = first_lanes(size - at);
    Ints place = counting_from(at);
    const auto compare = [&](size_t gap) {
      const IntMask after = load(a + gap) == own_a;
      const IntMask before = load(a - gap) == own_a;
      place = select(after && load(b + gap) < own_b, place + one, place);
      place = select(before && own_b < load(b - gap), place - one, place);
      return after || before;
    };
    // Several gaps per round make the number of rounds easier to predict.
    constexpr size_t gaps = lanes < 4 ? 1 : 4;
    for (size_t gap = 1; gap <= max_run; gap += gaps) {
      for (size_t step = 0; step + 1 < gaps; ++step) compare(gap + step);
      if ((int_bits(compare(gap + gaps - 1)) & real) == 0) break;
    }
    uint32_t places[lanes];
    Ints both[2];
    store(places, place);
    interleave(own_a, own_b, both);
    const size_t count = smaller(size - at, lanes);
    for (size_t i = 0; i < count; ++i) {
      assert(places[i] < size);
      std::memcpy(static_cast<char*>(pairs) + size_t{places[i]} * 8,
                  reinterpret_cast<const char*>(both) + i * 8, 8);
    }
  }
}

}  // namespace
}  // namespace graze::simd
