#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "batch/visitor.hpp"
#include "motion/impact.hpp"
#include "targets/target_set.hpp"

namespace graze::motion {

/// Keeps the first hit among the targets that it is shown.
template <class Mover>
class FirstHit {
 public:
  FirstHit(const Mover& mover, Vec2 delta, const TargetSet& targets)
      : mover_(mover), delta_(delta), targets_(targets) {}

  /// Returns the time after which targets no longer matter.
  std::int32_t operator()(std::uint32_t handle) {
    shown_[shown_count_++ % shown_.size()] = handle;
    const std::uint32_t index = targets_.index_of(handle);
    if (rank_.started_inside && index > rank_.index) return as_limit(0);
    const std::optional<Impact> found = targets_.with_target(
        handle, [&](const auto& target) { return impact(mover_, delta_, target); });
    if (found) {
      const Rank rank{found->t(), found->timing == Timing::at_start, index};
      if (rank < rank_) {
        rank_ = rank;
        best_ = *found;
        handle_ = handle;
      }
    }
    return as_limit(rank_.t);
  }

  /// Shows several targets. If the mover starts inside any, the others need no look.
  void show(const std::uint32_t* handles, std::size_t size) {
    std::uint64_t inside = UINT64_MAX;
    for (std::size_t i = 0; i < size; ++i) {
      const bool overlapping = targets_.with_target(
          handles[i], [&](const auto& target) { return overlap(mover_, target); });
      const std::uint64_t key = (std::uint64_t{targets_.index_of(handles[i])} << 32U) | handles[i];
      inside = lesser(key | (std::uint64_t{overlapping} - 1), inside);
    }
    if (inside != UINT64_MAX) {
      handle_ = static_cast<std::uint32_t>(inside);
      rank_ = {0, true, targets_.index_of(handle_)};
      best_ = targets_.with_target(handle_, [&](const auto& target) {
        return first_overlapping_parts(mover_, target, 0, Timing::at_start);
      });
    } else {
      for (std::size_t i = 0; i < size; ++i) (*this)(handles[i]);
    }
  }

  /// Leaves `out` as it is after a miss.
  void report(std::optional<Hit>& out) const {
    if (rank_.index == no_index) return;
    Hit& hit = out.emplace();
    targets_.with_target(handle_, [&](const auto& target) {
      describe(mover_, delta_, target, best_, rank_.index, hit);
    });
    if (rank_.started_inside) return;
    hit.travel = safe_travel(mover_, delta_, best_.entry.t,
                             [&](const auto& there) { return blocked(there); });
  }

 private:
  /// Whatever rounding could push the mover into lay on its padded path, so it has been shown.
  template <class Shape>
  bool blocked(const Shape& there) const {
    bool found = false;
    auto test = [&](std::uint32_t handle) {
      found = found || targets_.with_target(
                           handle, [&](const auto& target) { return overlap(there, target); });
      return 0;
    };
    if (shown_count_ <= shown_.size()) {
      for (std::size_t i = 0; i < shown_count_; ++i) test(shown_[i]);
    } else {
      targets_.visit_along(padded(there, {0, 0}).path({0, 0}), visitor(test, 0));
    }
    return found;
  }

  const Mover& mover_;
  Vec2 delta_;
  const TargetSet& targets_;
  Rank rank_{1, false, no_index};
  Impact best_{};
  std::uint32_t handle_ = 0;
  std::array<std::uint32_t, 32> shown_;
  std::size_t shown_count_ = 0;
};

template <class Mover>
std::optional<Hit> first_hit(const Mover& mover, Vec2 delta, const TargetSet& targets) {
  std::optional<Hit> hit;
  if (!can_hit(mover, delta)) return hit;
  FirstHit<Mover> first(mover, delta, targets);
  targets.visit_along(padded(body(mover), delta).path(delta), visitor(first, as_limit(1)));
  first.report(hit);
  return hit;
}

}  // namespace graze::motion
