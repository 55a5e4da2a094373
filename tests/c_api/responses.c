// What a response needs, and things that turn, with answers worked out on paper.

#include <math.h>
#include <string.h>

#include "checks.h"

static bool is_near(float value, float wanted) { return fabsf(value - wanted) < 0.01F; }

static const uint8_t floor_cells[] = {1, 1, 1, 1};
/// From (0, -4) to (16, 0).
static const graze_tiles floor_tiles = {.cells = floor_cells,
                                        .cell_bytes = 1,
                                        .columns = 4,
                                        .rows = 1,
                                        .tile_size = {4, 4},
                                        .origin = {0, -4}};

void a_crate_rests_on_tiles(const Handles* handles) {
  (void)handles;
  const graze_targets ground = {.tiles = &floor_tiles};
  const float min_x[] = {3.5F, 1};
  const float min_y[] = {-1, 3};
  const float max_x[] = {6, 2};
  const float max_y[] = {2, 4};
  const graze_view crates = {.kind = GRAZE_RECT,
                             .count = 2,
                             .min_x = min_x,
                             .min_y = min_y,
                             .max_x = max_x,
                             .max_y = max_y};
  const graze_shape sunk = shape_in(&crates, 0);

  graze_contact contact;
  OK(graze_find_contact_with(&sunk, &ground, &contact));
  CHECK(contact.normal.y == 1 && contact.depth == 1);

  graze_manifold found[4];
  size_t count;
  GIVES(GRAZE_TRUNCATED, graze_manifolds_each(&crates, &ground, 0, found, 1, &count));
  OK(graze_manifolds_each(&crates, &ground, 0, found, count, &count));
  CHECK(count == 2 && found[0].b == 0 && found[1].b == 1 && found[0].normal.y == 1);
  CHECK(found[1].count == 2 && found[1].points[0].gap == -1 && found[1].points[0].at.y == -0.5F);

  const graze_pair pair = {1, 0};
  OK(graze_manifolds(&crates, NULL, &pair, 1, 1, found, 4, &count));
  CHECK(count == 0);
  OK(graze_manifolds(&crates, NULL, &pair, 1, 2, found, 4, &count));
  CHECK(count == 1 && found[0].a == 1 && is_near(found[0].points[0].gap, 1.803F));
  GIVES(GRAZE_INVALID_ARGUMENT, graze_manifolds(&crates, NULL, &pair, 1, NAN, found, 4, &count));

  graze_closest closest[2];
  OK(graze_find_closest_each(&crates, &ground, INFINITY, closest, 2));
  CHECK(closest[0].distance == 0 && closest[1].distance == 3 && closest[1].on_b.x == 1.5F);
  const graze_shape above = shape_in(&crates, 1);
  OK(graze_find_closest(&above, &ground, 2, closest));
  CHECK(closest[0].index == GRAZE_NO_INDEX && isinf(closest[0].distance));

  uint32_t under[2];
  OK(graze_query_point((graze_vec2){8, -1}, &ground, under, 2, &count));
  CHECK(count == 1 && under[0] == 2);
}

void a_blade_turns_into_a_ball(const Handles* handles) {
  (void)handles;
  const graze_shape blade = {.kind = GRAZE_CAPSULE, .capsule = {{0, 0}, {20, 0}, 1}};
  const graze_shape ball = {.kind = GRAZE_CIRCLE, .circle = {{0, 10}, 4}};
  // They touch when the blade is 30 degrees short of upright: 60 of its 90 degrees.
  const graze_motion swing = {.turn = 1.5708F};
  const graze_motion still = {.turn = 0};
  graze_hit hit;
  OK(graze_time_of_impact(&blade, &swing, &(graze_targets){.shape = &ball}, &hit));
  CHECK(hit.index == 0 && is_near(hit.t, 2.0F / 3) && is_near(hit.normal.y, -0.5F));
  OK(graze_time_of_impact_pair(&ball, &still, &blade, &swing, &hit));
  CHECK(is_near(hit.t, 2.0F / 3) && is_near(hit.normal.y, 0.5F));
  OK(graze_time_of_impact_pair(&ball, &(graze_motion){.delta = {-30, 0}}, &blade, &swing, &hit));
  CHECK(hit.index == GRAZE_NO_INDEX && hit.t == 1 && hit.travel.x == -30);
  GIVES(GRAZE_INVALID_ARGUMENT,
        graze_time_of_impact_pair(&ball, &still, &blade, &(graze_motion){.turn = 1000}, &hit));
  CHECK(strstr(graze_last_error(), "turn") != NULL);
}

