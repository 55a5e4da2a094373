#pragma once

// A subcommand describes its arguments as data, so that main.cpp alone compiles the parser.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace graze::cli {

/// A decimal whole number in [min, max]. Anything else is a usage error.
struct Integer {
  std::optional<std::uint64_t>* value;
  std::uint64_t min;
  std::uint64_t max;
};

struct Argument {
  /// "SCENE" for a positional argument, "-o,--output" for an option.
  std::string name;
  std::string help;
  /// Where the value goes; a `bool` is a flag. Left alone if the argument is not given.
  std::variant<bool*, std::optional<std::string>*, std::vector<std::string>*, Integer> target;
  /// Stands for an option's value in the help, as in "--svg FILE".
  std::string value_name{};
  bool required = false;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Argument> arguments;
  /// Returns the exit status, and keeps the arguments' targets alive. An exception is printed as
  /// one line, with exit status 1.
  std::function<int()> run;
};

}  // namespace graze::cli
