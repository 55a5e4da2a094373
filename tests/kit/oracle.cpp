#include "kit/oracle.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace graze::oracle {

namespace {

/// The most that two neighbouring floats differ by, as a share of their size.
constexpr Real ulp = 0x1p-23L;
/// The square of a shorter length is no normal float, so the overlap rules cannot see it.
constexpr Real least_length = 0x1p-63L;
constexpr std::array<Point, 4> axes{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

Real largest(Point p) { return std::max(std::abs(p.x), std::abs(p.y)); }

/// The largest coordinate of `parts`, measured from `origin`.
Real reach(const Parts& parts, Point origin = {0, 0}) {
  Real most = 0;
  for (const Part& part : parts) {
    most = std::max({most, largest(part.min - origin), largest(part.max - origin)});
  }
  return most;
}

/// What rounding to float may change where `a` meets `b`. Where `a` comes from plays no part, so a
/// long move must be as accurate as a short one.
Real slack_at(const Parts& a, const Parts& b) {
  return 2 * ulp * (reach(b) + (a.empty() ? 0 : reach(a, a[0].min))) + least_length;
}

bool is_unit(Point normal) { return std::abs(length(normal) - 1) <= 2 * ulp; }

bool holds(const Part& part, Point point, Real slack) {
  return closer_than(Part({point}, 0), part, slack);
}

bool holds(const Parts& parts, Point point, Real slack) {
  return closer_than({Part({point}, 0)}, parts, slack);
}

/// Two rects with no width on one axis never overlap, nor do a rect and a circle of radius 0.
bool may_pass_through(const Part& a, const Part& b, Real slack) {
  if (a.is_rect && b.is_rect) {
    const Point size = (a.max - a.min) + (b.max - b.min);
    return std::min(size.x, size.y) <= slack;
  }
  const Part& other = a.is_rect ? b : a;
  return (a.is_rect || b.is_rect) && largest(other.max - other.min) <= slack;
}

/// Whether `a` overlaps `b` beyond doubt, anywhere from its place to the end of `move`.
bool surely_overlaps(const Parts& a, Point move, const Parts& b, Real slack) {
  for (const Part& own : a) {
    const Part path = largest(move) == 0 ? own : swept(own, {0, 0}, move);
    for (const Part& other : b) {
      if (!may_pass_through(own, other, slack) && closer_than(path, other, -slack)) return true;
    }
  }
  return false;
}

/// The separation along a slightly wrong normal is wrong only by the square of the angle, so the
/// cores must also meet when they are brought together along it. An axis may win a near tie.
bool is_shortest_way_out(const Part& a, const Part& b, Point normal, Real slack) {
  const Real size = gap(a, b).size;
  if ((normal.x == 0 || normal.y == 0) && a.radius + b.radius > slack) {
    return !closer_than(moved(a, normal * -size), b, -slack);
  }
  return separation(a, b, normal) >= size - slack &&
         closer_than(moved(core(a), normal * -(size + a.radius + b.radius)), core(b), slack);
}

bool all_rects(const Parts& parts) {
  return std::all_of(parts.begin(), parts.end(), [](const Part& part) { return part.is_rect; });
}

/// What is wrong with leaving by `depth` along `normal`, if either shape has several parts.
std::string compound_fault(const Parts& a, const Parts& b, Point normal, Real depth, Real slack) {
  if (all_rects(a) && all_rects(b) && normal.x != 0 && normal.y != 0) {
    return "boxes leave boxes along an axis";
  }
  if (surely_overlaps(moved(a, normal * depth), {0, 0}, b, slack)) {
    return "the way out clears every part";
  }
  for (const Point axis : axes) {
    if (exit_distance(a, axis, b, slack) < depth - slack) return "no axis has a shorter way out";
  }
  return "";
}

bool is_convex_pair(const Parts& a, const Parts& b) { return a.size() == 1 && b.size() == 1; }

/// A shape's normal is that of its contact. In a proxy, a ray's leads out of one box that holds its
/// origin.
std::string inside_fault(const Parts& a, const Parts& b, const Hit& hit, bool ray, Real slack) {
  const Point normal = exact(hit.normal);
  if (!closer_than(a, b, slack)) return "only shapes that overlap start inside";
  if (hit.t != 0 || largest(exact(hit.travel)) != 0) return "what starts inside does not travel";
  if (!holds(a, exact(hit.point), slack) || !holds(b, exact(hit.point), slack)) {
    return "the point lies in both shapes";
  }
  if ((ray && all_rects(b)) || is_convex_pair(a, b)) {
    const bool leads_out = std::any_of(b.begin(), b.end(), [&](const Part& other) {
      return closer_than(a[0], other, slack) && is_shortest_way_out(a[0], other, normal, slack);
    });
    return leads_out ? "" : "the normal is the shortest way out";
  }
  // A hit has no depth. The least that it can be is the way out for a shape that is a hair smaller.
  const auto shrunk = [&](Parts parts) {
    for (Part& part : parts) part = Part(part.points, part.radius - 4 * slack, part.is_rect);
    return parts;
  };
  Parts solid = b;
  std::erase_if(solid, [&](const Part& other) {
    return std::all_of(a.begin(), a.end(),
                       [&](const Part& own) { return may_pass_through(own, other, slack); });
  });
  return compound_fault(a, b, normal, exit_distance(shrunk(a), normal, solid, slack), 4 * slack);
}

/// `t` is a float, so the shapes meet at some offset from `early` to `late`. Two parts touch at a
/// point with a normal if the line through it parts them, and each core is its radius away.
std::string touch_fault(const Parts& a, Point move, const Parts& b, const Hit& hit, Real slack) {
  const Point early = move * (Real{hit.t} * (1 - ulp));
  const Point late = move * (Real{hit.t} * (1 + ulp));
  const Point normal = exact(hit.normal);
  const Point point = exact(hit.point);
  if (surely_overlaps(a, early, b, slack)) return "nothing overlaps before t";

  const std::array rules{"the shapes touch at t", "a hit leads into the target",
                         "the point lies on both shapes", "the normal is the target's at the point",
                         ""};
  std::size_t most_kept = 0;
  for (const Part& own : a) {
    const Part there = swept(own, early, late);
    for (const Part& other : b) {
      if (!closer_than(there, other, slack)) continue;
      // With the last t below 1, only the rounded end of the move need be inside.
      const std::array kept{true, dot(normal, move) < 0 || Real{hit.t} >= 1 - ulp,
                            holds(there, point, slack) && holds(other, point, slack),
                            separation(moved(own, early), other, normal) >= -slack &&
                                separation(Part({point}, 0), other, normal) >= -slack &&
                                holds(core(there), point + normal * own.radius, slack) &&
                                holds(core(other), point - normal * other.radius, slack)};
      const auto count = std::find(kept.begin(), kept.end(), false) - kept.begin();
      most_kept = std::max(most_kept, static_cast<std::size_t>(count));
    }
  }
  return rules[most_kept];
}

/// A grazing mover may have to back up a long way to be clear in float, but the gap stays small.
std::string travel_fault(const Parts& a, Point move, const Parts& b, const Hit& hit) {
  const Point travel = exact(hit.travel);
  const Real slack = 4 * ulp * (reach(a) + reach(b) + length(travel)) + least_length;
  if (length(travel) > length(move) * Real{hit.t} + slack ||
      length(travel * length(move) - move * length(travel)) > slack * length(move)) {
    return "the travel lies on the path up to t";
  }
  // It stops short of a line that rounding might carry it across, and so perhaps beyond the line's
  // end.
  const bool short_of_line = !(all_rects(a) && all_rects(b)) &&
                             dot(travel - move * Real{hit.t}, exact(hit.normal)) <= slack;
  return short_of_line || closer_than(moved(a, travel), b, slack) ? "" : "the travel leaves no gap";
}

std::string hit_fault(const Parts& a, Point move, const Parts& b, const std::optional<Hit>& hit,
                      bool ray) {
  // Times are worked out in double.
  const Real slack = slack_at(a, b) + 0x1p-44L * length(move);
  if (!hit) return surely_overlaps(a, move, b, slack) ? "a path through the target hits" : "";
  if (!is_unit(exact(hit->normal))) return "the normal has length 1";
  if (hit->started_inside) return inside_fault(a, b, *hit, ray, slack);
  if (!(hit->t >= 0 && hit->t < 1)) return "t is in [0, 1)";
  const std::string fault = touch_fault(a, move, b, *hit, slack);
  return fault.empty() ? travel_fault(a, move, b, *hit) : fault;
}

/// Slides a box that passes over whatever reaches less than `skin` into it. None if it comes to
/// rest at the mouth of a gap of just its size, which it may enter in this move or the next.
std::optional<SlideEnd> slide_with_skin(Point at, Point size, Point move, const Parts& solids,
                                        Point skin) {
  const Real margin = std::min(skin.x, skin.y) / 1024;
  std::vector<const Part*> stops;
  for (;;) {
    const Part body = box(at + skin, at + size - skin);
    const Part path = swept(body, {0, 0}, move);
    std::optional<Impact> first;
    const Part* met = nullptr;
    for (const Part& solid : solids) {
      if (!closer_than(path, solid, margin)) continue;
      const std::optional<Impact> impact = time_of_impact(body, move, solid, margin);
      if (impact && (!first || impact->t < first->t)) {
        first = impact;
        met = &solid;
      }
    }
    if (!first) return SlideEnd{at + move, 0, stops};
    const bool sideways = std::abs(first->normal.x) > std::abs(first->normal.y);
    const Point normal =
        sideways ? axes[first->normal.x > 0 ? 0 : 1] : axes[first->normal.y > 0 ? 2 : 3];
    const Real depth = sideways ? skin.x : skin.y;
    at = at + move * first->t + normal * depth;
    move = (move - normal * dot(move, normal)) * (1 - first->t);
    stops.push_back(met);
    if (stops.size() < 2) continue;
    if (std::abs(separation(*stops[0], box(at, at + size), normal)) < depth) return std::nullopt;
    return SlideEnd{at, 0, stops};
  }
}

/// Whether the box fits within `play` of `at`: a gap of its size may be an ulp too narrow. If it
/// fits at all, it does so when pushed towards -x and -y as far as it goes.
bool has_room(Point at, Point size, const Parts& solids, Real play) {
  std::vector<Real> xs{at.x - play};
  std::vector<Real> ys{at.y - play};
  for (const Part& solid : solids) {
    if (std::abs(solid.max.x - at.x) < play) xs.push_back(solid.max.x);
    if (std::abs(solid.max.y - at.y) < play) ys.push_back(solid.max.y);
  }
  for (const Real x : xs) {
    for (const Real y : ys) {
      if (!closer_than({box({x, y}, Point{x, y} + size)}, solids, 0)) return true;
    }
  }
  return false;
}

}  // namespace

std::string contact_fault(const Parts& a, const Parts& b, const std::optional<Contact>& answer) {
  const Real slack = slack_at(a, b);
  if (!answer) return surely_overlaps(a, {0, 0}, b, slack) ? "an overlap has a contact" : "";
  const Point normal = exact(answer->normal);
  const Point push = exact(answer->push);
  const Real depth{answer->depth};
  if (!closer_than(a, b, slack)) return "shapes that are apart have no contact";
  if (!is_unit(normal)) return "the normal has length 1";

  if (is_convex_pair(a, b)) {
    if (!(std::abs(depth + gap(a[0], b[0]).size) <= slack)) return "the depth is the least";
    if (!is_shortest_way_out(a[0], b[0], normal, slack))
      return "the normal is the shortest way out";
  } else if (std::string fault = compound_fault(a, b, normal, depth, slack); !fault.empty()) {
    return fault;
  }

  if (!(length(push - normal * length(push)) <= slack)) return "the push follows the normal";
  if (length(push) < depth - slack) return "the push is at least the depth";
  const Real enough = exit_distance(a, normal, b, slack);
  return length(push) <= enough + slack ? "" : "the push goes no further than it must";
}

std::string point_fault(const Parts& a, const Parts& b, Vec2 point) {
  const Real slack = slack_at(a, b);
  return holds(a, exact(point), slack) && holds(b, exact(point), slack)
             ? ""
             : "the point lies in both shapes";
}

std::string distance_fault(const Parts& shape, Vec2 point, float answer) {
  Real least = std::numeric_limits<Real>::infinity();
  for (const Part& part : shape)
    least = std::min(least, std::max<Real>(gap(Part({exact(point)}, 0), part).size, 0));
  const bool right =
      Real{answer} == least ||
      std::abs(Real{answer} - least) <= ulp * least + 0x1p-40L * reach(shape) + least_length;
  return right ? "" : "the distance is the least gap";
}

std::string sweep_fault(const Parts& mover, Vec2 delta, const Parts& target,
                        const std::optional<Hit>& answer) {
  return hit_fault(mover, exact(delta), target, answer, false);
}

std::string ray_fault(Vec2 origin, Vec2 delta, const Parts& target,
                      const std::optional<Hit>& answer) {
  if (largest(exact(delta)) == 0) return answer ? "a ray without length misses" : "";
  return hit_fault({box(exact(origin), exact(origin))}, exact(delta), target, answer, true);
}

// The end is beyond doubt if the slide stays the same with a quarter and twice the tolerance on
// each axis.
std::optional<SlideEnd> slide_end(Vec2 position, Vec2 size, Vec2 delta, const Parts& solids) {
  const Real side = largest(exact(size));
  const Real travel = std::min(largest(exact(delta)), 64 * side);
  const Real tolerance = std::min(0x1p-20L * (largest(exact(position)) + travel + 16 * side),
                                  Real{std::min(size.x, size.y)} / 8);
  std::optional<SlideEnd> agreed;
  for (const Point share : {Point{0.25L, 0.25L}, Point{0.25L, 2}, Point{2, 0.25L}, Point{2, 2}}) {
    const std::optional<SlideEnd> end =
        slide_with_skin(exact(position), exact(size), exact(delta), solids, share * tolerance);
    if (!end) return std::nullopt;
    if (agreed &&
        (end->stops != agreed->stops || largest(end->position - agreed->position) > tolerance / 4))
      return std::nullopt;
    agreed = {end->position, tolerance, end->stops};
  }
  return has_room(agreed->position, exact(size), solids, tolerance / 2) ? agreed : std::nullopt;
}

}  // namespace graze::oracle
