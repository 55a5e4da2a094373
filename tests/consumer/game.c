// Drops a ball on a row of bricks. Exits with 0 if it hits the right one on the right frame.

#include <graze/graze.h>
#include <stdio.h>

enum { brick_count = 40 };

int main(void) {
  float left[brick_count], top[brick_count], right[brick_count], bottom[brick_count];
  for (int i = 0; i < brick_count; ++i) {
    left[i] = 16 * (float)i;
    right[i] = left[i] + 16;
    top[i] = 0;
    bottom[i] = 8;
  }
  const graze_view bricks = {.kind = GRAZE_RECT,
                             .count = brick_count,
                             .min_x = left,
                             .min_y = top,
                             .max_x = right,
                             .max_y = bottom};
  const graze_targets targets = {.view = &bricks};

  graze_shape ball = {.kind = GRAZE_CIRCLE, .circle = {{500, 100}, 2}};
  uint32_t hit = GRAZE_NO_INDEX;
  size_t hits = 0;
  int frame = 0;
  for (; frame < 100 && hits == 0; ++frame) {
    ball.circle.center.y -= 3;
    if (graze_query(&ball, &targets, &hit, 1, &hits) != GRAZE_OK) return 1;
  }
  printf("graze %s from C: a hit on frame %d\n", graze_version(), frame);

  // Inside the library this is an exception, which needs the C++ runtime.
  const bool refused = graze_query(NULL, &targets, &hit, 1, &hits) == GRAZE_INVALID_ARGUMENT;
  return frame == 31 && hit == 31 && refused ? 0 : 1;
}
