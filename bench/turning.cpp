// Capsules, turned boxes and polygons.

#include <graze/bake.hpp>
#include <graze/batch.hpp>
#include <vector>

#include "baselines/plain_turning.hpp"
#include "harness/contest.hpp"
#include "peers/peers.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench::turning_suite {

namespace {

constexpr std::size_t many = 16'384;
constexpr std::size_t probes = 256;

/// Float tests and other libraries may differ on the odd pair that all but touches.
Answer roughly(std::span<const Pair> pairs) {
  Answer answer;
  for (const Pair pair : pairs) answer.sum += 1 + static_cast<double>((pair.a + pair.b) % 16) / 16;
  return answer;
}

/// The probes are ten times the size of the targets, and each overlaps about 1% of them.
template <class Plain, class Hit>
void play_query(Contest& contest, const std::vector<Plain>& queries,
                const std::vector<Plain>& targets, const ShapeView& query_view,
                const ShapeView& view, Hit hit) {
  contest.note("items", many);
  std::vector<std::uint32_t> hits;
  const auto listed = [&] { return exact_answer<std::uint32_t>(hits); };
  contest.add(
      "plain",
      [&](std::size_t call) {
        const Plain own = queries[call % probes];
        hits.clear();
        for (std::uint32_t i = 0; i < many; ++i) {
          if (hit(own, targets[i])) hits.push_back(i);
        }
      },
      listed);
  contest.add_graze([&](std::size_t call) { query(query_view[call % probes], view, hits); },
                    listed);
  contest.run();
}

void play_capsules(Contest& contest) {
  kit::Random random(1);
  const auto scattered = [&](std::size_t count, float size) {
    std::vector<Capsule> made(count);
    for (Capsule& one : made) {
      one.a = point_in(random, 0, 1000);
      one.b = translated(Circle{one.a, 0}, point_in(random, -size, size)).center;
      one.radius = random.uniform(0.15F, 0.4F) * size;
    }
    return made;
  };
  const std::vector<Capsule> queries = scattered(probes, 100);
  const std::vector<Capsule> targets = scattered(many, 10);
  std::array<std::vector<float>, 5> fields;
  for (const auto& [a, b, radius] : targets) {
    const std::array values{a.x, a.y, b.x, b.y, radius};
    for (std::size_t f = 0; f < fields.size(); ++f) fields[f].push_back(values[f]);
  }
  play_query(contest, queries, targets, queries,
             ShapeView::capsules(fields[0], fields[1], fields[2], fields[3], fields[4]),
             [](const Capsule& a, const Capsule& b) { return plain::capsules_hit(a, b); });
}

template <bool Boxes>
bool plain_hit(const PlainPose& a, const PlainPose& b) {
  return Boxes ? plain::boxes_hit(a, b) : plain::polygons_hit(a, b);
}

template <bool Boxes>
void play_outlines(Contest& contest) {
  kit::Random random(2);
  Turners queries(random, Boxes, 100);
  Turners targets(random, Boxes, 10);
  while (queries.poses.size() < probes) queries.add(random, point_in(random, 0, 1000));
  while (targets.poses.size() < many) targets.add(random, point_in(random, 0, 1000));
  play_query(contest, queries.poses, targets.poses, queries.view(), targets.view(),
             [](const PlainPose& a, const PlainPose& b) { return plain_hit<Boxes>(a, b); });
}

/// `a[i]` against `b[i]`, so close that about 70% overlap.
template <bool Boxes>
void play_candidates(Contest& contest) {
  kit::Random random(3);
  Turners a(random, Boxes, 1);
  Turners b(random, Boxes, 1);
  while (a.poses.size() < many) {
    const Vec2 at = point_in(random, 0, 100);
    constexpr float range = Boxes ? 1.15F : 0.88F;
    a.add(random, at);
    b.add(random, translated(Circle{at, 0}, point_in(random, -range, range)).center);
  }
  std::vector<std::uint8_t> hits(many);
  const auto counted = [&] {
    std::vector<Pair> pairs;
    for (std::uint32_t i = 0; i < many; ++i) {
      if (hits[i] != 0) pairs.push_back({i, 0});
    }
    return roughly(pairs);
  };
  overlaps_each(a.view(), b.view(), hits);
  contest.note("items", many);
  contest.note("hit rate", static_cast<double>(std::count(hits.begin(), hits.end(), 1)) / many);
  contest.add_graze([&](std::size_t) { overlaps_each(a.view(), b.view(), hits); }, counted);
  contest.add(
      "plain",
      [&](std::size_t) {
        for (std::size_t i = 0; i < many; ++i)
          hits[i] = plain_hit<Boxes>(a.poses[i], b.poses[i]) ? 1 : 0;
      },
      counted);
#ifdef GRAZE_BENCH_BOX2D
  contest.add(
      "Box2D", [&, test = box2d_overlaps(a, b)](std::size_t) { test(hits); }, counted);
#endif
#ifdef GRAZE_BENCH_CHIPMUNK
  contest.add(
      "Chipmunk", [&, test = chipmunk_overlaps(a, b)](std::size_t) { test(hits); }, counted);
#endif
  contest.run();
}

void play_all_pairs(Contest& contest, std::size_t n) {
  kit::Random random(n);
  Turners rocks(random, false, 1);
  while (rocks.poses.size() < n)
    rocks.add(random, point_in(random, 0, std::sqrt(2 * static_cast<float>(n))));
  contest.note("items", static_cast<double>(n));
  contest.before_each([&](std::size_t frame) { rocks.go_to(frame); });
  PairFinder finder;
  std::vector<Pair> pairs;
  const auto found = [&] { return roughly(pairs); };
  contest.add_graze([&](std::size_t) { finder.find(rocks.view(), pairs); }, found);
  [[maybe_unused]] const auto add = [&](const std::string& name, auto make) {
    if (wanted(name))
      contest.add(
          name, [&, find = make()](std::size_t) { find(pairs); }, found);
  };
#ifdef GRAZE_BENCH_BOX2D
  add("Box2D", [&] { return box2d_pairs(rocks); });
#endif
#ifdef GRAZE_BENCH_CHIPMUNK
  add("cpBBTree", [&] { return chipmunk_pairs(rocks, 0); });
  for (const int cell : {2, 3, 5}) {
    add("cpSpaceHash " + std::to_string(cell), [&] { return chipmunk_pairs(rocks, cell); });
  }
#endif
  contest.run();
}

/// Baked sprites that turn, beside the same sprites upright, as proxies.
void play_sprites(Contest& contest, std::size_t n) {
  kit::Random random(n);
  constexpr std::uint32_t side = 48;
  std::vector<Proxy> proxies;
  std::vector<Outline> outlines;
  while (proxies.size() < 16) {
    const auto arms = static_cast<float>(3 + random.below(4));
    const float phase = random.uniform(0, 7);
    std::vector<std::uint8_t> alpha;
    for (std::uint32_t i = 0; i < side * side; ++i) {
      const std::uint32_t row = i / side;
      const Vec2 at{static_cast<float>(i % side) - 23.5F, static_cast<float>(row) - 23.5F};
      const float rim = 17 + 6 * std::sin(arms * std::atan2(at.y, at.x) + phase);
      alpha.push_back(std::hypot(at.x, at.y) < rim ? 255 : 0);
    }
    const Proxy baked =
        bake({alpha, side, side, PixelFormat::alpha8}, {.method = BakeMethod::bands});
    outlines.emplace_back(proxies.emplace_back(baked.translated({-24, -24}).scaled(1.0F / 40)));
  }
  Turners poses(random, true, 1);
  std::vector<std::uint32_t> which;
  while (which.size() < n) {
    poses.add(random, point_in(random, 0, std::sqrt(2 * static_cast<float>(n))));
    which.push_back(random.below(proxies.size()));
  }
  const auto x = column(poses.poses, &PlainPose::at, &Vec2::x);
  const auto y = column(poses.poses, &PlainPose::at, &Vec2::y);
  const ShapeView turned = ShapeView::outlines(
      outlines, which, x, y, column(poses.poses, &PlainPose::turn, &Rotation::cos),
      column(poses.poses, &PlainPose::turn, &Rotation::sin));
  const ShapeView upright = ShapeView::proxies(proxies, which, x, y);

  contest.note("items", static_cast<double>(n));
  contest.before_each([&](std::size_t frame) { poses.go_to(frame); });
  std::array<PairFinder, 2> finders;
  std::vector<Pair> pairs;
  const auto found = [&] { return pairs_answer(pairs); };
  contest.add_graze([&](std::size_t) { finders[0].find(turned, pairs); }, found);
  contest.add_graze([&](std::size_t) { finders[1].find(upright, pairs); }, found, "proxies",
                    "upright");
  contest.run();
}

const Suite suite([] {
  add_contest("turning/sprites/5k", [](Contest& contest) { play_sprites(contest, 5000); });
  add_contest("turning/query_capsules/16k", play_capsules);
  add_contest("turning/query_boxes/16k", play_outlines<true>);
  add_contest("turning/query_polygons/16k", play_outlines<false>);
  add_contest("turning/each_boxes/16k", play_candidates<true>);
  add_contest("turning/each_polygons/16k", play_candidates<false>);
  const std::size_t n = options().quick ? 10'000 : 100'000;
  add_contest("turning/pairs_polygons/" + size_name(n),
              [n](Contest& contest) { play_all_pairs(contest, n); });
});

}  // namespace

}  // namespace graze::bench::turning_suite
