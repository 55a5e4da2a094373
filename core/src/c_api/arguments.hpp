#pragma once

// The handles, and the C++ forms of the structs that C calls take.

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

AnyShape to_shape(const graze_shape* shape, const char* name = "shape");
AnyView to_view(const graze_view* view, const char* name = "shapes");
TileView to_tiles(const graze_tiles* tiles);

/// `Targets`, and the mask that they are seen through.
struct Seen {
  Targets targets;
  std::uint32_t mask;

  explicit Seen(const graze_targets* given);
  /// Throws unless the targets are an index.
  const Index& index() const;
};

}  // namespace graze::c_api
