// Pairs and separation beside the grid of a specialist, on the scenes that suit it.

#include <graze/index.hpp>
#include <memory>
#include <vector>

#include "baselines/tuned_grid.hpp"
#include "harness/contest.hpp"
#include "workloads/movers.hpp"

namespace graze::bench::specialist_suite {

namespace {

using specialist::Grid;
using specialist::TunedGrid;

float root(std::size_t n) { return std::sqrt(static_cast<float>(n)); }

/// Both orders of graze's, and both forms of the specialist's.
class PairContest {
 public:
  PairContest(Contest& contest, Movers& movers) : contest_(contest) {
    contest.note("items", static_cast<double>(movers.size()));
    contest.before_each([&movers](std::size_t frame) { movers.go_to(frame); });
    contest.play_cycles(64);
  }

  /// `find(finder, options)` fills `pairs` and perhaps `more`. Each contender has its own finder.
  template <class Find>
  void add_graze(Find find) {
    const auto found = [this] { return answer(pairs, more); };
    const auto with = [find](PairOptions options) {
      return [=, own = PairFinder()](std::size_t) mutable { find(own, options); };
    };
    contest_.add_graze(with({.order = Order::unsorted}), found);
    contest_.add_graze(with({}), found, "sorted");
    with({})(0);
    room_.resize(2 * (pairs.size() + more.size()) + 1024);
  }

  /// `make(loops, out)` tunes a grid, and returns a step that gives the sizes of the two lists.
  template <class Make>
  void run(Make make) {
    const auto add = [&](const char* name, auto loops) {
      if (!specialist::runs_here() || !wanted(name)) return;
      contest_.add(
          name, [this, step = make(loops, room_.data())](std::size_t) { sizes_ = step(); },
          [this] {
            return answer({room_.data(), sizes_.first},
                          {room_.data() + sizes_.first, sizes_.second});
          });
    };
    add("specialist scalar", specialist::Loops<false>());
    if (specialist::has_wide_form()) add("specialist avx2", specialist::Loops<true>());
    contest_.run();
  }

  using Sizes = std::pair<std::size_t, std::size_t>;

  std::vector<Pair> pairs, more;

 private:
  static Answer answer(std::span<const Pair> first, std::span<const Pair> second) {
    Answer both = pairs_answer(first);
    for (const Pair pair : second) both.include(pair.a + max_shapes, pair.b);
    return both;
  }

