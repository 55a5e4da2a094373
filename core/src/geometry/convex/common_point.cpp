#include "geometry/convex/common_point.hpp"

#include <array>
#include <optional>
#include <utility>

#include "geometry/generic_pairs.hpp"

namespace graze::core {

namespace {

/// A part's support feature: its furthest corner or edge along `direction`, and its span `across`.
struct Support {
  double height, low = forever, high = -forever;

  Support(const Convex& part, Vec direction, Vec across, const Frame& frame) {
    const auto noise = [&](Vec point) { return frame.noise_along(direction, point); };
    Vec top = part[0].point;
    for (std::size_t i = 1; i < part.size; ++i) {
      if (dot(part[i].point, direction) > dot(top, direction)) top = part[i].point;
    }
    height = dot(top, direction);
    for (std::size_t i = 0; i < part.size; ++i) {
      const Vec point = part[i].point;
      if (dot(point, direction) < height - tolerance::corner_width * (noise(point) + noise(top)))
        continue;
      low = lesser(dot(point, across), low);
      high = greater(dot(point, across), high);
    }
  }
};

/// Cuts a polygon by half-planes (Sutherland and Hodgman, 1974).
class Clipped {
 public:
  explicit Clipped(const Convex& part) : size_(part.size) {
    for (std::size_t i = 0; i < size_; ++i) points_[i] = part[i].point;
  }

  /// Keeps what is behind the face or on it, to within the rounding of the face and of each point.
  /// So a polygon that is clipped by both sides of a line keeps its crossing.
  void keep_behind(const Face& face, const Frame& frame) {
    const auto beyond = [&](Vec point) {
      const double noise = frame.noise_along(face.normal, point);
      return dot(face.normal, point) - (face.height + greater(face.noise, noise));
    };
    const auto all = points_;
    const std::size_t size = std::exchange(size_, 0);
    for (std::size_t i = 0; i < size && size_ + 2 <= points_.size(); ++i) {
      const Vec p = all[i];
      const Vec q = all[(i + 1) % size];
      if (beyond(p) <= 0) points_[size_++] = p;
      if ((beyond(p) <= 0) != (beyond(q) <= 0))
        points_[size_++] = p + (q - p) * (beyond(p) / (beyond(p) - beyond(q)));
    }
  }

  std::optional<Vec> middle() const {
    if (size_ == 0) return std::nullopt;
    Vec sum{0, 0};
    for (std::size_t i = 0; i < size_; ++i) sum = sum + points_[i];
    return sum * (1 / static_cast<double>(size_));
  }

 private:
  std::array<Vec, 3 * simd::most_corners> points_{};
  std::size_t size_;
};

/// A point inside both parts. Clips the smaller by the larger, which may be unbounded.
std::optional<Vec> middle_of_overlap(const Convex& a, const Convex& b, const Frame& frame) {
  const auto girth = [](const Convex& part) {
    double sum = 0;
    for (std::size_t i = 1; i < part.size; ++i) sum += length(part[i].point - part[0].point);
    return sum;
  };
  const bool a_is_smaller = girth(a) <= girth(b);
  const Convex& larger = a_is_smaller ? b : a;
  Clipped both(a_is_smaller ? a : b);
  for (std::size_t i = 0; i < larger.size && larger.size > 1; ++i) {
    const auto& [point, edge] = larger[i];
    both.keep_behind(frame.face(point, larger[(i + 1) % larger.size].point, edge), frame);
    if (larger.size == 2) both.keep_behind(frame.face(point, point, {edge.y, -edge.x}), frame);
  }
  return both.middle();
}

}  // namespace

Vec touching_point(const Convex& a, const Convex& b, const Frame& frame, Vec normal) {
  const Vec across{-normal.y, normal.x};
  const Support own(a, -normal, across, frame);
  const Support other(b, normal, across, frame);
  const double top = lesser(other.height + b.radius, a.radius - own.height);
  const double bottom = greater(other.height - b.radius, -own.height - a.radius);
  const double height = bottom < top ? (bottom + top) / 2 : lesser(bottom, other.height + b.radius);
  const auto point_at = [&](double place) { return across * place + normal * height; };
  const double low = greater(own.low, other.low);
  const double high = lesser(own.high, other.high);
  if (low <= high) return point_at((low + high) / 2);
  // The spans are disjoint: two corners miss by rounding, or one lies on an almost level edge.
  const auto miss = [&](double place) {
    return greater(gap_to(a, point_at(place), frame).size, gap_to(b, point_at(place), frame).size);
  };
  double best = miss(low) < miss(high) ? low : high;
  // If both facing edges are almost level, the parts can touch at a corner between the two spans.
  for (const Convex* part : {&a, &b}) {
    for (std::size_t i = 0; i < part->size; ++i) {
      const double place = dot((*part)[i].point, across);
      if (high < place && place < low && miss(place) < miss(best)) best = place;
    }
  }
  return point_at(best);
}

Vec touching_point(const ShapePair& shapes, std::size_t i, std::size_t j, Vec at, Vec normal) {
  return shapes.b.origin + touching_point(shifted(shapes.a.part(i), at - shapes.frame.offset),
                                          shapes.b.part(j), shapes.frame, normal);
}

Vec2 point_in_both(const GenericShape& a, const GenericShape& b) {
  const ShapePair shapes(a, b);
  const std::optional<PartsSeparation> found = shapes.closest({0, 0}, forever);
  if (!found) return {0, 0};
  const Convex own = shifted(shapes.a.part(found->part_a), -shapes.frame.offset);
  const Convex other = shapes.b.part(found->part_b);
  if (found->gap.most + own.radius + other.radius < 0) {
    if (const auto middle = middle_of_overlap(own, other, shapes.frame))
      return to_float(shapes.b.origin + *middle);
  }
  // Only a radius overlaps. Take the middle of the overlap, unless a part is too thin to hold it.
  const Vec normal = found->gap.normal;
  const Vec on_core =
      touching_point(shapes, found->part_a, found->part_b, {0, 0}, normal) - shapes.b.origin;
  const double top = Support(other, normal, {}, shapes.frame).height + other.radius;
  const Vec middle = on_core + normal * (top + found->gap.size / 2 - dot(on_core, normal));
  const bool in_both = gap_to(own, middle, shapes.frame).is_overlap() &&
                       gap_to(other, middle, shapes.frame).is_overlap();
  return to_float(shapes.b.origin + (in_both ? middle : on_core));
}

}  // namespace graze::core
