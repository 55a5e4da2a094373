#pragma once

// Convex shapes that turn, as graze and as a plain test would keep them.

#include <array>
#include <cmath>
#include <cstdint>
#include <graze/shape_view.hpp>
#include <vector>

#include "kit/random.hpp"

namespace graze::bench {

/// Anticlockwise about the origin.
struct PlainPolygon {
  std::size_t size;
  std::array<Vec2, 8> points{}, normals{};
  /// Each edge's distance from the origin, and the furthest point's.
  std::array<float, 8> heights{};
  float reach = 0;

  explicit PlainPolygon(const std::vector<Vec2>& corners) : size(corners.size()) {
    for (std::size_t i = 0; i < size; ++i) {
      const Vec2 p = points[i] = corners[i];
      const Vec2 q = corners[(i + 1) % size];
      const float length = std::hypot(q.x - p.x, q.y - p.y);
      normals[i] = {(q.y - p.y) / length, (p.x - q.x) / length};
      heights[i] = normals[i].x * p.x + normals[i].y * p.y;
      reach = std::max(reach, std::hypot(p.x, p.y));
    }
  }
};

struct PlainPose {
  Vec2 at;
  Rotation turn;
  const PlainPolygon* polygon;
};

/// Instances of 64 boxes, or of 64 polygons with 3 to 8 points, that are 0.5 to 1.5 `size` across.
class Turners {
 public:
  static constexpr std::uint32_t kinds = 64;

  Turners(kit::Random& random, bool boxes, float size) {
    while (polygons.size() < kinds) {
      const Vec2 half{random.uniform(0.25F, 0.75F) * size, random.uniform(0.25F, 0.75F) * size};
      std::vector<Vec2> corners{
          {half.x, half.y}, {-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}};
      if (!boxes) corners.resize(3 + random.below(6));
      for (std::size_t i = 0; !boxes && i < corners.size(); ++i) {
        const float angle = (static_cast<float>(i) + random.uniform(0, 0.4F)) * 6.2831853F /
                            static_cast<float>(corners.size());
        corners[i] = {half.x * std::cos(angle), half.y * std::sin(angle)};
      }
      polygons.emplace_back(corners);
      table_.push_back(Outline::polygon(corners));
    }
  }
  Turners(const Turners&) = delete;
  Turners& operator=(const Turners&) = delete;

  void add(kit::Random& random, Vec2 at) {
    const std::uint32_t which = random.below(kinds);
    add(which, at, random.uniform(0, 7));
  }

  void add(std::uint32_t which, Vec2 at, float angle) {
    which_.push_back(which);
    angles_.push_back(angle);
    const Rotation turn = Rotation::from_angle(angles_.back());
    poses.push_back({at, turn, &polygons[which_.back()]});
    starts_.push_back(at);
    x_.push_back(at.x);
    y_.push_back(at.y);
    cos_.push_back(turn.cos);
    sin_.push_back(turn.sin);
  }

  /// Each turns by up to 0.05 a frame and moves by up to 0.1, to and fro.
  void go_to(std::size_t frame) {
    const auto time = static_cast<float>(frame % 64 < 32 ? frame % 64 : 64 - frame % 64);
    for (std::size_t i = 0; i < poses.size(); ++i) {
      const float angle = angles_[i] + (static_cast<float>(i % 101) / 1000 - 0.05F) * time;
      const Vec2 speed{static_cast<float>(i % 21) / 100 - 0.1F,
                       static_cast<float>(i % 23) / 110 - 0.1F};
      poses[i].at = {x_[i] = starts_[i].x + speed.x * time, y_[i] = starts_[i].y + speed.y * time};
      poses[i].turn = {cos_[i] = std::cos(angle), sin_[i] = std::sin(angle)};
    }
  }

  ShapeView view() const { return ShapeView::outlines(table_, which_, x_, y_, cos_, sin_); }

  std::vector<PlainPolygon> polygons;
  std::vector<PlainPose> poses;

 private:
  std::vector<Outline> table_;
  std::vector<std::uint32_t> which_;
  std::vector<float> angles_, x_, y_, cos_, sin_;
  std::vector<Vec2> starts_;
};

}  // namespace graze::bench
