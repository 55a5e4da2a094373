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
  std::uint32_t group, index, handle;
  bool one_way;
  /// Whether its group has moves, even if they are zero in this frame.
  bool mobile;
  /// How far it came in this frame.
  Vec move;

  /// Ties are settled by this, never by the order of a search.
  std::uint64_t name() const { return (std::uint64_t{group} << 32U) | index; }
};

class SolidGroups {
 public:
  /// Checks the groups, which must outlive it.
  SolidGroups(std::span<const Solids> groups, bool drop_through, TargetSet::Askers askers);

  void ask_as(std::size_t asker);

  /// Returns the share of the way that still matters, or less than 0 to stop.
  using Visit = FunctionRef<double(const Solid&, const ShapeRef&)>;
  /// Visits at least the solids that the box may meet on its way, at any time of the frame.
  void visit_along(const Rect& box, Vec2 move, Visit visit) const;

  /// By the library's own test, where the solid is now.
  bool overlaps(const ShapeRef& body, const Solid& solid) const;

  bool may_move() const { return may_move_; }
  bool are_still_tiles() const;
  /// If they are, sets the flags of the boxes that may touch a tile.
  void flag_near(simd::BoxColumns boxes, std::size_t size, std::uint8_t* flags) const;

 private:
  struct Group {
    Group(const Solids& given, std::size_t place, TargetSet::Askers askers);

    Vec move_of(std::uint32_t index) const;
    /// Returns the last result of `visit`, or `share`.
    double visit_along(const Rect& box, Vec2 move, double share, Visit visit) const;

    TargetSet set;
    simd::Field moved_x, moved_y;
    Vec2 longest_move{0, 0};
    std::uint32_t number;
    bool one_way, mobile;
  };

  /// Room that costs nothing until it is used.
  union Slot {
    Slot() {}  // NOLINT(modernize-use-equals-default): that would be deleted
    Group group;
  };
  static_assert(std::is_trivially_destructible_v<Group>);

  /// Only those that can stop something.
  std::array<Slot, max_solid_groups> slots_;
  std::size_t size_ = 0;
  bool may_move_ = false;
};

}  // namespace graze::core
