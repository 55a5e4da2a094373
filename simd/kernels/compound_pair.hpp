#pragma once

// Overlap of two shapes of several parts. The bounding boxes of one shape's parts all share its two
// axes, so one set of four axes serves the SAT for every pair of boxes, a block at a time.

#include "kernels/convex_pair.hpp"

namespace graze::simd {
namespace {

/// A shape's parts, with their boxes along its own unit axes and along those of another shape.
class FramedParts {
 public:
  explicit FramedParts(const PosedShape& shape) : shape_(shape) {
    const PosedPart& pose = shape.only;
    const float length = ::sqrtf(pose.cos * pose.cos + pose.sin * pose.sin);
    axis = {pose.cos / length, pose.sin / length};
    scale_ = {pose.scale_x * length, pose.scale_y * length};
    const bool is_compound = shape.compound != nullptr;
    size = is_compound ? shape.compound->part_count : 1;
    bounds_ = scaled(is_compound ? shape.compound->bounds.box : pose.part->box);
    const float own_reach = is_compound ? shape.compound->bounds.reach : pose.part->reach;
    const float least_scale = ::fabsf(pose.scale_x) < ::fabsf(pose.scale_y) ? ::fabsf(pose.scale_x)
                                                                            : ::fabsf(pose.scale_y);
    radius = (is_compound ? shape.compound->bounds.radius : pose.part->radius) * least_scale +
             pose.radius;
    const bool is_usual = tolerance::least_size < length && length < 1 / tolerance::least_size &&
                          radius >= 0 &&
                          ::fabsf(pose.x) + ::fabsf(pose.y) < tolerance::usual_number;
    reach =
        is_usual ? own_reach * (::fabsf(scale_.x) + ::fabsf(scale_.y)) + radius : not_a_number();
  }

  /// Fills in the boxes. `offset` leads from the anchor of `other` to this shape's. Returns the
  /// parts that come within `slack` of the bounds of `other`.
  uint32_t frame(const FramedParts& other, Vec2 offset, float slack) {
    const Vec2 u = other.axis;
    const Floats cos(u.x * axis.x + u.y * axis.y);
    const Floats sin(u.x * axis.y - u.y * axis.x);
    uint32_t near = 0;
    for (size_t at = 0; at < size; at += lanes) {
      const BoxLanes box = read_boxes(at);
      const BoxLanes seen{cos * box.x - sin * box.y + Floats(u.x * offset.x + u.y * offset.y),
                          sin * box.x + cos * box.y + Floats(u.x * offset.y - u.y * offset.x),
                          magnitude(cos) * box.half_width + magnitude(sin) * box.half_height,
                          magnitude(sin) * box.half_width + magnitude(cos) * box.half_height};
      write(box, at, own_);
      write(seen, at, seen_);
      const CenteredBox& all = other.bounds_;
      const BoxLanes bounds{Floats(all.x), Floats(all.y), Floats(all.half_width),
                            Floats(all.half_height)};
      near |= (bits(gap_of(seen, bounds) < Floats(slack)) & first_lanes(size - at)) << at;
    }
    return near;
  }

  /// The gaps between the box of part `i` and a block of the boxes of `other`.
  GRAZE_INLINE Floats gaps_to(size_t i, const FramedParts& other, size_t at) const {
    return greater(gap_of(read(own_, Repeat{i}), read(other.seen_, Whole{at})),
                   gap_of(read(seen_, Repeat{i}), read(other.own_, Whole{at})));
  }

  PosedPart part(size_t i) const {
    PosedPart posed = shape_.only;
    if (shape_.compound != nullptr) posed.part = shape_.compound->lane_parts + i;
    return posed;
  }

  Vec2 axis;
  size_t size;
  /// The greatest of any part.
  float radius;
  /// No point is further from the anchor. NaN if floats cannot judge the shape.
  float reach;
  /// The parts that are just their boxes.
  uint32_t exact = 0;

 private:
  struct BoxLanes {
    Floats x, y, half_width, half_height;
  };

