#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/bake.hpp>
#include <vector>

namespace graze::test {

/// An alpha image to draw test sprites on.
struct Canvas {
  Canvas(int columns, int rows) : width(columns), height(rows), alpha(index(0, rows)) {}

  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }

  /// Sets each texel for which `inside(x, y)`.
  template <class Inside>
  Canvas& paint(Inside inside, std::uint8_t value = 255) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        if (inside(x, y)) alpha[index(x, y)] = value;
      }
    }
    return *this;
  }

  Canvas& fill(int left, int top, int right, int bottom, std::uint8_t value = 255) {
    return paint([=](int x, int y) { return x >= left && x < right && y >= top && y < bottom; },
                 value);
  }

  Canvas& disc(int centre_x, int centre_y, int radius, std::uint8_t value = 255) {
    const auto square = [](int n) { return n * n; };
    return paint(
        [=](int x, int y) { return square(x - centre_x) + square(y - centre_y) < square(radius); },
        value);
  }

  ImageView view() const {
    return {alpha, static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height),
            PixelFormat::alpha8};
  }

  int width;
  int height;
  std::vector<std::uint8_t> alpha;
};

inline std::vector<Rect> boxes_of(const Proxy& proxy) {
  std::vector<Rect> boxes(proxy.size());
  for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = proxy.box(i);
  return boxes;
}

}  // namespace graze::test
