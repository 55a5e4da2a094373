#pragma once

// The fast path for two convex parts. A kernel runs the SAT in float and names the edges that may
// decide the answer, and only those are worked out in double. An answer counts only with its proof:
// a separating axis, and for a hit also a shared point. Without one, the caller goes on to the full
// Minkowski difference, which is the reference.

#include <optional>

#include "base/dispatch.hpp"
#include "geometry/convex/convex_part.hpp"

namespace graze::core {

using simd::Verdict;

/// An axis that separates two parts as well as any other does.
struct SeparatingAxis {
  /// A unit vector from `b` towards `a`.
  Vec normal;
  /// The gap along it, or minus the penetration depth.
  double gap;
};

struct NearestPoints {
  SeparatingAxis axis;
  /// On the surface of `b`, in the world.
  Vec on_b;
};

struct ConvexCast {
  enum class Kind : std::uint8_t {
    /// The parts stay well apart, also once the end of the move is rounded.
    far,
    /// The exact path is clear, but may touch.
    clear,
    starts_inside,
    hit,
    unproven,
  };
  Kind kind;
  // The rest is for a hit.
  double t = 0;
  Vec normal{}, point{};
  /// A lower bound on the width of the Minkowski difference along the normal.
  double width = 0;
  /// As in `GapTolerances`.
  double doubt = 0;
};

/// What a gap that the fast path has computed says of the reference's answer.
struct GapTolerances {
  /// Gaps up to this count as closed.
  double touching;
  /// The reference finds no overlap from this gap on.
  double clear;
  /// A gap further from 0 than this is beyond all doubt.
  double doubt;

  Verdict verdict(double gap) const {
    return gap >= clear ? Verdict::apart : gap < -doubt ? Verdict::overlapping : Verdict::undecided;
  }
};

struct ConvexSeparation {
  /// `undecided` if the parts touch to within rounding, or if nothing is proven.
  Verdict verdict;
  /// Set for `overlapping`.
  SeparatingAxis axis;
  GapTolerances within;
};

inline const simd::ConvexKernels& convex_kernels() { return kernels(false).convex(); }

/// Requires that each shape `is_one_part`.
ConvexSeparation convex_separation(const ShapeRef& a, const ShapeRef& b);

/// Requires that each shape `is_one_part`. None unless the shapes are proven to lie apart.
std::optional<NearestPoints> convex_nearest(const ShapeRef& a, const ShapeRef& b);

/// Casts part `i` of `a` at part `j` of `b`.
ConvexCast convex_cast(const ShapeRef& a, std::size_t i, Vec2 delta, const ShapeRef& b,
                       std::size_t j);

}  // namespace graze::core
