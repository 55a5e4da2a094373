#pragma once

// The shape that `move_and_slide` moves, and its skin. Edges that should line up often differ by a
// few ulps. So a solid that reaches only into the skin does not stop the body, and
// rounding_fixup.hpp lifts the body clear at the end.

#include <array>
#include <cstddef>

#include "geometry/convex/local_shape.hpp"
#include "shapes/rigid.hpp"

namespace graze::core {

/// The skin's width for a body with coordinates of this magnitude, and this longer side.
inline double skin_for(Vec magnitude, double size) {
  return (greater(magnitude.x, magnitude.y) + tolerance::seam_sizes * size) * tolerance::skin +
         double{tolerance::least_margin};
}

/// True for a part that is no thicker than `width`, and false for one three times as thick.
bool is_thin(const Convex& part, double width);

/// The mover's own frame. Its y axis is vertical, and its origin is where the body is.
struct Viewpoint {
  /// Null, or the rotation from this frame to the world's.
  const Rigid* turn = nullptr;
  /// The body's travel so far in this frame, along the world's axes. It is a float.
  Vec lead{0, 0};
  /// The move that the game asks for in this slice of the frame, along the world's axes.
  Vec asked{0, 0};

  Vec to_world(Vec v) const { return turn != nullptr ? turn->turned(v) : v; }
  Vec to_local(Vec v) const { return turn != nullptr ? turn->unturned(v) : v; }
  /// The travel since the start of the frame that takes the body to a place. A free move is exactly
  /// the one asked for, which a rotation there and back would round.
  Vec travel_to(Vec place) const {
    const Vec step = turn != nullptr && is_zero(place - to_local(asked)) ? asked : to_world(place);
    return is_zero(lead) ? step : lead + step;
  }
};

/// Places, boxes, parts and normals are in the frame of the `Viewpoint`.
class Body {
 public:
  /// Requires a valid, finite shape. The skin covers the rounding of places up to `travel` away.
  /// `rect_size` is null, or for `slide` the size of the rect.
  Body(const GenericShape& shape, const Viewpoint& own_view, Vec travel, const Vec2* rect_size);

  Body travelling(Vec travel) const { return {generic, view, travel, rect_size_}; }

  /// A convex part, relative to `origin`.
  Convex part(std::size_t i) const;
  /// Whether a part of the body is too thin to have a skin.
  bool lacks_skin(const Convex& part) const {
    return is_thin_ || (parts() > 1 && is_thin(part, 2 * skin));
  }
  /// The bounding box of `part(i)`.
  DoubleRect part_box(std::size_t i) const;
  std::size_t parts() const { return shape_.size; }
  /// Requires `parts() == 1`.
  const Convex& only_part() const { return only_; }

  /// Whether the body is an outline whose position, `origin`, lies well within its bounds.
  bool surrounds_pivot() const;

  /// The magnitude of the body's coordinates along a unit direction.
  double magnitude_along(Vec direction) const {
    const Vec in_world = view.to_world(direction);
    return std::abs(in_world.x) * magnitude.x + std::abs(in_world.y) * magnitude.y;
  }
  double extent_along(Vec direction) const {
    return std::abs(direction.x) * (box.max.x - box.min.x) +
           std::abs(direction.y) * (box.max.y - box.min.y);
  }
  /// The widest gaps at which the body rests on a surface, and at which it touches one.
  double rest_at(Vec normal) const {
    return lesser(magnitude_along(normal) * tolerance::resting, skin);
  }
  double touch_at(Vec normal) const {
    const double own = skin_for({magnitude_along(normal), 0}, size);
    return (is_thin_ ? skin : lesser(own, skin)) * tolerance::touch_in_skins;
  }

  /// The body moved in float. `place` is the true move of its first point, and `stray` the extra
  /// move of its second, along the world's axes. A rect also covers the rect that a game rebuilds
  /// from corner and size.
  struct Placed {
    GenericShape shape;
    Vec place, stray;
  };
  Placed placed(Vec travel) const;
  /// The body's first point after a travel. The game adds a float, but `slide` rounds only the sum.
  Vec2 origin_after(Vec travel) const {
    return rect_size_ != nullptr ? to_float(start_ + view.travel_to(travel))
                                 : moved(to_float(start_), to_float(view.travel_to(travel)));
  }
  /// `placed(travel).place`, for less work.
  Vec place_after(Vec travel) const {
    return view.to_local(to_double(origin_after(travel)) - origin);
  }
  /// What `stray` adds to the gap from a surface with this normal, and the error bound of that.
  struct Shift {
    double size, doubt;
  };
  Shift shift_along(Vec normal, Vec stray) const;

  const GenericShape& generic;
  Viewpoint view;
  /// In the world.
  Vec origin;
  /// The bounding box, relative to `origin`.
  DoubleRect box;
  /// Along the world's axes.
  Vec magnitude;
  /// The box's longer side, and roughly the body's least width.
  double size, thickness;
  double skin;

 private:
  void turn_to_view();

  /// `origin` at the start of the frame.
  Vec start_;
  bool is_thin_;
  const Vec2* rect_size_;
  LocalShape shape_;
  Convex only_;
  /// The first parts' boxes, made when first needed: each solid nearby is tested against them all.
  mutable std::array<DoubleRect, 64> part_boxes_;
  mutable std::size_t boxed_parts_ = 0;
};

}  // namespace graze::core
