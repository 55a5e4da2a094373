// Bodies in closed rooms of thin walls, which nothing may get them out of. y points down.

#include <cmath>
#include <numbers>

#include "kit/gap.hpp"
#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// Any angle, or a multiple of a right one as the standard library gives it.
Rotation turn_of(Random& random, bool square) {
  const double angle =
      square ? random.between(-4, 4) * std::numbers::pi / 2 : double{random.uniform(-3.2F, 3.2F)};
  return {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
}

/// A room of straight walls without thickness, or with little. It is star-shaped about `origin`.
class Room {
 public:
  Room(Random& random, bool whole_numbers)
      : origin{std::array{0.0F, 1e4F, 1e6F}[random.below(3)], 0} {
    if (random.one_in(2)) origin.y = -origin.x;
    if (whole_numbers || random.one_in(3)) {
      const auto x = static_cast<float>(random.between(16, 60));
      const auto y = static_cast<float>(random.between(16, 30));
      corners_ = {{-x, -y}, {0, -y}, {x, -y}, {x, 0}, {x, y}, {-x, y}};
    } else {
      const int count = random.between(4, 9);
      for (int i = 0; i < count; ++i) {
        const float angle =
            (static_cast<float>(i) + random.uniform(0, 0.5F)) * 6.28F / static_cast<float>(count);
        const float reach = random.uniform(35, 90);
        corners_.push_back({reach * std::cos(angle), reach * std::sin(angle)});
      }
    }
    for (Vec2& corner : corners_) corner = {origin.x + corner.x, origin.y + corner.y};
    const float radius = random.one_in(3) ? 0.5F : 0;
    for (std::size_t i = 0; i < corners_.size(); ++i)
      segments.push_back({corners_[i], corners_[(i + 1) % corners_.size()], radius});
    std::vector<Vec2> loop = corners_;
    loop.push_back(loop[0]);
    chain_ = Outline::chain(loop, radius);
    walls = random.one_in(2) ? ShapeView(segments) : ShapeView::outlines({&chain_, 1}, 0, 0, 0);
  }

  /// By the parity of the walls to the right of the point.
  bool holds(Vec2 point) const {
    bool inside = false;
    for (const Capsule& wall : segments) {
      const oracle::Point a = oracle::exact(wall.a) - oracle::exact(point);
      const oracle::Point b = oracle::exact(wall.b) - oracle::exact(point);
      if ((a.y > 0) != (b.y > 0) && a.x - a.y * (b.x - a.x) / (b.y - a.y) > 0) inside = !inside;
    }
    return inside;
  }

  std::string corners() const {
    std::string text;
    for (const Vec2 corner : corners_) (text += " ") += show(corner);
    return text;
  }

  Vec2 origin;
  std::vector<Capsule> segments;
  ShapeView walls;

 private:
  std::vector<Vec2> corners_;
  Outline chain_;
};

/// A body of any kind, about 20 long, which the game turns about its middle between moves.
struct Tank {
  ShapeRef shape() const {
    const Vec2 arm{9 * turn.cos, 9 * turn.sin};
    if (kind == 0) return xywh(at.x - 8, at.y - 6, 16, 12);
    if (kind == 1) return circle(at.x, at.y, 6 + 5 * std::abs(turn.sin));
    if (kind == 2) return Capsule{{at.x - arm.x, at.y - arm.y}, {at.x + arm.x, at.y + arm.y}, 4};
    if (kind == 3) return boxes.at(at);
    return outlines[kind - 4].at(at, turn);
  }

  static constexpr std::size_t kinds = 9;
  std::size_t kind;
  Vec2 at;
  Rotation turn{};
  Proxy boxes{std::array{xywh(-4, -12, 8, 8), xywh(-8, -4, 16, 16)}};
  std::array<Outline, 5> outlines{
      Outline::box(36, 16), Outline::polygon({{14, 0}, {-8, 8}, {-8, -8}}),
      Outline::polygon({{12, 0}, {-10, 10}, {-5, 0}, {-10, -10}}),
      Outline::join({Outline::box(16, 14), Outline(xywh(8, -2, 16, 4))}), Outline(boxes)};
};

/// How deep a body is in the solid that it is deepest in.
float depth_in(const ShapeRef& body, const ShapeView& solids) {
  float depth = 0;
  for (std::size_t i = 0; i < solids.size(); ++i)
    depth = std::max(depth, contact(body, solids[i]).value_or(Contact{}).depth);
  return depth;
}

TEST_CASE("a body stays in its room, however it turns and whatever rams it") {
  std::size_t crushes = 0;
  std::size_t clear_moves = 0;
  for_seeds(500, [&](Generator& generator) {
    Random& random = generator.random;
    const bool whole = random.one_in(3);
    const auto number = [&](float most) {
      const float value = random.uniform(-most, most);
      return whole ? std::round(value) : value;
    };
    const Room room(random, whole);
    Tank tank{random.below(Tank::kinds), room.origin};
    const float rounding = (room.origin.x + 1000) * 0x1p-21F;
    const MoveOptions options{Up::negative_y,      random.one_in(2),    1.2F,
                              std::abs(number(4)), std::abs(number(4)), std::abs(number(4))};
    const bool turns = !random.one_in(3);
    const bool is_rammed = random.one_in(2);
    const Outline ram = Outline::box(40 + number(30), 20 + number(18));
    Vec2 ram_at{};
    Vec2 ram_move{};
    Rotation ram_turn{};
    Vec2 delta{};
    for (int frame = 0; frame < 120; ++frame) {
      if (frame % 20 == 0) {
        ram_move = {number(9), number(9)};
        ram_at = {tank.at.x - 10 * ram_move.x, tank.at.y - 10 * ram_move.y};
        ram_turn = turn_of(random, whole);
      }
      if (frame % 10 == 0) delta = {number(random.one_in(8) ? 300 : 8), number(8)};
      if (turns && random.one_in(3)) tank.turn = turn_of(random, whole);
      ram_at = {ram_at.x + ram_move.x, ram_at.y + ram_move.y};
      const ShapeView rams =
          ShapeView::outlines({&ram, 1}, 0, ram_at.x, ram_at.y, ram_turn.cos, ram_turn.sin)
              .slice(0, is_rammed ? 1 : 0);
      const ShapeRef before = tank.shape();
      const MoveResult end = move_and_slide(
          before, delta,
          {{room.walls}, {.shapes = rams, .moved_x = ram_move.x, .moved_y = ram_move.y}}, options);
      INFO("kind ", tank.kind, " in frame ", frame, " from ", show(tank.at), " by ", show(delta),
           " goes ", show(end.travel), ", turned ", show(Vec2{tank.turn.cos, tank.turn.sin}), " in",
           room.corners());
      tank.at = {tank.at.x + end.travel.x, tank.at.y + end.travel.y};
      REQUIRE(room.holds(tank.at));
      const ShapeRef after = translated(before, end.travel);
      if (!end.crushed || !any(before, room.walls))
        REQUIRE(depth_in(after, room.segments) <= rounding);
      if (!end.crushed) REQUIRE(depth_in(after, rams) <= rounding);
      if (!is_rammed && !any(before, room.walls)) REQUIRE_FALSE(end.crushed);
      ++(end.crushed ? crushes : clear_moves);
    }
  });
  CHECK(crushes > rounds(500));
  CHECK(clear_moves > 5 * crushes);
}

TEST_CASE("the bodies of a long batch that start clear of each other end clear") {
  std::size_t meetings = 0;
  for_seeds(6, [&](Generator& generator) {
    Random& random = generator.random;
    const bool round = random.one_in(2);
    std::vector<float> x;
    std::vector<float> y;
    for (int row = 0; row < 20; ++row) {
      for (int place = 0; place < 30; ++place) {
        x.push_back(static_cast<float>(place) * 16 + random.uniform(0, 3));
        y.push_back(static_cast<float>(row) * 16 + random.uniform(0, 3));
      }
    }
    std::vector<float> delta_x(x.size());
    std::vector<float> delta_y(x.size());
    std::vector<MoveResult> ends(x.size());
    std::vector<Pair> pairs;
    const auto bodies = [&](float less) {
      return round ? ShapeView::circles(x, y, 6 - less)
                   : ShapeView::rects_xywh(x, y, 12 - less, 12 - less);
    };
    for (int frame = 0; frame < 10; ++frame) {
      for (std::size_t i = 0; i < x.size(); ++i) {
        delta_x[i] = random.uniform(-5, 5) * (random.one_in(50) ? 20.0F : 1.0F);
        delta_y[i] = random.uniform(-5, 5);
      }
      const ShapeView view = bodies(0);
      Index index;
      index.build(view);
      const TargetsRef solids = frame % 2 == 0 ? TargetsRef(view) : TargetsRef(index);
      move_and_slide_each(view, delta_x, delta_y,
                          {{.shapes = solids, .filter = Filter::skipping_self()}}, ends,
                          {.top_down = true});
      for (std::size_t i = 0; i < x.size(); ++i) {
        REQUIRE_FALSE(ends[i].crushed);
        REQUIRE(std::hypot(ends[i].travel.x, ends[i].travel.y) <=
                std::hypot(delta_x[i], delta_y[i]) + 1e-3F);
        for (const MoveHit& hit : ends[i].hits) REQUIRE(hit.index != i);
        meetings += ends[i].hits.size();
        x[i] += ends[i].travel.x;
        y[i] += ends[i].travel.y;
      }
      PairFinder().find(bodies(1e-3F), pairs);
      REQUIRE(pairs.empty());
    }
  });
  CHECK(meetings > rounds(6000));
}

}  // namespace
}  // namespace graze::test
