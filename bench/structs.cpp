// Shapes that are read in place from a game's 32-byte structs.

#include <cmath>
#include <graze/batch.hpp>
#include <vector>

#include "baselines/plain.hpp"
#include "kernels.hpp"

namespace graze::bench::structs_suite {

namespace {

struct Box {
  static constexpr const char* name = "rect";
  using Set = RectSet;

  Vec2 position, size, velocity{};
  std::uint32_t id = 0, health = 0;

  explicit Box(const Rect& rect)
      : position(rect.min), size{rect.max.x - rect.min.x, rect.max.y - rect.min.y} {}
  Rect shape() const { return {position, {position.x + size.x, position.y + size.y}}; }
  static ShapeView view(const std::vector<Box>& all) {
    return ShapeView::rects_xywh(
        column(all, &Box::position, &Vec2::x), column(all, &Box::position, &Vec2::y),
        column(all, &Box::size, &Vec2::x), column(all, &Box::size, &Vec2::y));
  }
};

struct Ball {
  static constexpr const char* name = "circle";
  using Set = CircleSet;

  Vec2 position, velocity{};
  float radius, mass = 0;
  std::uint32_t id = 0, health = 0;

  explicit Ball(const Circle& circle) : position(circle.center), radius(circle.radius) {}
  Circle shape() const { return {position, radius}; }
  static ShapeView view(const std::vector<Ball>& all) {
    return ShapeView::circles(column(all, &Ball::position, &Vec2::x),
                              column(all, &Ball::position, &Vec2::y), column(all, &Ball::radius));
  }
};

/// The same shapes as structs and as columns.
template <class Body>
struct Bodies {
  static_assert(sizeof(Body) == 32);

  Bodies(kit::Random& random, std::size_t n, Sides sides, float world) {
    for (const auto& shape : scatter<typename Body::Set>(random, n, sides, 0, world).structs) {
      columns.push_back(structs.emplace_back(shape).shape());
    }
  }

  std::vector<Body> structs;
  decltype(Body::Set::buffer) columns;
};

template <class Body>
void play_pairs(Contest& contest, std::size_t n) {
  kit::Random random(n);
  const float side = std::sqrt(2 * static_cast<float>(n));
  // Two scenes take turns, so that the finder's memory is no help.
  const std::array scenes{Bodies<Body>(random, n, {0.5F, 1.5F}, side),
                          Bodies<Body>(random, n, {0.5F, 1.5F}, side)};
  PairFinder finder;
  std::vector<Pair> pairs;
  const auto found = [&] { return pairs_answer(pairs); };
  contest.note("items", static_cast<double>(n));
  contest.add_graze(
      [&](std::size_t call) { finder.find(Body::view(scenes[call % 2].structs), pairs); }, found);
  contest.add_graze([&](std::size_t call) { finder.find(scenes[call % 2].columns, pairs); }, found,
                    "columns");
  contest.run();
}

template <class Body>
void play_scan(Contest& contest, std::size_t n) {
  constexpr std::size_t query_count = 4096;
  kit::Random random(n);
  const Bodies<Body> bodies(random, n, field_shapes, field_side);
  const auto queries =
      scatter<typename Body::Set>(random, query_count, {90, 90}, 45, field_side - 45).structs;
  std::vector<std::uint32_t> hits;
  hits.reserve(n);
  const auto listed = [&] { return exact_answer<std::uint32_t>(hits); };
  contest.note("items", static_cast<double>(n));
  contest.add(
      "plain",
      [&](std::size_t call) {
        const auto shape = queries[call % query_count];
        hits.clear();
        std::uint32_t i = 0;
        for (const Body& body : bodies.structs) {
          if (plain::hit(shape, body.shape())) hits.push_back(std::uint32_t{i});
          ++i;
        }
      },
      listed);
  contest.add_graze(
      [&](std::size_t call) {
        query(queries[call % query_count], Body::view(bodies.structs), hits);
      },
      listed);
  contest.run();
}

template <class Body>
void add_structs() {
  for (const std::size_t n : {1'000U, 10'000U, 100'000U}) {
    if (options().quick && n != 10'000) continue;
    const std::string rest = std::string(Body::name) + "/" + size_name(n);
    add_contest("structs/pairs_" + rest, [=](Contest& contest) { play_pairs<Body>(contest, n); });
    add_contest("structs/query_" + rest, [=](Contest& contest) { play_scan<Body>(contest, n); });
  }
}

const Suite suite([] {
  add_structs<Box>();
  add_structs<Ball>();
});

}  // namespace

}  // namespace graze::bench::structs_suite
