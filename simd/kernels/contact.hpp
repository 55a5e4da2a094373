#pragma once

// Contacts (minimum translation vectors) of rects and circles. Rare cases are left to scalar code.

#include "lanes/doubles.hpp"
#include "load/gather.hpp"
#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

/// The minimum translation vector (MTV), as core/src/geometry/penetration.hpp computes it.
struct PenetrationLanes {
  Doubles normal_x, normal_y, depth;
  /// The lanes that are sure to match the scalar result.
  uint32_t exact;
};

GRAZE_INLINE PenetrationLanes penetration_along(Floats from_x, Floats from_y, Floats to_x,
                                                Floats to_y, Doubles reach) {
  const Doubles x = to_double(to_x) - to_double(from_x);
  const Doubles y = to_double(to_y) - to_double(from_y);
  const Doubles size = root(x * x + y * y);
  // Equal points give a NaN normal, which `contact_lanes` leaves to scalar code.
  return {x / size, y / size, reach - size, first_lanes(lanes)};
}

GRAZE_INLINE PenetrationLanes penetration(const CircleLanes& a, const CircleLanes& b) {
  return penetration_along(b.x, b.y, a.x, a.y, to_double(a.radius) + to_double(b.radius));
}

GRAZE_INLINE PenetrationLanes penetration(const CircleLanes& a, const RectLanes& b) {
  return penetration_along(clamp(a.x, b.min_x, b.max_x), clamp(a.y, b.min_y, b.max_y), a.x, a.y,
                           to_double(a.radius));
}

GRAZE_INLINE PenetrationLanes penetration(const RectLanes& a, const CircleLanes& b) {
  return penetration_along(b.x, b.y, clamp(b.x, a.min_x, a.max_x), clamp(b.y, a.min_y, a.max_y),
                           to_double(b.radius));
}

/// The shorter of the two pushes along one axis. Its length is `high - low`.
struct AxisPush {
  Floats high, low, sign, length, other_length;

  AxisPush(Floats a_min, Floats a_max, Floats b_min, Floats b_max) {
    const Mask back = a_max - b_min < b_max - a_min;
    high = select(back, a_max, b_max);
    low = select(back, b_min, a_min);
    sign = select(back, Floats(-1.0F), Floats(1.0F));
    length = high - low;
    other_length = greater(a_max - b_min, b_max - a_min);
  }
};

GRAZE_INLINE PenetrationLanes penetration(const RectLanes& a, const RectLanes& b) {
  const AxisPush x(a.min_x, a.max_x, b.min_x, b.max_x);
  const AxisPush y(a.min_y, a.max_y, b.min_y, b.max_y);
  const Mask vertical = y.length < x.length;
  // Lengths that tie in float may differ in double.
  const Floats next =
      select(vertical, lesser(x.length, y.other_length), lesser(y.length, x.other_length));
  return {to_double(select(vertical, Floats(0.0F), x.sign)),
          to_double(select(vertical, y.sign, Floats(0.0F))),
          to_double(select(vertical, y.high, x.high)) - to_double(select(vertical, y.low, x.low)),
          bits(lesser(x.length, y.length) < next)};
}

// As `anchor` in core/src/shapes. Only the result's x and y are meaningful.

GRAZE_INLINE CircleLanes anchor(const CircleLanes& circle, Floats /*x*/, Floats /*y*/) {
  return circle;
}
GRAZE_INLINE CircleLanes anchor(const RectLanes& rect, Floats x, Floats y) {
  return {select(Floats(0.0F) < x, rect.min_x, rect.max_x),
          select(Floats(0.0F) < y, rect.min_y, rect.max_y), x};
}

