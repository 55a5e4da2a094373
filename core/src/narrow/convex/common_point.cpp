#include "narrow/convex/common_point.hpp"

#include <array>
#include <optional>
#include <utility>

#include "narrow/figures.hpp"

namespace graze::core {

namespace {

Convex shifted(Convex part, Vec by) {
  for (std::size_t i = 0; i < part.size; ++i) part.corners[i].point = part[i].point + by;
  return part;
}

Gap gap_to(const Convex& part, Vec point, const Frame& frame) {
  return Difference(Convex::segment(point, point, 0), part, {{0, 0}, frame.size}).gap({0, 0});
}

/// The corner or the edge that lies furthest along a direction, and its extent across that.
struct Front {
  double height, low = forever, high = -forever;

  Front(const Convex& part, Vec direction, Vec across, const Frame& frame) {
    const auto noise = [&](Vec point) {
      return frame.noise_at({point.x * direction.x, point.y * direction.y});
    };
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

  void keep_behind(const Face& face) {
    const auto beyond = [&](Vec point) {
      return dot(face.normal, point) - (face.height + face.noise);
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

/// The smaller part is the one to cut, as the other may be endless.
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
    both.keep_behind(frame.face(point, larger[(i + 1) % larger.size].point, edge));
    if (larger.size == 2) both.keep_behind(frame.face(point, point, {edge.y, -edge.x}));
  }
  return both.middle();
}

}  // namespace

Vec touching_point(const Couple& couple, std::size_t i, std::size_t j, Vec at, Vec normal) {
  const Convex a = shifted(couple.a.part(i), at - couple.frame.offset);
  const Convex b = couple.b.part(j);
  const Vec across{-normal.y, normal.x};
  const Front own(a, -normal, across, couple.frame);
  const Front other(b, normal, across, couple.frame);
  const double top = lesser(other.height + b.radius, a.radius - own.height);
  const double bottom = greater(other.height - b.radius, -own.height - a.radius);
  const double height = bottom < top ? (bottom + top) / 2 : lesser(bottom, other.height + b.radius);
  const auto point_at = [&](double place) { return across * place + normal * height; };
  const double low = greater(own.low, other.low);
  const double high = lesser(own.high, other.high);
  if (low <= high) return couple.b.origin + point_at((low + high) / 2);
  // Two corners miss each other by rounding, or one lies on an edge that is all but level.
  const auto miss = [&](double place) {
    return greater(gap_to(a, point_at(place), couple.frame).size,
                   gap_to(b, point_at(place), couple.frame).size);
  };
  return couple.b.origin + point_at(miss(low) < miss(high) ? low : high);
}

Vec2 point_in_both(const Figure& a, const Figure& b) {
  const Couple couple(a, b);
  const std::optional<PartsGap> found = couple.closest({0, 0}, forever);
  if (!found) return {0, 0};
  const Convex own = shifted(couple.a.part(found->part_a), -couple.frame.offset);
  const Convex other = couple.b.part(found->part_b);
  if (found->gap.most + own.radius + other.radius < 0) {
    if (const auto middle = middle_of_overlap(own, other, couple.frame))
      return narrow(couple.b.origin + *middle);
  }
  // A radius reaches into the other part, unless that is too thin there.
  const Vec normal = found->gap.normal;
  const Vec on_core =
      touching_point(couple, found->part_a, found->part_b, {0, 0}, normal) - couple.b.origin;
  const double top = Front(other, normal, {}, couple.frame).height + other.radius;
  const Vec middle = on_core + normal * (top + found->gap.size / 2 - dot(on_core, normal));
  const bool in_both = gap_to(own, middle, couple.frame).is_overlap() &&
                       gap_to(other, middle, couple.frame).is_overlap();
  return narrow(couple.b.origin + (in_both ? middle : on_core));
}

}  // namespace graze::core
