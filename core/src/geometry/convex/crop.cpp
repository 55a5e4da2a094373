#include "geometry/convex/crop.hpp"

#include <algorithm>

namespace graze::core {

namespace {

struct Ring {
  void add(const Corner& corner) {
    if (size != 0 && is_zero(corners[size - 1].point - corner.point)) --size;
    if (size < corners.size()) corners[size++] = corner;
  }

  std::size_t size = 0;
  /// Each side of the square adds at most one corner.
  std::array<Corner, simd::most_corners + 4> corners;
};

/// Where a segment has the coordinate `at`. It is measured from the nearer end, which is exact for
/// a segment along the axis, however long.
Vec crossing(Vec inside, Vec outside, std::size_t axis, double at) {
  const Vec from = std::abs(outside[axis] - at) < std::abs(inside[axis] - at) ? outside : inside;
  Vec found = from + (outside - inside) * ((at - from[axis]) / (outside[axis] - inside[axis]));
  found[axis] = at;
  return found;
}

/// The part of a ring on the origin's side of a line.
Ring cut(const Ring& ring, std::size_t axis, double at) {
  Vec outwards{0, 0};
  outwards[axis] = std::copysign(1.0, at);
  const auto is_inside = [&](Vec point) { return dot(point, outwards) <= std::abs(at); };
  Ring kept;
  for (std::size_t i = 0; i < ring.size; ++i) {
    const auto [from, edge] = ring.corners[i];
    const Vec to = ring.corners[(i + 1) % ring.size].point;
    if (is_inside(from)) kept.add({from, edge});
    if (is_inside(from) == is_inside(to)) continue;
    kept.add(is_inside(from) ? Corner{crossing(from, to, axis, at), perpendicular(outwards)}
                             : Corner{crossing(to, from, axis, at), edge});
  }
  if (kept.size > 1 && is_zero(kept.corners[kept.size - 1].point - kept.corners[0].point))
    --kept.size;
  return kept;
}

}  // namespace

bool for_each_cropped(const Convex& part, double reach, FunctionRef<bool(const Convex&)> take) {
  Ring ring;
  for (std::size_t i = 0; i < part.size; ++i) ring.add(part[i]);
  for (std::size_t axis = 0; axis < 2; ++axis) ring = cut(cut(ring, axis, reach), axis, -reach);
  if (ring.size == 0) return true;
  const Corner& first = ring.corners[0];
  if (ring.size < 3)
    return take(Convex::segment(first.point, ring.corners[ring.size - 1].point, part.radius));

  // The pieces are a fan about the first corner.
  for (std::size_t begin = 1; begin + 1 < ring.size; begin += simd::most_corners - 2) {
    Convex piece{std::min(ring.size - begin + 1, simd::most_corners), part.radius, {first}};
    std::copy_n(&ring.corners[begin], piece.size - 1, &piece.corners[1]);
    Corner& last = piece.corners[piece.size - 1];
    if (begin != 1) piece.corners[0].edge = piece[1].point - first.point;
    if (begin + piece.size - 1 != ring.size) last.edge = first.point - last.point;
    if (!take(piece)) return false;
  }
  return true;
}

}  // namespace graze::core
