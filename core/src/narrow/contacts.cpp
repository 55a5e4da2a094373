#include "narrow/contacts.hpp"

#include <algorithm>
#include <array>

#include "base/dispatch.hpp"
#include "base/scratch.hpp"
#include "geometry/contact.hpp"
#include "shapes/view.hpp"

namespace graze {

using namespace core;

void core::find_contacts(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b,
                         std::span<const Pair> pairs, Contact* out) {
  static_assert(sizeof(Contact) == 5 * sizeof(float));
  constexpr std::size_t batch = 512;
  with_kind(a, [&](const auto& as) {
    with_kind(b, [&](const auto& bs) {
      for_each_chunk(pairs.size(), batch, [&](simd::Range range) {
        std::array<std::uint32_t, batch + simd::max_lanes> rest;
        const std::size_t left = kernel.response().find_contacts(
            a, b, reinterpret_cast<const std::uint32_t*>(&pairs[range.begin]), range.size,
            out + range.begin, rest.data());
        for (const std::uint32_t row : std::span(rest.data(), left)) {
          const Pair pair = pairs[range.begin + row];
          out[range.begin + row] = contact_of(as[pair.a], bs[pair.b]).value_or(Contact{});
        }
        return true;
      });
    });
  });
}

void core::require_pairs(std::span<const Pair> pairs, std::size_t size_a, std::size_t size_b) {
  // An index that is too large makes a difference that wraps around, and sets the top bit.
  const Pair last{static_cast<std::uint32_t>(size_a - 1), static_cast<std::uint32_t>(size_b - 1)};
  std::uint32_t suspect = 0;
  for (const Pair pair : pairs) suspect |= (last.a - pair.a) | (last.b - pair.b) | pair.a | pair.b;
  for (const Pair pair : pairs.first(suspect >> 31U != 0 ? pairs.size() : 0)) {
    require_index("a pair's index into the first view", pair.a, size_a);
    require_index("a pair's index into the second view", pair.b, size_b);
  }
}

void contacts(const ShapeView& a, const ShapeView& b, std::span<const Pair> pairs,
              std::vector<Contact>& out) {
  const Kernels kernel = kernels();
  if (pairs.empty()) return out.clear();
  require_pairs(pairs, a.size(), b.size());
  out.resize(pairs.size());
  find_contacts(kernel, internal(a), internal(b), pairs, out.data());
}

}  // namespace graze
