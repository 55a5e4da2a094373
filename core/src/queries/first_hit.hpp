#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/work.hpp"
#include "broad/path.hpp"
#include "narrow/hit.hpp"
#include "queries/hit_keys.hpp"
#include "queries/overlap.hpp"

namespace graze::core {

/// Keeps the first hit among the targets that it is shown. The mover passes `can_sweep`.
template <class Mover>
class FirstHit {
 public:
  FirstHit(const Mover& mover, Vec2 delta, const TargetSet& targets)
      : mover_(mover), delta_(delta), targets_(targets) {}

  /// Shows the targets on the mover's path.
  void search() {
    if constexpr (is_ray<Mover>) {
      const auto visit_tile = [this](std::uint32_t index) {
        show(index);
        return double{t_} * (1 + double{tolerance::edge}) + double{tolerance::least_float};
      };
      if (targets_.form() == TargetSet::Form::tiles &&
          targets_.walker().walk(mover_.origin, wide(delta_), visit_tile))
        return;
    }
    auto visit = [this](std::uint32_t handle) {
      show(handle);
      return among_ties() ? stop_search : time_limit(t_);
    };
    targets_.visit_along(path_of(padded(body(mover_)), delta_), visitor(visit, time_limit(1)));
    if (among_ties()) search_ranked();
    work.steps += shown_count_;
  }

  /// Shows several targets. If the mover starts inside any, the others need no look.
  void show(const std::uint32_t* handles, std::size_t size) {
    Rank inside = UINT64_MAX;
    for (std::size_t i = 0; i < size; ++i) {
      const bool overlapping = targets_.with_target(
          handles[i], [&](const auto& target) { return overlap(mover_, target); });
      // A miss gives 0 - 1, all ones, which is never the least. That spares a branch.
      const Rank unless_missed = Rank{overlapping} - 1;
      inside = lesser(rank_of(targets_.index_of(handles[i]), handles[i]) | unless_missed, inside);
    }
    if (inside == UINT64_MAX) {
      for (std::size_t i = 0; i < size; ++i) show(handles[i]);
      return;
    }
    const auto handle = static_cast<std::uint32_t>(inside);
    keep(handle, targets_.with_target(handle, [&](const auto& target) {
      return first_overlapping_parts(mover_, target, 0, Timing::at_start);
    }));
  }

  /// Leaves `out` as it is after a miss.
  void report(std::optional<Hit>& out) const {
    if (rank_ == any_rank) return;
    Hit& hit = out.emplace();
    targets_.with_target(handle_, [&](const auto& target) {
      describe(mover_, delta_, target, best_, index_in(rank_), hit);
    });
    hit.travel = safe_travel(body(mover_), delta_, best_.safe_t(),
                             [&](const auto& there) { return blocked(there); });
  }

 private:
  bool among_ties() const { return shown_count_ > 2 * shown_.size() && targets_.can_rank(); }

  void show(std::uint32_t handle) {
    shown_[shown_count_++ % shown_.size()] = handle;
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
    const auto key = [this](const ShapeRef& hull, Fit fit) {
      return with_kind(
          hull, [&](const auto& typed) { return least_hit_key(mover_, delta_, typed, fit); });
    };
    const auto visit = [this](std::uint32_t handle) {
      show(handle);
      return rank_;
    };
    targets_.search(key, visit, rank_);
  }

  /// Whatever rounding could push the mover into lay on its padded path, so it has been shown.
  template <class Shape>
  bool blocked(const Shape& there) const {
    if (shown_count_ > shown_.size()) return find_overlap(there, targets_, Wanted::any) != no_index;
    for (std::size_t i = 0; i < shown_count_; ++i) {
      if (targets_.with_target(shown_[i],
                               [&](const auto& target) { return overlap(there, target); }))
        return true;
    }
    return false;
  }

  const Mover& mover_;
  Vec2 delta_;
  const TargetSet& targets_;
  Rank rank_ = any_rank;
  float t_ = 1;
  Impact best_{};
  std::uint32_t handle_ = 0;
  std::array<std::uint32_t, 32> shown_;
  std::size_t shown_count_ = 0;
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
