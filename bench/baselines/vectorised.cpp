// Written for the vectoriser: columns, no branches, no aliasing. Like graze, these loops reject
// invalid shapes. Nothing here may call an inline function of a header, whose wide copy could
// replace the one that older CPUs run.

#include "baselines/vectorised.hpp"

#include <cstring>
#include <type_traits>

namespace graze::bench {

namespace {

constexpr std::size_t block = 512;

Rect at(const RectColumns& from, std::size_t i) {
  return {{from.min_x[i], from.min_y[i]}, {from.max_x[i], from.max_y[i]}};
}
Circle at(const CircleColumns& from, std::size_t i) {
  return {{from.x[i], from.y[i]}, from.radius[i]};
}
PlacedSprite at(const SpriteColumns& from, std::size_t i) {
  return {from.sprites + from.which[i], {from.x[i], from.y[i]}};
}

float low(float a, float b) { return a < b ? a : b; }
float high(float a, float b) { return a > b ? a : b; }
float magnitude(float value) { return __builtin_fabsf(value); }
int is(bool condition) { return condition ? 1 : 0; }

int sound(const Rect& rect) { return is(rect.min.x <= rect.max.x) & is(rect.min.y <= rect.max.y); }

Vec2 clamped(Vec2 point, const Rect& rect) {
  return {low(high(point.x, rect.min.x), rect.max.x), low(high(point.y, rect.min.y), rect.max.y)};
}

int closer(Vec2 a, Vec2 b, float reach) {
  const Vec2 gap{a.x - b.x, a.y - b.y};
  return is(gap.x * gap.x + gap.y * gap.y < reach * reach);
}

int touch(const Rect& a, const Rect& b) {
  return is(a.min.x < b.max.x) & is(b.min.x < a.max.x) & is(a.min.y < b.max.y) &
         is(b.min.y < a.max.y) & sound(a) & sound(b);
}
int touch(const Circle& a, const Rect& b) {
  return closer(a.center, clamped(a.center, b), a.radius) & is(a.radius >= 0) & sound(b);
}
int touch(const Rect& a, const Circle& b) { return touch(b, a); }
int touch(const Circle& a, const Circle& b) {
  return closer(a.center, b.center, a.radius + b.radius) & is(a.radius >= 0) & is(b.radius >= 0);
}

Rect shifted(Rect box, Vec2 by) {
  return {{box.min.x + by.x, box.min.y + by.y}, {box.max.x + by.x, box.max.y + by.y}};
}

// What the first pass tests: a simple shape itself, and a proxy's bounds.
Rect hull(const Rect& rect) { return rect; }
Circle hull(const Circle& circle) { return circle; }
Rect hull(const PlacedSprite& placed) { return shifted(placed.sprite->bounds, placed.position); }

template <class Columns>
auto hull_at(const Columns& from, std::size_t i) {
  return at(from, i);
}

// gcc gathers only from a flat array of floats with a signed 32-bit index.
Rect hull_at(const SpriteColumns& from, std::size_t i) {
  const float* bounds = &from.sprites->bounds.min.x;
  const int first = static_cast<int>(from.which[i]) * int{sizeof(Sprite) / sizeof(float)};
  return shifted({{bounds[first], bounds[first + 1]}, {bounds[first + 2], bounds[first + 3]}},
                 {from.x[i], from.y[i]});
}

Rect part(const PlacedSprite& placed, std::size_t i) {
  const Sprite& from = *placed.sprite;
  return shifted({{from.min_x[i], from.min_y[i]}, {from.max_x[i], from.max_y[i]}}, placed.position);
}

// The second pass, for pairs whose hulls touch.
template <class A, class B>
bool confirm(const A& a, const B& b) {
  constexpr bool a_is_proxy = std::is_same_v<A, PlacedSprite>;
  constexpr bool b_is_proxy = std::is_same_v<B, PlacedSprite>;
  if constexpr (a_is_proxy && b_is_proxy) {
    const Rect bounds = hull(b);
    for (std::size_t i = 0; i < sprite_boxes; ++i) {
      if (touch(part(a, i), bounds) != 0 && confirm(part(a, i), b)) return true;
    }
    return false;
  } else if constexpr (a_is_proxy) {
    return confirm(b, a);
  } else if constexpr (b_is_proxy) {
    int any = 0;
    // Left as a loop, or gcc unrolls it before the vectoriser has seen it.
#pragma GCC unroll 1
    for (std::size_t i = 0; i < sprite_boxes; ++i) any |= touch(a, part(b, i));
    return any != 0;
  } else {
    return true;
  }
}

/// One bit for each of 64 bytes that are 0 or 1.
std::uint64_t to_bits(const std::uint8_t* flags) {
  std::uint64_t words[8];
  std::memcpy(words, flags, sizeof words);
  std::uint64_t bits = 0;
  for (unsigned i = 0; i < 8; ++i) bits |= (words[i] * 0x0102040810204080U >> 56U) << (8 * i);
  return bits;
}

template <class A, class B>
void flag_each(const A& a, const B& b, std::size_t n, std::uint8_t* __restrict out) {
  for (std::size_t i = 0; i < n; ++i) {
    out[i] = static_cast<std::uint8_t>(touch(at(a, i), at(b, i)));
  }
}

template <class... Column>
std::uint32_t fold(std::size_t n, const Column*... columns) {
  std::uint32_t all = 0;
  for (std::size_t i = 0; i < n; ++i) all |= (__builtin_bit_cast(std::uint32_t, columns[i]) | ...);
  return all;
}

}  // namespace

// No compiler vectorises the writing of a list, so flags are computed a block at a time and then
// read 64 at once.
template <Backend Isa, class Shape, class Columns>
std::size_t VectorisedScan<Isa, Shape, Columns>::query(Shape shape, Columns targets, std::size_t n,
                                                       std::uint32_t* hits) {
  const auto outer = hull(shape);
  alignas(64) std::uint8_t flags[block + 64];
  std::size_t found = 0;
  for (std::size_t start = 0; start < n; start += block) {
    const std::size_t length = n - start < block ? n - start : block;
    for (std::size_t i = 0; i < length; ++i) {
      flags[i] = static_cast<std::uint8_t>(touch(outer, hull_at(targets, start + i)));
    }
    std::memset(flags + length, 0, 64);
    for (std::size_t word = 0; word < length; word += 64) {
      for (std::uint64_t bits = to_bits(flags + word); bits != 0; bits &= bits - 1) {
        const std::size_t i = start + word + static_cast<std::size_t>(__builtin_ctzll(bits));
        hits[found] = static_cast<std::uint32_t>(i);
        found += confirm(shape, at(targets, i)) ? 1U : 0U;
      }
    }
  }
  return found;
}

template <Backend Isa, class Shape, class Columns>
std::size_t VectorisedScan<Isa, Shape, Columns>::count(Shape shape, Columns targets,
                                                       std::size_t n) {
  int found = 0;
  for (std::size_t i = 0; i < n; ++i) found += touch(shape, at(targets, i));
  return static_cast<std::size_t>(found);
}

template <Backend Isa>
void Vectorised<Isa>::overlaps(RectColumns a, RectColumns b, std::size_t n, std::uint8_t* out) {
  flag_each(a, b, n, out);
}

template <Backend Isa>
void Vectorised<Isa>::overlaps(CircleColumns a, RectColumns b, std::size_t n, std::uint8_t* out) {
  flag_each(a, b, n, out);
}

template <Backend Isa>
void Vectorised<Isa>::overlaps(CircleColumns a, CircleColumns b, std::size_t n, std::uint8_t* out) {
  flag_each(a, b, n, out);
}

template <Backend Isa>
void Vectorised<Isa>::overlaps(SpriteColumns a, SpriteColumns b, std::size_t n, std::uint8_t* out) {
  // Gathers are vectorised only if the flags go where nothing else can point.
  std::uint8_t flags[block];
  for (std::size_t start = 0; start < n; start += block) {
    const std::size_t end = n - start < block ? n : start + block;
    for (std::size_t i = start; i < end; ++i) {
      flags[i - start] = static_cast<std::uint8_t>(touch(hull_at(a, i), hull_at(b, i)));
    }
    for (std::size_t i = start; i < end; ++i) {
      out[i] = flags[i - start] != 0 && confirm(at(a, i), at(b, i)) ? 1 : 0;
    }
  }
}

template <Backend Isa>
void Vectorised<Isa>::depth(RectColumns a, RectColumns b, std::size_t n, Overlap* __restrict out) {
  for (std::size_t i = 0; i < n; ++i) {
    const Rect p = at(a, i);
    const Rect q = at(b, i);
    const Vec2 way{low(p.max.x - q.min.x, q.max.x - p.min.x),
                   low(p.max.y - q.min.y, q.max.y - p.min.y)};
    const bool touching = touch(p, q) != 0;
    out[i].x = touching ? way.x : 0;
    out[i].y = touching ? way.y : 0;
  }
}

template <Backend Isa>
void Vectorised<Isa>::nearest(CircleColumns a, RectColumns b, std::size_t n, Vec2* __restrict out) {
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 near = clamped({a.x[i], a.y[i]}, at(b, i));
    const bool known = (sound(at(b, i)) & is(!__builtin_isunordered(a.x[i], a.y[i]))) != 0;
    out[i].x = known ? near.x : 0;
    out[i].y = known ? near.y : 0;
  }
}

