#pragma once

// The shape that `move_and_slide` moves, and what it allows for rounding.
//
// Edges that should line up often differ by a few ulps. So, as in `slide`, the body has a skin: a
// solid that reaches only into that does not stop it, and it is lifted clear at the end.

#include <cstddef>

#include "narrow/convex/side.hpp"

namespace graze::core {

/// For a body with coordinates of this magnitude, and this longer side.
inline double skin_for(Vec magnitude, double size) {
  return (greater(magnitude.x, magnitude.y) + tolerance::seam_sizes * size) * tolerance::wedge +
         double{tolerance::least_margin};
}

class Body {
 public:
  /// The shape is valid and finite. Its rounding is that of all places up to `travel` away.
  Body(const Figure& shape, Vec travel);

  /// Measured from `origin`.
  Convex part(std::size_t i) const;
  std::size_t parts() const { return side_.size; }
  /// Unless it has several.
  const Convex& only_part() const { return only_; }

  /// The size of its coordinates along a unit direction.
  double magnitude_along(Vec direction) const {
    return std::abs(direction.x) * magnitude.x + std::abs(direction.y) * magnitude.y;
  }
  double extent_along(Vec direction) const {
    return std::abs(direction.x) * (box.max.x - box.min.x) +
           std::abs(direction.y) * (box.max.y - box.min.y);
  }
  /// How far from a surface it may rest, and how far from one it still touches.
  double rest_at(Vec normal) const {
    return lesser(magnitude_along(normal) * tolerance::resting, skin);
  }
  double touch_at(Vec normal) const {
    const double own = skin_for({magnitude_along(normal), 0}, size);
    return (padding > 0 ? skin : lesser(own, skin)) * tolerance::touch_in_skins;
  }

  /// Where a travel really takes it in float, and how far its other end strays from that.
  struct Placed {
    Figure shape;
    Vec place, stray;
  };
  Placed placed(Vec2 travel) const;
  /// What that adds to its gap from a surface with this normal, and how sure that is.
  struct Shift {
    double size, doubt;
  };
  Shift shift_along(Vec normal, Vec stray) const;

  const Figure& figure;
  Vec origin;
  /// Around it, measured from `origin`.
  WideRect box;
  Vec magnitude;
  /// Its longer side, and about its least width.
  double size, thickness;
  double skin;
  /// A body that is too thin to have a skin is rounded by this much.
  double padding = 0;

 private:
  Side side_;
  Convex only_;
};

}  // namespace graze::core
