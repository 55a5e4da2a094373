#include "character/surroundings.hpp"

#include <algorithm>

#include "base/work.hpp"
#include "narrow/convex/couple.hpp"

namespace graze::core {

namespace {

Vec2 in_float(Vec point) {
  constexpr double most = largest_float;
  return narrow(clamp(point, {{-most, -most}, {most, most}}));
}

WideRect box_around(const Convex& part) {
  WideRect box{part[0].point, part[0].point};
  for (std::size_t i = 1; i < part.size; ++i) box = merged(part[i].point, box);
  const Vec radius{part.radius, part.radius};
  return {box.min - radius, box.max + radius};
}

/// Calls `take(number, part)`, with points measured from `origin`, for at least the parts that the
/// box meets before the share `limit` of its move, until it returns false.
template <class Take>
bool for_each_part(const ShapeRef& shape, Vec origin, const Rect& box, Vec move,
                   const double& limit, const Take& take) {
  const Figure figure(shape);
  if (const auto* rect = figure.get_if<Rect>();
      rect != nullptr && finite(rect->min) && finite(rect->max)) {
    return !valid(*rect) ||
           take(0, Convex::box({wide(rect->min) - origin, wide(rect->max) - origin}));
  }
  const Side side(figure, origin);
  const auto take_part = [&](std::size_t number) {
    Convex part = side.part(number);
    for (std::size_t i = 0; i < part.size; ++i)
      part.corners[i].point = part[i].point + (side.origin - origin);
    return take(number, part);
  };
  // A search of a few parts would cost more than it saves.
  if (side.size > 2) {
    return !Couple(Figure(box), figure)
                .any_on_way(move, limit,
                            [&](std::size_t /*i*/, std::size_t j) { return !take_part(j); });
  }
  return (side.size < 1 || take_part(0)) && (side.size < 2 || take_part(1));
}

}  // namespace

template <class Made>
void Surroundings::make_barriers(const WideRect& places, Vec move, const double& limit,
                                 Barrier* const& room, const Made& made) const {
  const Vec margin{2 * reach_, 2 * reach_};
  const Rect box = PaddedBox({in_float(body.origin + body.box.min + places.min - margin),
                              in_float(body.origin + body.box.max + places.max + margin)})
                       .box;
  groups.visit_along(box, in_float(move), [&](const Solid& solid, const ShapeRef& shape) {
    ++work.steps;
    const bool turns = body.figure.turns() || Figure(shape).turns();
    const Rect reach = grown(box, narrow({std::abs(solid.move.x), std::abs(solid.move.y)}));
    // Where a part of the body has to be, to come near this one on the way.
    const auto met_by = [&](const Convex& part) {
      const WideRect own = box_around(part);
      const WideRect way = around({0, 0}, move);
      const Vec slack = margin + Vec{std::abs(solid.move.x), std::abs(solid.move.y)};
      return WideRect{own.min - places.max - way.max - slack,
                      own.max - places.min - way.min + slack};
    };
    const bool goes_on = for_each_part(
        shape, body.origin, reach, move, limit, [&](std::size_t number, const Convex& part) {
          const WideRect zone = body.parts() > 1 ? met_by(part) : WideRect{};
          for (std::size_t own = 0; own < body.parts(); ++own) {
            Barrier& barrier = *room;
            barrier.solid = solid;
            barrier.part.size = part.size;
            barrier.part.radius = part.radius;
            std::copy_n(part.corners.begin(), part.size, barrier.part.corners.begin());
            barrier.body_part = own;
            barrier.solid_part = number;
            barrier.in_double = turns;
            if (body.parts() == 1) {
              barrier.grow_by(body.only_part(), body.skin);
            } else {
              if (own == 0 && solid.one_way && has_part_inside(barrier)) return made(barrier);
              const Convex own_part = body.part(own);
              if (!meet(box_around(own_part), zone)) continue;
              barrier.grow_by(own_part, body.skin);
            }
            ++work.steps;
            if (!made(barrier)) return false;
          }
          return true;
        });
    return goes_on ? lesser(limit, 1.0) : -1;
  });
}

// That part then stands for all, or the upper ones would land on a platform that its feet are in.
bool Surroundings::has_part_inside(Barrier& barrier) const {
  for (std::size_t own = 0; own < body.parts(); ++own) {
    barrier.body_part = own;
    barrier.grow_by(body.part(own), body.skin);
    if (barrier.nearest(barrier.solid.move).gap < -body.skin) return true;
  }
  barrier.body_part = 0;
  return false;
}

Surroundings::Surroundings(const SolidGroups& all, const Body& own, const WideRect& region)
    : groups(all), body(own), region_(region), reach_(own.skin * tolerance::touch_in_skins) {
  // The box around a long move holds far more than its way does.
  const Vec sides = region.max - region.min;
  kept_ = greater(sides.x, sides.y) <= 8 * body.size;
  if (!kept_) return;
  Barrier* room = barriers_.data();
  make_barriers(region, {0, 0}, 1, room, [&](const Barrier& made) {
    const WideRect way = around(made.solid.move, {0, 0});
    if (meet({region.min + way.min, region.max + way.max}, made.bounds)) ++size_;
    room = barriers_.data() + size_;
    return kept_ = size_ < barriers_.size();
  });
}

void Surroundings::search(const Leg& leg, const double& limit,
                          FunctionRef<void(const Barrier&)> visit) const {
  Barrier only;
  make_barriers({leg.from, leg.from}, leg.move, limit, &only, [&](const Barrier& made) {
    visit(made);
    return true;
  });
}

bool Surroundings::ignore(const Solid& solid) {
  if (ignored_count_ == ignored_.size()) return false;
  ignored_[ignored_count_++] = solid.name();
  return true;
}

}  // namespace graze::core
