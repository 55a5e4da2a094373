#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <span>
#include <string>

#include "kit/random.hpp"

namespace graze::bench {

/// A digest of a contender's output.
struct Answer {
  std::size_t count = 0;
  std::uint64_t hash = 0;
  /// Distances and hit times, which other libraries round differently.
  double sum = 0;

  /// The digest does not depend on the order of these calls.
  void include(std::uint64_t a, std::uint64_t b) {
    ++count;
    hash += kit::Random((a << 32U) ^ b).next();
  }
};

inline bool agree(const Answer& a, const Answer& b) {
  return a.count == b.count && a.hash == b.hash &&
         std::abs(a.sum - b.sum) <= 1e-4 * (1 + std::abs(a.sum));
}

inline std::string describe(const Answer& answer) {
  return std::to_string(answer.count) + " results, hash " + std::to_string(answer.hash) + ", sum " +
         std::to_string(answer.sum);
}

/// Of every bit, in order.
template <class T>
Answer exact_answer(std::span<const T> values) {
  Answer answer{values.size()};
  for (const std::byte byte : std::as_bytes(values)) {
    answer.hash = answer.hash * 1000003 + std::to_integer<std::uint64_t>(byte);
  }
  return answer;
}

/// Of the set of pairs, in any order.
inline Answer pairs_answer(std::span<const Pair> pairs) {
  Answer answer;
  for (const Pair& pair : pairs) answer.include(pair.a, pair.b);
  return answer;
}

}  // namespace graze::bench
