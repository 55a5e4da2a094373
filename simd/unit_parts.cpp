#include "data/outlines.hpp"

namespace graze::simd {

// clang-format off
const LanePart unit_point{
    {}, {}, {1, -1, 1, 1, 1, 1, 1, 1}, {}, {}, {0, 0, 0, 0}, 2, 0, 0, 0, {}, {}};

const LanePart unit_segment{
    {0, 1}, {}, {1, -1, 1, 1, 1, 1, 1, 1}, {}, {1, 1, 1, 1, 1, 1, 1, 1},
    {0.5F, 0, 0.5F, 0}, 2, 0, 1, 0, {0, 1}, {}};

const LanePart unit_square{
    {0, 1, 1, 0}, {0, 0, 1, 1}, {1, 0, -1, 0, 1, 1, 1, 1}, {0, 1, 0, -1}, {1, 1, 1, 1, 1, 1, 1, 1},
    {0.5F, 0.5F, 0.5F, 0.5F}, 4, 0, 1.5F, 1, {0, 1, 1, 0}, {0, 0, 1, 1}};
// clang-format on

}  // namespace graze::simd
