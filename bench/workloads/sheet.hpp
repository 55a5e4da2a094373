#pragma once

#include <graze/proxy.hpp>
#include <vector>

#include "kit/random.hpp"
#include "workloads/sprite.hpp"

namespace graze::bench {

/// The same outlines for graze and for the baselines, each centred on the origin.
struct Sheet {
  std::vector<Proxy> proxies;
  std::vector<Sprite> sprites;
};

/// 64 ragged, tapering outlines of 16 bands, with sides in U(low, high).
Sheet make_sheet(kit::Random& random, float low, float high);

}  // namespace graze::bench
