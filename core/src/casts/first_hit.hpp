#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/work.hpp"
#include "casts/hit_keys.hpp"
#include "casts/neighbourhood.hpp"
#include "geometry/hit.hpp"
#include "queries/overlap.hpp"
#include "search/path.hpp"

namespace graze::core {

/// Keeps the earliest hit among the candidates of a cast. Requires `can_sweep(mover, delta)`.
template <class Mover>
class FirstHit {
 public:
  FirstHit(const Mover& mover, Vec2 delta, const TargetSet& targets)
      : mover_(mover), delta_(delta), targets_(targets) {}

  /// Tests the targets along the mover's path, which each hit shortens.
  void search() {
    if constexpr (is_ray<Mover>) {
      const auto visit_tile = [this](std::uint32_t index) {
        test(index);
        return double{t_} * (1 + double{tolerance::edge}) + double{tolerance::least_float};
      };
      if (targets_.walk(mover_.origin, to_double(delta_), visit_tile)) return;
    }
    auto visit = [this](std::uint32_t handle) {
      test(handle);
      return among_ties() ? stop_search : time_limit(t_);
    };
    targets_.visit_along(path_of(padded(body(mover_)), delta_), visitor(visit, time_limit(1)));
    if (among_ties()) search_ranked();
    work.steps += tested_count_;
  }

  /// Tests the given candidates. If the mover starts inside one, no cast is needed.
  void test(const std::uint32_t* handles, std::size_t size) {
    Rank inside = UINT64_MAX;
    for (std::size_t i = 0; i < size; ++i) {
      const bool overlapping = targets_.with_target(
          handles[i], [&](const auto& target) { return is_inside(mover_, target); });
      // A miss gives 0 - 1, all ones, which is never the least. That spares a branch.
      const Rank unless_missed = Rank{overlapping} - 1;
      inside = lesser(rank_of(targets_.index_of(handles[i]), handles[i]) | unless_missed, inside);
    }
    if (inside == UINT64_MAX) {
      for (std::size_t i = 0; i < size; ++i) test(handles[i]);
      return;
    }
    const auto handle = static_cast<std::uint32_t>(inside);
    keep(handle, targets_.with_target(handle, [&](const auto& target) {
      using Target = std::remove_cvref_t<decltype(target)>;
      if constexpr (may_be_point<Mover, Target> && is_compound<Target>) {
        return *impact(mover_, delta_, target);
      } else {
        return first_overlapping_parts(mover_, target, 0, Timing::at_start);
      }
    }));
  }

  /// Leaves `out` as it is after a miss.
  void report(std::optional<Hit>& out) {
    if (tested_count_ > 1 && t_ > 0 && !is_zero(to_double(delta_))) try_pinches();
    if (rank_ == any_rank) return;
    Hit& hit = out.emplace();
    const auto add = [this](UnionSurface& surface) {
      const HitZone zone(mover_, delta_, best_);
      add_neighbours(
          surface, zone, neighbourhood(),
          [&](const Circle& hull) { return zone.holds(mover_, hull); },
          [&](std::uint32_t handle) { return is_neighbour(zone, handle); });
    };
    const AddNeighbours neighbours(add);
    const bool is_crowded = tested_count_ > 1 && is_mid_move(best_) && may_have_neighbours();
    targets_.with_target(handle_, [&](const auto& target) {
      describe(mover_, delta_, target, best_, index_in(rank_), hit,
               is_crowded ? &neighbours : nullptr);
    });
    // Without neighbours, only the target that was hit can block the first travel that is tried.
    bool is_alone = !is_crowded && best_.timing == Timing::mid_move && best_.shortfall == 0;
    hit.travel = travel_to(best_, body(mover_), delta_, [&](const auto& there, bool is_clear) {
      return std::exchange(is_alone, false) ? !is_clear && is_inside_target(there, handle_)
                                            : blocked(there);
    });
  }

 private:
  bool among_ties() const { return tested_count_ > 2 * tested_.size() && targets_.can_rank(); }

