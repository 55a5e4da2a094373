#pragma once

// The internal form of a list of shapes, to which every view and array is converted.

#include <cstddef>
#include <cstdint>
#include <graze/shapes.hpp>

#include "boxes.hpp"
#include "field.hpp"
#include "outlines.hpp"

namespace graze::simd {

/// A proxy's boxes as kernels read them.
struct ProxyBlocks {
  /// NaN for an empty proxy.
  Rect bounds;
  const BoxBlock* blocks;
  std::size_t size;
};

/// `size` objects, `stride` bytes apart, each beginning with a pointer to its `ProxyBlocks` or
/// `OutlineLanes`.
struct Table {
  const void* objects;
  std::size_t stride;
  std::size_t size;
};

/// Every switch over this has no default, so the compiler lists the places that a new kind needs.
enum class Kind : std::uint8_t {
  /// Four fields, as the `RectForm` says.
  rect,
  /// x, y and radius.
  circle,
  /// x, y and a number in the table.
  proxy,
  /// x and y of each end, and the radius.
  capsule,
  /// x, y, a number in the table, cos, sin, and the scale along x and y.
  outline,
};

enum class RectForm : std::uint8_t { corners, xywh, centered };

inline constexpr std::size_t max_fields = 7;
inline constexpr std::size_t plain_fields = 4;
inline constexpr std::size_t which_field = 2;
inline constexpr std::size_t radius_field = 2;

struct Shapes {
  Kind kind;
  RectForm form;
  std::uint8_t field_count;
  /// Whether kernels can load the fields in place: rects are given by their corners, and each field
  /// is a dense aligned array, a shared radius, or a shared value of a capsule or an outline.
  bool plain;
  std::size_t size;
  Field fields[max_fields];
  Field layers;
  Table table;
};

/// Rects or circles in dense aligned arrays, and the query's layer mask.
struct PlainShapes {
  /// The radii are null if all share one.
  const float* fields[plain_fields];
  /// Null if every shape passes the mask.
  const std::uint32_t* layers;
  std::size_t size;
  float shared_radius;
  std::uint32_t mask;
};

/// The shapes whose bounds the broad phase loads.
struct BoundSource {
  const Shapes* shapes;
  /// Null, or circles whose centres are the shapes' moves; each box then covers the whole move.
  const Shapes* moves;
  /// Subtracted from each move. Shapes that travel together then have short boxes.
  float common_x = 0, common_y = 0;
};

}  // namespace graze::simd
