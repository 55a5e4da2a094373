#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

static_assert(static_cast<int>(PixelFormat::alpha8) == GRAZE_ALPHA8 &&
              static_cast<int>(BakeMethod::bands) == GRAZE_BANDS);

namespace {

const Proxy& proxy_in(const graze_proxies* proxies, std::uint32_t which) {
  require_index("which", which, required(proxies, "proxies").table.size());
  return proxies->table[which];
}

BakeOptions to_options(const graze_bake_options* options) {
  const graze_bake_options given = or_defaults(options);
  return {given.max_boxes != 0 ? given.max_boxes : BakeOptions{}.max_boxes, given.alpha_threshold,
          bit_copy<BakeMethod>(given.method)};
}

/// Appends all that `make` gives, or nothing.
template <class Make>
graze_status append(const char* call, graze_proxies* proxies, std::uint32_t* added, Make make) {
  return guarded(call, [&] {
    std::vector<Proxy>& table = required(proxies, "proxies").table;
    const auto number = static_cast<std::uint32_t>(table.size());
    const std::vector<Proxy> made{make()};
    table.insert(table.end(), made.begin(), made.end());
    if (added != nullptr) *added = number;
  });
}

}  // namespace

graze_status graze_proxies_add(graze_proxies* proxies, const graze_rect* boxes, size_t count,
                               uint32_t* added) {
  return append(__func__, proxies, added,
                [&] { return Proxy(array_of<const Rect>(boxes, count, "boxes")); });
}

graze_status graze_proxies_add_flipped(graze_proxies* proxies, uint32_t which, graze_axis axis,
                                       uint32_t* added) {
  return append(__func__, proxies, added, [&] {
    if (axis == GRAZE_HORIZONTAL) return proxy_in(proxies, which).flipped_x();
    if (axis == GRAZE_VERTICAL) return proxy_in(proxies, which).flipped_y();
    misuse("axis must be GRAZE_HORIZONTAL or GRAZE_VERTICAL");
  });
}

graze_status graze_proxies_add_scaled(graze_proxies* proxies, uint32_t which, float factor,
                                      uint32_t* added) {
  return append(__func__, proxies, added, [&] { return proxy_in(proxies, which).scaled(factor); });
}

graze_status graze_proxies_add_translated(graze_proxies* proxies, uint32_t which, graze_vec2 offset,
                                          uint32_t* added) {
  return append(__func__, proxies, added,
                [&] { return proxy_in(proxies, which).translated(to_vec(offset)); });
}

graze_status graze_bake(graze_proxies* proxies, const graze_image* image,
                        const graze_bake_options* options, uint32_t* added) {
  return append(__func__, proxies, added,
                [&] { return bake(to_image(image), to_options(options)); });
}

graze_status graze_bake_rotations(graze_proxies* proxies, const graze_image* image, uint32_t count,
                                  graze_vec2 pivot, const graze_bake_options* options,
                                  uint32_t* added) {
  return append(__func__, proxies, added, [&] {
    return bake_rotations(to_image(image), count, to_vec(pivot), to_options(options));
  });
}

graze_status graze_solid_texels(const graze_image* image, uint8_t alpha_threshold, uint32_t* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = solid_texels(to_image(image), alpha_threshold); });
}

graze_status graze_proxies_size(const graze_proxies* proxies, size_t* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = required(proxies, "proxies").table.size(); });
}

graze_status graze_proxies_boxes(const graze_proxies* proxies, uint32_t which, graze_rect* out,
                                 size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const Proxy& proxy = proxy_in(proxies, which);
    return List(out, capacity, count).fill(proxy.size(), [&](std::size_t i) {
      return bit_copy<graze_rect>(proxy.box(i));
    });
  });
}

graze_status graze_proxies_bounds(const graze_proxies* proxies, uint32_t which, graze_rect* out) {
  return guarded(__func__, [&] {
    required(out, "out") = bit_copy<graze_rect>(proxy_in(proxies, which).bounds());
  });
}

graze_status graze_proxies_area(const graze_proxies* proxies, uint32_t which, float* out) {
  return guarded(__func__, [&] { required(out, "out") = proxy_in(proxies, which).area(); });
}
