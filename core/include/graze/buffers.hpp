#pragma once

// Buffers own cache-line-aligned columns, for a game that has no arrays of its own. They pass as
// views. Growing one invalidates its views and columns. An index out of range throws
// `std::invalid_argument`, and a failed allocation leaves the buffer as it was.

#include <graze/export.h>

#include <cstddef>
#include <cstdint>
#include <graze/views.hpp>
#include <span>
#include <vector>

namespace graze {

namespace detail {

/// Equally long columns of 4-byte values in one block. Not for use by games.
class ColumnStore {
 public:
  explicit ColumnStore(std::size_t columns) noexcept : columns_(columns) {}
  GRAZE_API ColumnStore(const ColumnStore& other);
  GRAZE_API ColumnStore(ColumnStore&& other) noexcept;
  GRAZE_API ColumnStore& operator=(const ColumnStore& other);
  GRAZE_API ColumnStore& operator=(ColumnStore&& other) noexcept;
  GRAZE_API ~ColumnStore();

  template <class T = float>
  [[nodiscard]] std::span<T> column(std::size_t which) const noexcept {
    return {static_cast<T*>(block_) + which * capacity_, size_};
  }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  void clear() noexcept { size_ = 0; }
  GRAZE_API void reserve(std::size_t rows);
  /// Adds a row with unset values and returns its index.
  GRAZE_API std::size_t append();
  /// Returns `row`, or throws if there is no such row.
  GRAZE_API std::size_t checked(std::size_t row) const;
  GRAZE_API void swap_remove(std::size_t row);

 private:
  void* block_ = nullptr;
  std::size_t columns_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

/// What the three buffers share.
class Buffer {
 public:
  [[nodiscard]] std::size_t size() const noexcept { return store_.size(); }
  [[nodiscard]] bool empty() const noexcept { return size() == 0; }
  /// Keeps the memory.
  void clear() noexcept { store_.clear(); }
  void reserve(std::size_t shapes) { store_.reserve(shapes); }
  /// Moves the last shape into slot `i`.
  void swap_remove(std::size_t i) { store_.swap_remove(i); }

 protected:
  explicit Buffer(std::size_t columns) noexcept : store_(columns) {}
  ColumnStore store_;
};

}  // namespace detail

class RectBuffer : public detail::Buffer {
 public:
  struct Columns {
    std::span<float> min_x, min_y, max_x, max_y;
  };

  RectBuffer() noexcept : Buffer(4) {}

  void push_back(const Rect& rect) { set(store_.append(), rect); }
  void set(std::size_t i, const Rect& rect) {
    const Columns to = columns();
    to.min_x[store_.checked(i)] = rect.min.x;
    to.min_y[i] = rect.min.y;
    to.max_x[i] = rect.max.x;
    to.max_y[i] = rect.max.y;
  }
  [[nodiscard]] Rect operator[](std::size_t i) const { return view()[store_.checked(i)]; }

  /// The arrays, for the game to update in place.
  [[nodiscard]] Columns columns() noexcept GRAZE_LIFETIMEBOUND {
    return {store_.column(0), store_.column(1), store_.column(2), store_.column(3)};
  }
  [[nodiscard]] RectView view(std::span<const std::uint32_t> layers = {}) const noexcept
      GRAZE_LIFETIMEBOUND {
    return {store_.column(0), store_.column(1), store_.column(2), store_.column(3), layers};
  }
  operator RectView() const noexcept GRAZE_LIFETIMEBOUND { return view(); }
};

class CircleBuffer : public detail::Buffer {
 public:
  struct Columns {
    std::span<float> x, y, radius;
  };

  CircleBuffer() noexcept : Buffer(3) {}

  void push_back(const Circle& circle) { set(store_.append(), circle); }
  void set(std::size_t i, const Circle& circle) {
    const Columns to = columns();
    to.x[store_.checked(i)] = circle.center.x;
    to.y[i] = circle.center.y;
    to.radius[i] = circle.radius;
  }
  [[nodiscard]] Circle operator[](std::size_t i) const { return view()[store_.checked(i)]; }

  /// The arrays, for the game to update in place.
  [[nodiscard]] Columns columns() noexcept GRAZE_LIFETIMEBOUND {
    return {store_.column(0), store_.column(1), store_.column(2)};
  }
  [[nodiscard]] CircleView view(std::span<const std::uint32_t> layers = {}) const noexcept
      GRAZE_LIFETIMEBOUND {
    return {store_.column(0), store_.column(1), store_.column(2), layers};
  }
  operator CircleView() const noexcept GRAZE_LIFETIMEBOUND { return view(); }
};

class ProxyBuffer : public detail::Buffer {
 public:
  struct Columns {
    std::span<std::uint32_t> which;
    std::span<float> x, y;
  };

  ProxyBuffer() noexcept : Buffer(3) {}
  /// Copies the table of proxies that `which` picks from.
  explicit ProxyBuffer(std::span<const Proxy> proxies)
      : Buffer(3), proxies_(proxies.begin(), proxies.end()) {}

  void push_back(std::uint32_t which, Vec2 position) { set(store_.append(), which, position); }
  void set(std::size_t i, std::uint32_t which, Vec2 position) {
    const Columns to = columns();
    to.which[store_.checked(i)] = which;
    to.x[i] = position.x;
    to.y[i] = position.y;
  }
  [[nodiscard]] PlacedProxy operator[](std::size_t i) const { return view()[store_.checked(i)]; }

  /// The arrays, for the game to update in place.
  [[nodiscard]] Columns columns() noexcept GRAZE_LIFETIMEBOUND {
    return {store_.column<std::uint32_t>(0), store_.column(1), store_.column(2)};
  }
  [[nodiscard]] ProxyView view(std::span<const std::uint32_t> layers = {}) const noexcept
      GRAZE_LIFETIMEBOUND {
    return {proxies_, store_.column<std::uint32_t>(0), store_.column(1), store_.column(2), layers};
  }
  operator ProxyView() const noexcept GRAZE_LIFETIMEBOUND { return view(); }

 private:
  std::vector<Proxy> proxies_;
};

}  // namespace graze
