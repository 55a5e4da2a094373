#pragma once

// The vocabulary that the kernels are written in. A file in isa/ defines GRAZE_ARCH as an xsimd
// architecture before including this; without it, a lane is one plain float.
//
// Everything here and in the kernels has internal linkage and uses no template of the standard
// library. Otherwise the linker could pick an AVX2 copy of a function for a caller on any CPU.

#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/tolerances.hpp"
#include "kernels.hpp"

#ifdef GRAZE_ARCH
// Each back end gets its own xsimd namespace, so the linker cannot mix their functions either.
#define GRAZE_JOIN(a, b) a##b
#define GRAZE_XSIMD_NAMESPACE(arch) GRAZE_JOIN(graze_xsimd_, arch)
#define xsimd GRAZE_XSIMD_NAMESPACE(GRAZE_ARCH)
#include <xsimd/xsimd.hpp>
#endif

#ifdef _MSC_VER
#include <intrin.h>
#endif

// GRAZE_INLINE is for helpers that pass several blocks, which a call would have to spill, and
// GRAZE_FLATTEN for kernels that must inline their lambdas too. In a
// `compact` build, GRAZE_RARE keeps cold code out of line and GRAZE_UNROLL unrolls a hot loop.
#ifdef GRAZE_COMPACT
#define GRAZE_INLINE inline
#define GRAZE_FLATTEN inline
#define GRAZE_RARE __attribute__((noinline))
#define GRAZE_UNROLL _Pragma("unroll")
#else
#ifdef __GNUC__
#define GRAZE_INLINE __attribute__((always_inline)) inline
#define GRAZE_FLATTEN __attribute__((flatten)) inline
#else
#define GRAZE_INLINE inline
#define GRAZE_FLATTEN inline
#endif
#define GRAZE_RARE
#define GRAZE_UNROLL
#endif

// GRAZE_SHARED_CODE is for a large kernel that others call, so that it is not copied into each.
#ifdef __GNUC__
#define GRAZE_SHARED_CODE __attribute__((noinline)) inline
#else
#define GRAZE_SHARED_CODE inline
#endif

