#pragma once

// Plays one frame out in time. The body and the moving solids go along straight lines, and at each
// bump the body takes on a speed that the surfaces there allow. One that walks does so without its
// gravity, and then looks for the floor below.

#include <array>
#include <cstddef>
#include <optional>

#include "character/senses.hpp"

namespace graze::core {

class Stride {
 public:
  /// `floor` is what the body stands on at the start.
  Stride(Surroundings& around, const Gait& gait, Vec start, Vec delta, const Touch* floor);

  /// Sets `crushed` and the hits. Returns where the body ends.
  Vec play(MoveResult& result);
  /// Whether it is still on its way up then.
  bool is_rising() const { return jumping_ && !landed_; }

 private:
  // These return false if a step has led to nothing to stand on.
  bool attempt();
  bool go(Vec wanted, bool timed);
  bool come_down();

  enum class Step { taken, not_taken, failed };
  Step try_step(const Touch& wall, Vec wanted);
  bool try_nudge(const Touch& ceiling, Vec wanted);

  Vec speed_along(const Touch& touch, Vec wanted) const;
  /// The speed that suits the latest surface and the others that the body is against.
  Vec speed_among(Vec wanted, bool timed);
  std::optional<Vec> speed_between(const Touch& a, const Touch& b) const;
  double time_to_summit(const Touch& floor, Vec speed) const;
  void note(const Touch& touch);

  double level() const { return place_.y * gait_.up; }
  /// The level that a step is measured from. A round foot on a corner has all but climbed that.
  double base_on(const Touch& floor, double own_level) const;
  std::optional<Bump> probe(Vec move) const { return senses_.cast({place_, move, now_, 0}); }

  Surroundings& around_;
  const Senses senses_;
  const Gait& gait_;
  const double skin_;
  const Vec start_, delta_;
  const Touch* const floor_;
  const bool jumping_, walking_;
  MoveResult* result_ = nullptr;

  Vec place_{};
  double now_ = 0;
  bool landed_ = false, nudged_ = false;
  /// The surfaces that it has met since it last got anywhere.
  std::array<Touch, 3> against_;
  std::size_t against_count_ = 0;
  /// The level from which the body was lifted, until it has something to stand on again.
  std::optional<double> step_base_;
  int steps_ = 0, most_steps_ = 64;
};

}  // namespace graze::core
