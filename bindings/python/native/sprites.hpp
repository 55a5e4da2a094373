#pragma once

#include <nanobind/nanobind.h>

namespace graze::bindings {

/// For each sprite of `a` whose rect collides with any of `b`, the list of those, all in order. It
/// is None if a rect is not exactly of `rect_type`, or lies where floats are not exact. Nothing
/// else may hold the two lists.
nanobind::object colliding(const nanobind::list& a, const nanobind::list& b,
                           nanobind::handle rect_type);

}  // namespace graze::bindings
