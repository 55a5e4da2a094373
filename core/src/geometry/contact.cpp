#include "geometry/contact.hpp"

#include "geometry/hit.hpp"
#include "shapes/view.hpp"

namespace graze {

using namespace core;

std::optional<Contact> contact(const ShapeRef& a, const ShapeRef& b) {
  return with_kinds(a, b, [](const auto& p, const auto& q) { return contact_of(p, q); });
}

std::optional<Vec2> contact_point(const ShapeRef& a, const ShapeRef& b) {
  return with_kinds(a, b, []<class A, class B>(const A& p, const B& q) -> std::optional<Vec2> {
    if (!overlap(p, q)) return std::nullopt;
    // Both shapes may be unbounded, which only the formula for boxes handles.
    if constexpr (!any_generic<A, B> && !std::is_same_v<A, Circle> && !std::is_same_v<B, Circle>) {
      const Impact parts = first_overlapping_parts(p, q, 0, Timing::at_start);
      return to_float(shared_point(part(p, parts.own_part), {0, 0}, part(q, parts.other_part), {}));
    } else {
      return point_in_both(GenericShape(p), GenericShape(q));
    }
  });
}

}  // namespace graze
