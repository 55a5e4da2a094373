// Drops a ball on a row of bricks. Exits with 0 if it hits the right one on the right frame.

#include <cstdio>
#include <graze/graze.hpp>
#include <stdexcept>
#include <vector>

namespace {

bool misuse_reaches_the_game() {
  try {
    return graze::Proxy().box(0).min.x > 1;
  } catch (const std::invalid_argument&) {
    return true;
  }
}

}  // namespace

int main() {
  graze::RectBuffer bricks;
  for (int i = 0; i < 40; ++i) {
    bricks.push_back(graze::Rect::from_xywh(16 * static_cast<float>(i), 0, 16, 8));
  }

  graze::Circle ball{{500, 100}, 2};
  std::vector<std::uint32_t> hits;
  int frame = 0;
  for (; frame < 100 && hits.empty(); ++frame) {
    ball = graze::translated(ball, {0, -3});
    graze::query(ball, bricks, hits);
  }
  std::printf("graze %s on %s: a hit on frame %d\n", graze_version(),
              graze::backend_name(graze::active_backend()), frame);
  return frame == 31 && hits == std::vector<std::uint32_t>{31} && misuse_reaches_the_game() ? 0 : 1;
}
