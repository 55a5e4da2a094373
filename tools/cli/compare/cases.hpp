#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cli/compare/kernels.hpp"
#include "common/generate.hpp"

namespace graze::cli {

/// The shapes that cases are drawn from.
class World {
 public:
  /// The scene's shapes, with drawn moves, layers and masks.
  static World of_scene(Scene scene, common::Random& random);
  /// Thousands of shapes, spread as in a game.
  static World ordinary(common::Random& random);
  /// A few dozen shapes that touch, nearly touch, or hold NaN, infinite and denormal values.
  static World awkward(common::Random& random);

  // The groups point into the scene's proxies, which stay in place only in a move.
  World(World&&) = default;
  World& operator=(World&&) = default;
  ~World() = default;

  Case draw(Kind a, Kind b, Probes probes, common::Random& random) const;

 private:
  World(Scene scene, common::Generator& generator, float move_scale);

  Scene scene_;
  std::array<Group, 3> groups_;
};

}  // namespace graze::cli
