#pragma once

#include <graze/export.h>

#include <cstdint>
#include <graze/column.hpp>
#include <graze/targets.hpp>
#include <span>

namespace graze {

/// False if the line between two points passes through a target, ends in one, runs along a seam, or
/// slips between two that touch at a corner. Grazing one target, or ending on its surface, is
/// visible. It is the same in both directions, and true for a point that is not finite.
[[nodiscard]] GRAZE_API bool visible(Vec2 from, Vec2 to, const TargetsRef& targets,
                                     Filter filter = {});

/// `out[i]` is 1 if line `i` is `visible`, else 0. Columns that are arrays must be as long as
/// `out`.
GRAZE_API void visible_each(const Column<float>& from_x, const Column<float>& from_y,
                            const Column<float>& to_x, const Column<float>& to_y,
                            const TargetsRef& targets, std::span<std::uint8_t> out,
                            Filter filter = {});

}  // namespace graze
