#include "frame/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "frame/font.hpp"

namespace examples {

namespace {

constexpr Color red_and_blue = 0xFF00FF;
constexpr Color green = 0x00FF00;

/// Each channel times `parts` / 256.
Color scaled(Color color, Color parts) {
  return (((color & red_and_blue) * parts >> 8U) & red_and_blue) |
         (((color & green) * parts >> 8U) & green);
}

Color in_parts(float share) {
  return static_cast<Color>(std::clamp(static_cast<int>(share * 256), 0, 256));
}

Color saturated_sum(Color a, Color b) {
  const auto channel = [&](Color bits) { return std::min((a & bits) + (b & bits), bits); };
  return channel(0xFF0000) | channel(green) | channel(0x0000FF);
}

Rect grown(const Rect& rect, float by) {
  return {rect.min - Vec2{by, by}, rect.max + Vec2{by, by}};
}

}  // namespace

Color mix(Color from, Color to, float share) {
  const Color parts = in_parts(share);
  return scaled(from, 256 - parts) + scaled(to, parts);
}

template <class Shade>
void Canvas::paint(const Rect& area, Shade shade) {
  const auto edge = [](float at, float most) {
    return static_cast<int>(std::clamp(at + 0.5F, 0.0F, most));
  };
  const int left = edge(area.min.x, screen.x);
  const int right = edge(area.max.x, screen.x);
  const int bottom = left < right ? edge(area.max.y, screen.y) : 0;
  for (int y = edge(area.min.y, screen.y); y < bottom; ++y) {
    Color* const row = pixels_.data() + std::ptrdiff_t{y} * width;
    for (int x = left; x < right; ++x) shade(row[x], Vec2{real(x) + 0.5F, real(y) + 0.5F});
  }
}

void Canvas::clear(Color top, Color bottom) {
  for (std::ptrdiff_t y = 0; y < height; ++y) {
    std::fill_n(pixels_.begin() + y * width, width, mix(top, bottom, real(y) / screen.y));
  }
}

void Canvas::fill(const Rect& rect, Color color, float opacity) {
  paint(rect, [=](Color& pixel, Vec2) { pixel = mix(pixel, color, opacity); });
}

void Canvas::outline(const Rect& rect, Color color, float opacity) {
  const auto [min, max] = rect;
  fill({min, {max.x, min.y + 1}}, color, opacity);
  fill({{min.x, max.y - 1}, max}, color, opacity);
  fill({min, {min.x + 1, max.y}}, color, opacity);
  fill({{max.x - 1, min.y}, max}, color, opacity);
}

void Canvas::line(Vec2 from, Vec2 to, float radius, Color color, float opacity) {
  const Vec2 along = unit(to - from);
  const float extent = length(to - from);
  paint(grown(Rect::from_corners(from, to), radius + 1), [=](Color& pixel, Vec2 at) {
    const Vec2 closest = from + along * std::clamp(dot(at - from, along), 0.0F, extent);
    const float cover = radius + 0.5F - length(at - closest);
    if (cover > 0) pixel = mix(pixel, color, std::min(cover, 1.0F) * opacity);
  });
}

void Canvas::disc(const Circle& circle, Color color, float opacity) {
  line(circle.center, circle.center, circle.radius, color, opacity);
}

void Canvas::glow(const Circle& circle, Color color, float strength) {
  const float per_area = 1 / (circle.radius * circle.radius);
  paint(grown({circle.center, circle.center}, circle.radius), [=](Color& pixel, Vec2 at) {
    const float light = 1 - dot(at - circle.center, at - circle.center) * per_area;
    pixel = saturated_sum(pixel, scaled(color, in_parts(light * light * light * strength)));
  });
}

void Canvas::sprite(const Sprite& sprite, Vec2 center, Vec2 facing, float scale, float flash) {
  const float side = real(sprite.side);
  const Vec2 axis = facing * (1 / scale);
  paint(grown({center, center}, side * scale * 0.71F), [&](Color& pixel, Vec2 at) {
    const float u = dot(axis, at - center) + (side - 1) / 2;
    const float v = cross(axis, at - center) + (side - 1) / 2;
    if (u < 0 || v < 0 || u >= side - 1 || v >= side - 1) return;
    const auto column = static_cast<std::uint32_t>(u);
    const auto row = static_cast<std::uint32_t>(v);
    const auto texel = [&](std::uint32_t i) {
      return mix(pixel, mix(sprite.colors[i], white, flash), real(sprite.alpha[i]) / 255);
    };
    const auto between = [&](std::uint32_t i) {
      return mix(texel(i), texel(i + 1), u - real(column));
    };
    const std::uint32_t i = row * sprite.side + column;
    const std::uint32_t below = i + sprite.side;
    if (sprite.alpha[i] + sprite.alpha[i + 1] + sprite.alpha[below] + sprite.alpha[below + 1] > 0) {
      pixel = mix(between(i), between(below), v - real(row));
    }
  });
}

void Canvas::text(Vec2 corner, std::string_view words, Color color, float size) {
  for (const char letter : words) {
    const Glyph dots = glyph(letter);
    paint({corner, corner + Vec2{5, 7} * size}, [&](Color& pixel, Vec2 at) {
      const auto column = std::clamp(static_cast<int>((at.x - corner.x) / size), 0, 4);
      const auto row = std::clamp(static_cast<int>((at.y - corner.y) / size), 0, 6);
      if (has_dot(dots, column, row)) pixel = color;
    });
    corner.x += 6 * size;
  }
}

void Canvas::banner(float y, std::string_view words, float size) {
  const Vec2 half{(real(words.size()) * 6 - 1) * size / 2, 3.5F * size};
  const Vec2 center{screen.x / 2, y};
  fill(grown({center - half, center + half}, 4 * size), 0x05060F, 0.8F);
  text(center - half, words, white, size);
}

}  // namespace examples
