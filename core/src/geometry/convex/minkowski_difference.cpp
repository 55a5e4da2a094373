#include "geometry/convex/minkowski_difference.hpp"

#include <algorithm>

#include "geometry/time_span.hpp"

namespace graze::core {

namespace {

/// The time to close `gap` at the negative `speed`. A gap within `noise` counts as closed.
double time_across(double gap, double noise, double speed) {
  return gap <= noise ? 0 : gap / -speed;
}

bool lies_along(const Face& face, Vec point) {
  return dot(point - face.from, face.along()) >= 0 && dot(face.to - point, face.along()) >= 0;
}

/// Whether the part is a box as `Convex::box` makes one.
bool is_axis_aligned_box(const Convex& part) {
  return part.size == 4 && part[0].edge.x > 0 && part[0].edge.y == 0 && part[1].edge.x == 0 &&
         part[2].edge.y == 0 && part[3].edge.x == 0;
}

}  // namespace

void MinkowskiDifference::assign(const Convex& a, const Convex& b, const Frame& own_frame) {
  frame = own_frame;
  radius = a.radius + b.radius;
  has_thin_part = a.is_thin() || b.is_thin();
  is_thin = a.is_thin() && b.is_thin();
  if (is_axis_aligned_box(b) && (a.size == 1 || is_axis_aligned_box(a))) {
    const Vec min = (b[0].point - a[a.size / 2].point) + frame.offset;
    const Vec max = (b[2].point - a[0].point) + frame.offset;
    const auto face = [&](Vec from, Vec to, Vec normal, double height) {
      return Face{from, to, normal, height, frame.noise_at({height, 0})};
    };
    size_ = 4;
    faces_[0] = face(min, {max.x, min.y}, {0, -1}, -min.y);
    faces_[1] = face({max.x, min.y}, max, {1, 0}, max.x);
    faces_[2] = face(max, {min.x, max.y}, {0, 1}, max.y);
    faces_[3] = face({min.x, max.y}, min, {-1, 0}, -min.x);
    return;
  }
  std::size_t size = 0;
  for_each_face(a, b, own_frame, [&](const Face& face) { faces_[size++] = face; });
  size_ = size;
}

// A right angle from `std::cos` leaves edges of the two parts almost parallel. Rounding hides which
// of the two faces a point lies beside, so the longer face replaces both.
void MinkowskiDifference::merge_straight_corners(double slack) {
  for (std::size_t i = 0; i < size_ && size_ > 2; ++i) {
    const double bend = std::abs(cross(faces_[i].normal, faces_[next(i)].normal));
    if (bend > tolerance::same_slope) [[likely]]
      continue;
    const Face own = faces_[i];
    const Face following = faces_[next(i)];
    const double own_length = length(own.to - own.from);
    const double following_length = length(following.to - following.from);
    if (dot(own.normal, following.normal) < 0 ||
        lesser(own_length, following_length) * bend > slack)
      continue;
    const Face& longer = own_length > following_length ? own : following;
    faces_[next(i)] = {own.from, following.to, longer.normal, longer.height, longer.noise};
    std::copy(faces_.data() + i + 1, faces_.data() + size_, faces_.data() + i);
    --size_;
    --i;
  }
}

Separation MinkowskiDifference::gap(Vec point) const {
  SeparationFinder finder(frame, point);
  for (std::size_t i = 0; i < size_; ++i) finder.add(faces_[i]);
  return finder.finish(radius);
}

std::optional<CastHit> MinkowskiDifference::entry(Vec move) const {
  if (is_zero(move)) return std::nullopt;
  if (radius > 0) {
    if (auto found = round_entry(move)) return found;
  }
  // `round_entry` ignores a radius below the noise, so always try the bare polygon too.
  if (auto found = sharp_entry(move)) return found;
  return crossing(move);
}

// Clips the move by each face (Cyrus and Beck, 1978), with the face moved inwards by its noise.
std::optional<CastHit> MinkowskiDifference::sharp_entry(Vec move) const {
  TimeSpan deep{-forever, 1};
  std::size_t entered = 0;
  double t = 0;
  for (std::size_t i = 0; i < size_; ++i) {
    const Face& face = faces_[i];
    const double speed = dot(face.normal, move);
    const double depth = face.height - face.noise;
    if (speed < 0) {
      t = greater(time_across(-face.height, face.noise, speed), t);
      if (depth / speed > deep.enter) entered = i;
      deep.enter = greater(depth / speed, deep.enter);
    } else if (!(depth > 0)) {
      return std::nullopt;
    } else if (speed > 0) {
      deep.leave = lesser(depth / speed, deep.leave);
    }
  }
  if (!(greater(deep.enter, 0.0) < deep.leave) || deep.enter == -forever) return std::nullopt;
  return hit_on(entered, t, move);
}

// On a corner the more vertical normal wins, as for rects, so that a body lands there.
CastHit MinkowskiDifference::hit_on(std::size_t entered, double t, Vec move) const {
  const Vec place = move * t;
  const double glancing = manhattan(move) * tolerance::same_slope;
  Vec normal = faces_[entered].normal;
  for (std::size_t i = 0; i < size_; ++i) {
    const Face& face = faces_[i];
    const double width =
        tolerance::corner_width * greater(face.noise, frame.noise_at(place)) + frame.turn_slack / 4;
    if (std::abs(face.normal.y) > std::abs(normal.y) + tolerance::level_normals &&
        dot(face.normal, move) < -glancing && face.height - dot(face.normal, place) <= width)
      normal = face.normal;
  }
  return {t, normal};
}

// The earliest of the faces, moved out by the radius, and of the discs round the corners.
std::optional<CastHit> MinkowskiDifference::round_entry(Vec move) const {
  std::optional<CastHit> best;
  double earliest = 1;
  for (std::size_t i = 0; i < size_; ++i) {
    const Face& face = faces_[i];
    const double speed = dot(face.normal, move);
    const double gap = -(face.height + radius);
    if (speed < 0 && gap >= -face.noise && radius > face.noise) {
      const double deep = (gap + face.noise) / -speed;
      if (deep < earliest && lies_along(face, move * deep)) {
        earliest = deep;
        const double t = time_across(gap, face.noise, speed);
        const double along = dot(move, face.along());
        // A move almost parallel to the face may reach its line long before the face itself.
        const Vec end = along > 0 ? face.from : face.to;
        best = {along != 0 ? clamp(dot(end, face.along()) / along, t, deep) : t, face.normal};
      }
    }

    const double noise = frame.noise_at(face.from);
    if (!(radius > noise && dot(face.from, move) > 0)) continue;
    const double deep = inside_disc(-face.from, move, radius - noise).enter;
    if (!(deep < earliest)) continue;
    earliest = deep;
    const double t =
        length(face.from) - radius <= noise ? 0 : inside_disc(-face.from, move, radius).enter;
    const Vec normal = move * t - face.from;
    best = {greater(t, 0.0), unit(dot(normal, move) < 0 ? normal : move * deep - face.from)};
  }
  return best;
}

// Crosses a difference without area. An end within half the noise of the path is left to seams.cpp.
std::optional<CastHit> MinkowskiDifference::crossing(Vec move) const {
  const Vec direction = unit(move);
  const auto is_beside = [&](Vec end, double side) {
    return side * cross(direction, end) > frame.noise_along(perpendicular(direction), end) / 2;
  };
  for (std::size_t i = 0; i < size_; ++i) {
    const Face& face = faces_[i];
    const double speed = dot(face.normal, move);
    if (-face.height > face.noise && face.noise - face.height < -speed && is_beside(face.from, 1) &&
        is_beside(face.to, -1)) {
      return CastHit{face.height / speed, face.normal};
    }
  }
  return std::nullopt;
}

double MinkowskiDifference::exit(Vec direction, double clearance) const {
  const double reach = radius + clearance;
  double by_faces = forever;
  double by_rim = 0;
  for (std::size_t i = 0; i < size_; ++i) {
    const Face& face = faces_[i];
    by_rim = greater(inside_disc(-face.from, direction, reach).leave, by_rim);
    const double speed = dot(face.normal, direction);
    if (!(speed > 0)) continue;
    const double distance = (face.height + reach) / speed;
    by_faces = lesser(distance, by_faces);
    if (lies_along(face, direction * distance)) by_rim = greater(distance, by_rim);
  }
  return reach > 0 || by_faces == forever ? by_rim : by_faces;
}

double MinkowskiDifference::width(Vec direction) const {
  double low = forever;
  double high = -forever;
  for (std::size_t i = 0; i < size_; ++i) {
    low = lesser(dot(faces_[i].from, direction), low);
    high = greater(dot(faces_[i].from, direction), high);
  }
  return high - low + 2 * radius;
}

}  // namespace graze::core
