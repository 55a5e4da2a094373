#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cli/compare/answer.hpp"
#include "cli/compare/group.hpp"

namespace graze::cli {

/// How many shapes of a scene go in a case's `a`. Its `b` has them all.
enum class Probes { none, few, many, as_many_as_b, all };

/// One row of the report: some public calls, and the kinds of shape to make them on.
struct Kernel {
  using Calls = void (*)(const Case&, Answer&);

  std::string name;
  std::vector<std::pair<Kind, Kind>> pairings;
  Probes probes;
  Calls run;
  /// The same answer from a loop over the one-pair functions. Without it, the scalar back end's
  /// answer is the right one.
  Calls reference = nullptr;
};

std::vector<Kernel> all_kernels();

}  // namespace graze::cli
