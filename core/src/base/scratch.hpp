#pragma once

// Working memory: vectors that are kept between frames, and chunks that fit on the stack.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "simd/data/boxes.hpp"

namespace graze::core {

/// Makes scratch at least `size` long, forgetting its contents. The headroom spares a slowly
/// growing game an allocation every frame.
template <class T>
void provide(std::vector<T>& scratch, std::size_t size) {
  if (scratch.size() >= size) return;
  scratch = std::vector<T>();
  scratch.resize(size + size / 8);
}

/// The length of a column of 4-byte values with room for `rows`. It is an odd number of cache
/// lines, which keeps neighbouring columns out of each other's cache sets.
constexpr std::size_t column_length(std::size_t rows) {
  constexpr std::size_t per_line = 16;
  return (((rows + per_line - 1) / per_line) | 1U) * per_line;
}

/// Calls `body(range)` for consecutive ranges until it returns false; returns whether none did.
template <class Body>
bool for_each_chunk(std::size_t size, std::size_t chunk, Body body) {
  for (std::size_t at = 0; at < size; at += chunk) {
    if (!body(simd::Range{at, std::min(chunk, size - at)})) return false;
  }
  return true;
}

}  // namespace graze::core
