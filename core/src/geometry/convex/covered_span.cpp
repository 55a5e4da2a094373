#include "geometry/convex/covered_span.hpp"

#include "geometry/convex/minkowski_difference.hpp"

namespace graze::core {

namespace {

/// One face of a cover, moved out by the radius, in the terms of the edge's line.
struct CoverFace {
  CoverFace(const EdgeLine& edge, const Convex& cover, std::size_t i, double radius) {
    const Vec normal = outward_normal(cover[i].edge);
    const Vec from = cover[i].point + normal * radius;
    const Vec to = cover[(i + 1) % cover.size].point + normal * radius;
    facing = dot(normal, edge.normal);
    slope = dot(normal, edge.along());
    room = dot(normal, manhattan(from) <= manhattan(to) ? from : to) - facing * edge.height;
    span = {lesser(dot(from, edge.along()), dot(to, edge.along())),
            greater(dot(from, edge.along()), dot(to, edge.along()))};
  }

  /// Whether the face's line stays within `slack` of the edge's line over a stretch.
  bool lies_on(Span stretch, double slack) const {
    return std::abs(slope) < tolerance::flush_slope &&
           std::abs(room - slope * stretch.low) <= slack &&
           std::abs(room - slope * stretch.high) <= slack;
  }

  /// The line is behind the face where `slope * distance <= room`.
  double facing, slope, room;
  Span span;
};

}  // namespace

Span covered_span(const EdgeLine& edge, const Convex& cover, double radius, double slack,
                  Flush flush) {
  const bool is_round = radius > slack;
  if (!is_round && cover.size < 3) return {};

  const Span extent = extent_of(cover, edge.along());
  const Span beside{clamp(extent.low + cover.radius, edge.span.low, edge.span.high),
                    clamp(extent.high - cover.radius, edge.span.low, edge.span.high)};
  Span clipped = extent;
  Span rim;
  const auto add_to_rim = [&](double low, double high) {
    rim = {lesser(low, rim.low), greater(high, rim.high)};
  };
  for (std::size_t i = 0; i < cover.size && cover.size > 1; ++i) {
    const CoverFace face(edge, cover, i, radius);
    if (face.lies_on(beside, slack)) {
      if (face.facing > 0 && flush == Flush::exposed) return {};
      add_to_rim(face.span.low, face.span.high);
    } else if (face.slope != 0) {
      const double crossing = face.room / face.slope;
      if (face.slope > 0) clipped.high = lesser(crossing, clipped.high);
      if (face.slope < 0) clipped.low = greater(crossing, clipped.low);
      const Vec point = edge.point_at(crossing);
      if (dot(point - cover[i].point, cover[i].edge) >= 0 &&
          dot(point - cover[(i + 1) % cover.size].point, cover[i].edge) <= 0)
        add_to_rim(crossing, crossing);
    } else if (face.room < 0) {
      return {};
    }
  }
  if (!is_round) return clipped;

  // The line enters and leaves a rounded part through a face or through the disc round a corner.
  for (std::size_t i = 0; i < cover.size; ++i) {
    const double aside = std::abs(dot(cover[i].point, edge.normal) - edge.height);
    if (!(aside < radius - slack)) continue;
    const double half_chord = std::sqrt((radius - aside) * (radius + aside));
    const double middle = dot(cover[i].point, edge.along());
    add_to_rim(middle - half_chord, middle + half_chord);
  }
  return rim;
}

}  // namespace graze::core
