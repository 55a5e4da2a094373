#pragma once

// One convex part of a solid, grown by one of the body. The body is then a point, its travel so
// far, and is clear of the part exactly while that point is outside the barrier.

#include <array>
#include <cstddef>
#include <optional>

#include "character/solid_groups.hpp"
#include "shapes/convex.hpp"

namespace graze::core {

class Barrier {
 public:
  /// A line that touches the barrier: one of its faces, or a tangent of a round corner.
  struct Plane {
    Vec normal;
    /// How far beyond it lies the point that was asked about.
    double gap;
    /// A corner has the number of the face that begins there.
    std::size_t face;
    bool on_corner;
  };

  struct Entry {
    /// When the point is a skin deep; over 1 if it ends inside by less.
    double t;
    /// As seen from the start.
    Plane plane;
    bool from_inside;
  };

  /// After `part` has been set. A radius within the skin is taken as a sharp corner.
  void grow_by(const Convex& body, double skin);

  /// The plane that the point is furthest beyond.
  Plane nearest(Vec point) const;
  /// Where a point that moves enters. What stays within the skin counts only if it ends there.
  std::optional<Entry> entry(Vec from, Vec move, double skin) const;

  Plane plane(std::size_t face, Vec point) const {
    return {faces_[face].normal, dot(faces_[face].normal, point) - faces_[face].height - radius,
            face, false};
  }
  /// If the point is within `reach` of a sharp corner of this face, the other face there.
  std::optional<std::size_t> other_face_near(std::size_t face, Vec point, double reach) const {
    if (round_) return std::nullopt;
    const Plane before = plane(face == 0 ? size_ - 1 : face - 1, point);
    const Plane after = plane(next(face), point);
    const Plane& closer = before.gap > after.gap ? before : after;
    return closer.gap >= -reach ? std::optional(closer.face) : std::nullopt;
  }
  /// A point on the face, up to `distance` from its corner with the other one.
  Vec beside_corner(std::size_t face, std::size_t other, double distance) const;
  /// How far the plane's part of the surface reaches along y, in the direction `up`.
  double summit(const Plane& plane, double up) const;

  Solid solid;
  /// The solid's own, where it ends the frame, measured from the body's origin.
  Convex part;
  /// The numbers of the two parts.
  std::size_t body_part, solid_part;
  double radius;
  WideRect bounds;
  /// Whether the library tests this pair in double.
  bool in_double;

 private:
  struct Side {
    Vec from, normal;
    double height;
  };

  static constexpr std::size_t none = ~std::size_t{0};

  std::size_t next(std::size_t face) const { return face + 1 == size_ ? 0 : face + 1; }
  std::size_t furthest_face(Vec point) const;
  /// The round corner beside which the point lies, of those of the face, or `none`.
  std::size_t corner_beside(std::size_t face, Vec point) const;
  Plane tangent(std::size_t corner, Vec towards, Vec point) const;
  std::optional<Entry> deep_entry(Vec from, Vec move, double skin) const;

  std::size_t size_;
  bool round_;
  std::array<Side, 2 * simd::most_corners> faces_;
};

/// Whether a move goes against a normal by more than the rounding of a slide along it.
inline bool runs_into(Vec move, Vec normal) {
  return dot(move, normal) < -(std::abs(move.x) + std::abs(move.y)) * tolerance::in_double;
}

}  // namespace graze::core
