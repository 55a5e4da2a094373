#include <array>

#include "base/fields.hpp"
#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

graze_hit to_c(const std::optional<Hit>& hit, Vec2 delta) {
  const Vec2 whole = is_finite(delta.x) && is_finite(delta.y) ? delta : Vec2{0, 0};
  return bit_copy<graze_hit>(hit.value_or(Hit{1, {}, {}, whole, no_index, false}));
}

/// `cast(delta_x, delta_y, hits)` fills `size` hits.
template <class Cast>
void fill_hits(std::size_t size, const graze_column* delta_x, const graze_column* delta_y,
               graze_hit* out, std::size_t capacity, Cast cast) {
  const std::span<graze_hit> room = room_for<graze_hit>(size, out, capacity);
  const Column<float> x = to_column<float>(delta_x, size, "delta_x");
  const Column<float> y = to_column<float>(delta_y, size, "delta_y");
  std::vector<std::optional<Hit>>& found = scratch().first_hits;
  found.resize(size);
  cast(x, y, found);
  const std::array fields{internal(x), internal(y)};
  for (std::size_t i = 0; i < size; ++i)
    room[i] = to_c(found[i], {FloatReader(fields[0])[i], FloatReader(fields[1])[i]});
}

}  // namespace

graze_status graze_sweep(const graze_shape* shape, graze_vec2 delta, const graze_targets* targets,
                         graze_hit* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") =
        to_c(sweep(to_shape(shape), to_vec(delta), seen.targets, seen.filter), to_vec(delta));
  });
}

graze_status graze_sweep_all(const graze_shape* shape, graze_vec2 delta,
                             const graze_targets* targets, graze_hit* out, size_t capacity,
                             size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Filtered seen(targets);
    sweep_all(to_shape(shape), to_vec(delta), seen.targets, scratch().hits, seen.filter);
    return list.fill(scratch().hits);
  });
}

graze_status graze_sweep_each(const graze_view* shapes, const graze_column* delta_x,
                              const graze_column* delta_y, const graze_targets* targets,
                              graze_hit* out, size_t capacity) {
  return guarded(__func__, [&] {
    const ShapeView view = to_view(shapes);
    const Filtered seen(targets);
    fill_hits(view.size(), delta_x, delta_y, out, capacity, [&](auto x, auto y, auto& hits) {
      sweep_each(view, x, y, seen.targets, hits, seen.filter);
    });
  });
}

graze_status graze_time_of_impact(const graze_shape* shape, const graze_motion* motion,
                                  const graze_targets* targets, graze_hit* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    const auto own = bit_copy<Motion>(required(motion, "motion"));
    required(out, "out") =
        to_c(time_of_impact(to_shape(shape), own, seen.targets, seen.filter), own.delta);
  });
}

graze_status graze_time_of_impact_pair(const graze_shape* a, const graze_motion* motion_a,
                                       const graze_shape* b, const graze_motion* motion_b,
                                       graze_hit* out) {
  return guarded(__func__, [&] {
    const auto of_a = bit_copy<Motion>(required(motion_a, "motion_a"));
    const auto of_b = bit_copy<Motion>(required(motion_b, "motion_b"));
    required(out, "out") =
        to_c(time_of_impact(to_shape(a, "a"), of_a, to_shape(b, "b"), of_b), of_a.delta);
  });
}

graze_status graze_raycast(graze_vec2 origin, graze_vec2 delta, const graze_targets* targets,
                           graze_hit* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") =
        to_c(raycast(to_vec(origin), to_vec(delta), seen.targets, seen.filter), to_vec(delta));
  });
}

graze_status graze_raycast_all(graze_vec2 origin, graze_vec2 delta, const graze_targets* targets,
                               graze_hit* out, size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Filtered seen(targets);
    raycast_all(to_vec(origin), to_vec(delta), seen.targets, scratch().hits, seen.filter);
    return list.fill(scratch().hits);
  });
}

graze_status graze_raycast_each(const graze_column* x, const graze_column* y,
                                const graze_column* delta_x, const graze_column* delta_y,
                                size_t ray_count, const graze_targets* targets, graze_hit* out,
                                size_t capacity) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    fill_hits(
        ray_count, delta_x, delta_y, out, capacity, [&](auto move_x, auto move_y, auto& hits) {
          raycast_each(to_column<float>(x, ray_count, "x"), to_column<float>(y, ray_count, "y"),
                       move_x, move_y, seen.targets, hits, seen.filter);
        });
  });
}

graze_status graze_visible(graze_vec2 from, graze_vec2 to, const graze_targets* targets,
                           bool* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = visible(to_vec(from), to_vec(to), seen.targets, seen.filter);
  });
}

graze_status graze_visible_each(const graze_column* from_x, const graze_column* from_y,
                                const graze_column* to_x, const graze_column* to_y,
                                size_t line_count, const graze_targets* targets, uint8_t* out,
                                size_t capacity) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    visible_each(to_column<float>(from_x, line_count, "from_x"),
                 to_column<float>(from_y, line_count, "from_y"),
                 to_column<float>(to_x, line_count, "to_x"),
                 to_column<float>(to_y, line_count, "to_y"), seen.targets,
                 room_for<std::uint8_t>(line_count, out, capacity), seen.filter);
  });
}
