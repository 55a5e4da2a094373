#include "c_api/arguments.hpp"
#include "shapes/view.hpp"

using namespace graze;
using namespace graze::c_api;

static_assert(static_cast<int>(Axis::vertical) == GRAZE_VERTICAL);

namespace {

void put(const Rect& rect, graze_shape& to) { to.rect = bit_copy<graze_rect>(rect); }
void put(const Circle& circle, graze_shape& to) { to.circle = bit_copy<graze_circle>(circle); }
void put(const PlacedProxy& placed, graze_shape& to) {
  to.placed.position = bit_copy<graze_vec2>(placed.position);
}

void put(const Capsule& capsule, graze_shape& to) { to.capsule = bit_copy<graze_capsule>(capsule); }
void put(const PlacedOutline& placed, graze_shape& to) {
  to.posed.position = bit_copy<graze_vec2>(placed.position);
}

template <class Result, class Given, class Call>
graze_status element_wise(const char* call, Call each, const graze_view* a, const graze_view* b,
                          Given* out, size_t capacity) {
  return guarded(call, [&] {
    const ShapeView shapes = to_view(a, "a");
    each(shapes, to_view(b, "b"), room_for<Result>(shapes.size(), out, capacity));
  });
}

}  // namespace

graze_status graze_tile_rect(const graze_tiles* tiles, size_t cell, graze_rect* out) {
  return guarded(__func__, [&] {
    required(out, "out") = bit_copy<graze_rect>(tile_rect(to_tiles(tiles), cell));
  });
}

graze_status graze_overlaps(const graze_shape* a, const graze_shape* b, bool* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = overlaps(to_shape(a, "a"), to_shape(b, "b")); });
}

graze_status graze_contains(const graze_shape* shape, graze_vec2 point, bool* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = contains(to_shape(shape), to_vec(point)); });
}

graze_status graze_distance(const graze_shape* shape, graze_vec2 point, float* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = graze::distance(to_shape(shape), to_vec(point)); });
}

graze_status graze_shape_bounds(const graze_shape* shape, graze_rect* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = bit_copy<graze_rect>(bounds(to_shape(shape))); });
}

graze_status graze_boundary(const graze_shape* shape, graze_capsule* out, size_t capacity,
                            size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    boundary(to_shape(shape), scratch().edges);
    return list.fill(scratch().edges);
  });
}

graze_status graze_translate(graze_shape* shape, graze_vec2 offset) {
  return guarded(__func__, [&] {
    const ShapeRef there = translated(to_shape(shape), to_vec(offset));
    std::visit([&](const auto& typed) { put(typed, *shape); }, Internals::variant(there));
  });
}

graze_rect graze_rect_from_xywh(float x, float y, float w, float h) {
  return bit_copy<graze_rect>(Rect::from_xywh(x, y, w, h));
}

graze_vec2 graze_rect_overlap_depth(graze_rect a, graze_rect b) {
  return bit_copy<graze_vec2>(rect_overlap_depth(bit_copy<Rect>(a), bit_copy<Rect>(b)));
}

graze_vec2 graze_nearest_point(graze_vec2 point, graze_rect rect) {
  return bit_copy<graze_vec2>(nearest_point(to_vec(point), bit_copy<Rect>(rect)));
}

graze_axis graze_penetration_axis(graze_circle ball, graze_rect rect) {
  return bit_copy<graze_axis>(penetration_axis(bit_copy<Circle>(ball), bit_copy<Rect>(rect)));
}

graze_status graze_query(const graze_shape* shape, const graze_targets* targets, uint32_t* out,
                         size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Filtered seen(targets);
    std::vector<std::uint32_t>& hits = scratch().indices;
    query(to_shape(shape), seen.targets, hits, seen.filter);
    return list.fill(hits);
  });
}

graze_status graze_query_point(graze_vec2 point, const graze_targets* targets, uint32_t* out,
                               size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Filtered seen(targets);
    query_point(to_vec(point), seen.targets, scratch().indices, seen.filter);
    return list.fill(scratch().indices);
  });
}

graze_status graze_any(const graze_shape* shape, const graze_targets* targets, bool* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = graze::any(to_shape(shape), seen.targets, seen.filter);
  });
}

graze_status graze_count(const graze_shape* shape, const graze_targets* targets, size_t* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = graze::count(to_shape(shape), seen.targets, seen.filter);
  });
}

graze_status graze_first(const graze_shape* shape, const graze_targets* targets, uint32_t* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = first(to_shape(shape), seen.targets, seen.filter).value_or(no_index);
  });
}

graze_status graze_overlaps_each(const graze_view* a, const graze_view* b, uint8_t* out,
                                 size_t capacity) {
  return element_wise<std::uint8_t>(__func__, overlaps_each, a, b, out, capacity);
}

graze_status graze_depth_each(const graze_view* a, const graze_view* b, graze_vec2* out,
                              size_t capacity) {
  return element_wise<Overlap>(__func__, depth_each, a, b, out, capacity);
}

graze_status graze_nearest_point_each(const graze_view* a, const graze_view* b, graze_vec2* out,
                                      size_t capacity) {
  return element_wise<Vec2>(__func__, nearest_point_each, a, b, out, capacity);
}

graze_status graze_penetration_axis_each(const graze_view* a, const graze_view* b, graze_axis* out,
                                         size_t capacity) {
  return element_wise<Axis>(__func__, penetration_axis_each, a, b, out, capacity);
}
