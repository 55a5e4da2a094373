#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace examples {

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
  std::optional<int> read_flags(const char* name, int argc, char** argv);
  void press(std::string_view keys);
};

void print_ending(std::uint64_t frames, std::uint64_t hash);

}  // namespace examples