namespace graze::simd {
namespace {

using std::int32_t;
using std::size_t;
using std::uint32_t;

#ifdef GRAZE_ARCH

using Floats = xsimd::batch<float, xsimd::GRAZE_ARCH>;
using Ints = xsimd::batch<int32_t, xsimd::GRAZE_ARCH>;
using Mask = Floats::batch_bool_type;
using IntMask = Ints::batch_bool_type;
inline constexpr size_t lanes = Floats::size;

inline Floats load(const float* from) {
  Floats values = Floats::load_unaligned(from);
#if defined(__GNUC__) && defined(__AVX__)
  // Keeps the compiler from folding the load into each comparison, which would read the memory
  // twice and, under an AVX-512 mask, wait for the previous comparison.
  asm("" : "+v"(values.data));
#endif
  return values;
}
inline Ints load(const uint32_t* from) {
  return Ints::load_unaligned(reinterpret_cast<const int32_t*>(from));
}
inline void store(float* to, Floats values) { values.store_unaligned(to); }
inline void store(uint32_t* to, Ints values) {
  values.store_unaligned(reinterpret_cast<int32_t*>(to));
}
inline Floats select(Mask mask, Floats yes, Floats no) { return xsimd::select(mask, yes, no); }
inline Ints select(IntMask mask, Ints yes, Ints no) { return xsimd::select(mask, yes, no); }
inline Ints truncate(Floats values) { return xsimd::to_int(values); }
inline Floats to_floats(Ints values) { return xsimd::to_float(values); }
inline Ints lesser(Ints a, Ints b) { return xsimd::min(a, b); }
inline Ints greater(Ints a, Ints b) { return xsimd::max(a, b); }

#else

using Floats = float;
using Ints = int32_t;
using Mask = bool;
using IntMask = bool;
inline constexpr size_t lanes = 1;

inline Floats load(const float* from) { return *from; }
inline Ints load(const uint32_t* from) { return static_cast<Ints>(*from); }
inline void store(float* to, Floats values) { *to = values; }
inline void store(uint32_t* to, Ints values) { *to = static_cast<uint32_t>(values); }
inline Floats select(Mask mask, Floats yes, Floats no) { return mask ? yes : no; }
inline Ints select(IntMask mask, Ints yes, Ints no) { return mask ? yes : no; }
inline Ints truncate(Floats values) { return static_cast<Ints>(values); }
inline Floats to_floats(Ints values) { return static_cast<Floats>(values); }
inline Ints lesser(Ints a, Ints b) { return a < b ? a : b; }
inline Ints greater(Ints a, Ints b) { return a > b ? a : b; }

#endif

// Each file in isa/ defines these, which xsimd 8.1 lacks or lets vary between CPUs.

/// Lane `i` of the mask as bit `i`.
inline uint32_t bits(Mask mask);
/// Exactly `a < b ? a : b` and `a > b ? a : b`, so a NaN on either side gives `b`.
inline Floats lesser(Floats a, Floats b);
inline Floats greater(Floats a, Floats b);
/// Packs the lanes whose bit is set to the front of `to`. May write all `lanes` places.
inline void store_selected(void* to, Ints values, uint32_t selected);
/// Writes four masks as `4 * lanes` bytes, 0 or 1.
inline void store_masks(std::uint8_t* to, const Mask (&masks)[4]);
/// Writes a[0], b[0], a[1], b[1] and so on across `both`.
inline void interleave(Ints a, Ints b, Ints (&both)[2]);
#ifdef GRAZE_ARCH
/// Within each four lanes, `both[0]` gets lanes 0 and 2 of `a` and then of `b`; `both[1]` the rest.
inline void unzip(Floats a, Floats b, Floats (&both)[2]);
/// Fills the `i`th four lanes from the 16 bytes at `address(i)`.
template <class Address>
inline Floats load_quads(Address address);
#endif
#ifdef GRAZE_MASKED_LOADS
/// Loads `count` lanes, reading no further. The other lanes come from `rest`.
inline Floats load_first(const void* from, size_t count, Floats rest);
#endif
/// Square root and division, correctly rounded so that every CPU gives the same bits.
inline Floats root(Floats values);
inline Floats quotient(Floats a, Floats b);

template <class To, class From>
To same_bits(const From& from) {
  return __builtin_bit_cast(To, from);
}

/// Reads one `T` at any alignment.
template <class T>
T load_one(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof(T));  // NOLINT(bugprone-sizeof-expression): T may be a pointer
  return value;
}

constexpr size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

inline uint32_t int_bits(IntMask mask) { return bits(same_bits<Mask>(mask)); }
inline Ints splat(uint32_t value) { return static_cast<Ints>(static_cast<int32_t>(value)); }
inline Floats magnitude(Floats values) {
  return same_bits<Floats>(same_bits<Ints>(values) & splat(0x7FFFFFFFU));
}
inline float infinity() { return same_bits<float>(0x7F800000U); }
inline float not_a_number() { return same_bits<float>(0x7FC00000U); }

/// `values` where `mask` is set, and 0 in the other lanes.
template <class Lanes, class Values>
inline Values only_where(Lanes mask, Values values) {
  if constexpr (sizeof(Lanes) == sizeof(Values) && lanes > 1) {
    return same_bits<Values>(same_bits<Ints>(values) & same_bits<Ints>(mask));
  } else {
    return same_bits<Values>(select(mask, same_bits<Floats>(values), Floats(0.0F)));
  }
}

/// For exponents 0 to 30. Goes through a float's exponent, as not every CPU has per-lane shifts.
inline Ints power_of_two(Ints exponent) {
  return truncate(same_bits<Floats>((greater(exponent, splat(0)) + splat(127)) << 23));
}

/// The bits of the first `count` lanes.
constexpr uint32_t first_lanes(size_t count) { return (1U << smaller(count, lanes)) - 1; }

/// The lanes of `values` that share a bit with `wanted`.
inline uint32_t sharing_bits(Ints values, uint32_t wanted) {
  return int_bits((values & splat(wanted)) == splat(0)) ^ first_lanes(lanes);
}

/// `start`, `start + 1`, and so on.
inline Ints counting_from(size_t start) {
  static constexpr uint32_t steps[max_lanes] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
  return load(steps) + splat(static_cast<uint32_t>(start));
}

inline uint32_t sum_of_lanes(Ints values) {
  uint32_t each[lanes];
  store(each, values);
  uint32_t sum = 0;
  for (const uint32_t part : each) sum += part;
  return sum;
}

/// The greatest lane, in every lane. No lane may be NaN.
inline Floats greatest(Floats values) {
#ifdef GRAZE_ARCH
  Floats halves[2];
  for (size_t step = 0; step < 2; ++step) {
    unzip(values, values, halves);
    values = greater(halves[0], halves[1]);
  }
  for (size_t width = 4; width < lanes; width *= 2) {
    Ints both[2];
    interleave(same_bits<Ints>(values), same_bits<Ints>(values), both);
    values = greater(same_bits<Floats>(both[0]), same_bits<Floats>(both[1]));
  }
#endif
  return values;
}

inline float first_lane(Floats values) {
  float each[lanes];
  store(each, values);
  return each[0];
}

/// The inverse of `bits`.
inline Mask mask_of(uint32_t selected) {
  return same_bits<Mask>(splat(0) < (splat(selected) & power_of_two(counting_from(0))));
}

inline size_t population(Word word) {
#if defined(__GNUC__) && (defined(__POPCNT__) || !defined(__SSE2__))
  return static_cast<size_t>(__builtin_popcountll(word));
#else
  word -= (word >> 1U) & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + ((word >> 2U) & 0x3333333333333333U);
  return static_cast<size_t>(
      (((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
#endif
}

/// How many lanes `selected` has.
inline size_t lane_count(uint32_t selected) {
  if constexpr (lanes == 1) return selected;
  // The constant is a table of the 16 counts, a hex digit each.
  if constexpr (lanes == 4) return static_cast<size_t>(0x4332322132212110U >> (4 * selected)) & 7U;
  return population(selected);
}

/// `word` must not be zero.
inline uint32_t lowest_bit(Word word) {
  assert(word != 0);
#ifdef __GNUC__
  return static_cast<uint32_t>(__builtin_ctzll(word));
#else
  // 32-bit Windows has no 64-bit scan.
  unsigned long index = 0;
  if (_BitScanForward(&index, static_cast<unsigned long>(word)) != 0) return index;
  _BitScanForward(&index, static_cast<unsigned long>(word >> 32U));
  return index + 32;
#endif
}

/// Forces stored lanes to be read back from memory, which is cheaper than extracting each lane.
template <class T>
inline void keep_in_memory([[maybe_unused]] T& stored) {
#if defined(__GNUC__) && defined(GRAZE_ARCH) && !defined(__EMSCRIPTEN__)
  asm("" : "+m"(stored));
#endif
}

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

/// `value` must not be zero.
inline uint32_t highest_bit(uint32_t value) {
  assert(value != 0);
#ifdef __GNUC__
  return 31 - static_cast<uint32_t>(__builtin_clz(value));
#else
  unsigned long index = 0;
  _BitScanReverse(&index, value);
  return index;
#endif
}

/// For `store_selected` as a shuffle: row `selected` lists the `Step` bytes of each chosen lane.
template <size_t Step>
struct ShuffleTable {
  alignas(16) std::uint8_t rows[size_t{1} << lanes][lanes * Step] = {};

  constexpr ShuffleTable() {
    for (size_t selected = 0; selected < (size_t{1} << lanes); ++selected) {
      size_t next = 0;
      for (size_t source = 0; source < lanes * Step; ++source) {
        if (((selected >> (source / Step)) & 1U) != 0) {
          rows[selected][next++] = static_cast<std::uint8_t>(source);
        }
      }
    }
  }
};

}  // namespace
}  // namespace graze::simd
