#pragma once

// An exact answer, once rounded to float, can leave a shape a hair inside. So a push is lengthened
// and a travel shortened, from a fraction of an ulp in doubling steps, until the float test agrees.

#include <cmath>
#include <graze/contact.hpp>

#include "narrow/penetration.hpp"
#include "shapes/figure.hpp"

namespace graze::core {

/// A zero stays zero, also times infinity.
inline Vec along(Vec direction, Vec amount) {
  return {direction.x == 0 ? 0 : direction.x * amount.x,
          direction.y == 0 ? 0 : direction.y * amount.y};
}

/// A move along a way out.
class Push {
 public:
  template <class Shape>
  Push(const Shape& shape, Penetration way) : way_(way), length_(greater(way.depth, 0.0)) {
    const Vec scale = along(way.normal, wide(anchor(shape, way.normal)));
    step_ = (std::abs(scale.x) + std::abs(scale.y) + length_) * tolerance::push_step +
            double{tolerance::least_float};
  }

  double length() const { return length_; }
  Vec2 push() const { return narrow(along(way_.normal, {length_, length_})); }

  void grow() {
    length_ += step_;
    step_ *= 2;
  }

  /// Where only rounding made the shapes overlap, the push is the depth.
  Contact contact() const {
    const auto depth = static_cast<float>(way_.depth);
    return {narrow(way_.normal), depth > 0 ? depth : static_cast<float>(length_), push()};
  }

 private:
  Penetration way_;
  double length_;
  double step_;
};

/// About the time in which the fastest coordinate changes by a quarter of an ulp.
template <class Shape>
double least_step(const Shape& shape, Vec2 delta) {
  const Vec at = wide(anchor(shape, -wide(delta)));
  const auto ratio = [](double place, float speed) {
    return speed != 0 ? std::abs(place / double{speed}) : forever;
  };
  const double least = lesser(ratio(at.x, delta.x), ratio(at.y, delta.y));
  return least < forever ? least * tolerance::travel_step : 0;
}

/// The travel to time `t`, shortened in doubling steps while `blocked(shape)` says that rounding
/// left it inside something. It was clear at the start.
template <class Shape, class Blocked>
Vec2 safe_travel(const Shape& shape, Vec2 delta, double t, Blocked blocked) {
  for (double step = 0; t > 0; t -= step) {
    const Vec2 travel = narrow(wide(delta) * t);
    if (!blocked(moved(shape, travel))) return travel;
    step = step > 0 ? 2 * step : t * double{tolerance::rounding} + least_step(shape, delta);
  }
  return {0, 0};
}

}  // namespace graze::core
