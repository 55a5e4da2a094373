#include "character/barrier.hpp"

#include "narrow/convex/difference.hpp"
#include "narrow/time_span.hpp"

namespace graze::core {

namespace {

/// Whether it is a box as `Convex::box` makes one.
bool is_upright_box(const Convex& part) {
  return part.size == 4 && part[0].edge.x > 0 && part[0].edge.y == 0 && part[1].edge.x == 0 &&
         part[2].edge.y == 0 && part[3].edge.x == 0;
}

}  // namespace

void Barrier::grow_by(const Convex& body, double skin) {
  radius = body.radius + part.radius;
  round_ = radius > tolerance::touch_in_skins * skin;
  WideRect core{{forever, forever}, {-forever, -forever}};
  if (is_upright_box(part) && (body.size == 1 || is_upright_box(body))) {
    const Vec min = part[0].point - body[body.size / 2].point;
    const Vec max = part[2].point - body[0].point;
    core = {min, max};
    size_ = 4;
    faces_[0] = {min, {0, -1}, -min.y};
    faces_[1] = {{max.x, min.y}, {1, 0}, max.x};
    faces_[2] = {max, {0, 1}, max.y};
    faces_[3] = {{min.x, max.y}, {-1, 0}, -min.x};
  } else {
    std::size_t size = 0;
    for_each_face(body, part, Frame{{0, 0}, 0}, [&](const Face& face) {
      faces_[size++] = {face.from, face.normal, face.height};
      core = merged(face.from, core);
    });
    size_ = size;
  }
  bounds = {core.min - Vec{radius, radius}, core.max + Vec{radius, radius}};
}

std::size_t Barrier::furthest_face(Vec point) const {
  std::size_t best = 0;
  double most = -forever;
  for (std::size_t i = 0; i < size_; ++i) {
    const double beyond = dot(faces_[i].normal, point) - faces_[i].height;
    best = beyond > most ? i : best;
    most = greater(beyond, most);
  }
  return best;
}

inline std::size_t Barrier::corner_beside(std::size_t face, Vec point) const {
  const Side& own = faces_[face];
  if (!round_ || (size_ > 2 && dot(own.normal, point) <= own.height)) return none;
  if (cross(own.normal, point - own.from) < 0) return face;
  if (cross(own.normal, point - faces_[next(face)].from) > 0) return next(face);
  return none;
}

Barrier::Plane Barrier::tangent(std::size_t corner, Vec towards, Vec point) const {
  const Vec normal = unit(towards - faces_[corner].from);
  return {normal, dot(normal, point - faces_[corner].from) - radius, corner, true};
}

Barrier::Plane Barrier::nearest(Vec point) const {
  const std::size_t face = furthest_face(point);
  const std::size_t corner = corner_beside(face, point);
  return corner != none ? tangent(corner, point, point) : plane(face, point);
}

// Clips the move by the faces. If it comes in beside a round corner, only that can be in its way.
inline std::optional<Barrier::Entry> Barrier::deep_entry(Vec from, Vec move, double skin) const {
  TimeSpan span{-forever, 1};
  std::size_t face = 0;
  for (std::size_t i = 0; i < size_; ++i) {
    const double gap = plane(i, from).gap + skin;
    const double speed = dot(faces_[i].normal, move);
    if (gap < 0) {
      if (speed > 0 && gap + speed > 0) span.leave = lesser(-gap / speed, span.leave);
      continue;
    }
    if (!(gap < -speed)) return std::nullopt;
    // On an exact corner, landing serves a game better than stopping.
    const double t = gap / -speed;
    if (t > span.enter ||
        (t == span.enter && std::abs(faces_[i].normal.y) > std::abs(faces_[face].normal.y))) {
      span.enter = t;
      face = i;
    }
  }
  const double t = greater(span.enter, 0.0);
  if (!(t < span.leave)) return std::nullopt;
  if (span.enter < 0) face = furthest_face(from);
  const std::size_t corner = corner_beside(face, from + move * t);
  if (corner == none) return Entry{t, plane(face, from), span.enter < 0};
  const TimeSpan disc = inside_disc(from - faces_[corner].from, move, radius - skin);
  if (!(disc.enter < 1 && disc.leave > 0)) return std::nullopt;
  const double in_disc = greater(disc.enter, 0.0);
  return Entry{in_disc, tangent(corner, from + move * in_disc, from), disc.enter < 0};
}

std::optional<Barrier::Entry> Barrier::entry(Vec from, Vec move, double skin) const {
  if (std::optional<Entry> deep = deep_entry(from, move, skin)) return deep;
  const Vec end = from + move;
  if (plane(furthest_face(end), end).gap >= 0) return std::nullopt;
  Plane last = nearest(end);
  if (!(last.gap < 0) || !runs_into(move, last.normal)) return std::nullopt;
  // Along one face of a corner, the other is the seam with the next solid.
  const std::optional<std::size_t> other = other_face_near(last.face, end, skin);
  if (other && !runs_into(move, faces_[*other].normal)) return std::nullopt;
  const double speed = -dot(last.normal, move);
  last.gap += speed;
  // A glancing move from afar starts behind that plane, which then says nothing of where it enters.
  if (last.gap < 0 && nearest(from).gap > skin) return std::nullopt;
  return Entry{2 + greater(last.gap, 0.0) / speed / 2, last, false};
}

Vec Barrier::beside_corner(std::size_t face, std::size_t other, double distance) const {
  const Side& own = faces_[face];
  const Vec end = faces_[next(face)].from;
  const Vec step = Vec{-own.normal.y, own.normal.x} * lesser(distance, length(end - own.from) / 2);
  return (other == next(face) ? end - step : own.from + step) + own.normal * radius;
}

double Barrier::summit(const Plane& plane, double up) const {
  const double start = faces_[plane.face].from.y * up;
  if (plane.on_corner) return start + radius;
  return greater(start, faces_[next(plane.face)].from.y * up) + radius * plane.normal.y * up;
}

}  // namespace graze::core
