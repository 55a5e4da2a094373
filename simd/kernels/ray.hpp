#pragma once

// Batched ray casts on a BVH of rects or circles. The lanes repeat core/src/geometry/hit.hpp for
// the usual cases, and leave the other rays to scalar code.

#include "kernels/ray_search.hpp"
#include "load/gather.hpp"
#include "predicates/entry.hpp"

namespace graze::simd {
namespace {

struct RayLanes {
  Floats x, y, dx, dy;

  template <class Reader>
  GRAZE_INLINE RayLanes(const Rays& rays, Reader reader)
      : x(reader(rays.x)), y(reader(rays.y)), dx(reader(rays.delta_x)), dy(reader(rays.delta_y)) {}

  // Away from a target's edges, a ray hits what a moving shape of zero size hits.
  RectLanes body_for(const RectLanes& /*target*/) const { return {x, y, x, y}; }
  CircleLanes body_for(const CircleLanes& /*target*/) const { return {x, y, Floats(0.0F)}; }
};

/// A reader of the rows with given numbers.
struct Picked {
  const uint32_t* rows;

  template <class T>
  GRAZE_INLINE auto operator()(const T* column) const {
    return gathered<decltype(load(column))>([&](size_t lane) { return column + rows[lane]; });
  }
};

/// A rect is read from its leaf, which the search has just brought into the cache.
struct RectsInSlots {
  const BoxBlock* blocks;

  GRAZE_INLINE RectLanes operator()(const uint32_t* slots) const {
    const auto edge = [&](size_t which) {
      return gathered<Floats>([&](size_t lane) {
        return reinterpret_cast<const float*>(blocks + slots[lane] / max_lanes) +
               which * max_lanes + slots[lane] % max_lanes;
      });
    };
    return {edge(0), edge(1), edge(2), edge(3)};
  }
};

struct CirclesInSlots {
  const uint32_t* indices;
  ScatteredCircles circles;

  GRAZE_INLINE CircleLanes operator()(const uint32_t* slots) const {
    return circles([&](size_t lane) { return indices[slots[lane]]; });
  }
};

GRAZE_INLINE void snap_to_surface(const RectLanes& rect, const EntryLanes& found, Mask inside,
                                  Floats& x, Floats& y) {
  const auto on_face = [inside](Floats at, Floats normal, Floats min, Floats max) {
    const Floats none(0.0F);
    return select(inside, at,
                  select(none < normal, max, select(normal < none, min, clamp(at, min, max))));
  };
  x = on_face(x, found.normal_x, rect.min_x, rect.max_x);
  y = on_face(y, found.normal_y, rect.min_y, rect.max_y);
}

/// As `clear_point` in core/src/geometry/hit.hpp.
GRAZE_INLINE void snap_to_surface(const CircleLanes& circle, const EntryLanes& found, Mask inside,
                                  Floats& x, Floats& y) {
  const Floats step =
      (magnitude(x * found.normal_x) + magnitude(y * found.normal_y) + circle.radius) *
      Floats(tolerance::rounding);
  const Floats rounded_x = x;
  const Floats rounded_y = y;
  Mask held = select(inside, Floats(infinity()), step) < Floats(infinity());
  for (int steps = 1; steps <= tolerance::rim_steps; ++steps) {
    held = held && meet(CircleLanes{x, y, Floats(0.0F)}, circle);
    if (bits(held) == 0) return;
    const Floats length = step * Floats(static_cast<float>(steps));
    x = select(held, rounded_x + found.normal_x * length, x);
    y = select(held, rounded_y + found.normal_y * length, y);
  }
}

// `passes_by` gives the lanes whose ray misses by more than rounding, so needs no seam test. A rect
// is its own culling box, so a ray that misses a candidate rect is always within rounding.

GRAZE_INLINE Mask passes_by(const RayLanes& /*ray*/, const RectLanes& /*rect*/) {
  return mask_of(0);
}
GRAZE_INLINE Mask passes_by(const RayLanes& ray, const CircleLanes& circle) {
  const Floats first = (circle.x - ray.x) * ray.dy;
  const Floats second = (circle.y - ray.y) * ray.dx;
  const Floats rim = circle.radius * root(ray.dx * ray.dx + ray.dy * ray.dy);
  const Floats doubt = (magnitude(first) + magnitude(second) + rim) * Floats(tolerance::rim);
  const Floats longer = greater(magnitude(ray.dx), magnitude(ray.dy));
  return Floats(tolerance::least_size) < longer &&
         doubt + Floats(tolerance::least_margin) < magnitude(magnitude(first - second) - rim);
}

// `is_near` gives the lanes whose target comes within `margin` of a point.

GRAZE_INLINE Mask is_near(Floats x, Floats y, Floats margin, const RectLanes& rect) {
  return meet(square_around(x, y, margin), rect);
}
GRAZE_INLINE Mask is_near(Floats x, Floats y, Floats margin, const CircleLanes& circle) {
  return meet(CircleLanes{x, y, margin + circle.radius * Floats(tolerance::culling)}, circle);
}

/// As `safe_travel` in core/src/geometry/nudge.hpp, against one target. Returns the lanes in which
/// a few nudges were not enough.
template <class Target>
GRAZE_INLINE uint32_t find_travel(const RayLanes& ray, const Target& target, Doubles time,
                                  Mask moving, Floats& x, Floats& y) {
  constexpr int most_nudges = 5;
  const auto blocked_at = [&](Mask wanted) {
    x = select(wanted, to_float(to_double(ray.dx) * time) + Floats(0.0F), x);
    y = select(wanted, to_float(to_double(ray.dy) * time) + Floats(0.0F), y);
    return wanted && meet(moved(ray.body_for(target), x, y), target);
  };
  x = y = Floats(0.0F);
  Mask blocked = blocked_at(moving);
  if (bits(blocked) == 0) return 0;
  const auto endless = Doubles(double{infinity()});
  const auto ratio = [&](Floats place, Floats speed) {
    return lesser(magnitude(to_double(place) / to_double(speed)), endless);
  };
  Doubles step =
      time * Doubles(double{tolerance::rounding}) +
      lesser(ratio(ray.x, ray.dx), ratio(ray.y, ray.dy)) * Doubles(tolerance::travel_step);
  uint32_t at_start = 0;
  for (int nudge = 0; nudge < most_nudges && bits(blocked) != 0; ++nudge, step = step + step) {
    time = time - step;
    at_start |= bits(blocked) & ~bits(in_floats(Doubles(0.0) < time));
    blocked = blocked_at(blocked);
  }
  return bits(blocked) | at_start;
}

template <class Targets>
class RayHits {
 public:
  RayHits(const Tree& tree, Targets targets, Rays& rays, RayCandidates& found)
      : tree_(tree), targets_(targets), rays_(rays), found_(found) {
    store(found.ray + found.size, splat(0));
    store(found.place + found.size, splat(found.place[0]));
  }

