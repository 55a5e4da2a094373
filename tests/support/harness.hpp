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

#include "common/generate.hpp"

namespace graze::test {

using common::Generator;
using common::Random;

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

/// Runs `body(generator)` for many seeds, naming the seed in any failure.
template <class Body>
void for_seeds(std::size_t full, Body body) {
  for (std::size_t seed = 0, end = rounds(full); seed < end; ++seed) {
    INFO("seed ", seed);
    // Small worlds are crowded and large ones sparse; every fourth has no special values.
    Generator generator(seed, seed % 3 == 0 ? 4 : seed % 3 == 1 ? 12 : 60, seed % 4 == 0 ? 0 : 24);
    body(generator);
  }
}

/// For types without padding. Unlike `==`, it tells -0 from 0.
template <class T>
bool same_bits(const T& a, const T& b) {
  std::array<unsigned char, sizeof(T)> bytes_a{};
  std::array<unsigned char, sizeof(T)> bytes_b{};
  std::memcpy(bytes_a.data(), &a, sizeof(T));
  std::memcpy(bytes_b.data(), &b, sizeof(T));
  return bytes_a == bytes_b;
}
bool same_bits(const std::optional<Hit>& a, const std::optional<Hit>& b);

/// As hex floats, which can be pasted into a test.
std::string show(float value);
std::string show(Vec2 point);
std::string show(const AnyShape& shape);
AnyShape moved(const AnyShape& shape, Vec2 offset);

enum class Kind { rect, circle, proxy };
inline constexpr std::array all_kinds{Kind::rect, Kind::circle, Kind::proxy};

/// Generated shapes whose columns start at odd addresses and end with their allocation, so that a
/// sanitizer sees any read past them.
class Sample {
 public:
  Sample(Generator& generator, Kind kind, std::size_t size, bool layered = false);
  Sample(const Sample&) = delete;
  Sample& operator=(const Sample&) = delete;

  const AnyView& view() const { return view_; }
  Targets targets() const;
  std::size_t size() const { return size_; }
  AnyShape operator[](std::size_t i) const;
  std::uint32_t layer(std::size_t i) const { return layers_.empty() ? all_layers : layers_[i]; }

 private:
  template <class T>
  std::span<const T> keep(std::span<const T> column, std::vector<T>& store, Random& random);

  std::size_t size_;
  std::array<std::vector<float>, 4> floats_;
  std::vector<std::uint32_t> which_, layers_;
  std::vector<Proxy> proxies_;
  AnyView view_;
};

/// What `query` must give: a loop over the one-pair reference.
std::vector<std::uint32_t> brute_query(const AnyShape& shape, const Sample& targets,
                                       std::uint32_t mask = all_layers);

/// Checks `query`, `count`, `any` and `first` against the expected list.
void check_queries(const AnyShape& shape, const Targets& targets, std::uint32_t mask,
                   const std::vector<std::uint32_t>& expected);

/// Pair lists go through this, so that a failure does not print thousands of them.
std::string first_difference(std::span<const Pair> found, std::span<const Pair> expected);

}  // namespace graze::test
