#include "frame/controls.hpp"

#include <charconv>
#include <cinttypes>
#include <cstdio>
#include <graze/backend.hpp>
#include <string>

namespace examples {

namespace {

constexpr const char* usage = R"(usage: %s [--headless] [--frames N] [--autopilot]

  --headless    let the game play itself, at full speed and with no window
  --frames N    stop after N frames; with --headless the default is 600
  --autopilot   let the game play itself in the window

Keys: arrows or WASD and space to play, B boxes, V scalar or SIMD, tab autopilot,
P pause, R restart, escape quit.
)";

bool read_number(std::string_view text, std::uint64_t& number) {
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  return result.ec == std::errc{} && result.ptr == end;
}

void switch_backend() {
  const bool scalar = graze::active_backend() == graze::Backend::scalar;
  graze::set_backend(scalar ? graze::available_backends().back() : graze::Backend::scalar);
}

}  // namespace

std::optional<int> Controls::read_flags(const char* name, int argc, char** argv) {
  const auto refuse = [name](const std::string& why) {
    std::fprintf(stderr, "%s: %s; see --help\n", name, why.c_str());
    return 2;
  };
  bool counted = false;
  for (int i = 1; i < argc; ++i) {
    const std::string flag = argv[i];
    if (flag == "--headless") {
      headless = true;
    } else if (flag == "--autopilot") {
      autopilot = true;
    } else if (flag == "--frames" || flag.starts_with("--frames=")) {
      std::string value;
      if (flag != "--frames") {
        value = flag.substr(flag.find('=') + 1);
      } else if (i + 1 < argc) {
        value = argv[++i];
      }
      counted = read_number(value, frames);
      if (!counted) return refuse("--frames takes a whole number from 0, not '" + value + "'");
    } else if (flag == "--help" || flag == "-h") {
      std::printf(usage, name);
      return 0;
    } else {
      return refuse("unexpected argument '" + flag + "'");
    }
  }
  if (headless && !counted) frames = 600;
  return std::nullopt;
}

void Controls::press(std::string_view keys) {
  for (const char key : keys) {
    if (key == '\t') autopilot = !autopilot;
    if (key == 'p') paused = !paused;
    if (key == 'b') boxes = !boxes;
    if (key == 'z') ++zoom;
    if (key == 'v') switch_backend();
  }
}

void print_ending(std::uint64_t frames, std::uint64_t hash) {
  std::printf("%" PRIu64 " frames, back end %s\nstate hash %016" PRIx64 "\n", frames,
              graze::backend_name(graze::active_backend()), hash);
}

}  // namespace examples
