#pragma once

// A body of any kind that a test keeps as a game would: by a position, from which it is rebuilt.

#include <array>
#include <graze/graze.hpp>

namespace graze::test {

enum class Build { box, ball, capsule, hexagon };
inline constexpr std::array all_builds{Build::box, Build::ball, Build::capsule, Build::hexagon};

/// y points down.
struct Walker {
  /// The middle of its lowest side.
  Vec2 feet;
  Build build;
  float width;
  MoveResult last{};
  Outline outline = Outline::polygon(hexagon());

  float height() const { return build == Build::capsule ? 2 * width : width; }

  std::array<Vec2, 6> hexagon() const {
    const float half = width / 2;
    return {{{-half / 2, 0},
             {half / 2, 0},
             {half, -half},
             {half / 2, -width},
             {-half / 2, -width},
             {-half, -half}}};
  }

  ShapeRef shape() const {
    const float half = width / 2;
    switch (build) {
      case Build::box:
        return Rect::from_xywh(feet.x - half, feet.y - width, width, width);
      case Build::ball:
        return Circle{{feet.x, feet.y - half}, half};
      case Build::capsule:
        return Capsule{{feet.x, feet.y - half}, {feet.x, feet.y - 3 * half}, half};
      case Build::hexagon:
        break;
    }
    return outline.at(feet);
  }

  const MoveResult& move(Vec2 delta, std::initializer_list<Solids> solids,
                         MoveOptions options = {}) {
    options.up = Up::negative_y;
    last = move_and_slide(shape(), delta, solids, options);
    feet = {feet.x + last.travel.x, feet.y + last.travel.y};
    return last;
  }
};

}  // namespace graze::test
