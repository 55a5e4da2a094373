#pragma once

// The library's access to the private members of its public classes. Each function is a template,
// so this header needs none of those classes, and a caller includes only the ones that it uses.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

#include "simd/data/shapes.hpp"

namespace graze {

struct Internals {
  /// Calls a private constructor.
  template <class Class, class... Arguments>
  static Class make(Arguments... arguments) {
    return Class(arguments...);
  }

  // ---- Column

  template <class T>
  struct ColumnParts {
    const void* first;
    std::size_t size, stride;
    bool single;
    T for_all;
  };
  template <template <class> class Column, class T>
  static ColumnParts<T> parts(const Column<T>& column) {
    return {column.first_, column.size_, column.stride_, column.single_, column.for_all_};
  }

  // ---- ShapeRef, TargetsRef and the views

  static const auto& variant(const auto& reference) { return reference.held_; }

  static const simd::Shapes& shapes(const auto& view) {
    return *std::launder(reinterpret_cast<const simd::Shapes*>(view.internal_));
  }
  /// Starts the life of a view's internal form, for the caller to fill in.
  template <class View>
  static simd::Shapes& reset(View& view) {
    static_assert(sizeof(simd::Shapes) == sizeof view.internal_);
    static_assert(alignof(simd::Shapes) <= alignof(View));
    return *new (view.internal_) simd::Shapes;
  }

  /// Null if each circle has its own radius, which `each_radius` then gives.
  static const float* shared_radius(const auto& radii) {
    return radii.shared_ ? &radii.for_all_ : nullptr;
  }
  static std::span<const float> each_radius(const auto& radii) { return radii.each_; }

  // ---- Filter

  static std::uint32_t mask(auto filter) { return filter.mask_; }
  static bool skips_self(auto filter) { return filter.skipped_ == filter.self; }
  /// Matches no target unless the filter came from `Filter::skipping`.
  static std::uint32_t skipped(auto filter) { return filter.skipped_; }

  // ---- Proxy and Outline

  static const simd::ProxyBlocks& blocks(const auto& proxy) {
    return *static_cast<const simd::ProxyBlocks*>(proxy.data_);
  }
  static const simd::OutlineLanes& lanes(const auto& outline) {
    return *static_cast<const simd::OutlineLanes*>(outline.data_);
  }
  static void adopt(auto& outline, const simd::OutlineLanes& data,
                    const std::shared_ptr<const void>& owner) {
    outline.data_ = &data;
    outline.owner_ = owner;
  }
  template <class Entry>
  static simd::Table table(std::span<const Entry> entries) {
    static_assert(std::is_standard_layout_v<Entry> && offsetof(Entry, data_) == 0);
    return {entries.data(), sizeof(Entry), entries.size()};
  }

  // ---- TileCells and TileMap

  static const void* data(const auto& cells) { return cells.data_; }
  static std::size_t cell_bytes(const auto& cells) { return cells.cell_bytes_; }
  static bool is_signed(const auto& cells) { return cells.signed_; }
  static auto& description(auto& map) { return map.description_; }

  // ---- MoveHits and Index

  static void clear(auto& hits) { hits.size_ = 0; }
  static auto& append(auto& hits) { return hits.hits_[hits.size_++]; }

  /// Null for an index that was never built.
  static const auto* state(const auto& index) { return index.state_.get(); }
};

}  // namespace graze
