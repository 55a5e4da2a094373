#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

graze_closest to_c(const std::optional<Closest>& found) {
  return bit_copy<graze_closest>(found.value_or(Closest{infinity, {}, {}, no_index}));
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

graze_status graze_find_contact_with(const graze_shape* shape, const graze_targets* targets,
                                     graze_contact* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = bit_copy<graze_contact>(
        contact(to_shape(shape), seen.targets, seen.filter).value_or(Contact{}));
  });
}

graze_status graze_find_closest(const graze_shape* shape, const graze_targets* targets, float range,
                                graze_closest* out) {
  return guarded(__func__, [&] {
    const Filtered seen(targets);
    required(out, "out") = to_c(closest(to_shape(shape), seen.targets, range, seen.filter));
  });
}

graze_status graze_find_closest_each(const graze_view* shapes, const graze_targets* targets,
                                     float range, graze_closest* out, size_t capacity) {
  return guarded(__func__, [&] {
    const ShapeView view = to_view(shapes);
    const Filtered seen(targets);
    const std::span<graze_closest> room = room_for<graze_closest>(view.size(), out, capacity);
    std::vector<std::optional<Closest>>& found = scratch().closest;
    found.resize(view.size());
    closest_each(view, seen.targets, found, range, seen.filter);
    for (std::size_t i = 0; i < found.size(); ++i) room[i] = to_c(found[i]);
  });
}

graze_status graze_manifolds(const graze_view* a, const graze_view* b, const graze_pair* pairs,
                             size_t pair_count, float margin, graze_manifold* out, size_t capacity,
                             size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const ShapeView shapes = to_view(a, "a");
    manifolds(shapes, b != nullptr ? to_view(b, "b") : shapes,
              array_of<const Pair>(pairs, pair_count, "pairs"), scratch().manifolds, margin);
    return list.fill(scratch().manifolds);
  });
}

graze_status graze_manifolds_each(const graze_view* shapes, const graze_targets* targets,
                                  float margin, graze_manifold* out, size_t capacity,
                                  size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    const Filtered seen(targets);
    manifolds_each(to_view(shapes), seen.targets, scratch().manifolds, margin, seen.filter);
    return list.fill(scratch().manifolds);
  });
}
