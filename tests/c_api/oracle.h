#ifndef GRAZE_TESTS_ORACLE_H
#define GRAZE_TESTS_ORACLE_H

// The C++ side of the test. It makes the data, and answers through the C++ API alone.

// NOLINTBEGIN(modernize-*)

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SHAPES = 40, COLUMNS = 10, ROWS = 8, SIDE = 6, NEIGHBORS = 3, MASK = 5 };
enum { RECTS, CIRCLES, PROXIES };
enum { AS_VIEW, AS_INDEX, AS_TILES, AS_SHAPE };

/// Columns from which a view of any kind can be made.
typedef struct Columns {
  float x[SHAPES], y[SHAPES], max_x[SHAPES], max_y[SHAPES], radius[SHAPES];
  uint32_t which[SHAPES], layers[SHAPES], masks[SHAPES], ids[SHAPES];
} Columns;

typedef struct World {
  Columns a, b;
  float delta_x[SHAPES], delta_y[SHAPES];
  uint16_t cells[COLUMNS * ROWS];
  /// RGBA, with a texel of padding after each row.
  uint8_t sprite[SIDE * (SIDE + 1) * 4];
} World;

const World* the_world(void);

// These replace the answers with those for the same calls as in the test of that name.
void expect_proxies(void);
void expect_views(int kind_a, int kind_b);
void expect_targets(int kind_a, int kind_b, int form);
void expect_slides(bool y_down);

/// Whether these words are the next part of the answer of that name. A float counts as its bits.
bool answer_is(const char* name, const void* words, size_t bytes);
/// The name of an answer that was not read to its end, or null.
const char* unread_answer(void);

/// Lets this thread allocate so many more times. `SIZE_MAX` ends the failures.
void allow_allocations(size_t successes);
size_t allocations_so_far(void);
void run_on_threads(size_t count, void (*body)(void));

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
