#pragma once

// The tables of kernels that each back end fills in. Each group is compiled by itself, so a game
// links only the groups that it calls. A kernel's contract is at its definition, in the file named
// above it. A `Shapes` argument may have any layout.

#include <cstddef>
#include <cstdint>

#include "data/boxes.hpp"
#include "data/convex.hpp"
#include "data/rays.hpp"
#include "data/search.hpp"
#include "data/shapes.hpp"
#include "data/tiles.hpp"

namespace graze::simd {

/// True in the npm package's build, which drops fast paths for size. No result changes.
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
  /// The lowest overlapped index, or `SIZE_MAX` for none.
  std::size_t (*first)(const void* shape, const PlainShapes& from);
};

/// Scans of a view, and element-wise tests.
struct OverlapKernels {
  // kernels/plain.hpp, indexed by 4 * (shape is a circle) + 2 * (targets are circles) + layered
  const PlainKernels* plain;

  // kernels/overlap.hpp, for rects, circles and proxies
  void (*overlap_one)(const Shapes& one, const Shapes& many, Range range, std::uint32_t mask,
                      Word* words);
  void (*overlap_each)(const Shapes& a, const Shapes& b, std::uint8_t* out);

  // kernels/cull.hpp
  void (*cull_one)(const Rect& box, const Shapes& many, Range range, std::uint32_t mask,
                   Word* words);

  // kernels/bits.hpp
  std::size_t (*count_bits)(const Word* words, Range range);
  std::size_t (*list_bits)(const Word* words, Range range, std::uint32_t* indices);

  // kernels/measure.hpp
  void (*depths)(const Shapes& a, const Shapes& b, void* out);
  void (*nearest_points)(const Shapes& a, const Shapes& b, void* out);
  void (*penetration_axes)(const Shapes& a, const Shapes& b, void* out);

  // kernels/scan.hpp
  void (*scan_by_distance)(const Shapes& shapes, Vec2 point, std::uint32_t mask, Visitor visitor);
  void (*scan_by_time)(const Shapes& shapes, const Path& path, std::uint32_t mask, Visitor visitor);

  static const OverlapKernels scalar, sse2, avx2, avx512, neon, wasm;
};

/// The narrow phase of capsules and outlines. A part has eight edges, so AVX-512 uses AVX2's table.
struct ConvexKernels {
  // kernels/convex_pair.hpp
  Verdict (*judge_parts)(const PosedPart& a, const PosedPart& b);
  PartGap (*gap_between)(const PosedPart& a, const PosedPart& b);
  PartCast (*cast_part)(const PosedPart& a, const PosedPart& b, float move_x, float move_y);

  // kernels/compound_pair.hpp
  Verdict (*judge_shapes)(const PosedShape& a, const PosedShape& b);

  // kernels/convex_batch.hpp
  void (*judge_each)(const Shapes& a, const Shapes& b, Range range, Verdicts& out);
  void (*judge_pairs)(const Shapes& a, const Shapes& b, Candidates candidates, std::size_t size,
                      Verdicts& out);

  // kernels/manifold.hpp
  void (*clip_pairs)(ManifoldBatch& batch, std::size_t size, float margin);

  static const ConvexKernels scalar, sse2, avx2, neon, wasm;
};

/// The broad phase: grids, sweep and prune, sorting, and the BVH.
struct PairKernels {
  // kernels/box.hpp
  std::size_t (*load_columns)(BoundSource from, Range range, std::uint32_t flags, Bound bound,
                              BoxColumns out);
  std::size_t (*load_packed)(BoundSource from, Range range, std::uint32_t flags, Bound bound,
                             PackedBounds out);
  Interval (*finite_range)(const float* values, std::size_t size);
  Vec2 (*largest_size)(BoundSource from, Bound bound);

  // kernels/binning.hpp
  void (*cells_of)(const float* values, std::size_t size, GridAxis grid_axis, std::uint32_t* cells);
  std::size_t (*place)(Bound bound, const PackedBound* bounds, std::size_t size, const Grid& grid,
                       Placement out);
  Crowding (*prefix_sum)(const std::uint32_t* counts, std::size_t buckets, std::uint32_t* starts);
  std::size_t (*gather_sorted)(PackedBounds from, const std::uint32_t* last,
                               const std::uint32_t* ends, const std::uint32_t* order,
                               std::size_t size, const SortedBounds& sorted, std::uint32_t* far);

  // kernels/pair.hpp
  std::size_t (*sweep_near)(Bound bound, const SortedBounds& sorted, Range rows, Candidates out);
  Progress (*sweep_far)(Bound bound, const SortedBounds& sorted, const std::uint32_t* far,
                        std::size_t from, Progress limit, Candidates out);
  Progress (*sweep_all)(Bound bound, const BoxColumns& rows, Range others, std::size_t from,
                        Progress limit, Candidates out);

