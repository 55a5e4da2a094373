#pragma once

// The solids of a `move_and_slide`, whichever kind of group they come from.

#include <array>
#include <cstdint>
#include <graze/move.hpp>
#include <span>
#include <type_traits>

#include "queries/target_set.hpp"

namespace graze::core {

struct Solid {
  std::uint32_t group, index;
  bool one_way;
  /// Whether the solid's group has moves, even if they are zero in this frame.
  bool mobile;
  /// Whether the solid is an earlier body of the batch, at the end of its move.
  bool arrived;
  /// The solid's move in this frame.
  Vec move;
  /// As in `Solids`, and 0 if not finite.
  float turn = 0, belt = 0;
  /// How far a turning solid carries the body beyond `move`.
  Vec2 slip{0, 0};

  /// Breaks ties, so that the order of a search cannot matter.
  std::uint64_t id() const { return (std::uint64_t{group} << 32U) | index; }
};

/// The point that a solid turns about.
Vec pivot_of(const ShapeRef& shape);

/// A bound on how far a turn takes any part of a solid, as the mover follows it.
double swing_of(const ShapeRef& shape, double turn);

/// Whether a solid may be in a box at some time of the frame. No form of targets changes this.
bool may_reach(const Solid& solid, const ShapeRef& shape, const DoubleRect& box);

class SolidGroups {
 public:
  SolidGroups(bool drop_through, TargetSet::Batch batch)
      : drop_through_(drop_through), batch_(batch) {}
  SolidGroups(std::span<const Solids> groups, bool drop_through, TargetSet::Batch batch);

  /// Checks and adds a group. The shapes and the moves must outlive this object.
  void add(const TargetsRef& shapes, Filter filter, bool one_way, const Column<float>& moved_x,
           const Column<float>& moved_y, const Column<float>& turned = {},
           const Column<float>& belt = {});

  /// Makes body `i` of a batch the one that moves. Where the bodies are their own solids, it meets
  /// the earlier ones both where they start and where they end, so that no two take one place.
  void set_query(std::size_t i, const ShapeRef& body, const simd::Shapes& travels);

  /// Returns the fraction of the move that still matters, or less than 0 to stop.
  using Visit = FunctionRef<double(const Solid&, const ShapeRef&)>;
  /// Visits at least the solids that the box may meet on its way, at any time of the frame.
  void visit_along(const Rect& box, Vec2 move, Visit visit) const;

  /// The exact overlap test, with the solid where it ends the frame.
  bool overlaps(const ShapeRef& body, const Solid& solid) const;

  bool may_move() const { return may_move_; }
  /// The greatest magnitude of any solid's turn.
  float most_turn() const { return most_turn_; }
  /// False if there are no groups, since only a group's kernel flags a body that is endless.
  bool are_still_tiles() const;
  /// Flags the boxes that may touch a tile. Requires `are_still_tiles()`.
  void flag_near(simd::BoxColumns boxes, std::size_t size, std::uint8_t* flags) const;

 private:
  struct Group {
    Vec move_of(std::uint32_t index) const;
    float turn_of(std::uint32_t index) const;
    /// How far the solid is from its end at any time of the frame, on each axis.
    Vec2 reach_of(std::uint32_t index) const;

    Group(const TargetsRef& shapes, Filter filter, TargetSet::Batch batch)
        : set(shapes, filter, batch) {}

    TargetSet set;
    simd::Field moved_x, moved_y, turned, belt;
    /// A solid that reaches further than this along either axis is an outlier.
    float most_move = infinity;
    /// The longest reach on each axis, without the outliers.
    Vec2 longest_move{0, 0};
    std::uint32_t number;
    bool one_way, mobile, turns;
    /// Whether the group's shapes are the bodies of the batch.
    bool is_batch;
  };

  /// A solid that moves much further than its group, as when it wraps round the level. Searches
  /// test it by itself, so that they need not reach as far for the others.
  struct Outlier {
    std::uint32_t group, index;
    /// Contains the solid throughout the frame.
    Rect path;
  };

  void measure_moves(Group& group);
  /// Returns false if there is no room for them all.
  bool list_outliers(Group& group);

  /// Returns the last result of `visit`, or `share`.
  double visit_group(const Group& group, const Rect& box, Vec2 move, double share,
                     Visit visit) const;
  Vec2 travel_of(std::size_t body) const { return CircleReader(*travels_)[body].center; }
  double visit_earlier_body(Solid solid, const ShapeRef& shape, Visit visit) const;

  /// Uninitialised storage for a group.
  union Slot {
    Slot() {}  // NOLINT(modernize-use-equals-default): that would be deleted
    Group group;
  };
  static_assert(std::is_trivially_destructible_v<Group>);

  /// The groups that can stop a body.
  std::array<Slot, max_solid_groups> slots_;
  std::size_t size_ = 0;
  std::array<Outlier, 128> outliers_;
  std::size_t outlier_count_ = 0;
  std::uint32_t listed_ = 0;
  bool drop_through_;
  TargetSet::Batch batch_;
  bool may_move_ = false, has_batch_ = false;
  float most_turn_ = 0;
  const ShapeRef* body_ = nullptr;
  /// The travels of the bodies that have moved, as points, and the longest on each axis.
  const simd::Shapes* travels_ = nullptr;
  std::size_t earlier_ = 0;
  Vec2 longest_travel_{0, 0};
};

}  // namespace graze::core
