// What a frame does with its pairs: contacts, swept pairs, and pairs on two threads.

#include <atomic>
#include <graze/graze.hpp>
#include <thread>
#include <vector>

#include "harness/contest.hpp"
#include "workloads/movers.hpp"

namespace graze::bench::frame_suite {

namespace {

void play_contacts(Contest& contest, const Movers& movers) {
  const ShapeView view = movers.view();
  std::vector<Pair> pairs;
  PairFinder().find(view, pairs);
  std::vector<ShapeRef> shapes;
  while (shapes.size() < view.size()) shapes.push_back(view[shapes.size()]);
  contest.note("items", static_cast<double>(pairs.size()));
  std::vector<Contact> found(pairs.size());
  const auto ways = [&] { return exact_answer<Contact>(found); };
  contest.add_graze([&](std::size_t) { contacts(view, view, pairs, found); }, ways);
  contest.add_graze(
      [&](std::size_t) {
        for (std::size_t i = 0; i < pairs.size(); ++i)
          found[i] = contact(shapes[pairs[i].a], shapes[pairs[i].b]).value_or(Contact{});
      },
      ways, "one by one");
  contest.run();
}

/// The specialist's bullets scene, in which bullets move by up to `speed` a frame on each axis.
void play_swept(Contest& contest, float speed) {
  kit::Random random(9);
  Movers bullets = scattered_movers(random, 50'000, 700, {0, 0}, speed, 0.25F);
  Movers ships = scattered_movers(random, 3'000, 700, {3, 9}, 1);
  contest.before_each([&](std::size_t frame) {
    bullets.go_to(frame % 4);
    ships.go_to(frame % 4);
  });
  PairFinder finder;
  std::vector<SweptPair> swept;
  std::vector<Pair> pairs;
  contest.add_graze(
      [&](std::size_t) {
        finder.find_swept(bullets.view(), bullets.velocity_x, bullets.velocity_y, ships.view(),
                          ships.velocity_x, ships.velocity_y, swept);
      },
      [&] { return exact_answer<SweptPair>(swept); });
  contest.add_graze([&](std::size_t) { finder.find(bullets.view(), ships.view(), pairs); },
                    [&] { return pairs_answer(pairs); }, "overlaps", "overlaps");
  contest.run();
}

/// The caller and one worker, which spins between jobs as those of a game do within a frame.
class TwoThreads final : public Executor {
 public:
  TwoThreads() : worker_([this] { serve(); }) {}
  ~TwoThreads() override {
    state_ = State::done;
    state_.notify_one();
    worker_.join();
  }

  void run(std::uint32_t jobs, Job job) override {
    job_ = &job;
    left_ = static_cast<int>(jobs);
    unfinished_ = jobs;
    work();
    while (unfinished_ != 0) std::this_thread::yield();
  }

  template <class Body>
  void during(Body body) {
    state_ = State::busy;
    state_.notify_one();
    body();
    state_ = State::idle;
  }

 private:
  enum class State { idle, busy, done };

  void serve() {
    for (State state = state_; state != State::done; state = state_) {
      state == State::idle ? state_.wait(state) : work();
    }
  }

  void work() {
    for (int left = left_; left > 0; left = left_) {
      if (!left_.compare_exchange_weak(left, left - 1)) continue;
      (*job_)(static_cast<std::uint32_t>(left - 1));
      --unfinished_;
    }
  }

  const Job* job_ = nullptr;
  std::atomic<int> left_{0};
  std::atomic<std::uint32_t> unfinished_{0};
  std::atomic<State> state_{State::idle};
  std::thread worker_;
};

void play_threads(Contest& contest, std::size_t n) {
  kit::Random random(n);
  Movers movers =
      scattered_movers(random, n, std::sqrt(2 * static_cast<float>(n)), {0.5F, 1.5F}, 0.1F);
  contest.before_each([&](std::size_t frame) { movers.go_to(frame); });
  contest.use_wall_time();
  TwoThreads threads;
  PairFinder alone;
  PairFinder helped;
  helped.set_executor(&threads);
  std::vector<Pair> pairs;
  const auto found = [&] { return exact_answer<Pair>(pairs); };
  contest.add_graze(
      [&](std::size_t) { threads.during([&] { helped.find(movers.view(), pairs); }); }, found);
  contest.add_graze([&](std::size_t) { alone.find(movers.view(), pairs); }, found, "alone");
  contest.run();
}

const Suite suite([] {
  add_contest("contacts/circles/20k", [](Contest& contest) {
    kit::Random random(1);
    play_contacts(contest, scattered_movers(random, 20'000, 120, {0, 0}, 0, 0.5F));
  });
  add_contest("contacts/rects/20k", [](Contest& contest) {
    kit::Random random(1);
    play_contacts(contest, scattered_movers(random, 20'000, 120, {0.5F, 1.5F}, 0));
  });
  add_contest("swept/bullets/50k", [](Contest& contest) { play_swept(contest, 2); });
  add_contest("swept/fast_bullets/50k", [](Contest& contest) { play_swept(contest, 8); });
  add_contest("threads/uniform/100k", [](Contest& contest) { play_threads(contest, 100'000); });
  if (!options().quick)
    add_contest("threads/uniform/1M", [](Contest& contest) { play_threads(contest, 1'000'000); });
});

}  // namespace

}  // namespace graze::bench::frame_suite
