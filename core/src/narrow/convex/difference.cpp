#include "narrow/convex/difference.hpp"

#include <utility>

#include "narrow/time_span.hpp"

namespace graze::core {

namespace {

/// When a point from 0 reaches a height that it is `gap` away from. A gap of noise is none.
double time_across(double gap, double noise, double speed) {
  return gap <= noise ? 0 : gap / -speed;
}

bool lies_along(const Face& face, Vec point) {
  return dot(point - face.from, face.along()) >= 0 && dot(face.to - point, face.along()) >= 0;
}

}  // namespace

Difference::Difference(const Convex& a, const Convex& b, const Frame& own_frame)
    : frame(own_frame),
      radius(a.radius + b.radius),
      has_thin_part(a.is_thin() || b.is_thin()),
      is_thin(a.is_thin() && b.is_thin()) {
  for_each_face(a, b, frame, [this](const Face& face) { faces_[size_++] = face; });
}

Gap Difference::gap(Vec point) const {
  GapFinder finder(frame, point);
  for (std::size_t i = 0; i < size_; ++i) finder.add(faces_[i]);
  return finder.finish(radius);
}

std::optional<Meeting> Difference::entry(Vec move) const {
  if (is_zero(move)) return std::nullopt;
  if (radius > 0) {
    if (auto found = round_entry(move)) return found;
  }
  // A radius that drowns in the noise is none, so the parts within it count in any case.
  if (auto found = sharp_entry(move)) return found;
  return crossing(move);
}

// Clips the move by each face (Cyrus and Beck, 1978), drawn in by its noise.
std::optional<Meeting> Difference::sharp_entry(Vec move) const {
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
  return meeting_on(entered, t, move);
}

Meeting Difference::meeting_on(std::size_t i, double t, Vec move) const {
  const Face& face = faces_[i];
  const auto is_at = [&](Vec corner) {
    return std::abs(dot(move * t - corner, face.along())) <=
           tolerance::corner_width * frame.noise_at(corner);
  };
  const bool at_start = is_at(face.from);
  if (!at_start && !is_at(face.to)) return {t, face.normal, std::nullopt};
  const Face& other = at_start ? before(i) : faces_[i + 1 == size_ ? 0 : i + 1];
  const double sign = at_start ? 1 : -1;
  std::array<Meeting::Choice, 2> both{
      {{face.normal, face.along() * sign}, {other.normal, other.along() * -sign}}};
  // As for rects, landing serves a game better than stopping.
  if (dot(other.normal, move) < 0 && std::abs(other.normal.y) > std::abs(face.normal.y)) {
    std::swap(both[0], both[1]);
  }
  return {t, both[0].normal, both};
}

// The earliest of the faces, moved out by the radius, and of the discs round the corners.
std::optional<Meeting> Difference::round_entry(Vec move) const {
  std::optional<Meeting> best;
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
        // A move that all but runs along the face may reach its line long before the face itself.
        const Vec end = along > 0 ? face.from : face.to;
        best = {along != 0 ? clamp(dot(end, face.along()) / along, t, deep) : t, face.normal,
                std::nullopt};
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
    best = {greater(t, 0.0), unit(dot(normal, move) < 0 ? normal : move * deep - face.from),
            std::nullopt};
  }
  return best;
}

// An end that is any closer to the way counts as on it, as it does in seams.cpp.
std::optional<Meeting> Difference::crossing(Vec move) const {
  const Vec way = unit(move);
  const auto is_beside = [&](Vec end, double side) {
    return side * cross(way, end) > frame.noise_at({way.y * end.x, way.x * end.y}) / 2;
  };
  for (std::size_t i = 0; i < size_; ++i) {
    const Face& face = faces_[i];
    const double speed = dot(face.normal, move);
    if (-face.height > face.noise && face.noise - face.height < -speed && is_beside(face.from, 1) &&
        is_beside(face.to, -1)) {
      return Meeting{face.height / speed, face.normal, std::nullopt};
    }
  }
  return std::nullopt;
}

double Difference::exit(Vec direction, double clearance) const {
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

double Difference::width(Vec direction) const {
  double low = forever;
  double high = -forever;
  for (std::size_t i = 0; i < size_; ++i) {
    low = lesser(dot(faces_[i].from, direction), low);
    high = greater(dot(faces_[i].from, direction), high);
  }
  return high - low + 2 * radius;
}

}  // namespace graze::core
