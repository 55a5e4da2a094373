#pragma once

// Each command returns its exit status. An exception is printed as one line, with exit status 1.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/bake/inputs.hpp"
#include "cli/bake/sprite.hpp"

namespace graze::cli {

struct CollideArguments {
  std::string scene;
  bool json = false;
  std::optional<std::string> svg;
};

struct CompareArguments {
  std::optional<std::string> scene;
  std::uint64_t seed = 1;
};

struct BakeArguments {
  std::vector<std::string> inputs;
  std::string output;
  std::optional<std::string> preview;
  SheetGrid grid;
  BakeSettings settings;
  std::optional<double> max_overshoot;
};

int run_collide(const CollideArguments& arguments);
int run_compare(const CompareArguments& options);
int run_bake(const BakeArguments& arguments);
int run_info();

}  // namespace graze::cli
