#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "baselines/rival.hpp"

namespace graze::bench {

/// The fastest setting of `rival` for `n` shapes in `layout`, or nothing if a frame would take too
/// long to wait for. Each knob is turned while that helps, starting from the best setting for a
/// tenth as many shapes. Where frames are too slow to try, that setting is kept.
std::optional<Setting> tune(const Rival& rival, const Layout& layout, std::size_t n);

std::string describe(const Rival& rival, const Setting& setting);

}  // namespace graze::bench
