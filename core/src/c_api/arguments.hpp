#pragma once

// The handles, and the C++ forms of the structs that C calls take.

#include <string>
#include <vector>

#include "c_api/call.hpp"

struct graze_proxies {
  std::vector<graze::Proxy> table;
};

struct graze_finder {
  graze::PairFinder finder;
  std::vector<graze::Pair> pairs;
};

struct graze_tracker {
  graze::PairTracker tracker;
};

struct graze_index {
  graze::Index index;
};

namespace graze::c_api {

inline Vec2 to_vec(graze_vec2 v) { return {v.x, v.y}; }

// These throw for null pointers and unknown kinds; `name` is the parameter's.

ShapeRef to_shape(const graze_shape* shape, const char* name = "shape");
ShapeView to_view(const graze_view* view, const char* name = "shapes");
TileView to_tiles(const graze_tiles* tiles);
/// Only the kinds of view that have an array per coordinate.
Targets to_plain_targets(const graze_targets& targets);

template <class T>
Column<T> to_column(const graze_column* given, std::size_t count, const char* name) {
  if (required(given, name).size != sizeof *given) {
    misuse(std::string("the size of ") + name + " must be sizeof(graze_column)");
  }
  if (given->first == nullptr && count != 0) is_null(name);
  return column(static_cast<const T*>(given->first), count, given->stride);
}

/// What a C call's `targets` stand for.
struct Filtered {
  TargetsRef targets;
  Filter filter;

  explicit Filtered(const graze_targets* given);
};

}  // namespace graze::c_api
