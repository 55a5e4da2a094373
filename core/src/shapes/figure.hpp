#pragma once

// The kinds that turn reach the queries as one type, and meet every kind as rounded convex parts.
// So a further kind adds no pairing.

#include <cassert>
#include <graze/geometry.hpp>
#include <type_traits>
#include <variant>

#include "shapes/capsule.hpp"
#include "shapes/circle.hpp"
#include "shapes/outline.hpp"
#include "shapes/proxy.hpp"
#include "shapes/rect.hpp"

namespace graze::core {

/// Any one shape. A capsule whose ends coincide is held as its circle.
class Figure : public ShapeRef {
 public:
  explicit Figure(const ShapeRef& shape) : ShapeRef(shape) {
    const auto* capsule = get_if<Capsule>();
    if (capsule != nullptr && capsule->a.x == capsule->b.x && capsule->a.y == capsule->b.y) {
      ShapeRef::operator=(Circle{capsule->a, capsule->radius});
    }
  }

  bool turns() const { return get_if<Capsule>() != nullptr || get_if<PlacedOutline>() != nullptr; }

  template <class Body>
  auto visit(Body body) const {
    return std::visit(body, Internals::variant(*this));
  }
};

template <class... Shapes>
inline constexpr bool any_figure = (std::is_same_v<Shapes, Figure> || ...);

template <class Shape>
inline constexpr bool turns =
    std::is_same_v<Shape, Capsule> || std::is_same_v<Shape, PlacedOutline>;

inline bool turns_in(const simd::Shapes& view) {
  switch (view.kind) {
    case simd::Kind::rect:
    case simd::Kind::circle:
    case simd::Kind::proxy:
      break;
    case simd::Kind::capsule:
    case simd::Kind::outline:
      return true;
  }
  return false;
}

// rect.hpp says what each function is for.

Figure moved(const Figure& figure, Vec2 by);
bool can_move(const Figure& figure);
Rect culling_box(const Figure& figure);
PaddedBox padded(const Figure& figure);
Vec2 anchor(const Figure& figure, Vec direction);
simd::Shapes as_view(const Figure& figure);

class FigureReader {
 public:
  explicit FigureReader(const simd::Shapes& view) : view_(&view) { assert(turns_in(view)); }

  Figure operator[](std::size_t i) const;

 private:
  const simd::Shapes* view_;
};

}  // namespace graze::core
