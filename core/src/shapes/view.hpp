#pragma once

// Dispatch on the kind of a shape or a view, so that generic code sees each as its own type.

#include <cstddef>
#include <cstdlib>
#include <graze/shape_view.hpp>
#include <variant>

#include "shapes/generic_shape.hpp"

namespace graze::core {

inline const simd::Shapes& internal(const ShapeView& view) { return Internals::shapes(view); }

/// Sets `plain` from the fields.
void note_layout(simd::Shapes& view);

/// Points or moves, as the centres of circles, so that kernels can read them in any layout.
simd::Shapes points(simd::Field x, simd::Field y, std::size_t size);

/// Calls `body` with the shape as a `Rect`, `Circle`, `PlacedProxy` or `GenericShape`.
template <class Body>
auto with_kind(const ShapeRef& shape, Body body) {
  const auto& held = Internals::variant(shape);
  if (const auto* rect = std::get_if<Rect>(&held)) return body(*rect);
  if (const auto* circle = std::get_if<Circle>(&held)) return body(*circle);
  if (const auto* placed = std::get_if<PlacedProxy>(&held)) return body(*placed);
  const GenericShape generic(shape);
  return body(generic);
}

template <class Body>
auto with_kinds(const ShapeRef& a, const ShapeRef& b, Body body) {
  return with_kind(
      a, [&](const auto& p) { return with_kind(b, [&](const auto& q) { return body(p, q); }); });
}

/// Calls `body` with the reader for the view's kind.
template <class Body>
auto with_kind(const simd::Shapes& view, Body body) {
  switch (view.kind) {
    case simd::Kind::rect:
      return body(RectReader(view));
    case simd::Kind::circle:
      return body(CircleReader(view));
    case simd::Kind::proxy:
      return body(ProxyReader(view));
    case simd::Kind::capsule:
    case simd::Kind::outline:
      return body(GenericReader(view));
  }
  std::abort();
}

template <class Body>
auto with_shape(const simd::Shapes& view, std::size_t i, Body body) {
  assert(i < view.size);
  return with_kind(view, [&](const auto& shapes) { return body(shapes[i]); });
}

/// Reads a view of any kind, for code that would gain nothing from knowing which.
class AnyReader {
 public:
  explicit AnyReader(const simd::Shapes& view)
      : reader_(with_kind(view, [](const auto& typed) { return Reader(typed); })) {}

  GRAZE_ALWAYS_INLINE GenericShape operator[](std::size_t i) const {
    if (const auto* generic = std::get_if<GenericReader>(&reader_)) return (*generic)[i];
    return std::visit([i](const auto& typed) { return GenericShape(typed[i]); }, reader_);
  }

 private:
  using Reader = std::variant<RectReader, CircleReader, ProxyReader, GenericReader>;
  Reader reader_;
};

}  // namespace graze::core
