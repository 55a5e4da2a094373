#include "mover/solid_cache.hpp"

#include <algorithm>

#include "base/work.hpp"

namespace graze::core {

SolidView SolidCache::seen(const Solid& solid, const ShapeRef& shape) const {
  for (std::size_t i = 0; solid.turn != 0 && i < turning_.size(); ++i) {
    if (!turning_[i]) turning_[i] = solid_in_slice(solid, shape, body, slice_);
    if (turning_[i]->solid.id() == solid.id()) return *turning_[i];
  }
  return solid_in_slice(solid, shape, body, slice_);
}

template <class Take>
void SolidCache::visit_parts(const DoubleRect& box, Vec move, const double& limit,
                             const Take& take) const {
  const Rigid* const turn = body.view.turn;
  const Rect in_world = padded_box(turn != nullptr ? (*turn)(box) : box, body.origin);
  const bool is_plain = turn == nullptr && slice_.share() == 1;
  const auto sides_of = [](Vec v) { return Vec{std::abs(v.x), std::abs(v.y)}; };
  groups.visit_along(
      in_world, in_float(body.view.to_world(move)), [&](const Solid& solid, const ShapeRef& shape) {
        ++work.steps;
        bool goes_on = true;
        if (is_plain && solid.turn == 0) [[likely]] {
          for_each_part(shape, body.origin, grown(in_world, to_float(sides_of(solid.move))), move,
                        limit, [&](std::size_t number, const Convex& part) {
                          return goes_on = take(solid, shape, number, part);
                        });
        } else {
          const SolidView view = seen(solid, shape);
          for_each_posed_part(shape, view.pose, body, grown(box, sides_of(view.solid.move)), move,
                              limit, [&](std::size_t number, const Convex& part) {
                                return goes_on = take(view.solid, shape, number, part);
                              });
        }
        return goes_on ? lesser(limit, 1.0) : -1;
      });
}

template <class Made>
void SolidCache::inflate_solids(const DoubleRect& places, Vec move, const double& limit,
                                std::size_t body_part, InflatedSolid* const& room,
                                const Made& made) const {
  const Vec margin{3 * reach_, 3 * reach_};
  const bool whole = body_part == all_parts;
  const simd::Range own_parts = whole ? simd::Range{0, body.parts()} : simd::Range{body_part, 1};
  const DoubleRect own_box = whole ? body.box : body.part_box(body_part);
  // The box that a part of the body must start in to come near a part of a solid during the move.
  const auto met_by = [&](const Solid& solid, const Convex& part) {
    const DoubleRect own = box_around(part);
    const DoubleRect swept = around({0, 0}, move);
    const Vec slack = margin + Vec{std::abs(solid.move.x), std::abs(solid.move.y)};
    return DoubleRect{own.min - places.max - swept.max - slack,
                      own.max - places.min - swept.min + slack};
  };
  const auto inflate = [&](const Solid& solid, const ShapeRef& shape, std::size_t number,
                           const Convex& part) {
    const DoubleRect zone = body.parts() > 1 ? met_by(solid, part) : DoubleRect{};
    for (std::size_t own = own_parts.begin; own < own_parts.begin + own_parts.size; ++own) {
      if (body.parts() > 1 && !meet(body.part_box(own), zone)) continue;
      InflatedSolid& inflated = *room;
      inflated.solid = solid;
      inflated.part.size = part.size;
      inflated.part.radius = part.radius;
      std::copy_n(part.corners.begin(), part.size, inflated.part.corners.begin());
      inflated.body_part = own;
      inflated.solid_part = number;
      inflated.in_double = body.generic.turns() || GenericShape(shape).turns();
      if (body.parts() == 1) {
        inflated.inflate(body.only_part(), body.lacks_skin(body.only_part()), body.skin);
      } else {
        const Convex own_part = body.part(own);
        inflated.inflate(own_part, body.lacks_skin(own_part), body.skin);
      }
      ++work.steps;
      if (!made(inflated)) return false;
    }
    return true;
  };
  visit_parts(grown({own_box.min + places.min, own_box.max + places.max}, margin), move, limit,
              inflate);
}

SolidCache::SolidCache(const SolidGroups& all, const Body& own, const Slice& slice,
                       const DoubleRect& region)
    : groups(all),
      body(own),
      slice_(slice),
      region_(region),
      reach_(own.skin * tolerance::touch_in_skins) {
  // The box around a long move holds far more solids than the path meets.
  const Vec sides = region.max - region.min;
  kept_ = greater(sides.x, sides.y) <= 8 * body.size;
  if (!kept_) return;
  InflatedSolid* room = inflated_.data();
  inflate_solids(region, {0, 0}, 1, all_parts, room, [&](const InflatedSolid& made) {
    const DoubleRect swept = around(made.solid.move, {0, 0});
    if (meet({region.min + swept.min, region.max + swept.max}, made.bounds)) ++size_;
    room = inflated_.data() + size_;
    return kept_ = size_ < inflated_.size();
  });
}

void SolidCache::search(const SubStep& sub_step, const double& limit, std::size_t body_part,
                        FunctionRef<void(const InflatedSolid&)> visit) const {
  InflatedSolid only;
  inflate_solids({sub_step.from, sub_step.from}, sub_step.move, limit, body_part, &only,
                 [&](const InflatedSolid& made) {
                   visit(made);
                   return true;
                 });
}

void SolidCache::for_each_part_along(Vec point, Vec move, PartVisit visit) const {
  visit_parts(grown({point, point}, {reach_, reach_}), move, 1,
              [&](const Solid& solid, const ShapeRef& /*shape*/, std::size_t /*number*/,
                  const Convex& part) {
                if (!solid.one_way && !is_ignored(solid)) visit(solid, part);
                return true;
              });
}

bool SolidCache::ignore(const Solid& solid) {
  if (ignored_count_ == ignored_.size()) return false;
  ignored_[ignored_count_++] = solid.id();
  return true;
}

}  // namespace graze::core
