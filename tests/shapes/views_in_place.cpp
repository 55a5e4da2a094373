#include <stdexcept>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using Indices = std::vector<std::uint32_t>;

struct Enemy {
  std::uint32_t id;
  Vec2 position;
  float radius;
  std::uint32_t team;
};

const std::array<Enemy, 4> enemies{
    {{70, {0, 0}, 1, 1}, {80, {1.5F, 0}, 1, 2}, {90, {10, 0}, 2, 1}, {60, {20, 0}, 1, 2}}};

ShapeView bodies() {
  return ShapeView::circles(column(enemies, &Enemy::position, &Vec2::x),
                            column(enemies, &Enemy::position, &Vec2::y),
                            column(enemies, &Enemy::radius));
}

Indices hits_of(const ShapeRef& shape, const TargetsRef& targets, Filter filter = all_layers) {
  Indices hits;
  query(shape, targets, hits, filter);
  return hits;
}

const Rect everywhere = xywh(-99, -99, 200, 200);

TEST_CASE("an array of structs gives pairs, layers and ids in place") {
  std::vector<Pair> pairs;
  PairFinder().find(bodies(), pairs);
  CHECK(pairs == std::vector<Pair>{{0, 1}});
  PairTracker tracker;
  tracker.update(pairs, column(enemies, &Enemy::id));
  CHECK(tracker.entered()[0] == Pair{70, 80});
  const ShapeView teams = bodies().with_layers(column(enemies, &Enemy::team));
  CHECK(hits_of(everywhere, teams, 2) == Indices{1, 3});
  CHECK(hits_of(everywhere, teams.slice(1, 2), 1) == Indices{1});
  CHECK(hits_of(everywhere, teams.with_layers({}), 4).size() == 4);
}

TEST_CASE("arrays of Rect and Circle are views") {
  const std::vector<Rect> walls{xywh(0, 0, 1, 1), xywh(5, 0, 1, 1)};
  const Circle balls[] = {circle(9, 9, 1), circle(5, 0, 1)};
  CHECK(hits_of(balls[1], walls) == Indices{1});
  CHECK(hits_of(walls[1], balls) == Indices{1});
  CHECK(nearest({8, 0.5F}, walls) == Neighbor{1, 2});
}

TEST_CASE("a shape leaves itself out of a query, a ray and nearest") {
  Index index;
  index.build(bodies());
  for (const TargetsRef& targets : {TargetsRef(bodies()), TargetsRef(index)}) {
    CHECK(hits_of(bodies()[0], targets, Filter::skipping(0)) == Indices{1});
    CHECK(hits_of(bodies()[0], targets, Filter::skipping(SIZE_MAX)) == Indices{0, 1});
    CHECK(raycast({10, 0}, {18, 0}, targets, Filter::skipping(2)).value_or(Hit{}).t == 0.5F);
    CHECK(nearest({10, 0}, targets, inf, Filter::skipping(2)) == Neighbor{1, 7.5F});
    Indices counts(4);
    count_each(bodies(), targets, counts, Filter::skipping_self());
    CHECK(counts == Indices{1, 1, 0, 0});
    CHECK_THROWS_WITH_AS((void)any(everywhere, targets, Filter::skipping_self()),
                         doctest::Contains("_each"), std::invalid_argument);
  }
}

TEST_CASE("columns of unequal length are refused by name") {
  const std::vector<float> three(3);
  const std::vector<float> two(2);
  const auto refused = [](const char* cause, auto call) {
    CHECK_THROWS_WITH_AS((void)call(), doctest::Contains(cause), std::invalid_argument);
  };
  refused("w has length 2, but must have length 3",
          [&] { return ShapeView::rects_xywh(1, three, two, 1); });
  refused("radius has length 0", [&] { return ShapeView::circles(three, three, {}); });
  refused("layers", [&] { return bodies().with_layers(Indices(3)).size(); });
  refused("slice", [&] { return bodies().slice(2, SIZE_MAX); });
  refused("index", [&] { return bodies()[4]; });
  std::vector<std::optional<Hit>> out(4);
  refused("delta_y", [&] { sweep_each(bodies(), 1, three, bodies(), out); });
  std::vector<Overlap> depths(4);
  refused("rects", [&] { depth_each(bodies(), bodies(), depths); });
}

TEST_CASE("a view of single values has one shape, and keeps them") {
  float x = 3;
  const ShapeView one = ShapeView::circles(x, 0, 1);
  x = 50;
  CHECK(one.size() == 1);
  CHECK(distance(one[0], {x, 0}) == 46);
}

TEST_CASE("translated takes any shape") {
  CHECK(distance(translated(bodies()[2], {5, 0}), {20, 0}) == 3);
}

TEST_CASE("a game's own types pass as shapes, views and masks if they convert to one") {
  struct Stage {
    RectBuffer walls = rects({xywh(0, 0, 4, 4)});
    operator RectView() const { return walls; }
  };
  struct Ball {
    operator Circle() const { return circle(1, 1, 1); }
  };
  enum Layer : std::uint8_t { solid = 1 };
  Index index;
  index.build(Stage());
  CHECK(any(Ball(), Stage(), solid));
  const float low[] = {0};
  const float high[] = {2};
  std::vector<Neighbor> found(1);
  nearest_each({low, 1}, {high, high + 1}, index, 1, found);
  CHECK(found[0] == Neighbor{0, 0});
}

TEST_CASE("an empty filter sees everything") {
  CHECK(count(everywhere, bodies(), {}) == bodies().size());
  CHECK(count(everywhere, bodies(), Filter()) == bodies().size());
}

template <class Range>
concept serves_as_range = requires(Range range, TargetsRef targets, std::vector<Neighbor> found) {
  nearest({0, 0}, targets, range);
  k_nearest({0, 0}, targets, 1, found, range);
  nearest_each(0, 0, targets, 1, found, range);
};

TEST_CASE("a mask in the place of a range does not compile") {
  enum Layer { solid = 1 };
  CHECK((serves_as_range<float> && serves_as_range<double> && serves_as_range<int>));
  CHECK_FALSE(
      (serves_as_range<std::uint32_t> || serves_as_range<std::size_t> || serves_as_range<Layer>));
}

TEST_CASE("masks may lie in structs, or be one for all") {
  struct Thing {
    std::uint32_t layer, mask;
  };
  const std::vector<Thing> things{{1, 2}, {2, 5}, {4, 2}};
  const std::vector<float> zeros(3);
  const ShapeView view = ShapeView::circles(zeros, 0, 1).with_layers(column(things, &Thing::layer));
  std::vector<Pair> pairs;
  PairFinder().find(view, pairs, {.masks = column(things, &Thing::mask)});
  CHECK(pairs == std::vector<Pair>{{0, 1}, {1, 2}});
  PairFinder().find(view, pairs, {.masks = 5});
  CHECK(pairs == std::vector<Pair>{{0, 2}});
}

}  // namespace
}  // namespace graze::test
