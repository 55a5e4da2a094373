#pragma once

#include <array>

#include "cli/scene/scene.hpp"
#include "common/case.hpp"
#include "common/generate.hpp"

namespace graze::cli {

/// The shapes that cases are drawn from.
class World {
 public:
  /// The scene's shapes, with drawn moves, layers and masks.
  static World of_scene(const Scene& scene, common::Random& random);
  /// Thousands of shapes, spread as in a game.
  static World ordinary(common::Random& random);
  /// A few dozen shapes that touch, nearly touch, or hold NaN, infinite and denormal values.
  static World awkward(common::Random& random);

  common::Case draw(common::Pairing kinds, common::Probes probes, common::Random& random) const;

 private:
  World(const Scene& scene, common::Generator& generator, float move_scale);

  std::array<common::ShapeSet, common::all_kinds.size()> sets_;
};

}  // namespace graze::cli
