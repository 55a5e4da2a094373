#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/contact.hpp>

#include "simd/kernels.hpp"

namespace graze::core {

/// Writes each pair's contact, or zeros. The indices are in range.
void find_contacts(const simd::Kernels& kernel, const simd::Shapes& a, const simd::Shapes& b,
                   std::span<const Pair> pairs, Contact* out);

}  // namespace graze::core
