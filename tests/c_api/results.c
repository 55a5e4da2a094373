// Every call of the C API, compared bit for bit with its C++ namesake.

#include "checks.h"

#define SAME(name, value) CHECK(answer_is(name, &(value), sizeof(value)))
#define SAME_NUMBER(name, value) CHECK(answer_is(name, &(uint32_t){(uint32_t)(value)}, 4))
#define SAME_LIST(name, items, count) \
  (SAME_NUMBER(name, count), CHECK(answer_is(name, items, (count) * sizeof *(items))))

enum { ROOM = SHAPES * SHAPES };

static void all_read(void) {
  const char* name = unread_answer();
  check(name == NULL, name, __FILE__, __LINE__);
}

static graze_vec2 point_of(size_t i) {
  return (graze_vec2){the_world()->a.x[i], the_world()->a.y[i]};
}

static graze_vec2 delta_of(size_t i) {
  return (graze_vec2){the_world()->delta_x[i], the_world()->delta_y[i]};
}

static void same_hit(const char* name, graze_hit hit) {
  SAME(name, hit.t);
  SAME(name, hit.normal);
  SAME(name, hit.point);
  SAME(name, hit.travel);
  SAME(name, hit.index);
  SAME_NUMBER(name, hit.started_inside);
}

static void same_hits(const char* name, const graze_hit* hits, size_t count) {
  SAME_NUMBER(name, count);
  for (size_t i = 0; i < count; ++i) same_hit(name, hits[i]);
}

static void same_events(const char* name, const graze_tracker* tracker, graze_event event) {
  graze_pair pairs[ROOM];
  size_t count;
  OK(graze_tracker_events(tracker, event, pairs, ROOM, &count));
  SAME_LIST(name, pairs, count);
}

void compare_proxies(const Handles* handles) {
  const World* world = the_world();
  graze_proxies* proxies = handles->proxies;
  const graze_rect ell[] = {graze_rect_from_xywh(0, 0, 3, 1), graze_rect_from_xywh(0, 1, 1, 2.5F)};
  const graze_image image = {world->sprite, sizeof world->sprite, SIDE,
                             SIDE,          GRAZE_RGBA8,          (size_t)(SIDE + 1) * 4};
  const graze_image mask = {world->sprite, 20, 5, 4, GRAZE_ALPHA8, 0};
  uint32_t added = 99;
  expect_proxies();
  OK(graze_proxies_add(proxies, ell, 2, &added));
  OK(graze_proxies_add_flipped(proxies, added, GRAZE_HORIZONTAL, NULL));
  OK(graze_proxies_add_flipped(proxies, added, GRAZE_VERTICAL, NULL));
  OK(graze_proxies_add_scaled(proxies, added, 1.5F, NULL));
  OK(graze_proxies_add(proxies, NULL, 0, NULL));
  OK(graze_bake(proxies, &image, NULL, &added));
  CHECK(added == 5);
  OK(graze_bake(proxies, &mask, &(graze_bake_options){2, 140, GRAZE_TIGHT}, NULL));
  OK(graze_bake_rotations(proxies, &image, 2, (graze_vec2){3, 2},
                          &(graze_bake_options){3, 90, GRAZE_BANDS}, &added));
  CHECK(added == 7);
  OK(graze_proxies_add_translated(proxies, 0, (graze_vec2){-1, 2}, NULL));

  uint32_t solid;
  size_t size;
  OK(graze_solid_texels(&image, 90, &solid));
  OK(graze_proxies_size(proxies, &size));
  SAME("solid", solid);
  SAME_NUMBER("solid", size);
  for (uint32_t which = 0; which < size; ++which) {
    graze_rect bounds;
    graze_rect boxes[16];
    float area;
    size_t count;
    OK(graze_proxies_bounds(proxies, which, &bounds));
    OK(graze_proxies_area(proxies, which, &area));
    OK(graze_proxies_boxes(proxies, which, boxes, 16, &count));
    SAME("proxy", bounds);
    SAME("proxy", area);
    SAME_LIST("proxy", boxes, count);
  }
  all_read();
}

static void compare_one_pair(graze_shape own, const graze_shape* other, size_t i) {
  bool overlap;
  bool inside;
  float distance;
  graze_contact contact;
  OK(graze_overlaps(&own, other, &overlap));
  OK(graze_contains(other, point_of(i), &inside));
  OK(graze_distance(other, point_of(i), &distance));
  OK(graze_find_contact(&own, other, &contact));
  SAME_NUMBER("one pair", overlap);
  SAME_NUMBER("one pair", inside);
  SAME("one pair", distance);
  SAME("one pair", contact);
  OK(graze_translate(&own, delta_of(i)));
  OK(graze_distance(&own, (graze_vec2){-3, -4}, &distance));
  SAME("translate", distance);
}

