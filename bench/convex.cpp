// The narrow phase on boxes, polygons and capsules, one pair at a time, beside Box2D's.

#include <graze/graze.hpp>
#include <vector>

#include "harness/contest.hpp"
#include "peers/peers.hpp"
#include "workloads/close_pairs.hpp"

namespace graze::bench::convex_suite {

namespace {

/// Each call takes the next pairs, so that no branch predictor can learn them.
constexpr std::size_t per_call = 1024;
constexpr std::size_t calls = 32;

/// Pairs, and the contenders that count how many of them hit.
class Match {
 public:
  Match(Contest& contest, const ClosePairs& own) : pairs(own), contest_(contest) {
    contest.note("items", per_call);
  }

  /// `loop(first, count)` returns how many of those pairs hit.
  template <class Loop>
  void add_graze(Loop loop, const std::string& variant = {}) {
    all_hits_ = loop(0, per_call * calls);
    contest_.add_graze(
        step(loop), [this] { return Answer{hits_}; }, variant);
  }

  /// `test(a, b, i)` says whether pair `i` hits.
  template <class Test>
  void add_each(Test test) {
    add_graze([this, test](std::size_t first, std::size_t count) {
      std::size_t hits = 0;
      for (std::size_t i = first; i < first + count; ++i) hits += test(a_[i], b_[i], i) ? 1U : 0U;
      return hits;
    });
  }

  /// Box2D's tolerances decide the closest pairs in their own way, so its answers are not compared.
  /// The report shows both hit rates instead.
  void add_box2d(const PairLoop& loop) {
    contest_.note("hit rate", static_cast<double>(all_hits_) / (per_call * calls));
    contest_.note("Box2D's", static_cast<double>(loop(0, per_call * calls)) / (per_call * calls));
    contest_.add(
        "Box2D", step(loop), [] { return Answer{}; }, "with tolerances");
  }

  const ClosePairs& pairs;

 private:
  template <class Loop>
  std::function<void(std::size_t)> step(Loop loop) {
    return [this, loop](std::size_t call) { hits_ = loop(call % calls * per_call, per_call); };
  }

  Contest& contest_;
  const std::vector<ShapeRef> a_ = pairs.a.shapes(), b_ = pairs.b.shapes();
  std::size_t hits_ = 0, all_hits_ = 0;
};

std::vector<Pair> each_with_its_own() {
  std::vector<Pair> list;
  for (std::uint32_t i = 0; i < per_call * calls; ++i) list.push_back({i, i});
  return list;
}

void play_overlaps(Contest& contest, PairKind kind) {
  const ClosePairs pairs(kind, per_call * calls, false);
  Match match(contest, pairs);
  match.add_each([](const ShapeRef& a, const ShapeRef& b, std::size_t) { return overlaps(a, b); });
#ifdef GRAZE_BENCH_BOX2D
  match.add_box2d(box2d_test_overlap(pairs));
#endif
  contest.run();
}

void play_contact(Contest& contest, PairKind kind) {
  const ClosePairs pairs(kind, per_call * calls, false);
  Match match(contest, pairs);
  match.add_each(
      [](const ShapeRef& a, const ShapeRef& b, std::size_t) { return contact(a, b).has_value(); });
#ifdef GRAZE_BENCH_BOX2D
  match.add_box2d(box2d_collide_polygons(pairs));
#endif
  contest.run();
}

void play_contacts(Contest& contest, PairKind kind) {
  const ClosePairs pairs(kind, per_call * calls, false);
  Match match(contest, pairs);
  const std::vector<Pair> list = each_with_its_own();
  std::vector<Contact> found;
  match.add_graze([&](std::size_t first, std::size_t count) {
    contacts(pairs.a.view(), pairs.b.view(), std::span(list).subspan(first, count), found);
    std::size_t hits = 0;
    for (const Contact& one : found) hits += one.depth > 0 ? 1U : 0U;
    return hits;
  });
#ifdef GRAZE_BENCH_BOX2D
  match.add_box2d(box2d_collide_polygons(pairs));
#endif
  contest.run();
}

void play_sweep(Contest& contest, PairKind kind) {
  const ClosePairs pairs(kind, per_call * calls, true);
  Match match(contest, pairs);
  match.add_each([&](const ShapeRef& a, const ShapeRef& b, std::size_t i) {
    return sweep(a, pairs.deltas[i], b).has_value();
  });
#ifdef GRAZE_BENCH_BOX2D
  match.add_box2d(box2d_shape_cast(pairs));
#endif
  contest.run();
}

void play_manifolds(Contest& contest, PairKind kind) {
  const ClosePairs pairs(kind, per_call * calls, false);
  Match match(contest, pairs);
  const std::vector<Pair> list = each_with_its_own();
  std::vector<Manifold> found;
  match.add_graze([&](std::size_t first, std::size_t count) {
    manifolds(pairs.a.view(), pairs.b.view(), std::span(list).subspan(first, count), found);
    return found.size();
  });
#ifdef GRAZE_BENCH_BOX2D
  match.add_box2d(box2d_collide_polygons(pairs));
#endif
  contest.run();
}

/// The pairs lie apart, as at the start of a cast.
void play_closest(Contest& contest, PairKind kind) {
  constexpr float near = 2;
  const ClosePairs pairs(kind, per_call * calls, true);
  Match match(contest, pairs);
  match.add_each([](const ShapeRef& a, const ShapeRef& b, std::size_t) {
    return closest(a, b)->distance < near;
  });
#ifdef GRAZE_BENCH_BOX2D
  match.add_box2d(box2d_distance(pairs, near));
#endif
  contest.run();
}

void play_impact(Contest& contest, bool flippers) {
  const SwingingPairs swinging(flippers, per_call * calls);
  Match match(contest, swinging.pairs);
  match.add_each([&](const ShapeRef& a, const ShapeRef& b, std::size_t i) {
    return time_of_impact(a, swinging.of_a[i], b, swinging.of_b[i]).has_value();
  });
#ifdef GRAZE_BENCH_BOX2D
  match.add_box2d(box2d_time_of_impact(swinging));
#endif
  contest.run();
}

const Suite suite([] {
  add_contest("convex/impact_flipper/1k", [](Contest& contest) { play_impact(contest, true); });
  add_contest("convex/impact_polygons/1k", [](Contest& contest) { play_impact(contest, false); });
  const std::array calls_by_name{
      std::pair("overlaps", &play_overlaps),   std::pair("contact", &play_contact),
      std::pair("contacts", &play_contacts),   std::pair("sweep", &play_sweep),
      std::pair("manifolds", &play_manifolds), std::pair("closest", &play_closest)};
  const std::array kinds{std::pair("boxes", PairKind::boxes),
                         std::pair("polygons", PairKind::polygons),
                         std::pair("capsule_polygon", PairKind::capsule_polygon),
                         std::pair("capsules", PairKind::capsules)};
  for (const auto& call : calls_by_name) {
    for (const auto& kind : kinds) {
      add_contest(std::string("convex/") + call.first + "_" + kind.first + "/1k",
                  [call, kind](Contest& contest) { call.second(contest, kind.second); });
    }
  }
});

}  // namespace

}  // namespace graze::bench::convex_suite
