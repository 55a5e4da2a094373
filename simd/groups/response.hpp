#pragma once

#include "kernels/contact.hpp"
#include "kernels/push.hpp"
#include "kernels/swept.hpp"

namespace graze::simd {

constexpr ResponseKernels response_table{
    .find_contacts = find_contacts,
    .push_near = push_near,
    .circle_pushes = circle_pushes,
    .scale_sums = scale_sums,
    .keep_swept_hits = keep_swept_hits,
};

// NOLINTNEXTLINE(misc-definitions-in-headers): each back end includes this once
const ResponseKernels ResponseKernels::GRAZE_BACKEND = response_table;

}  // namespace graze::simd
