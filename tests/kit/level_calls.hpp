#pragma once

// Entries of the registry in calls.hpp: tile maps and `move_and_slide`.

#include <array>

#include "kit/case.hpp"

namespace graze::kit::calls {

/// A map around the origin whose cells, flips and form come from the layers and masks of `b`.
class MadeMap {
 public:
  explicit MadeMap(const Case& in) {
    const std::uint32_t form = in.b.size() != 0 ? in.b.mask(0) : 0;
    const Vec2 size{(form & 1U) != 0 ? 2.0F : 3.0F, (form & 2U) != 0 ? -2.0F : 2.0F};
    outlines_ = {
        Outline(), Outline::polygon({{0, 0}, {2, 0}, {2, 2}}),
        Outline::polygon({{0, 0}, {2, 0}, {2, 0.5F}, {1, 0.5F}, {1, 2}, {0, 2}}),
        (form >> 31U) != 0 ? Outline(Circle{{1, 2}, 1.5F}) : Outline::chain({{0, 1}, {2, 0.5F}})};
    for (std::size_t i = 0; i < cells_.size() && i < in.b.size(); ++i) {
      const std::uint32_t value = in.b.layer(i) & 3U;
      const std::uint32_t mask = in.b.mask(i);
      cells_[i] =
          value == 0 && mask > 1 ? no_index : value | (mask & 0x80000000U) | ((mask & 3U) << 29U);
    }
    tiles_ = {cells_, side, size, {size.x == 2 ? -8.0F : -12.0F, size.y == 2 ? -8.0F : 8.0F}};
  }
  MadeMap(const MadeMap&) = delete;
  MadeMap& operator=(const MadeMap&) = delete;

  TileMap map() const { return {tiles_, outlines_, Flips::tiled}; }

  /// The same shapes, under the same indices.
  ShapeView view() {
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      which_[i] = cells_[i] == no_index ? 0 : cells_[i] & 3U;
      if (which_[i] != 0) poses_[i] = *map()[i].get_if<PlacedOutline>();
    }
    const auto field = [this](auto... members) { return column(poses_, members...); };
    return ShapeView::outlines(
        outlines_, which_, field(&PlacedOutline::position, &Vec2::x),
        field(&PlacedOutline::position, &Vec2::y), field(&PlacedOutline::rotation, &Rotation::cos),
        field(&PlacedOutline::rotation, &Rotation::sin), field(&PlacedOutline::scale, &Vec2::x),
        field(&PlacedOutline::scale, &Vec2::y));
  }

 private:
  static constexpr std::size_t side = 8;

  std::array<Outline, 4> outlines_;
  std::array<std::uint32_t, side * side> cells_{}, which_{};
  std::array<PlacedOutline, side * side> poses_{};
  TileView tiles_;
};

template <bool as_view>
void on_tile_map(const Case& in, Answer& answer) {
  MadeMap made(in);
  const TargetsRef targets = as_view ? TargetsRef(made.view()) : TargetsRef(made.map());
  std::vector<std::uint8_t> seen(in.a.size());
  visible_each(in.a.x(), in.a.y(), in.a.extras().delta_x, in.a.extras().delta_y, targets, seen);
  answer.add(seen);
  std::vector<std::uint32_t> found;
  std::vector<Hit> hits;
  for (std::size_t i = 0; i < in.a.size(); ++i) {
    query(in.a[i], targets, found);
    raycast_all(in.a.point(i), in.a.delta(i), targets, hits);
    answer.add(found, hits, sweep(in.a[i], in.a.delta(i), targets),
               raycast(in.a.point(i), in.a.delta(i), targets), nearest(in.a.point(i), targets));
  }
}

/// All shapes of `a` in one call, or one by one.
template <bool alone>
void moves(const Case& in, std::span<const Solids> groups, Answer& answer) {
  std::vector<MoveResult> ends(in.a.size());
  for (const MoveOptions& options :
       {MoveOptions{.top_down = true}, MoveOptions{Up::negative_y, false, 1, 0.5F, 0.5F, 0.25F}}) {
    if constexpr (alone) {
      for (std::size_t i = 0; i < ends.size(); ++i)
        ends[i] = move_and_slide(in.a[i], in.a.delta(i), groups, options);
    } else {
      move_and_slide_each(in.a.view(), in.a.extras().delta_x, in.a.extras().delta_y, groups, ends,
                          options);
      // The same moves as columns must agree, or the answer gets a word too many.
      std::vector<float> x(ends.size(), 9);
      std::vector<float> y(ends.size(), 9);
      std::vector<std::uint8_t> flags(ends.size(), 255);
      move_and_slide_each(in.a.view(), in.a.extras().delta_x, in.a.extras().delta_y, groups,
                          MoveColumns{x, y, flags}, options);
      for (std::size_t i = 0; i < ends.size(); ++i) {
        const MoveResult& end = ends[i];
        const int bits = end.on_floor + 2 * end.on_wall + 4 * end.on_ceiling + 8 * end.crushed +
                         16 * end.on_wall_left + 32 * end.on_wall_right;
        if (end.travel != Vec2{x[i], y[i]} || flags[i] != bits) answer.add(flags);
      }
    }
    answer.add(ends);
  }
}

template <bool alone>
void moves_on_map(const Case& in, Answer& answer) {
  MadeMap made(in);
  const Solids solids[] = {{alone ? TargetsRef(made.view()) : TargetsRef(made.map())}};
  moves<alone>({in.a.first(std::min<std::size_t>(in.a.size(), 20)), in.b}, solids, answer);
}

/// Layer 1 is solid, layer 2 one-way, and the top layer moves. The batch has them in an index.
template <bool alone>
void moves_among(const Case& in, Answer& answer) {
  const ShapeSet few = in.b.first(std::min<std::size_t>(in.b.size(), 30));
  Index index;
  if constexpr (!alone) index.build(few.view());
  const TargetsRef shapes = alone ? few.targets() : TargetsRef(index);
  const Solids groups[] = {{shapes, 1},
                           {shapes, 2, true},
                           {shapes, 1U << 31U, false, few.extras().delta_x, few.extras().delta_y}};
  moves<alone>(in, groups, answer);
}

}  // namespace graze::kit::calls
