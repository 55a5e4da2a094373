#pragma once

#include <cstddef>
#include <cstdint>

namespace graze::kit {

/// SplitMix64. The standard distributions differ between libraries; this is the same everywhere.
/// Draw in separate statements or inside braces: the order of function arguments is unspecified.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  /// In [0, bound).
  std::uint32_t below(std::size_t bound) { return static_cast<std::uint32_t>(next() % bound); }
  /// In [low, high].
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }
  bool one_in(std::size_t odds) { return below(odds) == 0; }
  float uniform(float low, float high) {
    return low + (high - low) * (static_cast<float>(next() >> 40U) * 0x1p-24F);
  }

 private:
  std::uint64_t state_;
};

}  // namespace graze::kit
