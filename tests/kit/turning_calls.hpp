#pragma once

// Entries of the registry in calls.hpp that only the kinds that turn have.

#include "kit/case.hpp"

namespace graze::kit::calls {

/// The calls on one pair that no batch call makes.
inline void single_pairs(const Case& in, Answer& answer) {
  for (std::size_t i = 0; i < in.b.size(); ++i) {
    answer.add(contact_point(in.a[i], in.b[i]), contains(in.b[i], in.a.point(i)),
               distance(in.b[i], in.a.point(i)));
    // An angle that is not finite gives a NaN, whose bits are not promised.
    const std::uint32_t angle = Answer::bits(in.a.delta(i).x);
    if ((angle & 0x7F800000U) == 0x7F800000U) continue;
    const Rotation turn = Rotation::from_angle(in.a.delta(i).x);
    answer.add(turn.cos, turn.sin);
  }
}

}  // namespace graze::kit::calls
