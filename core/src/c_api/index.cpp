#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

/// One result per shape of a view.
template <class T>
graze_status per_shape(const char* call,
                       void (*each)(const ShapeView&, const TargetsRef&, std::span<T>, Filter),
                       const graze_view* shapes, const graze_targets* targets, T* out,
                       size_t capacity) {
  return guarded(call, [&] {
    const ShapeView view = to_view(shapes);
    const Filtered seen(targets);
    each(view, seen.targets, room_for<T>(shapes->count, out, capacity), seen.filter);
  });
}

void nearest_to_each(const Column<float>& x, const Column<float>& y, std::size_t points,
                     const graze_targets* targets, float range, std::size_t k, graze_neighbor* out,
                     std::size_t capacity) {
  const Filtered seen(targets);
  if (points != 0) require_index("k", k, SIZE_MAX / points);
  nearest_each(x, y, seen.targets, k, room_for<Neighbor>(points * k, out, capacity), range,
               seen.filter);
}

}  // namespace

graze_status graze_index_build(graze_index* index, const graze_view* shapes) {
  return guarded(__func__, [&] { required(index, "index").index.build(to_view(shapes)); });
}

graze_status graze_index_refit(graze_index* index, const graze_view* shapes) {
  return guarded(__func__, [&] { required(index, "index").index.refit(to_view(shapes)); });
}

graze_status graze_index_size(const graze_index* index, size_t* out) {
  return guarded(__func__, [&] { required(out, "out") = required(index, "index").index.size(); });
}

graze_status graze_query_each(const graze_view* shapes, const graze_targets* targets,
                              graze_pair* out, size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Filtered seen(targets);
    std::vector<Pair>& hits = scratch().pairs;
    query_each(to_view(shapes), seen.targets, hits, seen.filter);
    return list.fill(hits);
  });
}

graze_status graze_any_each(const graze_view* shapes, const graze_targets* targets, uint8_t* out,
                            size_t capacity) {
  return per_shape(__func__, any_each, shapes, targets, out, capacity);
}

graze_status graze_count_each(const graze_view* shapes, const graze_targets* targets, uint32_t* out,
                              size_t capacity) {
  return per_shape(__func__, count_each, shapes, targets, out, capacity);
}

graze_status graze_first_each(const graze_view* shapes, const graze_targets* targets, uint32_t* out,
                              size_t capacity) {
  return per_shape(__func__, first_each, shapes, targets, out, capacity);
}

graze_status graze_nearest(graze_vec2 point, const graze_targets* targets, float range, size_t k,
                           graze_neighbor* out, size_t* count) {
  return guarded(__func__, [&] {
    std::size_t& found = required(count, "count");
    nearest_to_each(point.x, point.y, 1, targets, range, k, out, k);
    found = 0;
    while (found < k && out[found].index != no_index) ++found;
  });
}

graze_status graze_nearest_each(const graze_column* x, const graze_column* y, size_t point_count,
                                const graze_targets* targets, float range, size_t k,
                                graze_neighbor* out, size_t capacity) {
  return guarded(__func__, [&] {
    nearest_to_each(to_column<float>(x, point_count, "x"), to_column<float>(y, point_count, "y"),
                    point_count, targets, range, k, out, capacity);
  });
}
