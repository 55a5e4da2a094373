#include <atomic>

#include "c_api/arguments.hpp"
#include "shapes/polygon.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

std::atomic<std::uint64_t> latest_version;

template <class Make>
graze_status append_outline(const char* call, graze_outlines* outlines, std::uint32_t* added,
                            Make make) {
  return guarded(call, [&] {
    std::vector<Outline>& table = required(outlines, "outlines").table;
    table.push_back(make());
    outlines->version = ++latest_version;
    if (added != nullptr) *added = static_cast<std::uint32_t>(table.size() - 1);
  });
}

}  // namespace

graze_rotation graze_rotation_from_angle(float radians) {
  return bit_copy<graze_rotation>(Rotation::from_angle(radians));
}

graze_status graze_outlines_add_polygon(graze_outlines* outlines, const graze_vec2* points,
                                        size_t count, float radius, uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] {
    return Outline::polygon(array_of<const Vec2>(points, count, "points"), radius);
  });
}

graze_status graze_outlines_add_chain(graze_outlines* outlines, const graze_vec2* points,
                                      size_t count, float radius, uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] {
    return Outline::chain(array_of<const Vec2>(points, count, "points"), radius);
  });
}

graze_status graze_outlines_add_region(graze_outlines* outlines, const graze_vec2* points,
                                       const size_t* ring_sizes, size_t ring_count,
                                       uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] {
    std::vector<std::vector<Vec2>> rings;
    std::size_t used = 0;
    for (const std::size_t size :
         array_of<const std::size_t>(ring_sizes, ring_count, "ring_sizes")) {
      require_few_points(size);
      require_few_points(used += size);
      const std::span<const Vec2> ring = array_of<const Vec2>(points, used, "points").last(size);
      rings.emplace_back(ring.begin(), ring.end());
    }
    return Outline::region(rings);
  });
}

graze_status graze_outlines_add_ellipse(graze_outlines* outlines, float width, float height,
                                        uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] { return Outline::ellipse(width, height); });
}

graze_status graze_outlines_add_box(graze_outlines* outlines, float width, float height,
                                    uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] { return Outline::box(width, height); });
}

graze_status graze_outlines_add_proxy(graze_outlines* outlines, const graze_proxies* proxies,
                                      uint32_t which, uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] {
    require_index("which", which, required(proxies, "proxies").table.size());
    return Outline(proxies->table[which]);
  });
}

graze_status graze_outlines_add_joined(graze_outlines* outlines, const uint32_t* which,
                                       size_t count, uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] {
    std::vector<Outline> parts;
    for (const std::uint32_t number : array_of<const std::uint32_t>(which, count, "which")) {
      require_index("an entry of which", number, outlines->table.size());
      parts.push_back(outlines->table[number]);
    }
    return Outline::join(parts);
  });
}

graze_status graze_outlines_add_posed(graze_outlines* outlines, const graze_posed* posed,
                                      size_t count, uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] {
    std::vector<PlacedOutline> parts;
    for (const graze_posed& own : array_of<const graze_posed>(posed, count, "posed")) {
      require_index("a pose's which", own.which,
                    required(own.outlines, "a pose's outlines").table.size());
      graze_shape shape{};
      shape.kind = GRAZE_OUTLINE;
      shape.posed = own;
      parts.push_back(*to_shape(&shape).get_if<PlacedOutline>());
    }
    return Outline::join(parts);
  });
}

graze_status graze_trace(graze_outlines* outlines, const graze_image* image,
                         const graze_trace_options* options, uint32_t* added) {
  return append_outline(__func__, outlines, added, [&] {
    const graze_trace_options given = or_defaults(options);
    return trace(to_image(image),
                 {given.max_points != 0 ? given.max_points : TraceOptions{}.max_points,
                  given.alpha_threshold});
  });
}

graze_status graze_outlines_size(const graze_outlines* outlines, size_t* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = required(outlines, "outlines").table.size(); });
}