  /// Finds each ray's earliest candidate.
  void rank() {
    for (size_t ray = 0; ray < rays_.size + lanes; ++ray) best_[ray] = ~Word{0};
    for (size_t ray = 0; ray < rays_.size + lanes; ++ray) slots_[ray] = found_.place[0];
    uint32_t keys[RayCandidates::most + 2 * max_lanes];
    for (size_t at = 0; at < found_.size; at += lanes) {
      const RayLanes ray(rays_, Picked{found_.ray + at});
      const auto target = targets_(found_.place + at);
      const Mask inside = meet(ray.body_for(target), target);
      const EntryLanes entered = entry(ray.body_for(target), ray.dx, ray.dy, target, inside);
      // As `hit_key` in core/src/casts/hit_keys.hpp, plus 1. Undecided lanes get 0 and sort first.
      const Ints time = same_bits<Ints>(only_where(mask_of(entered.hit), entered.time(inside)));
      const Ints key = (time << 1) + splat(2) - only_where(inside, splat(1));
      store(keys + at,
            only_where(mask_of(entered.hit), key) |
                only_where(mask_of(entered.missed) && passes_by(ray, target), splat(~0U)));
    }
    // The best so far stays in registers, and starts anew with each ray, without a branch.
    const auto all_if = [](bool condition) { return Word{0} - (condition ? 1U : 0U); };
    const uint32_t* const indices = tree_.lowest;
    Word best = 0;
    uint32_t slot = 0;
    uint32_t last_ray = ~0U;
    for (size_t i = 0, size = found_.size; i < size; ++i) {
      const uint32_t ray = found_.ray[i];
      const uint32_t place = found_.place[i];
      const uint32_t index = indices[place];
      const Word rank = ((Word{keys[i]} << 32U) | index) | all_if(index == rays_.skipped[ray]);
      best |= all_if(ray != last_ray);
      slot ^= (slot ^ place) & static_cast<uint32_t>(all_if(rank <= best));
      best = rank < best ? rank : best;
      best_[ray] = best;
      slots_[ray] = slot;
      last_ray = ray;
    }
  }

