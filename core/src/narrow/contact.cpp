#include "narrow/contact.hpp"

#include "shapes/view.hpp"

namespace graze {

using namespace core;

std::optional<Contact> contact(const ShapeRef& a, const ShapeRef& b) {
  return with_kinds(a, b, [](const auto& p, const auto& q) { return contact_of(p, q); });
}

}  // namespace graze
