#pragma once

// Motion is worked out in double. The difference of two floats is then all but exact and their
// product cannot overflow, which keeps a long move at a small, distant target accurate.

#include <cmath>
#include <limits>

#include "reference/rules.hpp"

namespace graze::motion {

using namespace reference;

inline constexpr double forever = std::numeric_limits<double>::infinity();

struct Vec {
  double x, y;
};

inline Vec wide(Vec2 v) { return {double{v.x}, double{v.y}}; }
/// Adding zero turns -0 into 0.
inline Vec2 narrow(Vec v) {
  return {static_cast<float>(v.x) + 0.0F, static_cast<float>(v.y) + 0.0F};
}

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator-(Vec v) { return {-v.x, -v.y}; }
inline Vec operator*(Vec v, double factor) { return {v.x * factor, v.y * factor}; }
inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec v) { return std::sqrt(dot(v, v)); }
inline bool is_zero(Vec v) { return v.x == 0 && v.y == 0; }

/// (1, 0) for a vector without direction.
inline Vec unit(Vec v) {
  const double size = length(v);
  return size > 0 ? Vec{v.x / size, v.y / size} : Vec{1, 0};
}

struct Extent {
  Vec min, max;
};

inline Extent extent(const Rect& rect) { return {wide(rect.min), wide(rect.max)}; }
inline Extent extent(const Circle& circle) {
  const Vec reach{double{circle.radius}, double{circle.radius}};
  return {wide(circle.center) - reach, wide(circle.center) + reach};
}

inline Vec nearest_in(const Extent& box, Vec point) {
  return {clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y)};
}

/// An open interval of time; empty unless `enter < leave`.
struct Window {
  double enter, leave;
};

inline constexpr Window never{forever, -forever};
inline constexpr Window always{-forever, forever};

/// When a point that starts at 0 lies strictly between `low` and `high`.
inline Window between(double low, double high, double speed) {
  if (!(low < high)) return never;
  if (speed == 0) return low < 0 && 0 < high ? always : never;
  const double at_low = low / speed;
  const double at_high = high / speed;
  return {lesser(at_low, at_high), greater(at_low, at_high)};
}

/// When two boxes overlap, and on which axis they meet.
struct Passage : Window {
  /// Also on an exact corner, where landing serves a game better than stopping.
  bool vertical;

  Passage(Window x, Window y)
      : Window{greater(x.enter, y.enter), lesser(x.leave, y.leave)}, vertical(y.enter >= x.enter) {}

  Passage(const Extent& a, Vec move, const Extent& b)
      : Passage(between(b.min.x - a.max.x, b.max.x - a.min.x, move.x),
                between(b.min.y - a.max.y, b.max.y - a.min.y, move.y)) {}

  bool happens_before(double end) const { return all(enter < leave, enter < end, 0 < leave); }

  Vec normal(Vec move) const {
    const auto share = static_cast<double>(vertical);
    return {std::copysign(1 - share, -move.x), std::copysign(share, -move.y)};
  }
};

/// When a point at `offset` from a disc's centre lies inside it. The cross product and the choice
/// of root avoid the cancellations of the textbook formula.
inline Window inside_disc(Vec offset, Vec move, double radius) {
  const double speed_squared = dot(move, move);
  const double miss = cross(offset, move);
  const double chord_squared = radius * radius * speed_squared - miss * miss;
  if (!(chord_squared > 0)) return never;
  const double chord = std::sqrt(chord_squared);
  const double approach = -dot(offset, move);
  const double enter = approach > 0 && chord < forever
                           ? (dot(offset, offset) - radius * radius) / (approach + chord)
                           : (approach - chord) / speed_squared;
  return {enter, (approach + chord) / speed_squared};
}

}  // namespace graze::motion
