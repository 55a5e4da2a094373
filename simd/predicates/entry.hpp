#pragma once

// Time of impact of moving rects and circles: the slab test, and a quadratic for two circles.
// Repeats core/src/geometry/entry.hpp operation by operation, and leaves rare cases, such as a
// circle on a corner, undecided.

#include "lanes/doubles.hpp"
#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

/// A lane in neither `hit` nor `missed` is undecided.
struct EntryLanes {
  Floats t, normal_x, normal_y;
  uint32_t hit, missed;
  Doubles enter;

  /// The time as a `Hit` reports it: 0 for a start inside, and at most `last_time`.
  Floats time(Mask inside) const {
    return select(inside, Floats(0.0F), lesser(t, Floats(tolerance::last_time)));
  }
};

/// A shape's exact extent on one axis.
struct Slab {
  Doubles low, high;
};

GRAZE_INLINE void slabs_of(const RectLanes& rect, Slab (&slabs)[2]) {
  slabs[0] = {to_double(rect.min_x), to_double(rect.max_x)};
  slabs[1] = {to_double(rect.min_y), to_double(rect.max_y)};
}

GRAZE_INLINE void slabs_of(const CircleLanes& circle, Slab (&slabs)[2]) {
  slabs[0] = {to_double(circle.x) - to_double(circle.radius),
              to_double(circle.x) + to_double(circle.radius)};
  slabs[1] = {to_double(circle.y) - to_double(circle.radius),
              to_double(circle.y) + to_double(circle.radius)};
}

/// The slab test of two shapes' boxes. Where `inside`, the normal is that of least penetration.
struct BoxEntry : EntryLanes {
  template <class A, class B>
  GRAZE_INLINE BoxEntry(const A& a, Floats dx, Floats dy, const B& b, Mask inside) : EntryLanes{} {
    Slab own[2];
    Slab other[2];
    slabs_of(a, own);
    slabs_of(b, other);
    const Doubles zero(0.0);
    Doubles enters[2];
    Doubles leaves[2];
    Doubles depths[2];
    Floats push_signs[2];
    DoubleMask ordered[2];
    GRAZE_UNROLL
    for (size_t axis = 0; axis < 2; ++axis) {
      const Doubles low = other[axis].low - own[axis].high;
      const Doubles high = other[axis].high - own[axis].low;
      const Doubles speed = to_double(axis == 0 ? dx : dy);
      // At speed 0 the times are infinite, which is correct, or NaN, which fails `ordered`.
      const Doubles at_low = low / speed;
      const Doubles at_high = high / speed;
      enters[axis] = lesser(at_low, at_high);
      leaves[axis] = greater(at_low, at_high);
      ordered[axis] = low < high && enters[axis] <= leaves[axis] && at_low <= leaves[axis];
      depths[axis] = lesser(zero - low, high);
      push_signs[axis] = to_float(select(zero - low < high, Doubles(-1.0), Doubles(1.0)));
    }
    enter = greater(enters[0], enters[1]);
    const Doubles leave = lesser(leaves[0], leaves[1]);
    const Floats none(0.0F);
    const Floats vertical =
        select(inside, to_float(select(depths[1] < depths[0], Doubles(1.0), zero)),
               to_float(select(enters[0] <= enters[1], Doubles(1.0), zero)));
    const auto against = [&](Floats move, Floats push_sign) {
      return select(inside, push_sign, select(none < move, Floats(-1.0F), Floats(1.0F)));
    };
    normal_x = select(none < vertical, none, against(dx, push_signs[0]));
    normal_y = select(none < vertical, against(dy, push_signs[1]), none);
    t = to_float(enter);
    const uint32_t known = bits(in_floats(ordered[0] && ordered[1]));
    const uint32_t crossed = bits(in_floats(enter < leave && enter < Doubles(1.0) && zero < leave));
    hit = known & (bits(inside) | (crossed & bits(none < t)));
    missed = known & ~bits(inside) & ~crossed;
  }
};

