#include <iostream>
#include <memory>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/compare/comparison.hpp"
#include "cli/io/error.hpp"

namespace graze::cli {
namespace {

constexpr int awkward_worlds = 40;

struct Options {
  std::optional<std::string> scene;
  std::optional<std::uint64_t> seed;
};

int compare(const Options& options) {
  common::Random random(options.seed.value_or(1));
  std::vector<World> worlds;
  if (options.scene) {
    Scene scene = load_scene(*options.scene);
    if (scene.rects.empty() && scene.circles.empty() && scene.placed.empty()) {
      throw FileError(*options.scene, "the scene has no shapes to compare on");
    }
    worlds.push_back(World::of_scene(std::move(scene), random));
  } else {
    worlds.push_back(World::ordinary(random));
    for (int i = 0; i < awkward_worlds; ++i) worlds.push_back(World::awkward(random));
  }
  return compare_backends(all_kernels(), worlds, random, std::cout) ? 0 : 1;
}

}  // namespace

Command compare_command() {
  const auto options = std::make_shared<Options>();
  return {"compare",
          "Check every back end against scalar, and show its speed-up",
          {{"SCENE", "A graze-scene file; without one, cases are generated", &options->scene},
           {"--seed", "Picks the cases (default 1)", Integer{&options->seed, 0, UINT64_MAX}, "N"}},
          [options] { return compare(*options); }};
}

}  // namespace graze::cli
