#pragma once

#include <array>
#include <cstdint>
#include <graze/pairs.hpp>
#include <vector>

#include "cli/scene/scene.hpp"
#include "kit/random.hpp"

namespace graze::demo {

/// Turrets spray bullets at a wall of bricks and at the ships that drift in front of it.
class Game {
 public:
  /// One collision job of a frame, with its totals so far.
  struct Job {
    const char* name;
    double seconds = 0;
    std::vector<Pair> hits{};
    std::size_t hit_count = 0;
    std::uint64_t hit_hash = 0;
  };

  Game();

  /// Reacts to the last frame's hits, moves everything, and finds the new hits.
  void play_frame();

  const cli::Scene& scene() const { return scene_; }
  const std::array<Job, 3>& jobs() const { return jobs_; }

 private:
  void fire(std::size_t bullet, int age);
  void react();
  void move();
  void collide();

  cli::Scene scene_;
  std::vector<Vec2> bullet_speeds_;
  std::vector<Vec2> ship_speeds_;
  std::vector<int> brick_health_;
  kit::Random random_{1};
  PairFinder finder_;
  std::vector<std::uint32_t> indices_;
  std::array<Job, 3> jobs_{{{"ships, bullets (query)"},
                            {"bricks, bullets (PairFinder)"},
                            {"ships, ships (PairFinder)"}}};
};

}  // namespace graze::demo
