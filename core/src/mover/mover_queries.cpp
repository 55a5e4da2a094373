#include "mover/mover_queries.hpp"

#include <string>
#include <tuple>

#include "geometry/convex/minkowski_difference.hpp"
#include "mover/one_way.hpp"
#include "mover/thin_seams.hpp"

namespace graze::core {

namespace {

double checked(const char* name, float value, float most) {
  if (!(value >= 0 && value <= most)) {
    misuse(std::string("MoveOptions::") + name + (value < 0 ? " is negative" : " is not finite"));
  }
  return double{value};
}

}  // namespace

MoverConfig::MoverConfig(const MoveOptions& options)
    : up(options.up == Up::positive_y ? 1 : -1),
      top_down(options.top_down),
      drop_through(options.drop_through),
      slide_on_ceiling(options.slide_on_ceiling || options.top_down),
      max_slope(checked("max_slope", options.max_slope, infinity) * (1 + tolerance::same_slope) +
                tolerance::same_slope),
      step_height(checked("step_height", options.step_height, largest_float)),
      snap_distance(checked("snap_distance", options.snap_distance, largest_float)),
      corner_nudge(checked("corner_nudge", options.corner_nudge, largest_float)) {
  if (options.up != Up::positive_y && options.up != Up::negative_y)
    misuse("MoveOptions::up is unknown");
  if (top_down) step_height = snap_distance = 0;

  if (!finite(options.up_direction)) misuse("MoveOptions::up_direction is not finite");
  const Vec vertical = to_double(options.up_direction) * up;
  if (vertical.x != 0 || vertical.y < 0) turn = Rigid{-perpendicular(unit(vertical))};
}

bool MoverQueries::is_covered(const InflatedSolid& inflated, std::size_t face, std::size_t other,
                              double now, bool by_floors) const {
  const Vec place = inflated.beside_corner(face, other, body_.skin * tolerance::probe_in_skins) +
                    inflated.shift_at(now);
  bool covered = false;
  around_.for_each_at(place, now, [&](const InflatedSolid& cover) {
    if (covered || cover.solid.one_way) return;
    const InflatedSolid::Plane plane = cover.nearest(place - cover.shift_at(now));
    covered = plane.gap < -body_.skin && (by_floors || !config_.is_floor(plane.normal));
  });
  return covered;
}

std::optional<InflatedSolid::Plane> MoverQueries::stopping_plane(const InflatedSolid& inflated,
                                                                 const InflatedSolid::Entry& entry,
                                                                 const SubStep& sub_step) const {
  const bool one_way = inflated.solid.one_way;
  if (one_way && entry.from_inside) return std::nullopt;
  const Vec from = sub_step.from_for(inflated.solid);
  const Vec move = sub_step.move_for(inflated.solid);
  const double t = lesser(entry.t, 1.0);
  InflatedSolid::Plane plane = entry.plane;
  const auto other = inflated.other_face_near(plane.face, from + move * t,
                                              body_.skin * tolerance::deepest_in_seams);
  if (other &&
      (one_way
           ? config_.slant_of(plane.normal) != Slant::floor
           : is_covered(inflated, plane.face, *other, sub_step.now + sub_step.duration * t) &&
                 !is_covered(inflated, *other, plane.face, sub_step.now + sub_step.duration * t))) {
    plane = inflated.plane(*other, from);
  }
  if (!runs_into(move, plane.normal)) return std::nullopt;
  if (!one_way) return plane;
  const double touch = clamp(plane.gap / -dot(move, plane.normal), 0.0, t);
  const bool holds =
      holds_body(around_, config_, inflated, plane.normal, sub_step.from + sub_step.move * touch,
                 sub_step.now + sub_step.duration * touch);
  return holds ? std::optional(plane) : std::nullopt;
}

// Hits are ranked by when the solid gets through the skin, though the body stops at the surface.
// That ranks a floor before the side of the next tile.
std::optional<MoverHit> MoverQueries::cast(const SubStep& sub_step) const {
  std::optional<MoverHit> first;
  std::tuple<double, std::uint64_t, std::size_t, std::size_t> earliest{forever, 0, 0, 0};
  double limit = 1;
  around_.for_each(sub_step, limit, [&](const InflatedSolid& inflated) {
    const Vec move = sub_step.move_for(inflated.solid);
    if (is_zero(move)) return;
    std::optional<InflatedSolid::Entry> entry =
        inflated.entry(sub_step.from_for(inflated.solid), move, body_.skin);
    const auto in_seam =
        may_lie_in_seam(inflated, body_) ? seam_entry(around_, inflated, sub_step) : std::nullopt;
    if (in_seam) entry = in_seam;
    if (!entry) return;
    const std::tuple rank(entry->t, inflated.solid.id(), inflated.solid_part, inflated.body_part);
    if (!(rank < earliest)) return;
    const std::optional<InflatedSolid::Plane> plane =
        in_seam && !inflated.solid.one_way ? in_seam->plane
                                           : stopping_plane(inflated, *entry, sub_step);
    if (!plane) return;
    earliest = rank;
    limit = lesser(entry->t, 1.0);
    MoverHit& hit = first ? *first : first.emplace();
    // Beside a corner the body can be level with the plane, and still some way from the solid.
    const Vec from = sub_step.from_for(inflated.solid);
    const bool is_level = plane->gap <= body_.rest_at(plane->normal);
    const InflatedSolid::Plane ahead = is_level ? inflated.nearest(from) : *plane;
    hit.t = ahead.gap > (is_level ? body_.skin : 0) && runs_into(move, ahead.normal)
                ? lesser(ahead.gap / -dot(move, ahead.normal), limit)
                : 0;
    describe(inflated, *plane, sub_step.now + sub_step.duration * hit.t, hit);
  });
  return first;
}

// A lip that is too low to stop the body still lifts it, from the moment that they overlap.
bool MoverQueries::is_just_above_floor(Vec place, double now) const {
  const Vec drop = config_.upwards(-body_.skin * tolerance::probe_in_skins);
  const std::optional<MoverHit> below = cast({place, drop, now, 0});
  return below && config_.is_floor(below->normal) &&
         below->t * tolerance::probe_in_skins <= tolerance::deepest_in_seams;
}

void MoverQueries::for_each_contact(Vec place, double now,
                                    FunctionRef<void(const MoverContact&)> visit) const {
  around_.for_each_at(place, now, [&](const InflatedSolid& inflated) {
    const Vec at = place - inflated.shift_at(now);
    const auto report = [&](const InflatedSolid::Plane& plane, double reach, bool only_footing) {
      const double depth = body_.skin * (inflated.solid.one_way ? 1 : tolerance::buried_in_skins);
      if (plane.gap > reach || plane.gap < -depth) return;
      if (inflated.solid.one_way &&
          !holds_body(around_, config_, inflated, plane.normal, place, now))
        return;
      MoverContact touch;
      describe(inflated, plane, now, touch);
      if (!only_footing || footing(touch, place, now)) visit(touch);
    };
    const InflatedSolid::Plane nearest = inflated.nearest(at);
    // At a corner, the rounding of either axis counts.
    const double widest = body_.skin * tolerance::touch_in_skins;
    if (nearest.gap > widest) return;
    const auto other =
        inflated.other_face_near(nearest.face, at, body_.skin * tolerance::deepest_in_seams);
    if (!other)
      return report(nearest, nearest.on_corner ? widest : body_.touch_at(nearest.normal), false);

    // At a sharp corner a face counts only if it would stop a move straight towards it.
    for (const auto& [face, beside] :
         {std::pair(nearest.face, *other), std::pair(*other, nearest.face)}) {
      const InflatedSolid::Plane plane = inflated.plane(face, at);
      if (may_lie_in_seam(inflated, body_) && is_seam(around_, inflated, beside, face, now)) {
        report(plane, widest, false);
        continue;
      }
      const bool sideways = config_.top_down ? std::abs(plane.normal.x) > std::abs(plane.normal.y)
                                             : config_.slant_of(plane.normal) == Slant::wall;
      const double step = -body_.skin * tolerance::probe_in_skins;
      const Vec probe = sideways ? Vec{plane.normal.x > 0 ? step : -step, 0}
                                 : Vec{0, plane.normal.y > 0 ? step : -step};
      const double depth = -inflated.nearest(at + probe).gap;
      if (depth <= body_.skin &&
          !(depth > 0 && config_.is_floor(plane.normal) && is_just_above_floor(place, now)))
        continue;
      // In a narrow dip each floor covers the other. And a step of a few skins probes like a seam,
      // yet a tapered foot can lean on it.
      const bool covered =
          is_covered(inflated, face, beside, now, !config_.is_floor(plane.normal)) &&
          !is_covered(inflated, beside, face, now);
      if (!covered || sideways) report(plane, widest, covered);
    }
  });
}

void MoverQueries::for_each_loose_contact(Vec place,
                                          FunctionRef<void(const MoverContact&)> visit) const {
  around_.for_each_at(place, 1, [&](const InflatedSolid& inflated) {
    const InflatedSolid::Plane plane = inflated.nearest(place);
    if (inflated.solid.one_way || plane.gap > body_.skin * tolerance::buried_in_skins) return;
    MoverContact touch;
    describe(inflated, plane, 1, touch);
    visit(touch);
  });
}

void MoverQueries::describe(const InflatedSolid& inflated, const InflatedSolid::Plane& plane,
                            double now, MoverContact& touch) const {
  const Vec shift = inflated.shift_at(now);
  touch.solid = inflated.solid;
  touch.normal = plane.normal;
  touch.summit = inflated.summit(plane, config_.up) + shift.y * config_.up;
  touch.on_corner = plane.on_corner;
  const Span extent = inflated.extent_along(across_);
  touch.extent = {extent.low + dot(shift, across_), extent.high + dot(shift, across_)};
  touch.radius = inflated.radius;
  const bool may_be_step = config_.step_height > 0 && config_.slant_of(plane.normal) == Slant::wall;
  touch.ledge = may_be_step ? ledge_of(inflated, plane.normal, shift) : std::nullopt;
}

std::optional<Ledge> MoverQueries::ledge_of(const InflatedSolid& inflated, Vec normal,
                                            Vec shift) const {
  const Convex& part = inflated.part;
  const bool onwards = normal.x * config_.up > 0;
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
  const double bottom = part[on_lower ? below : corner].point.y * config_.up;

  Vec top = config_.upwards(1);
  for (std::size_t passed = 0; passed < part.size && part.size > 1;
       ++passed, corner = uphill(corner)) {
    const Vec next = outward_normal(part[onwards ? corner : uphill(corner)].edge);
    if (next.x * normal.x <= 0) break;
    if (config_.is_floor(next)) {
      top = next;
      break;
    }
  }
  const Vec point = part[corner].point + top * part.radius + shift;
  const double feet =
      extent_of(body_.part(inflated.body_part), config_.upwards(1)).low - inflated.padding;
  const double rise = part[corner].point.y * config_.up - bottom;
  return Ledge{point.y * config_.up - feet, point, top, rise <= config_.step_height + body_.skin,
               part.radius == 0};
}

// On the seams of a steep slope the next part goes on upwards, and reaches into a small disc.
bool MoverQueries::is_open(const Ledge& ledge, Vec place, double now) const {
  const double radius = body_.skin * tolerance::probe_in_skins;
  const Convex disc = Convex::segment({0, 0}, {0, 0}, radius);
  bool open = true;
  const Vec rise = config_.upwards(ledge.level - place.y * config_.up);
  const Vec inwards{ledge.point.x - place.x - (body_.box.min.x + body_.box.max.x) / 2, 0};
  around_.for_each({place + rise, inwards, now, 0}, 1, [&](const InflatedSolid& inflated) {
    if (inflated.solid.one_way) return;
    const Separation gap = MinkowskiDifference(disc, inflated.part, {inflated.shift_at(now), 0, 0})
                               .gap(ledge.point + ledge.normal * radius);
    open = open && (gap.size > -body_.skin || config_.is_floor(gap.normal));
  });
  return open;
}

// On stairs or a slope a round foot meets a corner that is far above its lowest point. So this
// drops a small disc just in front of that corner.
bool MoverQueries::has_floor_below(const MoverContact& wall, Vec place, double now) const {
  if (!wall.ledge || !wall.ledge->is_sharp || !wall.ledge->is_close ||
      !(wall.normal.y * config_.up > tolerance::same_slope))
    return false;
  const double radius = body_.skin * tolerance::probe_in_skins / 2;
  const Convex disc = Convex::segment({0, 0}, {0, 0}, radius);
  const Vec from =
      wall.ledge->point + Vec{wall.normal.x > 0 ? 2 * radius : -2 * radius, radius * config_.up};
  const Vec drop = config_.upwards(-config_.step_height - 2 * body_.skin);
  bool found = false;
  around_.for_each({place, drop, now, 0}, 1, [&](const InflatedSolid& inflated) {
    InflatedSolid small;
    small.part = inflated.part;
    small.inflate(disc, false, body_.skin);
    const auto entry = small.entry(from - inflated.shift_at(now), drop, body_.skin);
    found = found || (entry && entry->t <= 1 && !entry->from_inside && !entry->plane.on_corner &&
                      config_.is_floor(entry->plane.normal));
  });
  return found;
}

std::optional<Vec> MoverQueries::footing(const MoverContact& touch, Vec place, double now) const {
  if (config_.is_floor(touch.normal)) return touch.normal;
  const std::optional<Ledge>& ledge = touch.ledge;
  if (ledge && ledge->is_close && touch.normal.y * config_.up > tolerance::same_slope &&
      (ledge->level - place.y * config_.up <= config_.step_height + body_.skin ||
       has_floor_below(touch, place, now)) &&
      is_open(*ledge, place, now)) {
    return ledge->normal;
  }
  return std::nullopt;
}

}  // namespace graze::core
