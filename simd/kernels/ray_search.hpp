#pragma once

// Breadth-first BVH traversal by a batch of rays, with the slab test, up to a given length.

#include "kernels/box.hpp"
#include "kernels/bvh.hpp"

namespace graze::simd {
namespace {

/// Pairs of a ray and a node or, in the end, a slot of the last level.
struct RayCandidates {
  static constexpr size_t most = 16 * ray_batch;
  uint32_t ray[most + 2 * max_lanes], place[most + 2 * max_lanes];
  size_t size = 0;
};

class RaySearch {
 public:
  /// Sets `shares` to the fraction of each ray that is searched.
  RaySearch(const Tree& tree, uint32_t mask, const Rays& rays, float length, float* shares)
      : tree_(tree), mask_(mask), size_(rays.size) {
    const float* const origins[2] = {rays.x, rays.y};
    const float* const deltas[2] = {rays.delta_x, rays.delta_y};
    Floats around[4] = {Floats(infinity()), Floats(infinity()), Floats(infinity()),
                        Floats(infinity())};
    for (size_t at = 0; at < size_; at += lanes) {
      const Floats longer =
          greater(magnitude(load(rays.delta_x + at)), magnitude(load(rays.delta_y + at)));
      const Floats share = lesser(quotient(Floats(length), longer), Floats(1.0F));
      store(shares + at, share);
      store(until_ + at, share * Floats(tolerance::whole_move) +
                             Floats(tolerance::least_float * tolerance::whole_move));
      for (size_t axis = 0; axis < 2; ++axis) {
        // As `padded` and `path_of` in core/src.
        const Floats origin = load(origins[axis] + at);
        const Floats move = load(deltas[axis] + at);
        const Floats margin =
            magnitude(origin) * Floats(tolerance::culling) + Floats(tolerance::least_margin);
        const Floats least = margin * Floats(tolerance::negligible_move);
        const Floats inverse_direction =
            quotient(Floats(tolerance::whole_move), select(least < magnitude(move), move, least));
        const Mask forward = Floats(0.0F) < inverse_direction;
        store(axes_[axis].front + at, origin + select(forward, margin, -margin));
        store(axes_[axis].back + at, origin - select(forward, margin, -margin));
        store(axes_[axis].inverse_direction + at, inverse_direction);
        store(axes_[axis].near_side + at,
              only_where(inverse_direction < Floats(0.0F), splat(2 * max_lanes)) +
                  splat(static_cast<uint32_t>(axis * max_lanes)));
        const Floats searched =
            move * (share * Floats(1 + tolerance::culling) + Floats(2 * tolerance::least_float));
        around[axis] = lesser(origin + (lesser(searched, Floats(0.0F)) - margin), around[axis]);
        around[2 + axis] =
            lesser(-(origin + (greater(searched, Floats(0.0F)) + margin)), around[2 + axis]);
      }
    }
    const auto least = [&](size_t i) { return -greatest_lane(-around[i]); };
    narrow_to({{least(0), least(1)}, {-least(2), -least(3)}});
  }

  /// Returns the list that holds the candidates, by ascending ray, or null if there are too many.
  RayCandidates* run(RayCandidates (&lists)[2]) const {
    RayCandidates* in = &lists[0];
    for (uint32_t ray = 0; ray < size_; ++ray)
      in->size = expand(
          ray, start_, *in, in->size, [&](size_t part) { return load(starts_ + part); },
          [](size_t) { return ~0U; });
    for (size_t level = level_; level < tree_.depth; ++level) {
      RayCandidates* const out = &lists[in == &lists[0] ? 1 : 0];
      const Tree tree = tree_;
      size_t found = 0;
      for (size_t i = 0, size = in->size; i < size; ++i) {
        if (found > RayCandidates::most) return nullptr;
        const size_t slot = size_t{in->place[i]} * max_lanes;
        if (i + 6 < size) prefetch_block(tree.boxes[in->place[i + 6]]);
        found = expand(
            in->ray[i], tree.boxes[in->place[i]], *out, found,
            [&](size_t part) { return counting_from(slot + part + tree.jump[level]); },
            [&](size_t part) {
              return seen(tree, slot + part, {mask_, ~0U});
            });
      }
      out->size = found;
      in = out;
    }
    return in;
  }

