#pragma once

#include <graze/export.h>

#include <concepts>
#include <cstddef>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

namespace graze {

namespace detail {

/// Whether an object holds its elements, as a container does, and does not merely point to them.
template <class T, class Plain = std::remove_cvref_t<T>>
inline constexpr bool owns_elements =
    std::is_array_v<Plain> || !std::is_trivially_copyable_v<Plain> || requires {
  std::tuple_size<Plain>::value;
};

template <class From, class To>
concept owning = owns_elements<From> && std::convertible_to<From, To>;
template <class From, class To>
concept borrowing = !owns_elements<From> && std::convertible_to<From, To>;

}  // namespace detail

/// One value per shape, wherever the game keeps them: in an array, in a member of its structs (see
/// `column`), or as one value that stands for all. It points into an array, and copies a value.
template <class T>
class Column {
 public:
  /// No values.
  Column() = default;
  Column(T for_all) noexcept : for_all_(for_all), single_(true) {}

  // NOLINTBEGIN(bugprone-forwarding-reference-overload): they are constrained.
  template <detail::borrowing<std::span<const T>> Span>
  Column(Span&& span) {
    const std::span<const T> values = std::forward<Span>(span);
    *this = {values.data(), values.size(), sizeof(T)};
  }
  template <detail::owning<std::span<const T>> Array>
  Column(Array&& array GRAZE_LIFETIMEBOUND)
      : Column(std::span<const T>(std::forward<Array>(array))) {}
  // NOLINTEND(bugprone-forwarding-reference-overload)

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

/// One member of each struct in a span or a container, as in `column(enemies, &Enemy::x)`. More
/// members go deeper, as in `column(enemies, &Enemy::position, &Vec2::x)`.
template <class Span, class... Members>
requires(!detail::owns_elements<Span> && sizeof...(Members) > 0 &&
         (std::is_member_object_pointer_v<Members> && ...))
    [[nodiscard]] auto column(const Span& structs, Members... members) noexcept {
  const auto* first = std::data(structs);
  const std::size_t count = std::size(structs);
  return graze::column(count != 0 ? &((*first).*....*members) : nullptr, count, sizeof *first);
}
template <class Array, class... Members>
requires(detail::owns_elements<Array> && sizeof...(Members) > 0 &&
         (std::is_member_object_pointer_v<Members> && ...))
    [[nodiscard]] auto column(const Array& structs GRAZE_LIFETIMEBOUND,
                              Members... members) noexcept {
  return graze::column(std::span(std::data(structs), std::size(structs)), members...);
}

}  // namespace graze
