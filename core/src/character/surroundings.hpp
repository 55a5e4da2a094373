#pragma once

// The barriers around one body. Those near its usual way are made once, and any others each time
// that they are asked for.

#include <array>
#include <cstddef>
#include <cstdint>

#include "character/barrier.hpp"
#include "character/body.hpp"

namespace graze::core {

/// A straight move of the body, during which the solids go on for a share of the frame.
struct Leg {
  Vec from, move;
  double now, duration;

  /// As a solid sees it, which is measured where it ends the frame.
  Vec from_for(const Solid& solid) const { return from + solid.move * (1 - now); }
  Vec move_for(const Solid& solid) const { return move - solid.move * duration; }
};

class Surroundings {
 public:
  /// The body is expected to keep within `region`.
  Surroundings(const SolidGroups& all, const Body& own, const WideRect& region);

  /// Whether nothing is near the whole region.
  bool is_empty() const { return kept_ && size_ == 0; }

  /// Calls `visit(barrier)` with at least those that the leg touches before the share `limit`,
  /// which a visit may lower.
  template <class Visit>
  void for_each(const Leg& leg, const double& limit, const Visit& visit) const {
    const auto if_near = [&](const Barrier& barrier) {
      const Vec from = leg.from_for(barrier.solid);
      if (meet(around(from, from + leg.move_for(barrier.solid)), barrier.bounds) &&
          !is_ignored(barrier.solid))
        visit(barrier);
    };
    if (!kept_ || !holds(leg.from) || !holds(leg.from + leg.move))
      return search(leg, limit, if_near);
    for (std::size_t i = 0; i < size_; ++i) if_near(barriers_[i]);
  }

  /// The same for a place and a time of the frame.
  template <class Visit>
  void for_each_at(Vec place, double now, const Visit& visit) const {
    for_each({place, {0, 0}, now, 0}, 1, visit);
  }

  /// Lets the body pass through a solid that would squeeze it. Returns false if there are too many.
  bool ignore(const Solid& solid);

  const SolidGroups& groups;
  const Body& body;

 private:
  static bool meet(const WideRect& a, const WideRect& b) {
    return all(a.min.x <= b.max.x, b.min.x <= a.max.x, a.min.y <= b.max.y, b.min.y <= a.max.y);
  }
  WideRect around(Vec p, Vec q) const {
    return {{lesser(p.x, q.x) - reach_, lesser(p.y, q.y) - reach_},
            {greater(p.x, q.x) + reach_, greater(p.y, q.y) + reach_}};
  }
  bool holds(Vec place) const { return meet({place, place}, region_); }
  bool is_ignored(const Solid& solid) const {
    for (std::size_t i = 0; i < ignored_count_; ++i) {
      if (ignored_[i] == solid.name()) return true;
    }
    return false;
  }

  void search(const Leg& leg, const double& limit, FunctionRef<void(const Barrier&)> visit) const;

  /// Makes each barrier in `*room`, which `made` may change. That returns whether to go on.
  template <class Made>
  void make_barriers(const WideRect& places, Vec move, const double& limit, Barrier* const& room,
                     const Made& made) const;
  bool has_part_inside(Barrier& barrier) const;

  WideRect region_;
  /// The furthest from a barrier that the body can touch it.
  double reach_;
  bool kept_;
  std::size_t size_ = 0;
  std::array<Barrier, 24> barriers_;
  std::size_t ignored_count_ = 0;
  std::array<std::uint64_t, 8> ignored_;
};

}  // namespace graze::core
