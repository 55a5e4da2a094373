#pragma once

// Ways out for pairs of rects and circles. Lanes take the usual cases, and list the rows of the
// rare ones for scalar code.

#include "doubles.hpp"
#include "gather.hpp"

namespace graze::simd {
namespace {

/// As in core/src/narrow/penetration.hpp, operation by operation.
struct WayLanes {
  Doubles normal_x, normal_y, depth;
  /// The lanes in which it is.
  uint32_t exact;
};

GRAZE_INLINE WayLanes way_along(Floats from_x, Floats from_y, Floats to_x, Floats to_y,
                                Doubles reach) {
  const Doubles x = wide(to_x) - wide(from_x);
  const Doubles y = wide(to_y) - wide(from_y);
  const Doubles size = root(x * x + y * y);
  // Without a direction the normal is NaN, which is found out later.
  return {x / size, y / size, reach - size, first_lanes(lanes)};
}

GRAZE_INLINE WayLanes way_out(const CircleLanes& a, const CircleLanes& b) {
  return way_along(b.x, b.y, a.x, a.y, wide(a.radius) + wide(b.radius));
}

GRAZE_INLINE WayLanes way_out(const CircleLanes& a, const RectLanes& b) {
  return way_along(clamp(a.x, b.min_x, b.max_x), clamp(a.y, b.min_y, b.max_y), a.x, a.y,
                   wide(a.radius));
}

GRAZE_INLINE WayLanes way_out(const RectLanes& a, const CircleLanes& b) {
  return way_along(b.x, b.y, clamp(b.x, a.min_x, a.max_x), clamp(b.y, a.min_y, a.max_y),
                   wide(b.radius));
}

/// The shorter way out along one axis, whose length is `high - low`.
struct AxisWay {
  Floats high, low, sign, length, other_length;

  AxisWay(Floats a_min, Floats a_max, Floats b_min, Floats b_max) {
    const Mask back = a_max - b_min < b_max - a_min;
    high = select(back, a_max, b_max);
    low = select(back, b_min, a_min);
    sign = select(back, Floats(-1.0F), Floats(1.0F));
    length = high - low;
    other_length = greater(a_max - b_min, b_max - a_min);
  }
};

GRAZE_INLINE WayLanes way_out(const RectLanes& a, const RectLanes& b) {
  const AxisWay x(a.min_x, a.max_x, b.min_x, b.max_x);
  const AxisWay y(a.min_y, a.max_y, b.min_y, b.max_y);
  const Mask upright = y.length < x.length;
  // Lengths that tie in float may differ in double.
  const Floats next =
      select(upright, lesser(x.length, y.other_length), lesser(y.length, x.other_length));
  return {wide(select(upright, Floats(0.0F), x.sign)), wide(select(upright, y.sign, Floats(0.0F))),
          wide(select(upright, y.high, x.high)) - wide(select(upright, y.low, x.low)),
          bits(lesser(x.length, y.length) < next)};
}

// As `anchor` in core/src/shapes, in a circle's x and y.

GRAZE_INLINE CircleLanes anchor(const CircleLanes& circle, Floats /*x*/, Floats /*y*/) {
  return circle;
}
GRAZE_INLINE CircleLanes anchor(const RectLanes& rect, Floats x, Floats y) {
  return {select(Floats(0.0F) < x, rect.min_x, rect.max_x),
          select(Floats(0.0F) < y, rect.min_y, rect.max_y), x};
}

/// As `Push` in core/src/narrow/nudge.hpp. Fills the five fields of a `Contact`, and returns the
/// lanes that it could not.
template <class A, class B>
GRAZE_INLINE uint32_t contact_lanes(const A& a, const B& b, const WayLanes& way,
                                    Floats (&fields)[5]) {
  constexpr int most_nudges = 4;
  const Floats zero(0.0F);
  const Mask overlapping = overlap(a, b);
  const Floats normal_x = narrow(way.normal_x) + zero;
  const Floats normal_y = narrow(way.normal_y) + zero;
  const Floats depth = narrow(way.depth);
  Floats push_x = narrow(way.normal_x * way.depth) + zero;
  Floats push_y = narrow(way.normal_y * way.depth) + zero;
  Mask inside = overlapping && meet(moved(a, push_x, push_y), b);
  if (bits(inside) != 0) {
    const CircleLanes at = anchor(a, normal_x, normal_y);
    Doubles length = way.depth;
    Doubles step =
        (magnitude(way.normal_x * wide(at.x)) + magnitude(way.normal_y * wide(at.y)) + length) *
            Doubles(tolerance::push_step) +
        Doubles(double{tolerance::least_float});
    // Two nudges are nearly always needed in some lane, so only later ones are worth a branch.
    for (int nudge = 0; nudge < most_nudges && (nudge < 2 || bits(inside) != 0); ++nudge) {
      length = length + step;
      step = step + step;
      const Floats x = narrow(way.normal_x * length) + zero;
      const Floats y = narrow(way.normal_y * length) + zero;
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
  return bits(overlapping) & ~(bits(usual) & way.exact & ~bits(inside));
}

GRAZE_INLINE void store_contacts(std::byte* to, const Floats (&fields)[5], size_t count) {
  Record fronts[lanes];
  float backs[lanes];
  store_transposed(fronts, {fields[0], fields[1], fields[2], fields[3]});
  store(backs, fields[4]);
  for (size_t lane = 0; lane < count; ++lane, to += 5 * sizeof(float)) {
    std::memcpy(to, &fronts[lane], sizeof(Record));
    std::memcpy(to + sizeof(Record), &backs[lane], sizeof(float));
  }
}

/// One block's steps make too long a chain for the CPU to overlap it with the next block's. So each
/// step is taken for several blocks in turn.
template <class As, class Bs>
size_t contacts_of(const As as, const Bs bs, const uint32_t* pairs, size_t count, std::byte* out,
                   uint32_t* rest) {
  constexpr size_t group = 128;
  struct Block {
    decltype(as(indices_in(pairs, Whole{}))) a;
    decltype(bs(indices_in(pairs, Whole{}))) b;
    WayLanes way;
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
      block->way = way_out(block->a, block->b);
    for (size_t at = 0; at < size; at += lanes) {
      const Block& block = blocks[at / lanes];
      Floats fields[5];
      const uint32_t undone =
          contact_lanes(block.a, block.b, block.way, fields) & first_lanes(size - at);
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

/// Writes a `Contact` for each pair of indices. Lists the rows that are left to do, and returns how
/// many.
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
