// Boost.Geometry's rtree, bulk-loaded.

#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "peers/peers.hpp"

namespace graze::bench {

namespace {

namespace geometry = boost::geometry;

using Point = geometry::model::point<float, 2, geometry::cs::cartesian>;
using Box = geometry::model::box<Point>;
using Value = std::pair<Box, std::uint32_t>;

Box to_box(const Rect& rect) { return {{rect.min.x, rect.min.y}, {rect.max.x, rect.max.y}}; }

Rect to_rect(const Box& box) {
  return {{box.min_corner().get<0>(), box.min_corner().get<1>()},
          {box.max_corner().get<0>(), box.max_corner().get<1>()}};
}

template <std::size_t NodeSize>
class PackedTree : public BoxTree {
 public:
  std::string name() const override { return "rtree " + std::to_string(NodeSize); }

  void build(const RectView& rects) override {
    values_.clear();
    for (std::uint32_t i = 0; i < rects.size(); ++i) values_.emplace_back(to_box(rects[i]), i);
    tree_ = Tree(values_.begin(), values_.end());
  }

  void query_each(const RectView& boxes, PairList& out) const override {
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
      const Rect box = boxes[i];
      visit(box, [&](const Rect& other, std::uint32_t j) {
        out.add_if(near_hit(box, other), {i, j});
      });
    }
  }

  double nearest_each(std::span<const float> x, std::span<const float> y,
                      unsigned k) const override {
    double sum = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Circle point{{x[i], y[i]}, 0};
      tree_.query(geometry::index::nearest(Point(x[i], y[i]), k),
                  boost::make_function_output_iterator([&](const Value& value) {
                    const Vec2 near = plain::closest(point, to_rect(value.first));
                    sum +=
                        static_cast<double>(std::sqrt(plain::squared_distance(point.center, near)));
                  }));
    }
    return sum;
  }

  void find(const Scene& scene, PairList& out) {
    build(scene.rects());
    if (scene.two_sets()) {
      const CircleView circles = scene.circles();
      for (std::uint32_t i = 0; i < circles.size(); ++i) {
        const Circle circle = circles[i];
        visit(plain::box_of(circle), [&](const Rect& box, std::uint32_t j) {
          out.add_if(scene.hits_target(circle, box, j), {i, j});
        });
      }
      return;
    }
    // In the tree's own order, so that one query finds the last one's nodes in the cache.
    for (const Value& value : tree_) {
      const Rect box = to_rect(value.first);
      visit(box, [&](const Rect& other, std::uint32_t j) {
        out.add_if(value.second < j && near_hit(box, other), {value.second, j});
      });
    }
  }

 private:
  using Tree = geometry::index::rtree<Value, geometry::index::linear<NodeSize>>;

  template <class Visit>
  void visit(const Rect& box, Visit each) const {
    tree_.query(geometry::index::intersects(to_box(box)),
                boost::make_function_output_iterator(
                    [&](const Value& value) { each(to_rect(value.first), value.second); }));
  }

  std::vector<Value> values_;
  Tree tree_;
};

template <std::size_t NodeSize>
class TreePhase : public BroadPhase {
 public:
  explicit TreePhase(const Scene& scene) : scene_(scene) {}
  void find(PairList& out) override { tree_.find(scene_, out); }

 private:
  const Scene& scene_;
  PackedTree<NodeSize> tree_;
};

std::unique_ptr<BroadPhase> make_phase(const Scene& scene, const Setting& setting) {
  if (setting[0] == 4) return std::make_unique<TreePhase<4>>(scene);
  if (setting[0] == 8) return std::make_unique<TreePhase<8>>(scene);
  return std::make_unique<TreePhase<16>>(scene);
}

}  // namespace

Rival boost_rtree() { return {"rtree", {{"node", {4, 8, 16}, 1}}, make_phase}; }

std::vector<std::unique_ptr<BoxTree>> boost_trees() {
  std::vector<std::unique_ptr<BoxTree>> trees;
  trees.push_back(std::make_unique<PackedTree<4>>());
  trees.push_back(std::make_unique<PackedTree<8>>());
  trees.push_back(std::make_unique<PackedTree<16>>());
  return trees;
}

}  // namespace graze::bench
