#include "mover/body.hpp"

#include "geometry/convex/nearby_parts.hpp"

namespace graze::core {

namespace {

/// The two points of a shape that a move rounds separately.
DoubleRect handles_of(const GenericShape& generic) {
  if (const auto* rect = generic.get_if<Rect>()) return to_double(*rect);
  if (const auto* capsule = generic.get_if<Capsule>())
    return {to_double(capsule->a), to_double(capsule->b)};
  const auto* placed = generic.get_if<PlacedProxy>();
  const Vec only = to_double(placed != nullptr ? placed->position : anchor(generic, {}));
  return {only, only};
}

/// The power of two at or below a magnitude.
double binade_of(double value) {
  return bit_copy<double>(bit_copy<std::uint64_t>(value) & (std::uint64_t{0x7FF} << 52U));
}

/// An upper bound on the far edge of a rect that the game rebuilds from `moved_min` and
/// its size. That size is known only to within the rounding of `max`, unless it is a round number.
float rebuilt_max(float min, float max, float moved_min) {
  if (moved_min == min || min == max) return min == max ? moved_min : max;
  const double size = double{max} - double{min};
  const double ulp = binade_of(double{max}) * 2 * double{tolerance::rounding};
  const double unit = greater(binade_of(size) * tolerance::round_size, 16 * ulp);
  const double round = std::floor(size / unit + 0.5) * unit;
  const bool is_round = static_cast<float>(double{min} + round) == max;
  return moved_min + static_cast<float>(is_round ? round : size + ulp / 2);
}

/// Estimates a part's least width as area over perimeter, which is at least half of the truth.
template <class Measure>
double thickness_of(const Convex& part, Measure measure) {
  double twice_area = 0;
  double girth = 0;
  for (std::size_t i = 0; i < part.size && part.size > 2; ++i) {
    const Vec next = part[i + 1 == part.size ? 0 : i + 1].point;
    twice_area += cross(part[i].point - part[0].point, next - part[0].point);
    girth += measure(next - part[i].point);
  }
  return 2 * part.radius + (girth > 0 ? twice_area / girth : 0);
}

}  // namespace

bool is_thin(const Convex& part, double width) { return thickness_of(part, manhattan) <= width; }

Body::Body(const GenericShape& shape, const Viewpoint& own_view, Vec travel, const Vec2* rect_size)
    : generic(shape),
      view(own_view),
      start_(handles_of(shape).min),
      rect_size_(rect_size),
      shape_(shape, start_) {
  origin = start_ + view.lead;
  const Rect around = culling_box(shape);
  box = {to_double(around.min) - start_, to_double(around.max) - start_};
  const Vec whole_travel = view.travel_to(travel);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double furthest = greater(-to_double(around.min)[axis], to_double(around.max)[axis]);
    magnitude[axis] = greater(furthest, std::abs(start_[axis])) + std::abs(whole_travel[axis]);
  }
  const Vec sides = box.max - box.min;
  size = greater(sides.x, sides.y);
  only_ = shape_.part(0);
  thickness = parts() > 1 || shape.get_if<Rect>() != nullptr ? lesser(sides.x, sides.y)
                                                             : thickness_of(only_, length);
  skin = skin_for(magnitude, size);
  is_thin_ = thickness <= 2 * skin;
  if (!is_thin_) skin = lesser(skin, thickness * tolerance::most_skin);
  if (view.turn != nullptr) turn_to_view();
}

void Body::turn_to_view() {
  only_ = view.turn->inverse()(only_);
  box = box_around(only_);
  for (std::size_t i = 1; i < parts(); ++i)
    box = merged(part_box(i).min, merged(part_box(i).max, box));
}

Convex Body::part(std::size_t i) const {
  if (parts() == 1) return only_;
  return view.turn != nullptr ? view.turn->inverse()(shape_.part(i)) : shape_.part(i);
}

DoubleRect Body::part_box(std::size_t i) const {
  if (i >= part_boxes_.size()) return box_around(part(i));
  for (; boxed_parts_ <= i; ++boxed_parts_)
    part_boxes_[boxed_parts_] = box_around(part(boxed_parts_));
  return part_boxes_[i];
}

bool Body::surrounds_pivot() const {
  const double margin = thickness / 8;
  return generic.get_if<PlacedOutline>() != nullptr && greater(box.min.x, box.min.y) < -margin &&
         lesser(box.max.x, box.max.y) > margin;
}

Body::Placed Body::placed(Vec travel) const {
  const Vec2 offset = to_float(view.travel_to(travel));
  if (const auto* rect = generic.get_if<Rect>()) {
    Rect both{origin_after(travel), moved(rect->max, offset)};
    both.max = rect_size_ != nullptr
                   ? moved(both.min, *rect_size_)
                   : Vec2{greater(rebuilt_max(rect->min.x, rect->max.x, both.min.x), both.max.x),
                          greater(rebuilt_max(rect->min.y, rect->max.y, both.min.y), both.max.y)};
    const Vec place = to_double(both.min) - to_double(rect->min);
    return {GenericShape(both), view.to_local(place - view.lead),
            to_double(both.max) - to_double(rect->max) - place};
  }
  const GenericShape there = moved(generic, offset);
  const DoubleRect before = handles_of(generic);
  const DoubleRect after = handles_of(there);
  const Vec place = after.min - before.min;
  return {there, view.to_local(place - view.lead), after.max - before.max - place};
}

Body::Shift Body::shift_along(Vec normal, Vec stray) const {
  normal = view.to_world(normal);
  if (generic.get_if<Rect>() != nullptr)
    return {lesser(normal.x, 0.0) * stray.x + lesser(normal.y, 0.0) * stray.y, 0};
  if (generic.get_if<PlacedProxy>() != nullptr)
    return {0, (magnitude.x + magnitude.y) * double{tolerance::edge}};
  const DoubleRect ends = handles_of(generic);
  const double lead = dot(ends.max - ends.min, normal);
  const double shift = dot(stray, normal);
  if (std::abs(lead) <= std::abs(shift)) return {0, std::abs(shift)};
  return {lead < 0 ? shift : 0, 0};
}

}  // namespace graze::core
