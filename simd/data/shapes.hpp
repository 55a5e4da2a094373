#pragma once

// The one internal form of "some shapes", which every view and array is lowered to.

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
  /// Whether kernels can load the fields as they are: rects are given by their corners, and each
  /// field is an aligned array without gaps, or else a shared radius or a single value of a kind
  /// that turns.
  bool plain;
  std::size_t size;
  Field fields[max_fields];
  Field layers;
  Table table;
};

/// Rects or circles in aligned arrays without gaps, as a mask sees them.
struct PlainShapes {
  /// The radii are null if all share one.
  const float* fields[plain_fields];
  /// Null if the mask sees all.
  const std::uint32_t* layers;
  std::size_t size;
  float shared_radius;
  std::uint32_t mask;
};

/// Shapes as the broad phase is to see them.
struct Bounded {
  const Shapes* shapes;
  /// Null, or a view of circles whose centres are the shapes' moves: each box then holds its
  /// shape's whole way.
  const Shapes* moves;
};

}  // namespace graze::simd
