#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/targets.hpp>
#include <optional>
#include <variant>

#include "batch/dispatch.hpp"
#include "batch/shapes.hpp"
#include "index/state.hpp"
#include "targets/tile_grid.hpp"

namespace graze {

/// Checked `Targets` and the mask that they are seen through.
class TargetSet {
 public:
  TargetSet(const Targets& targets, std::uint32_t mask) : kernel_(kernels()), mask_(mask) {
    std::visit([this](const auto& typed) { adopt(typed); }, targets);
  }

  const simd::Kernels& kernel() const { return kernel_; }
  std::uint32_t mask() const { return mask_; }
  /// Null unless the targets are of that sort.
  const IndexState* index() const { return index_; }
  const TileGrid* tiles() const { return tiles_ ? &*tiles_ : nullptr; }
  /// The shapes of a view or an index; for tiles, an empty view of rects.
  const simd::Shapes& shapes() const { return shapes_; }

  /// For targets of that kind.
  Rect rect(std::uint32_t i) const { return tiles_ ? tiles_->rect(i) : rect_at(shapes_.rects, i); }

  // A visit names a target by a handle: its slot in an index, and otherwise its index.

  std::uint32_t index_of(std::uint32_t handle) const {
    return index_ != nullptr ? index_->index_in(handle) : handle;
  }

  template <class Body>
  auto with_target(std::uint32_t handle, Body body) const {
    if (index_ != nullptr) return index_->with_shape_in(handle, body);
    return tiles_ ? body(tiles_->rect(handle)) : with_shape(shapes_, handle, body);
  }

  /// Visits, in no set order, at least the targets that the path reaches by `visitor.limit`.
  void visit_along(const simd::Path& path, simd::Visitor visitor) const {
    if (mask_ == 0) return;
    if (index_ != nullptr) {
      kernel_.visit_by_time(index_->tree.tree(), path, {mask_, all_layers}, visitor);
    } else if (tiles_) {
      tiles_->visit_along(path, mask_, visitor);
    } else {
      kernel_.scan_path(shapes_, path, mask_, visitor);
    }
  }

 private:
  template <class View>
  void adopt(const View& view) {
    shapes_ = lowered(view);
  }
  void adopt(const TileView& tiles) { tiles_.emplace(tiles); }
  void adopt(std::reference_wrapper<const Index> index) {
    index_ = &state_of(index);
    shapes_ = index_->shapes;
  }

  const simd::Kernels& kernel_;
  std::uint32_t mask_;
  simd::Shapes shapes_{};
  const IndexState* index_ = nullptr;
  std::optional<TileGrid> tiles_;
};

}  // namespace graze
