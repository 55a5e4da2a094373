#pragma once

// Pairs of convex shapes for the narrow phase: `a[i]` lies close to `b[i]`.

#include <graze/time_of_impact.hpp>
#include <vector>

#include "workloads/shape_sets.hpp"
#include "workloads/turners.hpp"

namespace graze::bench {

enum class PairKind { boxes, polygons, capsule_polygon, capsules };

/// One side of the pairs: outlines, or capsules if there are any.
struct PairSide {
  PairSide(kit::Random& random, bool boxes) : turners(random, boxes, 1) {}

  ShapeView view() const { return capsules.empty() ? turners.view() : ShapeView(capsules); }
  std::vector<ShapeRef> shapes() const {
    std::vector<ShapeRef> all;
    for (const ShapeView own = view(); all.size() < own.size();) all.push_back(own[all.size()]);
    return all;
  }

  void add_capsule(kit::Random& random, Vec2 at) {
    const Rotation turn = Rotation::from_angle(random.uniform(0, 7));
    const float half = random.uniform(0.15F, 0.5F);
    capsules.push_back({{at.x - turn.cos * half, at.y - turn.sin * half},
                        {at.x + turn.cos * half, at.y + turn.sin * half},
                        random.uniform(0.15F, 0.35F)});
  }

  Turners turners;
  std::vector<Capsule> capsules;
};

/// About 70% of the pairs overlap. A quarter of the boxes lie flat on each other, as in a stack.
/// For a `cast`, `a` starts clear of `b` and moves by its delta to where it would otherwise be.
struct ClosePairs {
  ClosePairs(PairKind kind, std::size_t size, bool cast)
      : a(random, kind == PairKind::boxes), b(random, kind == PairKind::boxes) {
    const float range = kind == PairKind::boxes ? 1.15F : 0.88F;
    for (std::size_t i = 0; i < size; ++i) {
      const Vec2 at = point_in(random, 0, 100);
      const float angle = random.uniform(0, 7);
      const std::uint32_t own = random.below(Turners::kinds);
      const std::uint32_t other = random.below(Turners::kinds);
      const bool flat = kind == PairKind::boxes && i % 4 == 0;
      Vec2 offset = point_in(random, -range, range);
      if (flat) {
        const float height =
            a.turners.polygons[own].points[0].y + b.turners.polygons[other].points[0].y;
        offset = {offset.x / 3, height - random.uniform(0, 0.02F)};
      }
      const Vec2 back = turned({0, cast ? 3.0F : 0.0F}, angle + (flat ? 0 : random.uniform(0, 7)));
      deltas.push_back({-back.x, -back.y});
      offset = turned(offset, angle);
      const Vec2 start{at.x + offset.x + back.x, at.y + offset.y + back.y};

      if (kind == PairKind::capsule_polygon || kind == PairKind::capsules) {
        a.add_capsule(random, start);
      } else {
        a.turners.add(own, start, flat ? angle : random.uniform(0, 7));
      }
      if (kind == PairKind::capsules) {
        b.add_capsule(random, at);
      } else {
        b.turners.add(other, at, angle);
      }
    }
  }

  static Vec2 turned(Vec2 v, float angle) {
    const auto [cos, sin] = Rotation::from_angle(angle);
    return {cos * v.x - sin * v.y, sin * v.x + cos * v.y};
  }

  kit::Random random{3};
  PairSide a, b;
  std::vector<Vec2> deltas;
};

/// Pairs that turn as they move, and start clear of each other.
struct SwingingPairs {
  /// Balls that fly at flippers of 40 degrees a frame, or else polygons that both spin.
  SwingingPairs(bool flippers, std::size_t size)
      : pairs(PairKind::polygons, flippers ? 0 : size, true) {
    kit::Random& random = pairs.random;
    for (std::size_t i = 0; i < size && !flippers; ++i) {
      of_a.push_back({pairs.deltas[i], random.uniform(-1, 1), pairs.a.turners.poses[i].at});
      of_b.push_back({{0, 0}, random.uniform(-1, 1), pairs.b.turners.poses[i].at});
    }
    for (std::size_t i = 0; i < size && flippers; ++i) {
      const Vec2 pivot = point_in(random, 0, 100);
      const float angle = random.uniform(0, 7);
      const auto at = [&](float arm, float ahead) {
        const Vec2 offset = ClosePairs::turned({arm, 0}, angle + ahead);
        return Vec2{pivot.x + offset.x, pivot.y + offset.y};
      };
      const float arm = random.uniform(0.8F, 2.4F);
      const Vec2 ball = at(arm, random.uniform(0.4F, 1));
      pairs.a.capsules.push_back({ball, ball, 0.125F});
      pairs.b.capsules.push_back({pivot, at(2, 0), 0.15F});
      of_a.push_back({ClosePairs::turned({0, -random.uniform(0, 0.8F)}, angle)});
      of_b.push_back({{0, 0}, 0.7F, pivot});
    }
  }

  ClosePairs pairs;
  std::vector<Motion> of_a, of_b;
};

}  // namespace graze::bench
