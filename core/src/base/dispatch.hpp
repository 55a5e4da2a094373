#pragma once

#include <atomic>

#include "simd/kernels.hpp"

namespace graze::core {

/// Null until the first call. The tables are constants, so the pointer needs no ordering.
extern std::atomic<const simd::Kernels*> active_kernels;

const simd::Kernels& choose_kernels();

/// The active back end's kernels. Throws if GRAZE_BACKEND names one that is not available.
inline const simd::Kernels& kernels() {
  const simd::Kernels* table = active_kernels.load(std::memory_order_relaxed);
  return table != nullptr ? *table : choose_kernels();
}

}  // namespace graze::core
