#pragma once

// Contact manifolds: the input of an impulse solver. A concave shape gives one for each place where
// it touches. None lies on an edge that is buried in its own shape.

#include <graze/export.h>

#include <cstdint>
#include <graze/pairs.hpp>
#include <graze/targets.hpp>
#include <span>
#include <vector>

namespace graze {

/// One place where two shapes overlap or come close. Two flat faces give the two ends of the
/// stretch that they share.
struct Manifold {
  struct Point {
    /// Midway between the two surfaces.
    Vec2 at;
    /// The distance between the surfaces along `normal`; negative where they overlap.
    float gap;
    /// Unique within the pair, and unchanged while the same corners and edges meet.
    std::uint32_t id;
    friend bool operator==(const Point&, const Point&) = default;
  };

  std::uint32_t a, b;
  /// The unit direction from `b` towards `a`.
  Vec2 normal;
  /// 1 or 2. A point that is left over is all zeros.
  std::uint32_t count;
  Point points[2];  // NOLINT(modernize-avoid-c-arrays): C has the same layout
  friend bool operator==(const Manifold&, const Manifold&) = default;
};

// Both calls replace `out`, and list the points whose `gap < margin`. They throw
// `std::invalid_argument` if the margin is NaN.

/// The manifolds of `a[pair.a]` and `b[pair.b]`, in the order of the pairs. For pairs within one
/// view, pass it twice. Throws `std::invalid_argument` if a pair points past a view.
GRAZE_API void manifolds(const ShapeView& a, const ShapeView& b, std::span<const Pair> pairs,
                         std::vector<Manifold>& out, Distance margin = 0);

/// The manifolds of each shape with the targets, sorted by `a` and then by `b`, the target's index.
/// An edge that is buried in other targets gives none, so a wall of tiles is smooth.
GRAZE_API void manifolds_each(const ShapeView& shapes, const TargetsRef& targets,
                              std::vector<Manifold>& out, Distance margin = 0, Filter filter = {});

}  // namespace graze
