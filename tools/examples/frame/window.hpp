#pragma once

#include <functional>
#include <string>

#include "frame/canvas.hpp"
#include "frame/game.hpp"

namespace examples {

struct Keys {
  Input held;
  /// The ASCII keys that went down since the last frame, in lower case.
  std::string pressed;
};

/// Opens a window and, until it is closed or `frame` returns false, shows what `frame` draws.
/// `steps` is how many sixtieths of a second have passed, at most a few. Throws
/// `std::runtime_error` if there can be no window.
void show_window(const char* title,
                 const std::function<bool(const Keys& keys, int steps, Canvas& canvas)>& frame);

}  // namespace examples
