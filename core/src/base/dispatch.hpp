#pragma once

#include <atomic>

#include "simd/kernels.hpp"

namespace graze::core {

/// The kernels of one back end.
class Kernels {
 public:
  explicit Kernels(simd::InstructionSet set) : set_(set) {}

  simd::InstructionSet set() const { return set_; }
  const auto& overlap() const { return simd::table_for<simd::OverlapKernels>(set_); }
  const auto& convex() const { return simd::table_for<simd::ConvexKernels>(set_); }
  const auto& pairs() const { return simd::table_for<simd::PairKernels>(set_); }
  const auto& response() const { return simd::table_for<simd::ResponseKernels>(set_); }
  const auto& casts() const { return simd::table_for<simd::CastKernels>(set_); }

 private:
  simd::InstructionSet set_;
};

/// A `simd::InstructionSet`, or negative until the first call. It guards no data, and so needs no
/// ordering.
extern std::atomic<int> active_set;
/// If GRAZE_BACKEND names a back end that is not available, throws or else gives the scalar one.
Kernels choose_kernels(bool may_throw);

/// The active back end's kernels. Calls on one pair pass false, as they never throw.
inline Kernels kernels(bool may_throw = true) {
  const int set = active_set.load(std::memory_order_relaxed);
  return set >= 0 ? Kernels(static_cast<simd::InstructionSet>(set)) : choose_kernels(may_throw);
}

}  // namespace graze::core
