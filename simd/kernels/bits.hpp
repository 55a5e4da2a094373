#pragma once

// Turns the bit sets of kernels/overlap.hpp into a count or a list of indices.

#include "lanes/floats.hpp"

namespace graze::simd {
namespace {

inline size_t count_bits(const Word* words, Range range) {
  size_t count = 0;
  for (size_t at = 0; at < range.size; at += word_bits) count += population(*words++);
  return count;
}

/// Writes the index of each set bit, ascending. `indices` needs `max_lanes` places of slack.
inline size_t list_bits(const Word* words, Range range, uint32_t* indices) {
  // Sparse words take a fixed number of steps, since a loop over the set bits would mispredict.
  constexpr size_t few = 3;
  constexpr Word top_bit = Word{1} << (word_bits - 1);
  uint32_t* out = indices;
  for (size_t at = 0; at < range.size; at += word_bits) {
    Word word = *words++;
    const size_t count = population(word);
    if (count <= few) {
      for (size_t i = 0; i < few; ++i, word &= word - 1) {
        out[i] = static_cast<uint32_t>(range.begin + at) + lowest_bit(word | top_bit);
      }
      out += count;
      continue;
    }
    for (size_t shift = 0; shift < word_bits; shift += lanes) {
      const uint32_t selected = static_cast<uint32_t>(word >> shift) & first_lanes(lanes);
      store_selected(out, counting_from(range.begin + at + shift), selected);
      out += lane_count(selected);
    }
  }
  return static_cast<size_t>(out - indices);
}

}  // namespace
}  // namespace graze::simd
