#include "checks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t first_failure = SIZE_MAX;
size_t failed_calls;
size_t allocations_in_calls;

static size_t allocations_before;

void check(bool holds, const char* what, const char* file, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: failed: %s\nLast error: %s\n", file, line, what, graze_last_error());
  exit(EXIT_FAILURE);
}

void before_call(size_t allowed) {
  allocations_before = allocations_so_far();
  allow_allocations(allowed);
}

bool must_retry(graze_status status, graze_status wanted, const char* call, const char* file,
                int line) {
  allow_allocations(SIZE_MAX);
  allocations_in_calls += allocations_so_far() - allocations_before;
  const bool starved = status == GRAZE_OUT_OF_MEMORY && first_failure != SIZE_MAX;
  check(starved ? strstr(graze_last_error(), "out of memory") != NULL : status == wanted, call,
        file, line);
  failed_calls += starved;
  return starved;
}

Handles open_handles(void) {
  Handles made;
  OK(graze_proxies_create(&made.proxies));
  OK(graze_finder_create(&made.finder));
  OK(graze_tracker_create(&made.tracker));
  OK(graze_tracker_create(&made.saved));
  OK(graze_index_create(&made.index));
  return made;
}

void close_handles(Handles handles) {
  graze_proxies_destroy(handles.proxies);
  graze_finder_destroy(handles.finder);
  graze_tracker_destroy(handles.tracker);
  graze_tracker_destroy(handles.saved);
  graze_index_destroy(handles.index);
}

graze_view view_of(const Handles* handles, const Columns* from, int kind) {
  const bool second = from == &the_world()->b;
  graze_view view = {.count = SHAPES, .layers = second ? from->layers : NULL};
  if (kind == RECTS) {
    view.kind = GRAZE_RECT;
    view.min_x = from->x;
    view.min_y = from->y;
    view.max_x = from->max_x;
    view.max_y = from->max_y;
    return view;
  }
  view.kind = kind == CIRCLES ? GRAZE_CIRCLE : GRAZE_PROXY;
  view.x = from->x;
  view.y = from->y;
  view.radius = second ? NULL : from->radius;
  view.shared_radius = 2;
  view.proxies = handles->proxies;
  view.which = from->which;
  return view;
}

graze_shape shape_in(const graze_view* view, size_t i) {
  graze_shape shape = {.kind = view->kind};
  if (view->kind == GRAZE_RECT) {
    shape.rect = (graze_rect){{view->min_x[i], view->min_y[i]}, {view->max_x[i], view->max_y[i]}};
  } else if (view->kind == GRAZE_CIRCLE) {
    shape.circle = (graze_circle){{view->x[i], view->y[i]},
                                  view->radius != NULL ? view->radius[i] : view->shared_radius};
  } else {
    shape.placed = (graze_placed){view->proxies, view->which[i], {view->x[i], view->y[i]}};
  }
  return shape;
}

graze_tiles world_tiles(void) {
  static const uint32_t layers[] = {0, 1, 2, 4};
  return (graze_tiles){.cells = the_world()->cells,
                       .cell_bytes = sizeof(uint16_t),
                       .columns = COLUMNS,
                       .rows = ROWS,
                       .tile_size = {2, -2.5F},
                       .origin = {1, 21},
                       .layers = layers,
                       .layer_count = 4};
}
