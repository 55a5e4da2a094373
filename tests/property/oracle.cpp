// Contacts, sweeps and rays for every pairing of shapes, judged by the signed gap. Other tests hold
// the batch calls to these one-pair calls.

#include "support/oracle.hpp"

#include <cmath>
#include <deque>

#include "support/harness.hpp"

namespace graze::test {
namespace {

using oracle::Parts;
using oracle::parts_of;

struct Known {
  Shape shape;
  Parts parts;
};

/// Shapes near one place. On the lattice they often touch, tie or have no area; off it, each
/// answer is beyond doubt.
class Scene {
 public:
  explicit Scene(Random& random)
      : generator_(random.next(), 3, 0),
        on_lattice_(random.one_in(2)),
        centre_{std::array{0.0F, 0.0F, 0.0F, 40.0F, -1000.0F, 1e6F}[random.below(6)], 0} {}

  Vec2 point() {
    const Vec2 near = offset();
    return {centre_.x + near.x, centre_.y + near.y};
  }

  /// It points into the scene.
  Known shape(Kind kind, Vec2 at) {
    const auto upright = [](const auto& shape) { return Known{shape, parts_of(AnyShape(shape))}; };
    Random& random = generator_.random;
    switch (kind) {
      case Kind::rect:
        return upright(rect(at, 4));
      case Kind::circle:
        return upright(Circle{at, on_lattice_ ? generator_.length() : uniform(0.05F, 3)});
      case Kind::proxy:
        return upright(
            proxies_.emplace_back(proxy(random.below(random.one_in(8) ? 24 : 7))).at(at));
      case Kind::capsule: {
        const Vec2 way = offset();
        const float radius = random.one_in(4) ? 0
                             : on_lattice_    ? generator_.length() / 2
                                              : uniform(0.05F, 2);
        const Capsule capsule{at, {at.x + way.x, at.y + way.y}, radius};
        return {capsule, parts_of(capsule)};
      }
      case Kind::outline: {
        Parts parts;
        PlacedOutline placed = generator_.pose();
        placed.outline = &outlines_.emplace_back(outline(parts));
        placed.position = at;
        // Needles, and edges that are nearly parallel to those of other shapes.
        if (random.one_in(6)) placed.scale = {3, 1e-4F};
        if (random.one_in(6)) placed.rotation = Rotation::from_angle(uniform(-1e-5F, 1e-5F));
        return {placed, oracle::posed(parts, placed)};
      }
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
    const Vec2 way = offset();
    const float range = std::array{0.25F, 2.0F, 4.0F, 100.0F, 3e4F}[random.below(5)];
    const Vec2 back{random.one_in(8) ? 0 : way.x * range, random.one_in(8) ? 0 : way.y * range};
    const float share = on_lattice_ ? static_cast<float>(random.between(1, 2)) : uniform(0.8F, 2);
    return {{aim.x - back.x, aim.y - back.y}, {back.x * share, back.y * share}};
  }

 private:
  float uniform(float low, float high) { return generator_.random.uniform(low, high); }

  Vec2 offset() { return on_lattice_ ? generator_.point() : Vec2{uniform(-3, 3), uniform(-3, 3)}; }

  /// Adds its convex parts, which are not those that the library cuts it into.
  Outline outline(Parts& parts) {
    using oracle::exact;
    Random& random = generator_.random;
    const float radius = random.one_in(4) ? uniform(0, 1) : 0;
    const std::uint32_t form = random.below(7);
    if (form == 0) {
      const Outline first = outline(parts);
      return Outline::join({first, outline(parts)});
    }
    if (form == 1) {
      const Proxy boxes = proxy(1 + random.below(5));
      for (const oracle::Part& box : parts_of(AnyShape(boxes.at({0, 0}))))
        parts.emplace_back(box.points, 0);
      return Outline(boxes);
    }
    const bool convex = form > 4;
    const std::vector<Vec2> ring = generator_.ring(3 + random.below(convex ? 10 : 6), !convex);
    std::vector<oracle::Point> all;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const oracle::Point next = exact(ring[(i + 1) % ring.size()]);
      all.push_back(exact(ring[i]));
      if (form == 2 && i + 1 < ring.size())
        parts.push_back({{all.back(), next}, oracle::Real{radius}});
      if (form > 2 && !convex) parts.push_back({{{0, 0}, all.back(), next}, oracle::Real{radius}});
    }
    if (convex) parts.emplace_back(all, oracle::Real{radius});
    return form == 2 ? Outline::chain(ring, radius) : Outline::polygon(ring, radius);
  }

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
  std::deque<Proxy> proxies_;
  std::deque<Outline> outlines_;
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

/// The oracle takes long over outlines.
std::size_t share_of(std::size_t full, Kind a, Kind b) {
  return std::max(a, b) == Kind::outline ? full / 5 : full;
}

TEST_CASE("a contact is the shortest way out, for every pairing") {
  for (const Kind kind_a : all_kinds) {
    for (const Kind kind_b : all_kinds) {
      std::size_t overlapping = 0;
      const std::size_t total = for_scenes(share_of(1500, kind_a, kind_b), [&](Scene& scene) {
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
      const std::size_t total = for_scenes(share_of(3000, kind_a, kind_b), [&](Scene& scene) {
        const Scene::Path path = scene.path();
        const Known a = scene.shape(kind_a, path.from);
        const Known b = scene.shape(kind_b, scene.point());
        const std::optional<Hit> hit = sweep(a.shape, path.delta, b.shape);
        INFO(show(a.shape), " by ", show(path.delta), " at ", show(b.shape), " gives ",
             describe(hit));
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
    const std::size_t total = for_scenes(8000, [&](Scene& scene) {
      const Scene::Path path = scene.path();
      const Known target = scene.shape(kind, scene.point());
      const std::optional<Hit> hit = raycast(path.from, path.delta, target.shape);
      INFO("from ", show(path.from), " by ", show(path.delta), " at ", show(target.shape),
           " gives ", describe(hit));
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
