#include <algorithm>
#include <iostream>

#include "cli/commands/commands.hpp"
#include "cli/compare/comparison.hpp"
#include "cli/io/files.hpp"
#include "kit/calls.hpp"

namespace graze::cli {

int run_compare(const CompareArguments& options) {
  constexpr int awkward_worlds = 40;
  kit::Random random(options.seed);
  std::vector<World> worlds;
  if (options.scene) {
    const Scene scene = load_scene(*options.scene);
    if (std::all_of(all_kinds.begin(), all_kinds.end(),
                    [&](Kind kind) { return scene.size(kind) == 0; })) {
      throw FileError(*options.scene, "the scene has no shapes to compare on");
    }
    worlds.push_back(World::of_scene(scene, random));
  } else {
    worlds.push_back(World::ordinary(random));
    for (int i = 0; i < awkward_worlds; ++i) worlds.push_back(World::awkward(random));
  }
  return compare_backends(kit::all_calls(), worlds, random, std::cout) ? 0 : 1;
}

}  // namespace graze::cli
