#pragma once

// A configuration-space obstacle: the Minkowski difference of one convex part of a solid and one of
// the body. The body becomes a point, its travel so far, and is clear while that point is outside.

#include <cstddef>
#include <optional>

#include "geometry/convex/minkowski_difference.hpp"
#include "mover/body.hpp"
#include "mover/solid_groups.hpp"

namespace graze::core {

class InflatedSolid {
 public:
  /// A supporting line: a face, or a tangent of a round corner.
  struct Plane {
    Vec normal;
    /// The query point's signed distance from the line.
    double gap;
    /// A corner has the number of the face that begins there.
    std::size_t face;
    bool on_corner;
  };

  struct Entry {
    /// The time at which the point is one skin deep; over 1 if the move ends less deep.
    double t;
    /// The gap is measured from the start of the move.
    Plane plane;
    bool from_inside;
  };

  /// Requires that `part` is set. A radius within the skin counts as a sharp corner.
  void inflate(const Convex& body, bool lacks_skin, double skin);

  /// The plane that the point is furthest beyond.
  Plane nearest(Vec point) const;
  /// Casts a point. A move that gets less than a skin deep hits only if it ends inside.
  std::optional<Entry> entry(Vec from, Vec move, double skin) const;

  Plane plane(std::size_t face, Vec point) const {
    return {faces_[face].normal, dot(faces_[face].normal, point) - faces_[face].height - radius,
            face, false};
  }
  /// If the point is within `reach` of a sharp corner of this face, the other face there.
  std::optional<std::size_t> other_face_near(std::size_t face, Vec point, double reach) const {
    if (round_) return std::nullopt;
    const Plane before = plane(faces_.previous(face), point);
    const Plane after = plane(faces_.next(face), point);
    const Plane& closer = before.gap > after.gap ? before : after;
    return closer.gap >= -reach ? std::optional(closer.face) : std::nullopt;
  }
  /// Where a moving point crosses the line of a face, within two skins of a sharp corner.
  struct CornerPass {
    Entry entry;
    std::size_t other_face;
  };
  std::optional<CornerPass> corner_pass(std::size_t face, Vec from, Vec move, double skin) const;
  std::size_t faces() const { return faces_.size(); }
  /// A point on the face, up to `distance` from its corner with the other one.
  Vec beside_corner(std::size_t face, std::size_t other, double distance) const;
  /// The projection on a unit direction.
  Span extent_along(Vec direction) const {
    if (direction.x == 1) return {bounds.min.x, bounds.max.x};
    Span span;
    for (std::size_t i = 0; i < faces_.size(); ++i) {
      const double along = dot(faces_[i].from, direction);
      span = {lesser(along - radius, span.low), greater(along + radius, span.high)};
    }
    return span;
  }

  /// How far the plane's part of the surface reaches along y, in the direction `up`.
  double summit(const Plane& plane, double up) const;

  /// The solid's offset, at the time `now`, from where it ends the frame.
  Vec shift_at(double now) const { return solid.move * (now - 1); }

  Solid solid;
  /// The solid's part at the end of the frame, relative to the body's origin.
  Convex part;
  /// The numbers of the two parts.
  std::size_t body_part, solid_part;
  double radius;
  /// A part of the body that lacks a skin is rounded by this much against a thin or round solid,
  /// which it could otherwise slip through. Against any other solid it `has_thin_body`.
  double padding;
  bool has_thin_body;
  DoubleRect bounds;
  /// Whether `overlaps` tests this pair in double.
  bool in_double;

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  std::size_t furthest_face(Vec point) const;
  /// The round corner beside which the point lies, of those of the face, or `none`.
  std::size_t corner_beside(std::size_t face, Vec point) const;
  Plane tangent(std::size_t corner, Vec towards, Vec point) const;
  /// The face that counts as entered by a point that is a skin deep in `face`.
  std::size_t landing_face(std::size_t face, Vec point, Vec move, double skin) const;
  std::optional<Entry> deep_entry(Vec from, Vec move, double skin) const;

  bool round_;
  MinkowskiDifference faces_;
};

/// Whether a move goes against a normal by more than an angle: by default, the rounding of a slide.
inline bool runs_into(Vec move, Vec normal, double angle = tolerance::in_double) {
  return dot(move, normal) < -manhattan(move) * angle;
}

}  // namespace graze::core
