#include "queries/target_set.hpp"

#include <cassert>
#include <variant>

#include "base/work.hpp"
#include "queries/index.hpp"

namespace graze {

using namespace core;

namespace {

constexpr simd::Shapes no_shapes{};

}  // namespace

TargetSet::TargetSet(const TargetsRef& targets, Filter filter, Askers askers)
    : kernel_(kernels()),
      mask_(Internals::mask(filter)),
      skipped_(Internals::skipped(filter)),
      skips_self_(Internals::skips_self(filter)),
      shapes_(&no_shapes) {
  if (skips_self_ && askers == Askers::one) {
    misuse("skipping self is for the _each calls; for one shape, give the index to skip");
  }
  std::visit([this](const auto& typed) { adopt(typed); }, Internals::variant(targets));
  listed_ = size();
  // Kernels test only layers that differ between shapes.
  if (form_ != Form::tiles && is_single(shapes_->layers) && (shapes_->layers.value & mask_) == 0) {
    form_ = Form::view;
    shapes_ = &no_shapes;
  }
}

void TargetSet::adopt(const ShapeView& view) { shapes_ = &lowered(view); }

template <class Plain>
void TargetSet::adopt(const Plain& view) {
  lower(view, own_view_);
  adopt(own_view_);
}

void TargetSet::adopt(const TileView& tiles) {
  form_ = Form::tiles;
  tiles_.emplace(tiles);
}

void TargetSet::adopt(const TileMap& map) {
  const auto [tiles, outlines, flips, overhang] = Internals::parts(map);
  form_ = Form::tiles;
  tiles_.emplace(tiles, TileGrid::Extras{flips == Flips::tiled ? TileOutlines::tiled_flags : 0,
                                         !outlines.empty(), overhang});
  outlines_ = {outlines, flips, tiles.tile_size};
}

void TargetSet::adopt(const Index* index) {
  form_ = Form::index;
  tree_ = &tree_of(*index);
  shapes_ = &tree_->shapes();
}

void TargetSet::visit_along(const simd::Path& path, simd::Visitor visitor) const {
  switch (form_) {
    case Form::view:
      return kernel_.scan_by_time(*shapes_, path, mask_, visitor);
    case Form::index:
      work.steps +=
          kernel_.visit_by_time(tree_->boxes().tree(), path, {mask_, all_layers}, visitor);
      return;
    case Form::tiles:
      return tiles_->visit_along(path, mask_, visitor);
  }
}

void TargetSet::search(HullKey key, RankedVisit visit, Rank limit) const {
  assert(can_rank());
  if (form_ == Form::index) return tree_->search({mask_, all_layers}, key, visit, limit);
  const auto key_of_box = [&](const Rect& box, std::uint32_t /*node*/) {
    return key(box, tiles_->is_shaped() ? Fit::loose : Fit::box);
  };
  tiles_->search(mask_, {key_of_box, visit, limit});
}

}  // namespace graze
