#pragma once

// The broad phase's bounds, boxes or discs, in lanes.

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

template <Bound Form>
GRAZE_INLINE auto as_shape(const Floats (&values)[4]) {
  if constexpr (Form == Bound::box) {
    return RectLanes{values[0], values[1], values[2], values[3]};
  } else {
    return CircleLanes{values[0], values[1], values[2]};
  }
}

template <Bound Form, class Reader>
GRAZE_INLINE auto read_bound(const BoxColumns& from, Reader reader) {
  if constexpr (Form == Bound::box) {
    return read(from, reader);
  } else {
    return CircleLanes{reader(from.min_x), reader(from.min_y), reader(from.max_x)};
  }
}

/// The bound at `address(lane)` for each lane.
template <Bound Form, class Address>
GRAZE_INLINE auto gather_bound(Address address) {
  Floats values[4];
  load_transposed(address, values);
  return as_shape<Form>(values);
}

/// The boxes around a block of consecutive bounds.
GRAZE_INLINE RectLanes boxes_around(Bound bound, const PackedBound* block) {
  Floats values[4];
  load_transposed([block](size_t lane) { return block + lane; }, values);
  return bound == Bound::box ? as_shape<Bound::box>(values)
                             : square_around(values[0], values[1], values[3]);
}

}  // namespace
}  // namespace graze::simd
