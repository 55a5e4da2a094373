// CGAL's streamed segment tree, which starts from scratch every frame.

#include <CGAL/box_intersection_d.h>

#include "peers/peers.hpp"

namespace graze::bench {

namespace {

struct Box {
  using NT = float;
  using ID = std::uint32_t;

  Box(const Rect& rect, ID number)
      : low{rect.min.x, rect.min.y}, high{rect.max.x, rect.max.y}, index(number) {}

  static int dimension() { return 2; }
  ID id() const { return index; }
  float min_coord(int axis) const { return low[axis]; }
  float max_coord(int axis) const { return high[axis]; }
  Rect rect() const { return {{low[0], low[1]}, {high[0], high[1]}}; }

  float low[2], high[2];
  ID index;
};

class SegmentTree : public BroadPhase {
 public:
  SegmentTree(const Scene& scene, double cutoff)
      : scene_(scene), cutoff_(static_cast<std::ptrdiff_t>(cutoff)) {}

  void find(PairList& out) override {
    const RectView rects = scene_.rects();
    boxes_.clear();
    for (std::uint32_t i = 0; i < rects.size(); ++i) boxes_.emplace_back(rects[i], i);
    if (scene_.two_sets()) {
      find_between(out);
      return;
    }
    // What `box_self_intersection_d` does, but with a copy that keeps its memory.
    others_ = boxes_;
    CGAL::box_intersection_d(
        boxes_.begin(), boxes_.end(), others_.begin(), others_.end(),
        [&](const Box& a, const Box& b) { out.add_if(true, ordered(a.index, b.index)); }, cutoff_,
        CGAL::Box_intersection_d::HALF_OPEN, CGAL::Box_intersection_d::COMPLETE);
  }

 private:
  void find_between(PairList& out) {
    const CircleView circles = scene_.circles();
    // CGAL needs the two sets' ids to differ.
    const auto first = static_cast<std::uint32_t>(boxes_.size());
    others_.clear();
    for (std::uint32_t i = 0; i < circles.size(); ++i) {
      others_.emplace_back(plain::box_of(circles[i]), first + i);
    }
    CGAL::box_intersection_d(
        others_.begin(), others_.end(), boxes_.begin(), boxes_.end(),
        [&](const Box& mover, const Box& target) {
          const std::uint32_t i = mover.index - first;
          out.add_if(scene_.hits_target(circles[i], target.rect(), target.index),
                     {i, target.index});
        },
        cutoff_);
  }

  const Scene& scene_;
  std::ptrdiff_t cutoff_;
  std::vector<Box> boxes_, others_;
};

}  // namespace

Rival cgal() {
  return {"CGAL",
          {{"cutoff", {10, 30, 60, 125, 250, 500, 1000, 2000, 4000, 8000}, 4}},
          [](const Scene& scene, const Setting& setting) -> std::unique_ptr<BroadPhase> {
            return std::make_unique<SegmentTree>(scene, setting[0]);
          }};
}

}  // namespace graze::bench
