#include "frame/controls.hpp"

#include <algorithm>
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
%s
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

std::optional<int> Controls::read_flags(const char* name, int argc, char** argv,
                                        const std::vector<Flag>& own) {
  const auto refuse = [name](const std::string& why) {
    std::fprintf(stderr, "%s: %s; see --help\n", name, why.c_str());
    return 2;
  };
  bool counted = false;
  for (int i = 1; i < argc; ++i) {
    const std::string flag = argv[i];
    const std::string flag_name = flag.substr(0, flag.find('='));
    const auto take_value = [&]() -> std::string {
      if (flag != flag_name) return flag.substr(flag_name.size() + 1);
      return i + 1 < argc ? argv[++i] : "";
    };
    const auto known = std::find_if(own.begin(), own.end(),
                                    [&](const Flag& one) { return one.name == flag_name; });
    if (known != own.end()) {
      const std::string value = take_value();
      if (value.empty()) return refuse(flag_name + " takes a value");
      known->take(value);
    } else if (flag == "--headless") {
      headless = true;
    } else if (flag == "--autopilot") {
      autopilot = true;
    } else if (flag_name == "--frames") {
      const std::string value = take_value();
      counted = read_number(value, frames);
      if (!counted) return refuse("--frames takes a whole number from 0, not '" + value + "'");
    } else if (flag == "--help" || flag == "-h") {
      std::string more;
      for (const Flag& one : own)
        more.append("  " + one.name + ' ' + one.value + "\n                " + one.help + '\n');
      std::printf(usage, name, more.c_str());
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
