#include <stdio.h>
#include <string.h>

#include "checks.h"

static Handles handles;

static void compare_pairing(const Handles* used, int kind_a, int kind_b) {
  compare_views(used, kind_a, kind_b);
  for (int form = AS_VIEW; form <= AS_SHAPE; ++form) compare_targets(used, kind_a, kind_b, form);
  compare_slides(used, kind_a == kind_b);
}

static void results_equal_those_of_cpp(const Handles* used) {
  for (int i = 0; i < 9; ++i) compare_pairing(used, i / 3, i % 3);
}

static void every_listed_backend_can_be_chosen(const Handles* used) {
  graze_backend backends[8];
  size_t count;
  OK(graze_available_backends(backends, 8, &count));
  CHECK(count > 0 && strcmp(graze_backend_name(backends[0]), "scalar") == 0);
  for (size_t i = 0; i < count; ++i) {
    graze_backend active;
    OK(graze_set_backend(backends[i]));
    OK(graze_active_backend(&active));
    CHECK(active == backends[i]);
    compare_pairing(used, CIRCLES, RECTS);
  }
}

static void nothing_allocates_once_warm(const Handles* used) {
  results_equal_those_of_cpp(used);
  const size_t before = allocations_in_calls;
  results_equal_those_of_cpp(used);
  CHECK(before > 0 && allocations_in_calls == before);
}

static void compare_with_new_handles(void) {
  const Handles fresh = open_handles();
  compare_proxies(&fresh);
  compare_pairing(&fresh, (int)(first_failure % 3), (int)(first_failure / 3 % 3));
  close_handles(fresh);
}

static void a_failed_allocation_loses_nothing(const Handles* used) {
  (void)used;
  // A new thread has no scratch memory yet, so that fails too.
  for (first_failure = 0; first_failure < 27; ++first_failure)
    run_on_threads(1, compare_with_new_handles);
  first_failure = SIZE_MAX;
  CHECK(failed_calls > 100);
}

static void query_and_count(void) {
  const graze_view shapes = view_of(&handles, &the_world()->a, PROXIES);
  const graze_targets targets = {.index = handles.index};
  CHECK(*graze_last_error() == '\0');
  for (size_t round = 0; round < 20000; ++round) {
    const graze_shape shape = shape_in(&shapes, round % SHAPES);
    uint32_t hits[SHAPES] = {GRAZE_NO_INDEX};
    uint32_t first;
    size_t listed;
    size_t counted;
    CHECK(graze_query(&shape, &targets, hits, SHAPES, &listed) == GRAZE_OK);
    CHECK(graze_count(&shape, &targets, &counted) == GRAZE_OK && counted == listed);
    CHECK(graze_first(&shape, &targets, &first) == GRAZE_OK && first == hits[0]);
  }
}

static void threads_share_const_handles_and_keep_their_own_errors(const Handles* used) {
  const graze_view rects = view_of(used, &the_world()->b, RECTS);
  OK(graze_index_build(used->index, &rects));
  CHECK(graze_index_size(NULL, NULL) == GRAZE_INVALID_ARGUMENT);
  run_on_threads(4, query_and_count);
}

static void each_status_has_its_own_message(const Handles* used) {
  (void)used;
  for (int a = GRAZE_BAD_FILE; a <= GRAZE_TOO_MANY_PAIRS + 1; ++a) {
    for (int b = GRAZE_BAD_FILE; b < a; ++b) {
      CHECK(strcmp(graze_status_message((graze_status)a), graze_status_message((graze_status)b)) !=
            0);
    }
  }
}

#define RUN(test) (puts(#test), fflush(stdout), test(&handles))

int main(void) {
  handles = open_handles();
  RUN(compare_proxies);
  RUN(results_equal_those_of_cpp);
  RUN(every_listed_backend_can_be_chosen);
  RUN(nothing_allocates_once_warm);
  RUN(a_failed_allocation_loses_nothing);
  RUN(threads_share_const_handles_and_keep_their_own_errors);
  RUN(structs_are_read_in_place);
  RUN(a_shape_can_skip_itself);
  RUN(shapes_turn);
  RUN(a_cell_of_minus_1_is_empty);
  RUN(a_large_tile_flips_within_its_image);
  RUN(bodies_walk_on_a_tile_map);
  RUN(lines_come_in_batches);
  RUN(movers_meet_and_crowds_part);
  RUN(jobs_run_on_the_games_executor);
  RUN(a_crate_rests_on_tiles);
  RUN(a_blade_turns_into_a_ball);
  RUN(floors_carry_and_up_is_any_direction);
  RUN(outlines_are_traced_and_read_back);
  RUN(a_level_joins_shapes_and_tiles);
  RUN(null_pointers_are_errors);
  RUN(misuse_names_its_cause);
  RUN(truncation_is_visible);
  RUN(each_status_has_its_own_message);
  close_handles(handles);
  return 0;
}
