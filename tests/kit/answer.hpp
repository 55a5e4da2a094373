#pragma once

#include <cstdint>
#include <cstring>
#include <graze/graze.hpp>
#include <iterator>
#include <optional>
#include <type_traits>
#include <vector>

namespace graze::kit {

using Words = std::vector<std::uint32_t>;

/// Results as 32-bit words, field by field, so that padding and the width of `size_t` do not count.
/// It does no float arithmetic, and tells -0 from 0 and one NaN from another. The golden hashes pin
/// the order of the fields.
class Answer {
 public:
  enum class Keep { nothing, hash, words };

  explicit Answer(Keep keep) : keep_(keep) {}

  template <class... Results>
  void add(const Results&... results) {
    if (keep_ != Keep::nothing) (put(results), ...);
  }

  const Words& words() const { return words_; }
  std::uint64_t hash() const { return hash_; }

  static std::uint32_t bits(float value) {
    std::uint32_t word = 0;
    std::memcpy(&word, &value, sizeof word);
    return word;
  }

 private:
  template <class WholeOrList>
  void put(const WholeOrList& value) {
    if constexpr (std::is_integral_v<WholeOrList> || std::is_enum_v<WholeOrList>) {
      const auto word = static_cast<std::uint32_t>(value);
      if (keep_ == Keep::words) words_.push_back(word);
      hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15U + 1;
      hash_ ^= hash_ >> 29U;
    } else {
      put(std::size(value));
      for (const auto& element : value) put(element);
    }
  }
  template <class Value>
  void put(const std::optional<Value>& maybe) {
    put(maybe.has_value());
    if (maybe) put(*maybe);
  }

  void put(float value) { put(bits(value)); }
  void put(Vec2 point) { add(point.x, point.y); }
  void put(const Rect& rect) { add(rect.min, rect.max); }
  void put(Overlap depth) { add(depth.x, depth.y); }
  void put(const CssBox& box) { add(box.left, box.top, box.width, box.height); }
  void put(Pair pair) { add(pair.a, pair.b); }
  void put(const SweptPair& pair) { add(pair.a, pair.b, pair.t, pair.normal); }
  void put(Neighbor neighbor) { add(neighbor.index, neighbor.distance); }
  void put(const Contact& contact) { add(contact.normal, contact.depth, contact.push); }
  void put(const Hit& hit) {
    add(hit.t, hit.normal, hit.point, hit.travel, hit.index, hit.started_inside);
  }
  void put(const Capsule& edge) { add(edge.a, edge.b, edge.radius); }
  void put(const Closest& found) { add(found.distance, found.on_a, found.on_b, found.index); }
  void put(const Manifold::Point& point) { add(point.at, point.gap, point.id); }
  void put(const Manifold& found) {
    add(found.a, found.b, found.normal, found.count, found.points);
  }
  void put(const SlideResult& end) {
    add(end.position, end.on_floor, end.on_ceiling, end.on_wall_left, end.on_wall_right,
        end.crushed, end.floor_group, end.floor_index);
  }
  void put(const MoveHit& hit) { add(hit.group, hit.index, hit.normal); }
  void put(const MoveResult& end) {
    add(end.travel, end.on_floor, end.on_wall, end.on_ceiling, end.crushed, end.floor_normal,
        end.wall_normal, end.on_wall_left, end.on_wall_right, end.floor_group, end.floor_index,
        end.hits);
  }
  void put(const Proxy& proxy) {
    put(proxy.size());
    for (std::size_t i = 0; i < proxy.size(); ++i) put(proxy.box(i));
  }

  Keep keep_;
  Words words_;
  std::uint64_t hash_ = 0;
};

/// Unlike `==`, it tells -0 from 0.
template <class Result>
bool same_bits(const Result& a, const Result& b) {
  Answer first(Answer::Keep::hash);
  Answer second(Answer::Keep::hash);
  first.add(a);
  second.add(b);
  return first.hash() == second.hash();
}

}  // namespace graze::kit
