// Chipmunk's polygons and spatial indexes, without bodies or physics.

#include <chipmunk/chipmunk.h>

#include "peers/peers.hpp"

namespace graze::bench {

namespace {

struct Polygon2d {
  std::shared_ptr<cpShape> shape;
  const PlainPose* pose;
  std::uint32_t index;

  void update() const {
    const cpVect turn{double{pose->turn.cos}, double{pose->turn.sin}};
    cpShapeUpdate(shape.get(),
                  {turn.x, turn.y, -turn.y, turn.x, double{pose->at.x}, double{pose->at.y}});
  }
  bool overlaps(const Polygon2d& other) const {
    return cpBBIntersects(cpShapeGetBB(shape.get()), cpShapeGetBB(other.shape.get())) != 0 &&
           cpShapesCollide(shape.get(), other.shape.get()).count > 0;
  }
};

std::vector<Polygon2d> polygons_of(const Turners& from) {
  std::vector<Polygon2d> made;
  for (const PlainPose& pose : from.poses) {
    std::vector<cpVect> points;
    for (const Vec2 point : std::span(pose.polygon->points).first(pose.polygon->size))
      points.push_back({double{point.x}, double{point.y}});
    made.push_back({{cpPolyShapeNewRaw(nullptr, static_cast<int>(points.size()), points.data(), 0),
                     cpShapeFree},
                    &pose,
                    static_cast<std::uint32_t>(made.size())});
    made.back().update();
  }
  return made;
}

cpBB box_of_polygon(void* polygon) {
  return cpShapeGetBB(static_cast<const Polygon2d*>(polygon)->shape.get());
}

cpCollisionID test_polygons(void* first, void* second, cpCollisionID id, void* out) {
  const auto& a = *static_cast<const Polygon2d*>(first);
  const auto& b = *static_cast<const Polygon2d*>(second);
  if (a.overlaps(b)) static_cast<std::vector<Pair>*>(out)->push_back(ordered(a.index, b.index));
  return id;
}

}  // namespace

OverlapTests chipmunk_overlaps(const Turners& a, const Turners& b) {
  return [as = polygons_of(a), bs = polygons_of(b)](std::span<std::uint8_t> out) {
    for (std::size_t i = 0; i < out.size(); ++i) {
      as[i].update();
      bs[i].update();
      out[i] = as[i].overlaps(bs[i]) ? 1 : 0;
    }
  };
}

PolygonPairs chipmunk_pairs(const Turners& shapes, int cell) {
  const auto polygons = std::make_shared<std::vector<Polygon2d>>(polygons_of(shapes));
  const std::shared_ptr<cpSpatialIndex> index(
      cell != 0 ? cpSpaceHashNew(cell, static_cast<int>(polygons->size()), box_of_polygon, nullptr)
                : cpBBTreeNew(box_of_polygon, nullptr),
      cpSpatialIndexFree);
  // As in a `cpSpace`, a tree pads the boxes.
  if (cell == 0)
    cpBBTreeSetVelocityFunc(index.get(), [](void* /*polygon*/) { return cpVect{0, 0}; });
  for (Polygon2d& polygon : *polygons) cpSpatialIndexInsert(index.get(), &polygon, polygon.index);
  return [polygons, index](std::vector<Pair>& out) {
    for (const Polygon2d& polygon : *polygons) polygon.update();
    out.clear();
    cpSpatialIndexReindexQuery(index.get(), test_polygons, &out);
  };
}

}  // namespace graze::bench
