#include "frame/window.hpp"

#include <stdexcept>

#ifdef GRAZE_EXAMPLES_SDL

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <string_view>
#include <thread>

namespace examples {

namespace {

[[noreturn]] void fail(const std::string& cause) {
  throw std::runtime_error("cannot open a window (" + cause + "); --headless needs none");
}

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* made, void (*destroy)(T*)) {
  if (made == nullptr) fail(SDL_GetError());
  return {made, destroy};
}

struct Video {
  Video() {
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail(SDL_GetError());
    // Without a display SDL falls back on a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool unseen = driver == "offscreen" || driver == "dummy";
    if (unseen && SDL_getenv("SDL_VIDEODRIVER") == nullptr) fail("there is no display");
  }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() { SDL_Quit(); }
};

void hold(Input& input, int scancode) {
  input.left |= scancode == SDL_SCANCODE_LEFT || scancode == SDL_SCANCODE_A;
  input.right |= scancode == SDL_SCANCODE_RIGHT || scancode == SDL_SCANCODE_D;
  input.up |= scancode == SDL_SCANCODE_UP || scancode == SDL_SCANCODE_W;
  input.down |= scancode == SDL_SCANCODE_DOWN || scancode == SDL_SCANCODE_S;
  input.action |= scancode == SDL_SCANCODE_SPACE;
}

/// False once the player has quit.
bool read_keys(Keys& keys) {
  keys = {};
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) continue;
    const SDL_Keysym key = event.key.keysym;
    if (key.sym == SDLK_ESCAPE) return false;
    if (key.sym < 128) keys.pressed += static_cast<char>(key.sym);
    // A tap counts even if it is over by now.
    hold(keys.held, key.scancode);
  }
  int count = 0;
  const Uint8* const down = SDL_GetKeyboardState(&count);
  for (int scancode = 0; scancode < count; ++scancode) {
    if (down[scancode] != 0) hold(keys.held, scancode);
  }
  return true;
}

/// Sleeps until a step is due, and says how many are. A machine that cannot keep up plays slower.
int wait_for_steps(std::chrono::steady_clock::time_point& due) {
  constexpr std::chrono::nanoseconds step{1'000'000'000 / 60};
  std::this_thread::sleep_until(due);
  const int steps = 1 + static_cast<int>((std::chrono::steady_clock::now() - due) / step);
  due += steps * step;
  return std::min(steps, 3);
}

}  // namespace

void show_window(const char* title, const std::function<bool(const Keys&, int, Canvas&)>& frame) {
  const Video video;
  const auto window = owned(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                             Canvas::width, Canvas::height, SDL_WINDOW_RESIZABLE),
                            SDL_DestroyWindow);
  const auto renderer = owned(SDL_CreateRenderer(window.get(), -1, 0), SDL_DestroyRenderer);
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_RenderSetLogicalSize(renderer.get(), Canvas::width, Canvas::height);
  const auto texture =
      owned(SDL_CreateTexture(renderer.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              Canvas::width, Canvas::height),
            SDL_DestroyTexture);

  Canvas canvas;
  Keys keys;
  for (auto due = std::chrono::steady_clock::now();;) {
    const int steps = wait_for_steps(due);
    if (!read_keys(keys) || !frame(keys, steps, canvas)) return;
    SDL_UpdateTexture(texture.get(), nullptr, canvas.pixels().data(), Canvas::width * 4);
    SDL_RenderClear(renderer.get());
    SDL_RenderCopy(renderer.get(), texture.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer.get());
  }
}

}  // namespace examples

#else

void examples::show_window(const char* /*title*/,
                           const std::function<bool(const Keys&, int, Canvas&)>& /*frame*/) {
  throw std::runtime_error("built without SDL2, so it runs only with --headless");
}

#endif
