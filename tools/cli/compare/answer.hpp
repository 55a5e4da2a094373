#pragma once

#include <cstdint>
#include <cstring>
#include <graze/graze.hpp>
#include <optional>
#include <type_traits>
#include <vector>

namespace graze::cli {

/// Everything that some calls returned, as 32-bit words, so that comparing is bit for bit.
class Answer {
 public:
  /// Timed runs do not keep their words.
  explicit Answer(bool keep) : keep_(keep) {}

  template <class... Values>
  void add(const Values&... values) {
    if (keep_) (put(values), ...);
  }
  const std::vector<std::uint32_t>& words() const { return words_; }

 private:
  template <class Whole>
  requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  void put(Whole value) { words_.push_back(static_cast<std::uint32_t>(value)); }
  void put(float value) { std::memcpy(&words_.emplace_back(), &value, sizeof value); }
  void put(Vec2 v) { add(v.x, v.y); }
  void put(Overlap overlap) { add(overlap.x, overlap.y); }
  void put(Pair pair) { add(pair.a, pair.b); }
  void put(Neighbor neighbor) { add(neighbor.index, neighbor.distance); }
  void put(const Contact& contact) { add(contact.normal, contact.depth, contact.push); }
  void put(const Hit& hit) {
    add(hit.t, hit.normal, hit.point, hit.travel, hit.index, hit.started_inside);
  }
  void put(const SlideResult& end) {
    add(end.position, end.on_floor, end.on_ceiling, end.on_wall_left, end.on_wall_right,
        end.crushed, end.floor_group, end.floor_index);
  }
  template <class Value>
  void put(const std::optional<Value>& maybe) {
    put(maybe.has_value());
    if (maybe) put(*maybe);
  }
  template <class Value>
  void put(const std::vector<Value>& list) {
    put(list.size());
    for (const Value& value : list) put(value);
  }

  bool keep_;
  std::vector<std::uint32_t> words_;
};

}  // namespace graze::cli
