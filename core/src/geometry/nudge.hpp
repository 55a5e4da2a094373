#pragma once

// Rounding an exact answer to float can leave a shape slightly inside another. So a push grows, or
// a travel shrinks, in doubling steps from a fraction of an ulp, until the float test passes.

#include <cmath>
#include <graze/contact.hpp>

#include "geometry/penetration.hpp"
#include "shapes/generic_shape.hpp"

namespace graze::core {

/// The product per component, except that a zero in `direction` gives 0 even times infinity.
inline Vec along(Vec direction, Vec amount) {
  return {direction.x == 0 ? 0 : direction.x * amount.x,
          direction.y == 0 ? 0 : direction.y * amount.y};
}

/// How far a move, as rounded, has taken the rear of a shape along the unit `direction`.
template <class Shape>
double advance(const Shape& from, const Shape& to, Vec direction) {
  return dot(to_double(anchor(to, direction)) - to_double(anchor(from, direction)), direction);
}
/// NaN if the ends have merged, as the capsule then follows the rules for circles.
inline double advance(const Capsule& from, const Capsule& to, Vec direction) {
  if (all(to.a.x == to.b.x, to.a.y == to.b.y)) return double{not_a_number};
  const auto along = [&](Vec2 point) {
    return dot(to_double(point) - to_double(from.a), direction);
  };
  return lesser(along(to.a), along(to.b)) - lesser(along(from.b), 0.0);
}

/// A translation out of a penetration, which can be lengthened in doubling steps.
class Push {
 public:
  template <class Shape>
  Push(const Shape& shape, Penetration penetration)
      : penetration_(penetration), length_(greater(penetration.depth, 0.0)) {
    const Vec scale = along(penetration.normal, to_double(anchor(shape, penetration.normal)));
    step_ = (manhattan(scale) + length_) * tolerance::push_step + double{tolerance::least_float};
  }

  double length() const { return length_; }
  Vec2 push() const { return to_float(along(penetration_.normal, {length_, length_})); }

  void grow() {
    length_ += step_;
    step_ *= 2;
  }

  Push grown() const {
    Push longer = *this;
    longer.grow();
    return longer;
  }

  /// If only rounding made the shapes overlap, the depth is the length of the push.
  Contact contact() const {
    const auto depth = static_cast<float>(penetration_.depth);
    return {to_float(penetration_.normal), depth > 0 ? depth : static_cast<float>(length_), push()};
  }

 private:
  Penetration penetration_;
  double length_;
  double step_;
};

/// About the time in which the fastest coordinate changes by a quarter of an ulp.
template <class Shape>
double least_step(const Shape& shape, Vec2 delta) {
  const Vec at = to_double(anchor(shape, -to_double(delta)));
  const auto ratio = [](double place, float speed) {
    return speed != 0 ? std::abs(place / double{speed}) : forever;
  };
  const double least = lesser(ratio(at.x, delta.x), ratio(at.y, delta.y));
  return least < forever ? least * tolerance::travel_step : 0;
}

/// The travel to time `t`, shortened in doubling steps while `blocked(moved shape)` is true.
/// Requires that the shape is clear at time 0.
template <class Shape, class Blocked>
Vec2 safe_travel(const Shape& shape, Vec2 delta, double t, Blocked blocked) {
  for (double step = 0; t > 0; t -= step) {
    const Vec2 travel = to_float(to_double(delta) * t);
    if (!blocked(moved(shape, travel))) return travel;
    step = step > 0 ? 2 * step : t * double{tolerance::rounding} + least_step(shape, delta);
  }
  return {0, 0};
}

}  // namespace graze::core
