#pragma once

// Moving rects, or circles of one radius, in the columns that a specialist would keep.

#include <algorithm>
#include <cmath>
#include <graze/shape_view.hpp>
#include <vector>

#include "baselines/specialist.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench {

class Movers {
 public:
  explicit Movers(float radius = 0) : radius_(radius) {}

  /// A circle is a rect without size.
  void add(const Rect& rect, Vec2 velocity) {
    first_.push_back(rect);
    now_.push_back(rect);
    velocity_x.push_back(velocity.x);
    velocity_y.push_back(velocity.y);
  }

  /// They turn round every 32 frames.
  void go_to(std::size_t frame) {
    const auto steps = static_cast<float>(std::min(frame % 64, 64 - frame % 64));
    const RectBuffer::Columns to = now_.columns();
    for (std::size_t i = 0; i < first_.size(); ++i) {
      to.min_x[i] = first_[i].min.x + velocity_x[i] * steps;
      to.min_y[i] = first_[i].min.y + velocity_y[i] * steps;
      to.max_x[i] = first_[i].max.x + velocity_x[i] * steps;
      to.max_y[i] = first_[i].max.y + velocity_y[i] * steps;
    }
  }

  std::size_t size() const { return first_.size(); }
  ShapeView view() const {
    const RectView rects = now_;
    return radius_ > 0 ? ShapeView::circles(rects.min_x, rects.min_y, radius_) : rects;
  }
  specialist::Bodies bodies() const {
    const RectView rects = now_;
    return {rects.min_x.data(),
            rects.min_y.data(),
            rects.max_x.data(),
            rects.max_y.data(),
            radius_,
            static_cast<std::uint32_t>(size())};
  }

  std::vector<float> velocity_x, velocity_y;

 private:
  float radius_;
  std::vector<Rect> first_;
  RectBuffer now_;
};

/// Rects with sides from `sides`, or circles, in U(0, side)² with velocities in U(-speed, speed)².
inline Movers scattered_movers(kit::Random& random, std::size_t n, float side, Sides sides,
                               float speed, float radius = 0) {
  Movers movers(radius);
  while (movers.size() < n) {
    const Vec2 center = point_in(random, 0, side);
    const Rect rect = rect_around(center, point_in(random, sides.low, sides.high));
    movers.add(rect, point_in(random, -speed, speed));
  }
  return movers;
}

/// Circles of diameter 1 in a shuffled honeycomb, 0.92 apart, which drift a little.
inline Movers packed_crowd(kit::Random& random, std::size_t n) {
  const auto columns = static_cast<std::size_t>(std::sqrt(0.866 * static_cast<double>(n))) + 1;
  std::vector<Vec2> places;
  for (std::size_t i = 0; i < n; ++i) {
    const std::size_t row = i / columns;
    places.push_back(
        {0.92F * (static_cast<float>(i % columns) + 0.5F * static_cast<float>(row % 2)),
         0.92F * 0.866F * static_cast<float>(row)});
    std::swap(places.back(), places[random.below(places.size())]);
  }
  Movers crowd(0.5F);
  for (const Vec2 place : places) crowd.add({place, place}, point_in(random, -0.002F, 0.002F));
  return crowd;
}

/// Abutting unit tiles in reading order.
inline Movers tile_floor(std::size_t n) {
  const auto columns = static_cast<std::size_t>(std::sqrt(static_cast<double>(n))) + 1;
  Movers tiles;
  for (std::size_t i = 0; i < n; ++i) {
    const std::size_t row = i / columns;
    tiles.add(Rect::from_xywh(static_cast<float>(i % columns), static_cast<float>(row), 1, 1),
              {0, 0});
  }
  return tiles;
}

}  // namespace graze::bench
