#pragma once

// Moves blocks of lanes to and from memory, without touching a byte that is not theirs.

#include <utility>

#include "lanes.hpp"

namespace graze::simd {
namespace {

/// Writes `count` lanes to memory of any type.
inline void store_first(void* to, Ints values, size_t count) {
  if (lanes > 1 && count == lanes) return store(static_cast<uint32_t*>(to), values);
  uint32_t each[lanes];
  store(each, values);
  std::memcpy(to, each, count * sizeof(uint32_t));
}

/// Writes the first `count` lanes as pairs (a, b), from pair number `at` on.
template <class Values>
void store_pairs(void* out, size_t at, size_t count, Values a, Values b) {
  Ints both[2];
  interleave(same_bits<Ints>(a), same_bits<Ints>(b), both);
  uint32_t* to = static_cast<uint32_t*>(out) + 2 * at;
  const size_t words = 2 * count;
  store_first(to, both[0], smaller(words, lanes));
  if (words > lanes) store_first(to + lanes, both[1], words - lanes);
}

// Readers fetch one block of lanes from any column of a view.

/// The block that starts at `at`.
struct Whole {
  size_t at;

  template <class T>
  auto operator()(const T* column) const {
    return load(column + at);
  }
};

/// The last `count` elements, padded with zeros: the game's arrays are never read past their end.
struct Tail {
  size_t at, count;

  template <class T>
  auto operator()(const T* column) const {
    assert(count < lanes);
    T padded[lanes] = {};
    std::memcpy(padded, column + at, count * sizeof(T));
    return load(padded);
  }
};

/// One element in every lane.
struct Repeat {
  size_t at;

  Floats operator()(const float* column) const { return static_cast<Floats>(column[at]); }
};

/// Calls `body(reader, count)` for each block of the range, where `count` lanes are real.
template <size_t Unroll = 1, class Body>
void for_each_block(Range range, Body body) {
  const size_t end = range.begin + range.size;
  size_t at = range.begin;
  for (; Unroll > 1 && at + Unroll * lanes <= end; at += Unroll * lanes) {
    for (size_t step = 0; step < Unroll; ++step) body(Whole{at + step * lanes}, lanes);
  }
  for (; at + lanes <= end; at += lanes) body(Whole{at}, lanes);
  if (at < end) body(Tail{at, end - at}, end - at);
}

/// Calls `body(at)` for whole blocks that cover `size` rows. The last may overlap the one before.
template <class Body>
inline void cover_blocks(size_t size, Body body) {
  assert(size >= lanes);
  for (size_t at = 0; at + lanes < size; at += lanes) body(at);
  body(size - lanes);
}

// `load_transposed` reads `lanes` structs that lie `stride` bytes apart, and gives one block for
// each of their first one, two or four floats.

#ifdef GRAZE_ARCH

template <size_t... Lane>
inline Floats load_singles(const std::byte* from, size_t stride, std::index_sequence<Lane...> /*all*/) {
  return {load_one<float>(from + Lane * stride)...};
}

inline void load_transposed(const std::byte* from, size_t stride, Floats (&fields)[1]) {
  fields[0] = load_singles(from, stride, std::make_index_sequence<lanes>());
}

/// The leading pairs of the structs 0, 1, 4, 5, 8, 9 and so on, which `unzip` puts in order.
template <size_t... Pair>
inline Floats load_pairs(const std::byte* from, size_t stride,
                         std::index_sequence<Pair...> /*all*/) {
  using Doubles = xsimd::batch<double, xsimd::GRAZE_ARCH>;
  return same_bits<Floats>(Doubles{load_one<double>(from + (Pair / 2 * 4 + Pair % 2) * stride)...});
}

inline void load_transposed(const std::byte* from, size_t stride, Floats (&fields)[2]) {
  constexpr std::make_index_sequence<lanes / 2> pairs;
  unzip(load_pairs(from, stride, pairs), load_pairs(from + 2 * stride, stride, pairs), fields);
}

inline void load_transposed(const std::byte* from, size_t stride, Floats (&fields)[4]) {
  const auto row = [=](size_t i) { return load_quads(from + i * stride, 4 * stride); };
  Floats front[2];
  Floats back[2];
  unzip(row(0), row(1), front);
  unzip(row(2), row(3), back);
  for (size_t i = 0; i < 2; ++i) {
    Floats both[2];
    unzip(front[i], back[i], both);
    fields[i] = both[0];
    fields[i + 2] = both[1];
  }
}

#else

template <size_t Fields>
inline void load_transposed(const std::byte* from, size_t /*stride*/, Floats (&fields)[Fields]) {
  std::memcpy(fields, from, sizeof fields);
}

#endif

}  // namespace
}  // namespace graze::simd
