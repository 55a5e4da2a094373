#pragma once

// Random shapes together with their convex parts, for the oracle to judge answers by.

#include <deque>

#include "kit/gap.hpp"
#include "kit/harness.hpp"

namespace graze::test {

using oracle::Parts;
using oracle::parts_of;

struct Known {
  Shape shape;
  Parts parts;
};

/// Shapes near one place. On the lattice they often touch, tie or have no area; off it, each
/// answer is beyond doubt.
class KnownScene {
 public:
  explicit KnownScene(Random& random)
      : generator_(random.next(), 3, 0),
        on_lattice_(random.one_in(2)),
        centre_{std::array{0.0F, 0.0F, 0.0F, 40.0F, -1000.0F, 1e6F}[random.below(6)], 0} {}

  Vec2 point() {
    const Vec2 near = offset();
    return {centre_.x + near.x, centre_.y + near.y};
  }

  /// It points into the scene.
  Known shape(Kind kind, Vec2 at) {
    const auto upright = [](const auto& shape) { return Known{shape, parts_of(ShapeRef(shape))}; };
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

  /// Of any kind, near the middle.
  Known any_shape() {
    const Kind kind = any_kind(generator_.random);
    return shape(kind, point());
  }

  Random& random() { return generator_.random; }
  bool is_on_lattice() const { return on_lattice_; }
  /// A few ulps of the scene's coordinates.
  double rounding() const { return (std::abs(double{centre_.x}) + 40) * 0x1p-21; }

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
      for (const oracle::Part& box : parts_of(ShapeRef(boxes.at({0, 0}))))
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

/// Runs `body(scene)` in enough scenes that each outcome comes up. Returns how many.
template <class Body>
std::size_t for_scenes(std::size_t full, Body body) {
  const std::size_t total = 100 + rounds(full);
  for (std::size_t seed = 0; seed < total; ++seed) {
    INFO("seed ", seed);
    Random random(seed);
    KnownScene scene(random);
    body(scene);
  }
  return total;
}

/// The least signed gap over all pairs of parts.
inline double least_gap(const Parts& a, const Parts& b) {
  oracle::Real least = INFINITY;
  for (const oracle::Part& p : a) {
    for (const oracle::Part& q : b) {
      if (oracle::closer_than(p, q, std::max<oracle::Real>(least, 0)))
        least = std::min(least, oracle::gap(p, q).size);
    }
  }
  return static_cast<double>(least);
}

inline double gap_to(const Parts& shape, Vec2 point) {
  return least_gap({{{oracle::exact(point)}, 0}}, shape);
}

/// A view of one shape, which must outlive it.
inline ShapeView view_of_one(const Shape& shape) {
  return std::visit(
      []<class Own>(const Own& own) -> ShapeView {
        if constexpr (std::is_same_v<Own, PlacedProxy>) {
          return ShapeView::proxies({own.proxy, 1}, 0U, own.position.x, own.position.y);
        } else if constexpr (std::is_same_v<Own, PlacedOutline>) {
          return ShapeView::outlines({own.outline, 1}, 0U, own.position.x, own.position.y,
                                     own.rotation.cos, own.rotation.sin, own.scale.x, own.scale.y);
        } else {
          return std::span(&own, 1);
        }
      },
      shape.held);
}

inline double distance_between(Vec2 p, Vec2 q) {
  return std::hypot(double{p.x} - double{q.x}, double{p.y} - double{q.y});
}

}  // namespace graze::test
