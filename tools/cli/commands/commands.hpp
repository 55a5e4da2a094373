#pragma once

// Each command returns its exit status. An exception is printed as one line, with exit status 1.

#include <cstdint>
#include <graze/level_file.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/bake/inputs.hpp"
#include "cli/bake/sprite.hpp"
#include "cli/io/output.hpp"

namespace graze::cli {

struct CollideArguments {
  std::string scene;
  bool json = false;
  std::optional<OutputFile> svg;
};

struct CompareArguments {
  std::optional<std::string> scene;
  std::uint64_t seed = 1;
};

struct LevelArguments {
  std::string file;
  LevelOptions options;
  std::optional<OutputFile> output, svg;
};

struct BakeArguments {
  std::vector<std::string> inputs;
  OutputFile output;
  std::optional<OutputFile> preview;
  SheetGrid grid;
  BakeSettings settings;
  std::optional<double> max_overshoot;
};

int run_collide(const CollideArguments& arguments);
int run_compare(const CompareArguments& options);
int run_bake(const BakeArguments& arguments);
int run_level(const LevelArguments& arguments);
int run_info();

}  // namespace graze::cli