  CenteredBox scaled(const CenteredBox& box) const {
    return {box.x * scale_.x, box.y * scale_.y, ::fabsf(box.half_width * scale_.x),
            ::fabsf(box.half_height * scale_.y)};
  }

  GRAZE_INLINE BoxLanes read_boxes(size_t at) {
    if (shape_.compound == nullptr) {
      exact = shape_.only.part->box.half_height > 0 ? 1 : 0;
      return {Floats(bounds_.x), Floats(bounds_.y), Floats(bounds_.half_width),
              Floats(bounds_.half_height)};
    }
    const BoxLanes box = read(*shape_.compound->part_boxes, Whole{at});
    exact |= bits(Floats(0.0F) < box.half_height) << at;
    return {box.x * Floats(scale_.x), box.y * Floats(scale_.y),
            magnitude(box.half_width * Floats(scale_.x)),
            magnitude(box.half_height * Floats(scale_.y))};
  }

  template <class Reader>
  GRAZE_INLINE static BoxLanes read(const PartBoxes& from, Reader reader) {
    return {reader(from.x), reader(from.y), reader(from.half_width), reader(from.half_height)};
  }

  GRAZE_INLINE static void write(const BoxLanes& box, size_t at, PartBoxes& to) {
    store(to.x + at, box.x);
    store(to.y + at, box.y);
    store(to.half_width + at, box.half_width);
    store(to.half_height + at, box.half_height);
  }

  GRAZE_INLINE static Floats gap_of(const BoxLanes& p, const BoxLanes& q) {
    return greater(magnitude(p.x - q.x) - (p.half_width + q.half_width),
                   magnitude(p.y - q.y) - (p.half_height + q.half_height));
  }

  const PosedShape& shape_;
  Vec2 scale_;
  CenteredBox bounds_;
  alignas(32) PartBoxes own_, seen_;
};

inline Verdict judge_compounds(const PosedShape& a, const PosedShape& b) {
  const Vec2 offset{b.only.x - a.only.x, b.only.y - a.only.y};
  FramedParts own(a);
  FramedParts other(b);
  const float size = own.reach + other.reach + (::fabsf(offset.x) + ::fabsf(offset.y));
  if (!(tolerance::least_size < size && size < 1 / tolerance::least_size))
    return Verdict::undecided;
  const float margin = size * tolerance::separation;
  const float slack = own.radius + other.radius + margin;
  const uint32_t others = other.frame(own, offset, slack);
  if (others == 0) return Verdict::apart;

  Verdict verdict = Verdict::apart;
  for (uint32_t is = own.frame(other, {-offset.x, -offset.y}, slack); is != 0; is &= is - 1) {
    const uint32_t i = lowest_bit(is);
    uint32_t near = 0;
    uint32_t deep = 0;
    for (size_t at = 0; at < other.size; at += lanes) {
      const Floats gaps = own.gaps_to(i, other, at);
      near |= bits(gaps < Floats(slack)) << at;
      deep |= bits(gaps < Floats(-margin)) << at;
    }
    if ((deep & others & other.exact) != 0 && ((own.exact >> i) & 1U) != 0)
      return Verdict::overlapping;
    for (uint32_t js = near & others; js != 0; js &= js - 1) {
      const Verdict found = judge_parts(own.part(i), other.part(lowest_bit(js)));
      if (found == Verdict::overlapping) return found;
      if (found == Verdict::undecided) verdict = found;
    }
  }
  return verdict;
}

inline Verdict judge_shapes(const PosedShape& a, const PosedShape& b) {
  if (a.compound == nullptr && b.compound == nullptr) return judge_parts(a.only, b.only);
  const auto fits = [](const PosedShape& shape) {
    return shape.compound == nullptr || shape.compound->part_boxes != nullptr;
  };
  if (!fits(a) || !fits(b)) return Verdict::undecided;
  // The second shape's parts fill the lanes.
  return b.compound != nullptr ? judge_compounds(a, b) : judge_compounds(b, a);
}

}  // namespace
}  // namespace graze::simd
