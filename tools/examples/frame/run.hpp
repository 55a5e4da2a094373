#pragma once

// The main loop of every game, in a window or without one.

#include <cstdint>
#include <cstdio>
#include <exception>
#include <optional>
#include <string>

#include "frame/controls.hpp"
#include "frame/window.hpp"

namespace examples {

/// `draw(game, controls, canvas)` paints a frame. `prepare()` runs once the game's own `flags`
/// are read. Returns the exit status.
template <class Game, class Draw>
int run(
    const char* name, int argc, char** argv, Draw draw, const std::vector<Flag>& flags = {},
    const std::function<void()>& prepare = [] {}) try {
  Controls controls;
  if (const std::optional<int> status = controls.read_flags(name, argc, argv, flags))
    return *status;
  prepare();

  Game game;
  std::uint64_t frame = 0;
  if (controls.headless) {
    for (; frame < controls.frames; ++frame) checked_step(game, game.autopilot());
  } else {
    show_window(name, [&](const Keys& keys, int steps, Canvas& canvas) {
      controls.press(keys.pressed);
      if (keys.pressed.find('r') != std::string::npos) game = Game();
      for (; steps > 0 && !controls.paused && frame < controls.frames; --steps, ++frame) {
        checked_step(game, controls.autopilot ? game.autopilot() : keys.held);
      }
      draw(game, controls, canvas);
      if (controls.paused) canvas.banner(screen.y / 2, "paused", 4);
      return frame < controls.frames;
    });
  }
  print_ending(frame, game.hash());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s: %s\n", name, error.what());
  return 1;
}

}  // namespace examples
