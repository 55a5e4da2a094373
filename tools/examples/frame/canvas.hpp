#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "frame/game.hpp"

namespace examples {

/// 0xRRGGBB.
using Color = std::uint32_t;

inline constexpr Color white = 0xFFFFFF;
inline constexpr Color box_color = 0x7CFF6B;

/// `from` at 0, `to` at 1.
Color mix(Color from, Color to, float share);

/// A square picture.
struct Sprite {
  std::uint32_t side = 0;
  std::vector<Color> colors;
  std::vector<std::uint8_t> alpha;
};

/// A screenful of pixels, drawn by the CPU. Whatever lies off the screen is clipped.
class Canvas {
 public:
  static constexpr int width = static_cast<int>(screen.x);
  static constexpr int height = static_cast<int>(screen.y);

  void clear(Color top, Color bottom);
  void fill(const Rect& rect, Color color, float opacity = 1);
  void outline(const Rect& rect, Color color, float opacity = 1);
  /// With round ends.
  void line(Vec2 from, Vec2 to, float radius, Color color, float opacity = 1);
  void disc(const Circle& circle, Color color, float opacity = 1);
  /// Adds light that fades towards the rim.
  void glow(const Circle& circle, Color color, float strength = 1);
  /// Turns the sprite's +x to the unit vector `facing`. `flash` from 0 to 1 whitens it.
  void sprite(const Sprite& sprite, Vec2 center, Vec2 facing, float scale, float flash);
  /// In capitals, each 6 x 7 dots of `size` pixels.
  void text(Vec2 corner, std::string_view words, Color color = white, float size = 2);
  /// Centred on a dark band.
  void banner(float y, std::string_view words, float size = 2);

  std::span<const Color> pixels() const { return pixels_; }

 private:
  /// Calls `shade(pixel, its centre)` for the pixels whose centres lie in `area`.
  template <class Shade>
  void paint(const Rect& area, Shade shade);

  std::vector<Color> pixels_ = std::vector<Color>(std::size_t{width} * height);
};

}  // namespace examples
