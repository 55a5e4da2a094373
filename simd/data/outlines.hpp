#pragma once

// An outline as kernels read it, in float. Floats that are read together come in fours.

#include <cstddef>
#include <cstdint>

namespace graze::simd {

/// The most corners of one convex part.
inline constexpr std::size_t most_corners = 8;
/// The most parts whose boxes kernels test all at once. Beyond that, scalar code descends a BVH.
inline constexpr std::size_t most_lane_parts = 32;

struct CenteredBox {
  float x, y, half_width, half_height;
};

/// One convex part, with an edge in each lane. The arrays are padded with copies of the first edge.
struct alignas(32) LanePart {
  /// Where each edge starts, anticlockwise.
  float x[most_corners], y[most_corners];
  /// Each edge's unit direction, and its length.
  float along_x[most_corners], along_y[most_corners], length[most_corners];
  /// The bounding box of the corners. `half_height` is negated unless the part is just this box.
  CenteredBox box;
  /// A segment has two edges, and so has a point.
  std::uint32_t edges;
  float radius;
  /// The corners' greatest distance from the origin.
  float reach;
  /// A lower bound on the width in any direction, without the radius.
  float thickness;
  /// The corners in double.
  double exact_x[most_corners], exact_y[most_corners];
};

/// The point at the origin, the segment from there to (1, 0), and the square from there to (1, 1).
/// Posed, they stand for circles, capsules and rects.
extern const LanePart unit_point, unit_segment, unit_square;

/// The `box` of each part of an outline, in columns.
struct PartBoxes {
  float x[most_lane_parts], y[most_lane_parts];
  float half_width[most_lane_parts], half_height[most_lane_parts];
};

struct OutlineBounds {
  /// The bounding box of the outline's points, without their radii.
  CenteredBox box;
  /// The points' greatest distance from the box's centre, and from the origin. NaN if empty.
  float spread, reach;
  /// The greatest radius of any part.
  float radius;
  float unused;
};

/// A ray that runs along a face counts as closing in on it at this slope. So a point that is short
/// of an `inner` length by some margin is a fixed share of that margin from every face.
inline constexpr float least_exit_slope = 0.25F;

/// Bounds on an outline for a range of directions from the centre of its box.
struct Sector {
  /// A ray stays inside for at least this long. Negative infinity if that is not known.
  float inner;
  /// No point lies further along any of the directions.
  float outer;
};

/// Direction (x, y) is in sector `8 + 8 * y / (|x| + |y|)`, plus 16 if x is negative.
inline constexpr std::size_t sector_count = 32;

struct OutlineLanes {
  LanePart first;
  OutlineBounds bounds;
  /// `bounds.box`, with `half_height` negated unless the outline is just this box. NaN if empty.
  CenteredBox frame;
  const LanePart* lane_parts;
  std::size_t part_count;
  /// Null unless the outline has 2 to `most_lane_parts` parts.
  const PartBoxes* part_boxes;
  Sector sectors[sector_count];
};

inline constexpr float no_size = __builtin_nanf("");
constexpr OutlineLanes no_outline_lanes{{{}, {}, {}, {}, {}, {}, 2, 0, no_size, 0, {}, {}},
                                        {{}, no_size, no_size, 0, 0},
                                        {no_size, no_size, no_size, no_size},
                                        nullptr,
                                        0,
                                        nullptr,
                                        {}};

}  // namespace graze::simd
