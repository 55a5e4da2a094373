#pragma once

// Capsules and outlines, the kinds that rotate, reach the queries as one type. They collide with
// every kind as rounded convex parts, so a new kind needs no new pair tests.

#include <array>
#include <cassert>
#include <graze/geometry.hpp>
#include <type_traits>
#include <variant>

#include "base/hints.hpp"
#include "shapes/capsule.hpp"
#include "shapes/circle.hpp"
#include "shapes/outline.hpp"
#include "shapes/proxy.hpp"
#include "shapes/rect.hpp"

namespace graze::core {

/// Any one shape. A capsule whose ends coincide is held as its circle.
class GenericShape : public ShapeRef {
 public:
  explicit GenericShape(const ShapeRef& shape) : ShapeRef(shape) {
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

inline GenericShape as_generic(const ShapeRef& shape) { return GenericShape(shape); }
inline const GenericShape& as_generic(const GenericShape& generic) { return generic; }

template <class... Shapes>
inline constexpr bool any_generic = (std::is_same_v<Shapes, GenericShape> || ...);

template <class Shape>
inline constexpr bool turns =
    std::is_same_v<Shape, Capsule> || std::is_same_v<Shape, PlacedOutline>;

inline bool is_generic(const simd::Shapes& view) {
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

GenericShape moved(const GenericShape& generic, Vec2 by);
bool can_move(const GenericShape& generic);
Rect culling_box(const GenericShape& generic);
PaddedBox padded(const GenericShape& generic);
Vec2 anchor(const GenericShape& generic, Vec direction);
simd::Shapes as_view(const GenericShape& generic);

class GenericReader {
 public:
  explicit GenericReader(const simd::Shapes& view)
      : is_capsule_(view.kind == simd::Kind::capsule),
        table_(table_of<Outline>(view)),
        which_(view.fields[simd::which_field]),
        fields_{reader(view, 0), reader(view, 1), reader(view, 2), reader(view, 3),
                reader(view, 4), reader(view, 5), reader(view, 6)} {
    assert(is_generic(view));
  }

  GRAZE_ALWAYS_INLINE GenericShape operator[](std::size_t i) const {
    const auto pair = [&](std::size_t f) { return Vec2{fields_[f][i], fields_[f + 1][i]}; };
    if (is_capsule_) return GenericShape(Capsule{pair(0), pair(2), fields_[4][i]});
    const std::uint32_t which = which_[i];
    return GenericShape(PlacedOutline{which < table_.size() ? &table_[which] : nullptr,
                                      pair(0),
                                      {pair(3).x, pair(3).y},
                                      pair(5)});
  }

 private:
  static FloatReader reader(const simd::Shapes& view, std::size_t f) {
    return FloatReader(view.fields[f < view.field_count ? f : 0]);
  }

  bool is_capsule_;
  std::span<const Outline> table_;
  WordReader which_;
  std::array<FloatReader, simd::max_fields> fields_;
};

}  // namespace graze::core
