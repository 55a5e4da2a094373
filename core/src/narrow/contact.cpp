#include "narrow/contact.hpp"

#include "shapes/view.hpp"

namespace graze {

using namespace core;

std::optional<Contact> contact(const ShapeRef& a, const ShapeRef& b) {
  return with_kinds(a, b, [](const auto& p, const auto& q) { return contact_of(p, q); });
}

void contacts(const ShapeView& a, const ShapeView& b, std::span<const Pair> pairs,
              std::vector<Contact>& out) {
  for (const Pair pair : pairs) {
    require_index("a pair's index into the first view", pair.a, lowered(a).size);
    require_index("a pair's index into the second view", pair.b, lowered(b).size);
  }
  out.resize(pairs.size());
  with_kind(lowered(a), [&](const auto& as) {
    with_kind(lowered(b), [&](const auto& bs) {
      for (std::size_t i = 0; i < pairs.size(); ++i) {
        out[i] = contact_of(as[pairs[i].a], bs[pairs[i].b]).value_or(Contact{});
      }
    });
  });
}

}  // namespace graze
