#pragma once

#include <cstddef>
#include <graze/executor.hpp>
#include <graze/index.hpp>
#include <graze/move.hpp>
#include <graze/proxy.hpp>
#include <graze/targets.hpp>
#include <new>
#include <span>
#include <type_traits>

#include "simd/data/shapes.hpp"

namespace graze {

/// The library's one way into the private parts of its public classes.
struct Internals {
  using IndexState = Index::State;

  template <class T>
  struct ColumnParts {
    const void* first;
    std::size_t size, stride;
    bool single;
    T for_all;
  };

  template <class T>
  static ColumnParts<T> parts(const Column<T>& column) {
    return {column.first_, column.size_, column.stride_, column.single_, column.for_all_};
  }

  static Column<float> column(const Radii& radii) {
    return radii.shared_ ? Column<float>(radii.for_all_) : Column<float>(radii.each_);
  }

  static const auto& variant(const ShapeRef& shape) { return shape.shape_; }
  static const auto& variant(const TargetsRef& targets) { return targets.targets_; }

  static const simd::Shapes& shapes(const ShapeView& view) {
    return *std::launder(reinterpret_cast<const simd::Shapes*>(view.lowered_));
  }

  static ShapeView unset_view() { return ShapeView(ShapeView::Unset{}); }

  /// Starts the life of the view's description, for the caller to fill in.
  static simd::Shapes& reset(ShapeView& view) {
    static_assert(sizeof(simd::Shapes) == sizeof view.lowered_);
    static_assert(alignof(simd::Shapes) <= alignof(ShapeView));
    return *new (view.lowered_) simd::Shapes;
  }

  static std::uint32_t mask(Filter filter) { return filter.mask_; }
  static bool skips_self(Filter filter) { return filter.skipped_ == Filter::self; }
  /// Matches no target unless it came from `Filter::skipping`.
  static std::uint32_t skipped(Filter filter) { return filter.skipped_; }

  static const simd::ProxyBlocks& blocks(const Proxy& proxy) {
    return *static_cast<const simd::ProxyBlocks*>(proxy.data_);
  }

  static const simd::OutlineLanes& lanes(const Outline& outline) {
    return *static_cast<const simd::OutlineLanes*>(outline.data_);
  }

  static Outline outline(const simd::OutlineLanes& data, std::shared_ptr<const void> owner) {
    Outline made;
    made.data_ = &data;
    made.owner_ = std::move(owner);
    return made;
  }

  /// Of proxies or outlines.
  template <class Entry>
  static simd::Table table(std::span<const Entry> entries) {
    static_assert(std::is_standard_layout_v<Entry> && offsetof(Entry, data_) == 0);
    return {entries.data(), sizeof(Entry), entries.size()};
  }

  static Job job(void* context, Job::Call call) { return {context, call}; }

  static const void* data(const TileCells& cells) { return cells.data_; }
  static std::size_t cell_bytes(const TileCells& cells) { return cells.cell_bytes_; }
  static bool is_signed(const TileCells& cells) { return cells.signed_; }

  struct MapParts {
    const TileView& tiles;
    std::span<const Outline> outlines;
    Flips flips;
    float overhang;
  };
  static MapParts parts(const TileMap& map) {
    return {map.tiles_, map.outlines_, map.flips_, map.overhang_};
  }

  static void clear(MoveHits& hits) { hits.size_ = 0; }
  static void append(MoveHits& hits, const MoveHit& hit) { hits.hits_[hits.size_++] = hit; }

  /// Null for an index that was never built.
  static const IndexState* state(const Index& index) { return index.state_.get(); }
};

}  // namespace graze
