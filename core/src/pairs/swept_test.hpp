#pragma once

// The scalar narrow phase of `PairFinder::find_swept`.

#include "geometry/hit.hpp"
#include "pairs/pair_job.hpp"
#include "search/rank.hpp"

namespace graze::core {

/// Orders the pairs of one `a` by `t`, then by `b`. A float that is not negative orders as its
/// bits.
inline Rank rank_of(const SweptPair& pair) {
  return rank_of(bit_copy<std::uint32_t>(pair.t), pair.b);
}
inline bool earlier(const SweptPair& p, const SweptPair& q) { return rank_of(p) < rank_of(q); }

/// Calls `body(collides)`. `collides(pair)` sweeps the pair's two shapes, returns whether they hit,
/// and if so fills in `t` and `normal`.
template <class Body>
void with_swept_test(const PairJob& job, Body body) {
  const CircleReader moves_a(*job.a.moves);
  const CircleReader moves_b(*job.b.moves);
  with_kind(job.a.shapes, [&](const auto& as) {
    with_kind(job.b.shapes, [&](const auto& bs) {
      body([&](SweptPair& pair) {
        const Vec2 own = moves_a[pair.a].center;
        const Vec2 other = moves_b[pair.b].center;
        const Vec2 delta{own.x - other.x, own.y - other.y};
        const auto a = as[pair.a];
        const auto b = bs[pair.b];
        const std::optional<Impact> found =
            can_sweep(a, delta) ? impact(a, delta, b) : std::nullopt;
        if (!found) return false;
        Hit hit;
        describe(a, delta, b, *found, 0, hit);
        pair.t = hit.t;
        pair.normal = hit.normal;
        return true;
      });
    });
  });
}

}  // namespace graze::core
