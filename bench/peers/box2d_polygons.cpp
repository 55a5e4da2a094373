// Box2D 2.4's polygons, without their skin, and its dynamic tree.

#include <box2d/b2_dynamic_tree.h>
#include <box2d/b2_polygon_shape.h>

#include "peers/peers.hpp"

namespace graze::bench {

namespace {

class Box2dShapes {
 public:
  explicit Box2dShapes(const Turners& from) : from_(from), table_(from.polygons.size()) {
    for (std::size_t i = 0; i < table_.size(); ++i) {
      std::vector<b2Vec2> points;
      for (const Vec2 point : std::span(from.polygons[i].points).first(from.polygons[i].size))
        points.emplace_back(point.x, point.y);
      table_[i].Set(points.data(), static_cast<int32>(points.size()));
      table_[i].m_radius = 0;
    }
  }

  const b2PolygonShape& shape(std::size_t i) const {
    return table_[static_cast<std::size_t>(from_.poses[i].polygon - from_.polygons.data())];
  }
  b2Transform transform(std::size_t i) const {
    b2Transform made;
    made.p.Set(from_.poses[i].at.x, from_.poses[i].at.y);
    made.q.c = from_.poses[i].turn.cos;
    made.q.s = from_.poses[i].turn.sin;
    return made;
  }
  bool overlaps(std::size_t i, const Box2dShapes& others, std::size_t j) const {
    return b2TestOverlap(&shape(i), 0, &others.shape(j), 0, transform(i), others.transform(j));
  }

 private:
  const Turners& from_;
  std::vector<b2PolygonShape> table_;
};

class Box2dWorld {
 public:
  explicit Box2dWorld(const Turners& from) : shapes_(from), boxes_(from.poses.size()) {
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      shapes_.shape(i).ComputeAABB(&boxes_[i], shapes_.transform(i), 0);
      proxies_.push_back(tree_.CreateProxy(boxes_[i], &boxes_[i]));
    }
  }

  void find(std::vector<Pair>& out) {
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const b2Vec2 before = boxes_[i].GetCenter();
      shapes_.shape(i).ComputeAABB(&boxes_[i], shapes_.transform(i), 0);
      tree_.MoveProxy(proxies_[i], boxes_[i], boxes_[i].GetCenter() - before);
    }
    out.clear();
    out_ = &out;
    for (current_ = 0; current_ < boxes_.size(); ++current_) tree_.Query(this, boxes_[current_]);
  }

  bool QueryCallback(int32 proxy) {
    const auto other = static_cast<std::uint32_t>(
        static_cast<const b2AABB*>(tree_.GetUserData(proxy)) - boxes_.data());
    if (current_ < other && b2TestOverlap(boxes_[current_], boxes_[other]) &&
        shapes_.overlaps(current_, shapes_, other)) {
      out_->push_back({current_, other});
    }
    return true;
  }

 private:
  Box2dShapes shapes_;
  std::vector<b2AABB> boxes_;
  std::vector<int32> proxies_;
  b2DynamicTree tree_;
  std::vector<Pair>* out_ = nullptr;
  std::uint32_t current_ = 0;
};

}  // namespace

OverlapTests box2d_overlaps(const Turners& a, const Turners& b) {
  return [as = Box2dShapes(a), bs = Box2dShapes(b)](std::span<std::uint8_t> out) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = as.overlaps(i, bs, i) ? 1 : 0;
  };
}

PolygonPairs box2d_pairs(const Turners& shapes) {
  return
      [world = std::make_shared<Box2dWorld>(shapes)](std::vector<Pair>& out) { world->find(out); };
}

}  // namespace graze::bench
