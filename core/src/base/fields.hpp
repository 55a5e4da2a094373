#pragma once

// Makes and reads a `simd::Field`, the internal form of a `Column`.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <graze/column.hpp>
#include <graze/views.hpp>

#include "base/internals.hpp"
#include "base/misuse.hpp"
#include "base/numbers.hpp"
#include "simd/data/field.hpp"

namespace graze::core {

template <class T>
simd::Field single_field(T value) {
  simd::Field field{};
  field.value = bit_copy<std::uint32_t>(value);
  return field;
}

inline simd::Field array_field(const void* first, std::size_t stride = sizeof(float)) {
  return {static_cast<const std::byte*>(first), {stride}};
}

inline bool is_single(const simd::Field& field) { return field.first == nullptr; }
/// Whether the field is an aligned array without gaps.
inline bool is_dense(const simd::Field& field) {
  return !is_single(field) && field.stride == sizeof(float) &&
         reinterpret_cast<std::uintptr_t>(field.first) % alignof(float) == 0;
}
inline bool is_all_layers(const simd::Field& words) {
  return is_single(words) && words.value == all_layers;
}

template <class T>
simd::Field internal(const Column<T>& column) {
  const auto [first, size, stride, single, for_all] = Internals::parts(column);
  return single ? single_field(for_all) : array_field(first, stride);
}

/// Whether the column is `Column{}`, and not just an empty array.
template <class T>
bool is_absent(const Column<T>& column) {
  const auto parts = Internals::parts(column);
  return !parts.single && parts.size == 0 && parts.stride == 0;
}

/// The words of an array of layers or masks that may be left out.
inline simd::Field optional_words(const char* name, std::span<const std::uint32_t> words,
                                  std::size_t size) {
  require_length_or_empty(name, words.size(), size);
  return words.empty() ? single_field(all_layers) : array_field(words.data());
}

/// Reads a field, which must outlive it, without a branch: a single value has the stride 0.
template <class T>
class FieldReader {
 public:
  explicit FieldReader(const simd::Field& field)
      : first_(is_single(field) ? reinterpret_cast<const std::byte*>(&field.value) : field.first),
        stride_(is_single(field) ? 0 : field.stride) {}
  explicit FieldReader(simd::Field&&) = delete;

  T operator[](std::size_t i) const {
    T value;
    std::memcpy(&value, first_ + i * stride_, sizeof value);
    return value;
  }

 private:
  const std::byte* first_;
  std::size_t stride_;
};

using FloatReader = FieldReader<float>;
using WordReader = FieldReader<std::uint32_t>;

template <class Entry>
std::span<const Entry> table_of(const simd::Shapes& view) {
  return {static_cast<const Entry*>(view.table.objects), view.table.size};
}

/// A table of one proxy or outline, which may be null.
template <class Entry>
simd::Table single_table(const Entry* entry) {
  return Internals::table(std::span(entry, entry != nullptr ? 1U : 0U));
}

/// A view of one shape, whose fields come in the order of its `simd::Kind`.
template <class... Values>
simd::Shapes single_view(simd::Kind kind, simd::Table table, Values... values) {
  const bool plain = kind == simd::Kind::capsule || kind == simd::Kind::outline;
  return {kind, simd::RectForm::corners,   sizeof...(values),        plain,
          1,    {single_field(values)...}, single_field(all_layers), table};
}

/// Checks that the arrays among some columns have one length.
class SharedLength {
 public:
  SharedLength() = default;
  explicit SharedLength(std::size_t length) : length_(length), known_(true) {}

  template <class T>
  simd::Field checked(const char* name, const Column<T>& column) {
    const auto parts = Internals::parts(column);
    if (!parts.single) {
      if (known_) require_length(name, parts.size, length_);
      if (parts.first == nullptr && parts.size != 0) is_null(name);
      length_ = parts.size;
      known_ = true;
    }
    return internal(column);
  }

  /// 1 if all were single values.
  std::size_t length() const { return length_; }
  bool has_array() const { return known_; }

 private:
  std::size_t length_ = 1;
  bool known_ = false;
};

}  // namespace graze::core
