#include <cmath>
#include <cstring>

#include "baselines/specialist.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace graze::bench::specialist {

namespace {

using std::size_t;
using std::uint32_t;

constexpr size_t batch = 8192;

struct Found {
  uint32_t a[batch], b[batch];
  size_t size = 0;
};

float least(float a, float b) { return b < a ? b : a; }
float most(float a, float b) { return a < b ? b : a; }

bool meet(const Box& a, const Box& b) {
  return (int{a.min_x < b.max_x} & int{b.min_x < a.max_x} & int{a.min_y < b.max_y} &
          int{b.min_y < a.max_y}) != 0;
}

int column_of(const Grid& grid, float x) {
  return static_cast<int>((x - grid.corner.x) * grid.cells_per_unit.x);
}
int row_of(const Grid& grid, float y) {
  return static_cast<int>((y - grid.corner.y) * grid.cells_per_unit.y);
}
size_t start_count(const Grid& grid) { return static_cast<size_t>(grid.columns * grid.rows) + 4; }

void find_keys(const Grid grid, const Bodies bodies, float back) {
  uint32_t* __restrict keys = grid.keys;
  for (size_t i = 0; i < bodies.size; ++i) {
    keys[i] = static_cast<uint32_t>(row_of(grid, bodies.min_y[i] - back) * grid.columns +
                                    column_of(grid, bodies.min_x[i] - back));
  }
}

#ifdef __AVX2__

using Floats = __m256;
using Ints = __m256i;

struct PackTable {
  alignas(32) uint32_t rows[256][8] = {};

