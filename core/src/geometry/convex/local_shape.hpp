#pragma once

#include <cstddef>
#include <span>

#include "shapes/generic_shape.hpp"

namespace graze::core {

/// A 2x2 matrix that scales and rotates. Each entry is a product of two floats, and so is exact.
struct Linear {
  Vec of_x{1, 0}, of_y{0, 1};

  Vec operator()(Vec v) const { return of_x * v.x + of_y * v.y; }
};

/// A convex polygon with any number of corners, transformed on access.
struct PlacedCorners {
  const Corner* corners;
  std::size_t size;
  Linear map;
  /// A mirrored part is read backwards, and so stays anticlockwise.
  bool mirrored;

  Corner operator[](std::size_t i) const {
    if (!mirrored) return {map(corners[i].point), map(corners[i].edge)};
    return {map(corners[i == 0 ? 0 : size - i].point), -map(corners[size - 1 - i].edge)};
  }
};

/// One shape of a pair, as convex parts in double, relative to an origin near both shapes.
class LocalShape {
 public:
  /// An outline is measured from its own position, and any other shape from `near`.
  LocalShape(const GenericShape& generic, Vec near);
  /// A segment or a point.
  LocalShape(Vec from, Vec to);

  Convex part(std::size_t i) const;

  /// False only if the part has area. Cheaper than `part(i).is_thin()`.
  bool may_be_thin(std::size_t i) const;

  /// Zeroes a radius below `least`, so that the shape's points and segments count as thin.
  void drop_radius_below(double least);

  /// Whether the shape is one convex polygon, which `whole` requires.
  bool is_convex() const;
  PlacedCorners whole() const;

  /// Null for a shape of one part.
  const PartTree* tree() const { return size > 1 ? tree_ : nullptr; }
  // Bounding boxes without the radius, before `map` and `shift` are applied.
  DoubleRect root_box() const { return tree() != nullptr ? node_box(0) : only_box_; }
  DoubleRect node_box(std::size_t node) const;
  /// Requires a proxy: only its tree has several parts in a leaf.
  DoubleRect part_box(std::size_t i) const;

  /// The number of parts; 0 for an invalid shape.
  std::size_t size = 0;
  Vec origin{0, 0};
  Linear map;
  Vec shift{0, 0};
  /// The direction of the shape's local x axis.
  Vec axis{1, 0};
  /// The greatest radius of any part.
  double radius = 0;
  /// The magnitude of the numbers that the points are computed from; 0 if the points are exact.
  double rounded_from = 0;
  /// How far the rounding of its rotation may have moved its points; 0 for exact right angles.
  double turn_slack = 0;

 private:
  void adopt(const Rect& rect);
  void adopt(const Circle& circle);
  void adopt(const Capsule& capsule);
  void adopt(const PlacedProxy& placed);
  void adopt(const PlacedOutline& placed);
  void adopt_segment(Vec from, Vec to, double rounded_by);

  Convex box_part(const DoubleRect& box) const;
  Convex outline_part(const OutlinePart& part) const;

  Convex only_;
  DoubleRect only_box_{};
  const PartTree* tree_ = nullptr;
  const ProxyBoxes* boxes_ = nullptr;
  Vec2 position_{0, 0};
  const OutlineData* outline_ = nullptr;
  double radius_scale_ = 1;
  /// Negative for a mirrored shape, and 0 for one that is scaled flat.
  double area_scale_ = 1;
};

}  // namespace graze::core
