#include "mover/solid_groups.hpp"

#include <algorithm>
#include <new>
#include <string>

#include "base/heap_sort.hpp"
#include "search/path.hpp"
#include "search/sample.hpp"
#include "shapes/generic_shape.hpp"

namespace graze::core {

namespace {

void require_few_groups(std::size_t groups) {
  if (groups <= max_solid_groups) return;
  misuse(std::to_string(groups) + " groups of solids are over the limit of " +
         std::to_string(max_solid_groups));
}

Filter filter_of(const Solids& group) {
  const std::uint32_t mask = group.mask & Internals::mask(group.filter);
  return Internals::skips_self(group.filter)
             ? Filter::skipping_self(mask)
             : Filter::skipping(Internals::skipped(group.filter), mask);
}

simd::Field moves_of(const char* name, const Column<float>& column, std::size_t size) {
  return is_absent(column) ? single_field(0.0F) : SharedLength(size).checked(name, column);
}

float longest_of(const simd::Field& moves, std::size_t size) {
  const FloatReader reader(moves);
  // Non-negative floats sort like their bits, and an integer maximum has a shorter latency.
  std::uint32_t most = 0;
  for (std::size_t i = 0; i < (is_single(moves) ? 1 : size); ++i) {
    const auto bits = bit_copy<std::uint32_t>(std::abs(reader[i]));
    most = std::max(most, bits < bit_copy<std::uint32_t>(infinity) ? bits : 0);
  }
  return bit_copy<float>(most);
}

Rect box_of(const simd::Shapes& shapes, std::uint32_t index) {
  return with_shape(shapes, index, [](const auto& shape) { return padded(shape).box; });
}

double longer_side(Vec v) { return greater(std::abs(v.x), std::abs(v.y)); }

float finite_or_zero(const simd::Field& field, std::uint32_t index) {
  const float value = FloatReader(field)[index];
  return is_finite(value) ? value : 0;
}

}  // namespace

Vec pivot_of(const ShapeRef& shape) {
  if (const auto* placed = shape.get_if<PlacedOutline>()) return to_double(placed->position);
  if (const auto* circle = shape.get_if<Circle>()) return to_double(circle->center);
  if (const auto* capsule = shape.get_if<Capsule>())
    return (to_double(capsule->a) + to_double(capsule->b)) * 0.5;
  const auto [min, max] = to_double(culling_box(GenericShape(shape)));
  return (min + max) * 0.5;
}

// A point moves by at most its arm times the angle. The mover may add as much again, to keep a gap.
double swing_of(const ShapeRef& shape, double turn) {
  const DoubleRect box = to_double(culling_box(GenericShape(shape)));
  const Vec pivot = pivot_of(shape);
  const auto furthest = [&](std::size_t axis) {
    return greater(box.max[axis] - pivot[axis], pivot[axis] - box.min[axis]);
  };
  return length({furthest(0), furthest(1)}) * 2 *
         (lesser(std::abs(turn), 2.0) + tolerance::reported_turn);
}

bool may_reach(const Solid& solid, const ShapeRef& shape, const DoubleRect& box) {
  const double swing = solid.turn != 0 ? swing_of(shape, double{solid.turn}) : 0;
  return meet(
      grown(to_double(padded(GenericShape(shape)).swept(to_float(-solid.move))), {swing, swing}),
      box);
}

// An unbounded or invalid shape has no centre to turn about.
float SolidGroups::Group::turn_of(std::uint32_t index) const {
  const float turn = turns ? finite_or_zero(turned, index) : 0;
  const auto is_bounded = [](const auto& shape) {
    return finite(culling_box(shape).min) && finite(culling_box(shape).max);
  };
  return turn != 0 && set.with_listed_target(index, is_bounded) ? turn : 0;
}

Vec2 SolidGroups::Group::reach_of(std::uint32_t index) const {
  const Vec move = move_of(index);
  const float turn = turn_of(index);
  const auto swing = [turn](const ShapeRef& shape) { return swing_of(shape, double{turn}); };
  const double added = turn != 0 ? set.with_listed_target(index, swing) : 0;
  return in_float({std::abs(move.x) + added, std::abs(move.y) + added});
}

Vec SolidGroups::Group::move_of(std::uint32_t index) const {
  if (!mobile) return {0, 0};
  const Vec2 move{FloatReader(moved_x)[index], FloatReader(moved_y)[index]};
  return finite(move) ? to_double(move) : Vec{0, 0};
}

void SolidGroups::measure_moves(Group& group) {
  const TargetSet& set = group.set;
  group.longest_move = {longest_of(group.moved_x, set.size()),
                        longest_of(group.moved_y, set.size())};
  for (std::uint32_t i = 0; group.turns && i < set.size(); ++i) {
    const Vec2 reach = group.reach_of(i);
    group.longest_move = {greater(reach.x, group.longest_move.x),
                          greater(reach.y, group.longest_move.y)};
  }
  constexpr std::size_t few = 32;
  if (set.size() < few || !set.has_view()) return;
  std::array<float, 5> reaches{};
  for (std::uint32_t i = 0; i < reaches.size(); ++i) {
    const auto index = static_cast<std::uint32_t>(sampled_row(i, set.size()));
    const auto [min, max] = to_double(box_of(set.shapes(), index));
    reaches[i] = static_cast<float>(greater(longer_side(max - min), 0.0) +
                                    longer_side(to_double(group.reach_of(index))));
  }
  heap_sort(reaches);
  const double longest = longer_side(to_double(group.longest_move));
  const Vec2 of_all = group.longest_move;
  group.most_move = 2 * reaches[reaches.size() / 2];
  while (double{group.most_move} < longest) {
    if (list_outliers(group)) return;
  }
  group.most_move = infinity;
  group.longest_move = of_all;
}

bool SolidGroups::list_outliers(Group& group) {
  const simd::Shapes& shapes = group.set.shapes();
  const FloatReader xs(group.moved_x);
  const FloatReader ys(group.moved_y);
  std::size_t count = outlier_count_;
  Vec2 longest{0, 0};
  for (std::uint32_t i = 0; i < shapes.size; ++i) {
    const Vec2 size = group.turns ? group.reach_of(i) : Vec2{std::abs(xs[i]), std::abs(ys[i])};
    if (size.x <= longest.x && size.y <= longest.y) [[likely]]
      continue;
    if (!finite(size)) continue;
    if (greater(size.x, size.y) <= group.most_move) {
      longest = {greater(size.x, longest.x), greater(size.y, longest.y)};
    } else if (count == outliers_.size()) {
      group.most_move = greater(4 * group.most_move, greater(size.x, size.y));
      return false;
    } else if ((WordReader(shapes.layers)[i] & group.set.mask()) != 0) {
      const PaddedBox box(box_of(shapes, i));
      outliers_[count++] = {group.number, i,
                            group.turns ? grown(box.box, size) : box.swept({-xs[i], -ys[i]})};
    }
  }
  outlier_count_ = count;
  group.longest_move = longest;
  return true;
}

// A body that starts in another's old place is not pushed out of it again: the other has left.
double SolidGroups::visit_earlier_body(Solid solid, const ShapeRef& shape, Visit visit) const {
  const Vec2 travel = travel_of(solid.index);
  if (is_zero(to_double(travel))) return visit(solid, shape);
  if (!graze::overlaps(*body_, shape) && visit(solid, shape) < 0) return -1;
  solid.arrived = true;
  solid.move = {0, 0};
  solid.turn = 0;
  return visit(solid, moved(GenericShape(shape), travel));
}

double SolidGroups::visit_group(const Group& group, const Rect& box, Vec2 move, double share,
                                Visit visit) const {
  const TargetSet& set = group.set;
  const auto limit = [&] {
    return share < 0 ? stop_search : time_limit(static_cast<float>(share));
  };
  const auto take_index = [&](std::uint32_t index, const ShapeRef& shape) {
    const bool one_way = group.one_way || set.is_one_way(index);
    if (one_way && drop_through_ && !group.mobile) return;
    const Solid solid{group.number,
                      index,
                      one_way,
                      group.mobile,
                      false,
                      group.move_of(index),
                      group.turns ? group.turn_of(index) : 0,
                      finite_or_zero(group.belt, index)};
    const bool has_moved = group.is_batch && index < earlier_;
    share = has_moved ? visit_earlier_body(solid, shape, visit) : visit(solid, shape);
  };
  auto take = [&](std::uint32_t handle) {
    const std::uint32_t index = set.index_of(handle);
    if (group.most_move == infinity ||
        longer_side(to_double(group.reach_of(index))) <= double{group.most_move})
      set.with_target(handle, [&](const ShapeRef& shape) { take_index(index, shape); });
    return limit();
  };
  const Rect own = group.is_batch ? grown(box, longest_travel_) : box;
  if (group.most_move < infinity) {
    const Rect swept = padded(own).swept(move);
    for (const auto& [number, index, path] : std::span(outliers_.data(), outlier_count_)) {
      if (number != group.number || !overlap(path, swept)) continue;
      set.with_target_at(index,
                         [&, index = index](const ShapeRef& shape) { take_index(index, shape); });
      if (share < 0) return share;
    }
  }
  const Rect reach = grown(own, group.longest_move);
  if (!set.has_view() && is_zero(to_double(move))) {
    auto take_all = [&](std::uint32_t index) { return take(index) < 0 ? stop_search : no_limit; };
    set.visit_near(reach, visitor(take_all, no_limit));
  } else {
    set.visit_along(path_of(padded(reach), move), visitor(take, limit()));
  }
  return share;
}

SolidGroups::SolidGroups(std::span<const Solids> groups, bool drop_through, TargetSet::Batch batch)
    : SolidGroups(drop_through, batch) {
  require_few_groups(groups.size());
  for (const Solids& group : groups)
    add(group.shapes, filter_of(group), group.one_way, group.moved_x, group.moved_y, group.turned,
        group.belt);
}

void SolidGroups::add(const TargetsRef& shapes, Filter filter, bool one_way,
                      const Column<float>& moved_x, const Column<float>& moved_y,
                      const Column<float>& turned, const Column<float>& belt) {
  require_few_groups(listed_ + 1);
  Group& group = *new (&slots_[size_].group) Group(shapes, filter, batch_);
  const TargetSet& set = group.set;
  group.moved_x = moves_of("Solids::moved_x", moved_x, set.listed());
  group.moved_y = moves_of("Solids::moved_y", moved_y, set.listed());
  group.turned = moves_of("Solids::turned", turned, set.listed());
  group.belt = moves_of("Solids::belt", belt, set.listed());
  const float most_turn = is_absent(turned) ? 0 : longest_of(group.turned, set.size());
  most_turn_ = greater(most_turn, most_turn_);
  group.turns = most_turn != 0;
  group.number = listed_++;
  group.one_way = one_way;
  group.mobile = !is_absent(moved_x) || !is_absent(moved_y) || !is_absent(turned);
  group.is_batch = Internals::skips_self(filter) && !one_way && set.has_view();
  if (group.mobile) measure_moves(group);
  if ((one_way && drop_through_ && !group.mobile) || set.size() == 0) return;
  may_move_ = may_move_ || group.mobile;
  has_batch_ = has_batch_ || group.is_batch;
  ++size_;
}

void SolidGroups::set_query(std::size_t i, const ShapeRef& body, const simd::Shapes& travels) {
  for (std::size_t slot = 0; slot < size_; ++slot) slots_[slot].group.set.set_query(i);
  if (!has_batch_ || i == 0) return;
  body_ = &body;
  travels_ = &travels;
  earlier_ = i;
  const Vec2 latest = travel_of(i - 1);
  longest_travel_ = {greater(std::abs(latest.x), longest_travel_.x),
                     greater(std::abs(latest.y), longest_travel_.y)};
}

void SolidGroups::visit_along(const Rect& box, Vec2 move, Visit visit) const {
  double share = 1;
  for (std::size_t i = 0; i < size_ && share >= 0; ++i)
    share = visit_group(slots_[i].group, box, move, share, visit);
}

bool SolidGroups::overlaps(const ShapeRef& body, const Solid& solid) const {
  const Slot* slot = slots_.data();
  while (slot->group.number != solid.group) ++slot;
  return slot->group.set.with_target_at(solid.index, [&](const ShapeRef& other) {
    return solid.arrived ? graze::overlaps(body, moved(GenericShape(other), travel_of(solid.index)))
                         : graze::overlaps(body, other);
  });
}

bool SolidGroups::are_still_tiles() const {
  return size_ != 0 && !may_move_ &&
         std::all_of(slots_.data(), slots_.data() + size_,
                     [](const Slot& slot) { return slot.group.set.is_tiles(); });
}

void SolidGroups::flag_near(simd::BoxColumns boxes, std::size_t size, std::uint8_t* flags) const {
  const auto flag = [&](const TileWalker& walker) { walker.flag_near(boxes, size, flags); };
  for (std::size_t i = 0; i < size_; ++i) slots_[i].group.set.for_each_walker(flag);
}

}  // namespace graze::core