GRAZE_INLINE EntryLanes entry(const RectLanes& a, Floats dx, Floats dy, const RectLanes& b,
                              Mask inside) {
  return BoxEntry(a, dx, dy, b, inside);
}

/// Keeps a hit of a circle's bounding square only if the circle hits a face or is centred inside.
GRAZE_INLINE EntryLanes on_faces(BoxEntry found, const CircleLanes& circle, Floats dx, Floats dy,
                                 const RectLanes& rect, Mask inside) {
  const Floats none(0.0F);
  const auto over = [&](Floats at, Floats move, Floats min, Floats max) {
    const Doubles there = to_double(at) + to_double(move) * found.enter;
    return to_double(min) <= there && there <= to_double(max);
  };
  const auto stays_clear = [&](Floats at, Floats move, Floats min, Floats max) {
    const Floats gap = at - clamp(at, min, max);
    return (circle.radius <= gap && none <= move) || (circle.radius <= -gap && move <= none);
  };
  const uint32_t face = bits(in_floats(over(circle.x, dx, rect.min_x, rect.max_x) ||
                                       over(circle.y, dy, rect.min_y, rect.max_y))) &
                        ~bits(stays_clear(circle.x, dx, rect.min_x, rect.max_x) ||
                              stays_clear(circle.y, dy, rect.min_y, rect.max_y));
  const uint32_t held = bits(rect.min_x <= circle.x && circle.x <= rect.max_x &&
                             rect.min_y <= circle.y && circle.y <= rect.max_y);
  found.hit &=
      bits(none < circle.radius * circle.radius) & ((bits(inside) & held) | (~bits(inside) & face));
  return found;
}

GRAZE_INLINE EntryLanes entry(const CircleLanes& a, Floats dx, Floats dy, const RectLanes& b,
                              Mask inside) {
  return on_faces(BoxEntry(a, dx, dy, b, inside), a, dx, dy, b, inside);
}

GRAZE_INLINE EntryLanes entry(const RectLanes& a, Floats dx, Floats dy, const CircleLanes& b,
                              Mask inside) {
  return on_faces(BoxEntry(a, dx, dy, b, inside), b, -dx, -dy, a, inside);
}

GRAZE_INLINE EntryLanes entry(const CircleLanes& a, Floats dx, Floats dy, const CircleLanes& b,
                              Mask inside) {
  const Doubles zero(0.0);
  const Doubles x = to_double(a.x) - to_double(b.x);
  const Doubles y = to_double(a.y) - to_double(b.y);
  const Doubles move_x = to_double(dx);
  const Doubles move_y = to_double(dy);
  const Floats reach = a.radius + b.radius;
  const Doubles reach_squared = to_double(reach) * to_double(reach);
  const Doubles approach = zero - (x * move_x + y * move_y);
  const Doubles miss = x * move_y - y * move_x;
  const Doubles chord_squared = reach_squared * (move_x * move_x + move_y * move_y) - miss * miss;
  const Doubles enter =
      ((x * x + y * y) - reach_squared) / (approach + root(magnitude(chord_squared)));
  const DoubleMask crosses = zero < approach && zero < chord_squared && enter < Doubles(1.0);

  const Doubles time = select(zero < to_double(only_where(inside, Floats(1.0F))), zero, enter);
  const Doubles normal_x = x + move_x * time;
  const Doubles normal_y = y + move_y * time;
  const Doubles size = root(normal_x * normal_x + normal_y * normal_y);
  const Floats t = to_float(enter);
  const Floats none(0.0F);
  const uint32_t known = bits(none < reach * reach && reach < Floats(tolerance::usual_number) &&
                              none < to_float(size));
  const uint32_t leads_in =
      bits(in_floats(crosses && normal_x * move_x + normal_y * move_y < zero) && none < t);
  return {t,
          to_float(normal_x / size) + none,
          to_float(normal_y / size) + none,
          known & (bits(inside) | leads_in),
          ~bits(inside) & ~bits(in_floats(crosses)) & bits(reach < Floats(tolerance::usual_number)),
          enter};
}

}  // namespace
}  // namespace graze::simd
