#include "kit/harness.hpp"

namespace graze::test {
namespace {

Vec2 some_move(Generator& generator) {
  Vec2 move = generator.point();
  if (generator.random.one_in(3)) move = {move.x / 8, move.y / 8};
  if (generator.random.one_in(5)) move.y = 0;
  return move;
}

TEST_CASE("sweeps and rays over a view or an index equal a loop over single targets") {
  Index index;
  for_seeds(400, [&](Generator& generator) {
    Random& random = generator.random;
    const std::array kinds{any_kind(random), any_kind(random)};
    const std::size_t size = random.below(random.one_in(5) ? 500 : 70);
    const Sample targets(generator, kinds[0], size, random.one_in(3));
    const Sample movers(generator, kinds[1], 6);
    const std::uint32_t mask = random.one_in(2) ? all_layers : generator.word_of_bits();
    index.build(targets.view());

    for (std::size_t i = 0; i < movers.size(); ++i) {
      const Shape mover = movers[i];
      const Vec2 move = some_move(generator);
      const Vec2 origin = generator.point();
      INFO(show(mover), " or a ray from ", show(origin), " by ", show(move));
      const auto swept = kit::brute_hits(
          targets, mask, [&](const Shape& target) { return sweep(mover, move, target); });
      const auto cast = kit::brute_hits(
          targets, mask, [&](const Shape& target) { return raycast(origin, move, target); });
      const std::optional<Hit> hit = sweep(mover, move, targets.targets(), mask);
      const std::optional<Hit> ray_hit = raycast(origin, move, targets.targets(), mask);
      for (const Hit& one : swept) REQUIRE(kit::is_well_formed(one));
      for (const Hit& one : cast) REQUIRE(kit::is_well_formed(one));
      INFO("they give ", show(hit), " and ", show(ray_hit));
      REQUIRE(kit::is_first(hit, swept, mover, targets, mask));
      REQUIRE(kit::is_first(ray_hit, cast, Rect{origin, origin}, targets, mask));
      // Rounding may flatten an inside-out rect into a valid one.
      const Rect* box = std::get_if<Rect>(&mover.held);
      if (box != nullptr && !(box->min.x <= box->max.x && box->min.y <= box->max.y)) {
        REQUIRE_FALSE(hit);
      } else if (kit::is_finite(move)) {
        const bool inside = any(kit::as_swept(mover), targets.targets(), mask);
        REQUIRE(inside == (hit && hit->started_inside));
        REQUIRE(inside == any(moved(kit::as_swept(mover), hit ? hit->travel : move),
                              targets.targets(), mask));
      } else {
        REQUIRE_FALSE((hit || ray_hit));
      }

      on_each_backend([&] {
        for (const TargetsRef& each : {targets.targets(), TargetsRef(index)}) {
          REQUIRE(same_bits(sweep(mover, move, each, mask), hit));
          REQUIRE(same_bits(raycast(origin, move, each, mask), ray_hit));
          std::vector<Hit> all(1);
          sweep_all(mover, move, each, all, mask);
          REQUIRE(all == swept);
          raycast_all(origin, move, each, all, mask);
          REQUIRE(all == cast);
        }
      });
    }
  });
}

TEST_CASE("sweep_each equals a sweep per shape") {
  Index index;
  for_seeds(60, [&](Generator& generator) {
    Random& random = generator.random;
    const std::array kinds{any_kind(random), all_kinds[random.below(2)]};
    const std::size_t size = random.below(300);
    const Sample targets(generator, kinds[1], size, random.one_in(3));
    const Sample movers(generator, kinds[0], random.below(kinds[0] == Kind::proxy ? 40 : 400));
    const std::uint32_t mask = random.one_in(2) ? all_layers : generator.word_of_bits();
    index.build(targets.view());
    std::vector<float> xs;
    std::vector<float> ys;
    std::vector<std::optional<Hit>> expected;
    for (std::size_t i = 0; i < movers.size(); ++i) {
      const Vec2 move = some_move(generator);
      xs.push_back(move.x);
      ys.push_back(move.y);
      expected.push_back(sweep(movers[i], move, targets.targets(), mask));
    }
    on_each_backend([&] {
      for (const TargetsRef& each : {targets.targets(), TargetsRef(index)}) {
        std::vector<std::optional<Hit>> found(movers.size(), Hit{});
        sweep_each(movers.view(), xs, ys, each, found, mask);
        std::size_t i = 0;
        while (i < found.size() && same_bits(found[i], expected[i])) ++i;
        REQUIRE_MESSAGE(i == found.size(), show(movers[i]), " by ", show(Vec2{xs[i], ys[i]}));
      }
    });
  });
}

TEST_CASE("tiles answer as the view of their rects does") {
  for_seeds(600, [](Generator& generator) {
    Random& random = generator.random;
    const std::size_t columns = 1 + random.below(20);
    std::vector<std::uint16_t> cells(columns * random.below(20));
    for (std::uint16_t& cell : cells)
      cell = static_cast<std::uint16_t>(random.one_in(2) ? 0 : random.below(5));
    const std::vector<std::uint32_t> by_value{0, 1, 2, 3};
    const std::array sizes{1.0F, 0.1F, -1.0F, 2.5F, -0.7F};
    const Vec2 tile_size{sizes[random.below(5)], sizes[random.below(5)]};
    const Vec2 origin{static_cast<float>(random.between(-9, 3)), random.uniform(-9, 3)};
    const TileView tiles{cells, columns, tile_size, origin, by_value};
    RectBuffer boxes;
    std::vector<std::uint32_t> layers;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      boxes.push_back(tile_rect(tiles, i));
      layers.push_back(cells[i] % 4U);
    }
    const RectView view = boxes.view(layers);

    const Sample movers(generator, any_kind(random), 8);
    for (std::size_t i = 0; i < movers.size(); ++i) {
      const std::uint32_t mask = random.below(4);
      const Vec2 move = some_move(generator);
      const Vec2 from = generator.point();
      INFO(show(movers[i]), " or a ray from ", show(from), " by ", show(move));
      std::vector<std::uint32_t> hits;
      query(movers[i], view, hits, mask);
      check_queries(movers[i], tiles, mask, hits);
      REQUIRE(same_bits(sweep(movers[i], move, tiles, mask), sweep(movers[i], move, view, mask)));
      REQUIRE(same_bits(raycast(from, move, tiles, mask), raycast(from, move, view, mask)));
      std::vector<Hit> all;
      std::vector<Hit> expected;
      raycast_all(from, move, tiles, all, mask);
      raycast_all(from, move, view, expected, mask);
      REQUIRE(all == expected);
    }
  });
}

}  // namespace
}  // namespace graze::test
