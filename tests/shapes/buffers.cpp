#include <stdexcept>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using Indices = std::vector<std::uint32_t>;

TEST_CASE("unequal lengths throw, naming the column, before the output changes") {
  const std::vector<float> three(3);
  const std::vector<float> two(2);
  const Indices layers(2);
  Indices hits{9};
  const auto refused = [&](const auto& targets, const char* cause) {
    CHECK_THROWS_WITH_AS(query(xywh(-1, -1, 2, 2), targets, hits), doctest::Contains(cause),
                         std::invalid_argument);
    CHECK(hits == Indices{9});
  };
  refused(RectView{three, three, two, three}, "max_x");
  refused(RectView{three, three, three, three, layers}, "layers");
  refused(CircleView{three, three, two}, "radius");
  refused(ProxyView{{}, layers, two, three}, "ProxyView::y");
  refused(TileView{layers, 3}, "whole rows");
  refused(TileView{layers, 2, {0, 1}}, "tile_size");

  std::vector<std::uint8_t> out(2, 9);
  const CircleView view{three, three, 1};
  CHECK_THROWS_AS(overlaps_each(view, view, out), std::invalid_argument);
  CHECK(out[0] == 9);

  std::vector<Pair> pairs{{9, 9}};
  CHECK_THROWS_AS(PairFinder().find(view, pairs, {.masks = layers}), std::invalid_argument);
  CHECK(pairs.size() == 1);
}

TEST_CASE("a buffer keeps its shapes through growth, copies and swap_remove") {
  RectBuffer buffer;
  for (int i = 0; i < 100; ++i) buffer.push_back(xywh(static_cast<float>(i), 1, 2, 3));
  const RectBuffer copy = buffer;
  buffer.swap_remove(10);
  buffer.set(0, xywh(7, 7, 7, 7));
  buffer.columns().max_y[1] = 50;
  CHECK(buffer.size() == 99);
  CHECK(buffer[10] == xywh(99, 1, 2, 3));
  CHECK(buffer[0] == xywh(7, 7, 7, 7));
  CHECK(buffer[1] == Rect{{1, 1}, {3, 50}});
  CHECK(copy[10] == xywh(10, 1, 2, 3));
  CHECK(reinterpret_cast<std::uintptr_t>(buffer.columns().max_x.data()) % 64 == 0);
  CHECK_THROWS_AS(buffer.swap_remove(99), std::invalid_argument);
  CHECK_THROWS_AS(buffer.set(99, {}), std::invalid_argument);
}

TEST_CASE("a back end that the machine lacks is refused by name") {
  const Backend before = active_backend();
  const Backend absent =
      available_backends().back() == Backend::wasm ? Backend::neon : Backend::wasm;
  CHECK_THROWS_WITH_AS(set_backend(absent), doctest::Contains(backend_name(absent)),
                       std::invalid_argument);
  CHECK(active_backend() == before);
  for (const Backend backend : available_backends()) {
    set_backend(backend);
    CHECK(active_backend() == backend);
  }
  set_backend(before);
}

TEST_CASE("tiles take their layers from their value, and rows may run downwards") {
  enum class Tile : std::uint8_t { air, wall, water, unknown };
  const std::array cells{Tile::wall, Tile::air, Tile::water, Tile::unknown};
  const Indices layers{0, 1, 2};
  const TileView tiles{cells, 2, {16, -16}, {0, 32}, layers};
  CHECK(tile_rect(tiles, 0) == xywh(0, 16, 16, 16));
  CHECK(tile_rect(tiles, 3) == xywh(16, 0, 16, 16));
  check_queries(xywh(0, 0, 32, 32), tiles, all_layers, {0, 2});
  check_queries(xywh(0, 0, 32, 32), tiles, 2, {2});
  CHECK_THROWS_AS((void)tile_rect(tiles, 4), std::invalid_argument);
}

TEST_CASE("an index keeps its own copy of the shapes and proxies") {
  Index index;
  CHECK_FALSE(any(xywh(0, 0, 9, 9), index));
  {
    ProxyBuffer ships(std::vector{Proxy{xywh(0, 0, 2, 2)}});
    ships.push_back(0, {10, 10});
    index.build(ships);
  }
  const Index copy = index;
  index.build(RectBuffer());
  check_queries(circle(11, 11, 1), copy, all_layers, {0});
  check_queries(circle(11, 11, 1), index, all_layers, {});
}

}  // namespace
}  // namespace graze::test
