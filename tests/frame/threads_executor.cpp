#include <atomic>
#include <cmath>
#include <new>
#include <thread>

#include "kit/allocations.hpp"
#include "kit/harness.hpp"

namespace graze::test {
namespace {

class Backwards final : public Executor {
 public:
  void run(std::uint32_t jobs, Job job) override {
    for (; jobs > 0; --jobs, ++ran) {
      if (ran != starved) {
        job(jobs - 1);
      } else {
        const FailingAllocations failing(0);
        job(jobs - 1);
      }
    }
  }

  std::size_t ran = 0;
  /// The job, counted over all runs, in which no allocation succeeds.
  std::size_t starved = SIZE_MAX;
};

/// Shapes that are enough for several jobs, in layouts for each strategy.
struct Throng {
  enum class Packing { even, crowd, heap, frames };

  std::vector<Circle> discs;
  std::vector<Rect> boxes;
  std::vector<float> speeds;

  explicit Throng(Packing layout, std::size_t size = 26'000) {
    Random random(size);
    const float side = std::sqrt(static_cast<float>(size)) * (layout == Packing::even    ? 4
                                                              : layout == Packing::crowd ? 1.5F
                                                                                         : 0.2F);
    while (discs.size() < size) {
      const Vec2 at{random.uniform(0, side), random.uniform(0, side)};
      const auto ring = static_cast<float>(discs.size());
      discs.push_back({at, random.uniform(0.5F, 1)});
      speeds.push_back(random.uniform(0, 2));
      boxes.push_back(layout != Packing::frames ? xywh(at.x, at.y, 1, 1)
                      : discs.size() % 2 == 0   ? xywh(-ring, ring, 2 * ring, 2.5F)
                                                : xywh(ring, -ring, 2.5F, 2 * ring));
    }
  }

  /// A hash of every call's results.
  std::uint64_t frame(PairFinder& finder) {
    kit::Answer answer(kit::Answer::Keep::hash);
    const ShapeView few = ShapeView(boxes).slice(0, 900);
    for (const PairOptions& options :
         {PairOptions{.max_pairs = 150'000},
          PairOptions{.order = Order::unsorted, .max_pairs = 150'000},
          PairOptions{.max_pairs = 999}, PairOptions{.max_partners = 1}}) {
      answer.add(finder.find(discs, pairs_, options));
      answer.add(pairs_);
      answer.add(finder.find(boxes, pairs_, options));
      answer.add(pairs_);
      answer.add(finder.find(discs, few, pairs_, options));
      answer.add(pairs_);
      answer.add(finder.find_swept(discs, speeds, 0, few, 0, 1, swept_, options));
      answer.add(swept_);
    }
    finder.find_swept(boxes, 0, speeds, swept_, {.max_pairs = 150'000});
    answer.add(swept_);
    push_.resize(discs.size());
    finder.separate(discs, push_, speeds);
    answer.add(push_);
    finder.separate(boxes, push_);
    answer.add(push_);
    return answer.hash();
  }

  std::uint64_t frame_on(Executor* executor) {
    PairFinder finder;
    finder.set_executor(executor);
    return frame(finder);
  }

 private:
  std::vector<Pair> pairs_;
  std::vector<SweptPair> swept_;
  std::vector<Vec2> push_;
};

// WebAssembly is built without threads.
#ifndef __EMSCRIPTEN__
class Workers final : public Executor {
 public:
  explicit Workers(std::size_t count) : threads_(count) {}

  void run(std::uint32_t jobs, Job job) override {
    std::atomic<std::uint32_t> next{0};
    for (std::thread& thread : threads_) {
      thread = std::thread([&next, jobs, job] {
        for (std::uint32_t number = next++; number < jobs; number = next++) job(number);
      });
    }
    for (std::thread& thread : threads_) thread.join();
  }

 private:
  std::vector<std::thread> threads_;
};
#endif

TEST_SUITE("threads") {
  TEST_CASE("results have the same bits and order on any executor") {
    using Packing = Throng::Packing;
    for (const Packing layout : {Packing::even, Packing::crowd, Packing::heap, Packing::frames}) {
      INFO("layout ", static_cast<int>(layout));
      Throng scene(layout, 17'000 + rounds(layout == Packing::even ? 90'000 : 9'000));
      const std::uint64_t expected = scene.frame_on(nullptr);
      Backwards backwards;
      CHECK(scene.frame_on(&backwards) == expected);
      CHECK(backwards.ran > 20);
#ifndef __EMSCRIPTEN__
      Workers workers(layout == Packing::even ? 5 : 2);
      CHECK(scene.frame_on(&workers) == expected);
#endif
    }
  }
}

TEST_CASE("jobs allocate nothing once warm, and small inputs make none") {
  Backwards backwards;
  PairFinder finder;
  finder.set_executor(&backwards);
  Throng(Throng::Packing::even, 1000).frame(finder);
  CHECK(backwards.ran == 0);
  Throng scene(Throng::Packing::even);
  scene.frame(finder);
  CHECK(allocated_by([&] { scene.frame(finder); }).calls == 0);
}

TEST_CASE("an allocation that fails in a job is thrown by the call, and the finder stays usable") {
  Throng scene(Throng::Packing::even, 17'000);
  Backwards counter;
  const std::uint64_t expected = scene.frame_on(&counter);
  std::size_t failures = 0;
  for (std::size_t job = 0; job < counter.ran; job += 1 + counter.ran / rounds(100)) {
    Backwards backwards;
    backwards.starved = job;
    PairFinder finder;
    finder.set_executor(&backwards);
    std::uint64_t found = 0;
    try {
      found = scene.frame(finder);
    } catch (const std::bad_alloc&) {
      ++failures;
      found = scene.frame(finder);
    }
    REQUIRE(found == expected);
  }
  CHECK(failures > 0);
}

}  // namespace
}  // namespace graze::test
