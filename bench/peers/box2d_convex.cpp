// Box2D 2.4's narrow phase. Polygons have no skin, and a capsule is a polygon of two points.

#include <box2d/b2_distance.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_time_of_impact.h>

#include "peers/peers.hpp"

namespace graze::bench {

namespace {

class Box2dSide {
 public:
  explicit Box2dSide(const PairSide& side) {
    table_.reserve(Turners::kinds + side.capsules.size());
    for (const PlainPolygon& polygon : side.turners.polygons)
      add_shape(std::span(polygon.points).first(polygon.size), 0);
    for (const PlainPose& pose : side.turners.poses) {
      shapes.push_back(table_.data() + (pose.polygon - side.turners.polygons.data()));
      b2Transform& made = transforms.emplace_back();
      made.p.Set(pose.at.x, pose.at.y);
      made.q.c = pose.turn.cos;
      made.q.s = pose.turn.sin;
    }
    for (const Capsule& capsule : side.capsules) {
      const std::array ends{capsule.a, capsule.b};
      shapes.push_back(
          &add_shape(std::span(ends).first(capsule.a == capsule.b ? 1 : 2), capsule.radius));
      transforms.emplace_back().SetIdentity();
    }
  }

  std::vector<const b2PolygonShape*> shapes;
  std::vector<b2Transform> transforms;

 private:
  b2PolygonShape& add_shape(std::span<const Vec2> points, float radius) {
    b2PolygonShape& made = table_.emplace_back();
    made.m_count = static_cast<int32>(points.size());
    made.m_radius = radius;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Vec2 next = points[(i + 1) % points.size()];
      made.m_vertices[i].Set(points[i].x, points[i].y);
      made.m_normals[i].Set(next.y - points[i].y, points[i].x - next.x);
      made.m_normals[i].Normalize();
    }
    return made;
  }

  std::vector<b2PolygonShape> table_;
};

/// `test(a, b, i)` says whether pair `i` hits.
template <class Test>
PairLoop loop_over(const ClosePairs& pairs, Test test) {
  return [a = std::make_shared<Box2dSide>(pairs.a), b = std::make_shared<Box2dSide>(pairs.b), test](
             std::size_t first, std::size_t count) {
    std::size_t hits = 0;
    for (std::size_t i = first; i < first + count; ++i) hits += test(*a, *b, i) ? 1U : 0U;
    return hits;
  };
}

b2Sweep sweep_of(const b2Transform& start, const Motion& motion) {
  b2Sweep made{};
  made.c0 = motion.turn != 0 ? b2Vec2(motion.pivot.x, motion.pivot.y) : start.p;
  made.c = made.c0 + b2Vec2(motion.delta.x, motion.delta.y);
  made.localCenter = b2MulT(start, made.c0);
  made.a0 = start.q.GetAngle();
  made.a = made.a0 + motion.turn;
  return made;
}

}  // namespace

PairLoop box2d_test_overlap(const ClosePairs& pairs) {
  return loop_over(pairs, [](const Box2dSide& a, const Box2dSide& b, std::size_t i) {
    return b2TestOverlap(a.shapes[i], 0, b.shapes[i], 0, a.transforms[i], b.transforms[i]);
  });
}

PairLoop box2d_collide_polygons(const ClosePairs& pairs) {
  return loop_over(pairs, [](const Box2dSide& a, const Box2dSide& b, std::size_t i) {
    b2Manifold manifold;
    b2CollidePolygons(&manifold, a.shapes[i], a.transforms[i], b.shapes[i], b.transforms[i]);
    return manifold.pointCount != 0;
  });
}

PairLoop box2d_shape_cast(const ClosePairs& pairs) {
  return loop_over(pairs, [&pairs](const Box2dSide& a, const Box2dSide& b, std::size_t i) {
    b2ShapeCastInput input;
    input.proxyA.Set(b.shapes[i], 0);
    input.proxyB.Set(a.shapes[i], 0);
    input.transformA = b.transforms[i];
    input.transformB = a.transforms[i];
    input.translationB.Set(pairs.deltas[i].x, pairs.deltas[i].y);
    b2ShapeCastOutput output;
    return b2ShapeCast(&output, &input);
  });
}

PairLoop box2d_distance(const ClosePairs& pairs, float near) {
  return loop_over(pairs, [near](const Box2dSide& a, const Box2dSide& b, std::size_t i) {
    b2DistanceInput input;
    input.proxyA.Set(a.shapes[i], 0);
    input.proxyB.Set(b.shapes[i], 0);
    input.transformA = a.transforms[i];
    input.transformB = b.transforms[i];
    input.useRadii = true;
    b2SimplexCache cache;
    cache.count = 0;
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    return output.distance < near;
  });
}

PairLoop box2d_time_of_impact(const SwingingPairs& swinging) {
  const Box2dSide first(swinging.pairs.a);
  const Box2dSide second(swinging.pairs.b);
  const auto sweeps = std::make_shared<std::vector<std::array<b2Sweep, 2>>>();
  for (std::size_t i = 0; i < swinging.of_a.size(); ++i)
    sweeps->push_back({sweep_of(first.transforms[i], swinging.of_a[i]),
                       sweep_of(second.transforms[i], swinging.of_b[i])});
  return loop_over(swinging.pairs, [sweeps](const Box2dSide& a, const Box2dSide& b, std::size_t i) {
    b2TOIInput input;
    input.proxyA.Set(a.shapes[i], 0);
    input.proxyB.Set(b.shapes[i], 0);
    input.sweepA = (*sweeps)[i][0];
    input.sweepB = (*sweeps)[i][1];
    input.tMax = 1;
    b2TOIOutput output;
    b2TimeOfImpact(&output, &input);
    return output.state != b2TOIOutput::e_separated;
  });
}

}  // namespace graze::bench
