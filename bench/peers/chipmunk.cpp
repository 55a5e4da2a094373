// Chipmunk's two spatial indexes, without its physics. As in a `cpSpace`, they live from frame to
// frame, and fixed targets are indexed only once.

#include <chipmunk/chipmunk.h>

#include <numeric>

#include "peers/peers.hpp"

namespace graze::bench {

namespace {

struct Object {
  Rect box;
  Vec2 lead;
  std::uint32_t id;
};

using SpatialIndex = std::shared_ptr<cpSpatialIndex>;

const Object& object_at(const void* pointer) { return *static_cast<const Object*>(pointer); }
cpVect wide(Vec2 point) { return {static_cast<cpFloat>(point.x), static_cast<cpFloat>(point.y)}; }

cpBB wide(const Rect& box) {
  return {wide(box.min).x, wide(box.min).y, wide(box.max).x, wide(box.max).y};
}

cpBB object_box(void* object) { return wide(object_at(object).box); }

/// Nothing balances a `cpBBTree`, so shapes that come in rows are better shuffled.
std::vector<std::uint32_t> insertion_order(std::size_t n, bool shuffled) {
  std::vector<std::uint32_t> order(n);
  std::iota(order.begin(), order.end(), 0);
  kit::Random random(n);
  for (std::size_t i = n; shuffled && i > 1; --i) std::swap(order[i - 1], order[random.below(i)]);
  return order;
}

class Space : public BroadPhase {
 public:
  /// A tree pads each box by `lead` frames of its motion.
  Space(const Scene& scene, cpSpatialIndex* index, bool is_tree, double lead, bool shuffled)
      : scene_(scene),
        objects_(scene.rects().size()),
        index_(index, cpSpatialIndexFree),
        // Chipmunk pads by a tenth of the velocity.
        velocity_scale_(static_cast<float>(10 * lead)) {
    if (is_tree && !scene.two_sets() && lead > 0) {
      cpBBTreeSetVelocityFunc(index, [](void* object) { return wide(object_at(object).lead); });
    }
    read_scene();
    kit::Random random(0);
    for (const std::uint32_t i : insertion_order(objects_.size(), shuffled)) {
      // As in a running game, each box has already used up some of its padding.
      const float left = random.uniform(0, 1);
      objects_[i].lead = {objects_[i].lead.x * left, objects_[i].lead.y * left};
      cpSpatialIndexInsert(index, &objects_[i], i);
    }
    if (is_tree && scene.two_sets()) cpBBTreeOptimize(index);
  }

  void find(PairList& out) override {
    out_ = &out;
    if (!scene_.two_sets()) {
      read_scene();
      cpSpatialIndexReindexQuery(index_.get(), test_pair, &out);
      return;
    }
    const CircleView circles = scene_.circles();
    for (mover_ = 0; mover_ < circles.size(); ++mover_) {
      Circle circle = circles[mover_];
      cpSpatialIndexQuery(index_.get(), &circle, wide(plain::box_of(circle)), test_target, this);
    }
  }

 private:
  void read_scene() {
    const RectView rects = scene_.rects();
    const bool leads = velocity_scale_ > 0 && !scene_.two_sets();
    for (std::uint32_t i = 0; i < objects_.size(); ++i) {
      const Vec2 step = leads ? scene_.velocity(i) : Vec2{0, 0};
      objects_[i] = {rects[i], {step.x * velocity_scale_, step.y * velocity_scale_}, i};
    }
  }

  static cpCollisionID test_pair(void* first, void* second, cpCollisionID id, void* out) {
    const Object& a = object_at(first);
    const Object& b = object_at(second);
    static_cast<PairList*>(out)->add_if(near_hit(a.box, b.box), ordered(a.id, b.id));
    return id;
  }

  static cpCollisionID test_target(void* circle, void* object, cpCollisionID id, void* space) {
    const Space& self = *static_cast<const Space*>(space);
    const Object& target = object_at(object);
    self.out_->add_if(self.scene_.hits_target(*static_cast<Circle*>(circle), target.box, target.id),
                      {self.mover_, target.id});
    return id;
  }

  const Scene& scene_;
  std::vector<Object> objects_;
  SpatialIndex index_;
  float velocity_scale_;
  PairList* out_ = nullptr;
  std::uint32_t mover_ = 0;
};

std::unique_ptr<BroadPhase> make_hash(const Scene& scene, const Setting& setting) {
  const auto buckets = static_cast<int>(setting[1] * static_cast<double>(scene.rects().size()));
  cpSpatialIndex* hash =
      cpSpaceHashNew(setting[0] * usual_side(scene), buckets, object_box, nullptr);
  return std::make_unique<Space>(scene, hash, false, 0, false);
}

std::unique_ptr<BroadPhase> make_tree(const Scene& scene, const Setting& setting) {
  return std::make_unique<Space>(scene, cpBBTreeNew(object_box, nullptr), true, setting[0],
                                 setting[1] != 0);
}

}  // namespace

Rival chipmunk_hash() {
  return {"cpSpaceHash", {cell_knob(), {"buckets", {0.25, 0.5, 1, 2, 4, 8, 16}, 3}}, make_hash};
}

Rival chipmunk_tree() {
  return {"cpBBTree", {{"lead", {0, 2, 4, 8, 16, 32}, 0}, {"shuffled", {0, 1}, 1}}, make_tree};
}

RayCaster chipmunk_rays(std::span<const Rect> rects, bool rebuilt) {
  const auto box = [](void* rect) { return wide(*static_cast<const Rect*>(rect)); };
  const SpatialIndex tree(cpBBTreeNew(box, nullptr), cpSpatialIndexFree);
  for (std::size_t i = 0; i < rects.size(); ++i) {
    cpSpatialIndexInsert(tree.get(), const_cast<Rect*>(&rects[i]), i);
  }
  if (rebuilt) cpBBTreeOptimize(tree.get());

  return [tree](std::span<const plain::Ray> rays, std::span<float> out) {
    const auto shorten = [](void* ray, void* rect, void* nearest) {
      float& t = *static_cast<float*>(nearest);
      t = std::min(t, plain::cast(*static_cast<plain::Ray*>(ray), *static_cast<Rect*>(rect)));
      return static_cast<cpFloat>(t);
    };
    for (std::size_t i = 0; i < rays.size(); ++i) {
      plain::Ray ray = rays[i];
      out[i] = plain::no_hit;
      cpSpatialIndexSegmentQuery(tree.get(), &ray, wide(ray.origin),
                                 cpvadd(wide(ray.origin), wide(ray.delta)), 1, shorten, &out[i]);
    }
  };
}

}  // namespace graze::bench
