#pragma once

#include <graze/export.h>

#include <cstddef>
#include <graze/proxy.hpp>
#include <graze/shapes.hpp>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace graze {

/// The most points that one outline may be made from, over all that it joins. A box has four.
inline constexpr std::size_t max_outline_points = std::size_t{1} << 18U;

/// Turns (x, y) into (cos * x - sin * y, sin * x + cos * y).
struct Rotation {
  float cos = 1, sin = 0;

  /// Unlike the standard sine and cosine, it gives the same bits everywhere.
  [[nodiscard]] GRAZE_API static Rotation from_angle(float radians) noexcept;

  friend bool operator==(const Rotation&, const Rotation&) = default;
};

class Outline;

/// An outline that is scaled, then turned, then moved. It points to its `Outline`, which must
/// outlive it. A negative scale mirrors, and radii take the smaller scale's magnitude. With a null
/// outline, or a field that is not finite, it overlaps nothing.
struct PlacedOutline {
  const Outline* outline;
  Vec2 position;
  Rotation rotation{};
  Vec2 scale{1, 1};
};

/// A shape that can turn. It never changes, so copies share their points and do not allocate.
///
/// Making one throws `std::invalid_argument` for a number that is not finite, a negative size or
/// radius, or more than `max_outline_points`. It takes time n log n.
class Outline {
 public:
  /// The empty outline, which overlaps nothing.
  GRAZE_API Outline() noexcept;
  GRAZE_API explicit Outline(const Proxy& proxy);
  GRAZE_API explicit Outline(const Rect& rect);
  GRAZE_API explicit Outline(const Circle& circle);
  GRAZE_API explicit Outline(const Capsule& capsule);

  // Moves copy, so that a moved-from outline keeps its points.
  Outline(const Outline&) = default;
  Outline& operator=(const Outline&) = default;
  ~Outline() = default;

  /// What the points enclose, and all within `radius` of it. They may wind either way, repeat, or
  /// lie in a line. The polygon may be concave and touch itself, but throws if it crosses itself.
  /// Points that cross only by rounding, such as the ends of a loop from 0 to 2 pi, are welded.
  [[nodiscard]] GRAZE_API static Outline polygon(std::span<const Vec2> points, float radius = 0);
  /// The open line through the points, and all within `radius` of it. It has no inside.
  [[nodiscard]] GRAZE_API static Outline chain(std::span<const Vec2> points, float radius = 0);
  /// What an odd number of the rings enclose, so a ring within another is a hole. They may come in
  /// any order, wind either way and touch. Throws if an edge crosses another.
  [[nodiscard]] GRAZE_API static Outline region(std::span<const std::vector<Vec2>> rings);
  /// Centred on the origin.
  [[nodiscard]] GRAZE_API static Outline box(float width, float height);
  /// A polygon round the ellipse that fills `box(width, height)`, and within 0.5% of the longer
  /// side from it.
  [[nodiscard]] GRAZE_API static Outline ellipse(float width, float height);
  /// All of them as one shape. They may overlap, touch or lie apart.
  [[nodiscard]] GRAZE_API static Outline join(std::span<const Outline> outlines);
  /// The same, with each in its pose. Throws for a null outline.
  [[nodiscard]] GRAZE_API static Outline join(std::span<const PlacedOutline> placed);

  [[nodiscard]] static Outline polygon(std::initializer_list<Vec2> points, float radius = 0) {
    return polygon(std::span<const Vec2>(points.begin(), points.size()), radius);
  }
  [[nodiscard]] static Outline chain(std::initializer_list<Vec2> points, float radius = 0) {
    return chain(std::span<const Vec2>(points.begin(), points.size()), radius);
  }
  [[nodiscard]] static Outline join(std::initializer_list<Outline> outlines) {
    return join(std::span<const Outline>(outlines.begin(), outlines.size()));
  }
  /// A template, so that `join({})` picks the other list.
  template <class = void>
  [[nodiscard]] static Outline join(std::initializer_list<PlacedOutline> placed) {
    return join(std::span<const PlacedOutline>(placed.begin(), placed.size()));
  }
  [[nodiscard]] static Outline region(std::initializer_list<std::vector<Vec2>> rings) {
    return region(std::span<const std::vector<Vec2>>(rings.begin(), rings.size()));
  }

  [[nodiscard]] PlacedOutline at(Vec2 position, Rotation rotation = {},
                                 Vec2 scale = {1, 1}) const noexcept GRAZE_LIFETIMEBOUND {
    return {this, position, rotation, scale};
  }

 private:
  friend struct Internals;
  const void* data_;
  std::shared_ptr<const void> owner_;
};

}  // namespace graze
