#pragma once

#include <ostream>

#include "kit/case.hpp"

namespace graze::cli {

/// Drops shapes from `input` while the back end's answer stays wrong, and prints what is left.
void print_mismatch(std::ostream& out, Backend backend, const kit::Call& call, kit::Case input);

}  // namespace graze::cli
