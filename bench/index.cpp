// `Index` over the uniform scene, beside Boost's packed rtree.

#include <graze/index.hpp>
#include <memory>
#include <vector>

#include "harness/contest.hpp"
#include "peers/peers.hpp"
#include "workloads/movers.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench::index_suite {

namespace {

constexpr std::size_t batch_size = 16'384;

struct Level {
  explicit Level(std::size_t n)
      : side(std::sqrt(2 * static_cast<float>(n))),
        rects(scatter<RectSet>(random, n, {0.5F, 1.5F}, 0, side)),
        boxes(scatter<RectSet>(random, batch_size, {2, 2}, 0, side)) {
    index.build(rects.buffer);
#ifdef GRAZE_BENCH_BOOST
    trees = boost_trees();
#endif
    std::erase_if(trees, [](const auto& tree) { return !wanted(tree->name()); });
    for (const auto& tree : trees) tree->build(rects.buffer);
  }

  kit::Random random{3};
  float side;
  RectSet rects;
  RectSet boxes;
  Index index;
  std::vector<std::unique_ptr<BoxTree>> trees;
  std::vector<Pair> hits;
  PairList tree_hits;
};

void play_build(Contest& contest, std::size_t n) {
  Level level(n);
  contest.note("items", static_cast<double>(n));
  contest.add_graze([&](std::size_t) { level.index.build(level.rects.buffer); },
                    [&] {
                      query_each(level.boxes.buffer, level.index, level.hits);
                      return pairs_answer(level.hits);
                    });
  for (const auto& tree : level.trees) {
    contest.add(
        tree->name(), [&](std::size_t) { tree->build(level.rects.buffer); },
        [&] {
          level.tree_hits.clear();
          tree->query_each(level.boxes.buffer, level.tree_hits);
          return pairs_answer(level.tree_hits.pairs());
        });
  }
  contest.run();
}

void play_refit(Contest& contest, std::size_t n) {
  kit::Random random(n);
  const float side = std::sqrt(2 * static_cast<float>(n));
  Movers movers = scattered_movers(random, n, side, {0.5F, 1.5F}, 0.1F);
  contest.note("items", static_cast<double>(n));
  contest.before_each([&](std::size_t frame) { movers.go_to(frame); });
  contest.play_cycles(64);
  std::size_t hits = 0;
  const auto add = [&](void (Index::*update)(const ShapeView&), const char* variant) {
    contest.add_graze(
        [&, update, index = Index()](std::size_t) mutable {
          (index.*update)(movers.view());
          hits = count(Circle{{side / 2, side / 2}, 5}, index);
        },
        [&] { return Answer{hits}; }, variant);
  };
  add(&Index::refit, "");
  add(&Index::build, "build");
  contest.run();
}

void play_boxes(Contest& contest, std::size_t n) {
  Level level(n);
  contest.note("items", batch_size);
  contest.add_graze([&](std::size_t) { query_each(level.boxes.buffer, level.index, level.hits); },
                    [&] { return pairs_answer(level.hits); });
  for (const auto& tree : level.trees) {
    contest.add(
        tree->name(),
        [&](std::size_t) {
          level.tree_hits.clear();
          tree->query_each(level.boxes.buffer, level.tree_hits);
        },
        [&] { return pairs_answer(level.tree_hits.pairs()); });
  }
  contest.run();
}

// Libraries break ties differently, so the distances are compared, not the indices.
template <unsigned K>
void play_nearest(Contest& contest, std::size_t n) {
  Level level(n);
  const auto x = level.boxes.buffer.view().max_x.first(batch_size / 4);
  const auto y = level.boxes.buffer.view().max_y.first(batch_size / 4);
  contest.note("items", static_cast<double>(x.size()));

  std::vector<Neighbor> found(x.size() * K);
  contest.add_graze([&](std::size_t) { nearest_each(x, y, level.index, K, found); },
                    [&] {
                      Answer answer;
                      for (const Neighbor& each : found)
                        answer.sum += static_cast<double>(each.distance);
                      return answer;
                    });
  Answer answer;
  for (const auto& tree : level.trees) {
    contest.add(
        tree->name(), [&](std::size_t) { answer.sum = tree->nearest_each(x, y, K); },
        [&] { return answer; });
  }
  contest.run();
}

void add_index(const std::string& job, void (*play)(Contest&, std::size_t)) {
  for (const std::size_t n : {10'000U, 100'000U, 1'000'000U}) {
    if (options().quick && n != 100'000) continue;
    add_contest("index/" + job + "/" + size_name(n), [=](Contest& contest) { play(contest, n); });
  }
}

const Suite suite([] {
  add_index("build", play_build);
  add_index("refit", play_refit);
  add_index("boxes", play_boxes);
  add_index("nearest", play_nearest<1>);
  add_index("8_nearest", play_nearest<8>);
});

}  // namespace

}  // namespace graze::bench::index_suite
