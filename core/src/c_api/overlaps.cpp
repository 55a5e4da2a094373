#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

static_assert(static_cast<int>(Axis::vertical) == GRAZE_VERTICAL);

namespace {

template <class View>
View view_of_kind(const graze_view* view, const char* name) {
  const AnyView given = to_view(view, name);
  if (const auto* typed = std::get_if<View>(&given)) return *typed;
  misuse(std::string(name) + " must hold " +
         (std::is_same_v<View, RectView> ? "rects" : "circles"));
}

/// An element-wise call against rects.
template <class View, class Result, class Given>
graze_status against_rects(const char* call,
                           void (*each)(const View&, const RectView&, std::span<Result>),
                           const graze_view* a, const graze_view* b, Given* out, size_t capacity) {
  return guarded(call, [&] {
    const auto shapes = view_of_kind<View>(a, "a");
    each(shapes, view_of_kind<RectView>(b, "b"), room_for<Result>(a->count, out, capacity));
  });
}

}  // namespace

graze_status graze_tile_rect(const graze_tiles* tiles, size_t cell, graze_rect* out) {
  return guarded(
      __func__, [&] { required(out, "out") = twin<graze_rect>(tile_rect(to_tiles(tiles), cell)); });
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

graze_status graze_translate(graze_shape* shape, graze_vec2 offset) {
  return guarded(__func__, [&] {
    const AnyShape given = to_shape(shape);
    const Vec2 by = to_vec(offset);
    if (const auto* rect = std::get_if<Rect>(&given)) {
      shape->rect = twin<graze_rect>(translated(*rect, by));
    } else if (const auto* circle = std::get_if<Circle>(&given)) {
      shape->circle = twin<graze_circle>(translated(*circle, by));
    } else {
      shape->placed.position =
          twin<graze_vec2>(translated(std::get<PlacedProxy>(given), by).position);
    }
  });
}

graze_rect graze_rect_from_xywh(float x, float y, float w, float h) {
  return twin<graze_rect>(Rect::from_xywh(x, y, w, h));
}

graze_vec2 graze_rect_overlap_depth(graze_rect a, graze_rect b) {
  return twin<graze_vec2>(rect_overlap_depth(twin<Rect>(a), twin<Rect>(b)));
}

graze_vec2 graze_nearest_point(graze_vec2 point, graze_rect rect) {
  return twin<graze_vec2>(nearest_point(to_vec(point), twin<Rect>(rect)));
}

graze_axis graze_penetration_axis(graze_circle ball, graze_rect rect) {
  return twin<graze_axis>(penetration_axis(twin<Circle>(ball), twin<Rect>(rect)));
}

graze_status graze_query(const graze_shape* shape, const graze_targets* targets, uint32_t* out,
                         size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Seen seen(targets);
    std::vector<std::uint32_t>& hits = scratch().indices;
    query(to_shape(shape), seen.targets, hits, seen.mask);
    return list.fill(hits);
  });
}

graze_status graze_any(const graze_shape* shape, const graze_targets* targets, bool* out) {
  return guarded(__func__, [&] {
    const Seen seen(targets);
    required(out, "out") = graze::any(to_shape(shape), seen.targets, seen.mask);
  });
}

graze_status graze_count(const graze_shape* shape, const graze_targets* targets, size_t* out) {
  return guarded(__func__, [&] {
    const Seen seen(targets);
    required(out, "out") = graze::count(to_shape(shape), seen.targets, seen.mask);
  });
}

graze_status graze_first(const graze_shape* shape, const graze_targets* targets, uint32_t* out) {
  return guarded(__func__, [&] {
    const Seen seen(targets);
    required(out, "out") = first(to_shape(shape), seen.targets, seen.mask).value_or(no_index);
  });
}

graze_status graze_overlaps_each(const graze_view* a, const graze_view* b, uint8_t* out,
                                 size_t capacity) {
  return guarded(__func__, [&] {
    const AnyView shapes = to_view(a, "a");
    overlaps_each(shapes, to_view(b, "b"), room_for<std::uint8_t>(a->count, out, capacity));
  });
}

graze_status graze_depth_each(const graze_view* a, const graze_view* b, graze_vec2* out,
                              size_t capacity) {
  return against_rects(__func__, depth_each, a, b, out, capacity);
}

graze_status graze_nearest_point_each(const graze_view* a, const graze_view* b, graze_vec2* out,
                                      size_t capacity) {
  return against_rects(__func__, nearest_point_each, a, b, out, capacity);
}

graze_status graze_penetration_axis_each(const graze_view* a, const graze_view* b, graze_axis* out,
                                         size_t capacity) {
  return against_rects(__func__, penetration_axis_each, a, b, out, capacity);
}
