#pragma once

// What a body would meet on a leg of its move, and what it touches where it stands. A face that
// another solid covers is a seam, and is never the answer.

#include <cstdint>
#include <optional>

#include "character/surroundings.hpp"

namespace graze::core {

enum class Slant : std::uint8_t { floor, wall, ceiling };

/// `MoveOptions`, checked. A level is a y, counted upwards.
struct Gait {
  explicit Gait(const MoveOptions& options);

  /// As it would be if the body were not seen from above.
  Slant slant_of(Vec normal) const {
    if (normal.y == 0 || std::abs(normal.x) > max_slope * std::abs(normal.y)) return Slant::wall;
    return normal.y * up > 0 ? Slant::floor : Slant::ceiling;
  }
  bool is_floor(Vec normal) const { return !top_down && slant_of(normal) == Slant::floor; }
  Vec upwards(double distance) const { return {0, up * distance}; }

  /// +1 or -1.
  double up;
  bool top_down;
  double max_slope, step_height, snap_distance, corner_nudge;
};

/// The corner above a wall from which the solid goes on as a floor, or falls away.
struct Ledge {
  /// The body's, with its feet at that height.
  double level;
  /// Its place among the solids, and the normal of what follows it.
  Vec point, normal;
  /// Whether the body leans on that corner, or on a face below it that is no more than a step.
  bool is_close;
  bool is_sharp;
};

struct Touch {
  Solid solid;
  Vec normal;
  /// The level at which this stretch of the surface ends.
  double summit;
  bool on_corner;
  /// From the barrier, where it is then.
  double min_x, max_x, radius;
  /// Only for a wall, and a body that can step.
  std::optional<Ledge> ledge;
};

struct Bump : Touch {
  /// The share of the leg before it.
  double t;
};

class Senses {
 public:
  Senses(const Surroundings& surroundings, const Gait& gait)
      : around_(surroundings), body_(surroundings.body), gait_(gait) {}

  std::optional<Bump> cast(const Leg& leg) const;

  /// Calls `visit(touch)` for each surface that the body lies against.
  void feel(Vec place, double now, FunctionRef<void(const Touch&)> visit) const;

  /// The normal of the floor, if it is one. A round foot also stands on the corner of a step.
  std::optional<Vec> footing(const Touch& touch, Vec place, double now) const;
  /// Whether the corner that the body leans on is no more than a step above a floor.
  bool has_floor_below(const Touch& wall, Vec place, double now) const;

 private:
  /// The plane that stops a move, if the entry counts.
  std::optional<Barrier::Plane> stopping_plane(const Barrier& barrier, const Barrier::Entry& entry,
                                               const Leg& leg) const;
  bool is_covered(const Barrier& barrier, std::size_t face, std::size_t other, double now,
                  bool by_floors = true) const;
  /// For a one-way solid.
  bool lands_on(const Barrier& barrier, Vec normal, const Leg& leg) const;
  bool is_just_above_floor(Vec place, double now) const;
  bool is_open(const Ledge& ledge, Vec place, double now) const;
  std::optional<Ledge> ledge_of(const Barrier& barrier, Vec normal, Vec shift) const;
  void describe(const Barrier& barrier, const Barrier::Plane& plane, double now,
                Touch& touch) const;

  const Surroundings& around_;
  const Body& body_;
  const Gait& gait_;
};

}  // namespace graze::core
