#include "geometry/convex/free_sector.hpp"

#include <tuple>

namespace graze::core {

namespace {

/// The diamond angle: rises from 0 to 4 over a full turn. Unlike `atan2`, it is reproducible.
double pseudo_angle(double cos, double sin) {
  const double share = sin / (std::abs(cos) + std::abs(sin));
  return cos < 0 ? 2 - share : share >= -tolerance::same_slope ? greater(share, 0.0) : 4 + share;
}

}  // namespace

void FreeSector::add_ray(Vec direction, Vec normal, double bend) {
  const bool clockwise = cross(direction, normal) > 0;
  const double sin = cross(back_, direction);
  const double angle = pseudo_angle(dot(back_, direction), clockwise ? -sin : sin) + bend;
  Bound& bound = bounds_[clockwise ? 1 : 0];
  if (std::tie(angle, normal.x, normal.y) < std::tie(bound.angle, bound.normal.x, bound.normal.y))
    bound = {angle, normal};
}

void FreeSector::add(const MinkowskiDifference& pair, Vec place, double slack) {
  const Separation gap = pair.gap(place);
  if (!(std::abs(gap.size) <= slack)) return;
  const Vec aside = Vec{-back_.y, back_.x} * tolerance::beside_ray;
  std::array<bool, 2> fills{true, true};
  const auto add_face = [&](Vec normal, bool onwards, bool backwards, double bend) {
    const Vec along{-normal.y, normal.x};
    if (onwards) add_ray(along, normal, bend);
    if (backwards) add_ray(-along, normal, bend);
    fills = {fills[0] && dot(back_ + aside, normal) < 0,
             fills[1] && dot(back_ - aside, normal) < 0};
  };

  bool on_face = false;
  for (std::size_t i = 0; i < pair.size(); ++i) {
    const Face& face = pair[i];
    const double behind = dot(place - face.from, face.along());
    const double ahead = dot(face.to - place, face.along());
    if (pair.radius > slack) {
      on_face = on_face || is_zero(face.normal - gap.normal);
    } else if (std::abs(dot(face.normal, place) - face.height - pair.radius) <= slack &&
               lesser(behind, ahead) >= -slack) {
      on_face = true;
      add_face(face.normal, ahead > slack, behind > slack, 0);
    }
  }
  if (pair.radius > slack) {
    // A round corner can turn by this angle from a face and still lie within `slack` of the face.
    add_face(gap.normal, true, true, on_face ? 0 : 4 * std::sqrt(slack / pair.radius));
  } else if (!on_face) {
    return;
  }
  closed_ = {closed_[0] || fills[0], closed_[1] || fills[1]};
}

bool FreeSector::is_narrower_than(const FreeSector& other) const {
  return bounds_[0].angle < other.bounds_[0].angle - tolerance::same_slope ||
         bounds_[1].angle < other.bounds_[1].angle - tolerance::same_slope;
}

bool FreeSector::has_bounds_of(const FreeSector& other) const {
  const auto are_equal = [](const Bound& a, const Bound& b) {
    return a.angle == b.angle && is_zero(a.normal - b.normal);
  };
  return are_equal(bounds_[0], other.bounds_[0]) && are_equal(bounds_[1], other.bounds_[1]) &&
         closed_ == other.closed_;
}

std::optional<Vec> FreeSector::normal() const {
  std::optional<Vec> best;
  for (const Bound& bound : bounds_) {
    if (dot(bound.normal, back_) > tolerance::same_slope &&
        (!best || std::abs(bound.normal.y) > std::abs(best->y) + tolerance::level_normals))
      best = bound.normal;
  }
  return best;
}

}  // namespace graze::core