/// As `Push` in core/src/geometry/nudge.hpp. Fills the five floats of a `Contact`, and returns the
/// lanes left for scalar code.
template <class A, class B>
GRAZE_INLINE uint32_t contact_lanes(const A& a, const B& b, const PenetrationLanes& mtv,
                                    Floats (&fields)[5]) {
  constexpr int most_nudges = 4;
  const Floats zero(0.0F);
  const Mask overlapping = overlap(a, b);
  const Floats normal_x = to_float(mtv.normal_x) + zero;
  const Floats normal_y = to_float(mtv.normal_y) + zero;
  const Floats depth = to_float(mtv.depth);
  Floats push_x = to_float(mtv.normal_x * mtv.depth) + zero;
  Floats push_y = to_float(mtv.normal_y * mtv.depth) + zero;
  Mask inside = overlapping && meet(moved(a, push_x, push_y), b);
  if (bits(inside) != 0) {
    const CircleLanes at = anchor(a, normal_x, normal_y);
    Doubles length = mtv.depth;
    Doubles step = (magnitude(mtv.normal_x * to_double(at.x)) +
                    magnitude(mtv.normal_y * to_double(at.y)) + length) *
                       Doubles(tolerance::push_step) +
                   Doubles(double{tolerance::least_float});
    // Two nudges are nearly always needed in some lane, so only later ones are worth a branch.
    for (int nudge = 0; nudge < most_nudges && (nudge < 2 || bits(inside) != 0); ++nudge) {
      length = length + step;
      step = step + step;
      const Floats x = to_float(mtv.normal_x * length) + zero;
      const Floats y = to_float(mtv.normal_y * length) + zero;
      push_x = select(inside, x, push_x);
      push_y = select(inside, y, push_y);
      inside = inside && meet(moved(a, x, y), b);
    }
  }
  const Mask usual =
      zero < depth && magnitude(push_x) + magnitude(push_y) < Floats(tolerance::usual_number);
  fields[0] = normal_x, fields[1] = normal_y, fields[2] = depth, fields[3] = push_x,
  fields[4] = push_y;
  for (Floats& field : fields) field = select(overlapping, field, zero);
  return bits(overlapping) & ~(bits(usual) & mtv.exact & ~bits(inside));
}

GRAZE_INLINE void store_contacts(std::byte* to, const Floats (&fields)[5], size_t count) {
  PackedBound fronts[lanes];
  float backs[lanes];
  store_transposed(fronts, {fields[0], fields[1], fields[2], fields[3]});
  store(backs, fields[4]);
  for (size_t lane = 0; lane < count; ++lane, to += 5 * sizeof(float)) {
    std::memcpy(to, &fronts[lane], sizeof(PackedBound));
    std::memcpy(to + sizeof(PackedBound), &backs[lane], sizeof(float));
  }
}

/// Runs each step on a group of blocks before the next step, because one block's dependency chain
/// is too long for the CPU to overlap with the next block's.
template <class As, class Bs>
size_t contacts_of(const As as, const Bs bs, const uint32_t* pairs, size_t count, std::byte* out,
                   uint32_t* rest) {
  constexpr size_t group = 128;
  struct Block {
    decltype(as(indices_in(pairs, Whole{}))) a;
    decltype(bs(indices_in(pairs, Whole{}))) b;
    PenetrationLanes mtv;
  } blocks[group / lanes];
  size_t left = 0;
  for (size_t first = 0; first < count; first += group) {
    const size_t size = smaller(group, count - first);
    for_each_block({first, size}, [&](auto reader, size_t /*count*/) {
      Block& block = blocks[(reader.at - first) / lanes];
      block.a = as(indices_in<2>(pairs, reader));
      block.b = bs(indices_in<2>(pairs + 1, reader));
    });
    for (Block* block = blocks; block != blocks + (size + lanes - 1) / lanes; ++block)
      block->mtv = penetration(block->a, block->b);
    for (size_t at = 0; at < size; at += lanes) {
      const Block& block = blocks[at / lanes];
      Floats fields[5];
      const uint32_t undone =
          contact_lanes(block.a, block.b, block.mtv, fields) & first_lanes(size - at);
      std::byte* const to = out + (first + at) * 5 * sizeof(float);
      size - at >= lanes ? store_contacts(to, fields, lanes)
                         : store_contacts(to, fields, size - at);
      if (undone == 0) continue;
      store_selected(rest + left, counting_from(first + at), undone);
      left += lane_count(undone);
    }
  }
  return left;
}

/// Writes a `Contact` per index pair. Lists the rows left for scalar code; returns their count.
inline size_t find_contacts(const Shapes& a, const Shapes& b, const uint32_t* pairs, size_t size,
                            void* out, uint32_t* rest) {
  size_t left = 0;
  const bool in_lanes = with_scattered(a, b, [&](const auto& as, const auto& bs) {
    left = contacts_of(as, bs, pairs, size, static_cast<std::byte*>(out), rest);
  });
  for (; !in_lanes && left < size; ++left) rest[left] = static_cast<uint32_t>(left);
  return left;
}

}  // namespace
}  // namespace graze::simd
