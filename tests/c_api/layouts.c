// Structs, single values and skipping, with answers worked out on paper.

#include <string.h>

#include "checks.h"

typedef struct Enemy {
  uint32_t id;
  graze_vec2 position, velocity;
  float radius;
  uint32_t team;
} Enemy;

enum { ENEMIES = 3 };
static const Enemy enemies[ENEMIES] = {
    {70, {0, 0}, {0, 5}, 1, 1}, {80, {1.5F, 0}, {0, 0}, 1, 2}, {90, {10, 0}, {-13, 0}, 2, 1}};

static const graze_column fields[] = {GRAZE_MEMBER(enemies, position.x),
                                      GRAZE_MEMBER(enemies, position.y),
                                      GRAZE_MEMBER(enemies, radius), GRAZE_MEMBER(enemies, team)};

static const graze_view bodies = {
    .kind = GRAZE_CIRCLE_COLUMNS, .count = ENEMIES, .columns = fields, .column_count = 3};

static size_t count_at(float x, float y, const graze_view* view, uint32_t ignore) {
  const graze_shape dot = {.kind = GRAZE_RECT, .rect = {{x, y}, {x, y}}};
  size_t count = 99;
  OK(graze_count(&dot, &(graze_targets){.view = view, .ignore = ignore}, &count));
  return count;
}

void structs_are_read_in_place(const Handles* handles) {
  graze_pair pairs[4];
  size_t count;
  OK(graze_find_pairs(handles->finder, &bodies, NULL, NULL, pairs, 4, &count));
  CHECK(count == 1 && pairs[0].a == 0 && pairs[0].b == 1);
  // The first shape's mask sees nothing.
  const struct {
    uint32_t mask;
    float other;
  } things[ENEMIES] = {{0, 1}, {~0U, 1}, {~0U, 1}};
  const graze_pair_options masked = {.masks = &things->mask, .masks_stride = sizeof *things};
  size_t left;
  OK(graze_find_pairs(handles->finder, &bodies, NULL, &masked, NULL, 0, &left));
  CHECK(left == 0);

  const graze_column ids = GRAZE_MEMBER(enemies, id);
  OK(graze_tracker_update(handles->tracker, pairs, count, &ids, ENEMIES, NULL, 0));
  OK(graze_tracker_events(handles->tracker, GRAZE_ENTERED, pairs, 4, &count));
  CHECK(count == 1 && pairs[0].a == 70 && pairs[0].b == 80);
  OK(graze_tracker_update_hits(handles->tracker, 5, &(uint32_t){2}, 1, &ids, ENEMIES));
  OK(graze_tracker_events(handles->tracker, GRAZE_ENTERED, pairs, 4, &count));
  CHECK(count == 1 && pairs[0].a == 5 && pairs[0].b == 90);

  graze_view view = bodies;
  view.column_count = 4;
  CHECK(count_at(0.75F, 0, &view, 0) == 2 && count_at(0.75F, 0, &view, 2) == 1);

  const float size = 3;
  const graze_column sized[] = {fields[0], fields[1], GRAZE_FOR_ALL(size), GRAZE_FOR_ALL(size)};
  view = (graze_view){
      .kind = GRAZE_XYWH_COLUMNS, .count = ENEMIES, .columns = sized, .column_count = 4};
  CHECK(count_at(12, 2, &view, 0) == 1 && count_at(8, -2, &view, 0) == 0);
  view.kind = GRAZE_CENTERED_COLUMNS;
  CHECK(count_at(8, -2, &view, 0) == 1);
  view.kind = GRAZE_RECT_COLUMNS;
  CHECK(count_at(2, 2, &view, 0) == 2 && count_at(12, 2, &view, 0) == 0);

  view.column_count = 2;
  GIVES(GRAZE_INVALID_ARGUMENT, graze_index_build(handles->index, &view));
  CHECK(strstr(graze_last_error(), "column") != NULL);
}

void a_shape_can_skip_itself(const Handles* handles) {
  OK(graze_index_build(handles->index, &bodies));
  const graze_targets forms[] = {{.view = &bodies}, {.index = handles->index}};
  for (const graze_targets* all = forms; all != forms + 2; ++all) {
    const graze_targets but_2 = {.view = all->view, .index = all->index, .skip = &(uint32_t){2}};
    const graze_targets others = {.view = all->view, .index = all->index, .skip_self = true};
    graze_hit hits[ENEMIES];
    OK(graze_raycast(enemies[2].position, (graze_vec2){-15, 0}, &but_2, hits));
    CHECK(hits[0].index == 1 && hits[0].t == 0.5F);

    const graze_column moves[] = {GRAZE_MEMBER(enemies, velocity.x),
                                  GRAZE_MEMBER(enemies, velocity.y)};
    OK(graze_sweep_each(&bodies, &moves[0], &moves[1], &others, hits, ENEMIES));
    CHECK(hits[0].index == 1 && hits[0].started_inside && hits[2].travel.x == -5.5F);

    graze_neighbor nearest[ENEMIES];
    OK(graze_nearest_each(&fields[0], &fields[1], ENEMIES, &others, 99, 1, nearest, ENEMIES));
    CHECK(nearest[1].index == 0 && nearest[2].index == 1 && nearest[2].distance == 7.5F);

    uint8_t touching[ENEMIES];
    OK(graze_any_each(&bodies, &others, touching, ENEMIES));
    CHECK(touching[0] == 1 && touching[2] == 0);
  }
}
