#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/targets.hpp>
#include <optional>

#include "base/dispatch.hpp"
#include "broad/tile_walker.hpp"
#include "queries/shape_tree.hpp"
#include "shapes/tile_outlines.hpp"

namespace graze::core {

/// Checked targets as a filter sees them. It points into the `TargetsRef`.
class TargetSet {
 public:
  enum class Form : std::uint8_t { view, index, tiles };
  /// Whether the call is for one shape or point, or for each of a view.
  enum class Askers : std::uint8_t { one, each };

  TargetSet(const TargetsRef& targets, Filter filter, Askers askers = Askers::one);
  TargetSet(TargetsRef&&, Filter, Askers = Askers::one) = delete;
  TargetSet(const TargetSet&) = delete;
  TargetSet& operator=(const TargetSet&) = delete;

  const simd::Kernels& kernel() const { return kernel_; }
  std::uint32_t mask() const { return mask_; }
  Form form() const { return form_; }
  std::size_t size() const { return form_ == Form::tiles ? tiles_->size() : shapes_->size; }
  /// How many it was given, even if the mask sees none of them.
  std::size_t listed() const { return listed_; }

  /// The shapes of a view or an index; for tiles, an empty view of rects.
  const simd::Shapes& shapes() const { return *shapes_; }
  const ShapeTree& tree() const { return *tree_; }
  const TileGrid& tiles() const { return *tiles_; }
  const TileWalker& walker() const {
    if (!walker_) walker_.emplace(kernel_, *tiles_, mask_);
    return *walker_;
  }

  /// Makes shape or point `asker` of an `_each` call the one that asks.
  void ask_as(std::size_t asker) { skipped_ = skipped_by(static_cast<std::uint32_t>(asker)); }
  /// The index that the asker leaves out. Where it leaves out none, no target has this index.
  std::uint32_t skipped() const { return skipped_; }
  std::uint32_t skipped_by(std::uint32_t asker) const { return skips_self_ ? asker : skipped_; }
  bool skips_any() const { return skips_self_ || skipped_ != no_index; }

  // A visit names a target by a handle: its slot in an index, and otherwise its index.

  std::uint32_t index_of(std::uint32_t handle) const {
    return form_ == Form::index ? tree_->boxes().index_in(handle) : handle;
  }

  /// Calls `body` with the target as its own type. A skipped one appears as an invalid rect.
  template <class Body>
  auto with_target(std::uint32_t handle, Body body) const {
    const bool hidden = index_of(handle) == skipped_;
    if (!hidden && !outlines_.empty() && outlines_.shapes(tiles_->word(handle))) {
      return body(Figure(outlines_.placed(tiles_->word(handle), tiles_->rect(handle))));
    }
    if (hidden || form_ == Form::tiles) return body(hidden ? no_rect : tiles_->rect(handle));
    return form_ == Form::index ? tree_->with_shape_in(handle, body)
                                : with_shape(*shapes_, handle, body);
  }

  /// The same, for targets that are known to be rects, of which none is skipped.
  Rect rect(std::uint32_t handle) const {
    if (form_ == Form::tiles) return tiles_->rect(handle);
    return form_ == Form::index ? tree_->boxes().box(handle) : RectReader(*shapes_)[handle];
  }

  /// Visits, in no set order, at least the targets that the path reaches by the `time_limit`.
  void visit_along(const simd::Path& path, simd::Visitor visitor) const;

  /// A view is scanned in any case, so it has no ranked search.
  bool can_rank() const { return form_ != Form::view; }
  void search(HullKey key, RankedVisit visit, Rank limit) const;

 private:
  void adopt(const ShapeView& view);
  template <class Plain>
  void adopt(const Plain& view);
  void adopt(const TileView& tiles);
  void adopt(const TileMap& map);
  void adopt(const Index* index);

  const simd::Kernels& kernel_;
  std::uint32_t mask_;
  std::uint32_t skipped_;
  bool skips_self_;
  Form form_ = Form::view;
  std::size_t listed_;
  const simd::Shapes* shapes_;
  const ShapeTree* tree_ = nullptr;
  std::optional<TileGrid> tiles_;
  TileOutlines outlines_;
  mutable std::optional<TileWalker> walker_;
  ShapeView own_view_ = Internals::unset_view();
};

}  // namespace graze::core
