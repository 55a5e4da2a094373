#pragma once

// The arguments and results of the narrow phase for capsules and outlines.

#include <cstddef>
#include <cstdint>

#include "outlines.hpp"

namespace graze::simd {

/// A part that is scaled, then turned, then moved to its anchor (x, y). (cos, sin) may have any
/// length.
struct PosedPart {
  const LanePart* part;
  float x, y, cos, sin, scale_x, scale_y;
  /// Added to the part's own radius. If it is negative or NaN, kernels decide nothing.
  float radius;
};

struct PosedShape {
  /// For a compound shape, only the pose counts.
  PosedPart only;
  /// Null for a shape of one part.
  const OutlineLanes* compound;
};

enum class Verdict : std::uint8_t { apart, overlapping, undecided };

/// Edges of two parts: bits 0 to 7 are those of `a`, and bits 8 to 15 those of `b`.
using EdgeSet = std::uint16_t;

struct PartGap {
  /// A lower bound on the gap between the parts; NaN if none is known.
  float least;
  /// The edges that may be the axis of greatest separation. Empty if lanes cannot tell.
  EdgeSet edges;
  bool surely_overlaps;
};

struct PartCast {
  /// The edges that may be hit first. Empty if lanes cannot tell.
  EdgeSet edges;
  /// Whether the parts stay apart throughout the move.
  bool misses;
  /// Whether the parts may touch or overlap at the start.
  bool starts_close;
};

/// Pairs of parts, and their manifolds in columns. Only a pair that is `found` has one.
struct ManifoldBatch {
  /// A multiple of every back end's lanes.
  static constexpr std::size_t most = 32;

  PosedPart a[most], b[most];
  /// As bits. A pair with neither has no point within the margin.
  std::uint32_t found, undecided;
  float normal_x[most], normal_y[most];
  std::uint32_t count[most];
  float at_x[2][most], at_y[2][most], gap[2][most];
  std::uint32_t id[2][most];
};

/// A verdict for each of many pairs, in bits. A pair with neither bit is apart.
struct Verdicts {
  static constexpr std::size_t most = 1024;
  std::uint64_t overlapping[most / 64], undecided[most / 64];
};

}  // namespace graze::simd
