#pragma once

#include <ostream>
#include <span>

#include "cli/compare/cases.hpp"

namespace graze::cli {

/// Runs each call on each back end over cases from `worlds`, and times it on the first world.
/// Prints a table, and for each mismatch a small input that shows it. Returns whether all agreed.
bool compare_backends(std::span<const kit::Call> calls, std::span<const World> worlds,
                      kit::Random& random, std::ostream& out);

}  // namespace graze::cli
