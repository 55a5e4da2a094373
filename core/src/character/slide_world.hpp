#pragma once

// The obstacles of a slide, whichever kind of group they come from.

#include <cstdint>
#include <graze/slide.hpp>
#include <span>
#include <utility>

#include "broad/path.hpp"
#include "queries/target_set.hpp"

namespace graze::core {

/// A group and an index in it. Ties are settled by this, never by the order of a search.
using ObstacleName = std::pair<std::uint32_t, std::uint32_t>;

struct Obstacle {
  /// Where it is at the end of the frame, and how far it came.
  Vec min, max, move;
  bool one_way;
  ObstacleName name;
  /// Whether its group has moves, even if they are zero in this frame.
  bool mobile;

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
      const TargetsRef rects = group.rects;
      const TargetSet set(rects, all_layers);
      if (set.shapes().kind != simd::Kind::rect) misuse("the obstacles of a slide must be rects");
      if (set.form() == TargetSet::Form::tiles && !group.moved.empty()) {
        misuse("tiles cannot be Obstacles::moved");
      }
      require_length_or_empty("Obstacles::moved", group.moved.size(), set.shapes().size);
      anything_moves_ = anything_moves_ || !group.moved.empty();
    }
  }

  bool anything_moves() const { return anything_moves_; }

  /// Calls `body` with every moving obstacle, and at least the still ones that `box` meets on its
  /// way along `delta`.
  template <class Body>
  void for_each_near(const Rect& box, Vec2 delta, Body body) const {
    const simd::Path path = path_of(padded(box), delta);
    for (std::uint32_t number = 0; number < groups_.size(); ++number) {
      const Obstacles& group = groups_[number];
      if (group.one_way && drop_through_) continue;
      const TargetsRef rects = group.rects;
      const TargetSet set(rects, group.mask);
      const auto take = [&](std::uint32_t index, const Rect& rect, Vec2 move) {
        if (!valid(rect)) return;
        body(Obstacle{wide(rect.min),
                      wide(rect.max),
                      wide(move),
                      group.one_way,
                      {number, index},
                      !group.moved.empty()});
      };
      if (group.moved.empty()) {
        auto visit = [&](std::uint32_t handle) {
          take(set.index_of(handle), set.rect(handle), {});
          return time_limit(1);
        };
        set.visit_along(path, visitor(visit, time_limit(1)));
        continue;
      }
      const RectReader shapes(set.shapes());
      const WordReader layers(set.shapes().layers);
      for (std::uint32_t i = 0; i < set.size(); ++i) {
        if ((layers[i] & group.mask) != 0)
          take(i, shapes[i], finite(group.moved[i]) ? group.moved[i] : Vec2{});
      }
    }
  }

 private:
  std::span<const Obstacles> groups_;
  bool drop_through_;
  bool anything_moves_ = false;
};

}  // namespace graze::core
