#pragma once

// Not public: how the C API of libgraze_levels makes a handle, and reports its errors.

#include <graze/graze.h>

#include <graze/level.hpp>

namespace graze::detail {

using LevelMaker = Level (*)(const void* context, const std::vector<std::string>& solid,
                             const std::vector<std::string>& one_way);

GRAZE_API graze_status make_level(const char* call, const graze_selectors* selectors,
                                  LevelMaker make, const void* context, graze_level** out) noexcept;

}  // namespace graze::detail
