// All overlapping pairs of a moving scene, timed from the arrays to the list.

#include <graze/pairs.hpp>
#include <memory>
#include <vector>

#include "baselines/tuning.hpp"
#include "harness/contest.hpp"
#include "harness/heap.hpp"
#include "peers/peers.hpp"

namespace graze::bench::pairs_suite {

namespace {

std::vector<Rival> rivals() {
  return {
      scalar_grid(),
#ifdef GRAZE_BENCH_CGAL
      cgal(),
#endif
#ifdef GRAZE_BENCH_CHIPMUNK
      chipmunk_hash(), chipmunk_tree(),
#endif
#ifdef GRAZE_BENCH_BOOST
      boost_rtree(),
#endif
  };
}

void find_pairs(PairFinder& finder, const Scene& scene, Order order, std::vector<Pair>& pairs) {
  const PairOptions settings{.order = order, .max_pairs = SIZE_MAX};
  if (scene.two_sets()) {
    finder.find(scene.circles(), scene.targets(), pairs, settings);
  } else {
    finder.find(scene.rects(), pairs, settings);
  }
}

void play_pairs(Contest& contest, const Layout& layout, std::size_t n, bool with_rivals) {
  Scene scene = layout.make(n);
  contest.before_each([&](std::size_t frame) { scene.go_to(frame); });

  PairFinder finder;
  std::vector<Pair> pairs;
  find_pairs(finder, scene, Order::sorted, pairs);
  contest.note("items", static_cast<double>(n));
  contest.note("pairs", static_cast<double>(pairs.size()));
  const auto found = [&] { return pairs_answer(pairs); };
  contest.add_graze([&](std::size_t) { find_pairs(finder, scene, Order::unsorted, pairs); }, found);
  contest.add_graze([&, own = PairFinder()](
                        std::size_t) mutable { find_pairs(own, scene, Order::sorted, pairs); },
                    found, "sorted");
  // Only there does a finder remember, so that its frames differ in cost.
  if (layout.name == std::string("level") && n <= 100'000)
    contest.play_cycles(2 * Scene::frames_each_way);

  PairList list;
  list.room_for(pairs.size());
  for (const Rival& rival : with_rivals ? rivals() : std::vector<Rival>{}) {
    if (!wanted(rival.name)) continue;
    const std::optional<Setting> setting = tune(rival, layout, n);
    if (!setting) {
      contest.note(std::string("too slow:") + rival.name, 1);
      continue;
    }
    contest.remark(describe(rival, *setting));
    const std::shared_ptr<BroadPhase> broad_phase = rival.make(scene, *setting);
    contest.add(
        rival.name,
        [&list, broad_phase](std::size_t) {
          list.clear();
          broad_phase->find(list);
        },
        [&] { return pairs_answer(list.pairs()); });
  }
  contest.run();
}

/// Warms a finder on the way out, then counts allocations on the way back.
void measure_memory(benchmark::State& state, const Layout& layout, std::size_t n) {
  Scene scene = layout.make(n);
  std::vector<Pair> pairs;
  std::size_t allocations = 0;
  while (state.KeepRunning()) {
    for (const Order order : {Order::unsorted, Order::sorted}) {
      auto finder = std::make_unique<PairFinder>();
      for (std::size_t frame = 0; frame < 2 * Scene::frames_each_way;
           frame += options().quick ? 8 : 1) {
        scene.go_to(frame);
        const std::size_t before = heap_use().allocations;
        find_pairs(*finder, scene, order, pairs);
        if (frame > Scene::frames_each_way) allocations += heap_use().allocations - before;
      }
      const std::size_t with_finder = heap_use().live_bytes;
      finder.reset();
      const auto scratch = static_cast<double>(with_finder - heap_use().live_bytes);
      state.counters[order == Order::sorted ? "sorted bytes per shape" : "bytes per shape"] =
          scratch / static_cast<double>(n);
    }
  }
  state.counters["allocations"] = static_cast<double>(allocations);
}

void add_pairs(const std::string& group, const Layout& layout, std::size_t n, bool with_rivals) {
  add_contest(group + "/" + layout.name + "/" + size_name(n),
              [=](Contest& contest) { play_pairs(contest, layout, n, with_rivals); });
}

void add_memory(const Layout& layout, std::size_t n) {
  add_single_run(std::string("memory/") + layout.name + "/" + size_name(n),
                 [=](benchmark::State& state) { measure_memory(state, layout, n); });
}

const Suite suite([] {
  const bool quick = options().quick;
  for (const Layout& layout : standard_layouts()) {
    for (const std::size_t n : {1'000U, 10'000U, 100'000U, 1'000'000U}) {
      if (!quick || n == 10'000 || n == 100'000) add_pairs("pairs", layout, n, true);
    }
  }
  for (const Layout& layout : further_layouts()) {
    add_pairs("layouts", layout, 10'000, true);
    if (quick) continue;
    add_pairs("layouts", layout, 100'000, true);
    add_pairs("layouts", layout, 1'000'000, false);
  }
  add_pairs("frame", circles_and_proxies, 50'000, true);
  for (const Layout& layout : standard_layouts()) add_memory(layout, 100'000);
});

}  // namespace

}  // namespace graze::bench::pairs_suite
