#pragma once

// rect.hpp says what each function is for.

#include <cassert>
#include <cstddef>
#include <graze/proxy.hpp>
#include <span>

#include "base/boxes.hpp"
#include "base/fields.hpp"
#include "shapes/part_tree.hpp"

namespace graze::core {

/// What a `Proxy` points to: its boxes in blocks for the kernels, and as given for scalar code.
struct ProxyBoxes : simd::ProxyBlocks {
  const Rect* boxes;
  PartTree tree;
};

inline constexpr ProxyBoxes no_boxes{{no_rect, nullptr, 0}, nullptr, {}};

inline const ProxyBoxes& boxes_of(const Proxy* proxy) {
  return proxy != nullptr ? static_cast<const ProxyBoxes&>(Internals::blocks(*proxy)) : no_boxes;
}

inline PlacedProxy moved(const PlacedProxy& placed, Vec2 by) {
  return {placed.proxy, moved(placed.position, by)};
}

/// Rounding is monotonic, so this is exactly the box around the placed boxes.
inline Rect culling_box(const PlacedProxy& placed) {
  return moved(boxes_of(placed.proxy).bounds, placed.position);
}

inline bool can_move(const PlacedProxy& placed) {
  return finite(placed.position) && valid(culling_box(placed));
}

inline PaddedBox padded(const PlacedProxy& placed) {
  return PaddedBox(culling_box(placed), placed.position);
}

inline Vec2 anchor(const PlacedProxy& placed, Vec /*direction*/) { return placed.position; }

inline simd::Shapes as_view(const PlacedProxy& placed) {
  const auto [proxy, at] = placed;
  return single_view(simd::Kind::proxy, single_table(proxy), at.x, at.y, 0U);
}

class ProxyReader {
 public:
  explicit ProxyReader(const simd::Shapes& view)
      : table_(table_of<Proxy>(view)),
        x_(view.fields[0]),
        y_(view.fields[1]),
        which_(view.fields[2]) {
    assert(view.kind == simd::Kind::proxy);
  }

  PlacedProxy operator[](std::size_t i) const {
    return {which_[i] < table_.size() ? &table_[which_[i]] : nullptr, {x_[i], y_[i]}};
  }

 private:
  std::span<const Proxy> table_;
  FloatReader x_, y_;
  WordReader which_;
};

}  // namespace graze::core
