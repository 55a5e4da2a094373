#include "character/senses.hpp"

#include <string>
#include <tuple>

#include "narrow/convex/difference.hpp"

namespace graze::core {

namespace {

/// From where a solid ends the frame to where it is at a time.
Vec shift_of(const Barrier& barrier, double now) { return barrier.solid.move * (now - 1); }

/// How far a part reaches along y, in the direction `up`.
double top_of(const Convex& part, double up) {
  double most = -forever;
  for (std::size_t i = 0; i < part.size; ++i) most = greater(part[i].point.y * up, most);
  return most + part.radius;
}

double checked(const char* name, float value, float most) {
  if (!(value >= 0 && value <= most)) {
    misuse(std::string("MoveOptions::") + name + (value < 0 ? " is negative" : " is not finite"));
  }
  return double{value};
}

}  // namespace

Gait::Gait(const MoveOptions& options)
    : up(options.up == Up::positive_y ? 1 : -1),
      top_down(options.top_down),
      max_slope(checked("max_slope", options.max_slope, infinity) * (1 + tolerance::same_slope) +
                tolerance::same_slope),
      step_height(checked("step_height", options.step_height, largest_float)),
      snap_distance(checked("snap_distance", options.snap_distance, largest_float)),
      corner_nudge(checked("corner_nudge", options.corner_nudge, largest_float)) {
  if (options.up != Up::positive_y && options.up != Up::negative_y)
    misuse("MoveOptions::up is unknown");
  if (top_down) step_height = snap_distance = corner_nudge = 0;
}

bool Senses::is_covered(const Barrier& barrier, std::size_t face, std::size_t other, double now,
                        bool by_floors) const {
  const Vec place = barrier.beside_corner(face, other, body_.skin * tolerance::probe_in_skins) +
                    shift_of(barrier, now);
  bool covered = false;
  around_.for_each_at(place, now, [&](const Barrier& cover) {
    if (covered || cover.solid.one_way) return;
    const Barrier::Plane plane = cover.nearest(place - shift_of(cover, now));
    covered = plane.gap < -body_.skin && (by_floors || !gait_.is_floor(plane.normal));
  });
  return covered;
}

// A tapered foot that has dropped into one tile of a platform would ride up the corner of the next.
bool Senses::lands_on(const Barrier& barrier, Vec normal, const Leg& leg) const {
  if (gait_.slant_of(normal) != Slant::floor) return false;
  if (normal.x == 0) return true;
  const double top = top_of(barrier.part, gait_.up);
  bool sunk = false;
  around_.for_each_at(leg.from, leg.now, [&](const Barrier& other) {
    sunk = sunk ||
           (other.solid.one_way && std::abs(top_of(other.part, gait_.up) - top) <= body_.skin &&
            other.nearest(leg.from_for(other.solid)).gap < -body_.skin);
  });
  return !sunk;
}

std::optional<Barrier::Plane> Senses::stopping_plane(const Barrier& barrier,
                                                     const Barrier::Entry& entry,
                                                     const Leg& leg) const {
  const bool one_way = barrier.solid.one_way;
  if (one_way && entry.from_inside) return std::nullopt;
  const Vec from = leg.from_for(barrier.solid);
  const Vec move = leg.move_for(barrier.solid);
  const double t = lesser(entry.t, 1.0);
  Barrier::Plane plane = entry.plane;
  const auto other = barrier.other_face_near(plane.face, from + move * t,
                                             body_.skin * tolerance::deepest_in_seams);
  if (other &&
      (one_way ? gait_.slant_of(plane.normal) != Slant::floor
               : is_covered(barrier, plane.face, *other, leg.now + leg.duration * t) &&
                     !is_covered(barrier, *other, plane.face, leg.now + leg.duration * t))) {
    plane = barrier.plane(*other, from);
  }
  if (!runs_into(move, plane.normal)) return std::nullopt;
  if (one_way && !lands_on(barrier, plane.normal, leg)) return std::nullopt;
  return plane;
}

// The solid that gets through the skin first is the one that counts, but the body stops on its
// surface. So a floor comes before the side of the next tile.
std::optional<Bump> Senses::cast(const Leg& leg) const {
  std::optional<Bump> first;
  std::tuple<double, std::uint64_t, std::size_t, std::size_t> earliest{forever, 0, 0, 0};
  double limit = 1;
  around_.for_each(leg, limit, [&](const Barrier& barrier) {
    const Vec move = leg.move_for(barrier.solid);
    if (is_zero(move)) return;
    const auto entry = barrier.entry(leg.from_for(barrier.solid), move, body_.skin);
    if (!entry) return;
    const std::tuple rank(entry->t, barrier.solid.name(), barrier.solid_part, barrier.body_part);
    if (!(rank < earliest)) return;
    const std::optional<Barrier::Plane> plane = stopping_plane(barrier, *entry, leg);
    if (!plane) return;
    earliest = rank;
    limit = lesser(entry->t, 1.0);
    Bump& bump = first ? *first : first.emplace();
    // Beside a corner the body can be level with the plane, and still some way from the solid.
    const Vec from = leg.from_for(barrier.solid);
    const bool is_level = plane->gap <= body_.rest_at(plane->normal);
    const Barrier::Plane ahead = is_level ? barrier.nearest(from) : *plane;
    bump.t = ahead.gap > (is_level ? body_.skin : 0) && runs_into(move, ahead.normal)
                 ? lesser(ahead.gap / -dot(move, ahead.normal), limit)
                 : 0;
    describe(barrier, *plane, leg.now + leg.duration * bump.t, bump);
  });
  return first;
}

// A lip that is too low to stop the body still lifts it, from the moment that they overlap.
bool Senses::is_just_above_floor(Vec place, double now) const {
  const Vec drop = gait_.upwards(-body_.skin * tolerance::probe_in_skins);
  const std::optional<Bump> below = cast({place, drop, now, 0});
  return below && gait_.is_floor(below->normal) &&
         below->t * tolerance::probe_in_skins <= tolerance::deepest_in_seams;
}

void Senses::feel(Vec place, double now, FunctionRef<void(const Touch&)> visit) const {
  around_.for_each_at(place, now, [&](const Barrier& barrier) {
    const Vec at = place - shift_of(barrier, now);
    const auto report = [&](const Barrier::Plane& plane, double reach, bool only_footing) {
      const double depth = body_.skin * (barrier.solid.one_way ? 1 : tolerance::buried_in_skins);
      if (plane.gap > reach || plane.gap < -depth) return;
      if (barrier.solid.one_way && !lands_on(barrier, plane.normal, {place, {0, 0}, now, 0}))
        return;
      Touch touch;
      describe(barrier, plane, now, touch);
      if (!only_footing || footing(touch, place, now)) visit(touch);
    };
    const Barrier::Plane nearest = barrier.nearest(at);
    // At a corner, the rounding of either axis counts.
    const double widest = body_.skin * tolerance::touch_in_skins;
    if (nearest.gap > widest) return;
    const auto other =
        barrier.other_face_near(nearest.face, at, body_.skin * tolerance::deepest_in_seams);
    if (!other)
      return report(nearest, nearest.on_corner ? widest : body_.touch_at(nearest.normal), false);

    // At a sharp corner a face counts only if it would stop a move straight towards it.
    for (const auto& [face, beside] :
         {std::pair(nearest.face, *other), std::pair(*other, nearest.face)}) {
      const Barrier::Plane plane = barrier.plane(face, at);
      const bool sideways = gait_.top_down ? std::abs(plane.normal.x) > std::abs(plane.normal.y)
                                           : gait_.slant_of(plane.normal) == Slant::wall;
      const double step = -body_.skin * tolerance::probe_in_skins;
      const Vec probe = sideways ? Vec{plane.normal.x > 0 ? step : -step, 0}
                                 : Vec{0, plane.normal.y > 0 ? step : -step};
      const double depth = -barrier.nearest(at + probe).gap;
      if (depth <= body_.skin &&
          !(depth > 0 && gait_.is_floor(plane.normal) && is_just_above_floor(place, now)))
        continue;
      // In a narrow dip each floor covers the other. And a step of a few skins looks like a seam,
      // yet a tapered foot can lean on it.
      const bool covered = is_covered(barrier, face, beside, now, !gait_.is_floor(plane.normal)) &&
                           !is_covered(barrier, beside, face, now);
      if (!covered || sideways) report(plane, widest, covered);
    }
  });
}

void Senses::describe(const Barrier& barrier, const Barrier::Plane& plane, double now,
                      Touch& touch) const {
  const Vec shift = shift_of(barrier, now);
  touch.solid = barrier.solid;
  touch.normal = plane.normal;
  touch.summit = barrier.summit(plane, gait_.up) + shift.y * gait_.up;
  touch.on_corner = plane.on_corner;
  touch.min_x = barrier.bounds.min.x + shift.x;
  touch.max_x = barrier.bounds.max.x + shift.x;
  touch.radius = barrier.radius;
  const bool may_be_step = gait_.step_height > 0 && gait_.slant_of(plane.normal) == Slant::wall;
  touch.ledge = may_be_step ? ledge_of(barrier, plane.normal, shift) : std::nullopt;
}

std::optional<Ledge> Senses::ledge_of(const Barrier& barrier, Vec normal, Vec shift) const {
  const Convex& part = barrier.part;
  const bool onwards = normal.x * gait_.up > 0;
  const auto uphill = [&](std::size_t i) {
    return (i + (onwards ? 1 : part.size - 1)) % part.size;
  };
  std::size_t corner = 0;
  for (std::size_t i = 1; i < part.size; ++i) {
    if (dot(part[i].point, normal) > dot(part[corner].point, normal)) corner = i;
  }
  // A face that the body leans on may have given either of its ends.
  const std::size_t below = (corner + (onwards ? part.size - 1 : 1)) % part.size;
  const Vec lower_normal = outward_normal(part[onwards ? below : corner].edge);
  const bool on_lower =
      part.size > 1 && std::abs(cross(lower_normal, normal)) <= tolerance::same_slope;
  const double bottom = part[on_lower ? below : corner].point.y * gait_.up;

  Vec top = gait_.upwards(1);
  for (std::size_t passed = 0; passed < part.size && part.size > 1;
       ++passed, corner = uphill(corner)) {
    const Vec next = outward_normal(part[onwards ? corner : uphill(corner)].edge);
    if (next.x * normal.x <= 0) break;
    if (gait_.is_floor(next)) {
      top = next;
      break;
    }
  }
  const Vec point = part[corner].point + top * part.radius + shift;
  const double feet = -top_of(body_.part(barrier.body_part), -gait_.up);
  const double rise = part[corner].point.y * gait_.up - bottom;
  return Ledge{point.y * gait_.up - feet, point, top, rise <= gait_.step_height + body_.skin,
               part.radius == 0};
}

// On the seams of a steep slope the next part goes on upwards, and reaches into a small disc.
bool Senses::is_open(const Ledge& ledge, Vec place, double now) const {
  const double radius = body_.skin * tolerance::probe_in_skins;
  const Convex disc = Convex::segment({0, 0}, {0, 0}, radius);
  bool open = true;
  const Vec rise = gait_.upwards(ledge.level - place.y * gait_.up);
  const Vec inwards{ledge.point.x - place.x - (body_.box.min.x + body_.box.max.x) / 2, 0};
  around_.for_each({place + rise, inwards, now, 0}, 1, [&](const Barrier& barrier) {
    if (barrier.solid.one_way) return;
    const Gap gap = Difference(disc, barrier.part, {shift_of(barrier, now), 0})
                        .gap(ledge.point + ledge.normal * radius);
    open = open && (gap.size > -body_.skin || gait_.is_floor(gap.normal));
  });
  return open;
}

// On stairs or a slope a round foot meets a corner that is far above its lowest point. So this
// drops a small disc just in front of that corner.
bool Senses::has_floor_below(const Touch& wall, Vec place, double now) const {
  if (!wall.ledge || !wall.ledge->is_sharp || !wall.ledge->is_close ||
      !(wall.normal.y * gait_.up > tolerance::same_slope))
    return false;
  const double radius = body_.skin * tolerance::probe_in_skins / 2;
  const Convex disc = Convex::segment({0, 0}, {0, 0}, radius);
  const Vec from =
      wall.ledge->point + Vec{wall.normal.x > 0 ? 2 * radius : -2 * radius, radius * gait_.up};
  const Vec drop = gait_.upwards(-gait_.step_height - 2 * body_.skin);
  bool found = false;
  around_.for_each({place, drop, now, 0}, 1, [&](const Barrier& barrier) {
    Barrier small;
    small.part = barrier.part;
    small.grow_by(disc, body_.skin);
    const auto entry = small.entry(from - shift_of(barrier, now), drop, body_.skin);
    found = found || (entry && entry->t <= 1 && !entry->from_inside && !entry->plane.on_corner &&
                      gait_.is_floor(entry->plane.normal));
  });
  return found;
}

std::optional<Vec> Senses::footing(const Touch& touch, Vec place, double now) const {
  if (gait_.is_floor(touch.normal)) return touch.normal;
  const std::optional<Ledge>& ledge = touch.ledge;
  if (ledge && ledge->is_close && touch.normal.y * gait_.up > tolerance::same_slope &&
      (ledge->level - place.y * gait_.up <= gait_.step_height + body_.skin ||
       has_floor_below(touch, place, now)) &&
      is_open(*ledge, place, now)) {
    return ledge->normal;
  }
  return std::nullopt;
}

}  // namespace graze::core
