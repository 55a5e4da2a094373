#pragma once

#include <graze/export.h>

#include <cstddef>
#include <graze/shapes.hpp>
#include <initializer_list>
#include <memory>
#include <span>

namespace graze {

class Proxy;

/// A proxy at a position: each box is `box + position`, rounded to float. It points to its
/// `Proxy`, which must outlive it. With a null proxy or a NaN position it overlaps nothing.
struct PlacedProxy {
  const Proxy* proxy;
  Vec2 position;
};

/// A set of boxes that stands for a sprite's outline. It never changes, so copies share their
/// boxes and do not allocate. Any number of boxes works; 16 or fewer is the fast path.
class Proxy {
 public:
  /// The empty proxy, which overlaps nothing.
  GRAZE_API Proxy() noexcept;
  /// Copies `boxes`. Throws `std::invalid_argument` if one is invalid.
  GRAZE_API explicit Proxy(std::span<const Rect> boxes);
  explicit Proxy(std::initializer_list<Rect> boxes)
      : Proxy(std::span<const Rect>(boxes.begin(), boxes.size())) {}

  // Moves copy, so that a moved-from proxy keeps its boxes.
  Proxy(const Proxy&) = default;
  Proxy& operator=(const Proxy&) = default;
  ~Proxy() = default;

  [[nodiscard]] GRAZE_API std::size_t size() const noexcept;
  /// Throws `std::invalid_argument` unless `index < size()`.
  [[nodiscard]] GRAZE_API Rect box(std::size_t index) const;
  /// The smallest rect around every box; for the empty proxy, a zero-size rect at the origin.
  [[nodiscard]] GRAZE_API Rect bounds() const noexcept;
  /// The sum of the boxes' areas. A part that two boxes share counts twice.
  [[nodiscard]] GRAZE_API float area() const noexcept;
  /// `area() / solid - 1`: 0 for an exact cover, 1 for twice the art. 0 unless `solid > 0`.
  [[nodiscard]] GRAZE_API float overshoot(float solid) const noexcept;

  /// With every box moved by `offset`: to put the origin at a sprite's centre, say. Throws
  /// `std::invalid_argument` unless the offset is finite.
  [[nodiscard]] GRAZE_API Proxy translated(Vec2 offset) const;
  /// Mirrored about the origin: x becomes -x.
  [[nodiscard]] GRAZE_API Proxy flipped_x() const;
  /// Mirrored about the origin: y becomes -y.
  [[nodiscard]] GRAZE_API Proxy flipped_y() const;
  /// Scaled about the origin; a negative factor also mirrors both axes. Throws
  /// `std::invalid_argument` unless the factor is finite.
  [[nodiscard]] GRAZE_API Proxy scaled(float factor) const;

  [[nodiscard]] PlacedProxy at(Vec2 position) const noexcept GRAZE_LIFETIMEBOUND {
    return {this, position};
  }

 private:
  friend struct Internals;
  const void* data_;
  std::shared_ptr<const void> owner_;
};

}  // namespace graze
