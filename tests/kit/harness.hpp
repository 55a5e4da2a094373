#pragma once

#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <graze/graze.hpp>
#include <limits>
#include <string>
#include <vector>

#include "kit/brute_force.hpp"
#include "kit/generate.hpp"
#include "kit/show.hpp"

namespace graze::test {

using kit::all_kinds;
using kit::brute_query;
using kit::Generator;
using kit::Kind;
using kit::moved;
using kit::Random;
using kit::same_bits;
using kit::Shape;
using kit::show;

inline Kind any_kind(Random& random) { return all_kinds[random.below(all_kinds.size())]; }

inline constexpr float inf = std::numeric_limits<float>::infinity();
inline constexpr float nan = std::numeric_limits<float>::quiet_NaN();

inline Rect xywh(float x, float y, float w, float h) { return Rect::from_xywh(x, y, w, h); }
inline Circle circle(float x, float y, float radius) { return {{x, y}, radius}; }
RectBuffer rects(const std::vector<Rect>& list);
CircleBuffer circles(const std::vector<Circle>& list);

/// `full`, scaled by the variable GRAZE_TEST_PERCENT, which emulators and sanitizers lower.
std::size_t rounds(std::size_t full);

/// Runs `body` on each back end of this machine, naming it in any failure.
template <class Body>
void on_each_backend(Body body) {
  const Backend before = active_backend();
  for (const Backend backend : available_backends()) {
    INFO("back end ", std::string(backend_name(backend)));
    set_backend(backend);
    body();
  }
  set_backend(before);
}

/// Runs `body(generator)` for many seeds, and for the `rare` ones that have shown a fault. A
/// failure names its seed.
template <class Body>
void for_seeds(std::size_t full, Body body, std::initializer_list<std::size_t> rare = {}) {
  const auto run = [&](std::size_t seed) {
    INFO("seed ", seed);
    // Small worlds are crowded and large ones sparse; every fourth has no special values.
    Generator generator(seed, seed % 3 == 0 ? 4 : seed % 3 == 1 ? 12 : 60, seed % 4 == 0 ? 0 : 24);
    body(generator);
  };
  for (std::size_t seed = 0, end = rounds(full); seed < end; ++seed) run(seed);
  for (const std::size_t seed : rare) run(seed);
}

/// Generated shapes with deltas, whose columns start at odd addresses. Circles sometimes share one
/// radius. `layered` adds layers and masks.
struct Sample : kit::ShapeSet {
  Sample(Generator& generator, Kind kind, std::size_t size, bool layered = false);
};

/// Checks `query`, `count`, `any` and `first` against the expected list.
void check_queries(const Shape& shape, const TargetsRef& targets, std::uint32_t mask,
                   const std::vector<std::uint32_t>& expected);

/// Pair lists go through this, so that a failure does not print thousands of them.
std::string first_difference(std::span<const Pair> found, std::span<const Pair> expected);

}  // namespace graze::test
