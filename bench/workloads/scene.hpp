#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/buffers.hpp>
#include <graze/shape_view.hpp>
#include <span>
#include <string>
#include <vector>

#include "baselines/plain.hpp"
#include "workloads/sheet.hpp"

namespace graze::bench {

/// Shapes whose overlapping pairs are wanted every frame: either moving rects among themselves, or
/// moving circles against fixed targets, which are rects or placed proxies.
class Scene {
 public:
  /// Everything turns round after this many frames.
  static constexpr std::size_t frames_each_way = 32;

  void add_mover(const Rect& rect, Vec2 velocity);
  void add_mover(const Circle& circle, Vec2 velocity);
  void add_target(const Rect& rect) { rects_.push_back(rect); }
  /// The targets are picked from `sheet` with `add_target(which, position)`.
  void use_sheet(Sheet sheet);
  void add_target(std::uint32_t which, Vec2 position);

  /// Writes that frame's positions into the arrays. Views stay valid.
  void go_to(std::size_t frame);

  bool two_sets() const { return !circles_.empty(); }
  std::size_t movers() const { return velocities_.size(); }
  /// The movers of one set; with two sets, the targets' bounds.
  RectView rects() const { return rects_; }
  CircleView circles() const { return circles_; }
  ShapeView targets() const;
  /// The step that mover `i` is about to take.
  Vec2 velocity(std::size_t i) const;

  /// The exact test for target `j`, whose bounds are `box`.
  bool hits_target(const Circle& circle, const Rect& box, std::uint32_t j) const {
    return placed_.empty() ? plain::hit(circle, box) : plain::hit(circle, placed_[j]);
  }

 private:
  RectBuffer rects_;
  CircleBuffer circles_;
  ProxyBuffer proxies_;
  Sheet sheet_;
  std::vector<PlacedSprite> placed_;
  std::vector<Rect> first_rects_;
  std::vector<Circle> first_circles_;
  std::vector<Vec2> velocities_;
  bool returning_ = false;
};

/// A way to fill a scene with `n` movers.
struct Layout {
  const char* name;
  void (*fill)(Scene& scene, kit::Random& random, std::size_t n);

  Scene make(std::size_t n) const;
};

/// The nine scenes on which the targets are set.
std::span<const Layout> standard_layouts();
/// Further ones, to see whether the speed carries over.
std::span<const Layout> further_layouts();
/// Circles against a twenty-fifth as many placed proxies.
extern const Layout circles_and_proxies;

}  // namespace graze::bench
