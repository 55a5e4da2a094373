#pragma once

// What the batch calls must give: plain loops over the one-pair calls.

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <vector>

#include "kit/answer.hpp"
#include "kit/shape_set.hpp"

namespace graze::kit {

inline std::vector<std::uint32_t> brute_query(const ShapeRef& shape, const ShapeSet& targets,
                                              std::uint32_t mask = all_layers) {
  std::vector<std::uint32_t> hits;
  for (std::uint32_t i = 0; i < targets.size(); ++i) {
    if ((targets.layer(i) & mask) != 0 && overlaps(shape, targets[i])) hits.push_back(i);
  }
  return hits;
}

/// All targets in range, closest first.
inline std::vector<Neighbor> brute_nearest(Vec2 point, const ShapeSet& targets, float range,
                                           std::uint32_t mask) {
  std::vector<Neighbor> found;
  for (std::uint32_t i = 0; i < targets.size(); ++i) {
    const float apart = distance(targets[i], point);
    if ((targets.layer(i) & mask) != 0 && apart <= range && std::isfinite(apart)) {
      found.push_back({i, apart});
    }
  }
  std::stable_sort(found.begin(), found.end(),
                   [](Neighbor a, Neighbor b) { return a.distance < b.distance; });
  return found;
}

/// What `max_partners` leaves of a sorted list.
inline std::vector<Pair> brute_capped(const std::vector<Pair>& pairs, std::size_t cap,
                                      bool one_view) {
  std::vector<Pair> kept;
  std::vector<std::size_t> partners;
  for (const Pair pair : pairs) {
    const std::size_t a = 2 * std::size_t{pair.a};
    const std::size_t b = 2 * std::size_t{pair.b} + (one_view ? 0 : 1);
    partners.resize(std::max({partners.size(), a + 1, b + 1}));
    if (partners[a] >= cap || partners[b] >= cap) continue;
    ++partners[a];
    ++partners[b];
    kept.push_back(pair);
  }
  return kept;
}

/// One hit per target from `hit_one(target)`, in the promised order.
template <class HitOne>
std::vector<Hit> brute_hits(const ShapeSet& targets, std::uint32_t mask, HitOne hit_one) {
  std::vector<Hit> hits;
  for (std::uint32_t i = 0; i < targets.size(); ++i) {
    std::optional<Hit> hit = (targets.layer(i) & mask) != 0 ? hit_one(targets[i]) : std::nullopt;
    if (!hit) continue;
    hit->index = i;
    hits.push_back(*hit);
  }
  std::stable_sort(hits.begin(), hits.end(), [](const Hit& a, const Hit& b) {
    return std::tuple(a.t, !a.started_inside) < std::tuple(b.t, !b.started_inside);
  });
  return hits;
}

/// The sorted swept pairs within one set, if both are the same object, or between two. Masks and
/// layers count.
inline std::vector<SweptPair> brute_swept(const ShapeSet& a, const ShapeSet& b,
                                          std::size_t max_partners = SIZE_MAX) {
  std::vector<SweptPair> pairs;
  for (std::uint32_t i = 0; i < a.size(); ++i) {
    std::vector<SweptPair> own;
    for (std::uint32_t j = &a == &b ? i + 1 : 0; j < b.size(); ++j) {
      if ((a.mask(i) & b.layer(j)) == 0 || (b.mask(j) & a.layer(i)) == 0) continue;
      const Vec2 delta{a.delta(i).x - b.delta(j).x, a.delta(i).y - b.delta(j).y};
      if (const auto hit = sweep(a[i], delta, b[j])) own.push_back({i, j, hit->t, hit->normal});
    }
    std::stable_sort(own.begin(), own.end(),
                     [](const SweptPair& p, const SweptPair& q) { return p.t < q.t; });
    own.resize(std::min(own.size(), max_partners));
    pairs.insert(pairs.end(), own.begin(), own.end());
  }
  return pairs;
}

/// What a sweep keeps clear of its targets: a circle without a radius is a rect of no size.
inline Shape as_swept(const Shape& mover) {
  const auto* capsule = std::get_if<Capsule>(&mover.held);
  const auto* given = std::get_if<Circle>(&mover.held);
  const Circle circle = given != nullptr ? *given
                        : capsule != nullptr && capsule->a == capsule->b
                            ? Circle{capsule->a, capsule->radius}
                            : Circle{{}, 1};
  const bool is_point = circle.radius >= 0 && circle.radius * circle.radius == 0 &&
                        std::isfinite(circle.center.x) && std::isfinite(circle.center.y);
  return is_point ? Shape(Rect{circle.center, circle.center}) : mover;
}

inline float rounding_at(const Hit& hit) {
  return (std::abs(hit.point.x) + std::abs(hit.point.y) + std::abs(hit.travel.x) +
          std::abs(hit.travel.y) + 64) *
         0x1p-18F;
}

/// How many targets touch the mover, or all but touch it, where it has its hit.
inline std::size_t touched_at(const Hit& hit, const Shape& mover, const ShapeSet& targets,
                              std::uint32_t mask) {
  const float near = rounding_at(hit);
  std::size_t count = 0;
  for (std::uint32_t i = 0; i < targets.size(); ++i) {
    bool touches = distance(targets[i], hit.point) <= near;
    for (const Vec2 step : {Vec2{near, 0}, Vec2{-near, 0}, Vec2{0, near}, Vec2{0, -near}})
      touches = touches || sweep(moved(mover, hit.travel), step, targets[i]);
    count += touches && (targets.layer(i) & mask) != 0 ? 1U : 0U;
  }
  return count;
}

/// Whether `hit` is the first of `all`, but for a travel and a point that other targets may set
/// back. Where several targets meet, they may also cover its face, or close the way before it.
inline bool is_first(std::optional<Hit> hit, const std::vector<Hit>& all, const Shape& mover,
                     const ShapeSet& targets, std::uint32_t mask) {
  if (!hit) return all.empty();
  Hit alone = all.empty() ? Hit{} : all[0];
  alone.travel = hit->travel;
  if (std::hypot(alone.point.x - hit->point.x, alone.point.y - hit->point.y) <= rounding_at(*hit))
    alone.point = hit->point;
  if (!all.empty() && same_bits(*hit, alone)) return true;
  const bool is_in_order =
      all.empty() || hit->t < alone.t ||
      (hit->t == alone.t && hit->index == alone.index && !alone.started_inside);
  return is_in_order && touched_at(*hit, mover, targets, mask) > 1;
}

// What holds of a result for any input, however extreme.

inline bool has_nan(Vec2 v) { return std::isnan(v.x) || std::isnan(v.y); }
inline bool is_finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }
inline bool is_unit(Vec2 v) { return std::abs(std::hypot(v.x, v.y) - 1) < 1e-6F; }

inline bool is_well_formed(const Hit& hit) {
  return hit.t >= 0 && hit.t < 1 && is_unit(hit.normal) && !has_nan(hit.point) &&
         is_finite(hit.travel);
}

inline bool is_well_formed(const Contact& way) {
  return is_unit(way.normal) && way.depth > 0 && !has_nan(way.push);
}

}  // namespace graze::kit
