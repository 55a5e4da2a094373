// Calls on so few shapes that their fixed cost shows.

#include <cmath>
#include <graze/batch.hpp>
#include <vector>

#include "baselines/plain.hpp"
#include "kernels.hpp"

namespace graze::bench::small_suite {

namespace {

/// More than a branch predictor can learn.
constexpr std::size_t variety = 4096;

/// Each call has its own shape, which overlaps about one of the targets.
template <class Set>
struct Workload {
  explicit Workload(std::size_t n)
      : side(20 * std::sqrt(static_cast<float>(n))),
        queries(scatter<Set>(random, variety, field_shapes, 0, side)),
        field(scatter<Set>(random, n, field_shapes, 0, side)) {}

  auto shape(std::size_t call) const { return queries.structs[call % variety]; }

  kit::Random random{7};
  float side;
  Set queries, field;
  decltype(field.buffer.view()) view = field.buffer.view();
};

template <class Set>
void play_query(Contest& contest, std::size_t n) {
  Workload<Set> work(n);
  std::vector<std::uint32_t> hits;
  const auto listed = [&] { return exact_answer<std::uint32_t>(hits); };
  contest.add(
      "plain", [&](std::size_t call) { plain::query(work.shape(call), work.field.structs, hits); },
      listed);
  contest.add_graze([&](std::size_t call) { query(work.shape(call), work.view, hits); }, listed);
  std::vector<std::uint32_t> room(n);
  std::size_t found = 0;
  for_each_isa([&, columns = work.field.columns()](auto isa, const std::string& name) {
    using Scan = VectorisedScan<decltype(isa)::value, decltype(work.shape(0)),
                                std::remove_const_t<decltype(columns)>>;
    contest.add(
        "compiler " + name,
        [&, columns](std::size_t call) {
          found = Scan::query(work.shape(call), columns, n, room.data());
        },
        [&] {
          return exact_answer<std::uint32_t>({room.data(), found});
        });
  });
  contest.run();
}

/// The compiler cannot vectorise a loop that stops early, so its `any` is a count.
template <class Set, bool Any>
void play_count(Contest& contest, std::size_t n) {
  Workload<Set> work(n);
  std::size_t found = 0;
  const auto counted = [&] { return Answer{Any ? std::min<std::size_t>(found, 1) : found}; };
  contest.add(
      "plain",
      [&](std::size_t call) {
        const auto shape = work.shape(call);
        std::size_t hits = 0;
        for (const auto& target : work.field.structs) {
          if (!plain::hit(shape, target)) continue;
          ++hits;
          if (Any) break;
        }
        found = hits;
      },
      counted);
  contest.add_graze(
      [&](std::size_t call) {
        found = Any ? std::size_t{any(work.shape(call), work.view)}
                    : count(work.shape(call), work.view);
      },
      counted);
  for_each_isa([&, columns = work.field.columns()](auto isa, const std::string& name) {
    using Scan = VectorisedScan<decltype(isa)::value, decltype(work.shape(0)),
                                std::remove_const_t<decltype(columns)>>;
    contest.add(
        "compiler " + name,
        [&, columns](std::size_t call) { found = Scan::count(work.shape(call), columns, n); },
        counted);
  });
  contest.run();
}

template <class Set>
void play_pairs(Contest& contest, std::size_t n) {
  kit::Random random(n);
  std::vector<Set> scenes;
  while (scenes.size() * n < variety)
    scenes.push_back(
        scatter<Set>(random, n, {0.5F, 1.5F}, 0, std::sqrt(2 * static_cast<float>(n))));
  PairFinder finder;
  std::vector<Pair> pairs;
  const auto found = [&] { return exact_answer<Pair>(pairs); };
  contest.add(
      "plain",
      [&](std::size_t call) {
        const auto& shapes = scenes[call % scenes.size()].structs;
        pairs.clear();
        for (std::uint32_t a = 0; a < n; ++a) {
          const auto own = shapes[a];
          for (std::uint32_t b = a + 1; b < n; ++b) {
            if (plain::hit(own, shapes[b])) pairs.push_back({a, b});
          }
        }
      },
      found);
  contest.add_graze(
      [&](std::size_t call) { finder.find(scenes[call % scenes.size()].buffer, pairs); }, found);
  contest.run();
}

void add(const std::string& job, std::initializer_list<std::size_t> sizes,
         void (*play)(Contest&, std::size_t)) {
  for (const std::size_t n : sizes) {
    if (options().quick && n != 64) continue;
    add_contest("small/" + job + "/" + size_name(n), [=](Contest& contest) { play(contest, n); });
  }
}

template <class Set>
void add_small() {
  const std::string kind = Set::name;
  const std::initializer_list<std::size_t> sizes{8, 13, 27, 48, 64, 101, 256};
  add("query_" + kind, sizes, play_query<Set>);
  add("any_" + kind, sizes, play_count<Set, true>);
  add("count_" + kind, sizes, play_count<Set, false>);
  add("pairs_" + kind, {16, 32, 64, 128, 256}, play_pairs<Set>);
}

const Suite suite([] {
  add_small<RectSet>();
  add_small<CircleSet>();
});

}  // namespace

}  // namespace graze::bench::small_suite
