#pragma once

// The shapes of Tiled's objects under an affine map, as polygons and chains.

#include "tiled/element.hpp"

namespace graze::levels {

/// Takes a point to `of_x * x + of_y * y + shift`.
struct Affine {
  Point of_x{1, 0}, of_y{0, 1}, shift{0, 0};

  static Affine moving(Point by) { return {.shift = by}; }
  static Affine scaling(Point by) { return {{by.x, 0}, {0, by.y}}; }
  /// Clockwise on the screen. Right angles are exact.
  static Affine turning(double degrees);

  Point operator()(Point point) const {
    return {of_x.x * point.x + of_y.x * point.y + shift.x,
            of_x.y * point.x + of_y.y * point.y + shift.y};
  }
  /// `inner` comes first.
  Affine operator*(const Affine& inner) const {
    const Affine linear{of_x, of_y};
    return {linear(inner.of_x), linear(inner.of_y), (*this)(inner.shift)};
  }
};

inline Vec2 rounded(Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// Measured from the object's position.
struct Figure {
  enum class Kind : std::uint8_t { rect, ellipse, capsule, polygon, polyline, point, text };

  Kind kind = Kind::rect;
  Point size{0, 0};
  /// Shared with the object's template.
  std::shared_ptr<const std::vector<Point>> points{};

  /// Whether it is a point, a text or of no size.
  bool is_marker() const;
  /// It has at least one point.
  Stroke stroke(const Affine& map) const;
};

}  // namespace graze::levels
