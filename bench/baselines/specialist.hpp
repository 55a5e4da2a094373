#pragma once

// The grid of a specialist who knows the game: it is told the world's bounds and the largest size,
// has its cell tuned, checks nothing, and lists pairs in no order. specialist_loops.cpp is built
// for AVX2 where the compiler has it, so it takes only raw pointers; tuned_grid.hpp owns the
// memory.

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>

namespace graze::bench::specialist {

/// Rects or, with a radius, circles about (min_x, min_y).
struct Bodies {
  const float *min_x, *min_y, *max_x, *max_y;
  float radius;
  std::uint32_t size;
};

struct alignas(16) Box {
  float min_x, min_y, max_x, max_y;
};

/// Every array has slack for whole blocks.
struct Grid {
  Vec2 corner, cells_per_unit;
  float largest;
  int columns, rows;
  std::uint32_t *starts, *keys, *ids;
  float* sorted[4];
  Box* boxes;
};

/// `Wide` is the AVX2 form. Outputs have room for whatever is found.
template <bool Wide>
struct Loops {
  /// Each body goes in the cell of its min corner, in rows at least as high as the largest.
  static std::size_t pairs(const Grid& grid, const Bodies& bodies, Pair* out);

  /// Files rects, grown by the largest probe, in every cell that they reach.
  static void spread(const Grid& grid, const Bodies& rects);
  /// After `spread`, each probe reads one cell.
  static std::size_t probe(const Grid& grid, const Bodies& probes, Pair* out);
};

/// The scalar walk over circles, with half of each way out added up on the spot.
void separate(const Grid& grid, const Bodies& circles, Vec2* push);

}  // namespace graze::bench::specialist
