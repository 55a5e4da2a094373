#ifndef GRAZE_TESTS_CHECKS_H
#define GRAZE_TESTS_CHECKS_H

#include <graze/graze.h>

#include "oracle.h"

/// Ends the program unless the condition holds.
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
void check(bool holds, const char* what, const char* file, int line);

/// Makes a call that must give `wanted`. While `first_failure` is not `SIZE_MAX`, the call's
/// allocations fail from that one on, and it is tried again with more and more of them allowed.
#define GIVES(wanted, ...)                                                                 \
  do {                                                                                     \
    size_t allowed = first_failure;                                                        \
    while (must_retry((before_call(allowed), __VA_ARGS__), wanted, #__VA_ARGS__, __FILE__, \
                      __LINE__)) {                                                         \
      ++allowed;                                                                           \
    }                                                                                      \
  } while (0)
#define COLUMN(array) (&(const graze_column)GRAZE_ARRAY(array))
#define OK(...) GIVES(GRAZE_OK, __VA_ARGS__)

void before_call(size_t allowed);
bool must_retry(graze_status status, graze_status wanted, const char* call, const char* file,
                int line);

extern size_t first_failure;
/// Totals over the calls made through `GIVES`.
extern size_t failed_calls, allocations_in_calls;

/// What a game keeps from frame to frame.
typedef struct Handles {
  graze_proxies* proxies;
  graze_finder* finder;
  graze_tracker *tracker, *saved;
  graze_index* index;
} Handles;

Handles open_handles(void);
void close_handles(Handles handles);

graze_view view_of(const Handles* handles, const Columns* from, int kind);
graze_shape shape_in(const graze_view* view, size_t i);
graze_tiles world_tiles(void);

// Each makes a family of calls, and compares the results with the oracle's.
/// Fills the table of proxies, which must be empty.
void compare_proxies(const Handles* handles);
void compare_views(const Handles* handles, int kind_a, int kind_b);
void compare_targets(const Handles* handles, int kind_a, int kind_b, int form);
void compare_slides(const Handles* handles, bool y_down);

void structs_are_read_in_place(const Handles* handles);
void a_shape_can_skip_itself(const Handles* handles);

void shapes_turn(const Handles* handles);
void a_cell_of_minus_1_is_empty(const Handles* handles);
void a_large_tile_flips_within_its_image(const Handles* handles);
void bodies_walk_on_a_tile_map(const Handles* handles);
void lines_come_in_batches(const Handles* handles);
void movers_meet_and_crowds_part(const Handles* handles);
void jobs_run_on_the_games_executor(const Handles* handles);

void a_crate_rests_on_tiles(const Handles* handles);
void a_blade_turns_into_a_ball(const Handles* handles);
void floors_carry_and_up_is_any_direction(const Handles* handles);
void outlines_are_traced_and_read_back(const Handles* handles);
void a_level_joins_shapes_and_tiles(const Handles* handles);

void null_pointers_are_errors(const Handles* handles);
void misuse_names_its_cause(const Handles* handles);
void truncation_is_visible(const Handles* handles);

#endif
