#pragma once

// How a line of sight meets one shape. A corner is judged by one formula whichever rect it
// belongs to, so no line finds a crack between two that share it.

#include <cstddef>
#include <cstdint>

#include "narrow/overlap.hpp"

namespace graze::core {

/// Two different finite points, in an order that does not depend on which was first. Its ends may
/// touch anything.
class SightLine {
 public:
  SightLine(Vec2 from, Vec2 to) : upright_(from.x == to.x) {
    const bool in_order = upright_ ? from.y < to.y : from.x < to.x;
    ends_[0] = in_order ? from : to;
    ends_[1] = in_order ? to : from;
    const auto size = [](Vec2 end) { return greater(std::abs(end.x), std::abs(end.y)); };
    anchor_ = size(ends_[1]) < size(ends_[0]) ? 1 : 0;
  }

  /// The end that is closer to the origin. Measuring from the other might round away all detail.
  Vec2 anchor() const { return ends_[anchor_]; }
  Vec2 other_end() const { return ends_[1 - anchor_]; }

  /// A rect without area blocks nothing, as no ray hits it.
  Graze meets(const Rect& given) const {
    const Vec2 a = turned(ends_[0]);
    const Vec2 b = turned(ends_[1]);
    const Rect box{turned(given.min), turned(given.max)};
    if (!all(box.min.x < box.max.x, box.min.y < box.max.y, box.min.x < b.x, a.x < box.max.x))
      return {};
    if (a.y == b.y) {
      if (!all(box.min.y <= a.y, a.y <= box.max.y)) return {};
      const Graze::Kind kind = a.y == box.min.y   ? Graze::Kind::left
                               : a.y == box.max.y ? Graze::Kind::right
                                                  : Graze::Kind::through;
      return {kind, double{box.min.x}, double{box.max.x}};
    }
    if (!all(box.min.y < greater(a.y, b.y), lesser(a.y, b.y) < box.max.y)) return {};
    const Vec way = wide(b) - wide(a);
    const Vec start = wide(turned(anchor()));
    const Vec top{double{way.y > 0 ? box.min.x : box.max.x}, double{box.max.y}};
    const Vec bottom{double{way.y > 0 ? box.max.x : box.min.x}, double{box.min.y}};
    const double most = cross(way, top - start);
    const double least = cross(way, bottom - start);
    if (all(least < 0, 0 < most) || all(least == 0, most == 0)) return {Graze::Kind::through, 0, 0};
    if (least == 0) return {Graze::Kind::left, bottom.x, bottom.x};
    return most == 0 ? Graze{Graze::Kind::right, top.x, top.x} : Graze{};
  }

  Graze meets(const Circle& circle) const {
    if (holds(circle, ends_[0]) || holds(circle, ends_[1])) return {Graze::Kind::through, 0, 0};
    if (!(circle.radius > 0 && circle.radius * circle.radius > 0)) return {};
    const Vec a = wide(turned(anchor()));
    const Vec way = wide(turned(other_end())) - a;
    const Vec center = wide(turned(circle.center)) - a;
    const double along = dot(center, way);
    const double side = cross(way, center);
    const double reach = double{circle.radius} * double{circle.radius} * dot(way, way);
    if (!(0 < along && along < dot(way, way) && side * side <= reach)) return {};
    if (side * side < reach) return {Graze::Kind::through, 0, 0};
    const double place = a.x + way.x * along / dot(way, way);
    return {(side > 0) == (anchor_ == 0) ? Graze::Kind::left : Graze::Kind::right, place, place};
  }

  /// Calls `visit(graze, box)` for the parts that it meets, until that returns true. The box holds
  /// the touch.
  template <class Shape, class Visit>
  bool any_graze(const Shape& shape, const Visit& visit) const {
    const auto reaches = [this](const Rect& group) {
      return meets(group).kind != Graze::Kind::none;
    };
    return any_part(shape, reaches, [&](std::uint32_t /*index*/, const auto& own) {
      const Graze found = meets(own);
      return found.kind != Graze::Kind::none && visit(found, culling_box(own));
    });
  }

  template <class Visit>
  bool any_graze(const Figure& figure, const Visit& visit) const {
    if (const auto* circle = figure.get_if<Circle>()) return any_graze(*circle, visit);
    const Vec start = wide(anchor());
    const Vec way = unit(wide(other_end()) - start);
    return core::any_graze(figure, anchor(), other_end(), [&](Graze found) {
      const Vec2 first = narrow(start + way * found.low);
      const Vec2 last = narrow(start + way * found.high);
      const auto place = [&, axis = upright_ ? 1U : 0U](double distance) {
        return start[axis] + way[axis] * distance;
      };
      found = {found.kind, lesser(place(found.low), place(found.high)),
               greater(place(found.low), place(found.high))};
      if ((anchor_ == 1) != upright_ &&
          (found.kind == Graze::Kind::left || found.kind == Graze::Kind::right)) {
        found.kind = found.kind == Graze::Kind::left ? Graze::Kind::right : Graze::Kind::left;
      }
      return visit(found, merged({first, first}, {last, last}));
    });
  }

 private:
  /// So that the line always runs along x somewhat.
  Vec2 turned(Vec2 point) const { return upright_ ? Vec2{point.y, point.x} : point; }

  bool upright_;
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
