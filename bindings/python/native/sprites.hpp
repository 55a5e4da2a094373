#pragma once

#include <nanobind/nanobind.h>

namespace graze::bindings {

/// Which of pygame's tests the boxes of the sprites stand for.
enum class SpriteTest {
  /// The boxes are the rects, so each pair that is found collides.
  rect,
  /// For the others, the boxes hold all that the test can reach.
  rect_ratio,
  circle,
  mask,
};

struct SpriteSearch {
  SpriteTest test;
  /// Scales each rect, or each radius.
  double ratio;
  nanobind::handle rect_type, mask_type;
  /// None, or a function of two sprites that each pair must pass too.
  nanobind::handle collided;
};

/// For each sprite of `a` whose box overlaps that of any of `b`, the list of those, all in order.
/// It is None if a rect or a mask is not exactly of its type, or a box lies where floats are not
/// exact. Nothing else may hold the two lists.
nanobind::object colliding(const nanobind::list& a, const nanobind::list& b,
                           const SpriteSearch& search);

}  // namespace graze::bindings