template <Backend Isa>
void Vectorised<Isa>::axis(CircleColumns a, RectColumns b, std::size_t n, Axis* __restrict out) {
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 near = clamped({a.x[i], a.y[i]}, at(b, i));
    const int steep = is(magnitude(a.x[i] - near.x) < magnitude(a.y[i] - near.y));
    out[i] = static_cast<Axis>(steep & sound(at(b, i)) & is(a.radius[i] >= 0));
  }
}

template <Backend Isa>
std::uint32_t Vectorised<Isa>::read(RectColumns columns, std::size_t n) {
  return fold(n, columns.min_x, columns.min_y, columns.max_x, columns.max_y);
}

template <Backend Isa>
std::uint32_t Vectorised<Isa>::read(CircleColumns columns, std::size_t n) {
  return fold(n, columns.x, columns.y, columns.radius);
}

template <Backend Isa>
std::uint32_t Vectorised<Isa>::read(SpriteColumns columns, std::size_t n) {
  return fold(n, columns.which, columns.x, columns.y);
}

constexpr Backend built_for = Backend::GRAZE_BENCH_ISA;

template struct Vectorised<built_for>;
template struct VectorisedScan<built_for, Rect, RectColumns>;
template struct VectorisedScan<built_for, Rect, CircleColumns>;
template struct VectorisedScan<built_for, Circle, RectColumns>;
template struct VectorisedScan<built_for, Circle, CircleColumns>;

// With a proxy there is no `count`.
template std::size_t VectorisedScan<built_for, Rect, SpriteColumns>::query(Rect, SpriteColumns,
                                                                           std::size_t,
                                                                           std::uint32_t*);
template std::size_t VectorisedScan<built_for, Circle, SpriteColumns>::query(Circle, SpriteColumns,
                                                                             std::size_t,
                                                                             std::uint32_t*);
template std::size_t VectorisedScan<built_for, PlacedSprite, RectColumns>::query(PlacedSprite,
                                                                                 RectColumns,
                                                                                 std::size_t,
                                                                                 std::uint32_t*);
template std::size_t VectorisedScan<built_for, PlacedSprite, CircleColumns>::query(PlacedSprite,
                                                                                   CircleColumns,
                                                                                   std::size_t,
                                                                                   std::uint32_t*);
template std::size_t VectorisedScan<built_for, PlacedSprite, SpriteColumns>::query(PlacedSprite,
                                                                                   SpriteColumns,
                                                                                   std::size_t,
                                                                                   std::uint32_t*);

}  // namespace graze::bench
