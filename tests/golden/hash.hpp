#pragma once

#include <cstdint>
#include <cstring>
#include <graze/graze.hpp>
#include <iterator>
#include <optional>
#include <type_traits>

namespace graze::golden {

/// Hashes results field by field, so that padding and the width of `size_t` do not count. It does
/// no float arithmetic, and tells -0 from 0 and one NaN from another.
class Hash {
 public:
  template <class... Results>
  void operator()(const Results&... results) {
    (add(results), ...);
  }

  /// For calls that may hand back a NaN, whose bits differ between CPUs.
  template <class... Floats>
  void any_nan(Floats... values) {
    constexpr std::uint32_t infinity = 0x7F800000U;
    for (const std::uint32_t word : {bits(values)...}) {
      add((word & 0x7FFFFFFFU) > infinity ? infinity + 1 : word);
    }
  }

  std::uint64_t value() const { return state_; }

 private:
  static std::uint32_t bits(float value) {
    std::uint32_t word = 0;
    std::memcpy(&word, &value, sizeof word);
    return word;
  }

  template <class T>
  void add(const T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      state_ = (state_ ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U + 1;
      state_ ^= state_ >> 29U;
    } else {
      add(std::size(value));
      for (const auto& element : value) add(element);
    }
  }

  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  void add(float value) { add(bits(value)); }
  void add(Vec2 point) { (*this)(point.x, point.y); }
  void add(const Rect& rect) { (*this)(rect.min, rect.max); }
  void add(Overlap depth) { (*this)(depth.x, depth.y); }
  void add(const CssBox& box) { (*this)(box.left, box.top, box.width, box.height); }
  void add(Pair pair) { (*this)(pair.a, pair.b); }
  void add(Neighbor found) { (*this)(found.index, found.distance); }
  void add(const Contact& way) { (*this)(way.normal, way.depth, way.push); }
  void add(const Hit& hit) {
    (*this)(hit.t, hit.normal, hit.point, hit.travel, hit.index, hit.started_inside);
  }
  void add(const SlideResult& end) {
    (*this)(end.position, end.on_floor, end.on_ceiling, end.on_wall_left, end.on_wall_right,
            end.crushed, end.floor_group, end.floor_index);
  }
  void add(const Proxy& proxy) {
    add(proxy.size());
    for (std::size_t i = 0; i < proxy.size(); ++i) add(proxy.box(i));
  }

  std::uint64_t state_ = 0;
};

}  // namespace graze::golden
