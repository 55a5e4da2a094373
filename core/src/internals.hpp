#pragma once

#include <cstddef>
#include <graze/index.hpp>
#include <graze/proxy.hpp>
#include <graze/tiles.hpp>
#include <graze/views.hpp>
#include <span>
#include <type_traits>

#include "simd/data.hpp"

namespace graze {

/// The library's one way into the private parts of its public classes.
struct Internals {
  using IndexState = Index::State;

  static const simd::ProxyData& data(const Proxy& proxy) {
    return *static_cast<const simd::ProxyData*>(proxy.data_);
  }

  static simd::ProxyTable table(std::span<const Proxy> proxies) {
    static_assert(std::is_standard_layout_v<Proxy> && offsetof(Proxy, data_) == 0);
    return {proxies.data(), sizeof(Proxy), proxies.size()};
  }

  static bool is_shared(const Radii& radii) { return radii.shared_; }
  static std::span<const float> each(const Radii& radii) { return radii.each_; }

  static const void* data(const TileCells& cells) { return cells.data_; }
  static std::size_t cell_bytes(const TileCells& cells) { return cells.cell_bytes_; }

  /// Null for an index that was never built.
  static const IndexState* state(const Index& index) { return index.state_.get(); }
};

}  // namespace graze
