#pragma once

// Sweeps of shapes that turn as they move. The answer has a tolerance: 2^-12 of the longer diagonal
// of the two shapes' bounds. No overlap deeper than that is missed, and at `t` the shapes are clear
// and no further apart than that. Shapes that touch and never go deeper miss.

#include <graze/export.h>

#include <graze/sweep.hpp>
#include <optional>

namespace graze {

/// The largest magnitude of `Motion::turn`, which is about 40 turns.
inline constexpr float max_turn = 256;

/// At time t in [0, 1], a shape is turned by `t * turn` about `pivot`, and moved by `t * delta`.
struct Motion {
  Vec2 delta;
  /// In radians, with the sign of `Rotation::from_angle`.
  float turn = 0;
  /// A point of the world at time 0.
  Vec2 pivot{};
};

// A motion that is not finite is a miss, and so is a turn of a rect with an infinite edge. A finite
// turn beyond `max_turn` throws `std::invalid_argument`. The hit's `travel` is `delta * t` of the
// first shape. If nothing turns and only the first shape moves, the answer is that of `sweep`.

[[nodiscard]] GRAZE_API std::optional<Hit> time_of_impact(const ShapeRef& a, const Motion& of_a,
                                                          const ShapeRef& b, const Motion& of_b);

/// The first hit on targets that stand still.
[[nodiscard]] GRAZE_API std::optional<Hit> time_of_impact(const ShapeRef& shape,
                                                          const Motion& motion,
                                                          const TargetsRef& targets,
                                                          Filter filter = {});

}  // namespace graze
