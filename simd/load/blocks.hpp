#pragma once

// Loads and stores blocks of lanes, never touching a byte outside the given elements.

#include <utility>

#include "lanes/floats.hpp"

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

// `load_transposed` turns an array of structs into columns. It reads one struct per lane from
// `address(lane)`, at any alignment, and gives a block for each of the first 1, 2 or 4 floats.

#ifdef GRAZE_ARCH

/// One value per lane. Avoids xsimd 8.1's constructor, which takes a `std::initializer_list`.
template <class T, class... Values>
GRAZE_INLINE Floats block_of_values(Values... values) {
  using Arch = xsimd::GRAZE_ARCH;
  return same_bits<Floats>(xsimd::kernel::set<Arch>(xsimd::batch<T, Arch>(), Arch(), values...));
}

template <class Address, size_t... Lane>
GRAZE_INLINE Floats load_singles(Address address, std::index_sequence<Lane...> /*all*/) {
  return block_of_values<float>(load_one<float>(address(Lane))...);
}

template <class Address>
GRAZE_INLINE void load_transposed(Address address, Floats (&fields)[1]) {
  fields[0] = load_singles(address, std::make_index_sequence<lanes>());
}

/// The first two floats of structs `first` + 0, 1, 4, 5 and so on, in the order `unzip` needs.
template <class Address, size_t... Pair>
GRAZE_INLINE Floats load_pairs(Address address, size_t first,
                               std::index_sequence<Pair...> /*all*/) {
  return block_of_values<double>(load_one<double>(address(first + Pair / 2 * 4 + Pair % 2))...);
}

template <class Address>
GRAZE_INLINE void load_transposed(Address address, Floats (&fields)[2]) {
  constexpr std::make_index_sequence<lanes / 2> pairs;
  unzip(load_pairs(address, 0, pairs), load_pairs(address, 2, pairs), fields);
}

template <class Address>
GRAZE_INLINE void load_transposed(Address address, Floats (&fields)[4]) {
  const auto row = [&](size_t i) {
    return load_quads([&](size_t quad) -> const void* { return address(4 * quad + i); });
  };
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

template <class Address, size_t Fields>
GRAZE_INLINE void load_transposed(Address address, Floats (&fields)[Fields]) {
  std::memcpy(fields, address(0), sizeof fields);
}

#endif

/// The 4 bytes at `address(lane)` for each lane.
template <class Values, class Address>
GRAZE_INLINE Values gathered(Address address) {
  Floats values[1];
  load_transposed(address, values);
  return same_bits<Values>(values[0]);
}

/// Writes one struct of four floats per lane.
GRAZE_INLINE void store_transposed(void* to, const Floats (&fields)[4]) {
  Ints even[2];
  Ints odd[2];
  interleave(same_bits<Ints>(fields[0]), same_bits<Ints>(fields[2]), even);
  interleave(same_bits<Ints>(fields[1]), same_bits<Ints>(fields[3]), odd);
  for (size_t half = 0; half < 2; ++half) {
    Ints both[2];
    interleave(even[half], odd[half], both);
    for (size_t i = 0; i < 2; ++i) {
      std::memcpy(static_cast<std::byte*>(to) + (2 * half + i) * sizeof(Ints), &both[i],
                  sizeof(Ints));
    }
  }
}

// Readers fetch one block of lanes from any column of a view, and give each lane's `offset` in it.

/// The block that starts at `at`.
struct Whole {
  size_t at;

  static size_t offset(size_t lane) { return lane; }
  template <class T>
  auto operator()(const T* column) const {
    return load(column + at);
  }
};

/// The last `count` elements, padded with the last one so that no read passes the array's end.
struct Tail {
  size_t at, count;

  size_t offset(size_t lane) const { return smaller(lane, count - 1); }
  template <class T>
  GRAZE_RARE auto operator()(const T* column) const {
    using Values = decltype(load(column));
#ifdef GRAZE_MASKED_LOADS
    const auto last = Floats(load_one<float>(column + at + count - 1));
    return same_bits<Values>(load_first(column + at, count, last));
#else
    return gathered<Values>([&](size_t lane) { return column + at + offset(lane); });
#endif
  }
};

/// Acts as `Whole` or `Tail`, so that a compact build has one copy of each loop's body.
struct AnyBlock : Tail {
  template <class T>
  auto operator()(const T* column) const {
    return count == lanes ? load(column + at) : Tail{at, count}(column);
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
  if constexpr (compact && lanes > 1) {
    for (; at < end; at += lanes) {
      const size_t count = smaller(end - at, lanes);
      body(AnyBlock{{at, count}}, count);
    }
  } else {
    for (; Unroll > 1 && at + Unroll * lanes <= end; at += Unroll * lanes) {
      for (size_t step = 0; step < Unroll; ++step) body(Whole{at + step * lanes}, lanes);
    }
    for (; at + lanes <= end; at += lanes) body(Whole{at}, lanes);
    if (at < end) body(Tail{at, end - at}, end - at);
  }
}

/// Calls `body(at)` for whole blocks that cover `size` rows. The last may overlap the one before.
template <class Body>
inline void cover_blocks(size_t size, Body body) {
  assert(size >= lanes);
  for (size_t at = 0; at + lanes < size; at += lanes) body(at);
  body(size - lanes);
}

}  // namespace
}  // namespace graze::simd
