// Lines, swept pairs, separation and jobs, with answers worked out on paper.

#include <string.h>

#include "checks.h"

typedef struct Ball {
  graze_vec2 position, velocity;
  float inverse_mass;
} Ball;

enum { BALLS = 3 };
static const Ball balls[BALLS] = {{{0, 0}, {0, 0}, 3}, {{3, 0}, {0, 9}, 1}, {{0, 12}, {0, -16}, 1}};
static const float zero = 0;
static const float two = 2;
static const graze_column fields[] = {GRAZE_MEMBER(balls, position.x),
                                      GRAZE_MEMBER(balls, position.y), GRAZE_FOR_ALL(two)};
static const graze_column moves[] = {GRAZE_MEMBER(balls, velocity.x),
                                     GRAZE_MEMBER(balls, velocity.y)};
static const graze_view bodies = {
    .kind = GRAZE_CIRCLE_COLUMNS, .count = BALLS, .columns = fields, .column_count = 3};

void lines_come_in_batches(const Handles* handles) {
  (void)handles;
  const graze_targets all = {.view = &bodies, .skip_self = true};
  graze_hit hits[BALLS];
  OK(graze_raycast_each(&fields[0], &fields[1], &moves[0], &moves[1], BALLS, &all, hits, BALLS));
  CHECK(hits[1].index == GRAZE_NO_INDEX && hits[2].index == 0 && hits[2].t == 0.625F);
  CHECK(hits[1].t == 1 && hits[1].travel.x == balls[1].velocity.x &&
        hits[1].travel.y == balls[1].velocity.y);
  GIVES(GRAZE_INVALID_ARGUMENT,
        graze_raycast_each(&fields[0], &fields[1], &moves[0], NULL, BALLS, &all, hits, BALLS));
  CHECK(strstr(graze_last_error(), "delta_y") != NULL);

  const graze_shape wall = {.kind = GRAZE_RECT, .rect = {{-1, 5}, {1, 6}}};
  const graze_targets walls = {.shape = &wall};
  const graze_column origin = GRAZE_FOR_ALL(zero);
  uint8_t flags[BALLS];
  OK(graze_visible_each(&fields[0], &fields[1], &origin, &origin, BALLS, &walls, flags, BALLS));
  CHECK(flags[0] == 1 && flags[1] == 1 && flags[2] == 0);
  GIVES(GRAZE_INVALID_ARGUMENT,
        graze_visible_each(&fields[0], &fields[1], &origin, &origin, BALLS, &walls, flags, 2));
  bool seen = false;
  OK(graze_visible((graze_vec2){1, 0}, (graze_vec2){1, 9}, &walls, &seen));
  CHECK(seen);
  OK(graze_visible((graze_vec2){0, 0}, (graze_vec2){1, 9}, &walls, &seen));
  CHECK(!seen);
}

void movers_meet_and_crowds_part(const Handles* handles) {
  const graze_movers moving = {&bodies, &moves[0], &moves[1]};
  const graze_movers still = {.shapes = &bodies};
  graze_swept_pair pairs[9];
  size_t count;
  OK(graze_find_swept(handles->finder, &moving, NULL, NULL, pairs, 9, &count));
  CHECK(count == 3 && pairs[0].b == 1 && pairs[0].t == 0 && pairs[2].a == 1);
  CHECK(pairs[1].a == 0 && pairs[1].b == 2 && pairs[1].t == 0.5F && pairs[1].normal.y == -1);
  GIVES(GRAZE_TRUNCATED,
        graze_find_swept(handles->finder, &moving, &still, NULL, pairs, 2, &count));
  CHECK(count == 7);

  graze_vec2 push[BALLS];
  OK(graze_separate(handles->finder, &bodies, NULL, push, BALLS));
  CHECK(push[0].x == -0.5F && push[1].x == 0.5F && push[2].y == 0);
  const graze_column masses = GRAZE_MEMBER(balls, inverse_mass);
  OK(graze_separate(handles->finder, &bodies, &masses, push, BALLS));
  CHECK(push[0].x == -0.75F && push[1].x == 0.25F);
  GIVES(GRAZE_INVALID_ARGUMENT, graze_separate(handles->finder, &bodies, &moves[1], push, BALLS));
  CHECK(push[0].x == -0.75F && strstr(graze_last_error(), "inverse_mass of shape 2") != NULL);
}

static void run_backwards(void* context, uint32_t jobs, const graze_job* job) {
  *(uint32_t*)context += jobs;
  while (jobs > 0) graze_job_run(job, --jobs);
}

void jobs_run_on_the_games_executor(const Handles* handles) {
  enum { BEADS = 30000 };
  static float x[BEADS];
  static graze_pair pairs[BEADS];
  for (int i = 0; i < BEADS; ++i) x[i] = (float)(3 * i);
  const graze_view chain = {
      .kind = GRAZE_CIRCLE, .count = BEADS, .x = x, .y = x, .shared_radius = 3};
  uint32_t ran = 0;
  size_t count;
  OK(graze_finder_set_executor(handles->finder, &(graze_executor){run_backwards, &ran}));
  OK(graze_find_pairs(handles->finder, &chain, NULL, NULL, pairs, BEADS, &count));
  CHECK(ran > 1 && count == BEADS - 1);
  for (uint32_t i = 0; i < count; ++i) CHECK(pairs[i].a == i && pairs[i].b == i + 1);

  GIVES(GRAZE_INVALID_ARGUMENT, graze_finder_set_executor(handles->finder, &(graze_executor){0}));
  OK(graze_finder_set_executor(handles->finder, NULL));
  ran = 0;
  OK(graze_find_pairs(handles->finder, &chain, NULL, NULL, pairs, BEADS, &count));
  CHECK(ran == 0);
}
