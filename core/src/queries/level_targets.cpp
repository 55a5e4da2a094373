// The searches of a `TargetSet` in a level: down its BVH, and then within each grid that is
// reached.

#include "base/work.hpp"
#include "queries/target_set.hpp"
#include "search/path.hpp"

namespace graze::core {

namespace {

using Item = LevelIndex::Item;

/// Calls `take(item)`, which returns the next limit, for at least the items that the kernel
/// `descend` would find in the BVH. The room at `start` comes first, and is the only one if it then
/// holds all that is `left()` of the search.
template <class Left, class Descend, class Take>
void for_each_item(const LevelIndex& level, std::uint32_t mask, std::int32_t limit, Vec2 start,
                   Left left, Descend descend, Take take) {
  if (const auto few = level.few_sheets()) {
    for (const Item& item : *few) {
      if (limit >= 0 && (item.sheet->layers & mask) != 0) limit = take(item);
    }
    return;
  }
  const std::uint32_t room = level.rooms().near(start);
  const Item* const home = room != no_index ? &level.item_of(room) : nullptr;
  if (home != nullptr && ((limit = take(*home)) < 0 || level.rooms().holds(room, left()))) return;
  auto take_slot = [&](std::uint32_t slot) {
    return &level.item_in(slot) == home ? limit : limit = take(level.item_in(slot));
  };
  work.steps += descend(level.boxes().tree(), visitor(take_slot, limit));
}

}  // namespace

const TileGrid& TargetSet::focus_on(const Sheet& sheet) const {
  focus_ = {&*sheet.grid, sheet.first, static_cast<std::uint32_t>(sheet.grid->size())};
  return *sheet.grid;
}

LevelIndex::Row TargetSet::locate(std::uint32_t index) const {
  static const simd::Shapes nothing = as_view(no_rect);
  if (level_->is_object(index)) return level_->object(index);
  if (const Sheet* sheet = level_->sheet_of(level_->cell_of(index))) focus_on(*sheet);
  return {&nothing, 0};
}

bool TargetSet::is_one_way_in_level(std::uint32_t index) const {
  if (!is_in_focus(index) && !level_->is_object(index)) locate(index);
  const std::uint32_t layers =
      is_in_focus(index)         ? focus_.grid->layers_of(focus_.grid->word(index - focus_.first))
      : level_->is_object(index) ? level_->parts().objects[index].tags.layers
                                 : 0;
  return (layers & (Level::solid | Level::one_way)) == Level::one_way;
}

// An item's number is at most its first index, so the BVH may cull by a limit on indices.
void TargetSet::visit_level_near(const Rect& box, simd::Visitor visitor) const {
  const auto descend = [&](const simd::Tree& tree, simd::Visitor own) {
    return kernel_.pairs().visit_by_index(tree, padded(box).box, {mask_, all_layers}, own);
  };
  const auto left = [&] { return padded(box).box; };
  for_each_item(*level_, mask_, visitor.limit, box.min, left, descend, [&](const Item& item) {
    const auto limit_in_item = [&] {
      return greater(visitor.limit - static_cast<std::int32_t>(item.index), stop_search);
    };
    auto visit = [&](std::uint32_t cell) {
      visitor.limit = visitor.visit(visitor.context, item.index + cell);
      return limit_in_item();
    };
    if (limit_in_item() < 0) return visitor.limit;
    if (item.sheet == nullptr) {
      visit(0);
    } else {
      focus_on(*item.sheet).visit_near(box, mask_, core::visitor(visit, limit_in_item()));
    }
    return visitor.limit;
  });
}

void TargetSet::visit_level_along(const simd::Path& path, simd::Visitor visitor) const {
  const auto descend = [&](const simd::Tree& tree, simd::Visitor own) {
    return kernel_.pairs().visit_by_time(tree, path, {mask_, all_layers}, own);
  };
  const auto left = [&] { return box_around(path, visitor.limit); };
  for_each_item(*level_, mask_, visitor.limit, path.box.min, left, descend, [&](const Item& item) {
    auto visit = [&](std::uint32_t cell) {
      return visitor.limit = visitor.visit(visitor.context, item.index + cell);
    };
    if (item.sheet == nullptr) return visit(0);
    focus_on(*item.sheet).visit_along(path, mask_, core::visitor(visit, visitor.limit));
    return visitor.limit;
  });
}

bool TargetSet::walk_level(Vec2 from, Vec delta, FunctionRef<double(std::uint32_t)> visit) const {
  if (!finite(to_float(delta)) || is_zero(delta)) return false;
  const auto path = [&] { return path_of(PaddedBox({from, from}), to_float(delta)); };
  const auto descend = [&](const simd::Tree& tree, simd::Visitor own) {
    return kernel_.pairs().visit_by_time(tree, path(), {mask_, all_layers}, own);
  };
  double share = 1;
  const auto limit = [&] {
    return share < 0 ? stop_search : time_limit(static_cast<float>(share));
  };
  const auto left = [&] {
    const Vec2 end = in_float(to_double(from) + delta * share);
    return padded(merged({from, from}, {end, end})).box;
  };
  for_each_item(*level_, mask_, limit(), from, left, descend, [&](const Item& item) {
    const auto visit_cell = [&](std::uint32_t cell) { return share = visit(item.index + cell); };
    auto visit_timed = [&](std::uint32_t cell) {
      visit_cell(cell);
      return limit();
    };
    if (item.sheet == nullptr) return visit_timed(0);
    const TileGrid& grid = focus_on(*item.sheet);
    if (!TileWalker(*item.sheet->walker, kernel_, mask_).walk(from, delta, visit_cell))
      grid.visit_along(path(), mask_, visitor(visit_timed, limit()));
    return limit();
  });
  return true;
}

void TargetSet::search_level(HullKey key, RankedVisit visit, Rank limit) const {
  const auto key_of_box = [&](const Rect& box, std::uint32_t /*node*/) {
    return key(box, Fit::loose);
  };
  const auto visit_slot = [&](std::uint32_t slot) {
    const Item& item = level_->item_in(slot);
    if (item.sheet == nullptr) return limit = visit(item.index);
    // Within a grid, ranks count from its first cell.
    const auto limit_in_grid = [&] { return limit - lesser(index_in(limit), item.index); };
    const auto visit_cell = [&](std::uint32_t cell) {
      limit = visit(item.index + cell);
      return limit_in_grid();
    };
    const TileGrid& grid = focus_on(*item.sheet);
    const auto key_of_cells = [&](const Rect& box, std::uint32_t /*node*/) {
      return key(box, grid.is_shaped() ? Fit::loose : Fit::box);
    };
    grid.search(mask_, {key_of_cells, visit_cell, limit_in_grid()});
    return limit;
  };
  level_->boxes().search({mask_, all_layers}, {key_of_box, visit_slot, limit});
}

}  // namespace graze::core
