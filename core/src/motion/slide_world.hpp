#pragma once

// The obstacles of a slide, whichever kind of group they come from.

#include <array>
#include <cstdint>
#include <graze/slide.hpp>
#include <span>
#include <utility>

#include "batch/visitor.hpp"
#include "motion/path.hpp"
#include "targets/target_set.hpp"

namespace graze::motion {

/// x and y, so that one piece of code can serve both axes.
using Both = std::array<double, 2>;

inline Both both(Vec2 v) { return {double{v.x}, double{v.y}}; }
inline Vec2 narrow(Both v) { return narrow(Vec{v[0], v[1]}); }

struct Obstacle {
  /// Where it is at the end of the frame, and how far it came.
  Both min, max, move;
  bool one_way;
  /// Group and index. Ties are settled by this, never by the order of a search.
  std::pair<std::uint32_t, std::uint32_t> name;

  /// The edge that faces `side` (+1 or -1) on `axis`, at time `t` of the frame.
  double face(std::size_t axis, double side, double t) const {
    return (side > 0 ? max : min)[axis] - move[axis] * (1 - t);
  }
};

class SlideWorld {
 public:
  SlideWorld(std::span<const Obstacles> groups, bool drop_through)
      : groups_(groups), drop_through_(drop_through) {
    for (const Obstacles& group : groups) {
      const TargetSet set(group.rects, group.mask);
      if (set.shapes().kind != simd::Kind::rect) misuse("the obstacles of a slide must be rects");
      if (set.tiles() != nullptr && !group.moved.empty())
        misuse("tiles cannot be Obstacles::moved");
      require_length_or_empty("Obstacles::moved", group.moved.size(), set.shapes().size);
      anything_moves_ = anything_moves_ || !group.moved.empty();
    }
  }

  bool anything_moves() const { return anything_moves_; }

  /// Calls `body` with every moving obstacle, and at least the still ones that `box` meets on its
  /// way along `delta`.
  template <class Body>
  void for_each_near(const Rect& box, Vec2 delta, Body body) const {
    const simd::Path path = padded(box, delta).path(delta);
    for (std::uint32_t number = 0; number < groups_.size(); ++number) {
      const Obstacles& group = groups_[number];
      if (group.one_way && drop_through_) continue;
      const TargetSet set(group.rects, group.mask);
      const auto visit = [&](std::uint32_t index) {
        const Rect rect = set.rect(index);
        const Vec2 move =
            !group.moved.empty() && finite(group.moved[index]) ? group.moved[index] : Vec2{};
        if (valid(rect)) {
          body(
              Obstacle{both(rect.min), both(rect.max), both(move), group.one_way, {number, index}});
        }
      };
      auto visit_handle = [&](std::uint32_t handle) {
        visit(set.index_of(handle));
        return as_limit(1);
      };
      if (group.moved.empty()) set.visit_along(path, visitor(visit_handle, as_limit(1)));
      for (std::uint32_t i = 0; i < group.moved.size(); ++i) {
        if ((word_at(set.shapes().layers, i) & group.mask) != 0) visit(i);
      }
    }
  }

 private:
  std::span<const Obstacles> groups_;
  bool drop_through_;
  bool anything_moves_ = false;
};

}  // namespace graze::motion
