#pragma once

// An outline as kernels read it, in float. Floats that are read together come in fours.

#include <cstddef>
#include <cstdint>

namespace graze::simd {

/// Of one convex part.
inline constexpr std::size_t most_corners = 8;
/// An outline with more parts is left to scalar code, which has a tree of them.
inline constexpr std::size_t most_lane_parts = 32;

struct LanePart {
  /// Anticlockwise, and then the first again and again.
  float x[most_corners], y[most_corners];
  /// A point has no edges, and a segment two.
  float edges;
  float radius;
  /// As in `OutlineBounds`.
  float reach;
  /// How many parts the outline has.
  float parts;
};

/// A disc around each part, with its radius.
struct PartDiscs {
  float x[most_lane_parts], y[most_lane_parts], radius[most_lane_parts];
};

struct CenteredBox {
  float x, y, half_width, half_height;
};

struct OutlineBounds {
  /// Around the points.
  CenteredBox box;
  /// How far the points lie from its centre, and from the origin. NaN for an empty outline.
  float spread, reach;
  /// The greatest of any part.
  float radius;
  float unused;
};

struct OutlineLanes {
  /// For an outline of several parts, a point with the greatest radius.
  LanePart only;
  OutlineBounds bounds;
  /// All zeros unless the outline is just this box.
  CenteredBox as_box;
  /// Null unless there are 2 to `most_lane_parts`.
  const LanePart* lane_parts;
  const PartDiscs* discs;
};

/// What lanes make of some pairs, a bit for each. They decide only what is clear by a margin.
struct Verdicts {
  static constexpr std::size_t most = 1024;
  /// A pair with neither bit is apart. For one with both, the first counts.
  std::uint64_t overlapping[most / 64], undecided[most / 64];
};

}  // namespace graze::simd
