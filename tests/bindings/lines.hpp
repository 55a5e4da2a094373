#pragma once

// Results as lines of text: a name, a colon, and numbers with enough digits to tell all floats
// apart. A missing index is -1, and any other missing result has no numbers.

#include <cstdio>
#include <graze/graze.hpp>
#include <optional>
#include <string>
#include <vector>

namespace graze::answers {

class Line {
 public:
  explicit Line(const std::string& name) { std::printf("%s:", name.c_str()); }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() { std::printf("\n"); }

  template <class... Values>
  void put(const Values&... values) {
    (one(values), ...);
  }

 private:
  template <class T>
  requires std::is_arithmetic_v<T>
  void one(T value) {
    const bool missing = std::is_same_v<T, std::uint32_t> && value == static_cast<T>(no_index);
    std::printf(" %.17g", missing ? -1 : static_cast<double>(value));
  }

  template <class List>
  requires requires(List list) { list.begin(); }
  void one(const List& values) {
    for (const auto& value : values) one(value);
  }

  template <class T>
  void one(const std::optional<T>& value) {
    if (value) one(*value);
  }

  void one(Vec2 v) { put(v.x, v.y); }
  void one(Rect r) { put(r.min, r.max); }
  void one(Pair p) { put(p.a, p.b); }
  void one(SweptPair p) { put(p.a, p.b, p.t, p.normal); }
  void one(Contact c) { put(c.normal, c.depth, c.push); }
  void one(Capsule c) { put(c.a, c.b, c.radius); }
  void one(Closest c) { put(c.index, c.distance, c.on_a, c.on_b); }
  void one(const Manifold& m) {
    const auto& [p, q] = m.points;
    // An id is never a missing index.
    put(m.a, m.b, m.normal, m.count, p.at, q.at, p.gap, q.gap, std::uint64_t{p.id},
        std::uint64_t{q.id});
  }
  void one(Neighbor n) { put(n.index, n.distance); }
  void one(Hit h) { put(h.index, h.t, h.normal, h.point, h.travel, h.started_inside); }
  void one(MoveHit h) { put(h.group, h.index, h.normal); }

  void one(const MoveResult& m) {
    put(m.travel, m.on_floor, m.on_wall, m.on_ceiling, m.on_wall_left, m.on_wall_right, m.crushed,
        m.floor_normal, m.wall_normal, m.floor_group, m.floor_index, m.floor_motion);
  }

  void one(const Proxy& proxy) {
    for (std::size_t i = 0; i < proxy.size(); ++i) one(proxy.box(i));
  }
};

}  // namespace graze::answers
