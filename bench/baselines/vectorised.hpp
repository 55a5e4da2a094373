#pragma once

// The compiler's own vectorisation of graze's jobs. vectorised.cpp is built once per instruction
// set, and `Isa` picks the copy; call one only where graze has the back end of the same name.

#include <cstddef>
#include <cstdint>
#include <graze/backend.hpp>
#include <graze/geometry.hpp>

#include "workloads/sprite.hpp"

namespace graze::bench {

struct RectColumns {
  const float *min_x, *min_y, *max_x, *max_y;
};

struct CircleColumns {
  const float *x, *y, *radius;
};

struct SpriteColumns {
  const Sprite* sprites;
  const std::uint32_t* which;
  const float *x, *y;
};

template <Backend Isa, class Shape, class Columns>
struct VectorisedScan {
  /// Writes the indices of the hits and returns how many there are.
  static std::size_t query(Shape shape, Columns targets, std::size_t n, std::uint32_t* hits);
  static std::size_t count(Shape shape, Columns targets, std::size_t n);
};

template <Backend Isa>
struct Vectorised {
  static void overlaps(RectColumns a, RectColumns b, std::size_t n, std::uint8_t* out);
  static void overlaps(CircleColumns a, RectColumns b, std::size_t n, std::uint8_t* out);
  static void overlaps(CircleColumns a, CircleColumns b, std::size_t n, std::uint8_t* out);
  static void overlaps(SpriteColumns a, SpriteColumns b, std::size_t n, std::uint8_t* out);
  static void depth(RectColumns a, RectColumns b, std::size_t n, Overlap* out);
  static void nearest(CircleColumns a, RectColumns b, std::size_t n, Vec2* out);
  static void axis(CircleColumns a, RectColumns b, std::size_t n, Axis* out);

  /// A streaming read: loads every value and does next to nothing with it.
  static std::uint32_t read(RectColumns columns, std::size_t n);
  static std::uint32_t read(CircleColumns columns, std::size_t n);
  static std::uint32_t read(SpriteColumns columns, std::size_t n);
};

}  // namespace graze::bench
