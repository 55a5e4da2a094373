#pragma once

// The mover's shape cast and contact query. A face that another solid covers is a seam, and neither
// reports it.

#include <cstdint>
#include <optional>

#include "mover/solid_cache.hpp"

namespace graze::core {

enum class Slant : std::uint8_t { floor, wall, ceiling };

/// `MoveOptions`, checked. A level is a y, counted upwards.
struct MoverConfig {
  explicit MoverConfig(const MoveOptions& options);

  /// Classifies a normal as floor, wall or ceiling. Ignores `top_down`.
  Slant slant_of(Vec normal) const {
    if (normal.y == 0 || std::abs(normal.x) > max_slope * std::abs(normal.y)) return Slant::wall;
    return normal.y * up > 0 ? Slant::floor : Slant::ceiling;
  }
  bool is_floor(Vec normal) const { return !top_down && slant_of(normal) == Slant::floor; }
  Vec upwards(double distance) const { return {0, up * distance}; }

  /// +1 or -1.
  double up;
  bool top_down, drop_through, slide_on_ceiling;
  double max_slope, step_height, snap_distance, corner_nudge;
  /// The rotation that takes `up` to `up_direction`, unless there is nothing to turn.
  std::optional<Rigid> turn;
};

/// The corner above a wall from which the solid goes on as a floor, or falls away.
struct Ledge {
  /// The body's level when it stands on the ledge.
  double level;
  /// The corner, relative to the body's origin, and the normal of the surface beyond it.
  Vec point, normal;
  /// Whether the body leans on that corner, or on a face below it that is no more than a step.
  bool is_close;
  bool is_sharp;
};

struct MoverContact {
  Solid solid;
  Vec normal;
  /// The level at which this stretch of the surface ends.
  double summit;
  bool on_corner;
  /// The inflated solid's extent along the queries' `across` at the time of the contact.
  Span extent;
  double radius;
  /// Set only for a wall, and only if the body can step.
  std::optional<Ledge> ledge;
};

struct MoverHit : MoverContact {
  /// The fraction of the sub-step before the hit.
  double t;
};

class MoverQueries {
 public:
  /// Contacts measure their solids along the unit vector `across`.
  MoverQueries(const SolidCache& cache, const MoverConfig& config, Vec across = {1, 0})
      : around_(cache), body_(cache.body), config_(config), across_(across) {}

  std::optional<MoverHit> cast(const SubStep& sub_step) const;

  /// Calls `visit(touch)` for each surface that the body lies against.
  void for_each_contact(Vec place, double now, FunctionRef<void(const MoverContact&)> visit) const;

  /// As `for_each_contact` at the end of the frame, but reports every solid within reach, seams
  /// included.
  void for_each_loose_contact(Vec place, FunctionRef<void(const MoverContact&)> visit) const;

  /// The floor's normal, if the body can stand on the contact. A round foot also stands on the
  /// corner of a step.
  std::optional<Vec> footing(const MoverContact& touch, Vec place, double now) const;
  /// Whether the corner that the body leans on is no more than a step above a floor.
  bool has_floor_below(const MoverContact& wall, Vec place, double now) const;

 private:
  /// The plane that stops a move, if the entry counts.
  std::optional<InflatedSolid::Plane> stopping_plane(const InflatedSolid& inflated,
                                                     const InflatedSolid::Entry& entry,
                                                     const SubStep& sub_step) const;
  bool is_covered(const InflatedSolid& inflated, std::size_t face, std::size_t other, double now,
                  bool by_floors = true) const;
  bool is_just_above_floor(Vec place, double now) const;
  bool is_open(const Ledge& ledge, Vec place, double now) const;
  std::optional<Ledge> ledge_of(const InflatedSolid& inflated, Vec normal, Vec shift) const;
  void describe(const InflatedSolid& inflated, const InflatedSolid::Plane& plane, double now,
                MoverContact& touch) const;

  const SolidCache& around_;
  const Body& body_;
  const MoverConfig& config_;
  Vec across_;
};

}  // namespace graze::core