  /// Whether `tested_` still lists every target that touches the path before the hit.
  bool remembers_all() const { return tested_count_ <= tested_.size(); }
  Neighbourhood neighbourhood() const {
    return {targets_, remembers_all() ? std::span(tested_.data(), tested_count_)
                                      : std::span<const std::uint32_t>()};
  }

  /// Replaces the hit by an earlier one between two targets, which a thin mover only touches.
  void try_pinches() {
    for_each_thin_path(mover_, to_double(delta_), [this](const ThinPath& path) {
      const double until = rank_ == any_rank ? 1 : best_.entry.t;
      int touched = remembers_all() ? 0 : 2;
      for (std::size_t i = 0; i < tested_count_ && touched < 2; ++i) {
        touched += targets_.with_target(tested_[i], [&](const auto& target) {
          return lesser(path.touched_parts(target, until), 1);
        });
      }
      if (touched < 2) return;
      const std::optional<TargetPinch> found = first_pinch(path, until, neighbourhood());
      if (!found) return;
      const Impact pinch = pinch_impact(path, found->t, path.part, no_part);
      if (rank_of(hit_key(pinch), no_index) < rank_) keep(found->handle, pinch);
    });
  }

  /// False only if no other target touches the mover at its hit.
  bool may_have_neighbours() const {
    if (!remembers_all()) return true;
    const HitZone zone(mover_, delta_, best_);
    for (std::size_t i = 0; i < tested_count_; ++i) {
      if (is_neighbour(zone, tested_[i])) return true;
    }
    return false;
  }

  bool is_neighbour(const HitZone& zone, std::uint32_t handle) const {
    return handle != handle_ && targets_.with_target(handle, [&](const auto& target) {
      return zone.holds(mover_, target);
    });
  }

  void test(std::uint32_t handle) {
    tested_[tested_count_++ % tested_.size()] = handle;
    if (rank_ < rank_of(0, targets_.index_of(handle))) return;
    const std::optional<Impact> found = targets_.with_target(
        handle, [&](const auto& target) { return impact(mover_, delta_, target); });
    if (found) keep(handle, *found);
  }

  void keep(std::uint32_t handle, const Impact& found) {
    const Rank rank = rank_of(hit_key(found), targets_.index_of(handle));
    if (rank >= rank_) return;
    rank_ = rank;
    t_ = found.t();
    best_ = found;
    handle_ = handle;
  }

  void search_ranked() {
    const auto visit = [this](std::uint32_t handle) {
      test(handle);
      return rank_;
    };
    targets_.search(hull_key(mover_, delta_), visit, rank_);
  }

  /// Any target that rounding could push the mover into is on its padded path, and so was tested.
  template <class Shape>
  bool blocked(const Shape& there) const {
    if (!remembers_all()) return is_inside_any(there);
    for (std::size_t i = 0; i < tested_count_; ++i) {
      if (is_inside_target(there, tested_[i])) return true;
    }
    return false;
  }

  template <class Shape>
  bool is_inside_target(const Shape& there, std::uint32_t handle) const {
    return targets_.with_target(handle,
                                [&](const auto& target) { return is_inside(there, target); });
  }

  bool is_inside_any(const ShapeRef& there) const {
    const GenericShape generic(there);
    const auto* circle = generic.get_if<Circle>();
    const bool as_rect = circle != nullptr && is_point(*circle);
    return find_overlap(as_rect ? as_point(*circle) : there, targets_, Wanted::any) != no_index;
  }

  const Mover& mover_;
  Vec2 delta_;
  const TargetSet& targets_;
  Rank rank_ = any_rank;
  float t_ = 1;
  Impact best_{};
  std::uint32_t handle_ = 0;
  std::array<std::uint32_t, 32> tested_;
  std::size_t tested_count_ = 0;
};

template <class Mover>
std::optional<Hit> first_hit(const Mover& mover, Vec2 delta, const TargetSet& targets) {
  std::optional<Hit> hit;
  if (!can_sweep(mover, delta)) return hit;
  FirstHit<Mover> first(mover, delta, targets);
  first.search();
  first.report(hit);
  return hit;
}

}  // namespace graze::core
