#pragma once

// When moving rects and circles meet. The lanes repeat core/src/narrow/entry.hpp operation by
// operation for the usual cases, and leave the others, such as a circle on a corner, undecided.

#include "doubles.hpp"
#include "shape_tests.hpp"

namespace graze::simd {
namespace {

/// Lanes that are in neither set of bits are undecided.
struct EntryLanes {
  Floats t, normal_x, normal_y;
  uint32_t hit, missed;
  Doubles enter;

  /// As a `Hit` has it.
  Floats time(Mask inside) const {
    return select(inside, Floats(0.0F), lesser(t, Floats(tolerance::last_time)));
  }
};

/// A shape's exact extent on one axis.
struct Slab {
  Doubles low, high;
};

GRAZE_INLINE void slabs_of(const RectLanes& rect, Slab (&slabs)[2]) {
  slabs[0] = {wide(rect.min_x), wide(rect.max_x)};
  slabs[1] = {wide(rect.min_y), wide(rect.max_y)};
}

GRAZE_INLINE void slabs_of(const CircleLanes& circle, Slab (&slabs)[2]) {
  slabs[0] = {wide(circle.x) - wide(circle.radius), wide(circle.x) + wide(circle.radius)};
  slabs[1] = {wide(circle.y) - wide(circle.radius), wide(circle.y) + wide(circle.radius)};
}

/// The slab test of the boxes around two shapes, and their way out if they are `inside`.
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
    Floats ways[2];
    DoubleMask ordered[2];
    GRAZE_UNROLL
    for (size_t axis = 0; axis < 2; ++axis) {
      const Doubles low = other[axis].low - own[axis].high;
      const Doubles high = other[axis].high - own[axis].low;
      const Doubles speed = wide(axis == 0 ? dx : dy);
      // Without speed these are infinite, which serves, or NaN, which is not ordered.
      const Doubles at_low = low / speed;
      const Doubles at_high = high / speed;
      enters[axis] = lesser(at_low, at_high);
      leaves[axis] = greater(at_low, at_high);
      ordered[axis] = low < high && enters[axis] <= leaves[axis] && at_low <= leaves[axis];
      depths[axis] = lesser(zero - low, high);
      ways[axis] = narrow(select(zero - low < high, Doubles(-1.0), Doubles(1.0)));
    }
    enter = greater(enters[0], enters[1]);
    const Doubles leave = lesser(leaves[0], leaves[1]);
    const Floats none(0.0F);
    const Floats upright = select(inside, narrow(select(depths[1] < depths[0], Doubles(1.0), zero)),
                                  narrow(select(enters[0] <= enters[1], Doubles(1.0), zero)));
    const auto against = [&](Floats move, Floats way) {
      return select(inside, way, select(none < move, Floats(-1.0F), Floats(1.0F)));
    };
    normal_x = select(none < upright, none, against(dx, ways[0]));
    normal_y = select(none < upright, against(dy, ways[1]), none);
    t = narrow(enter);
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

/// The square around a circle stands for it where it meets a face, or has its centre in the rect.
GRAZE_INLINE EntryLanes on_faces(BoxEntry found, const CircleLanes& circle, Floats dx, Floats dy,
                                 const RectLanes& rect, Mask inside) {
  const Floats none(0.0F);
  const auto over = [&](Floats at, Floats move, Floats min, Floats max) {
    const Doubles there = wide(at) + wide(move) * found.enter;
    return wide(min) <= there && there <= wide(max);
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
  const Doubles x = wide(a.x) - wide(b.x);
  const Doubles y = wide(a.y) - wide(b.y);
  const Doubles move_x = wide(dx);
  const Doubles move_y = wide(dy);
  const Floats reach = a.radius + b.radius;
  const Doubles reach_squared = wide(reach) * wide(reach);
  const Doubles approach = zero - (x * move_x + y * move_y);
  const Doubles miss = x * move_y - y * move_x;
  const Doubles chord_squared = reach_squared * (move_x * move_x + move_y * move_y) - miss * miss;
  const Doubles enter =
      ((x * x + y * y) - reach_squared) / (approach + root(magnitude(chord_squared)));
  const DoubleMask crosses = zero < approach && zero < chord_squared && enter < Doubles(1.0);

  const Doubles time = select(zero < wide(only_where(inside, Floats(1.0F))), zero, enter);
  const Doubles normal_x = x + move_x * time;
  const Doubles normal_y = y + move_y * time;
  const Doubles size = root(normal_x * normal_x + normal_y * normal_y);
  const Floats t = narrow(enter);
  const Floats none(0.0F);
  const uint32_t known =
      bits(none < reach * reach && reach < Floats(tolerance::usual_number) && none < narrow(size));
  const uint32_t leads_in =
      bits(in_floats(crosses && normal_x * move_x + normal_y * move_y < zero) && none < t);
  return {t,
          narrow(normal_x / size) + none,
          narrow(normal_y / size) + none,
          known & (bits(inside) | leads_in),
          ~bits(inside) & ~bits(in_floats(crosses)) & bits(reach < Floats(tolerance::usual_number)),
          enter};
}

}  // namespace
}  // namespace graze::simd
