#pragma once

// One mover against one target of any kind. `impact` is cheap and decides which target comes first;
// `describe` turns the winner into a `Hit`.

#include <cstdint>
#include <graze/contact.hpp>
#include <graze/sweep.hpp>
#include <optional>
#include <type_traits>

#include "motion/entry.hpp"
#include "motion/path.hpp"
#include "motion/way_out.hpp"

namespace graze::motion {

/// The shape whose overlaps a mover has to stay clear of.
template <class Shape>
const Shape& body(const Shape& shape) {
  return shape;
}
inline Rect body(const Ray& ray) { return {ray.origin, ray.origin}; }

template <class Mover>
inline constexpr bool is_ray = std::is_same_v<Mover, Ray>;

/// Whether a mover can hit anything at all.
inline bool can_hit(const Ray& ray, Vec2 delta) {
  return finite(ray.origin) && finite(delta) && !is_zero(wide(delta));
}
inline bool can_hit(const Rect& rect, Vec2 delta) { return valid(rect) && finite(delta); }
inline bool can_hit(const Circle& circle, Vec2 delta) {
  return finite(circle.center) && circle.radius >= 0 && finite(delta);
}
inline bool can_hit(const PlacedProxy& placed, Vec2 delta) {
  return finite(placed.position) && can_hit(placed_bounds(placed), delta);
}

enum class Timing : std::uint8_t {
  at_start,
  on_the_way,
  /// The exact path is clear, but rounding puts its end inside the target.
  at_end,
};

struct Impact {
  Entry entry;
  Timing timing;
  /// The boxes that meet, for proxies.
  std::size_t own_part, other_part;

  float t() const { return lesser(static_cast<float>(entry.t), 1 - 0x1p-24F); }
};

/// The order of hits.
struct Rank {
  float t;
  bool started_inside;
  std::uint32_t index;

