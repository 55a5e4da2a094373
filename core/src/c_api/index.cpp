#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

/// One result per shape of a view.
template <class T>
graze_status per_shape(const char* call,
                       void (*each)(const AnyView&, const Index&, std::span<T>, std::uint32_t),
                       const graze_view* shapes, const graze_targets* targets, T* out,
                       size_t capacity) {
  return guarded(call, [&] {
    const AnyView view = to_view(shapes);
    const Seen seen(targets);
    each(view, seen.index(), room_for<T>(shapes->count, out, capacity), seen.mask);
  });
}

}  // namespace

graze_status graze_index_build(graze_index* index, const graze_view* shapes) {
  return guarded(__func__, [&] { required(index, "index").index.build(to_view(shapes)); });
}

graze_status graze_index_size(const graze_index* index, size_t* out) {
  return guarded(__func__, [&] { required(out, "out") = required(index, "index").index.size(); });
}

graze_status graze_query_each(const graze_view* shapes, const graze_targets* targets,
                              graze_pair* out, size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Seen seen(targets);
    std::vector<Pair>& hits = scratch().pairs;
    query_each(to_view(shapes), seen.index(), hits, seen.mask);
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
    const Seen seen(targets);
    const std::span<Neighbor> best = array_of<Neighbor>(out, k, "out");
    nearest_each({&point.x, 1}, {&point.y, 1}, seen.index(), k, best, range, seen.mask);
    found = 0;
    while (found < k && best[found].index != no_index) ++found;
  });
}

graze_status graze_nearest_each(const float* x, const float* y, size_t point_count,
                                const graze_targets* targets, float range, size_t k,
                                graze_neighbor* out, size_t capacity) {
  return guarded(__func__, [&] {
    const Seen seen(targets);
    if (point_count != 0) require_index("k", k, SIZE_MAX / point_count);
    nearest_each(array_of<const float>(x, point_count, "x"),
                 array_of<const float>(y, point_count, "y"), seen.index(), k,
                 room_for<Neighbor>(point_count * k, out, capacity), range, seen.mask);
  });
}
