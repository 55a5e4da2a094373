#pragma once

#include <array>

#include "cli/scene/scene.hpp"
#include "kit/case.hpp"
#include "kit/generate.hpp"

namespace graze::cli {

/// The shapes that cases are drawn from.
class World {
 public:
  /// The scene's shapes, with drawn moves, layers and masks.
  static World of_scene(const Scene& scene, kit::Random& random);
  /// Thousands of shapes, spread as in a game.
  static World ordinary(kit::Random& random);
  /// A few dozen shapes that touch, nearly touch, or hold NaN, infinite and denormal values.
  static World awkward(kit::Random& random);

  kit::Case draw(kit::Pairing kinds, kit::Probes probes, kit::Random& random) const;

 private:
  World(const Scene& scene, kit::Generator& generator, float move_scale);

  std::array<kit::ShapeSet, kit::all_kinds.size()> sets_;
};

}  // namespace graze::cli
