#include <thread>

#include "kit/harness.hpp"

// WebAssembly is built without threads.
#ifndef __EMSCRIPTEN__

namespace graze::test {
namespace {

struct Answers {
  std::vector<Pair> pairs;
  std::vector<std::uint32_t> hits;
  std::vector<Neighbor> neighbors;
  std::vector<std::optional<Hit>> sweeps;
  SlideResult slid;

  bool operator==(const Answers&) const = default;
};

TEST_SUITE("threads") {
  TEST_CASE("const calls are safe from several threads, even while the back end changes") {
    Generator generator(1, 60, 0);
    const ProxyBuffer ships = generator.proxies(500);
    const CircleBuffer bullets = generator.circles(500);
    const CircleView moves = bullets;
    Index ship_index;
    Index walls;
    ship_index.build(ships);
    walls.build(generator.rects(500));

    const auto ask = [&] {
      Answers answers;
      answers.sweeps.resize(bullets.size());
      query_each(bullets, ship_index, answers.pairs);
      Index copy;
      copy = ship_index;
      query(ships[1], copy, answers.hits);
      k_nearest({1, 2}, ship_index, 9, answers.neighbors);
      sweep_each(bullets, moves.y, moves.x, walls, answers.sweeps);
      answers.slid = slide({0, 90}, {1, 2}, {3, -99}, walls);
      return answers;
    };
    const Answers expected = ask();
    REQUIRE_FALSE(expected.pairs.empty());

    std::array<Answers, 4> answers;
    std::array<std::thread, 4> threads;
    for (std::size_t i = 0; i < threads.size(); ++i) {
      threads[i] = std::thread([&, i] {
        for (int round = 0; round < 5; ++round) answers[i] = ask();
      });
    }
    on_each_backend([] { std::this_thread::yield(); });
    for (std::thread& thread : threads) thread.join();
    for (const Answers& one : answers) CHECK(one == expected);
  }
}

}  // namespace
}  // namespace graze::test

#endif
