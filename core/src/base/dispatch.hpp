#pragma once

#include "simd/kernels.hpp"

namespace graze::core {

/// The active back end's kernels. Throws if GRAZE_BACKEND names one that is not available.
const simd::Kernels& kernels();

}  // namespace graze::core
