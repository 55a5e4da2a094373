#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace examples {

/// A flag of one game, which takes a value.
struct Flag {
  std::string name, value, help;
  std::function<void(const std::string&)> take;
};

/// What the flags and the keys outside a game's own `Input` choose.
struct Controls {
  std::uint64_t frames = UINT64_MAX;
  bool headless = false;
  bool autopilot = false;
  bool paused = false;
  bool boxes = false;
  /// How often Z has been pressed.
  unsigned zoom = 0;

  /// Gives an exit status if the program should end, having said why.
  std::optional<int> read_flags(const char* name, int argc, char** argv,
                                const std::vector<Flag>& own);
  void press(std::string_view keys);
};

void print_ending(std::uint64_t frames, std::uint64_t hash);

}  // namespace examples
