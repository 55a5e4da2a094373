#pragma once

#include <concepts>
#include <cstddef>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

namespace graze {

/// One value per shape, wherever the game keeps them: in an array, in a member of its structs (see
/// `column`), or as one value that stands for all. It points into an array, and copies a value.
template <class T>
class Column {
 public:
  /// No values.
  Column() = default;
  Column(T for_all) noexcept : for_all_(for_all), single_(true) {}

  template <class Array>
  requires std::convertible_to<Array, std::span<const T>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it is constrained.
  Column(Array&& array) {
    const std::span<const T> values = std::forward<Array>(array);
    *this = {values.data(), values.size(), sizeof(T)};
  }

  /// From `{pointer, count}` or `{begin, end}`, as a span is.
  template <class Iterator>
  requires std::is_constructible_v<std::span<const T>, Iterator, std::size_t> Column(
      Iterator first, std::size_t count)
      : Column(std::span<const T>(first, count)) {}
  template <class Iterator>
  requires std::is_constructible_v<std::span<const T>, Iterator, Iterator> Column(Iterator begin,
                                                                                  Iterator end)
      : Column(std::span<const T>(begin, end)) {}

 private:
  friend struct Internals;
  template <class U>
  friend Column<U> column(const U* first, std::size_t count, std::size_t stride) noexcept;

  Column(const void* first, std::size_t size, std::size_t stride) noexcept
      : first_(first), size_(size), stride_(stride) {}

  const void* first_ = nullptr;
  std::size_t size_ = 0;
  std::size_t stride_ = 0;
  T for_all_{};
  bool single_ = false;
};

/// `count` values that lie `stride` bytes apart, at any alignment.
template <class T>
[[nodiscard]] Column<T> column(const T* first, std::size_t count, std::size_t stride) noexcept {
  return {first, count, stride};
}

/// One member of each struct in an array, as in `column(enemies, &Enemy::x)`. More members go
/// deeper, as in `column(enemies, &Enemy::position, &Vec2::x)`.
template <class Array, class... Members>
requires(sizeof...(Members) > 0 && (std::is_member_object_pointer_v<Members> && ...))
    [[nodiscard]] auto column(const Array& structs, Members... members) noexcept {
  const auto* first = std::data(structs);
  const std::size_t count = std::size(structs);
  return graze::column(count != 0 ? &((*first).*....*members) : nullptr, count, sizeof *first);
}

}  // namespace graze
