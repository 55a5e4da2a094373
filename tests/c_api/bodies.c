// Tile maps and move_and_slide, with answers worked out on paper.

#include <string.h>

#include "checks.h"

void a_cell_of_minus_1_is_empty(const Handles* handles) {
  (void)handles;
  const int8_t bytes[] = {-1, 1};
  const int16_t halves[] = {-1, 1};
  const int32_t words[] = {-1, 1};
  const void* const cells[] = {bytes, halves, words};
  for (size_t i = 0; i < 6; ++i) {
    const graze_tiles tiles = {.cells = cells[i / 2],
                               .cell_bytes = (size_t)1 << (i / 2),
                               .columns = 2,
                               .rows = 1,
                               .tile_size = {16, 16},
                               .signed_cells = i % 2 != 0};
    graze_hit hit;
    OK(graze_raycast((graze_vec2){-8, 8}, (graze_vec2){32, 0}, &(graze_targets){.tiles = &tiles},
                     &hit));
    CHECK(hit.t == (tiles.signed_cells || tiles.cell_bytes == 4 ? 0.75F : 0.25F));
  }
}

void a_large_tile_flips_within_its_image(const Handles* handles) {
  (void)handles;
  graze_outlines* outlines;
  OK(graze_outlines_create(&outlines));
  const graze_vec2 post[] = {{0, -35}, {10, -35}, {10, 35}, {0, 35}};
  OK(graze_outlines_add_polygon(outlines, NULL, 0, 0, NULL));
  OK(graze_outlines_add_polygon(outlines, post, 4, 0, NULL));
  const uint32_t cells[] = {0x80000001U};
  graze_vec2 sizes[] = {{0, 0}, {70, 70}};
  graze_tiles map = {.cells = cells,
                     .cell_bytes = 4,
                     .columns = 1,
                     .rows = 1,
                     .tile_size = {35, 35},
                     .outlines = outlines,
                     .tiled_flips = true,
                     .image_sizes = sizes,
                     .image_size_count = 2};
  const graze_targets level = {.tiles = &map};
  const graze_vec2 from = {0, -20};
  const graze_vec2 along = {120, 0};
  graze_hit hit;
  OK(graze_raycast(from, along, &level, &hit));
  CHECK(hit.index == 0 && hit.t == 0.5F);

  sizes[1].y = -70;
  GIVES(GRAZE_INVALID_ARGUMENT, graze_raycast(from, along, &level, &hit));
  CHECK(strstr(graze_last_error(), "image size of tile value 1") != NULL);
  map.image_sizes = NULL;
  GIVES(GRAZE_INVALID_ARGUMENT, graze_raycast(from, along, &level, &hit));
  CHECK(strstr(graze_last_error(), "image_sizes") != NULL);
  graze_outlines_destroy(outlines);
}

void bodies_walk_on_a_tile_map(const Handles* handles) {
  (void)handles;
  graze_outlines* outlines;
  OK(graze_outlines_create(&outlines));
  const graze_vec2 ramp[] = {{0, 16}, {16, 0}, {16, 16}};
  OK(graze_outlines_add_polygon(outlines, NULL, 0, 0, NULL));
  OK(graze_outlines_add_polygon(outlines, ramp, 3, 0, NULL));
  const int16_t cells[] = {-1, 1, 2, 2, 2, 2};
  const graze_tiles tiles = {.cells = cells,
                             .cell_bytes = 2,
                             .columns = 3,
                             .rows = 2,
                             .tile_size = {16, 16},
                             .signed_cells = true,
                             .outlines = outlines};
  const graze_targets level = {.tiles = &tiles};
  graze_hit hit;
  OK(graze_raycast((graze_vec2){0, 8}, (graze_vec2){48, 0}, &level, &hit));
  CHECK(hit.index == 1 && hit.t == 0.5F);

  const graze_solids ground = {.shapes = &level};
  graze_move_options options = {.y_down = true};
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
  const graze_solids others = {.shapes = &(graze_targets){.view = &balls, .skip_self = true},
                               .moved_x = &moved_x};
  graze_move_result ends[2];
  OK(graze_move_and_slide_each(&(graze_movers){.shapes = &balls}, &others, 1, NULL, ends, 2));
  CHECK(ends[0].travel.x == -1 && ends[0].hits[0].index == 1 && ends[1].travel.x == 0);
  float travel_x[2];
  float travel_y[2];
  uint8_t flags[2];
  graze_move_columns columns = {travel_x, travel_y, flags};
  const graze_movers movers = {.shapes = &balls};
  OK(graze_move_and_slide_columns(&movers, &others, 1, NULL, &columns, 2));
  CHECK(travel_x[0] == -1 && travel_y[0] == 0 && flags[0] == (GRAZE_ON_WALL | GRAZE_ON_WALL_RIGHT));
  columns.flags = NULL;
  OK(graze_move_and_slide_columns(&movers, &others, 1, NULL, &columns, 2));
  GIVES(GRAZE_INVALID_ARGUMENT,
        graze_move_and_slide_columns(&movers, &others, 1, NULL, &columns, 1));

  graze_index* index;
  OK(graze_index_create(&index));
  OK(graze_index_build(index, &balls));
  OK(graze_index_refit(
      index,
      &(graze_view){.kind = GRAZE_CIRCLE, .count = 2, .x = moved, .y = y, .shared_radius = 1}));
  OK(graze_raycast((graze_vec2){-17, 0}, (graze_vec2){16, 0}, &(graze_targets){.index = index},
                   &hit));
  CHECK(hit.index == 1 && hit.t == 0.5F);
  graze_index_destroy(index);
  graze_outlines_destroy(outlines);
}
