#include <cstddef>

#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

static_assert(offsetof(graze_move_result, hit_count) == offsetof(MoveResult, hits));
static_assert(sizeof(graze_move_result::hits) == MoveHits::most * sizeof(MoveHit));

std::span<const Solids> to_solids(const graze_solids* groups, std::size_t count) {
  std::vector<Solids>& converted = scratch().solids;
  converted.clear();
  for (const graze_solids& group : array_of<const graze_solids>(groups, count, "groups")) {
    const Filtered seen(group.shapes);
    converted.push_back({seen.targets, all_layers, group.one_way,
                         optional_column<float>(group.moved_x, seen.size, "moved_x"),
                         optional_column<float>(group.moved_y, seen.size, "moved_y"), seen.filter,
                         optional_column<float>(group.turned, seen.size, "turned"),
                         optional_column<float>(group.belt, seen.size, "belt")});
  }
  return converted;
}

MoveOptions to_move_options(const graze_move_options* given) {
  if (given == nullptr) return {};
  return {given->y_down ? Up::negative_y : Up::positive_y,
          given->top_down,
          given->max_slope != 0 ? given->max_slope : MoveOptions().max_slope,
          given->step_height,
          given->snap_distance,
          given->corner_nudge,
          given->drop_through,
          to_vec(given->up_direction),
          !given->stop_at_ceiling};
}

}  // namespace

graze_status graze_move_and_slide(const graze_shape* shape, graze_vec2 delta,
                                  const graze_solids* groups, size_t group_count,
                                  const graze_move_options* options, graze_move_result* out) {
  return guarded(__func__, [&] {
    required(out, "out") = bit_copy<graze_move_result>(move_and_slide(
        to_shape(shape), to_vec(delta), to_solids(groups, group_count), to_move_options(options)));
  });
}

graze_status graze_move_and_slide_each(const graze_movers* bodies, const graze_solids* groups,
                                       size_t group_count, const graze_move_options* options,
                                       graze_move_result* out, size_t capacity) {
  return guarded(__func__, [&] {
    const Movers movers(bodies, "bodies");
    move_and_slide_each(
        movers.shapes, movers.delta_x, movers.delta_y, to_solids(groups, group_count),
        room_for<MoveResult>(movers.shapes.size(), out, capacity), to_move_options(options));
  });
}

graze_status graze_move_and_slide_columns(const graze_movers* bodies, const graze_solids* groups,
                                          size_t group_count, const graze_move_options* options,
                                          const graze_move_columns* out, size_t capacity) {
  return guarded(__func__, [&] {
    const Movers movers(bodies, "bodies");
    const std::size_t size = movers.shapes.size();
    const auto [x, y, flags] = required(out, "out");
    const MoveColumns columns{room_for<float>(size, x, capacity),
                              room_for<float>(size, y, capacity),
                              {flags, flags != nullptr ? size : 0}};
    move_and_slide_each(movers.shapes, movers.delta_x, movers.delta_y,
                        to_solids(groups, group_count), columns, to_move_options(options));
  });
}

graze_status graze_slide(graze_vec2 position, graze_vec2 size, graze_vec2 delta,
                         const graze_obstacles* groups, size_t group_count,
                         const graze_slide_options* options, graze_slide_result* out) {
  return guarded(__func__, [&] {
    std::vector<Obstacles>& converted = scratch().groups;
    converted.clear();
    for (const graze_obstacles& group :
         array_of<const graze_obstacles>(groups, group_count, "groups")) {
      if (group.rects.skip != nullptr || group.rects.skip_self)
        misuse("the obstacles of a slide cannot skip; use graze_move_and_slide");
      const Filtered seen(&group.rects);
      converted.push_back({seen.targets, ~group.rects.ignore, group.one_way,
                           optional_array<Vec2>(group.moved, seen.size)});
    }
    const graze_slide_options given = or_defaults(options);
    required(out, "out") = bit_copy<graze_slide_result>(
        slide(to_vec(position), to_vec(size), to_vec(delta), converted,
              {given.y_down ? Up::negative_y : Up::positive_y, given.drop_through}));
  });
}