  bool operator<(const Rank& other) const {
    if (t != other.t) return t < other.t;
    return started_inside != other.started_inside ? started_inside : index < other.index;
  }
};

template <class A, class B>
Impact first_overlapping_parts(const A& a, const B& b, double t, Timing timing) {
  if constexpr (std::is_same_v<A, PlacedProxy> || std::is_same_v<B, PlacedProxy>) {
    for (std::size_t i = 0; i < part_count(a); ++i) {
      for (std::size_t j = 0; j < part_count(b); ++j) {
        if (overlap(part(a, i), part(b, j))) return {{t, {}}, timing, i, j};
      }
    }
  }
  return {{t, {}}, timing, 0, 0};
}

template <class Mover, class Target>
std::optional<Impact> first_entry(const Mover& a, Vec2 delta, const Target& b) {
  std::optional<Impact> best;
  for (std::size_t i = 0; i < part_count(a); ++i) {
    const auto own = part(a, i);
    Rect reach{};
    if constexpr (std::is_same_v<Target, PlacedProxy>) {
      reach = padded(body(own), delta).swept(delta);
      if (!overlap(reach, placed_bounds(b))) continue;
    }
    for (std::size_t j = 0; j < part_count(b); ++j) {
      const auto other = part(b, j);
      if constexpr (std::is_same_v<Target, PlacedProxy>) {
        if (!overlap(reach, other)) continue;
      }
      const MaybeEntry found = entry(own, wide(delta), other);
      if (!found) continue;
      if constexpr (is_ray<Mover>) {
        if (holds(other, a.origin)) return Impact{{0, {}}, Timing::at_start, i, j};
      }
      if (!best || found->t < best->entry.t) best = Impact{*found, Timing::on_the_way, i, j};
    }
  }
  return best;
}

/// The mover passes `can_hit`.
template <class Mover, class Target>
std::optional<Impact> impact(const Mover& a, Vec2 delta, const Target& b) {
  if constexpr (is_ray<Mover>) {
    return first_entry(a, delta, b);
  } else {
    if (overlap(a, b)) return first_overlapping_parts(a, b, 0, Timing::at_start);
    if (const auto found = first_entry(a, delta, b)) return found;
    const Mover end = moved(a, delta);
    if (overlap(end, b)) return first_overlapping_parts(end, b, 1, Timing::at_end);
    return std::nullopt;
  }
}

// A point that `a`, moved by `offset`, shares with `b`.

inline Vec meeting_point(const Rect& a, Vec offset, const Rect& b, Vec /*normal*/) {
  const auto middle = [](double low, double high) {
    const double halfway = (low + high) / 2;
    return is_finite(halfway) ? halfway : clamp(0.0, low, high);
  };
  const Vec low = nearest_in(extent(b), wide(a.min) + offset);
  const Vec high = nearest_in(extent(b), wide(a.max) + offset);
  return {middle(low.x, high.x), middle(low.y, high.y)};
}

inline Vec meeting_point(const Circle& a, Vec offset, const Rect& b, Vec /*normal*/) {
  return nearest_in(extent(b), wide(a.center) + offset);
}

inline Vec meeting_point(const Rect& a, Vec offset, const Circle& b, Vec /*normal*/) {
  return nearest_in({wide(a.min) + offset, wide(a.max) + offset}, wide(b.center));
}

inline Vec meeting_point(const Circle& a, Vec offset, const Circle& b, Vec normal) {
  const double apart = length(wide(a.center) + offset - wide(b.center));
  return wide(b.center) + normal * lesser(double{b.radius}, apart);
}

/// Puts the point exactly on the face that was hit.
inline Vec on_face(Vec point, Vec normal, const Rect& b) {
  if (normal.y == 0) point.x = double{normal.x > 0 ? b.max.x : b.min.x};
  if (normal.x == 0) point.y = double{normal.y > 0 ? b.max.y : b.min.y};
  return point;
}
inline Vec on_face(Vec point, Vec /*normal*/, const Circle& /*b*/) { return point; }

/// Sets everything but `travel`. It fills the hit in place because copying one whose fields have
/// just been written stalls the CPU.
template <class Mover, class Target>
void describe(const Mover& a, Vec2 delta, const Target& b, const Impact& found, std::uint32_t index,
              Hit& hit) {
  const auto own = part(body(a), found.own_part);
  const auto other = part(b, found.other_part);
  const Vec offset = wide(delta) * found.entry.t;
  const bool inside = found.timing == Timing::at_start;
  Vec normal{};
  if (found.timing == Timing::on_the_way) {
    normal = unit(found.entry.normal);
  } else if (!inside) {
    normal = way_out(part(moved(body(a), delta), found.own_part), other).normal;
  } else if constexpr (std::is_same_v<Mover, PlacedProxy> ||
                       (std::is_same_v<Target, PlacedProxy> && !is_ray<Mover>)) {
    normal = wide(contact(a, b)->normal);
  } else {
    normal = way_out(own, other).normal;
  }
  Vec point = meeting_point(own, offset, other, normal);
  if (found.timing == Timing::on_the_way) point = on_face(point, normal, other);
  hit.t = found.t();
  hit.normal = narrow(normal);
  hit.point = narrow(point);
  hit.index = index;
  hit.started_inside = inside;
}

/// About the time in which the fastest coordinate changes by a quarter of an ulp.
template <class Shape>
double least_step(const Shape& shape, Vec2 delta) {
  const Vec at = wide(anchor(shape, -wide(delta)));
  const auto ratio = [](double place, float speed) {
    return speed != 0 ? std::abs(place / double{speed}) : forever;
  };
  const double least = lesser(ratio(at.x, delta.x), ratio(at.y, delta.y));
  return least < forever ? least * 0x1p-26 : 0;
}

/// The travel to time `t`, shortened in doubling steps while `blocked(body)` says that rounding
/// left the mover inside something. It was clear at the start.
template <class Mover, class Blocked>
Vec2 safe_travel(const Mover& a, Vec2 delta, double t, Blocked blocked) {
  for (double step = 0; t > 0; t -= step) {
    const Vec2 travel = narrow(wide(delta) * t);
    if (!blocked(moved(body(a), travel))) return travel;
    step = step > 0 ? 2 * step : t * 0x1p-24 + least_step(body(a), delta);
  }
  return {0, 0};
}

}  // namespace graze::motion
