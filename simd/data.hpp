#pragma once

// The plain data that the kernels read and write. Nothing here has code, because an inline function
// compiled for one instruction set could be linked into callers on a CPU that lacks it.

#include <cstddef>
#include <cstdint>

namespace graze::simd {

/// The lanes of the widest back end. Scratch arrays have this much slack after their end, and
/// whatever decides the order of results counts in these units, whichever back end runs.
inline constexpr std::size_t max_lanes = 16;

struct Box {
  float min_x, min_y, max_x, max_y;
};

/// Sixteen boxes in columns. Unused slots are NaN.
struct alignas(64) BoxBlock {
  float min_x[max_lanes], min_y[max_lanes], max_x[max_lanes], max_y[max_lanes];
};

struct ProxyData {
  /// NaN for an empty proxy.
  Box bounds;
  const BoxBlock* blocks;
  std::size_t size;
};

/// `size` objects, `stride` bytes apart, each beginning with a pointer to its `ProxyData`.
struct ProxyTable {
  const void* objects;
  std::size_t stride;
  std::size_t size;
};

struct Rects {
  const float *min_x, *min_y, *max_x, *max_y;
};

struct Circles {
  const float *x, *y;
  /// Null if all share `shared_radius`.
  const float* radius;
  float shared_radius;
};

struct Proxies {
  ProxyTable table;
  const std::uint32_t* which;
  const float *x, *y;
};

enum class Kind : std::uint8_t { rect, circle, proxy };

/// A view of any kind. One shape is a view of length one.
struct Shapes {
  Kind kind;
  std::size_t size;
  /// Null if every shape is on every layer.
  const std::uint32_t* layers;
  union {
    Rects rects;
    Circles circles;
    Proxies proxies;
  };
};

/// The shapes `[begin, begin + size)` of a view.
struct Range {
  std::size_t begin, size;
};

}  // namespace graze::simd
