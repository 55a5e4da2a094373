// What is worked out from all the posed parts of a shape: its bounds, and a join of outlines.

#include <graze/geometry.hpp>
#include <string>

#include "base/misuse.hpp"
#include "geometry/convex/local_shape.hpp"
#include "shapes/polygon.hpp"

namespace graze {

using namespace core;

namespace {

/// The nearest float to a value on the side of `towards`, which is infinite.
float rounded_towards(double value, float towards) {
  const float nearest = static_cast<float>(value) + 0.0F;
  const bool is_short = towards > 0 ? double{nearest} < value : double{nearest} > value;
  return is_short ? std::nextafter(nearest, towards) : nearest;
}

/// Makes a right angle from `std::cos` exact, so that it leaves no crack between joined parts.
Rotation squared_up(Rotation rotation) {
  const auto kept = [](float own, float other) {
    return double{std::abs(own)} <= double{std::abs(other)} * tolerance::turned_seam ? 0 : own;
  };
  return {kept(rotation.cos, rotation.sin), kept(rotation.sin, rotation.cos)};
}

}  // namespace

Rect bounds(const ShapeRef& shape) {
  constexpr Rect invalid{{infinity, infinity}, {-infinity, -infinity}};
  const GenericShape generic(shape);
  if (!can_move(generic)) return invalid;
  if (generic.get_if<Rect>() != nullptr || generic.get_if<PlacedProxy>() != nullptr) {
    const Rect box = culling_box(generic);
    return valid(box) ? box : invalid;
  }
  const LocalShape local(generic, {0, 0});
  DoubleRect box = to_double(invalid);
  for (std::size_t i = 0; i < local.size; ++i) {
    const DoubleRect own = box_around(local.part(i));
    box = merged(own.min + local.origin, merged(own.max + local.origin, box));
  }
  return {{rounded_towards(box.min.x, -infinity), rounded_towards(box.min.y, -infinity)},
          {rounded_towards(box.max.x, infinity), rounded_towards(box.max.y, infinity)}};
}

Outline Outline::join(std::span<const PlacedOutline> placed) {
  std::size_t points = 0;
  for (const PlacedOutline& own : placed) require_few_points(points += data_of(own.outline).points);

  Decomposition made;
  for (std::size_t i = 0; i < placed.size(); ++i) {
    PlacedOutline own = placed[i];
    const auto refuse = [i](const char* why) {
      misuse("placed outline " + std::to_string(i) + " of the join " + why);
    };
    if (own.outline == nullptr) refuse("is null");
    if (data_of(own.outline).parts.empty()) continue;
    if (!can_move(own)) refuse("is not finite");

    own.rotation = squared_up(own.rotation);
    const LocalShape local(GenericShape(own), {0, 0});
    for (std::size_t part = 0; part < local.size; ++part)
      made.parts.push_back(shifted(local.part(part), local.origin));
    if (data_of(own.outline).points != points || local.size == 1 || !local.is_convex()) continue;
    const PlacedCorners whole = local.whole();
    for (std::size_t k = 0; k < whole.size; ++k)
      made.whole.push_back({whole[k].point + local.origin, whole[k].edge});
  }
  return outline_of(made, points);
}

}  // namespace graze