  Contest& contest_;
  std::vector<Pair> room_;
  Sizes sizes_;
};

template <class Loops>
auto tuned_pairs(const specialist::World& world, const Movers& movers, Pair* out) {
  const auto find = [&movers, out](const Grid& grid) {
    return Loops::pairs(grid, movers.bodies(), out);
  };
  return [find, tuned = std::make_shared<TunedGrid>(world, find)] { return find(tuned->grid); };
}

void play_within(Contest& contest, Movers movers, float side, float largest) {
  PairContest rivals(contest, movers);
  rivals.add_graze([&](PairFinder& finder, PairOptions options) {
    finder.find(movers.view(), rivals.pairs, options);
  });
  // Each call shifts the indices by one, so that no history helps.
  contest.add_graze(
      [&, finder = PairFinder()](std::size_t call) mutable {
        finder.find(movers.view().slice(call % 2, movers.size() - 1), rivals.pairs);
      },
      [&] { return pairs_answer(rivals.pairs); }, "afresh", "all but one");
  rivals.run([&]<class Loops>(Loops, Pair* out) {
    return [find = tuned_pairs<Loops>({side, largest, movers.size()}, movers, out)] {
      return PairContest::Sizes{find(), 0};
    };
  });
}

void play_bullets(Contest& contest, std::size_t n) {
  kit::Random random(n);
  const float side = 700 * root(n) / root(50'000);
  Movers bullets = scattered_movers(random, n, side, {0, 0}, 0.1F, 0.25F);
  const Movers ships = scattered_movers(random, n * 3 / 50, side, {3, 9}, 0);
  PairContest rivals(contest, bullets);
  rivals.add_graze([&](PairFinder& finder, PairOptions options) {
    finder.find(bullets.view(), ships.view(), rivals.pairs, options);
  });
  rivals.run([&]<class Loops>(Loops, Pair* out) {
    const auto find = [&, out](const Grid& grid) {
      Loops::spread(grid, ships.bodies());
      return PairContest::Sizes{Loops::probe(grid, bullets.bodies(), out), 0};
    };
    const specialist::World world{side, 0.501F, n, ships.size(), 2};
    return [find, tuned = std::make_shared<TunedGrid>(world, find)] { return find(tuned->grid); };
  });
}

/// The tiles are filed once, off the clock.
void play_level(Contest& contest, std::size_t n) {
  kit::Random random(n);
  const Movers tiles = tile_floor(4 * n);
  const float side = root(4 * n) + 1;
  Movers movers = scattered_movers(random, n, side, {0.5F, 1.5F}, 0.1F);
  Index index;
  index.build(tiles.view());
  PairContest rivals(contest, movers);
  rivals.add_graze([&](PairFinder& finder, PairOptions options) {
    finder.find(movers.view(), rivals.pairs, options);
    query_each(movers.view(), index, rivals.more);
  });
  rivals.run([&]<class Loops>(Loops, Pair* out) {
    const auto level = std::make_shared<TunedGrid>(
        specialist::World{side, 1.501F, n, tiles.size(), 0.5F},
        [&](const Grid& grid) { Loops::probe(grid, movers.bodies(), out); },
        [&](const Grid& grid) { Loops::spread(grid, tiles.bodies()); });
    return [&, level, out, find = tuned_pairs<Loops>({side, 1.501F, n}, movers, out)] {
      const std::size_t among = find();
      return PairContest::Sizes{among, Loops::probe(level->grid, movers.bodies(), out + among)};
    };
  });
}

void play_separate(Contest& contest, std::size_t n) {
  kit::Random random(n);
  Movers crowd = packed_crowd(random, n);
  contest.note("items", static_cast<double>(n));
  contest.before_each([&](std::size_t frame) { crowd.go_to(frame); });
  PairFinder finder;
  std::vector<Vec2> push(n);
  const auto pushed = [&] {
    Answer answer;
    for (const Vec2 one : push)
      answer.sum += static_cast<double>(std::abs(one.x) + std::abs(one.y));
    return answer;
  };
  contest.add_graze([&](std::size_t) { finder.separate(crowd.view(), push); }, pushed);
  if (!specialist::runs_here()) return contest.run();
  crowd.go_to(16);
  const auto separate = [&](const Grid& grid) {
    specialist::separate(grid, crowd.bodies(), push.data());
  };
  const TunedGrid tuned({root(n), 1.001F, n}, separate);
  contest.add(
      "specialist scalar", [&](std::size_t) { separate(tuned.grid); }, pushed);
  contest.run();
}

void add(const char* scene, std::initializer_list<std::size_t> sizes, std::size_t quick_size,
         void (*play)(Contest&, std::size_t)) {
  for (const std::size_t n : sizes) {
    if (options().quick && n != quick_size) continue;
    add_contest(std::string(scene) + "/" + size_name(n),
                [=](Contest& contest) { play(contest, n); });
  }
}

const Suite suite([] {
  add("specialist/uniform", {1'000, 10'000, 100'000, 1'000'000}, 10'000,
      [](Contest& contest, std::size_t n) {
        kit::Random random(n);
        play_within(contest, scattered_movers(random, n, root(2 * n), {0.5F, 1.5F}, 0.1F),
                    root(2 * n), 1.501F);
      });
  add("specialist/crowd", {3'000, 20'000}, 20'000, [](Contest& contest, std::size_t n) {
    kit::Random random(n);
    play_within(contest, packed_crowd(random, n), root(n), 1.001F);
  });
  add("specialist/asleep", {5'000, 100'000}, 5'000, [](Contest& contest, std::size_t n) {
    kit::Random random(n);
    Movers movers = scattered_movers(random, n, root(2 * n), {0.5F, 1.5F}, 0.1F);
    for (std::size_t i = 0; i < n; ++i) {
      if (!random.one_in(10)) movers.velocity_x[i] = movers.velocity_y[i] = 0;
    }
    play_within(contest, movers, root(2 * n), 1.501F);
  });
  add("specialist/bullets", {8'000, 50'000}, 50'000, play_bullets);
  add("specialist/level", {20'000}, 20'000, play_level);
  add("separate/crowd", {2'000, 20'000}, 20'000, play_separate);
});

}  // namespace

}  // namespace graze::bench::specialist_suite
