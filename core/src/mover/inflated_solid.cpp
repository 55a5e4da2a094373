#include "mover/inflated_solid.hpp"

#include "geometry/time_span.hpp"

namespace graze::core {

void InflatedSolid::inflate(const Convex& body, bool lacks_skin, double skin) {
  padding = lacks_skin && (part.radius > 0 || is_thin(part, 2 * skin)) ? 2 * skin : 0;
  has_thin_body = lacks_skin && padding == 0;
  faces_.assign(body, part, {{0, 0}, 0, 0});
  faces_.merge_straight_corners(skin / 4);
  radius = faces_.radius + padding;
  round_ = padding > 0 || radius > tolerance::touch_in_skins * skin;
  DoubleRect core{faces_[0].from, faces_[0].from};
  for (std::size_t i = 1; i < faces_.size(); ++i) core = merged(faces_[i].from, core);
  bounds = {core.min - Vec{radius, radius}, core.max + Vec{radius, radius}};
}

std::size_t InflatedSolid::furthest_face(Vec point) const {
  std::size_t best = 0;
  double most = -forever;
  for (std::size_t i = 0; i < faces_.size(); ++i) {
    const double beyond = dot(faces_[i].normal, point) - faces_[i].height;
    best = beyond > most ? i : best;
    most = greater(beyond, most);
  }
  return best;
}

inline std::size_t InflatedSolid::corner_beside(std::size_t face, Vec point) const {
  const Face& own = faces_[face];
  if (!round_ || (faces_.size() > 2 && dot(own.normal, point) <= own.height)) return none;
  if (cross(own.normal, point - own.from) < 0) return face;
  if (cross(own.normal, point - faces_[face].to) > 0) return faces_.next(face);
  return none;
}

InflatedSolid::Plane InflatedSolid::tangent(std::size_t corner, Vec towards, Vec point) const {
  const Vec normal = unit(towards - faces_[corner].from);
  return {normal, dot(normal, point - faces_[corner].from) - radius, corner, true};
}

InflatedSolid::Plane InflatedSolid::nearest(Vec point) const {
  const std::size_t face = furthest_face(point);
  const std::size_t corner = corner_beside(face, point);
  return corner != none ? tangent(corner, point, point) : plane(face, point);
}

// On a sharp corner, to within rounding, landing serves a game better than stopping.
inline std::size_t InflatedSolid::landing_face(std::size_t face, Vec point, Vec move,
                                               double skin) const {
  if (round_ || faces_[face].normal.x == 0) return face;
  for (const std::size_t other : {faces_.previous(face), faces_.next(face)}) {
    const Plane beside = plane(other, point);
    const Vec own = faces_[face].normal;
    const double lead = std::abs(beside.normal.y) - std::abs(own.y);
    // On a tip that points along an axis, either side will do if it is always the same.
    const bool wins = std::abs(lead) > tolerance::level_normals
                          ? lead > 0
                          : beside.normal.x + beside.normal.y < own.x + own.y;
    if (wins && beside.gap >= -skin * 1.125 && dot(beside.normal, move) < -skin) return other;
  }
  return face;
}

// Cyrus-Beck clipping. A move that enters beside a round corner can hit only that corner's disc.
inline std::optional<InflatedSolid::Entry> InflatedSolid::deep_entry(Vec from, Vec move,
                                                                     double skin) const {
  TimeSpan span{-forever, 1};
  std::size_t face = 0;
  for (std::size_t i = 0; i < faces_.size(); ++i) {
    const double gap = plane(i, from).gap + skin;
    const double speed = dot(faces_[i].normal, move);
    if (gap < 0) {
      if (speed > 0 && gap + speed > 0) span.leave = lesser(-gap / speed, span.leave);
      continue;
    }
    if (!(gap < -speed)) return std::nullopt;
    const double t = gap / -speed;
    face = t > span.enter ? i : face;
    span.enter = greater(t, span.enter);
  }
  const double t = greater(span.enter, 0.0);
  if (!(t < span.leave)) return std::nullopt;
  face = span.enter < 0 ? furthest_face(from) : landing_face(face, from + move * t, move, skin);
  const std::size_t corner = corner_beside(face, from + move * t);
  if (corner == none) return Entry{t, plane(face, from), span.enter < 0};
  const TimeSpan disc = inside_disc(from - faces_[corner].from, move, radius - skin);
  if (!(disc.enter < 1 && disc.leave > 0)) return std::nullopt;
  const double in_disc = greater(disc.enter, 0.0);
  return Entry{in_disc, tangent(corner, from + move * in_disc, from), disc.enter < 0};
}

std::optional<InflatedSolid::Entry> InflatedSolid::entry(Vec from, Vec move, double skin) const {
  if (std::optional<Entry> deep = deep_entry(from, move, skin)) return deep;
  const Vec end = from + move;
  if (plane(furthest_face(end), end).gap >= 0) return std::nullopt;
  Plane last = nearest(end);
  if (!(last.gap < 0)) return std::nullopt;
  // A move too glancing to get through the skin goes on, even into a gap of just the body's size.
  const double glancing = last.on_corner ? std::sqrt(skin / radius) / 2 : tolerance::same_slope;
  if (!runs_into(move, last.normal, glancing)) return std::nullopt;
  // When the body slides along one face of a corner, the other face is a seam.
  const std::optional<std::size_t> other = other_face_near(last.face, end, skin);
  if (other && !runs_into(move, faces_[*other].normal)) return std::nullopt;
  const double speed = -dot(last.normal, move);
  last.gap += speed;
  // A glancing move from afar starts behind the plane, so the plane gives no time of entry.
  if (last.gap < 0 && nearest(from).gap > skin) return std::nullopt;
  return Entry{2 + greater(last.gap, 0.0) / speed / 2, last, false};
}

std::optional<InflatedSolid::CornerPass> InflatedSolid::corner_pass(std::size_t face, Vec from,
                                                                    Vec move, double skin) const {
  const Plane start = plane(face, from);
  const double speed = -dot(start.normal, move);
  if (!runs_into(move, start.normal) || start.gap < -skin || start.gap >= speed)
    return std::nullopt;
  const Vec crossing = from + move * (greater(start.gap, 0.0) / speed);
  const std::optional<std::size_t> other = other_face_near(face, crossing, 2 * skin);
  if (!other || plane(*other, crossing).gap > 2 * skin) return std::nullopt;
  return CornerPass{{(start.gap + skin) / speed, start, false}, *other};
}

Vec InflatedSolid::beside_corner(std::size_t face, std::size_t other, double distance) const {
  const Face& own = faces_[face];
  const Vec end = faces_[face].to;
  const Vec step = Vec{-own.normal.y, own.normal.x} * lesser(distance, length(end - own.from) / 2);
  return (other == faces_.next(face) ? end - step : own.from + step) + own.normal * radius;
}

double InflatedSolid::summit(const Plane& plane, double up) const {
  const double start = faces_[plane.face].from.y * up;
  if (plane.on_corner) return start + radius;
  return greater(start, faces_[plane.face].to.y * up) + radius * plane.normal.y * up;
}

}  // namespace graze::core
