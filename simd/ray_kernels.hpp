#pragma once

// The first hits of a batch of rays on an index of rects or circles. The lanes repeat
// core/src/narrow/hit.hpp for the usual cases, and leave the other rays to scalar code.

#include "entry_tests.hpp"
#include "gather.hpp"
#include "ray_search.hpp"

namespace graze::simd {
namespace {

struct RayLanes {
  Floats x, y, dx, dy;

  template <class Reader>
  GRAZE_INLINE RayLanes(const Rays& rays, Reader reader)
      : x(reader(rays.x)), y(reader(rays.y)), dx(reader(rays.delta_x)), dy(reader(rays.delta_y)) {}

  // Off the targets' edges, a ray meets what a shape without size does.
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

GRAZE_INLINE void put_on(const RectLanes& rect, const EntryLanes& found, Mask inside, Floats& x,
                         Floats& y) {
  const auto on_face = [inside](Floats at, Floats normal, Floats min, Floats max) {
    const Floats none(0.0F);
    return select(inside, at,
                  select(none < normal, max, select(normal < none, min, clamp(at, min, max))));
  };
  x = on_face(x, found.normal_x, rect.min_x, rect.max_x);
  y = on_face(y, found.normal_y, rect.min_y, rect.max_y);
}
GRAZE_INLINE void put_on(const CircleLanes& /*circle*/, const EntryLanes& /*found*/,
                         Mask /*inside*/, Floats& /*x*/, Floats& /*y*/) {}

/// As `safe_travel` in core/src/narrow/nudge.hpp, against one target. Returns the lanes in which a
/// few nudges were not enough.
template <class Target>
GRAZE_INLINE uint32_t find_travel(const RayLanes& ray, const Target& target, Doubles time,
                                  Mask moving, Floats& x, Floats& y) {
  constexpr int most_nudges = 5;
  const auto blocked_at = [&](Mask wanted) {
    x = select(wanted, narrow(wide(ray.dx) * time) + Floats(0.0F), x);
    y = select(wanted, narrow(wide(ray.dy) * time) + Floats(0.0F), y);
    return wanted && meet(moved(ray.body_for(target), x, y), target);
  };
  x = y = Floats(0.0F);
  Mask blocked = blocked_at(moving);
  if (bits(blocked) == 0) return 0;
  const auto endless = Doubles(double{infinity()});
  const auto ratio = [&](Floats place, Floats speed) {
    return lesser(magnitude(wide(place) / wide(speed)), endless);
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
      // As `hit_key` in core/src, plus 1. Whatever is undecided comes first.
      const Ints time = same_bits<Ints>(only_where(mask_of(entered.hit), entered.time(inside)));
      const Ints key = (time << 1) + splat(2) - only_where(inside, splat(1));
      store(keys + at, only_where(mask_of(entered.hit), key) |
                           only_where(mask_of(entered.missed), splat(~0U)));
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
      Floats x = select(inside, ray.x, narrow(wide(ray.x) + wide(ray.dx) * entered.enter));
      Floats y = select(inside, ray.y, narrow(wide(ray.y) + wide(ray.dy) * entered.enter));
      put_on(target, entered, inside, x, y);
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
      result = select(same_bits<Mask>(key == splat(0)) || mask_of(stuck),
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
      store(end_x_ + at, select(same_bits<Mask>(same_bits<Ints>(result) ==
                                                splat(static_cast<uint32_t>(RayState::hit))),
                                ray.x + travel_x, Floats(not_a_number())));
      store(end_y_ + at, ray.y + travel_y);
    }
  }

  /// Rounding may put the end of a travel inside another target.
  void check_travels() {
    for (size_t at = 0; at < found_.size; at += lanes) {
      const Picked picked{found_.ray + at};
      const Floats x = picked(end_x_);
      const Floats y = picked(end_y_);
      for (uint32_t left = bits(meet(RectLanes{x, y, x, y}, targets_(found_.place + at))) &
                           first_lanes(found_.size - at);
           left != 0; left &= left - 1) {
        rays_.state[found_.ray[at + lowest_bit(left)]] =
            static_cast<uint32_t>(RayState::needs_scalar);
      }
    }
  }

 private:
  const Tree& tree_;
  const Targets targets_;
  Rays& rays_;
  const RayCandidates& found_;
  Rays::Column<Word> best_;
  Rays::Column<uint32_t> slots_;
  Rays::Column<float> end_x_, end_y_;
};

/// Follows each ray for `length` along its longer axis, and sets its state. The slack holds copies
/// of rays, and the tree is not empty. Returns false if there are too many candidates.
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
    hits.check_travels();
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
