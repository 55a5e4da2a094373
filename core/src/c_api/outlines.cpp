#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

template <class Make>
graze_status append_outline(const char* call, graze_outlines* outlines, std::uint32_t* added,
                            Make make) {
  return guarded(call, [&] {
    std::vector<Outline>& table = required(outlines, "outlines").table;
    table.push_back(make());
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

graze_status graze_outlines_size(const graze_outlines* outlines, size_t* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = required(outlines, "outlines").table.size(); });
}
