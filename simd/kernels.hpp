#pragma once

// What a back end offers to the rest of the library. Each kernel has its contract where it is
// defined. Those that take `Shapes` take them in any layout.

#include <cstddef>
#include <cstdint>

#include "data/boxes.hpp"
#include "data/search.hpp"
#include "data/shapes.hpp"

namespace graze::simd {

/// Results as bits: bit `i % 64` of word `i / 64` stands for element `i` of a range.
using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

struct Kernels {
  // overlap_kernels.hpp
  void (*overlap_one)(const Shapes& one, const Shapes& many, Range range, std::uint32_t mask,
                      Word* words);
  void (*overlap_each)(const Shapes& a, const Shapes& b, std::uint8_t* out);
  std::size_t (*keep_overlapping)(const Shapes& a, const Shapes& b, Candidates candidates,
                                  std::size_t size);

  // word_kernels.hpp
  std::size_t (*count_bits)(const Word* words, Range range);
  std::size_t (*list_bits)(const Word* words, Range range, std::uint32_t* indices);

  // measure_kernels.hpp
  void (*depths)(const Shapes& a, const Shapes& b, void* out);
  void (*nearest_points)(const Shapes& a, const Shapes& b, void* out);
  void (*penetration_axes)(const Shapes& a, const Shapes& b, void* out);

  // box_kernels.hpp
  std::size_t (*load_boxes)(const Shapes& shapes, Range range, std::uint32_t flags, BoxColumns out);
  Interval (*finite_range)(const float* values, std::size_t size);
  float (*widest)(const float* low, const float* high, std::size_t size);
  void (*bucket_keys)(const float* values, std::size_t size, Interval range, std::uint32_t buckets,
                      std::uint32_t* keys);

  // pair_kernels.hpp
  Progress (*sweep_strip)(BoxColumns strip, const float* floor, Progress from, Progress limit,
                          Candidates out);
  Progress (*probe_cells)(const CellProbes& cells, Progress from, Progress limit, Candidates out);
  Progress (*probe_cells_with_circles)(const Shapes& circles, const CellProbes& cells,
                                       Progress from, Progress limit, Candidates out);
  std::size_t (*keep_reaching)(BoxColumns strip, std::size_t size, float y);
  void (*finish_pairs)(Candidates candidates, std::size_t size, void* pairs);
  void (*rank_runs)(Candidates grouped, std::size_t size, void* pairs);

  // tree_kernels.hpp
  Collected (*collect)(const Tree& tree, BoxColumns boxes, std::size_t size,
                       const LayerFilters& filters, Naming naming, Sink sink);
  std::size_t (*visit_by_index)(const Tree& tree, const Rect& box, LayerFilter filter,
                                Visitor visitor);
  std::size_t (*visit_by_distance)(const Tree& tree, Vec2 point, LayerFilter filter,
                                   Visitor visitor);
  std::size_t (*visit_by_time)(const Tree& tree, const Path& path, LayerFilter filter,
                               Visitor visitor);

  // scan_kernels.hpp
  void (*scan_by_distance)(const Shapes& shapes, Vec2 point, std::uint32_t mask, Visitor visitor);
  void (*scan_by_time)(const Shapes& shapes, const Path& path, std::uint32_t mask, Visitor visitor);
};

enum class InstructionSet { scalar, sse2, avx2, avx512, neon, wasm };

/// Null if this build or this CPU lacks the instruction set.
const Kernels* kernels_for(InstructionSet set);

// One table per file in isa/. Only those of the build's platform are defined.
extern const Kernels scalar_kernels, sse2_kernels, avx2_kernels, avx512_kernels, neon_kernels,
    wasm_kernels;

}  // namespace graze::simd