  void describe(const float* shares) {
    for (size_t at = 0; at < rays_.size; at += lanes) {
      const auto half = [&](unsigned shift) {
        uint32_t each[lanes];
        for (size_t lane = 0; lane < lanes; ++lane)
          each[lane] = static_cast<uint32_t>(best_[at + lane] >> shift);
        return load(each);
      };
      const Ints key = half(32);
      const RayLanes ray(rays_, Whole{at});
      const auto target = targets_(slots_ + at);
      const Mask inside = meet(ray.body_for(target), target);
      const EntryLanes entered = entry(ray.body_for(target), ray.dx, ray.dy, target, inside);
      const auto has_hit = same_bits<Mask>(splat(0) < key);
      const Floats t = entered.time(inside);
      Floats x =
          select(inside, ray.x, to_float(to_double(ray.x) + to_double(ray.dx) * entered.enter));
      Floats y =
          select(inside, ray.y, to_float(to_double(ray.y) + to_double(ray.dy) * entered.enter));
      snap_to_surface(target, entered, inside, x, y);
      Floats travel_x;
      Floats travel_y;
      const uint32_t stuck =
          find_travel(ray, target, entered.enter, has_hit && Floats(0.0F) < t, travel_x, travel_y);

      const Floats share = load(shares + at);
      const auto state = [](RayState value) {
        return same_bits<Floats>(splat(static_cast<uint32_t>(value)));
      };
      Floats result = select(has_hit, select(inside, state(RayState::inside), state(RayState::hit)),
                             state(RayState::missed));
      result =
          select(share < select(has_hit, t, Floats(1.0F)), state(RayState::needs_longer), result);
      const Floats size = magnitude(ray.x) + magnitude(ray.y) + magnitude(x) + magnitude(y);
      result = select(same_bits<Mask>(key == splat(0)) || mask_of(stuck) ||
                          (has_hit && Floats(tolerance::usual_number) < size),
                      state(RayState::needs_scalar), result);
      store(rays_.state + at, same_bits<Ints>(result));
      store(rays_.index + at, half(0));
      store(rays_.t + at, t);
      store(rays_.normal_x + at, entered.normal_x);
      store(rays_.normal_y + at, entered.normal_y);
      store(rays_.point_x + at, x + Floats(0.0F));
      store(rays_.point_y + at, y + Floats(0.0F));
      store(rays_.travel_x + at, travel_x);
      store(rays_.travel_y + at, travel_y);
      store(margins_ + at,
            select(same_bits<Mask>(same_bits<Ints>(result) ==
                                   splat(static_cast<uint32_t>(RayState::hit))),
                   size * Floats(tolerance::culling) + Floats(tolerance::least_margin),
                   Floats(not_a_number())));
    }
  }

  /// Another target near a hit may cover the face there, or hold the rounded end of the travel.
  void check_neighbours() {
    size_t others = 0;
    for (size_t i = 0, size = found_.size; i < size; ++i) {
      const uint32_t ray = found_.ray[others] = found_.ray[i];
      const uint32_t place = found_.place[others] = found_.place[i];
      others += place != slots_[ray] ? 1U : 0U;
    }
    for (size_t at = 0; at < others; at += lanes) {
      const Picked picked{found_.ray + at};
      const Mask near = is_near(picked(rays_.point_x), picked(rays_.point_y), picked(margins_),
                                targets_(found_.place + at));
      for (uint32_t left = bits(near) & first_lanes(others - at); left != 0; left &= left - 1) {
        rays_.state[found_.ray[at + lowest_bit(left)]] =
            static_cast<uint32_t>(RayState::needs_scalar);
      }
    }
  }

 private:
  const Tree& tree_;
  const Targets targets_;
  Rays& rays_;
  RayCandidates& found_;
  Rays::Column<Word> best_;
  Rays::Column<uint32_t> slots_;
  /// The rounding margin around each hit's point; NaN for the other rays.
  Rays::Column<float> margins_;
};

/// Follows each ray for `length` along its longer axis, and sets its state. Requires copies of rays
/// in the slack and a tree that is not empty. Returns false if there are too many candidates.
inline bool cast_rays(const Tree& tree, const Shapes& shapes, uint32_t mask, float length,
                      Rays& rays) {
  Rays::Column<float> shares;
  RayCandidates lists[2];
  RayCandidates* const found = RaySearch(tree, mask, rays, length, shares).run(lists);
  if (found == nullptr) return false;
  const auto finish = [&](auto targets) {
    RayHits<decltype(targets)> hits(tree, targets, rays, *found);
    hits.rank();
    hits.describe(shares);
    hits.check_neighbours();
  };
  if (found->size == 0) {
    for (size_t i = 0; i < rays.size; ++i)
      rays.state[i] =
          static_cast<uint32_t>(shares[i] < 1 ? RayState::needs_longer : RayState::missed);
  } else if (shapes.kind == Kind::rect) {
    finish(RectsInSlots{tree.boxes});
  } else {
    finish(CirclesInSlots{tree.lowest, ScatteredCircles(shapes)});
  }
  return true;
}

}  // namespace
}  // namespace graze::simd
