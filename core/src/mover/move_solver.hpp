#pragma once

// Collide and slide. The body and the moving solids go along straight lines, and at each hit the
// body takes a velocity that the surfaces there allow. A walking body moves without its gravity,
// and then snaps to the floor below.

#include <array>
#include <cstddef>
#include <optional>

#include "mover/mover_queries.hpp"

namespace graze::core {

class MoveSolver {
 public:
  /// `floor` is null, or what the body stands on at the start, which takes it along by `carry`.
  MoveSolver(SolidCache& around, const MoverConfig& config, Vec start, Vec delta,
             const MoverContact* floor, Vec carry);

  /// Sets `crushed` and the hits. Returns where the body ends.
  Vec solve(MoveResult& result);
  /// Whether the body is still rising at the end.
  bool is_rising() const { return jumping_ && !landed_; }

 private:
  // These return false if the body has climbed a step and found nothing to stand on.
  bool attempt();
  bool run_pass(Vec wanted, bool timed);
  bool snap_to_floor();

  /// One straight pass of the body, which hits divide into sub-steps.
  struct Pass {
    /// The velocity that the body wants, and the one that the surfaces leave it.
    Vec wanted, speed;
    /// Whether the frame's time passes, and the solids move.
    bool timed;
    /// The share of the pass that is left, and the share that the next sub-step covers.
    double left = 1, share = 1;
    /// How many sub-steps in a row have got nowhere.
    int stalled = 0;
  };
  /// Moves the body by one sub-step, up to its first hit.
  std::optional<MoverHit> advance(Pass& pass);
  /// Stands on, steps over, dodges or slides along a surface. False if a step has failed.
  bool respond(const MoverHit& hit, Vec pushed, Pass& pass);
  /// Lets a round foot stand on the corner that it has hit. True if it can then go on as it wants.
  bool land_on_corner(const MoverHit& hit, Vec pushed, Pass& pass);
  void slide_along(const MoverHit& hit, Pass& pass);

  enum class Step { taken, not_taken, failed };
  /// `pushed` is the speed that moving solids have given the body, if any.
  Step try_step(const MoverContact& wall, Vec wanted, Vec pushed);
  /// Moves the body aside, if that gets it past the corner of a ceiling or, from above, of a wall.
  bool try_nudge(const MoverContact& obstacle, Vec wanted);
  /// `obstacle` is measured by `queries`, along `across`. The body is heading along `ahead`.
  bool nudge_past(const MoverContact& obstacle, const MoverQueries& queries, Vec across, Vec ahead,
                  Vec wanted);
  /// Whether a surface keeps the x of the body's move, as a floor does.
  bool keeps_x(Vec normal) const {
    return config_.is_floor(normal) ||
           (!config_.slide_on_ceiling && config_.slant_of(normal) == Slant::ceiling);
  }

  Vec speed_along(const MoverContact& touch, Vec wanted) const;
  /// The speed that suits the latest surface and the others that the body is against.
  Vec speed_among(Vec wanted, bool timed);
  std::optional<Vec> speed_between(const MoverContact& a, const MoverContact& b) const;
  /// Lets a solid pass into the body. Returns false if too many have.
  bool yield_to(const Solid& solid);
  /// Yields to the solid that closes in fastest, if any does.
  bool yield_to_fastest();
  void yield_to_intruders();
  bool is_pushed() const;
  double time_to_summit(const MoverContact& floor, Vec speed) const;
  void note(const MoverContact& touch);

  double level() const { return place_.y * config_.up; }
  /// The level that a step is measured from. A round foot on a corner counts as on top of it.
  double base_on(const MoverContact& floor, double own_level) const;
  std::optional<MoverHit> probe(Vec move) const { return queries_.cast({place_, move, now_, 0}); }

  SolidCache& around_;
  const MoverQueries queries_;
  const MoverConfig& config_;
  const double skin_;
  const Vec start_, delta_, carry_;
  const MoverContact* const floor_;
  const bool jumping_, walking_;
  MoveResult* result_ = nullptr;

  Vec place_{};
  double now_ = 0;
  bool landed_ = false, nudged_ = false;
  /// The surfaces that the body has hit since it last made progress.
  std::array<MoverContact, 3> against_;
  std::size_t against_count_ = 0;
  /// The level from which the body was lifted, until it has something to stand on again.
  std::optional<double> step_base_;
  int steps_ = 0, most_steps_ = 64;
};

}  // namespace graze::core
