#include "queries/target_set.hpp"

#include <cassert>
#include <variant>

#include "base/work.hpp"
#include "bvh/index.hpp"
#include "geometry/convex/convex_part.hpp"
#include "search/path.hpp"

namespace graze {

using namespace core;

namespace {

constexpr simd::Shapes no_shapes{};

}  // namespace

TargetSet::TargetSet(const TargetsRef& targets, Filter filter, Batch batch)
    : kernel_(kernels()),
      mask_(Internals::mask(filter)),
      skipped_(Internals::skipped(filter)),
      skips_self_(Internals::skips_self(filter)),
      shapes_(&no_shapes) {
  if (skips_self_ && !batch) {
    misuse("skipping self is for the _each calls; for one shape, give the index to skip");
  }
  std::visit([this](const auto& typed) { adopt(typed); }, Internals::variant(targets));
  if (has_view()) listed_ = shapes_->size;
  if (batch && form_ == Form::tiles) tiles_->expect(*batch);
  // Kernels test only layers that differ between shapes.
  if (has_view() && is_single(shapes_->layers) && (shapes_->layers.value & mask_) == 0) {
    form_ = Form::view;
    shapes_ = &no_shapes;
  }
}

void TargetSet::adopt(const ShapeView& view) { shapes_ = &internal(view); }

void TargetSet::adopt(const TileMap& map) {
  form_ = Form::tiles;
  listed_ = tiles_.emplace(map).size();
  focus_ = {&*tiles_, 0, static_cast<std::uint32_t>(listed_)};
}

void TargetSet::adopt(const Level* level) {
  form_ = Form::level;
  level_ = &core::index_of(*level);
  listed_ = level_->size();
  has_one_way_ = (level_->layers() & Level::one_way) != 0;
}

void TargetSet::adopt(const Index* index) {
  form_ = Form::index;
  tree_ = &tree_of(*index);
  shapes_ = &tree_->shapes();
}

void TargetSet::visit_along(const simd::Path& path, simd::Visitor visitor) const {
  switch (form_) {
    case Form::view:
      return kernel_.overlap().scan_by_time(*shapes_, path, mask_, visitor);
    case Form::index:
      work.steps +=
          kernel_.pairs().visit_by_time(tree_->boxes().tree(), path, {mask_, all_layers}, visitor);
      return;
    case Form::tiles:
      return tiles_->visit_along(path, mask_, visitor);
    case Form::level:
      return visit_level_along(path, visitor);
  }
}

void TargetSet::visit_near(const Rect& box, simd::Visitor visitor) const {
  if (form_ == Form::level) return visit_level_near(box, visitor);
  tiles_->visit_near(box, mask_, visitor);
}

void TargetSet::for_each_walker(FunctionRef<void(const TileWalker&)> visit) const {
  if (form_ == Form::tiles) return visit(walker());
  const std::span<const LevelIndex::Item> items = *level_->few_sheets();
  for (const LevelIndex::Item& item : items) visit({*item.sheet->walker, kernel_, mask_});
}

void TargetSet::for_each_near(const Rect& box, Vec2 move,
                              FunctionRef<void(std::uint32_t)> visit) const {
  auto visit_all = [&](std::uint32_t handle) {
    ++work.steps;
    visit(handle);
    return time_limit(1);
  };
  visit_along(path_of(padded(box), move), visitor(visit_all, time_limit(1)));
}

bool TargetSet::is_sparse(const ShapeRef& shape) const {
  if (!can_rank() || shape.get_if<Rect>() != nullptr || shape.get_if<Circle>() != nullptr)
    return false;
  const Rect box = culling_box(GenericShape(shape));
  const Vec2 sides{box.max.x - box.min.x, box.max.y - box.min.y};
  // A box that is narrower than this on either axis holds few targets for its length.
  const Vec least = form_ == Form::tiles
                        ? Vec{std::abs(tiles_->axis(0).step), std::abs(tiles_->axis(1).step)} * 16
                    : form_ == Form::level ? Vec{1, 1} * double{level_->dense_side()}
                                           : Vec{2, 2} * double{tree_->boxes().leaf_size()};
  if (!(double{sides.x} > least.x && double{sides.y} > least.y)) return false;
  if (!is_one_part(shape)) return true;
  const ExactPart only(shape, 0, posed_part(shape, 0));
  return 8 * (only.thickness + 2 * only.radius) < double{lesser(sides.x, sides.y)};
}

void TargetSet::search(HullKey key, RankedVisit visit, Rank limit) const {
  assert(can_rank());
  if (form_ == Form::index) return tree_->search({mask_, all_layers}, key, visit, limit);
  if (form_ == Form::level) return search_level(key, visit, limit);
  const auto key_of_box = [&](const Rect& box, std::uint32_t /*node*/) {
    return key(box, tiles_->is_shaped() ? Fit::loose : Fit::box);
  };
  tiles_->search(mask_, {key_of_box, visit, limit});
}

}  // namespace graze
