#include "character/solid_groups.hpp"

#include <algorithm>
#include <new>
#include <string>

#include "broad/path.hpp"
#include "narrow/overlap.hpp"

namespace graze::core {

namespace {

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
  // The bits of a magnitude order as it does, and their comparison does not wait as floats' does.
  std::uint32_t most = 0;
  for (std::size_t i = 0; i < (is_single(moves) ? 1 : size); ++i) {
    const auto bits = bit_copy<std::uint32_t>(std::abs(reader[i]));
    most = std::max(most, bits < bit_copy<std::uint32_t>(infinity) ? bits : 0);
  }
  return bit_copy<float>(most);
}

}  // namespace

SolidGroups::Group::Group(const Solids& given, std::size_t place, TargetSet::Askers askers)
    : set(given.shapes, filter_of(given), askers),
      moved_x(moves_of("Solids::moved_x", given.moved_x, set.listed())),
      moved_y(moves_of("Solids::moved_y", given.moved_y, set.listed())),
      number(static_cast<std::uint32_t>(place)),
      one_way(given.one_way),
      mobile(!is_absent(given.moved_x) || !is_absent(given.moved_y)) {
  if (mobile) longest_move = {longest_of(moved_x, set.size()), longest_of(moved_y, set.size())};
}

Vec SolidGroups::Group::move_of(std::uint32_t index) const {
  if (!mobile) return {0, 0};
  const Vec2 move{FloatReader(moved_x)[index], FloatReader(moved_y)[index]};
  return finite(move) ? wide(move) : Vec{0, 0};
}

double SolidGroups::Group::visit_along(const Rect& box, Vec2 move, double share,
                                       Visit visit) const {
  const auto limit = [&] {
    return share < 0 ? stop_search : time_limit(static_cast<float>(share));
  };
  auto take = [&](std::uint32_t handle) {
    const std::uint32_t index = set.index_of(handle);
    const Solid solid{number, index, handle, one_way, mobile, move_of(index)};
    share = set.with_target(handle, [&](const ShapeRef& shape) { return visit(solid, shape); });
    return limit();
  };
  const Rect reach = grown(box, longest_move);
  if (set.form() == TargetSet::Form::tiles && is_zero(wide(move))) {
    set.tiles().visit_near(reach, set.mask(), visitor(take, no_limit));
  } else {
    set.visit_along(path_of(padded(reach), move), visitor(take, limit()));
  }
  return share;
}

SolidGroups::SolidGroups(std::span<const Solids> groups, bool drop_through,
                         TargetSet::Askers askers) {
  if (groups.size() > max_solid_groups) {
    misuse(std::to_string(groups.size()) + " groups of solids are over the limit of " +
           std::to_string(max_solid_groups));
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const Group& group = *new (&slots_[size_].group) Group(groups[i], i, askers);
    if ((group.one_way && drop_through) || group.set.size() == 0) continue;
    may_move_ = may_move_ || group.mobile;
    ++size_;
  }
}

void SolidGroups::ask_as(std::size_t asker) {
  for (std::size_t i = 0; i < size_; ++i) slots_[i].group.set.ask_as(asker);
}

void SolidGroups::visit_along(const Rect& box, Vec2 move, Visit visit) const {
  double share = 1;
  for (std::size_t i = 0; i < size_ && share >= 0; ++i)
    share = slots_[i].group.visit_along(box, move, share, visit);
}

bool SolidGroups::overlaps(const ShapeRef& body, const Solid& solid) const {
  const Slot* slot = slots_.data();
  while (slot->group.number != solid.group) ++slot;
  return slot->group.set.with_target(solid.handle, [&](const auto& other) {
    return with_kind(body, [&](const auto& own) { return overlap(own, other); });
  });
}

bool SolidGroups::are_still_tiles() const {
  return !may_move_ && std::all_of(slots_.data(), slots_.data() + size_, [](const Slot& slot) {
    return slot.group.set.form() == TargetSet::Form::tiles;
  });
}

void SolidGroups::flag_near(simd::BoxColumns boxes, std::size_t size, std::uint8_t* flags) const {
  for (std::size_t i = 0; i < size_; ++i)
    slots_[i].group.set.walker().flag_near(boxes, size, flags);
}

}  // namespace graze::core