static void compare_elementwise(const graze_view* a, const graze_view* b) {
  const bool boxes = a->kind == GRAZE_RECT && b->kind == GRAZE_RECT;
  const bool balls = a->kind == GRAZE_CIRCLE && b->kind == GRAZE_RECT;
  uint8_t flags[SHAPES];
  graze_vec2 vectors[SHAPES];
  graze_axis axes[SHAPES];
  OK(graze_overlaps_each(a, b, flags, SHAPES));
  if (boxes) OK(graze_depth_each(a, b, vectors, SHAPES));
  if (balls) OK(graze_nearest_point_each(a, b, vectors, SHAPES));
  if (balls) OK(graze_penetration_axis_each(a, b, axes, SHAPES));
  SAME_NUMBER("overlaps_each", SHAPES);
  for (size_t i = 0; i < SHAPES; ++i) {
    const graze_shape own = shape_in(a, i);
    const graze_shape other = shape_in(b, i);
    SAME_NUMBER("overlaps_each", flags[i]);
    compare_one_pair(own, &other, i);
    if (!boxes && !balls) continue;
    const graze_vec2 single = boxes ? graze_rect_overlap_depth(own.rect, other.rect)
                                    : graze_nearest_point(own.circle.center, other.rect);
    CHECK(single.x == vectors[i].x && single.y == vectors[i].y);
    SAME(boxes ? "depth" : "ball", vectors[i]);
    if (boxes) continue;
    CHECK(axes[i] == graze_penetration_axis(own.circle, other.rect));
    SAME("ball", axes[i]);
  }
}

void compare_views(const Handles* handles, int kind_a, int kind_b) {
  const World* world = the_world();
  const graze_view a = view_of(handles, &world->a, kind_a);
  const graze_view b = view_of(handles, &world->b, kind_b);
  graze_finder* finder = handles->finder;
  graze_tracker* tracker = handles->tracker;
  graze_pair pairs[ROOM];
  graze_contact contacts[ROOM];
  size_t count;
  expect_views(kind_a, kind_b);
  compare_elementwise(&a, &b);
  uint8_t touching[SHAPES];
  OK(graze_any_each(&a, &(graze_targets){.view = &b}, touching, SHAPES));
  for (size_t i = 0; i < SHAPES; ++i) {
    const graze_shape shape = shape_in(&a, i);
    bool alone;
    OK(graze_any(&shape, &(graze_targets){.view = &b}, &alone));
    CHECK(alone == (touching[i] != 0));
  }

  OK(graze_tracker_update(tracker, NULL, 0, &(graze_column){0}, 0, NULL, 0));
  OK(graze_find_pairs(finder, &a, NULL, NULL, pairs, ROOM, &count));
  OK(graze_find_contact_each(&a, NULL, pairs, count, contacts, ROOM));
  OK(graze_tracker_update(tracker, pairs, count, COLUMN(world->a.ids), SHAPES, NULL, 0));
  SAME_LIST("within", pairs, count);
  SAME_LIST("within", contacts, count);
  same_events("within", tracker, GRAZE_ENTERED);

  OK(graze_find_pairs(finder, &a, NULL, &(graze_pair_options){.max_partners = 1}, pairs, ROOM,
                      &count));
  OK(graze_tracker_update(tracker, pairs, count, COLUMN(world->a.ids), SHAPES, NULL, 0));
  SAME_LIST("capped", pairs, count);
  for (graze_event event = GRAZE_ENTERED; event <= GRAZE_EXITED; ++event)
    same_events("capped", tracker, event);

  // The copy carries on from here.
  OK(graze_tracker_copy(handles->saved, tracker));
  const graze_pair_options masked = {
      .unsorted = true, .masks = world->a.masks, .masks_b = world->b.masks};
  OK(graze_find_pairs(finder, &a, &b, &masked, pairs, ROOM, &count));
  OK(graze_find_contact_each(&a, &b, pairs, count, contacts, ROOM));
  OK(graze_tracker_update(handles->saved, pairs, count, COLUMN(world->a.ids), SHAPES,
                          COLUMN(world->b.ids), SHAPES));
  SAME_LIST("between", pairs, count);
  SAME_LIST("between", contacts, count);
  same_events("between", handles->saved, GRAZE_ENTERED);
  same_events("between", handles->saved, GRAZE_EXITED);

  GIVES(
      GRAZE_TOO_MANY_PAIRS,
      graze_find_pairs(finder, &a, &b, &(graze_pair_options){.max_pairs = 4}, pairs, ROOM, &count));
  SAME_LIST("limited", pairs, count);
  OK(graze_tracker_update_hits(handles->saved, 7, world->a.which, SHAPES, COLUMN(world->b.ids),
                               SHAPES));
  same_events("hits", handles->saved, GRAZE_ENTERED);
  all_read();
}

