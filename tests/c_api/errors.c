#include <math.h>
#include <string.h>

#include "checks.h"

/// The message must begin with the call's name, and hold `cause`.
#define REFUSED(cause, call) check(was_refused(call, #call, cause), #call, __FILE__, __LINE__)

static bool was_refused(graze_status status, const char* call, const char* cause) {
  const char* message = graze_last_error();
  const size_t name = strcspn(call, "(");
  return status == GRAZE_INVALID_ARGUMENT && strncmp(message, call, name) == 0 &&
         message[name] == ':' && strstr(message, cause) != NULL;
}

/// Makes the call once for each of its `P` arguments, with that one null, and then with none null.
#define EACH_NULL(pointers, call)                                    \
  do {                                                               \
    int nulled = 0;                                                  \
    for (; nulled < (pointers); ++nulled) REFUSED_NULL(call, #call); \
    CHECK((call) >= GRAZE_OK);                                       \
  } while (0)
#define REFUSED_NULL(call, text) \
  check(was_refused(call, text, " is null"), text, __FILE__, __LINE__)
#define P(number, pointer) (nulled == (number) ? NULL : (pointer))

static const graze_vec2 origin = {5, 5};
static const graze_vec2 move = {9, 7};
static const graze_shape disc = {.kind = GRAZE_CIRCLE, .circle = {{10, 10}, 8}};
static const graze_pair pair = {0, 1};

static void null_handles_and_proxies(void) {
  Handles made;
  EACH_NULL(1, graze_proxies_create(P(0, &made.proxies)));
  EACH_NULL(1, graze_finder_create(P(0, &made.finder)));
  EACH_NULL(1, graze_tracker_create(P(0, &made.tracker)));
  EACH_NULL(1, graze_index_create(P(0, &made.index)));
  made.saved = NULL;

  const graze_image image = {the_world()->sprite, 4, 1, 1, GRAZE_RGBA8, 0};
  graze_rect box = {{0, 0}, {1, 1}};
  graze_backend backend;
  uint32_t solid;
  size_t count;
  float area;
  EACH_NULL(2, graze_available_backends(P(0, &backend), 1, P(1, &count)));
  EACH_NULL(1, graze_active_backend(P(0, &backend)));
  EACH_NULL(2, graze_proxies_add(P(0, made.proxies), P(1, &box), 1, NULL));
  EACH_NULL(1, graze_proxies_add_flipped(P(0, made.proxies), 0, GRAZE_VERTICAL, NULL));
  EACH_NULL(1, graze_proxies_add_scaled(P(0, made.proxies), 0, 2, NULL));
  EACH_NULL(1, graze_proxies_add_translated(P(0, made.proxies), 0, move, NULL));
  EACH_NULL(2, graze_bake(P(0, made.proxies), P(1, &image), NULL, NULL));
  EACH_NULL(2, graze_bake_rotations(P(0, made.proxies), P(1, &image), 1, origin, NULL, NULL));
  EACH_NULL(2, graze_solid_texels(P(0, &image), 0, P(1, &solid)));
  EACH_NULL(3, graze_proxies_boxes(P(0, made.proxies), 0, P(1, &box), 1, P(2, &count)));
  EACH_NULL(2, graze_proxies_bounds(P(0, made.proxies), 0, P(1, &box)));
  EACH_NULL(2, graze_proxies_area(P(0, made.proxies), 0, P(1, &area)));
  EACH_NULL(2, graze_proxies_size(P(0, made.proxies), P(1, &count)));
  CHECK(count == 6);
  close_handles(made);
  close_handles((Handles){0});
}

static void null_members(const Handles* handles) {
  const float* x = the_world()->a.x;
  const uint32_t* words = the_world()->a.which;
  graze_index* index = handles->index;
  graze_rect box;
  uint32_t solid;
  bool flag;
  EACH_NULL(4, graze_index_build(index, &(graze_view){.kind = GRAZE_RECT,
                                                      .count = 1,
                                                      .min_x = P(0, x),
                                                      .min_y = P(1, x),
                                                      .max_x = P(2, x),
                                                      .max_y = P(3, x)}));
  EACH_NULL(
      2, graze_index_build(
             index, &(graze_view){.kind = GRAZE_CIRCLE, .count = 1, .x = P(0, x), .y = P(1, x)}));
  EACH_NULL(4, graze_index_build(index, &(graze_view){.kind = GRAZE_PROXY,
                                                      .count = 1,
                                                      .x = P(0, x),
                                                      .y = P(1, x),
                                                      .proxies = P(2, handles->proxies),
                                                      .which = P(3, words)}));
  EACH_NULL(1, graze_contains(&(graze_shape){.kind = GRAZE_PROXY,
                                             .placed = {.proxies = P(0, handles->proxies)}},
                              origin, &flag));
  EACH_NULL(2, graze_tile_rect(&(graze_tiles){.cells = P(0, words),
                                              .cell_bytes = 4,
                                              .columns = 1,
                                              .rows = 1,
                                              .layers = P(1, words),
                                              .layer_count = 1},
                               0, &box));
  EACH_NULL(1, graze_solid_texels(&(graze_image){P(0, words), 4, 1, 1, GRAZE_RGBA8, 0}, 0, &solid));
  OK(graze_index_build(index, &(graze_view){.kind = GRAZE_RECT}));
}

void null_pointers_are_errors(const Handles* handles) {
  null_handles_and_proxies();
  null_members(handles);

  const World* world = the_world();
  const graze_view rects = view_of(handles, &world->a, RECTS);
  const graze_view balls = view_of(handles, &world->a, CIRCLES);
  const graze_targets index = {.index = handles->index};
  const graze_obstacles walls = {.rects = index};
  const graze_tiles tiles = world_tiles();
  const float* x = world->a.x;
  const uint32_t* ids = world->a.ids;
  graze_shape shape = disc;
  uint8_t flags[SHAPES];
  uint32_t words[SHAPES];
  graze_vec2 vectors[SHAPES];
  graze_axis axes[SHAPES];
  graze_hit hits[SHAPES];
  graze_neighbor neighbor;
  graze_contact contact;
  graze_slide_result end;
  graze_pair found;
  size_t count;
  float distance;
  bool flag;
  const graze_column xs = GRAZE_ARRAY(x);
  const graze_column id_column = GRAZE_ARRAY(ids);
  EACH_NULL(2, graze_index_build(P(0, handles->index), P(1, &rects)));
  EACH_NULL(2, graze_index_size(P(0, handles->index), P(1, &count)));
  EACH_NULL(2, graze_tile_rect(P(0, &tiles), 0, P(1, &shape.rect)));
  EACH_NULL(3, graze_overlaps(P(0, &disc), P(1, &disc), P(2, &flag)));
  EACH_NULL(2, graze_contains(P(0, &disc), origin, P(1, &flag)));
  EACH_NULL(2, graze_distance(P(0, &disc), origin, P(1, &distance)));
  EACH_NULL(1, graze_translate(P(0, &shape), move));
  EACH_NULL(4, graze_query(P(0, &disc), P(1, &index), P(2, words), 1, P(3, &count)));
  EACH_NULL(3, graze_any(P(0, &disc), P(1, &index), P(2, &flag)));
  EACH_NULL(3, graze_count(P(0, &disc), P(1, &index), P(2, &count)));
  EACH_NULL(3, graze_first(P(0, &disc), P(1, &index), P(2, words)));
  EACH_NULL(3, graze_overlaps_each(P(0, &balls), P(1, &rects), P(2, flags), SHAPES));
  EACH_NULL(3, graze_depth_each(P(0, &rects), P(1, &rects), P(2, vectors), SHAPES));
  EACH_NULL(3, graze_nearest_point_each(P(0, &balls), P(1, &rects), P(2, vectors), SHAPES));
  EACH_NULL(3, graze_penetration_axis_each(P(0, &balls), P(1, &rects), P(2, axes), SHAPES));
  EACH_NULL(4, graze_find_pairs(P(0, handles->finder), P(1, &rects), NULL, NULL, P(2, &found), 1,
                                P(3, &count)));
  EACH_NULL(4, graze_tracker_update(P(0, handles->tracker), P(1, &pair), 1, P(2, &id_column), 2,
                                    P(3, &id_column), 2));
  EACH_NULL(
      3, graze_tracker_events(P(0, handles->tracker), GRAZE_STAYED, P(1, &found), 1, P(2, &count)));
  EACH_NULL(3, graze_tracker_update_hits(P(0, handles->tracker), 7, P(1, &pair.b), 1,
                                         P(2, &id_column), 2));
  EACH_NULL(2, graze_tracker_copy(P(0, handles->saved), P(1, handles->tracker)));
  EACH_NULL(4, graze_query_each(P(0, &balls), P(1, &index), P(2, &found), 1, P(3, &count)));
  EACH_NULL(3, graze_any_each(P(0, &balls), P(1, &index), P(2, flags), SHAPES));
  EACH_NULL(3, graze_count_each(P(0, &balls), P(1, &index), P(2, words), SHAPES));
  EACH_NULL(3, graze_first_each(P(0, &balls), P(1, &index), P(2, words), SHAPES));
  EACH_NULL(3, graze_nearest(origin, P(0, &index), 9, 1, P(1, &neighbor), P(2, &count)));
  EACH_NULL(4, graze_nearest_each(P(0, &xs), P(1, &xs), 1, P(2, &index), 9, 1, P(3, &neighbor), 1));
  EACH_NULL(3, graze_find_contact(P(0, &disc), P(1, &disc), P(2, &contact)));
  EACH_NULL(3, graze_find_contact_each(P(0, &rects), NULL, P(1, &pair), 1, P(2, &contact), 1));
  EACH_NULL(3, graze_sweep(P(0, &disc), move, P(1, &index), P(2, hits)));
  EACH_NULL(4, graze_sweep_all(P(0, &disc), move, P(1, &index), P(2, hits), 1, P(3, &count)));
  EACH_NULL(5,
            graze_sweep_each(P(0, &balls), P(1, &xs), P(2, &xs), P(3, &index), P(4, hits), SHAPES));
  EACH_NULL(2, graze_raycast(origin, move, P(0, &index), P(1, hits)));
  EACH_NULL(3, graze_raycast_all(origin, move, P(0, &index), P(1, hits), 1, P(2, &count)));
  EACH_NULL(2, graze_slide(origin, move, move, P(0, &walls), 1, NULL, P(1, &end)));
}

void misuse_names_its_cause(const Handles* handles) {
  const graze_view rects = view_of(handles, &the_world()->a, RECTS);
  const graze_view balls = view_of(handles, &the_world()->a, CIRCLES);
  const graze_targets view = {.view = &rects};
  const graze_targets index = {.index = handles->index};
  const uint32_t* ids = the_world()->a.ids;
  graze_proxies* proxies = handles->proxies;
  graze_tiles tiles = world_tiles();
  graze_view odd = rects;
  graze_slide_result end;
  graze_contact contact;
  graze_vec2 vectors[SHAPES];
  uint8_t flags[SHAPES] = {7};
  size_t count = 77;

  REFUSED("the kind of shape is 0", graze_count(&(graze_shape){0}, &view, &count));
  REFUSED("exactly one", graze_count(&disc, &(graze_targets){0}, &count));
  REFUSED("exactly one",
          graze_count(&disc, &(graze_targets){.shape = &disc, .view = &rects}, &count));
  REFUSED("skip or skip_self",
          graze_any_each(&rects, &(graze_targets){.view = &rects, .skip = ids, .skip_self = true},
                         flags, SHAPES));
  REFUSED("capacity is 39", graze_overlaps_each(&rects, &rects, flags, SHAPES - 1));
  REFUSED("a must hold rects", graze_depth_each(&balls, &rects, vectors, SHAPES));
  odd.count = 3;
  REFUSED("has length 3", graze_overlaps_each(&rects, &odd, flags, SHAPES));
  odd.count = SIZE_MAX;
  REFUSED("a view's count", graze_index_build(handles->index, &odd));
  odd = (graze_view){.kind = 9};
  REFUSED("the kind of b is 9",
          graze_find_pairs(handles->finder, &rects, &odd, NULL, NULL, 0, &count));
  REFUSED("masks_b", graze_find_pairs(handles->finder, &rects, NULL,
                                      &(graze_pair_options){.masks_b = ids}, NULL, 0, &count));
  REFUSED("k is", graze_nearest_each(COLUMN(rects.min_x), COLUMN(rects.min_y), 2, &index, 1,
                                     SIZE_MAX / 2 + 1, NULL, 0));
  REFUSED("index into the ids",
          graze_tracker_update(handles->tracker, &pair, 1, COLUMN(ids), 1, NULL, 0));
  REFUSED("event must", graze_tracker_events(handles->tracker, 3, NULL, 0, &count));
  REFUSED("second view",
          graze_find_contact_each(&rects, NULL, &(graze_pair){0, SHAPES}, 1, &contact, 1));
  REFUSED("cannot skip",
          graze_slide(origin, move, move,
                      &(graze_obstacles){.rects = {.view = &balls, .skip = ids}}, 1, NULL, &end));
  REFUSED("back end", graze_set_backend(-1));

  const graze_targets map = {.tiles = &tiles};
  tiles.tile_size.x = 0;
  REFUSED("tile_size", graze_count(&disc, &map, &count));
  tiles.rows = SIZE_MAX / 2 + 1;
  REFUSED("more than", graze_count(&disc, &map, &count));
  tiles.cell_bytes = 3;
  REFUSED("cell_bytes is 3", graze_count(&disc, &map, &count));
  CHECK(count == 77 && flags[0] == 7);

  const graze_image image = {ids, 4, 1, 1, GRAZE_RGBA8, 0};
  REFUSED("box 0", graze_proxies_add(proxies, &(graze_rect){{1, 1}, {0, 0}}, 1, NULL));
  REFUSED("which is 10", graze_proxies_add_scaled(proxies, 10, 2, NULL));
  REFUSED("not finite", graze_proxies_add_scaled(proxies, 0, NAN, NULL));
  REFUSED("axis must", graze_proxies_add_flipped(proxies, 0, 2, NULL));
  REFUSED("too short",
          graze_bake(proxies, &(graze_image){ids, 4, 2, 1, GRAZE_RGBA8, 0}, NULL, NULL));
  REFUSED("format", graze_bake(proxies, &(graze_image){ids, 4, 1, 1, 2, 0}, NULL, NULL));
  REFUSED("method", graze_bake(proxies, &image, &(graze_bake_options){.method = 2}, NULL));
  REFUSED("rotations", graze_bake_rotations(proxies, &image, 0, origin, NULL, NULL));
  OK(graze_proxies_size(proxies, &count));
  CHECK(count == 10);
}

/// With room for one item, the call writes the first of the full list and nothing after it.
#define TRUNCATES(Item, call, ...)                                                     \
  do {                                                                                 \
    Item whole[SHAPES * SHAPES];                                                       \
    Item part[2];                                                                      \
    size_t counts[4];                                                                  \
    memset(part, 0x5A, sizeof part);                                                   \
    OK(call(__VA_ARGS__, whole, sizeof whole / sizeof *whole, &counts[0]));            \
    OK(call(__VA_ARGS__, whole, counts[0], &counts[1]));                               \
    GIVES(GRAZE_TRUNCATED, call(__VA_ARGS__, NULL, 0, &counts[2]));                    \
    GIVES(GRAZE_TRUNCATED, call(__VA_ARGS__, part, 1, &counts[3]));                    \
    CHECK(counts[1] == counts[0] && counts[2] == counts[0] && counts[3] == counts[0]); \
    CHECK(memcmp((char*)part, (char*)whole, 4) == 0 && *(char*)&part[1] == 0x5A);      \
  } while (0)

void truncation_is_visible(const Handles* handles) {
  const graze_view rects = view_of(handles, &the_world()->a, RECTS);
  const graze_targets index = {.index = handles->index};
  OK(graze_index_build(handles->index, &rects));
  OK(graze_tracker_update(handles->tracker, (graze_pair[]){{0, 1}, {0, 2}}, 2,
                          COLUMN(((uint32_t[]){5001, 5002, 5003})), 3, NULL, 0));
  TRUNCATES(uint32_t, graze_query, &disc, &index);
  TRUNCATES(graze_pair, graze_query_each, &rects, &index);
  TRUNCATES(graze_pair, graze_find_pairs, handles->finder, &rects, NULL, NULL);
  TRUNCATES(graze_pair, graze_tracker_events, handles->tracker, GRAZE_ENTERED);
  TRUNCATES(graze_hit, graze_sweep_all, &disc, move, &index);
  TRUNCATES(graze_hit, graze_raycast_all, origin, (graze_vec2){20, 20}, &index);
  TRUNCATES(graze_rect, graze_proxies_boxes, handles->proxies, 0);
}
