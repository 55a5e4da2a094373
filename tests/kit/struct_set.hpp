#pragma once

// A `ShapeSet` as a game might hold it: an array of structs.

#include <cstring>
#include <span>
#include <vector>

#include "kit/shape_set.hpp"

namespace graze::kit {

/// Where the fields lie in a struct: the shape's own, then its layers and its delta.
struct StructLayout {
  /// The bytes before the first field, between two fields, and after the last.
  std::size_t front = 0, between = 0, back = 0;
  bool reversed = false;
};

/// The array ends with its last field, so that a sanitizer sees any read past it.
class StructSet {
 public:
  StructSet(const ShapeSet& shapes, StructLayout layout)
      : layout_(layout),
        size_(shapes.size()),
        stride_(layout.front + fields * (4 + layout.between) + layout.back),
        bytes_(size_ == 0 ? 0 : size_ * stride_ - layout.between - layout.back) {
    const ShapeView plain =
        std::visit([this](const auto& typed) { return pack(typed); }, shapes.typed(false));
    view =
        shapes.extras().layers.empty() ? plain : plain.with_layers(put(7, shapes.extras().layers));
    delta_x = put(8, shapes.extras().delta_x);
    delta_y = put(9, shapes.extras().delta_y);
  }
  StructSet(const StructSet&) = delete;
  StructSet& operator=(const StructSet&) = delete;

  ShapeView view;
  Column<float> x, y, delta_x, delta_y;

 private:
  static constexpr std::size_t fields = 10;

  template <class Values, class T = std::remove_cvref_t<decltype(std::declval<Values>()[0])>>
  Column<T> put(std::size_t field, const Values& values) {
    if (size_ == 0) return std::span<const T>();
    std::byte* const first =
        bytes_.data() + layout_.front +
        (layout_.reversed ? fields - 1 - field : field) * (4 + layout_.between);
    for (std::size_t i = 0; i < size_; ++i) {
      const T value = values[i];
      std::memcpy(first + i * stride_, &value, sizeof value);
    }
    return column(static_cast<const T*>(static_cast<const void*>(first)), size_, stride_);
  }

  ShapeView pack(const RectView& from) {
    return ShapeView::rects(x = put(0, from.min_x), y = put(1, from.min_y), put(2, from.max_x),
                            put(3, from.max_y));
  }
  ShapeView pack(const CircleView& from) {
    return ShapeView::circles(x = put(0, from.x), y = put(1, from.y), put(2, from.radius));
  }
  ShapeView pack(const ProxyView& from) {
    return ShapeView::proxies(from.proxies, put(2, from.which), x = put(0, from.x),
                              y = put(1, from.y));
  }
  ShapeView pack(const CapsuleView& from) {
    const auto& own = from.fields;
    return ShapeView::capsules(x = put(0, own[0]), y = put(1, own[1]), put(2, own[2]),
                               put(3, own[3]), put(4, own[4]));
  }
  ShapeView pack(const OutlineView& from) {
    const auto& own = from.fields;
    return ShapeView::outlines(from.table, put(2, from.which), x = put(0, own[0]),
                               y = put(1, own[1]), put(3, own[2]), put(4, own[3]), put(5, own[4]),
                               put(6, own[5]));
  }

  StructLayout layout_;
  std::size_t size_, stride_;
  std::vector<std::byte> bytes_;
};

}  // namespace graze::kit
