#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/bake/sprite.hpp"

namespace graze::cli {

/// The graze-proxies file.
std::string proxies_json(const std::vector<BakedSprite>& sprites);

/// A C++ header with the same data, in the namespace "baked_" followed by `stem`.
std::string proxies_header(const std::vector<BakedSprite>& sprites, std::string_view stem);

/// A row for each proxy, then the mean, median and worst of those that are not empty.
std::string overshoot_table(const std::vector<BakedSprite>& sprites, bool compare);

/// 0.084 is "8.4%".
std::string percent(double fraction);

}  // namespace graze::cli
