#pragma once

// One interface over the forms of targets: a view, an index, a tile map and a level.

#include <cstddef>
#include <cstdint>
#include <graze/targets.hpp>
#include <optional>

#include "base/dispatch.hpp"
#include "bvh/shape_bvh.hpp"
#include "level/level_index.hpp"
#include "tiles/tile_walker.hpp"

namespace graze::core {

/// Checked targets as a filter sees them. Points into the `TargetsRef`.
class TargetSet {
 public:
  enum class Form : std::uint8_t { view, index, tiles, level };
  /// The number of shapes or points of an `_each` call; none for any other call.
  using Batch = std::optional<std::size_t>;

  TargetSet(const TargetsRef& targets, Filter filter, Batch batch = {});
  TargetSet(TargetsRef&&, Filter, Batch = {}) = delete;
  TargetSet(const TargetSet&) = delete;
  TargetSet& operator=(const TargetSet&) = delete;

  Kernels kernel() const { return kernel_; }
  std::uint32_t mask() const { return mask_; }
  Form form() const { return form_; }
  bool has_view() const { return form_ == Form::view || form_ == Form::index; }
  std::size_t size() const { return has_view() ? shapes_->size : listed_; }
  /// The number of targets that were given, even if the mask sees none of them.
  std::size_t listed() const { return listed_; }

  /// The shapes of a view or an index; for other forms, an empty view of rects.
  const simd::Shapes& shapes() const { return *shapes_; }
  const ShapeBvh& tree() const { return *tree_; }

  /// Whether the targets are a tile map, or a level of a few maps and no objects.
  bool is_tiles() const {
    return form_ == Form::tiles || (form_ == Form::level && level_->few_sheets());
  }
  /// Requires `is_tiles()`.
  void for_each_walker(FunctionRef<void(const TileWalker&)> visit) const;
  /// Whether a level makes this target one-way.
  bool is_one_way(std::uint32_t index) const { return has_one_way_ && is_one_way_in_level(index); }

  /// Selects shape or point `query` of an `_each` call, for `Filter::skipping_self`.
  void set_query(std::size_t query) { skipped_ = skipped_by(static_cast<std::uint32_t>(query)); }
  /// The index that the current query leaves out; no target's index if it leaves out none.
  std::uint32_t skipped() const { return skipped_; }
  std::uint32_t skipped_by(std::uint32_t query) const { return skips_self_ ? query : skipped_; }
  bool skips_any() const { return skips_self_ || skipped_ != no_index; }

  // A visit names a target by a handle: its slot in an index, and otherwise its index.

  std::uint32_t index_of(std::uint32_t handle) const {
    return form_ == Form::index ? tree_->boxes().index_in(handle) : handle;
  }

  /// Calls `body` with the target as its own type. A skipped one appears as an invalid rect.
  template <class Body>
  auto with_target(std::uint32_t handle, Body body) const {
    if (form_ != Form::index || index_of(handle) == skipped_)
      return with_target_at(index_of(handle), body);
    return tree_->with_shape_in(handle, body);
  }
  /// The same, by index.
  template <class Body>
  auto with_target_at(std::uint32_t index, Body body) const {
    return index == skipped_ ? body(no_rect) : with_listed_target(index, body);
  }

  /// The same, even if the target is skipped.
  template <class Body>
  auto with_listed_target(std::uint32_t index, Body body) const {
    LevelIndex::Row at{shapes_, index};
    if (form_ == Form::level && !is_in_focus(index)) at = locate(index);
    return is_in_focus(index) ? focus_.grid->with_shape(index - focus_.first, body)
                              : with_shape(*at.view, at.row, body);
  }

  /// Visits at least the targets that overlap the box, and whose index is at most the limit.
  /// Requires that there is no view.
  void visit_near(const Rect& box, simd::Visitor visitor) const;

  /// As `TileWalker::walk`. Also returns false, with no visit, for a view or an index.
  template <class Visit>
  bool walk(Vec2 from, Vec delta, Visit visit) const {
    if (form_ == Form::tiles) return walker().walk(from, delta, visit);
    return form_ == Form::level && walk_level(from, delta, visit);
  }

  /// Visits, in no set order, at least the targets that the path reaches by the `time_limit`.
  void visit_along(const simd::Path& path, simd::Visitor visitor) const;

  /// Calls `visit(handle)`, in no set order, for at least the targets that touch a box as it moves.
  void for_each_near(const Rect& box, Vec2 move, FunctionRef<void(std::uint32_t)> visit) const;
  GenericShape generic(std::uint32_t handle) const {
    return with_target(handle, [](const auto& target) { return GenericShape(target); });
  }

  /// A view is scanned in any case, so it has no ranked search.
  bool can_rank() const { return form_ != Form::view; }
  /// Whether a shape's bounding box holds many more targets than the shape is likely to meet, as a
  /// long slanted one's does. A ranked search then finds its candidates faster.
  bool is_sparse(const ShapeRef& shape) const;
  void search(HullKey key, RankedVisit visit, Rank limit) const;

 private:
  void adopt(const ShapeView& view);
  void adopt(const TileMap& map);
  void adopt(const Index* index);
  void adopt(const Level* level);

  const TileWalker& walker() const {
    if (!walker_) walker_.emplace(kernel_, *tiles_, mask_);
    return *walker_;
  }
  bool is_in_focus(std::uint32_t index) const { return index - focus_.first < focus_.size; }

  // These are in level_targets.cpp.

  const TileGrid& focus_on(const Sheet& sheet) const;
  /// Gives an object's row. For a cell it moves the focus there, or else gives an invalid shape.
  LevelIndex::Row locate(std::uint32_t index) const;
  bool is_one_way_in_level(std::uint32_t index) const;
  void visit_level_near(const Rect& box, simd::Visitor visitor) const;
  void visit_level_along(const simd::Path& path, simd::Visitor visitor) const;
  bool walk_level(Vec2 from, Vec delta, FunctionRef<double(std::uint32_t)> visit) const;
  void search_level(HullKey key, RankedVisit visit, Rank limit) const;

  Kernels kernel_;
  std::uint32_t mask_;
  std::uint32_t skipped_;
  bool skips_self_;
  Form form_ = Form::view;
  std::size_t listed_;
  const simd::Shapes* shapes_;
  const ShapeBvh* tree_ = nullptr;
  const LevelIndex* level_ = nullptr;
  bool has_one_way_ = false;
  /// The grid of a tile map, or the one of a level that was last searched, and its indices.
  mutable struct {
    const TileGrid* grid;
    std::uint32_t first, size;
  } focus_{};
  std::optional<TileGrid> tiles_;
  mutable std::optional<TileWalker> walker_;
};

}  // namespace graze::core