  constexpr PackTable() {
    for (uint32_t mask = 0; mask < 256; ++mask) {
      for (uint32_t lane = 0, next = 0; lane < 8; ++lane) {
        if (((mask >> lane) & 1U) != 0) rows[mask][next++] = lane;
      }
    }
  }
};
constexpr PackTable pack_table;

Floats all(float value) { return _mm256_set1_ps(value); }
Ints all(uint32_t value) { return _mm256_set1_epi32(static_cast<int>(value)); }
Floats load(const float* from) { return _mm256_loadu_ps(from); }
Ints load(const uint32_t* from) { return _mm256_loadu_si256(reinterpret_cast<const Ints*>(from)); }
void store(void* to, Ints values) { _mm256_storeu_si256(static_cast<Ints*>(to), values); }
Floats below(Floats a, Floats b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
uint32_t bits(Floats mask) { return static_cast<uint32_t>(_mm256_movemask_ps(mask)); }
Ints packed(Ints values, uint32_t mask) {
  return _mm256_permutevar8x32_epi32(values, load(pack_table.rows[mask]));
}
size_t population(uint32_t mask) { return static_cast<size_t>(__builtin_popcount(mask)); }

struct Boxes {
  Floats min_x, min_y, max_x, max_y;
};

uint32_t meet(const Boxes& a, const Boxes& b) {
  return bits(_mm256_and_ps(_mm256_and_ps(below(a.min_x, b.max_x), below(b.min_x, a.max_x)),
                            _mm256_and_ps(below(a.min_y, b.max_y), below(b.min_y, a.max_y))));
}

Boxes gather(const Box* boxes, const uint32_t* at) {
  const auto two = [=](int i) {
    return _mm256_loadu2_m128(&boxes[at[i + 4]].min_x, &boxes[at[i]].min_x);
  };
  const Floats low_front = _mm256_unpacklo_ps(two(0), two(1));
  const Floats high_front = _mm256_unpackhi_ps(two(0), two(1));
  const Floats low_back = _mm256_unpacklo_ps(two(2), two(3));
  const Floats high_back = _mm256_unpackhi_ps(two(2), two(3));
  return {_mm256_shuffle_ps(low_front, low_back, 0x44),
          _mm256_shuffle_ps(low_front, low_back, 0xEE),
          _mm256_shuffle_ps(high_front, high_back, 0x44),
          _mm256_shuffle_ps(high_front, high_back, 0xEE)};
}

Floats gather(const float* from, const uint32_t* at) {
  return _mm256_setr_ps(from[at[0]], from[at[1]], from[at[2]], from[at[3]], from[at[4]],
                        from[at[5]], from[at[6]], from[at[7]]);
}

/// Lists (probe, entry) without branching, and then tests eight at a time.
template <bool Round>
size_t probe_in_lanes(const Grid grid, const Bodies probes, Pair* const first) {
  const Ints steps = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  Found listed;
  Pair* out = first;
  for (uint32_t i = 0; i < probes.size;) {
    size_t size = 0;
    for (; i < probes.size && size < 1024; ++i) {
      uint32_t entry = grid.starts[grid.keys[i]];
      const uint32_t end = grid.starts[grid.keys[i] + 1];
      size_t at = size;
      size += end - entry;
      do {
        store(listed.a + at, all(i));
        store(listed.b + at, _mm256_add_epi32(all(entry), steps));
        at += 8;
        entry += 8;
      } while (entry < end);
    }
    store(listed.a + size, all(0U));
    store(listed.b + size, all(0U));
    Pair* const start = out;
    for (size_t at = 0; at < size; at += 8) {
      const uint32_t* const own = listed.a + at;
      const Boxes box = gather(grid.boxes, listed.b + at);
      const Floats x = gather(probes.min_x, own);
      const Floats y = gather(probes.min_y, own);
      uint32_t mask = 0;
      if constexpr (Round) {
        const Floats dx = x - _mm256_min_ps(_mm256_max_ps(x, box.min_x), box.max_x);
        const Floats dy = y - _mm256_min_ps(_mm256_max_ps(y, box.min_y), box.max_y);
        mask = bits(below(dx * dx + dy * dy, all(probes.radius * probes.radius)));
      } else {
        mask = meet({x, y, gather(probes.max_x, own), gather(probes.max_y, own)}, box);
      }
      mask = _bzhi_u32(mask, static_cast<uint32_t>(size - at < 8 ? size - at : 8));
      const Ints a = packed(load(own), mask);
      const Ints b = packed(load(listed.b + at), mask);
      const Ints low = _mm256_unpacklo_epi32(a, b);
      const Ints high = _mm256_unpackhi_epi32(a, b);
      store(out, _mm256_permute2x128_si256(low, high, 0x20));
      store(out + 4, _mm256_permute2x128_si256(low, high, 0x31));
      out += population(mask);
    }
    for (Pair* pair = start; pair != out; ++pair) pair->b = grid.ids[pair->b];
  }
  return static_cast<size_t>(out - first);
}

#endif

template <bool Wide>
void add_up(uint32_t* counts, size_t size) {
  uint32_t total = 0;
  size_t i = 0;
#ifdef __AVX2__
  if constexpr (Wide) {
    Ints carry = all(0U);
    for (; i + 8 <= size; i += 8) {
      Ints sums = load(counts + i);
      sums = _mm256_add_epi32(sums, _mm256_slli_si256(sums, 4));
      sums = _mm256_add_epi32(sums, _mm256_slli_si256(sums, 8));
      const Ints halves = _mm256_shuffle_epi32(sums, 255);
      sums = _mm256_add_epi32(sums, _mm256_permute2x128_si256(halves, halves, 8));
      store(counts + i, _mm256_add_epi32(sums, carry));
      carry = _mm256_add_epi32(carry, _mm256_permutevar8x32_epi32(sums, all(7U)));
    }
    total = static_cast<uint32_t>(_mm256_extract_epi32(carry, 0));
  }
#endif
  for (; i < size; ++i) counts[i] = total += counts[i];
}

template <bool Wide>
void file(const Grid grid, const Bodies bodies) {
  std::memset(grid.starts, 0, start_count(grid) * sizeof(uint32_t));
  find_keys(grid, bodies, 0);
  const uint32_t* __restrict keys = grid.keys;
  uint32_t* __restrict starts = grid.starts;
  uint32_t* __restrict ids = grid.ids;
  for (size_t i = 0; i < bodies.size; ++i) ++starts[keys[i] + 2];
  add_up<Wide>(starts, start_count(grid));
  for (uint32_t i = 0; i < bodies.size; ++i) ids[starts[keys[i] + 1]++] = i;
  const auto gather_column = [ids, size = size_t{bodies.size}](const float* __restrict from,
                                                               float* __restrict to) {
    for (size_t i = 0; i < size; ++i) to[i] = from[ids[i]];
  };
  gather_column(bodies.min_x, grid.sorted[0]);
  gather_column(bodies.min_y, grid.sorted[1]);
  if (bodies.radius > 0) return;
  gather_column(bodies.max_x, grid.sorted[2]);
  gather_column(bodies.max_y, grid.sorted[3]);
}

/// Calls `visit(i, begin, end)` twice for each filed body: for the rest of its row, and the next.
template <bool Round, class Visit, class After>
void walk(const Grid grid, Visit visit, After after) {
  for (int row = 0; row + 1 < grid.rows; ++row) {
    const uint32_t* const own = grid.starts + static_cast<std::ptrdiff_t>(row) * grid.columns;
    const uint32_t* const next = own + grid.columns;
    for (uint32_t i = own[0], end = next[0]; i < end; ++i) {
      const float x = grid.sorted[0][i];
      const int left = column_of(grid, x - grid.largest);
      const int right = column_of(grid, Round ? x + grid.largest : grid.sorted[2][i]) + 1;
      const Box box{x, grid.sorted[1][i], Round ? 0 : grid.sorted[2][i],
                    Round ? 0 : grid.sorted[3][i]};
      const uint32_t id = grid.ids[i];
      visit(box, id, i + 1, own[right]);
      visit(box, id, next[left], next[right]);
      after();
    }
  }
}

template <bool Wide, bool Round>
size_t list_pairs(const Grid grid, const Bodies bodies, Pair* const first) {
  const float reach_squared = (2 * bodies.radius) * (2 * bodies.radius);
  const float* const min_x = grid.sorted[0];
  const float* const min_y = grid.sorted[1];
  const float* const max_x = grid.sorted[2];
  const float* const max_y = grid.sorted[3];
  Found found;
  size_t size = 0;
  Pair* out = first;
  const auto flush = [&] {
    for (size_t i = 0; i < size; ++i) {
      const uint32_t a = found.a[i];
      const uint32_t b = found.b[i];
      out[i] = {a < b ? a : b, a < b ? b : a};
    }
    out += size;
    size = 0;
  };
  const auto test = [&](const Box& box, uint32_t id, uint32_t j, uint32_t end) {
#ifdef __AVX2__
    if constexpr (Wide) {
      do {
        uint32_t mask = 0;
        if constexpr (Round) {
          const Floats dx = all(box.min_x) - load(min_x + j);
          const Floats dy = all(box.min_y) - load(min_y + j);
          mask = bits(below(dx * dx + dy * dy, all(reach_squared)));
        } else {
          mask = meet(Boxes{all(box.min_x), all(box.min_y), all(box.max_x), all(box.max_y)},
                      Boxes{load(min_x + j), load(min_y + j), load(max_x + j), load(max_y + j)});
        }
        mask = _bzhi_u32(mask, end - j);
        store(found.a + size, all(id));
        store(found.b + size, packed(load(grid.ids + j), mask));
        size += population(mask);
        j += 8;
      } while (j < end);
      return;
    }
#endif
    for (; j < end; ++j) {
      found.a[size] = id;
      found.b[size] = grid.ids[j];
      const float dx = box.min_x - min_x[j];
      const float dy = box.min_y - min_y[j];
      size += (Round ? dx * dx + dy * dy < reach_squared
                     : meet(box, {min_x[j], min_y[j], max_x[j], max_y[j]}))
                  ? 1U
                  : 0U;
    }
  };
  walk<Round>(grid, test, [&] {
    if (size > batch / 4) flush();
  });
  flush();
  return static_cast<size_t>(out - first);
}

template <bool Round>
size_t probe_one_by_one(const Grid grid, const Bodies probes, Pair* const first) {
  Pair* out = first;
  for (uint32_t i = 0; i < probes.size; ++i) {
    const float x = probes.min_x[i];
    const float y = probes.min_y[i];
    for (uint32_t j = grid.starts[grid.keys[i]], end = grid.starts[grid.keys[i] + 1]; j < end;
         ++j) {
      const Box box = grid.boxes[j];
      *out = {i, grid.ids[j]};
      const float dx = x - least(most(x, box.min_x), box.max_x);
      const float dy = y - least(most(y, box.min_y), box.max_y);
      out += (Round ? dx * dx + dy * dy < probes.radius * probes.radius
                    : meet({x, y, probes.max_x[i], probes.max_y[i]}, box))
                 ? 1
                 : 0;
    }
  }
  return static_cast<size_t>(out - first);
}

}  // namespace

template <bool Wide>
size_t Loops<Wide>::pairs(const Grid& grid, const Bodies& bodies, Pair* out) {
  file<Wide>(grid, bodies);
  return bodies.radius > 0 ? list_pairs<Wide, true>(grid, bodies, out)
                           : list_pairs<Wide, false>(grid, bodies, out);
}

template <bool Wide>
void Loops<Wide>::spread(const Grid& grid, const Bodies& rects) {
  const auto for_each_entry = [grid, rects](auto body) {
    for (uint32_t i = 0; i < rects.size; ++i) {
      const int left = column_of(grid, rects.min_x[i] - grid.largest);
      const int right = column_of(grid, rects.max_x[i]);
      for (int y = row_of(grid, rects.min_y[i] - grid.largest), top = row_of(grid, rects.max_y[i]);
           y <= top; ++y) {
        for (int x = left; x <= right; ++x) body(grid.starts + (y * grid.columns + x), i);
      }
    }
  };
  std::memset(grid.starts, 0, start_count(grid) * sizeof(uint32_t));
  for_each_entry([](uint32_t* cell, uint32_t /*i*/) { ++cell[2]; });
  add_up<Wide>(grid.starts, start_count(grid));
  for_each_entry([grid, rects](uint32_t* cell, uint32_t i) {
    const uint32_t place = cell[1]++;
    grid.boxes[place] = {rects.min_x[i], rects.min_y[i], rects.max_x[i], rects.max_y[i]};
    grid.ids[place] = i;
  });
}

template <bool Wide>
size_t Loops<Wide>::probe(const Grid& grid, const Bodies& probes, Pair* out) {
  find_keys(grid, probes, probes.radius);
  const bool round = probes.radius > 0;
#ifdef __AVX2__
  if constexpr (Wide) {
    return round ? probe_in_lanes<true>(grid, probes, out)
                 : probe_in_lanes<false>(grid, probes, out);
  }
#endif
  return round ? probe_one_by_one<true>(grid, probes, out)
               : probe_one_by_one<false>(grid, probes, out);
}

template struct Loops<false>;
template struct Loops<true>;

void separate(const Grid& grid, const Bodies& circles, Vec2* push) {
  file<false>(grid, circles);
  std::memset(static_cast<void*>(push), 0, circles.size * sizeof(Vec2));
  const auto shove = [grid, push, reach = 2 * circles.radius](const Box& own, uint32_t id,
                                                              uint32_t j, uint32_t end) {
    for (; j < end; ++j) {
      const float dx = own.min_x - grid.sorted[0][j];
      const float dy = own.min_y - grid.sorted[1][j];
      const float squared = dx * dx + dy * dy;
      if (squared >= reach * reach || squared == 0) continue;
      const float apart = std::sqrt(squared);
      const float scale = 0.5F * (reach - apart) / apart;
      push[id] = {push[id].x + dx * scale, push[id].y + dy * scale};
      Vec2& other = push[grid.ids[j]];
      other = {other.x - dx * scale, other.y - dy * scale};
    }
  };
  walk<true>(grid, shove, [] {});
}

}  // namespace graze::bench::specialist
