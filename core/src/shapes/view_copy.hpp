#pragma once

#include <array>
#include <cstring>
#include <graze/proxy.hpp>
#include <vector>

#include "base/scratch.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// Owns a copy of a view's shapes, layers and table.
class ViewCopy {
 public:
  /// Returns the view of the copy, which is valid until the next call. Reuses its memory.
  simd::Shapes assign(const simd::Shapes& from) {
    simd::Shapes own = from;
    for (std::size_t f = 0; f < own.field_count; ++f) keep(f, own.fields[f], own.size);
    keep(simd::max_fields, own.layers, own.size);
    keep_table(proxies_, from.kind == simd::Kind::proxy, own);
    keep_table(outlines_, from.kind == simd::Kind::outline, own);
    note_layout(own);
    return own;
  }

 private:
  template <class Entry>
  static void keep_table(std::vector<Entry>& entries, bool used, simd::Shapes& view) {
    if (!used) return entries.clear();
    entries.assign(table_of<Entry>(view).begin(), table_of<Entry>(view).end());
    view.table = Internals::table<Entry>(entries);
  }

  void keep(std::size_t column, simd::Field& field, std::size_t size) {
    constexpr std::size_t bytes = sizeof(float);
    if (is_single(field)) return;
    provide(columns_[column], size * bytes);
    std::byte* const to = columns_[column].data();
    const simd::Field from = field;
    if (from.stride == bytes && size != 0) {
      std::memcpy(to, from.first, size * bytes);
    } else {
      for (std::size_t i = 0; i < size; ++i)
        std::memcpy(to + i * bytes, from.first + i * from.stride, bytes);
    }
    field = array_field(to);
  }

  /// Bytes, since they are read as floats or as words.
  std::array<std::vector<std::byte>, simd::max_fields + 1> columns_;
  std::vector<Proxy> proxies_;
  std::vector<Outline> outlines_;
};

}  // namespace graze::core
