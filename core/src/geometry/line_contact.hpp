#pragma once

// How a line meets one convex part, and the search for a pinch: a place where parts touch the line
// from both sides and so block it, as in a seam, a joint of two segments or between two corners.

#include <cstdint>
#include <optional>

#include "base/boxes.hpp"
#include "base/callbacks.hpp"

namespace graze::core {

struct LineContact {
  /// `along` is for a part without area that lies in the line.
  enum class Kind : std::uint8_t { none, through, left, right, along };

  Kind kind;
  /// The interval of the contact, as coordinates along the line.
  double low, high;
  /// For casts: where the contact begins, with no allowance for rounding, and the id of the part's
  /// target. Ties go to the lowest id.
  double start = 0;
  std::uint64_t target = 0;
};

using LineContactVisit = FunctionRef<void(const LineContact&)>;
/// Visits at least the parts that touch a line between two coordinates, which may be infinite.
using LineContactSearch = FunctionRef<void(double low, double high, LineContactVisit)>;

/// The contact that completes the first pinch. A part in the line links the contacts at its ends.
std::optional<LineContact> first_pinch(LineContactSearch search);

}  // namespace graze::core
