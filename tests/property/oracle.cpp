// Contacts, sweeps and rays for every pairing of shapes, judged by the signed gap. Other tests hold
// the batch calls to these one-pair calls.

#include "support/oracle.hpp"

#include <cmath>

#include "support/harness.hpp"

namespace graze::test {
namespace {

using oracle::parts_of;

/// Shapes near one place. On the lattice they often touch, tie or have no area; off it, each
/// answer is beyond doubt.
class Scene {
 public:
  explicit Scene(Random& random)
      : generator_(random.next(), 3, 0),
        on_lattice_(random.one_in(2)),
        centre_{std::array{0.0F, 0.0F, 40.0F, -1000.0F}[random.below(4)], 0} {}

  Vec2 point() {
    const Vec2 near = on_lattice_ ? generator_.point() : Vec2{uniform(-3, 3), uniform(-3, 3)};
    return {centre_.x + near.x, centre_.y + near.y};
  }

  /// `boxes` keeps the proxy, if it is one.
  AnyShape shape(Kind kind, Vec2 at, Proxy& boxes) {
    switch (kind) {
      case Kind::rect:
        return rect(at, 4);
      case Kind::circle:
        return Circle{at, on_lattice_ ? generator_.length() : uniform(0.05F, 3)};
      case Kind::proxy:
        boxes = proxy(generator_.random.below(generator_.random.one_in(8) ? 24 : 7));
        return boxes.at(at);
    }
    std::abort();
  }

  struct Path {
    Vec2 from, delta;
  };

  /// Towards the shapes, from among them or from far away, and sometimes along an axis.
  Path path() {
    Random& random = generator_.random;
    const Vec2 aim = point();
    const Vec2 way = on_lattice_ ? generator_.point() : Vec2{uniform(-3, 3), uniform(-3, 3)};
    const float range = std::array{0.25F, 2.0F, 4.0F, 100.0F, 3e4F}[random.below(5)];
    const Vec2 back{random.one_in(8) ? 0 : way.x * range, random.one_in(8) ? 0 : way.y * range};
    const float share = on_lattice_ ? static_cast<float>(random.between(1, 2)) : uniform(0.8F, 2);
    return {{aim.x - back.x, aim.y - back.y}, {back.x * share, back.y * share}};
  }

 private:
  float uniform(float low, float high) { return generator_.random.uniform(low, high); }

  Rect rect(Vec2 at, float most) {
    const Vec2 size = on_lattice_ ? Vec2{generator_.length(), generator_.length()}
                                  : Vec2{uniform(0.05F, most), uniform(0.05F, most)};
    return xywh(at.x, at.y, size.x, size.y);
  }

  Proxy proxy(std::size_t size) {
    if (on_lattice_) return generator_.proxy(size);
    std::vector<Rect> boxes;
    while (boxes.size() < size) boxes.push_back(rect({uniform(-2, 1), uniform(-2, 1)}, 2));
    return Proxy(boxes);
  }

  Generator generator_;
  bool on_lattice_;
  Vec2 centre_;
};

/// How often each outcome came up, so that no check passes for want of cases.
struct Tally {
  std::size_t misses = 0, hits = 0, inside = 0;

  void add(const std::optional<Hit>& hit) {
    ++(!hit ? misses : hit->started_inside ? inside : hits);
  }
  std::size_t rarest() const { return std::min({misses, hits, inside}); }
};

std::string describe(const std::optional<Hit>& hit) {
  if (!hit) return "a miss";
  return std::string(hit->started_inside ? "inside" : "a hit") + ", t " + show(hit->t) +
         " normal " + show(hit->normal) + " point " + show(hit->point) + " travel " +
         show(hit->travel);
}

std::string describe(const std::optional<Contact>& found) {
  if (!found) return "no contact";
  return "normal " + show(found->normal) + " depth " + show(found->depth) + " push " +
         show(found->push);
}

/// Runs `body(scene)` in enough scenes that each outcome comes up. Returns how many.
template <class Body>
std::size_t for_scenes(std::size_t full, Body body) {
  const std::size_t total = 100 + rounds(full);
  for (std::size_t seed = 0; seed < total; ++seed) {
    INFO("seed ", seed);
    Random random(seed);
    Scene scene(random);
    body(scene);
  }
  return total;
}

TEST_CASE("a contact is the shortest way out, for every pairing") {
  std::array<Proxy, 2> boxes;
  for (const Kind kind_a : all_kinds) {
    for (const Kind kind_b : all_kinds) {
      std::size_t overlapping = 0;
      const std::size_t total = for_scenes(1500, [&](Scene& scene) {
        const AnyShape a = scene.shape(kind_a, scene.point(), boxes[0]);
        const AnyShape b = scene.shape(kind_b, scene.point(), boxes[1]);
        const std::optional<Contact> found = contact(a, b);
        INFO(show(a), " into ", show(b), " gives ", describe(found));
        REQUIRE(oracle::contact_fault(parts_of(a), parts_of(b), found) == "");
        overlapping += found ? 1 : 0;
      });
      CHECK(overlapping > total / 20);
    }
  }
}

TEST_CASE("a sweep gives the time, point and normal of the first touch, for every pairing") {
  std::array<Proxy, 2> boxes;
  for (const Kind kind_a : all_kinds) {
    for (const Kind kind_b : all_kinds) {
      Tally tally;
      const std::size_t total = for_scenes(3000, [&](Scene& scene) {
        const Scene::Path path = scene.path();
        const AnyShape a = scene.shape(kind_a, path.from, boxes[0]);
        const AnyShape b = scene.shape(kind_b, scene.point(), boxes[1]);
        const std::optional<Hit> hit = sweep(a, path.delta, b);
        INFO(show(a), " by ", show(path.delta), " at ", show(b), " gives ", describe(hit));
        REQUIRE(oracle::sweep_fault(parts_of(a), path.delta, parts_of(b), hit) == "");
        tally.add(hit);
      });
      CHECK(tally.rarest() > total / 100);
    }
  }
}

TEST_CASE("a ray gives the time, point and normal at which it enters, for every kind of target") {
  Proxy boxes;
  for (const Kind kind : all_kinds) {
    Tally tally;
    const std::size_t total = for_scenes(8000, [&](Scene& scene) {
      const Scene::Path path = scene.path();
      const AnyShape target = scene.shape(kind, scene.point(), boxes);
      const std::optional<Hit> hit = raycast(path.from, path.delta, target);
      INFO("from ", show(path.from), " by ", show(path.delta), " at ", show(target), " gives ",
           describe(hit));
      REQUIRE(oracle::ray_fault(path.from, path.delta, parts_of(target), hit) == "");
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
