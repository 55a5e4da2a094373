#pragma once

// Sequential impulses (Catto, 2005) on graze's manifolds, with friction and warm starting.

#include <algorithm>
#include <graze/manifold.hpp>
#include <map>
#include <tuple>
#include <utility>

#include "frame/game.hpp"

namespace examples::pinball {

/// Speeds are per frame. With no inverse mass a body is fixed.
struct Body {
  Vec2 position{}, velocity{};
  float angle = 0, spin = 0;
  float inverse_mass = 0, inverse_inertia = 0;

  Vec2 velocity_at(Vec2 point) const {
    return velocity + Vec2{position.y - point.y, point.x - position.x} * spin;
  }

  /// How much the speed of a point changes along a direction, for a unit impulse.
  float give_at(Vec2 point, Vec2 direction) const {
    const float arm = cross(point - position, direction);
    return inverse_mass + inverse_inertia * arm * arm;
  }

  void push(Vec2 point, Vec2 impulse) {
    velocity = velocity + impulse * inverse_mass;
    spin += inverse_inertia * cross(point - position, impulse);
  }
};

class Solver {
 public:
  /// Changes the speeds so that no gap closes further in this frame. Manifolds index `bodies`.
  void solve(std::span<const graze::Manifold> manifolds, std::span<Body> bodies) {
    const std::map<Key, Vec2> earlier = std::exchange(impulses, {});
    constexpr int passes = 12;
    for (int pass = 0; pass <= passes; ++pass) {
      for (const graze::Manifold& contact : manifolds) {
        for (const graze::Manifold::Point& point : std::span(contact.points, contact.count)) {
          const Key key{contact.a, contact.b, point.id};
          Vec2& total = impulses[key];
          // The first pass repeats the last frame's impulses, which is what keeps a stack still.
          const auto kept = earlier.find(key);
          const Vec2 next = pass > 0                ? improved(total, contact, point, bodies)
                            : kept != earlier.end() ? kept->second
                                                    : Vec2{};
          const Vec2 change =
              contact.normal * (next.x - total.x) + tangent_of(contact) * (next.y - total.y);
          bodies[contact.a].push(point.at, change);
          bodies[contact.b].push(point.at, change * -1);
          total = next;
        }
      }
    }
  }

  using Key = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;
  /// By pair and id: x is along the normal, and y across it.
  std::map<Key, Vec2> impulses;

 private:
  static Vec2 tangent_of(const graze::Manifold& contact) {
    return {-contact.normal.y, contact.normal.x};
  }

  static Vec2 improved(Vec2 total, const graze::Manifold& contact,
                       const graze::Manifold::Point& point, std::span<const Body> bodies) {
    constexpr float friction = 0.5F;
    constexpr float slop = 0.1F;
    const Body& a = bodies[contact.a];
    const Body& b = bodies[contact.b];
    const auto impulse_for = [&](Vec2 direction, float wanted) {
      const float speed = dot(a.velocity_at(point.at) - b.velocity_at(point.at), direction);
      return (wanted - speed) / (a.give_at(point.at, direction) + b.give_at(point.at, direction));
    };
    // A gap may close, and an overlap is undone over a few frames.
    const float wanted = point.gap > 0 ? -point.gap : 0.2F * std::max(-point.gap - slop, 0.0F);
    const float along = std::max(total.x + impulse_for(contact.normal, wanted), 0.0F);
    return {along, std::clamp(total.y + impulse_for(tangent_of(contact), 0), -friction * along,
                              friction * along)};
  }
};

}  // namespace examples::pinball
