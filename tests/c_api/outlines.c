// Capsules and outlines, with answers worked out on paper.

#include <string.h>

#include "checks.h"

void shapes_turn(const Handles* handles) {
  graze_outlines* outlines;
  OK(graze_outlines_create(&outlines));
  const graze_vec2 bow_tie[] = {{0, 0}, {6, 6}, {6, 0}, {0, 6}};
  GIVES(GRAZE_INVALID_ARGUMENT, graze_outlines_add_polygon(outlines, bow_tie, 4, 0, NULL));
  CHECK(strstr(graze_last_error(), "crosses itself") != NULL);
  uint32_t which[3];
  OK(graze_outlines_add_box(outlines, 10, 2, &which[0]));
  OK(graze_outlines_add_chain(outlines, &(graze_vec2){9, 0}, 1, 1, &which[1]));
  OK(graze_outlines_add_joined(outlines, which, 2, &which[2]));
  OK(graze_outlines_add_polygon(outlines, bow_tie, 3, 0, NULL));
  OK(graze_outlines_add_proxy(outlines, handles->proxies, 0, NULL));
  size_t count;
  OK(graze_outlines_size(outlines, &count));
  CHECK(count == 5 && which[2] == 2 && graze_rotation_from_angle(0).cos == 1);

  // Upright, the bar reaches to y = 5 and the ball beyond it from 8 to 10.
  graze_shape mace = {.kind = GRAZE_OUTLINE, .posed = {.outlines = outlines, .which = which[2]}};
  float apart;
  OK(graze_distance(&mace, (graze_vec2){13, 0}, &apart));
  CHECK(apart == 3);
  mace.posed.rotation = (graze_rotation){0, 1};
  graze_hit hit;
  OK(graze_raycast((graze_vec2){0, 20}, (graze_vec2){0, -20}, &(graze_targets){.shape = &mace},
                   &hit));
  CHECK(hit.t == 0.5F && hit.normal.y == 1);

  graze_shape rod = {.kind = GRAZE_CAPSULE, .capsule = {{-3, 0}, {3, 0}, 1}};
  OK(graze_translate(&rod, (graze_vec2){0, 10}));
  OK(graze_translate(&mace, (graze_vec2){0, 0.5F}));
  graze_vec2 point;
  bool overlapping;
  OK(graze_contact_point(&rod, &mace, &point, &overlapping));
  CHECK(overlapping && point.x == 0 && point.y == 9.75F);

  const float x[] = {0, 0};
  const float cos[] = {1, 0};
  const float sin[] = {0, 1};
  const float one = 1;
  const graze_column poses[] = {GRAZE_FOR_ALL(which[2]), GRAZE_ARRAY(x),   GRAZE_ARRAY(x),
                                GRAZE_ARRAY(cos),        GRAZE_ARRAY(sin), GRAZE_FOR_ALL(one),
                                GRAZE_FOR_ALL(one)};
  const graze_view maces = {.kind = GRAZE_OUTLINE_COLUMNS,
                            .count = 2,
                            .columns = poses,
                            .column_count = 7,
                            .outlines = outlines};
  uint32_t first;
  OK(graze_first(&rod, &(graze_targets){.view = &maces}, &first));
  CHECK(first == 1);
  const graze_view rods = {
      .kind = GRAZE_CAPSULE_COLUMNS, .count = 2, .columns = poses + 1, .column_count = 5};
  graze_pair pairs[4];
  OK(graze_find_pairs(handles->finder, &rods, &maces, NULL, pairs, 4, &count));
  CHECK(count == 4);
  graze_outlines_destroy(outlines);
}
