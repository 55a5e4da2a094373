#pragma once

// Checks the game's views and lowers them to the raw columns that kernels take.

#include <cstdint>
#include <graze/geometry.hpp>
#include <graze/views.hpp>
#include <variant>

#include "internals.hpp"
#include "misuse.hpp"

namespace graze {

inline simd::Shapes lowered_header(simd::Kind kind, std::size_t size,
                                   std::span<const std::uint32_t> layers) {
  require_index("the length of a view", size, max_shapes + 1);
  require_length_or_empty("a view's layers", layers.size(), size);
  return {kind, size, layers.empty() ? nullptr : layers.data(), {}};
}

inline simd::Shapes lowered(const RectView& view) {
  require_length("RectView::min_y", view.min_y.size(), view.size());
  require_length("RectView::max_x", view.max_x.size(), view.size());
  require_length("RectView::max_y", view.max_y.size(), view.size());
  simd::Shapes shapes = lowered_header(simd::Kind::rect, view.size(), view.layers);
  shapes.rects = {view.min_x.data(), view.min_y.data(), view.max_x.data(), view.max_y.data()};
  return shapes;
}

inline simd::Shapes lowered(const CircleView& view) {
  const bool shared = Internals::is_shared(view.radius);
  require_length("CircleView::y", view.y.size(), view.size());
  if (!shared)
    require_length("CircleView::radius", Internals::each(view.radius).size(), view.size());
  simd::Shapes shapes = lowered_header(simd::Kind::circle, view.size(), view.layers);
  shapes.circles = {view.x.data(), view.y.data(), Internals::each(view.radius).data(),
                    shared ? view.radius[0] : 0};
  return shapes;
}

inline simd::Shapes lowered(const ProxyView& view) {
  require_length("ProxyView::x", view.x.size(), view.size());
  require_length("ProxyView::y", view.y.size(), view.size());
  simd::Shapes shapes = lowered_header(simd::Kind::proxy, view.size(), view.layers);
  shapes.proxies = {Internals::table(view.proxies), view.which.data(), view.x.data(),
                    view.y.data()};
  return shapes;
}

inline simd::Shapes lowered(const AnyView& view) {
  return std::visit([](const auto& typed) { return lowered(typed); }, view);
}

// One shape as a view of length one, which points into it.

inline simd::Shapes single(const Rect& rect) {
  return lowered(RectView{{&rect.min.x, 1}, {&rect.min.y, 1}, {&rect.max.x, 1}, {&rect.max.y, 1}});
}

inline simd::Shapes single(const Circle& circle) {
  return lowered(CircleView{{&circle.center.x, 1}, {&circle.center.y, 1}, circle.radius});
}

inline simd::Shapes single(const PlacedProxy& placed) {
  static constexpr std::uint32_t which = 0;
  return lowered(ProxyView{{placed.proxy, placed.proxy != nullptr ? 1U : 0U},
                           {&which, 1},
                           {&placed.position.x, 1},
                           {&placed.position.y, 1}});
}

inline simd::Shapes single(const AnyShape& shape) {
  return std::visit([](const auto& typed) { return single(typed); }, shape);
}

inline Rect rect_at(const simd::Rects& from, std::size_t i) {
  return {{from.min_x[i], from.min_y[i]}, {from.max_x[i], from.max_y[i]}};
}

/// Calls `body` with shape `i` as a `Rect`, `Circle` or `PlacedProxy`.
template <class Body>
auto with_shape(const simd::Shapes& shapes, std::size_t i, Body body) {
  if (shapes.kind == simd::Kind::rect) return body(rect_at(shapes.rects, i));
  if (shapes.kind == simd::Kind::circle) {
    const simd::Circles& from = shapes.circles;
    return body(Circle{{from.x[i], from.y[i]},
                       from.radius != nullptr ? from.radius[i] : from.shared_radius});
  }
  const simd::Proxies& from = shapes.proxies;
  const auto* table = static_cast<const Proxy*>(from.table.objects);
  return body(PlacedProxy{from.which[i] < from.table.size ? table + from.which[i] : nullptr,
                          {from.x[i], from.y[i]}});
}

/// Points `shapes` at other columns: calls `replace(store, column)` with each coordinate column
/// that it has, and one of `floats` or, for the proxies' numbers, `which`.
template <class Floats, class Words, class Replace>
void replace_columns(simd::Shapes& shapes, Floats& floats, Words& which, Replace replace) {
  if (shapes.kind == simd::Kind::rect) {
    replace(floats[0], shapes.rects.min_x);
    replace(floats[1], shapes.rects.min_y);
    replace(floats[2], shapes.rects.max_x);
    replace(floats[3], shapes.rects.max_y);
  } else if (shapes.kind == simd::Kind::circle) {
    replace(floats[0], shapes.circles.x);
    replace(floats[1], shapes.circles.y);
    if (shapes.circles.radius != nullptr) replace(floats[2], shapes.circles.radius);
  } else {
    replace(floats[0], shapes.proxies.x);
    replace(floats[1], shapes.proxies.y);
    replace(which, shapes.proxies.which);
  }
}

/// The word of `index` in an optional column of layers or masks.
inline std::uint32_t word_at(const std::uint32_t* words, std::size_t index) {
  return words != nullptr ? words[index] : all_layers;
}

}  // namespace graze
