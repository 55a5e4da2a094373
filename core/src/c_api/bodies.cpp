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
    const Filtered seen(sized(&group, "a group", "graze_solids").shapes);
    const auto moves = [&](const graze_column* given, const char* name) {
      return given != nullptr ? to_column<float>(given, seen.size, name) : Column<float>();
    };
    converted.push_back({seen.targets, all_layers, group.one_way, moves(group.moved_x, "moved_x"),
                         moves(group.moved_y, "moved_y"), seen.filter});
  }
  return converted;
}

MoveOptions to_move_options(const graze_move_options* given) {
  if (given == nullptr) return {};
  return {sized(given, "options", "graze_move_options").y_down ? Up::negative_y : Up::positive_y,
          given->top_down,
          given->max_slope != 0 ? given->max_slope : MoveOptions().max_slope,
          given->step_height,
          given->snap_distance,
          given->corner_nudge,
          given->drop_through};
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