  // kernels/slots.hpp
  std::size_t (*test_slots)(Bound bound, BoxColumns probes, std::size_t size, const SlotGrid& grid,
                            SlotProbes& out);
  Progress (*list_slots)(Bound bound, BoxColumns probes, const SlotProbes& tested,
                         const SlotGrid& grid, std::size_t from, Progress limit, Candidates out);

  // kernels/fat_boxes.hpp
  void (*fatten)(Bound bound, const PackedBound* before, const PackedBound* now, std::size_t size,
                 float share, BoxColumns fat);
  std::size_t (*find_escaped)(Bound bound, const PackedBound* now, BoxColumns fat, Range range,
                              BoxColumns out);
  std::size_t (*retest)(Bound bound, const PackedBound* bounds, const std::uint32_t* pairs,
                        std::size_t size, Candidates out);

  // kernels/order.hpp
  void (*finish_pairs)(Candidates candidates, std::size_t size, void* pairs);
  void (*rank_runs)(Candidates grouped, std::size_t size, void* pairs);
  void (*finish_sort)(std::uint32_t* keys, std::uint32_t* spare, std::size_t size,
                      std::size_t passes, std::uint32_t base, std::uint32_t bits, void* pairs);

  // kernels/overlap.hpp
  std::size_t (*keep_overlapping)(const Shapes& a, const Shapes& b, Candidates candidates,
                                  std::size_t size);

  // kernels/bvh.hpp
  Collected (*collect)(const Tree& tree, BoxColumns boxes, std::size_t size,
                       const LayerFilters& filters, CandidateIds naming, Sink sink);
  std::size_t (*visit_by_index)(const Tree& tree, const Rect& box, LayerFilter filter,
                                Visitor visitor);
  std::size_t (*visit_by_distance)(const Tree& tree, Vec2 point, LayerFilter filter,
                                   Visitor visitor);
  std::size_t (*visit_by_time)(const Tree& tree, const Path& path, LayerFilter filter,
                               Visitor visitor);

  static const PairKernels scalar, sse2, avx2, avx512, neon, wasm;
};

/// Contacts, pushes and swept pairs of rects and circles.
struct ResponseKernels {
  // kernels/contact.hpp
  std::size_t (*find_contacts)(const Shapes& a, const Shapes& b, const std::uint32_t* pairs,
                               std::size_t size, void* out, std::uint32_t* rest);

  // kernels/push.hpp
  std::size_t (*push_near)(const SortedBounds& sorted, Range rows, const float* masses,
                           PackedBound* sums, Candidates rest);
  std::size_t (*circle_pushes)(const Shapes& circles, Candidates pairs, std::size_t size, void* out,
                               std::uint32_t* rest);
  void (*scale_sums)(const PackedBound* sums, std::size_t size, float most, void* out);

  // kernels/swept.hpp
  std::size_t (*keep_swept_hits)(BoundSource a, BoundSource b, Candidates candidates,
                                 std::size_t size, SweptHits out);

  static const ResponseKernels scalar, sse2, avx2, avx512, neon, wasm;
};

/// Batches of rays, and lines across tiles.
struct CastKernels {
  // kernels/ray.hpp
  bool (*cast_rays)(const Tree& tree, const Shapes& shapes, std::uint32_t mask, float length,
                    Rays& rays);

  // kernels/tile.hpp
  WalkedTiles (*walk_tiles)(const TileArray& cells, const TileWalk& walk, std::uint32_t step,
                            std::uint32_t* steps, std::uint32_t* rows);
  void (*flag_near_tiles)(const TileArray& cells, const TileSpace& space, BoxColumns boxes,
                          std::size_t size, std::uint8_t* flags);

  // kernels/sight.hpp
  void (*sight_tiles)(const TileArray& cells, const TileSpace& space, const Shapes& from,
                      const Shapes& to, Range range, Visibility* out);

  static const CastKernels scalar, sse2, avx2, avx512, neon, wasm;
};

enum class InstructionSet : std::uint8_t { scalar, sse2, avx2, avx512, neon, wasm };

/// Whether both this build and this CPU have the instruction set.
bool is_supported(InstructionSet set);

/// A group's table for an instruction set that `is_supported`.
template <class Group>
const Group& table_for([[maybe_unused]] InstructionSet set) {
#if defined(GRAZE_ONE_BACKEND)
  return Group::wasm;
#elif defined(__EMSCRIPTEN__)
  return set == InstructionSet::wasm ? Group::wasm : Group::scalar;
#elif defined(__aarch64__) || defined(_M_ARM64)
  return set == InstructionSet::neon ? Group::neon : Group::scalar;
#elif defined(__x86_64__) || defined(_M_X64)
  constexpr const Group* widest = [] {
    if constexpr (requires { Group::avx512; }) return &Group::avx512;
    return &Group::avx2;
  }();
  static constexpr const Group* tables[] = {&Group::scalar, &Group::sse2, &Group::avx2, widest};
  return *tables[static_cast<std::size_t>(set)];
#else
  return Group::scalar;
#endif
}

}  // namespace graze::simd
