#include "body.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace graze::bindings {

namespace {

/// After this many scans of plain shapes, building their index costs less than going on.
constexpr std::size_t most_scans = 128;

/// A correction is tried at these multiples of half an ulp from the aimed move.
constexpr std::array<float, 7> nudges{0, 1, -1, 2, -2, 4, -4};
constexpr double half_ulp = 0x1p-24;

Vec2 rounded_sum(double x, double y, Vec2 move) {
  return {static_cast<float>(x + double{move.x}), static_cast<float>(y + double{move.y})};
}

Vec2 rounded(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

/// The library's sum: each coordinate is rounded first.
Vec2 float_sum(double x, double y, Vec2 move) {
  return {static_cast<float>(x) + move.x, static_cast<float>(y) + move.y};
}

/// The moves to try along an axis (0 or 1): the library's own, and then those round the aimed one.
std::array<float, nudges.size() + 1> choices(const Body& body, std::size_t axis, float move,
                                             float aimed) {
  double scale = 0;
  for (const double value : {body.place[axis], body.place[axis + 2], double{move}}) {
    if (std::abs(value) <= double{FLT_MAX}) scale = std::max(scale, std::abs(value));
  }
  std::array<float, nudges.size() + 1> moves{move};
  for (std::size_t i = 0; i < nudges.size(); ++i)
    moves[i + 1] = aimed + nudges[i] * static_cast<float>(scale * half_ulp);
  return moves;
}

}  // namespace

Rect rect_of(Kind kind, Vec2 first, Vec2 second) {
  if (kind == Kind::rects) return {first, second};
  if (kind == Kind::rects_xywh) return Rect::from_xywh(first.x, first.y, second.x, second.y);
  const ShapeRef centered = ShapeView::rects_centered(first.x, first.y, second.x, second.y)[0];
  return *centered.get_if<Rect>();
}

ShapeRef Body::after(Vec2 move) const {
  const Vec2 first = rounded_sum(place[0], place[1], move);
  const bool is_size = kind == Kind::rects_xywh || kind == Kind::rects_centered;
  const Vec2 second = is_size ? rounded(place[2], place[3]) : rounded_sum(place[2], place[3], move);
  if (const auto* circle = shape.get_if<Circle>()) return Circle{first, circle->radius};
  if (const auto* capsule = shape.get_if<Capsule>()) return Capsule{first, second, capsule->radius};
  if (const auto* placed = shape.get_if<PlacedProxy>()) return PlacedProxy{placed->proxy, first};
  if (const auto* placed = shape.get_if<PlacedOutline>())
    return PlacedOutline{placed->outline, first, placed->rotation, placed->scale};
  return rect_of(kind, first, second);
}

bool Body::lands_exactly(Vec2 move) const {
  if (const auto* rect = shape.get_if<Rect>()) {
    const ShapeRef rebuilt = after(move);
    return *rebuilt.get_if<Rect>() == translated(*rect, move);
  }
  const auto agree = [&](double x, double y) {
    return rounded_sum(x, y, move) == float_sum(x, y, move);
  };
  return agree(place[0], place[1]) && (kind != Kind::capsules || agree(place[2], place[3]));
}

Vec2 Body::aimed(Vec2 move) const {
  const Vec2 goal = float_sum(place[0], place[1], move);
  const Vec2 reached = rounded_sum(place[0], place[1], move);
  const Vec2 exact = rounded(double{goal.x} - place[0], double{goal.y} - place[1]);
  const auto pick = [](float own, float corrected, bool misses) {
    return misses && std::isfinite(corrected) ? corrected : own;
  };
  return {pick(move.x, exact.x, reached.x != goal.x), pick(move.y, exact.y, reached.y != goal.y)};
}

std::size_t Clearance::overlap_count(const ShapeRef& shape, std::size_t own) {
  if (obstacle_ != nullptr) return overlaps(shape, *obstacle_) ? 1 : 0;
  if (++scans_ == most_scans) {
    indexes_.resize(groups_.size());
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      if (const auto& shapes = groups_[i].shapes) indexes_[i].build(*shapes);
    }
  }
  std::size_t total = 0;
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    const Seen& group = groups_[i];
    const bool is_indexed = group.shapes && !indexes_.empty();
    total += count(shape, is_indexed ? TargetsRef(indexes_[i]) : group.targets,
                   Filter::skipping(group.skip == Seen::self ? own : group.skip, group.mask));
  }
  return total;
}

Vec2 Clearance::kept(const Body& body, Vec2 move, std::size_t own) {
  if (body.lands_exactly(move) || overlap_count(body.after(move), own) == 0) return move;
  // A body may rightly end inside one-way solids, or crushed.
  const std::size_t allowed = overlap_count(translated(body.shape, move), own);
  const Vec2 aimed = body.aimed(move);
  const auto xs = choices(body, 0, move.x, aimed.x), ys = choices(body, 1, move.y, aimed.y);
  // The smallest changes come first, so an axis along which the body is free keeps its move.
  for (std::size_t rank = allowed > 0 ? 0 : 1; rank < xs.size() + ys.size(); ++rank) {
    for (std::size_t i = 0; i <= rank && i < xs.size(); ++i) {
      if (rank - i >= ys.size()) continue;
      const Vec2 tried{xs[i], ys[rank - i]};
      if (overlap_count(body.after(tried), own) <= allowed) return tried;
    }
  }
  return aimed;
}

}  // namespace graze::bindings
