#pragma once

// Completes an `Impact` to a `Hit`: normal, point and travel. Runs only for reported targets.

#include <cstdint>
#include <graze/contact.hpp>
#include <graze/sweep.hpp>
#include <optional>

#include "geometry/impact.hpp"
#include "geometry/nudge.hpp"
#include "geometry/union_surface.hpp"

namespace graze::core {

// A point that `a`, moved by `offset`, shares with `b`.

inline Vec shared_point(const Rect& a, Vec offset, const Rect& b, Vec /*normal*/) {
  const auto middle = [](double low, double high) {
    const double halfway = (low + high) / 2;
    return is_finite(halfway) ? halfway : clamp(0.0, low, high);
  };
  const Vec low = clamp(to_double(a.min) + offset, to_double(b));
  const Vec high = clamp(to_double(a.max) + offset, to_double(b));
  return {middle(low.x, high.x), middle(low.y, high.y)};
}

inline Vec shared_point(const Circle& a, Vec offset, const Rect& b, Vec /*normal*/) {
  return clamp(to_double(a.center) + offset, to_double(b));
}

inline Vec shared_point(const Rect& a, Vec offset, const Circle& b, Vec /*normal*/) {
  return clamp(to_double(b.center), {to_double(a.min) + offset, to_double(a.max) + offset});
}

inline Vec shared_point(const Circle& a, Vec offset, const Circle& b, Vec normal) {
  const double apart = length(to_double(a.center) + offset - to_double(b.center));
  return to_double(b.center) + normal * lesser(double{b.radius}, apart);
}

/// Puts the point exactly on the face that was hit.
inline Vec on_face(Vec point, Vec normal, const Rect& b) {
  if (normal.y == 0) point.x = double{normal.x > 0 ? b.max.x : b.min.x};
  if (normal.x == 0) point.y = double{normal.y > 0 ? b.max.y : b.min.y};
  return point;
}
inline Vec on_face(Vec point, Vec /*normal*/, const Circle& /*b*/) { return point; }

/// Where a mover meets its target, and the unit normal there.
struct Surface {
  Vec normal, point;
};

Surface generic_surface(const GenericMover& a, Vec2 delta, const GenericShape& b,
                        const Impact& found);

Surface pinch_surface(const GenericMover& a, Vec2 delta, const GenericShape& b,
                      const Impact& found);

/// The surface of the one pair of parts that was hit.
template <class Mover, class Target>
Surface surface_of(const Mover& a, Vec2 delta, const Target& b, const Impact& found) {
  if (found.timing == Timing::pinched) return pinch_surface(a, delta, GenericShape(b), found);
  if constexpr (any_generic<Mover, Target>) {
    if (found.axis_doubt > 0) return {found.entry.normal, found.point};
    return generic_surface(a, delta, as_generic(b), found);
  } else {
    if constexpr (may_be_point<Mover, Target>) {
      if (is_point(a)) return surface_of(as_point(a), delta, b, found);
    }
    const auto own = part(body(a), found.own_part);
    const auto other = part(b, found.other_part);
    const Vec offset = to_double(delta) * found.entry.t;
    if (found.timing == Timing::mid_move) {
      const Vec normal = unit(found.entry.normal);
      return {normal, on_face(shared_point(own, offset, other, normal), normal, other)};
    }
    Vec normal{};
    if (found.timing == Timing::at_end) {
      normal = penetration(moved(own, delta), other).normal;
    } else if constexpr (is_compound<Mover> || (is_compound<Target> && !is_ray<Mover>)) {
      normal = to_double(contact(a, b)->normal);
    } else {
      normal = penetration(own, other).normal;
    }
    return {normal, shared_point(own, offset, other, normal)};
  }
}

/// The box around a mover at its hit. Only shapes that reach into the box can affect the normal.
struct HitZone {
  template <class Mover>
  HitZone(const Mover& mover, Vec2 delta, const Impact& found)
      : offset(to_float(to_double(delta) * found.entry.t)) {
    const PaddedBox start = padded(body(mover));
    const auto margin = [](float of_start, float travel) {
      return (of_start + std::abs(travel) * tolerance::culling) / 4;
    };
    const Vec2 own{margin(start.margin.x, offset.x), margin(start.margin.y, offset.y)};
    reach = greater(own.x, own.y);
    box = grown(moved(start.box, offset), {own.x - start.margin.x, own.y - start.margin.y});
  }

