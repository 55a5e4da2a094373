#pragma once

// What the games' rules are written with. A game is a copyable value with these members:
//
//   void step(const Input&);          plays 1/60 s
//   Input autopilot() const;          what a fair player would press
//   const char* broken_rule() const;  null while the state is sound
//   std::uint64_t hash() const;       of everything that a later step depends on
//
// The rules use only +, -, *, / and sqrt, which round alike everywhere. sin and cos do not.

#include <cmath>
#include <cstdint>
#include <cstring>
#include <graze/shapes.hpp>
#include <iterator>
#include <stdexcept>
#include <type_traits>

namespace examples {

using graze::Circle;
using graze::Rect;
using graze::Vec2;

/// In pixels. y points down, on the screen and in the games.
inline constexpr Vec2 screen{1280, 720};

struct Input {
  bool left = false, right = false, up = false, down = false, action = false;

  Vec2 direction() const {
    return {static_cast<float>(right - left), static_cast<float>(down - up)};
  }
};

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator*(Vec2 v, float factor) { return {v.x * factor, v.y * factor}; }
inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
/// Zero stays zero.
inline Vec2 unit(Vec2 v) { return length(v) > 0 ? v * (1 / length(v)) : v; }
inline Vec2 middle(const Rect& rect) { return (rect.min + rect.max) * 0.5F; }

template <class Number>
constexpr float real(Number number) {
  return static_cast<float>(number);
}

/// Throws if the step breaks one of the game's rules.
template <class Game>
void checked_step(Game& game, const Input& input) {
  game.step(input);
  if (const char* const rule = game.broken_rule()) throw std::logic_error(rule);
}

/// FNV-1a over numbers, points and arrays of them.
class Hash {
 public:
  template <class... Values>
  Hash& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }
  std::uint64_t value() const { return value_; }

 private:
  template <class Value>
  void add_one(const Value& value) {
    if constexpr (requires { std::begin(value); }) {
      for (const auto& item : value) add_one(item);
    } else {
      static_assert(std::is_trivially_copyable_v<Value>);
      unsigned char bytes[sizeof value];
      std::memcpy(bytes, &value, sizeof value);
      for (const unsigned char byte : bytes) value_ = (value_ ^ byte) * 0x100000001B3U;
    }
  }

  std::uint64_t value_ = 0xCBF29CE484222325U;
};

}  // namespace examples
