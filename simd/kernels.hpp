#pragma once

// What a back end offers to the rest of the library. Each kernel has its contract where it is
// defined. Those that take `Shapes` take them in any layout.

#include <cstddef>
#include <cstdint>

#include "data/boxes.hpp"
#include "data/rays.hpp"
#include "data/search.hpp"
#include "data/shapes.hpp"
#include "data/tiles.hpp"

namespace graze::simd {

/// The npm package's build. For a smaller download, it leaves out short cuts that change no
/// result.
#ifdef GRAZE_COMPACT
inline constexpr bool compact = true;
#else
inline constexpr bool compact = false;
#endif

/// Results as bits: bit `i % 64` of word `i / 64` stands for element `i` of a range.
using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

/// `shape` is a `Rect` or a `Circle`.
struct PlainKernels {
  /// Writes the indices of the overlapped shapes, with `max_lanes` places of slack.
  std::size_t (*list)(const void* shape, const PlainShapes& from, std::uint32_t* out);
  std::size_t (*count)(const void* shape, const PlainShapes& from);
  /// All ones for none.
  std::size_t (*first)(const void* shape, const PlainShapes& from);
};

struct Kernels {
  // plain_kernels.hpp: 4 on for a circle, 2 on for circles as targets, and 1 on for layers.
  const PlainKernels* plain;

  // overlap_kernels.hpp, for the kinds that do not turn
  void (*overlap_one)(const Shapes& one, const Shapes& many, Range range, std::uint32_t mask,
                      Word* words);
  void (*overlap_each)(const Shapes& a, const Shapes& b, std::uint8_t* out);
  std::size_t (*keep_overlapping)(const Shapes& a, const Shapes& b, Candidates candidates,
                                  std::size_t size);

  // convex_kernels.hpp
  void (*cull_one)(const Rect& box, const Shapes& many, Range range, std::uint32_t mask,
                   Word* words);
  void (*judge_pairs)(const Shapes& a, const Shapes& b, Candidates candidates, std::size_t size,
                      Verdicts& out);

  // word_kernels.hpp
  std::size_t (*count_bits)(const Word* words, Range range);
  std::size_t (*list_bits)(const Word* words, Range range, std::uint32_t* indices);

  // measure_kernels.hpp
  void (*depths)(const Shapes& a, const Shapes& b, void* out);
  void (*nearest_points)(const Shapes& a, const Shapes& b, void* out);
  void (*penetration_axes)(const Shapes& a, const Shapes& b, void* out);

  // box_kernels.hpp
  std::size_t (*load_columns)(Bounded from, Range range, std::uint32_t flags, Bound bound,
                              BoxColumns out);
  std::size_t (*load_records)(Bounded from, Range range, std::uint32_t flags, Bound bound,
                              Records out);
  Interval (*finite_range)(const float* values, std::size_t size);
  Vec2 (*largest_size)(Bounded from, Bound bound);

  // filing_kernels.hpp
  void (*cells_of)(const float* values, std::size_t size, Ruler ruler, std::uint32_t* cells);
  std::size_t (*place)(Bound bound, const Record* bounds, std::size_t size, const Grid& grid,
                       Placement out);
  Crowding (*running_totals)(const std::uint32_t* counts, std::size_t buckets,
                             std::uint32_t* starts);
  std::size_t (*gather_sorted)(Records from, const std::uint32_t* last, const std::uint32_t* ends,
                               const std::uint32_t* order, std::size_t size,
                               const SortedBounds& sorted, std::uint32_t* far);

  // pair_kernels.hpp
  std::size_t (*sweep_near)(Bound bound, const SortedBounds& sorted, Range rows, Candidates out);
  Progress (*sweep_far)(Bound bound, const SortedBounds& sorted, const std::uint32_t* far,
                        std::size_t from, Progress limit, Candidates out);
  Progress (*sweep_all)(Bound bound, const BoxColumns& rows, Range others, std::size_t from,
                        Progress limit, Candidates out);
  void (*probed_cells)(const Record* probes, std::size_t size, const Grid& grid,
                       std::uint32_t* cells);
  Progress (*probe_cells)(Bound bound, Records probes, const std::uint32_t* cells,
                          const FiledBounds& filed, std::size_t from, Progress limit,
                          Candidates out);

  // order_kernels.hpp
  void (*finish_pairs)(Candidates candidates, std::size_t size, void* pairs);
  void (*rank_runs)(Candidates grouped, std::size_t size, void* pairs);
  void (*settle_keys)(std::uint32_t* keys, std::uint32_t* spare, std::size_t size,
                      std::size_t passes, std::uint32_t base, std::uint32_t bits, void* pairs);

  // contact_kernels.hpp
  std::size_t (*find_contacts)(const Shapes& a, const Shapes& b, const std::uint32_t* pairs,
                               std::size_t size, void* out, std::uint32_t* rest);

  // push_kernels.hpp
  std::size_t (*push_near)(const SortedBounds& sorted, Range rows, const float* masses,
                           Record* sums, Candidates rest);
  std::size_t (*circle_pushes)(const Shapes& circles, Candidates pairs, std::size_t size, void* out,
                               std::uint32_t* rest);
  void (*scale_sums)(const Record* sums, std::size_t size, float most, void* out);

  // swept_kernels.hpp
  std::size_t (*keep_meeting)(Bounded a, Bounded b, Candidates candidates, std::size_t size,
                              Meetings out);

  // tree_kernels.hpp
  Collected (*collect)(const Tree& tree, BoxColumns boxes, std::size_t size,
                       const LayerFilters& filters, Naming naming, Sink sink);
  std::size_t (*visit_by_index)(const Tree& tree, const Rect& box, LayerFilter filter,
                                Visitor visitor);
  std::size_t (*visit_by_distance)(const Tree& tree, Vec2 point, LayerFilter filter,
                                   Visitor visitor);
  std::size_t (*visit_by_time)(const Tree& tree, const Path& path, LayerFilter filter,
                               Visitor visitor);

  // ray_kernels.hpp
  bool (*cast_rays)(const Tree& tree, const Shapes& shapes, std::uint32_t mask, float length,
                    Rays& rays);

  // tile_kernels.hpp
  WalkedTiles (*walk_tiles)(const TileCellsData& cells, const TileWalk& walk, std::uint32_t step,
                            std::uint32_t* steps, std::uint32_t* rows);
  void (*flag_near_tiles)(const TileCellsData& cells, const TileSpace& space, float reach,
                          BoxColumns boxes, std::size_t size, std::uint8_t* flags);

  // sight_kernels.hpp
  void (*sight_tiles)(const TileCellsData& cells, const TileSpace& space, const Shapes& from,
                      const Shapes& to, Range range, Sighting* out);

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
