#pragma once

// The convex parts of a shape that lie near a box, in double and relative to a chosen origin.

#include "geometry/convex/shape_pair.hpp"

namespace graze::core {

/// Calls `take(number, part)`, with points measured from `origin`, for at least the parts that the
/// box meets before the share `limit` of its move, until it returns false.
template <class Take>
bool for_each_part(const ShapeRef& shape, Vec origin, const Rect& box, Vec move,
                   const double& limit, const Take& take) {
  const GenericShape generic(shape);
  if (const auto* rect = generic.get_if<Rect>();
      rect != nullptr && finite(rect->min) && finite(rect->max)) {
    return !valid(*rect) ||
           take(0, Convex::box({to_double(rect->min) - origin, to_double(rect->max) - origin}));
  }
  const LocalShape local(generic, origin);
  const auto take_part = [&](std::size_t number) {
    return take(number, shifted(local.part(number), local.origin - origin));
  };
  // A search of a few parts would cost more than it saves.
  if (local.size > 2) {
    return !ShapePair(GenericShape(box), generic)
                .any_along(move, limit,
                           [&](std::size_t /*i*/, std::size_t j) { return !take_part(j); });
  }
  return (local.size < 1 || take_part(0)) && (local.size < 2 || take_part(1));
}

}  // namespace graze::core
