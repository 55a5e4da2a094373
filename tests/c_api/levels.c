// Levels, with answers worked out on paper.

#include <string.h>

#include "checks.h"

#ifdef GRAZE_HAS_LEVELS
#include <graze/level_file.h>

static const void* read_from_memory(void* context, const char* path, size_t* size) {
  *size = strlen(context);
  return strcmp(path, "maps/one.tmx") == 0 ? context : NULL;
}

static void a_level_is_read_from_the_games_files(void) {
  char map[] =
      "<map tilewidth='8' tileheight='8'><objectgroup name='things'>"
      "<object id='4' type='crate' x='1' y='2' width='3' height='4'><properties>"
      "<property name='mass' value='9'/></properties></object></objectgroup></map>";
  const char* const solid[] = {"class=crate"};
  graze_level_options options = {.read_file = read_from_memory, .context = map};
  graze_level* level = NULL;
  GIVES(GRAZE_INVALID_ARGUMENT, graze_read_level("maps/one.tmx", &options, &level));
  CHECK(strstr(graze_last_error(), "offers class=crate") != NULL);
  GIVES(GRAZE_BAD_FILE, graze_read_level("maps/two.tmx", &options, &level));
  CHECK(strstr(graze_last_error(), "graze_read_level: maps/two.tmx: cannot read") != NULL);
  GIVES(GRAZE_INVALID_ARGUMENT, graze_read_level(NULL, NULL, &level));
  CHECK(level == NULL);

  options.selectors = (graze_selectors){.solid = solid, .solid_count = 1};
  OK(graze_read_level("maps/one.tmx", &options, &level));
  graze_source source;
  OK(graze_level_source(level, 0, &source));
  CHECK(source.id == 4 && source.layers == GRAZE_SOLID && source.bounds.max.y == 6);
  CHECK(strcmp(source.class_name, "crate") == 0 && strcmp(source.name, "") == 0);
  const char* mass;
  OK(graze_level_property(level, 0, "mass", &mass));
  CHECK(strcmp(mass, "9") == 0);
  graze_level_destroy(level);
}
#endif

void a_level_joins_shapes_and_tiles(const Handles* handles) {
  (void)handles;
  const uint8_t cells[] = {1, 0};
  const graze_tiles tiles = {
      .cells = cells, .cell_bytes = 1, .columns = 2, .rows = 1, .tile_size = {8, 8}};
  const float x[] = {40};
  const graze_view balls = {.kind = GRAZE_CIRCLE, .count = 1, .x = x, .y = x, .shared_radius = 2};
  const graze_level_part parts[] = {{.tiles = &tiles, .layer = "ground"},
                                    {.view = &balls, .one_way = true, .layer = "balls"}};
  graze_level* level;
  OK(graze_level_create(parts, 2, &level));
  size_t count;
  OK(graze_level_size(level, &count));
  uint32_t cell;
  OK(graze_level_cell_at(level, "ground", (graze_vec2){9, 1}, &cell));
  CHECK(count == 3 && cell == 2);

  OK(graze_level_set_tile(level, cell, 1));
  graze_hit hit;
  OK(graze_raycast((graze_vec2){12, 18}, (graze_vec2){0, -20}, &(graze_targets){.level = level},
                   &hit));
  CHECK(hit.index == cell && hit.t == 0.5F);
  uint32_t found[3];
  OK(graze_level_find(level, "layer=ground", found, 3, &count));
  CHECK(count == 2 && found[0] == 1);
  graze_capsule edges[4];
  OK(graze_level_boundary(level, 0, edges, 4, &count));
  CHECK(count == 1 && edges[0].radius == 2);

  const char* const balls_alone[] = {"layer=balls"};
  graze_level* other;
  OK(graze_level_select(level, &(graze_selectors){.solid = balls_alone, .solid_count = 1}, &other));
  OK(graze_query_point((graze_vec2){1, 1}, &(graze_targets){.level = other}, found, 3, &count));
  CHECK(count == 0);
  GIVES(GRAZE_INVALID_ARGUMENT, graze_level_set_tile(other, 0, 1));
  GIVES(GRAZE_INVALID_ARGUMENT, graze_level_find(NULL, "layer=ground", found, 3, &count));
  graze_level_destroy(other);
  graze_level_destroy(level);
#ifdef GRAZE_HAS_LEVELS
  a_level_is_read_from_the_games_files();
#endif
}