void floors_carry_and_up_is_any_direction(const Handles* handles) {
  (void)handles;
  const graze_shape plank = {.kind = GRAZE_CAPSULE, .capsule = {{-20, -1}, {20, -1}, 1}};
  const graze_shape rider = {.kind = GRAZE_CIRCLE, .circle = {{10, 1}, 1}};
  const float speed = 2;
  const graze_column belt = GRAZE_FOR_ALL(speed);
  graze_solids solids = {.shapes = &(graze_targets){.shape = &plank}, .belt = &belt};
  graze_move_result move;
  OK(graze_move_and_slide(&rider, (graze_vec2){0, -1}, &solids, 1, NULL, &move));
  CHECK(move.on_floor && is_near(move.travel.x, 2) && is_near(move.floor_motion.x, 2));

  // The plank has come up from 0.05 radians below level, so its right half lifts the rider.
  const float angle = 0.05F;
  const graze_column turned = GRAZE_FOR_ALL(angle);
  const graze_shape low = {.kind = GRAZE_CIRCLE, .circle = {{10, 0.502F}, 1}};
  solids = (graze_solids){.shapes = solids.shapes, .turned = &turned};
  OK(graze_move_and_slide(&low, (graze_vec2){0, -0.1F}, &solids, 1, NULL, &move));
  CHECK(move.on_floor && !move.crushed && is_near(move.travel.y, 0.498F));

  solids.turned = NULL;
  const graze_move_options upside_down = {.up_direction = {0.5F, -1}, .stop_at_ceiling = true};
  OK(graze_move_and_slide(&rider, (graze_vec2){0.5F, -1}, &solids, 1, &upside_down, &move));
  CHECK(move.on_ceiling && is_near(move.travel.x, 0));
}

void outlines_are_traced_and_read_back(const Handles* handles) {
  (void)handles;
  graze_outlines* outlines;
  OK(graze_outlines_create(&outlines));
  const graze_vec2 rings[] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {3, 3}, {6, 3}, {3, 6}};
  const size_t sizes[] = {4, 3};
  graze_shape shape = {.kind = GRAZE_OUTLINE, .posed = {.outlines = outlines}};
  OK(graze_outlines_add_region(outlines, rings, sizes, 2, &shape.posed.which));
  bool inside;
  OK(graze_contains(&shape, (graze_vec2){4, 4}, &inside));
  graze_capsule edges[8];
  size_t count;
  OK(graze_boundary(&shape, edges, 8, &count));
  CHECK(!inside && count == 7);

  graze_posed both[] = {shape.posed, {.outlines = outlines, .position = {20, 0}}};
  OK(graze_outlines_add_ellipse(outlines, 8, 4, &both[1].which));
  OK(graze_outlines_add_posed(outlines, both, 2, &shape.posed.which));
  graze_rect box;
  OK(graze_shape_bounds(&shape, &box));
  CHECK(box.min.x == 0 && box.max.y == 9 && box.max.x >= 24 && box.max.x < 24.05F);

  const uint8_t alpha[] = {9, 0, 0, 200, 200, 0};
  const graze_image sprite = {
      .bytes = alpha, .size = sizeof alpha, .width = 3, .height = 2, .format = GRAZE_ALPHA8};
  OK(graze_trace(outlines, &sprite, &(graze_trace_options){.alpha_threshold = 9},
                 &shape.posed.which));
  OK(graze_shape_bounds(&shape, &box));
  CHECK(box.min.x == 0 && box.min.y == 1 && box.max.x == 2 && box.max.y == 2);
  GIVES(GRAZE_INVALID_ARGUMENT,
        graze_trace(outlines, &sprite, &(graze_trace_options){.max_points = 3}, NULL));
  graze_outlines_destroy(outlines);
}
