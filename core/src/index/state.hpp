#pragma once

#include <array>
#include <cstdint>
#include <graze/index.hpp>
#include <vector>

#include "batch/shapes.hpp"
#include "index/box_tree.hpp"
#include "reference/parts.hpp"

namespace graze {

struct Index::State {
  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  void build(const simd::Shapes& from);

  std::uint32_t index_in(std::uint32_t slot) const { return tree.tree().lowest[slot]; }

  /// A rect is read from its leaf, which a search has just brought into the cache.
  template <class Body>
  auto with_shape_in(std::uint32_t slot, Body body) const {
    if (shapes.kind == simd::Kind::rect) return body(reference::box_in(tree.tree().boxes, slot));
    return with_shape(shapes, index_in(slot), body);
  }

  /// Points into the vectors below.
  simd::Shapes shapes{};
  BoxTree tree;

  std::array<std::vector<float>, 4> floats;
  std::vector<std::uint32_t> which, layers;
  std::vector<Proxy> proxies;
};

using IndexState = Internals::IndexState;

/// The state of an index, or an empty one if it was never built.
const IndexState& state_of(const Index& index);

/// The tree as a search with `mask` sees it. Shapes without layers are on all, which 0 still hides.
inline const simd::Tree& tree_for(const IndexState& state, std::uint32_t mask) {
  static constexpr simd::Tree nothing{};
  return mask != 0 ? state.tree.tree() : nothing;
}

}  // namespace graze
