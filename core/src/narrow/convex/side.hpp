#pragma once

#include <cstddef>
#include <span>

#include "shapes/figure.hpp"

namespace graze::core {

/// Scales and turns. Each entry is a product of two floats, and so is exact.
struct Linear {
  Vec of_x{1, 0}, of_y{0, 1};

  Vec operator()(Vec v) const { return of_x * v.x + of_y * v.y; }
};

/// A convex part of any size that is placed as it is read.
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

/// One of two shapes, as convex parts in double that are measured from a point near both.
class Side {
 public:
  /// An outline is measured from its own position, and any other shape from `near`.
  Side(const Figure& figure, Vec near);
  /// A segment or a point.
  Side(Vec from, Vec to);

  Convex part(std::size_t i) const;

  /// Takes away a radius below `least`, so that its points and segments count as having no inside.
  void drop_radius_below(double least);

  /// Whether `whole` has all of it, as one convex part.
  bool is_convex() const;
  PlacedCorners whole() const;

  /// Null for a shape of one part.
  const PartTree* tree() const { return size > 1 ? tree_ : nullptr; }
  // Boxes around the points of some parts, each as `map` and `shift` place it.
  WideRect root_box() const { return tree() != nullptr ? node_box(0) : only_box_; }
  WideRect node_box(std::size_t node) const;
  /// Only for a tree with several parts to a leaf.
  WideRect part_box(std::size_t i) const;

  /// How many parts it has; none if it is invalid.
  std::size_t size = 0;
  Vec origin{0, 0};
  Linear map;
  Vec shift{0, 0};
  /// The direction of its own x axis.
  Vec axis{1, 0};
  /// The greatest of any part.
  double radius = 0;
  /// The size of the numbers that its points are computed from; 0 if they are exact.
  double rounded_from = 0;

 private:
  void adopt(const Rect& rect);
  void adopt(const Circle& circle);
  void adopt(const Capsule& capsule);
  void adopt(const PlacedProxy& placed);
  void adopt(const PlacedOutline& placed);
  void adopt_segment(Vec from, Vec to, double rounded_by);

  Convex box_part(const WideRect& box) const;
  Convex outline_part(const OutlinePart& part) const;

  Convex only_;
  WideRect only_box_{};
  const PartTree* tree_ = nullptr;
  const ProxyBoxes* boxes_ = nullptr;
  Vec2 position_{0, 0};
  const OutlineData* outline_ = nullptr;
  double radius_scale_ = 1;
  /// Negative if it is mirrored, and 0 if it is flattened.
  double area_scale_ = 1;
};

}  // namespace graze::core