  bool meets(const Rect& other) const {
    return all(box.min.x <= other.max.x, other.min.x <= box.max.x, box.min.y <= other.max.y,
               other.min.y <= box.max.y);
  }

  /// True for every target that touches or almost touches the mover; may be true for others.
  template <class Mover, class Target>
  bool holds(const Mover& mover, const Target& target) const {
    if (!meets(culling_box(target))) return false;
    if constexpr (any_generic<Mover, Target> || is_compound<Mover>) {
      return true;
    } else {
      const float size = std::is_same_v<Target, Circle> ? padded(target).margin.x : 0;
      return overlap(widened(moved(body(mover), offset), 2 * reach + size), target);
    }
  }

  Vec2 offset;
  /// Stays within the margins of the broad-phase search along the path.
  Rect box;
  /// An upper bound on the distance at which parts count as touching, ignoring rounded rotations.
  float reach;
};

inline bool is_mid_move(const Impact& found) {
  return found.timing == Timing::mid_move || found.timing == Timing::pinched;
}

/// Whether several pairs of parts may be within `reach`, with `a` moved by `place`.
bool has_parts_near(const GenericShape& a, Vec place, const GenericShape& b, double reach);

/// False only if a single pair of parts of the mover and its target touches at the hit.
template <class Mover, class Target>
bool may_share_surface(const Mover& a, Vec2 delta, const Target& b, const Impact& found) {
  if (found.timing != Timing::mid_move) return found.timing == Timing::pinched;
  if constexpr (any_generic<Mover, Target> || is_compound<Mover>) {
    if (found.axis_doubt > 0) return false;
    const auto has_parts = [](const GenericShape& generic) {
      const auto* placed = generic.get_if<PlacedOutline>();
      return placed != nullptr ? data_of(placed->outline).parts.size() > 1
                               : generic.get_if<PlacedProxy>() != nullptr;
    };
    const GenericShape own(body(a));
    return (has_parts(own) || has_parts(GenericShape(b))) &&
           has_parts_near(own, to_double(delta) * found.entry.t, GenericShape(b),
                          double{HitZone(a, delta, found).reach});
  } else if constexpr (is_compound<Target>) {
    const HitZone zone(a, delta, found);
    const Rect around = grown(zone.box, {zone.reach, zone.reach});
    const auto is_near = [&](const Rect& box) { return overlap(around, box); };
    return any_part(b, is_near, [&](std::uint32_t j, const Rect& box) {
      return j != found.other_part && is_near(box);
    });
  } else {
    return false;
  }
}

// Rounds a ray's hit point to the near side of the surface, so that a reflected ray starts clear.

inline Vec2 clear_point(const Surface& surface, Vec /*travel*/, const Rect& /*target*/) {
  return to_float(surface.point);
}
inline Vec2 clear_point(const Surface& surface, Vec /*travel*/, const PlacedProxy& /*target*/) {
  return to_float(surface.point);
}

/// As in simd/kernels/ray.hpp.
inline Vec2 clear_point(const Surface& surface, Vec /*travel*/, const Circle& target) {
  const Vec2 rounded = to_float(surface.point);
  const Vec2 normal = to_float(surface.normal);
  const float step =
      (std::abs(rounded.x * normal.x) + std::abs(rounded.y * normal.y) + target.radius) *
      tolerance::rounding;
  Vec2 point = rounded;
  for (int steps = 1; steps <= tolerance::rim_steps && step < infinity && holds(target, point);
       ++steps) {
    const float length = step * static_cast<float>(steps);
    point = moved(rounded, {normal.x * length, normal.y * length});
  }
  return point;
}

/// Whether `distance`, the error of rounding `point` to float, exceeds the ray's error in double.
inline bool is_beyond_noise(double distance, Vec point, Vec travel) {
  return distance >
         (std::abs(point.x) + std::abs(point.y) + std::abs(travel.x) + std::abs(travel.y)) *
             tolerance::parallel;
}

inline Vec2 clear_point(const Surface& surface, Vec travel, const GenericShape& target) {
  if (const auto* circle = target.get_if<Circle>()) return clear_point(surface, travel, *circle);
  const auto [normal, point] = surface;
  if (!is_beyond_noise(dot(point - to_double(to_float(point)), normal), point, travel))
    return to_float(point);
  const double size = std::abs(point.x * normal.x) + std::abs(point.y * normal.y);
  return to_float(point + normal * (size * 2 * double{tolerance::rounding}));
}

/// Backs the hit point off along the ray, the only direction known to be clear where surfaces meet.
inline Vec2 point_before(const Surface& surface, Vec travel) {
  const Vec point = surface.point;
  if (!is_beyond_noise(length(point - to_double(to_float(point))), point, travel))
    return to_float(point);
  const double step = (std::abs(point.x) + std::abs(point.y)) * double{tolerance::rounding};
  return to_float(point - unit(travel) * lesser(1.5 * step, length(travel)) +
                  surface.normal * step);
}

/// Adds to a `UnionSurface` the other targets that may touch the mover at its hit.
using AddNeighbours = FunctionRef<void(UnionSurface&)>;

/// Gives a hit the normal of the union of the parts that touch it.
template <class Mover, class Target>
void describe_union(const Mover& a, Vec2 delta, const Target& b, const Impact& found,
                    const Surface& own, const AddNeighbours* add_neighbours, Hit& hit) {
  const GenericMover mover(a);
  UnionSurface surface(mover, delta, GenericShape(b), found, own.point, own.normal);
  if (add_neighbours != nullptr) (*add_neighbours)(surface);
  const Vec normal = surface.normal().value_or(own.normal);
  hit.normal = to_float(normal);
  if constexpr (!is_ray<Mover>) {
    if (const std::optional<Vec> point = surface.point()) hit.point = to_float(*point);
  } else {
    hit.started_inside = surface.is_buried();
    constexpr bool on_box = std::is_same_v<Target, Rect> || is_compound<Target>;
    if (!on_box && surface.is_shared())
      hit.point = point_before({normal, own.point}, to_double(delta) * found.entry.t);
  }
}

/// Sets every field of `hit` but `travel`, in place: copying a struct that has just been written
/// stalls the CPU. `add_neighbours` must be null unless `is_mid_move(found)`.
template <class Mover, class Target>
void describe(const Mover& a, Vec2 delta, const Target& b, const Impact& found, std::uint32_t index,
              Hit& hit, const AddNeighbours* add_neighbours = nullptr) {
  const Surface surface = surface_of(a, delta, b, found);
  hit.t = found.t();
  hit.normal = to_float(surface.normal);
  hit.point = is_ray<Mover> && is_mid_move(found)
                  ? clear_point(surface, to_double(delta) * found.entry.t, b)
                  : to_float(surface.point);
  hit.index = index;
  hit.started_inside = found.timing == Timing::at_start;
  if (add_neighbours != nullptr || may_share_surface(a, delta, b, found))
    describe_union(a, delta, b, found, surface, add_neighbours, hit);
}

/// The travel to a hit, shortened until the mover is clear of the hit's own axis, if it has one,
/// and `is_blocked(moved mover, whether that axis proves it clear of the target)` is false.
template <class Shape, class IsBlocked>
Vec2 travel_to(const Impact& found, const Shape& mover, Vec2 delta, const IsBlocked& is_blocked) {
  if (!(found.axis_doubt > 0)) {
    return safe_travel(mover, delta, found.safe_t(),
                       [&](const Shape& there) { return is_blocked(there, false); });
  }
  const Vec normal = found.entry.normal;
  const double start = -dot(normal, to_double(delta)) * found.entry.t;
  const auto along_axis = [&]<class Own>(const Own& own) {
    return safe_travel(own, delta, found.safe_t(), [&](const Own& there) {
      const double gap = start + advance(own, there, normal);
      return gap < -found.axis_doubt || is_blocked(Shape(there), gap > found.axis_doubt);
    });
  };
  if constexpr (any_generic<Shape>) {
    return mover.visit(along_axis);
  } else {
    return along_axis(mover);
  }
}

/// The complete hit on one target. Requires `can_sweep(mover, delta)`.
template <class Mover, class Target>
std::optional<Hit> hit_of(const Mover& mover, Vec2 delta, const Target& target,
                          std::uint32_t index) {
  const std::optional<Impact> found = impact(mover, delta, target);
  if (!found) return std::nullopt;
  Hit hit{};
  describe(mover, delta, target, *found, index, hit);
  hit.travel = travel_to(*found, body(mover), delta, [&](const auto& there, bool is_clear) {
    return !is_clear && is_inside(there, target);
  });
  return hit;
}

}  // namespace graze::core
