#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "cli/compare/kernels.hpp"

namespace graze::cli {

using Words = std::vector<std::uint32_t>;

/// These two leave the back end switched.
Words answer_on(Backend backend, const Kernel& kernel, const Case& input);
Words right_answer(const Kernel& kernel, const Case& input);

/// Drops shapes from `input` while the back end's answer stays wrong, and prints what is left.
void print_mismatch(std::ostream& out, Backend backend, const Kernel& kernel, Case input);

}  // namespace graze::cli
