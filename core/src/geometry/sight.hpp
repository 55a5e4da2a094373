#pragma once

// Line of sight against one shape, by orientation tests. The tests are watertight: a corner gets
// the same formula in every rect that shares it, so no line finds a crack between them.

#include <cstddef>
#include <cstdint>

#include "geometry/overlap.hpp"

namespace graze::core {

/// The open segment between two distinct finite points, sorted so that sight is symmetric.
class SightLine {
 public:
  SightLine(Vec2 from, Vec2 to) : vertical_(from.x == to.x) {
    const bool in_order = vertical_ ? from.y < to.y : from.x < to.x;
    ends_[0] = in_order ? from : to;
    ends_[1] = in_order ? to : from;
    const auto size = [](Vec2 end) { return greater(std::abs(end.x), std::abs(end.y)); };
    anchor_ = size(ends_[1]) < size(ends_[0]) ? 1 : 0;
  }

  /// The end that is closer to the origin. Measuring from the other might round away all detail.
  Vec2 anchor() const { return ends_[anchor_]; }
  Vec2 other_end() const { return ends_[1 - anchor_]; }

  /// A rect without area blocks nothing, as no ray hits it.
  LineContact meets(const Rect& given) const {
    const Vec2 a = transposed(ends_[0]);
    const Vec2 b = transposed(ends_[1]);
    const Rect box{transposed(given.min), transposed(given.max)};
    if (!all(box.min.x < box.max.x, box.min.y < box.max.y, box.min.x < b.x, a.x < box.max.x))
      return {};
    if (a.y == b.y) {
      if (!all(box.min.y <= a.y, a.y <= box.max.y)) return {};
      const LineContact::Kind kind = a.y == box.min.y   ? LineContact::Kind::left
                                     : a.y == box.max.y ? LineContact::Kind::right
                                                        : LineContact::Kind::through;
      return {kind, double{box.min.x}, double{box.max.x}};
    }
    if (!all(box.min.y < greater(a.y, b.y), lesser(a.y, b.y) < box.max.y)) return {};
    const Vec direction = to_double(b) - to_double(a);
    const Vec start = to_double(transposed(anchor()));
    const Vec top{double{direction.y > 0 ? box.min.x : box.max.x}, double{box.max.y}};
    const Vec bottom{double{direction.y > 0 ? box.max.x : box.min.x}, double{box.min.y}};
    const double most = cross(direction, top - start);
    const double least = cross(direction, bottom - start);
    if (all(least < 0, 0 < most) || all(least == 0, most == 0))
      return {LineContact::Kind::through, 0, 0};
    if (least == 0) return {LineContact::Kind::left, bottom.x, bottom.x};
    return most == 0 ? LineContact{LineContact::Kind::right, top.x, top.x} : LineContact{};
  }

  LineContact meets(const Circle& circle) const {
    if (holds(circle, ends_[0]) || holds(circle, ends_[1]))
      return {LineContact::Kind::through, 0, 0};
    if (!(circle.radius > 0 && circle.radius * circle.radius > 0)) return {};
    const Vec a = to_double(transposed(anchor()));
    const Vec direction = to_double(transposed(other_end())) - a;
    const Vec center = to_double(transposed(circle.center)) - a;
    const double along = dot(center, direction);
    const double side = cross(direction, center);
    const double reach = double{circle.radius} * double{circle.radius} * dot(direction, direction);
    if (!(0 < along && along < dot(direction, direction) && side * side <= reach)) return {};
    if (side * side < reach) return {LineContact::Kind::through, 0, 0};
    const double place = a.x + direction.x * along / dot(direction, direction);
    return {(side > 0) == (anchor_ == 0) ? LineContact::Kind::left : LineContact::Kind::right,
            place, place};
  }

  /// The bounding box of the line between two coordinates of a `LineContact`.
  Rect box_between(double low, double high) const {
    const Vec start = to_double(transposed(anchor()));
    const Vec direction = to_double(transposed(other_end())) - start;
    const auto at = [&](double place) {
      const double x = clamp(place, double{transposed(ends_[0]).x}, double{transposed(ends_[1]).x});
      return transposed(to_float({x, start.y + (x - start.x) / direction.x * direction.y}));
    };
    return merged({at(low), at(low)}, {at(high), at(high)});
  }

  /// Calls `visit(contact)` for each part that the line meets, until a call returns true.
  template <class Shape, class Visit>
  bool any_contact(const Shape& shape, const Visit& visit) const {
    const auto reaches = [this](const Rect& group) {
      return meets(group).kind != LineContact::Kind::none;
    };
    return any_part(shape, reaches, [&](std::uint32_t /*index*/, const auto& own) {
      const LineContact found = meets(own);
      return found.kind != LineContact::Kind::none && visit(found);
    });
  }

  template <class Visit>
  bool any_contact(const GenericShape& generic, const Visit& visit) const {
    if (const auto* circle = generic.get_if<Circle>()) return any_contact(*circle, visit);
    const Vec start = to_double(anchor());
    const Vec direction = unit(to_double(other_end()) - start);
    return core::any_contact(generic, anchor(), other_end(), [&](LineContact found) {
      const auto place = [&, axis = vertical_ ? 1U : 0U](double distance) {
        return start[axis] + direction[axis] * distance;
      };
      found = {found.kind, lesser(place(found.low), place(found.high)),
               greater(place(found.low), place(found.high))};
      if ((anchor_ == 1) != vertical_ &&
          (found.kind == LineContact::Kind::left || found.kind == LineContact::Kind::right)) {
        found.kind = found.kind == LineContact::Kind::left ? LineContact::Kind::right
                                                           : LineContact::Kind::left;
      }
      return visit(found);
    });
  }

 private:
  /// Swaps x and y if the line is vertical, so that x can be the coordinate along the line.
  Vec2 transposed(Vec2 point) const { return vertical_ ? Vec2{point.y, point.x} : point; }

  bool vertical_;
  Vec2 ends_[2];
  std::size_t anchor_;
};

/// The quadrants around a point that a shape fills, as four bits.
inline std::uint32_t quadrants_in(const Rect& box, Vec2 point) {
  const auto sides = [](float min, float max, float at) {
    return (min < at && at <= max ? 1U : 0U) | (min <= at && at < max ? 2U : 0U);
  };
  const std::uint32_t y = sides(box.min.y, box.max.y, point.y);
  return sides(box.min.x, box.max.x, point.x) * ((y & 1U) | ((y & 2U) << 1U));
}

inline constexpr std::uint32_t all_quadrants = 15;

template <class Shape>
std::uint32_t quadrants_in(const Shape& shape, Vec2 point) {
  return holds(shape, point) ? all_quadrants : 0;
}

}  // namespace graze::core
