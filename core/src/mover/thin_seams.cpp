#include "mover/thin_seams.hpp"

namespace graze::core {

namespace {

/// Whether the point is beside a corner that ends the plane's face, and is more than a slight bend.
bool is_at_end(const InflatedSolid& inflated, const InflatedSolid::Plane& plane, Vec point,
               double skin) {
  const auto other =
      inflated.other_face_near(plane.face, point, skin * tolerance::deepest_in_seams);
  return other && dot(inflated.plane(*other, point).normal, plane.normal) < 0.75;
}

/// Whether another part of the body touches the same solid, from the side opposite to `normal`.
bool has_second_body_part(const Body& body, const InflatedSolid& inflated, Vec point, Vec normal) {
  InflatedSolid twin;
  twin.part = inflated.part;
  for (std::size_t i = 0; i < body.parts(); ++i) {
    if (i == inflated.body_part) continue;
    twin.inflate(body.part(i), false, body.skin);
    const InflatedSolid::Plane plane = twin.nearest(point);
    if (plane.gap <= body.skin && dot(plane.normal, normal) < -0.5 &&
        !is_at_end(twin, plane, point, body.skin))
      return true;
  }
  return false;
}

/// Whether a thin part of the body is deep in another solid at a point, and thin along `normal`.
bool has_second_solid(const SolidCache& around, const InflatedSolid& inflated, Vec point,
                      Vec normal, double now) {
  const double skin = around.body.skin;
  const Span width = extent_of(around.body.part(inflated.body_part), normal);
  if (width.high - width.low > skin * tolerance::buried_in_skins) return false;
  const Vec place = point + inflated.shift_at(now);
  bool found = false;
  around.for_each_at(place, now, [&](const InflatedSolid& other) {
    found = found || (other.body_part == inflated.body_part &&
                      (inflated.solid.one_way || !other.solid.one_way) &&
                      other.nearest(place - other.shift_at(now)).gap < -skin);
  });
  return found;
}

/// Whether a point on a face of the inflated solid has a second part on its outer side.
bool has_second_part(const SolidCache& around, const InflatedSolid& inflated, Vec point, Vec normal,
                     double now) {
  if (!inflated.has_thin_body) return has_second_body_part(around.body, inflated, point, normal);
  const double step = around.body.skin * tolerance::probe_in_skins / 2;
  return has_second_solid(around, inflated, point + normal * step, normal, now);
}

}  // namespace

bool lies_in_seam(const SolidCache& around, const InflatedSolid& inflated, Vec place, double now) {
  const double skin = around.body.skin;
  const Vec point = place - inflated.shift_at(now);
  const InflatedSolid::Plane plane = inflated.nearest(point);
  return plane.gap <= skin && plane.gap >= -skin * tolerance::buried_in_skins &&
         !is_at_end(inflated, plane, point, skin) &&
         has_second_part(around, inflated, point - plane.normal * plane.gap, plane.normal, now);
}

bool is_seam(const SolidCache& around, const InflatedSolid& inflated, std::size_t side,
             std::size_t front, double now) {
  const double step = around.body.skin * tolerance::probe_in_skins;
  const Vec normal = inflated.plane(side, {0, 0}).normal;
  if (has_second_part(around, inflated, inflated.beside_corner(side, front, step), normal, now))
    return true;
  // A solid that only touches this corner, diagonally, closes the way too.
  const Vec across = inflated.plane(front, {0, 0}).normal * (step / 2);
  return inflated.has_thin_body &&
         has_second_part(around, inflated, inflated.beside_corner(side, front, 0) + across, normal,
                         now);
}

std::optional<InflatedSolid::Entry> seam_entry(const SolidCache& around,
                                               const InflatedSolid& inflated, const SubStep& step) {
  for (std::size_t face = 0; face < inflated.faces(); ++face) {
    const auto pass = inflated.corner_pass(face, step.from_for(inflated.solid),
                                           step.move_for(inflated.solid), around.body.skin);
    if (pass && is_seam(around, inflated, pass->other_face, face, step.now)) return pass->entry;
  }
  return std::nullopt;
}

}  // namespace graze::core
