#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/contact.hpp>

#include "base/dispatch.hpp"

namespace graze::core {

/// Writes each pair's contact, or zeros if it has none. The indices must be in range.
void find_contacts(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b,
                   std::span<const Pair> pairs, Contact* out);

/// Throws if a pair points past the views, which have these sizes.
void require_pairs(std::span<const Pair> pairs, std::size_t size_a, std::size_t size_b);

}  // namespace graze::core