 private:
  struct Axis {
    Rays::Column<float> front, back, inverse_direction;
    /// The offset in a `BoxBlock`, in floats, of the column of edges that the ray meets first.
    Rays::Column<uint32_t> near_side;
  };

  static void prefetch_block(const BoxBlock& block) {
    prefetch(block.min_x), prefetch(block.min_y), prefetch(block.max_x), prefetch(block.max_y);
  }

  /// Entry point search: rays that lie close together skip the top of the tree, and start from the
  /// deepest level at which at most `max_lanes` slots meet `box`.
  void narrow_to(const Rect& box) {
    const RectLanes probe = repeated(box);
    const auto set = [](BoxBlock& to, size_t i, const Rect& rect) {
      to.min_x[i] = rect.min.x, to.min_y[i] = rect.min.y, to.max_x[i] = rect.max.x,
      to.max_y[i] = rect.max.y;
    };
    uint32_t nodes[max_lanes] = {0};
    size_t count = 1;
    uint32_t slots[2 * max_lanes];
    for (level_ = 0; level_ < tree_.depth; ++level_) {
      size_t found = 0;
      for (size_t i = 0; i < count * max_lanes && found <= max_lanes; i += lanes) {
        const size_t slot = size_t{nodes[i / max_lanes]} * max_lanes + i % max_lanes;
        const uint32_t selected =
            bits(meet(probe, read(tree_.boxes[nodes[i / max_lanes]], Whole{i % max_lanes}))) &
            seen(tree_, slot, {mask_, ~0U});
        store_selected(slots + found, counting_from(slot), selected);
        found += lane_count(selected);
      }
      if (found > max_lanes) break;
      const float none = not_a_number();
      for (size_t i = 0; i < max_lanes; ++i) {
        const BoxBlock& from = tree_.boxes[i < found ? slots[i] / max_lanes : 0];
        const size_t at = i < found ? slots[i] % max_lanes : 0;
        set(start_, i,
            i < found ? Rect{{from.min_x[at], from.min_y[at]}, {from.max_x[at], from.max_y[at]}}
                      : Rect{{none, none}, {none, none}});
        starts_[i] = nodes[i] = i < found ? slots[i] + tree_.jump[level_] : 0;
      }
      count = found;
    }
  }

  /// The slab test, with the near and far edges picked by the ray's direction. A NaN box fails.
  template <class Children, class Seen>
  GRAZE_INLINE size_t expand(uint32_t ray, const BoxBlock& block, RayCandidates& out, size_t found,
                             Children children, Seen seen_in) const {
    const auto* const edges = reinterpret_cast<const float*>(&block);
    uint32_t selected[max_lanes / lanes];
    GRAZE_UNROLL
    for (size_t part = 0; part < max_lanes; part += lanes) {
      Floats enters[2];
      Floats leaves[2];
      GRAZE_UNROLL
      for (size_t axis = 0; axis < 2; ++axis) {
        const Axis& own = axes_[axis];
        const size_t near_side = own.near_side[ray];
        enters[axis] = (load(edges + near_side + part) - Floats(own.front[ray])) *
                       Floats(own.inverse_direction[ray]);
        leaves[axis] =
            (load(edges + (near_side ^ (2 * max_lanes)) + part) - Floats(own.back[ray])) *
            Floats(own.inverse_direction[ray]);
      }
      const Floats enter =
          greater(Floats(0.0F), greater(enters[0], enters[1])) * Floats(1 - tolerance::culling);
      selected[part / lanes] =
          bits(enter <= lesser(Floats(until_[ray]), lesser(leaves[0], leaves[1]))) & seen_in(part);
    }
    GRAZE_UNROLL
    for (size_t part = 0; part < max_lanes; part += lanes) {
      store(out.ray + found, splat(ray));
      store_selected(out.place + found, children(part), selected[part / lanes]);
      found += lane_count(selected[part / lanes]);
    }
    return found;
  }

  const Tree& tree_;
  uint32_t mask_;
  size_t size_;
  Axis axes_[2];
  Rays::Column<float> until_;
  /// The first boxes to test, the nodes that they lead to, and the level of those nodes.
  BoxBlock start_;
  uint32_t starts_[max_lanes];
  size_t level_ = 0;
};

}  // namespace
}  // namespace graze::simd
