// Tile maps and move_and_slide, with answers worked out on paper.

#include <string.h>

#include "checks.h"

void bodies_walk_on_a_tile_map(const Handles* handles) {
  (void)handles;
  graze_outlines* outlines;
  OK(graze_outlines_create(&outlines));
  const graze_vec2 ramp[] = {{0, 16}, {16, 0}, {16, 16}};
  OK(graze_outlines_add_polygon(outlines, NULL, 0, 0, NULL));
  OK(graze_outlines_add_polygon(outlines, ramp, 3, 0, NULL));
  const int16_t cells[] = {-1, 1, 2, 2, 2, 2};
  const graze_tiles tiles = {
      .cells = cells, .cell_bytes = 2, .columns = 3, .rows = 2, .tile_size = {16, 16}};
  const graze_view map = {
      .kind = GRAZE_TILE_MAP, .tiles = &tiles, .outlines = outlines, .signed_cells = true};
  const graze_targets level = {.view = &map};
  graze_hit hit;
  OK(graze_raycast((graze_vec2){0, 8}, (graze_vec2){48, 0}, &level, &hit));
  CHECK(hit.index == 1 && hit.t == 0.5F);

  const graze_solids ground = {.size = sizeof ground, .shapes = &level};
  graze_move_options options = {.size = sizeof options, .y_down = true};
  const graze_shape box = {.kind = GRAZE_RECT, .rect = {{10, 12}, {14, 16}}};
  graze_move_result end;
  OK(graze_move_and_slide(&box, (graze_vec2){6, 1}, &ground, 1, &options, &end));
  CHECK(end.travel.x == 6 && end.travel.y == -4 && end.on_floor && !end.on_wall);
  CHECK(end.floor_index == 1 && end.floor_normal.x < -0.7F && end.hit_count == 1 &&
        end.hits[0].index == 1);
  options.max_slope = 0.5F;
  OK(graze_move_and_slide(&box, (graze_vec2){6, 1}, &ground, 1, &options, &end));
  CHECK(end.travel.x == 2 && end.travel.y == 0 && end.on_wall_right && end.floor_index == 3);
  options.step_height = -1;
  GIVES(GRAZE_INVALID_ARGUMENT,
        graze_move_and_slide(&box, (graze_vec2){6, 1}, &ground, 1, &options, &end));
  CHECK(strstr(graze_last_error(), "step_height is negative") != NULL);

  // Two balls leave themselves out. The second has just come from x = 9, and pushes the first.
  const float x[] = {0, 1};
  const float moved[] = {0, -8};
  const float y[] = {0, 0};
  const graze_view balls = {.kind = GRAZE_CIRCLE, .count = 2, .x = x, .y = y, .shared_radius = 1};
  const graze_column moved_x = GRAZE_ARRAY(moved);
  const graze_solids others = {
      .size = sizeof others,
      .shapes = GRAZE_SKIPPING(&(graze_targets){.view = &balls}, GRAZE_SELF),
      .moved_x = &moved_x};
  graze_move_result ends[2];
  OK(graze_move_and_slide_each(&(graze_movers){.size = sizeof(graze_movers), .shapes = &balls},
                               &others, 1, NULL, ends, 2));
  CHECK(ends[0].travel.x == -1 && ends[0].hits[0].index == 1 && ends[1].travel.x == 1);
  graze_outlines_destroy(outlines);
}
