#pragma once

// The sliding box among its obstacles at one moment: what is near it, and what it touches.
//
// Edges that should line up often differ by a few ulps. So the box has a `skin` of that thickness:
// an obstacle that reaches only into the skin does not stop it, and `settle` lifts it clear after.

#include <array>
#include <optional>

#include "character/slide_world.hpp"

namespace graze::core {

inline constexpr std::array<double, 2> both_sides{1, -1};
inline constexpr std::array<std::size_t, 2> both_axes{0, 1};

inline double largest(Vec v) { return greater(std::abs(v[0]), std::abs(v[1])); }

/// What a box touches, by axis and then by the obstacle's side: before the box, or after it.
struct Touches {
  std::array<std::array<bool, 2>, 2> sides{};
  std::optional<Obstacle> floor;
};

class SlideBody {
 public:
  SlideBody(const SlideWorld& world, Vec2 position, Vec2 size, Vec2 delta, Up up);

  Vec size() const { return size_; }
  double skin() const { return skin_; }
  /// +1 or -1.
  double up() const { return up_; }

  /// How far rounding may misplace an edge of the box at `place`.
  double rounding(Vec place) const;

  /// The float coordinate at which the box rests against `face` from `side`.
  double flush(std::size_t axis, double side, double face) const;

  /// Lets the box ignore a mover that would squeeze it. Returns false if there are too many.
  bool ignore(const Obstacle& obstacle);

  /// Calls `body` with at least the obstacles that come near the box on its way along `move`.
  template <class Body>
  void for_each_near(Vec place, Vec move, Body body) const {
    for_each_whole(place, move, body);
    if (size_[0] == 0 || size_[1] == 0) for_each_seam(place, move, body);
  }

  /// How far the box at `place` reaches into the obstacle from `side`, at time `t`.
  double depth(Vec place, const Obstacle& obstacle, std::size_t axis, double side, double t) const {
    return side *
           (obstacle.face(axis, side, t) - (side > 0 ? place[axis] : place[axis] + size_[axis]));
  }

  /// The shorter way out along `axis`; negative for a gap.
  double depth(Vec place, const Obstacle& obstacle, std::size_t axis, double t) const {
    return lesser(depth(place, obstacle, axis, 1, t), depth(place, obstacle, axis, -1, t));
  }

  /// Whether the obstacle's face on that `side` lies against the box.
  bool borders(Vec place, const Obstacle& obstacle, std::size_t axis, double side, double t) const;

  /// A `rising` box does not stand on one-way obstacles.
  Touches touches(Vec place, double t, bool rising) const;

  /// Rounded to finite floats.
  static Vec2 in_range(Vec place);

 private:
  template <class Body>
  void for_each_whole(Vec place, Vec move, const Body& body) const {
    const double reach = 2 * (skin_ > 0 ? skin_ : rounding(place));
    const Rect box{in_range({place[0] - reach, place[1] - reach}),
                   narrow(Vec{place[0] + size_[0] + reach, place[1] + size_[1] + reach})};
    world_.for_each_near(box, in_range(move), [&](const Obstacle& obstacle) {
      for (std::size_t i = 0; i < ignored_count_; ++i) {
        if (ignored_[i] == obstacle.name) return;
      }
      body(obstacle);
    });
  }

  void for_each_seam(Vec place, Vec move, FunctionRef<void(const Obstacle&)> body) const;

  const SlideWorld& world_;
  Vec size_;
  double up_;
  double travel_;
  double skin_;
  std::array<ObstacleName, 4> ignored_{};
  std::size_t ignored_count_ = 0;
};

}  // namespace graze::core
