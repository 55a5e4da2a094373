#pragma once

// What a back end offers to the rest of the library.

#include <cstddef>
#include <cstdint>

#include "data.hpp"

namespace graze::simd {

/// Results as bits: bit `i % 64` of word `i / 64` stands for element `i` of a range.
using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

struct Kernels {
  // overlap_kernels.hpp
  void (*overlap_one)(const Shapes& one, const Shapes& many, Range range, std::uint32_t mask,
                      Word* words);
  void (*overlap_each)(const Shapes& a, const Shapes& b, std::size_t size, std::uint8_t* out);

  // word_kernels.hpp
  std::size_t (*count_bits)(const Word* words, Range range);
  std::size_t (*list_bits)(const Word* words, Range range, std::uint32_t* indices);

  // measure_kernels.hpp
  void (*depths)(const Rects& a, const Rects& b, std::size_t size, void* out);
  void (*nearest_points)(const Circles& a, const Rects& b, std::size_t size, void* out);
  void (*penetration_axes)(const Circles& a, const Rects& b, std::size_t size, void* out);

  // column_kernels.hpp
  std::size_t (*load_boxes)(const Shapes& shapes, Range range, std::uint32_t flags, Columns out);
  Interval (*finite_range)(const float* values, std::size_t size);
  float (*widest)(const float* low, const float* high, std::size_t size);
  void (*bucket_keys)(const float* values, std::size_t size, Interval range, std::uint32_t buckets,
                      std::uint32_t* keys);

  // pair_kernels.hpp
  SweepProgress (*sweep_strip)(Columns strip, const float* floor, SweepProgress from,
                               SweepProgress limit, Candidates out);
  SweepProgress (*probe_cells)(Columns probes, const Circles* circles, const std::uint32_t* cell_of,
                               Columns filed, const std::uint32_t* cell_starts, SweepProgress from,
                               SweepProgress limit, Candidates out);
  std::size_t (*keep_reaching)(Columns strip, std::size_t size, float y);
  void (*finish_pairs)(Candidates candidates, std::size_t size, void* pairs);
  void (*rank_runs)(Candidates grouped, std::size_t size, void* pairs);

  // tree_kernels.hpp
  bool (*collect)(const Tree& tree, Columns boxes, std::size_t size, const Filters& filters,
                  Sink sink);
  void (*visit_by_index)(const Tree& tree, const Box& box, Filter filter, Visitor visitor);
  void (*visit_by_distance)(const Tree& tree, float x, float y, Filter filter, Visitor visitor);
  void (*visit_by_time)(const Tree& tree, const Path& path, Filter filter, Visitor visitor);

  // path_kernels.hpp
  void (*scan_path)(const Shapes& shapes, const Path& path, std::uint32_t mask, Visitor visitor);
};

enum class InstructionSet { scalar, sse2, avx2, avx512, neon, wasm };

/// Null if this build or this CPU lacks the instruction set.
const Kernels* kernels_for(InstructionSet set);

// One table per file in isa/. Only those of the build's platform are defined.
extern const Kernels scalar_kernels, sse2_kernels, avx2_kernels, avx512_kernels, neon_kernels,
    wasm_kernels;

}  // namespace graze::simd
