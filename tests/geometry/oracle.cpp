// Contacts, sweeps and rays for every pairing of shapes, judged by the signed gap. Other tests hold
// the batch calls to these one-pair calls.

#include "kit/oracle.hpp"

#include <cmath>

#include "kit/known_shapes.hpp"

namespace graze::test {
namespace {

/// How often each outcome came up, so that no check passes for want of cases.
struct Tally {
  std::size_t misses = 0, hits = 0, inside = 0;

  void add(const std::optional<Hit>& hit) {
    ++(!hit ? misses : hit->started_inside ? inside : hits);
  }
  std::size_t rarest() const { return std::min({misses, hits, inside}); }
};

std::string describe(const std::optional<Contact>& found) {
  if (!found) return "no contact";
  return "normal " + show(found->normal) + " depth " + show(found->depth) + " push " +
         show(found->push);
}

/// The oracle takes long over outlines.
std::size_t share_of(std::size_t full, Kind a, Kind b) {
  return std::max(a, b) == Kind::outline ? full / 5 : full;
}

TEST_CASE("a contact is the shortest way out, for every pairing") {
  for (const Kind kind_a : all_kinds) {
    for (const Kind kind_b : all_kinds) {
      std::size_t overlapping = 0;
      const std::size_t total = for_scenes(share_of(1500, kind_a, kind_b), [&](KnownScene& scene) {
        const Known a = scene.shape(kind_a, scene.point());
        const Known b = scene.shape(kind_b, scene.point());
        const std::optional<Contact> found = contact(a.shape, b.shape);
        INFO(show(a.shape), " into ", show(b.shape), " gives ", describe(found));
        REQUIRE(oracle::contact_fault(a.parts, b.parts, found) == "");
        if (found)
          REQUIRE(oracle::point_fault(a.parts, b.parts,
                                      contact_point(a.shape, b.shape).value_or(Vec2{nan, nan})) ==
                  "");
        overlapping += found ? 1 : 0;
      });
      CHECK(overlapping > total / 20);
    }
  }
}

TEST_CASE("a sweep gives the time, point and normal of the first touch, for every pairing") {
  for (const Kind kind_a : all_kinds) {
    for (const Kind kind_b : all_kinds) {
      Tally tally;
      const std::size_t total = for_scenes(share_of(3000, kind_a, kind_b), [&](KnownScene& scene) {
        const KnownScene::Path path = scene.path();
        const Known a = scene.shape(kind_a, path.from);
        const Known b = scene.shape(kind_b, scene.point());
        const std::optional<Hit> hit = sweep(a.shape, path.delta, b.shape);
        INFO(show(a.shape), " by ", show(path.delta), " at ", show(b.shape), " gives ", show(hit));
        REQUIRE(oracle::sweep_fault(a.parts, path.delta, b.parts, hit) == "");
        tally.add(hit);
      });
      CHECK(tally.rarest() > total / 100);
    }
  }
}

TEST_CASE("a ray gives the time, point and normal at which it enters, for every kind of target") {
  for (const Kind kind : all_kinds) {
    Tally tally;
    const std::size_t total = for_scenes(8000, [&](KnownScene& scene) {
      const KnownScene::Path path = scene.path();
      const Known target = scene.shape(kind, scene.point());
      const std::optional<Hit> hit = raycast(path.from, path.delta, target.shape);
      INFO("from ", show(path.from), " by ", show(path.delta), " at ", show(target.shape),
           " gives ", show(hit));
      REQUIRE(oracle::distance_fault(target.parts, path.from, distance(target.shape, path.from)) ==
              "");
      REQUIRE(oracle::ray_fault(path.from, path.delta, target.parts, hit) == "");
      tally.add(hit);
    });
    CHECK(tally.rarest() > total / 200);
  }
}

TEST_CASE("the oracle's gap is the one worked out on paper, also for capsules and turned boxes") {
  using oracle::Part;
  const auto gap = [](const Part& a, const Part& b) {
    return doctest::Approx(static_cast<double>(oracle::gap(a, b).size)).epsilon(1e-12);
  };
  const Part square = oracle::box({0, 0}, {2, 2});
  const Part diamond({{0, -5}, {0, 5}, {5, 0}, {-5, 0}}, 0);
  const Part capsule({{0, 0}, {8, 6}}, 1);
  CHECK(gap(Part({{5, 6}}, 1), square) == 4);
  CHECK(gap(Part({{1, 1.5L}}, 1), square) == -1.5);
  CHECK(gap(square, diamond) == -5 / std::sqrt(2.0));
  CHECK(gap(Part({{1, 7}}, 2), capsule) == 2);
  CHECK(gap(Part({{11, 10}, {20, 10}}, 0), capsule) == 4);
  CHECK(gap(Part({{1, 7}, {4.6L, 2.2L}}, 0), capsule) == -2);
}

}  // namespace
}  // namespace graze::test
