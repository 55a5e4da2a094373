#pragma once

// From a shape or a view of any kind to its own type.

#include <cstddef>
#include <cstdlib>
#include <graze/shape_view.hpp>
#include <variant>

#include "shapes/figure.hpp"

namespace graze::core {

inline const simd::Shapes& lowered(const ShapeView& view) { return Internals::shapes(view); }

/// Fills in a view from the game's plain one. Throws if its lengths are wrong.
void lower(const RectView& from, ShapeView& to);
void lower(const CircleView& from, ShapeView& to);
void lower(const ProxyView& from, ShapeView& to);

/// Sets `plain` from the fields.
void note_layout(simd::Shapes& view);

/// Points or moves, as the centres of circles, so that kernels can read them in any layout.
simd::Shapes points(simd::Field x, simd::Field y, std::size_t size);

/// Calls `body` with the shape as a `Rect`, `Circle`, `PlacedProxy` or `Figure`.
template <class Body>
auto with_kind(const ShapeRef& shape, Body body) {
  const auto& held = Internals::variant(shape);
  if (const auto* rect = std::get_if<Rect>(&held)) return body(*rect);
  if (const auto* circle = std::get_if<Circle>(&held)) return body(*circle);
  if (const auto* placed = std::get_if<PlacedProxy>(&held)) return body(*placed);
  const Figure figure(shape);
  return body(figure);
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
      return body(FigureReader(view));
  }
  std::abort();
}

template <class Body>
auto with_shape(const simd::Shapes& view, std::size_t i, Body body) {
  assert(i < view.size);
  return with_kind(view, [&](const auto& shapes) { return body(shapes[i]); });
}

}  // namespace graze::core
