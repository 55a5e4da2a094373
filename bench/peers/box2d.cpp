// Box2D 2.4's dynamic tree, for rays.

#include <box2d/b2_dynamic_tree.h>

#include "peers/peers.hpp"

namespace graze::bench {

namespace {

struct NearestHit {
  float RayCastCallback(const b2RayCastInput& /*input*/, int32 proxy) {
    t = std::min(t, plain::cast(ray, *static_cast<const Rect*>(tree.GetUserData(proxy))));
    return t;
  }

  const b2DynamicTree& tree;
  const plain::Ray& ray;
  float t = plain::no_hit;
};

}  // namespace

RayCaster box2d_rays(std::span<const Rect> rects) {
  const auto tree = std::make_shared<b2DynamicTree>();
  // The tree pads each box for motion. These stand still, so nearly all of that is taken back.
  const float padding = 0.99F * b2_aabbExtension;
  for (const Rect& rect : rects) {
    const Rect tight = plain::grown(rect, {-padding, -padding});
    tree->CreateProxy({{tight.min.x, tight.min.y}, {tight.max.x, tight.max.y}},
                      const_cast<Rect*>(&rect));
  }

  return [tree](std::span<const plain::Ray> rays, std::span<float> out) {
    for (std::size_t i = 0; i < rays.size(); ++i) {
      NearestHit nearest{*tree, rays[i]};
      const b2Vec2 from(rays[i].origin.x, rays[i].origin.y);
      tree->RayCast(&nearest, {from, from + b2Vec2(rays[i].delta.x, rays[i].delta.y), 1});
      out[i] = nearest.t;
    }
  };
}

}  // namespace graze::bench