static void compare_index(const graze_view* a, const graze_targets* targets) {
  graze_pair pairs[ROOM];
  size_t size;
  size_t count;
  OK(graze_index_size(targets->index, &size));
  OK(graze_query_each(a, targets, pairs, ROOM, &count));
  SAME_NUMBER("query_each", size);
  SAME_LIST("query_each", pairs, count);

  uint8_t flags[SHAPES];
  uint32_t counts[SHAPES];
  uint32_t firsts[SHAPES];
  graze_neighbor all[SHAPES * NEIGHBORS];
  OK(graze_any_each(a, targets, flags, SHAPES));
  OK(graze_count_each(a, targets, counts, SHAPES));
  OK(graze_first_each(a, targets, firsts, SHAPES));
  OK(graze_nearest_each(COLUMN(the_world()->a.x), COLUMN(the_world()->a.y), SHAPES, targets, 2,
                        NEIGHBORS, all, sizeof all / sizeof *all));
  for (size_t i = 0; i < SHAPES; ++i) {
    SAME_NUMBER("index each", flags[i]);
    SAME("index each", counts[i]);
    SAME("index each", firsts[i]);
    graze_neighbor found[NEIGHBORS];
    OK(graze_nearest(point_of(i), targets, 2, NEIGHBORS, found, &count));
    SAME_LIST("nearest", found, count);
    for (size_t j = 0; j < NEIGHBORS; ++j) CHECK(found[j].index == all[i * NEIGHBORS + j].index);
  }
}

static void compare_lists(const graze_shape* shape, const graze_targets* targets, size_t i) {
  uint32_t found[ROOM];
  graze_hit hits[COLUMNS * ROWS];
  const size_t room = sizeof hits / sizeof *hits;
  size_t count;
  bool any;
  OK(graze_query(shape, targets, found, ROOM, &count));
  SAME_LIST("lists", found, count);
  OK(graze_any(shape, targets, &any));
  OK(graze_count(shape, targets, &count));
  OK(graze_first(shape, targets, found));
  SAME_NUMBER("lists", any);
  SAME_NUMBER("lists", count);
  SAME("lists", found[0]);
  OK(graze_sweep_all(shape, delta_of(i), targets, hits, room, &count));
  same_hits("lists", hits, count);
  OK(graze_raycast_all(point_of(i), delta_of(i), targets, hits, room, &count));
  same_hits("lists", hits, count);
}

void compare_targets(const Handles* handles, int kind_a, int kind_b, int form) {
  const World* world = the_world();
  const graze_view a = view_of(handles, &world->a, kind_a);
  const graze_view b = view_of(handles, &world->b, kind_b);
  const graze_shape single = shape_in(&b, 0);
  const graze_tiles tiles = world_tiles();
  const graze_targets targets = {.shape = form == AS_SHAPE ? &single : NULL,
                                 .view = form == AS_VIEW ? &b : NULL,
                                 .tiles = form == AS_TILES ? &tiles : NULL,
                                 .index = form == AS_INDEX ? handles->index : NULL,
                                 .ignore = ~(uint32_t)MASK};
  expect_targets(kind_a, kind_b, form);
  if (form == AS_INDEX) {
    OK(graze_index_build(handles->index, &b));
    compare_index(&a, &targets);
  } else if (form == AS_TILES) {
    graze_rect cell;
    OK(graze_tile_rect(&tiles, 13, &cell));
    SAME("tile_rect", cell);
  }

  graze_hit each[SHAPES];
  OK(graze_sweep_each(&a, COLUMN(world->delta_x), COLUMN(world->delta_y), &targets, each, SHAPES));
  for (size_t i = 0; i < SHAPES; ++i) {
    const graze_shape shape = shape_in(&a, i);
    graze_hit hit;
    OK(graze_sweep(&shape, delta_of(i), &targets, &hit));
    CHECK(hit.index == each[i].index && hit.t == each[i].t && hit.travel.y == each[i].travel.y);
    same_hit("first hits", hit);
    OK(graze_raycast(point_of(i), delta_of(i), &targets, &hit));
    same_hit("first hits", hit);
    if (form != AS_SHAPE) compare_lists(&shape, &targets, i);
  }
  all_read();
}

void compare_slides(const Handles* handles, bool y_down) {
  const graze_tiles tiles = world_tiles();
  const graze_view platforms = view_of(handles, &the_world()->b, RECTS);
  graze_vec2 moves[SHAPES];
  for (size_t i = 0; i < SHAPES; ++i) moves[i] = (graze_vec2){the_world()->b.radius[i], 0};
  graze_obstacles groups[] = {{.rects = {.tiles = &tiles, .ignore = ~1U}},
                              {.rects = {.tiles = &tiles, .ignore = ~2U}, .one_way = true},
                              {.rects = {.view = &platforms, .ignore = ~4U}, .moved = moves}};
  if (y_down) {
    OK(graze_index_build(handles->index, &platforms));
    groups[2].rects = (graze_targets){.index = handles->index, .ignore = ~4U};
  }
  expect_slides(y_down);
  for (size_t i = 0; i < SHAPES; ++i) {
    const graze_slide_options options = {y_down, i % 3 == 0};
    graze_slide_result end;
    OK(graze_slide(point_of(i), (graze_vec2){1, 1.5F}, delta_of(i), groups, 3,
                   options.y_down || options.drop_through ? &options : NULL, &end));
    const uint32_t rest[] = {end.on_floor, end.on_ceiling,  end.on_wall_left, end.on_wall_right,
                             end.crushed,  end.floor_group, end.floor_index};
    SAME("slide", end.position);
    SAME("slide", rest);
  }
  all_read();
}
