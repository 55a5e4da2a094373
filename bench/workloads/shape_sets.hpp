#pragma once

// A set holds the same shapes as an array of structs, for the plain loops, and as columns.

#include <cstddef>
#include <cstdint>
#include <graze/buffers.hpp>
#include <vector>

#include "baselines/vectorised.hpp"
#include "kit/random.hpp"
#include "workloads/sheet.hpp"

namespace graze::bench {

/// The side of a shape, or a circle's diameter, is drawn from U(low, high).
struct Sides {
  float low, high;
};

inline Vec2 point_in(kit::Random& random, float low, float high) {
  return {random.uniform(low, high), random.uniform(low, high)};
}

inline Rect rect_around(Vec2 center, Vec2 size) {
  return {{center.x - size.x / 2, center.y - size.y / 2},
          {center.x + size.x / 2, center.y + size.y / 2}};
}

struct RectSet {
  static constexpr const char* name = "rect";

  RectSet(kit::Random& /*random*/, Sides of_shapes) : sides(of_shapes) {}

  void add(kit::Random& random, Vec2 center) {
    structs.push_back(rect_around(center, point_in(random, sides.low, sides.high)));
    buffer.push_back(structs.back());
  }
  RectColumns columns() const {
    const RectView view = buffer;
    return {view.min_x.data(), view.min_y.data(), view.max_x.data(), view.max_y.data()};
  }

  Sides sides;
  std::vector<Rect> structs;
  RectBuffer buffer;
};

struct CircleSet {
  static constexpr const char* name = "circle";

  CircleSet(kit::Random& /*random*/, Sides of_shapes) : sides(of_shapes) {}

  void add(kit::Random& random, Vec2 center) {
    structs.push_back({center, random.uniform(sides.low, sides.high) / 2});
    buffer.push_back(structs.back());
  }
  CircleColumns columns() {
    const CircleBuffer::Columns all = buffer.columns();
    return {all.x.data(), all.y.data(), all.radius.data()};
  }

  Sides sides;
  std::vector<Circle> structs;
  CircleBuffer buffer;
};

/// Not to be copied: `structs` points into `sheet`.
struct ProxySet {
  static constexpr const char* name = "proxy";

  ProxySet(kit::Random& random, Sides sides)
      : sheet(make_sheet(random, sides.low, sides.high)), buffer(sheet.proxies) {}

  void add(kit::Random& random, Vec2 center) { place(random.below(sheet.sprites.size()), center); }
  void place(std::uint32_t which, Vec2 position) {
    structs.push_back({&sheet.sprites[which], position});
    buffer.push_back(which, position);
  }
  SpriteColumns columns() const {
    const ProxyView view = buffer;
    return {sheet.sprites.data(), view.which.data(), view.x.data(), view.y.data()};
  }

  Sheet sheet;
  std::vector<PlacedSprite> structs;
  ProxyBuffer buffer;
};

/// `count` shapes centred in U(low, high)².
template <class Set>
Set scatter(kit::Random& random, std::size_t count, Sides sides, float low, float high) {
  Set set(random, sides);
  for (std::size_t i = 0; i < count; ++i) set.add(random, point_in(random, low, high));
  return set;
}

}  // namespace graze::bench
