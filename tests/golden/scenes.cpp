#include "golden/scenes.hpp"

#include <cmath>

#include "kit/generate.hpp"

namespace graze::golden {

namespace {

class Maker {
 public:
  Maker(Values values, int reach)
      : extreme_(values == Values::extreme),
        reach_(reach),
        generator_(static_cast<std::uint64_t>(reach) + (extreme_ ? 1000 : 0), reach,
                   extreme_ ? 24 : 0) {}

  Crowd crowd(std::size_t size) {
    std::vector<Proxy> table = generator_.proxy_table();
    for (Proxy& proxy : table) proxy = allowed(proxy);
    const RectBuffer boxes = rects(size);
    CircleBuffer circles;
    ProxyBuffer placed(table);
    const std::vector<std::uint32_t> layers = generator_.words(size);
    const std::vector<std::uint32_t> masks = generator_.words(size);
    std::vector<float> delta_x;
    std::vector<float> delta_y;
    std::vector<Vec2> moves;
    while (circles.size() < size) {
      circles.push_back({point(), allowed(generator_.length())});
      const std::uint32_t which = generator_.random.below(table.size() + (extreme_ ? 1 : 0));
      placed.push_back(which, point());
      const Vec2 delta = point();
      delta_x.push_back(delta.x);
      delta_y.push_back(generator_.random.one_in(4) ? 0 : delta.y);
      const Vec2 moved = point();
      moves.push_back({moved.x / 8, moved.y / 8});
    }
    const kit::Extras extras{layers, masks, delta_x, delta_y};
    // These draw from a generator of their own, so that the other kinds stay as they are pinned.
    kit::Generator turning(size, reach_, extreme_ ? 24 : 0);
    kit::CapsuleBuffer capsules;
    kit::OutlineBuffer posed;
    while (posed.table.size() < 12) posed.table.push_back(turning.outline());
    while (capsules.size() < size) {
      const Capsule capsule = turning.capsule();
      capsules.push_back({allowed(capsule.a), allowed(capsule.b), allowed(capsule.radius)});
      const PlacedOutline pose = turning.pose();
      posed.push_back(turning.random.below(posed.table.size() + (extreme_ ? 1 : 0)),
                      {nullptr, allowed(pose.position), pose.rotation, allowed(pose.scale)});
    }
    const std::array sets{
        kit::ShapeSet(boxes.view(), extras), kit::ShapeSet(circles.view(), extras),
        kit::ShapeSet(placed.view(), extras), kit::ShapeSet(capsules.view(), extras),
        kit::ShapeSet(posed.view(), extras)};
    return {sets,
            std::get<RectView>(sets[0].typed(false)),
            std::get<CircleView>(sets[1].typed(false)),
            std::get<ProxyView>(sets[2].typed(false)),
            sets[0].extras(),
            moves};
  }

  RectBuffer rects(std::size_t size) {
    RectBuffer made;
    while (made.size() < size) made.push_back(allowed(generator_.rect()));
    return made;
  }

  /// Thin planks that do not touch: `across` lie above one another, and `upright` stand in a row.
  RectBuffer planks(std::size_t across, std::size_t upright) {
    RectBuffer made = rects(8);
    for (std::size_t i = 0; i < across + upright; ++i) {
      const float at = static_cast<float>(i) / 4;
      const float end = generator_.random.uniform(-900, -800);
      made.push_back(i < across ? Rect{{end, at}, {-1, at + 0.25F}}
                                : Rect{{at, end}, {at + 0.25F, -end}});
    }
    return made;
  }

  std::vector<std::uint8_t> cells() {
    std::vector<std::uint8_t> made(map_side * map_side);
    for (std::uint8_t& cell : made) {
      if (generator_.random.one_in(4)) cell = static_cast<std::uint8_t>(generator_.random.below(4));
    }
    return made;
  }

  /// A ring with a slanted bar and a few specks, of uneven alpha.
  std::vector<std::uint8_t> texels() {
    constexpr int half = sprite_side / 2;
    std::vector<std::uint8_t> made;
    for (int y = -half; y < half; ++y) {
      for (int x = -half; x < half; ++x) {
        const bool ring = x * x + y * y > 60 && x * x + y * y < 130;
        const bool solid = ring || std::abs(2 * x - y) < 4 || generator_.random.one_in(150);
        made.resize(made.size() + 4);
        if (solid) made.back() = static_cast<std::uint8_t>(generator_.random.between(1, 255));
      }
    }
    return made;
  }

 private:
  Vec2 point() { return allowed(generator_.point()); }

  float allowed(float value) const { return extreme_ || std::abs(value) > 1e-6F ? value : 0; }
  Vec2 allowed(Vec2 point) const { return {allowed(point.x), allowed(point.y)}; }
  Rect allowed(const Rect& rect) const { return {allowed(rect.min), allowed(rect.max)}; }
  Proxy allowed(const Proxy& proxy) const {
    std::vector<Rect> boxes(proxy.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = allowed(proxy.box(i));
    return Proxy(boxes);
  }

  bool extreme_;
  int reach_;
  kit::Generator generator_;
};

}  // namespace

Scenes make_scenes(Values values) {
  Maker tight(values, 3);
  Maker wide(values, 150);
  return {Maker(values, 7).crowd(21),
          Maker(values, 20).crowd(275),
          {wide.rects(4201), tight.rects(260), wide.planks(0, 1100), wide.planks(1300, 1300)},
          Maker(values, 1).rects(400),
          tight.cells(),
          tight.texels()};
}

}  // namespace graze::golden
