#include "workloads/scene.hpp"

#include <utility>

namespace graze::bench {

void Scene::add_mover(const Rect& rect, Vec2 velocity) {
  rects_.push_back(rect);
  first_rects_.push_back(rect);
  velocities_.push_back(velocity);
}

void Scene::add_mover(const Circle& circle, Vec2 velocity) {
  circles_.push_back(circle);
  first_circles_.push_back(circle);
  velocities_.push_back(velocity);
}

void Scene::use_sheet(Sheet sheet) {
  sheet_ = std::move(sheet);
  proxies_ = ProxyBuffer(sheet_.proxies);
}

void Scene::add_target(std::uint32_t which, Vec2 position) {
  proxies_.push_back(which, position);
  placed_.push_back({&sheet_.sprites[which], position});
  rects_.push_back(plain::box_of(placed_.back()));
}

void Scene::go_to(std::size_t frame) {
  const std::size_t phase = frame % (2 * frames_each_way);
  returning_ = phase >= frames_each_way;
  const auto steps = static_cast<float>(returning_ ? 2 * frames_each_way - phase : phase);
  const auto travel = [&](std::size_t i) {
    return Vec2{velocities_[i].x * steps, velocities_[i].y * steps};
  };

  const RectBuffer::Columns rects = rects_.columns();
  for (std::size_t i = 0; i < first_rects_.size(); ++i) {
    const Rect now = plain::offset(first_rects_[i], travel(i));
    rects.min_x[i] = now.min.x;
    rects.min_y[i] = now.min.y;
    rects.max_x[i] = now.max.x;
    rects.max_y[i] = now.max.y;
  }
  const CircleBuffer::Columns circles = circles_.columns();
  for (std::size_t i = 0; i < first_circles_.size(); ++i) {
    circles.x[i] = first_circles_[i].center.x + travel(i).x;
    circles.y[i] = first_circles_[i].center.y + travel(i).y;
  }
}

ShapeView Scene::targets() const {
  if (placed_.empty()) return rects_.view();
  return proxies_.view();
}

Vec2 Scene::velocity(std::size_t i) const {
  return returning_ ? Vec2{-velocities_[i].x, -velocities_[i].y} : velocities_[i];
}

Scene Layout::make(std::size_t n) const {
  kit::Random random(n);
  Scene scene;
  fill(scene, random, n);
  return scene;
}

}  // namespace graze::bench
