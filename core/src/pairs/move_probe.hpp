#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "base/blocks.hpp"
#include "search/sample.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// Follows a few shapes of a view from call to call, to tell how fast the whole view changes.
class MoveProbe {
 public:
  static constexpr std::uint32_t size = 48;

  /// Returns how many of the shapes have moved slowly enough for a fat box, or not at all.
  std::uint32_t count_slow(const simd::Shapes& view) {
    // The same rows serve until the view has shrunk or grown by an eighth.
    if (view.size < rows_ || view.size > rows_ + rows_ / 4) rows_ = view.size - view.size / 8;
    std::uint32_t slow = 0;
    const float most = share();
    moving_ = 0;
    with_kind(view, [&](const auto& shapes) {
      for (std::uint32_t i = 0; i < size; ++i) {
        const Rect now = culling_box(shapes[sampled_row(i, rows_)]);
        const Rect old = std::exchange(boxes_[i], now);
        const float speed =
            greater(std::abs(now.min.x - old.min.x), std::abs(now.min.y - old.min.y));
        const float side = greater(now.max.x - now.min.x, now.max.y - now.min.y);
        slow += speed * simd::FatBoxes::least_frames > side * most ? 0U : 1U;
        moving_ += speed > 0 ? 1U : 0U;
      }
    });
    return slow;
  }

  /// The longest margin for a fat box, as a share of its longer side. It bounds the cost of making
  /// a list, so it can be far longer if most shapes sleep.
  float share() const { return 6 * moving_ <= size ? 1.2F : 0.1F; }

  /// How many of the shapes were last seen outside these boxes.
  std::uint32_t count_escaped(const simd::BoxColumns& fat) const {
    std::uint32_t escaped = 0;
    for (std::uint32_t i = 0; i < size; ++i) {
      const Rect own = box_at(fat, sampled_row(i, rows_));
      escaped += valid(boxes_[i]) && merged(own, boxes_[i]) != own ? 1U : 0U;
    }
    return escaped;
  }

 private:
  std::size_t rows_ = 0;
  std::uint32_t moving_ = size;
  std::array<Rect, size> boxes_{};
};

}  // namespace graze::core
