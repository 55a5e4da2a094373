#pragma once

// The inflated solids around one body. Those near its expected path are built once, and any others
// on each query.

#include <array>
#include <cstddef>
#include <cstdint>

#include "geometry/convex/nearby_parts.hpp"
#include "mover/body.hpp"
#include "mover/inflated_solid.hpp"
#include "mover/turning.hpp"

namespace graze::core {

/// A straight move of the body, during which the solids go on for a share of the frame.
struct SubStep {
  Vec from, move;
  double now, duration;

  /// The sub-step relative to a solid, which is stored where it ends the frame.
  Vec from_for(const Solid& solid) const { return from + solid.move * (1 - now); }
  Vec move_for(const Solid& solid) const { return move - solid.move * duration; }
};

inline constexpr std::size_t all_parts = SIZE_MAX;

class SolidCache {
 public:
  /// The body is expected to keep within `region`.
  SolidCache(const SolidGroups& all, const Body& own, const Slice& slice, const DoubleRect& region);

  /// Whether nothing is near the whole region.
  bool is_empty() const { return kept_ && size_ == 0; }

  /// Calls `visit(inflated)` with at least the solids that the sub-step touches before the
  /// fraction `limit`, which a visit may lower. With a `body_part`, only that part counts.
  template <class Visit>
  void for_each(const SubStep& sub_step, const double& limit, const Visit& visit,
                std::size_t body_part = all_parts) const {
    const auto if_near = [&](const InflatedSolid& inflated) {
      const Vec from = sub_step.from_for(inflated.solid);
      if (meet(around(from, from + sub_step.move_for(inflated.solid)), inflated.bounds) &&
          !is_ignored(inflated.solid) &&
          (body_part == all_parts || inflated.body_part == body_part))
        visit(inflated);
    };
    if (!kept_ || !holds(sub_step.from) || !holds(sub_step.from + sub_step.move))
      return search(sub_step, limit, body_part, if_near);
    for (std::size_t i = 0; i < size_; ++i) if_near(inflated_[i]);
  }

  /// The same for a place and a time of the frame.
  template <class Visit>
  void for_each_at(Vec place, double now, const Visit& visit,
                   std::size_t body_part = all_parts) const {
    for_each({place, {0, 0}, now, 0}, 1, visit, body_part);
  }

  /// Calls `visit` with at least the parts that a point meets on a move, at any time of the frame.
  /// Both are measured from the body's origin. One-way solids are left out.
  using PartVisit = FunctionRef<void(const Solid&, const Convex&)>;
  void for_each_part_along(Vec point, Vec move, PartVisit visit) const;

  /// Lets the body pass through every one-way solid.
  void ignore_one_way() { ignores_one_way_ = true; }
  /// Lets the body pass through a solid that would squeeze it. Returns false if there are too many.
  bool ignore(const Solid& solid);

  /// The exact overlap test. A solid that is still on its way has no floats to test, and overlaps.
  bool overlaps(const ShapeRef& shape, const Solid& solid) const {
    return (slice_.end < 1 && (solid.turn != 0 || !is_zero(solid.move))) ||
           groups.overlaps(shape, solid);
  }

  const SolidGroups& groups;
  const Body& body;

 private:
  DoubleRect around(Vec p, Vec q) const {
    return {{lesser(p.x, q.x) - reach_, lesser(p.y, q.y) - reach_},
            {greater(p.x, q.x) + reach_, greater(p.y, q.y) + reach_}};
  }
  bool holds(Vec place) const { return meet({place, place}, region_); }
  bool is_ignored(const Solid& solid) const {
    for (std::size_t i = 0; i < ignored_count_; ++i) {
      if (ignored_[i] == solid.id()) return true;
    }
    return ignores_one_way_ && solid.one_way;
  }

  void search(const SubStep& sub_step, const double& limit, std::size_t body_part,
              FunctionRef<void(const InflatedSolid&)> visit) const;

  /// Calls `take(solid, shape, number, part)` for at least the parts that a box meets before the
  /// share `limit` of its move, until it returns false. All is in the body's frame.
  template <class Take>
  void visit_parts(const DoubleRect& box, Vec move, const double& limit, const Take& take) const;
  SolidView seen(const Solid& solid, const ShapeRef& shape) const;
  /// Builds each inflated solid in `*room`, and calls `made`, which may move `room` on or return
  /// false to stop.
  template <class Made>
  void inflate_solids(const DoubleRect& places, Vec move, const double& limit,
                      std::size_t body_part, InflatedSolid* const& room, const Made& made) const;

  Slice slice_;
  DoubleRect region_;
  /// The widest gap at which the body touches a solid.
  double reach_;
  bool kept_;
  std::size_t size_ = 0;
  std::array<InflatedSolid, 24> inflated_;
  /// The first few turning solids, whose views are costly.
  mutable std::array<std::optional<SolidView>, 4> turning_;
  bool ignores_one_way_ = false;
  std::size_t ignored_count_ = 0;
  std::array<std::uint64_t, 8> ignored_;
};

}  // namespace graze::core
