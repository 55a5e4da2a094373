#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

graze_hit to_c(const std::optional<Hit>& hit) {
  return bit_copy<graze_hit>(hit.value_or(Hit{0, {}, {}, {}, no_index, false}));
}

Obstacles to_group(const graze_obstacles& given) {
  const graze_targets& rects = given.rects;
  if (rects.view != nullptr && rects.view->kind != GRAZE_RECT) {
    misuse("the obstacles of a slide must be rects, in a view of the kind GRAZE_RECT");
  }
  // Tiles count as one, for `slide` to refuse.
  const std::size_t size = rects.view != nullptr    ? rects.view->count
                           : rects.index != nullptr ? rects.index->index.size()
                                                    : 1;
  return {to_plain_targets(rects), ~rects.ignore, given.one_way,
          optional_array<Vec2>(given.moved, size)};
}

/// `cast(hits)` fills `size` hits.
template <class Cast>
void fill_hits(std::size_t size, graze_hit* out, std::size_t capacity, Cast cast) {
  const std::span<graze_hit> room = room_for<graze_hit>(size, out, capacity);
  std::vector<std::optional<Hit>>& found = scratch().first_hits;
  found.resize(size);
  cast(found);
  std::transform(found.begin(), found.end(), room.begin(), to_c);
}

void sweep_view(const ShapeView& shapes, const Column<float>& delta_x, const Column<float>& delta_y,
                const graze_targets* targets, graze_hit* out, std::size_t capacity) {
  const Filtered seen(targets);
  fill_hits(shapes.size(), out, capacity, [&](std::span<std::optional<Hit>> hits) {
    sweep_each(shapes, delta_x, delta_y, seen.targets, hits, seen.filter);
  });
}

}  // namespace

graze_status graze_find_contact(const graze_shape* a, const graze_shape* b, graze_contact* out) {
  return guarded(__func__, [&] {
    required(out, "out") =
        bit_copy<graze_contact>(contact(to_shape(a, "a"), to_shape(b, "b")).value_or(Contact{}));
  });
}

graze_status graze_contact_point(const graze_shape* a, const graze_shape* b, graze_vec2* out,
                                 bool* overlapping) {
  return guarded(__func__, [&] {
    const std::optional<Vec2> point = contact_point(to_shape(a, "a"), to_shape(b, "b"));
    bool& found = required(overlapping, "overlapping");
    required(out, "out") = bit_copy<graze_vec2>(point.value_or(Vec2{}));
    found = point.has_value();
  });
}

graze_status graze_find_contact_each(const graze_view* a, const graze_view* b,
                                     const graze_pair* pairs, size_t pair_count, graze_contact* out,
                                     size_t capacity) {
  return guarded(__func__, [&] {
    const std::span<Contact> room = room_for<Contact>(pair_count, out, capacity);
    const ShapeView shapes = to_view(a, "a");
    std::vector<Contact>& found = scratch().contacts;
    contacts(shapes, b != nullptr ? to_view(b, "b") : shapes,
             array_of<const Pair>(pairs, pair_count, "pairs"), found);
    std::copy(found.begin(), found.end(), room.begin());
  });
}

graze_status graze_sweep(const graze_shape* shape, graze_vec2 delta, const graze_targets* targets,
                         graze_hit* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = to_c(sweep(to_shape(shape), to_vec(delta), seen.targets, seen.filter));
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

graze_status graze_sweep_each(const graze_view* shapes, const float* delta_x, const float* delta_y,
                              const graze_targets* targets, graze_hit* out, size_t capacity) {
  return guarded(__func__, [&] {
    const ShapeView view = to_view(shapes);
    sweep_view(view, array_of<const float>(delta_x, view.size(), "delta_x"),
               array_of<const float>(delta_y, view.size(), "delta_y"), targets, out, capacity);
  });
}

graze_status graze_sweep_each_columns(const graze_view* shapes, const graze_column* delta_x,
                                      const graze_column* delta_y, const graze_targets* targets,
                                      graze_hit* out, size_t capacity) {
  return guarded(__func__, [&] {
    const ShapeView view = to_view(shapes);
    sweep_view(view, to_column<float>(delta_x, view.size(), "delta_x"),
               to_column<float>(delta_y, view.size(), "delta_y"), targets, out, capacity);
  });
}

graze_status graze_raycast(graze_vec2 origin, graze_vec2 delta, const graze_targets* targets,
                           graze_hit* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = to_c(raycast(to_vec(origin), to_vec(delta), seen.targets, seen.filter));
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
    fill_hits(ray_count, out, capacity, [&](std::span<std::optional<Hit>> hits) {
      raycast_each(to_column<float>(x, ray_count, "x"), to_column<float>(y, ray_count, "y"),
                   to_column<float>(delta_x, ray_count, "delta_x"),
                   to_column<float>(delta_y, ray_count, "delta_y"), seen.targets, hits,
                   seen.filter);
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

graze_status graze_slide(graze_vec2 position, graze_vec2 size, graze_vec2 delta,
                         const graze_obstacles* groups, size_t group_count,
                         const graze_slide_options* options, graze_slide_result* out) {
  return guarded(__func__, [&] {
    std::vector<Obstacles>& converted = scratch().groups;
    converted.clear();
    for (const graze_obstacles& group :
         array_of<const graze_obstacles>(groups, group_count, "groups")) {
      converted.push_back(to_group(group));
    }
    const graze_slide_options given = or_defaults(options);
    required(out, "out") = bit_copy<graze_slide_result>(
        slide(to_vec(position), to_vec(size), to_vec(delta), converted,
              {given.y_down ? Up::negative_y : Up::positive_y, given.drop_through}));
  });
}
