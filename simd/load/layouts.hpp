#pragma once

// Converts shapes of any layout to plain columns (a struct of arrays), the only layout that tests
// read. Plain views are read in place. Others are copied in runs that fit the L1 cache; fields that
// are adjacent in the game's structs are fetched together and transposed.

#include "load/blocks.hpp"

namespace graze::simd {
namespace {

/// Reads a field without a branch: a single value has the stride 0.
struct FieldReader {
  const std::byte* first;
  size_t stride;

  FieldReader() = default;
  explicit FieldReader(const Field& field)
      : first(field.first != nullptr ? field.first
                                     : reinterpret_cast<const std::byte*>(&field.value)),
        stride(field.first != nullptr ? field.stride : 0) {}

  float number(size_t i) const { return load_one<float>(first + i * stride); }
  uint32_t word(size_t i) const { return load_one<uint32_t>(first + i * stride); }
};

/// The data of entry `which`, or `fallback` if the table has no such entry.
template <class T>
GRAZE_INLINE const T* table_entry(const Table& table, size_t which, const T* fallback) {
  if (which >= table.size) return fallback;
  return load_one<const T*>(static_cast<const char*>(table.objects) + which * table.stride);
}

/// `edge + size`, or NaN for a negative size, which the sum could swallow far from the origin.
inline Floats far_edge(Floats edge, Floats size) {
  return select(size < Floats(0.0F), Floats(not_a_number()), edge + size);
}

// A run of shapes, by kind.

struct Rects {
  const float *min_x, *min_y, *max_x, *max_y;
};

struct Circles {
  const float *x, *y;
  /// Null if all share `shared_radius`.
  const float* radius;
  float shared_radius;
};

struct Proxies {
  Table table;
  const float *x, *y;
  /// Table indices as 32-bit words, which only `load_one` may read.
  const void* which;
};

/// A plain column, or one value for all.
struct Values {
  const float* column;
  uint32_t shared;

  template <class Reader>
  GRAZE_INLINE Floats operator()(Reader reader) const {
    return column != nullptr ? reader(column) : same_bits<Floats>(splat(shared));
  }
  uint32_t word(size_t i) const {
    return column != nullptr ? load_one<uint32_t>(column + i) : shared;
  }
};

struct Capsules {
  Values a_x, a_y, b_x, b_y, radius;
};

struct Outlines {
  Table table;
  Values x, y, which, cos, sin, scale_x, scale_y;
};

/// Some of a view's shapes in plain columns, numbered from 0.
struct Run {
  const Shapes& view;
  size_t size;
  const float* columns[max_fields];

  Rects rects() const {
    assert(view.kind == Kind::rect);
    return {columns[0], columns[1], columns[2], columns[3]};
  }
  Circles circles() const {
    assert(view.kind == Kind::circle);
    const bool shared = columns[radius_field] == nullptr;
    return {columns[0], columns[1], columns[radius_field],
            shared ? same_bits<float>(view.fields[radius_field].value) : 0};
  }
  Proxies proxies() const {
    assert(view.kind == Kind::proxy);
    return {view.table, columns[0], columns[1], columns[2]};
  }
  Capsules capsules() const { return {values(0), values(1), values(2), values(3), values(4)}; }
  Outlines outlines() const {
    return {view.table, values(0), values(1), values(2),
            values(3),  values(4), values(5), values(6)};
  }
  Values values(size_t f) const {
    return {columns[f], columns[f] == nullptr ? view.fields[f].value : 0};
  }
};

/// Calls `body` with the run's `Rects`, `Circles` or `Proxies`.
template <class Body>
inline void with_axis_aligned_kind(const Run& run, Body body) {
  switch (run.view.kind) {
    case Kind::rect:
      return body(run.rects());
    case Kind::circle:
      return body(run.circles());
    case Kind::proxy:
      return body(run.proxies());
    case Kind::capsule:
    case Kind::outline:
      assert(false);
  }
}

/// As `with_axis_aligned_kind`, but also for `Capsules` and `Outlines`.
template <class Body>
inline void with_kind(const Run& run, Body body) {
  if (run.view.kind == Kind::capsule) return body(run.capsules());
  if (run.view.kind == Kind::outline) return body(run.outlines());
  with_axis_aligned_kind(run, body);
}

/// A buffer for one run. A returned `Run` is valid until the next `load` or `gather`.
class Stage {
 public:
  /// A multiple of `word_bits`.
  static constexpr size_t rows = 256;

  /// Unless the view is plain, the range has at most `rows` shapes.
  GRAZE_INLINE Run load(const Shapes& view, Range range) {
    assert(range.begin + range.size <= view.size);
    Run run{view, range.size, {}};
    if (view.plain) {
      for (size_t f = 0; f < view.field_count; ++f) run.columns[f] = in_place(view, f, range.begin);
    } else {
      copy(run, range.begin);
    }
    return run;
  }

  /// The shapes with these indices.
  Run gather(const Shapes& view, const uint32_t* indices, size_t size) {
    assert(size <= rows);
    Run run{view, size, {}};
    for (size_t f = 0; f < view.field_count; ++f) {
      if (stays_single(view, f)) continue;
      const FieldReader from(view.fields[f]);
      if (from.stride == sizeof(float)) {
        fill(f, size, [=](size_t i) { return from.first + indices[i] * sizeof(float); });
      } else {
        fill(f, size, [=](size_t i) { return from.first + indices[i] * from.stride; });
      }
      run.columns[f] = store_[f];
    }
    to_corners(run);
    return run;
  }

 private:
  static bool stays_single(const Shapes& view, size_t f) {
    return view.fields[f].first == nullptr &&
           (view.kind == Kind::capsule || view.kind == Kind::outline ||
            (view.kind == Kind::circle && f == radius_field));
  }

  static const float* in_place(const Shapes& view, size_t f, size_t row) {
    const std::byte* first = view.fields[f].first;
    return first != nullptr ? reinterpret_cast<const float*>(first) + row : nullptr;
  }

  /// How many fields from `f` on follow each other in memory.
  static size_t neighbours(const Shapes& view, size_t f) {
    const Field& own = view.fields[f];
    size_t count = 1;
    while (own.first != nullptr && f + count < view.field_count &&
           view.fields[f + count].first == view.fields[f + count - 1].first + sizeof(float) &&
           view.fields[f + count].stride == own.stride) {
      ++count;
    }
    return count;
  }

  void copy(Run& run, size_t begin) {
    assert(run.size <= rows);
    const Shapes& view = run.view;
    for (size_t f = 0, together = 1; f < view.field_count; f += together) {
      together = 1;
      if (stays_single(view, f)) continue;
      const FieldReader from(view.fields[f]);
      const std::byte* first = from.first + begin * from.stride;
      if (from.stride == sizeof(float) && reinterpret_cast<size_t>(first) % alignof(float) == 0) {
        run.columns[f] = in_place(view, f, begin);
        continue;
      }
      const size_t available = run.size >= lanes ? neighbours(view, f) : 0;
      if (available >= 4) {
        together = transpose<4>(f, run.size, first, from.stride);
      } else if (available >= 2) {
        together = transpose<2>(f, run.size, first, from.stride);
      } else if (available == 1) {
        transpose<1>(f, run.size, first, from.stride);
      } else {
        fill(f, run.size, [=](size_t i) { return first + i * from.stride; });
      }
      for (size_t i = f; i < f + together; ++i) run.columns[i] = store_[i];
    }
    to_corners(run);
  }

  template <class Address>
  void fill(size_t f, size_t size, Address address) {
    const auto one = [to = store_[f], address](size_t i) {
      std::memcpy(to + i, address(i), sizeof(float));
    };
    size_t i = 0;
    for (; i + 4 <= size; i += 4) {
      for (size_t step = 0; step < 4; ++step) one(i + step);
    }
    for (; i < size; ++i) one(i);
  }

  template <size_t Fields>
  size_t transpose(size_t f, size_t size, const std::byte* first, size_t stride) {
    cover_blocks(size, [to = store_ + f, first, stride](size_t at) {
      Floats block[Fields];
      load_transposed([=](size_t lane) { return first + (at + lane) * stride; }, block);
      for (size_t i = 0; i < Fields; ++i) store(to[i] + at, block[i]);
    });
    return Fields;
  }

  /// As `RectReader` in core/src/shapes/rect.hpp.
  void to_corners(Run& run) {
    if (run.view.form == RectForm::corners) return;
    const bool centered = run.view.form == RectForm::centered;
    for (size_t axis = 0; axis < 2; ++axis) {
      const float* places = run.columns[axis];
      const float* sizes = run.columns[2 + axis];
      float* const low = store_[axis];
      float* const high = store_[2 + axis];
      for_each_block<2>({0, run.size}, [=](auto reader, size_t /*count*/) {
        const Floats place = reader(places);
        const Floats size = reader(sizes);
        store(high + reader.at, far_edge(place, size));
        if (centered) store(low + reader.at, place - size);
      });
      if (centered) run.columns[axis] = low;
      run.columns[2 + axis] = high;
    }
  }

  alignas(64) float store_[max_fields][rows];
};

/// Calls `body(run, first_index)` for each run of the range, until `body` returns false.
template <class Body>
inline void for_each_run(const Shapes& view, Range range, Body body) {
  Stage stage;
  const size_t step = view.plain ? range.size : Stage::rows;
  for (size_t at = range.begin, end = at + range.size; at < end; at += step) {
    if (!body(stage.load(view, {at, smaller(step, end - at)}), at)) return;
  }
}

/// Calls `body(run_a, run_b, first_index)` for each run of two views of equal length.
template <class Body>
inline void for_each_run(const Shapes& a, const Shapes& b, Range range, Body body) {
  assert(a.size == b.size);
  Stage stages[2];
  const size_t step = a.plain && b.plain ? range.size : Stage::rows;
  for (size_t at = range.begin, end = at + range.size; at < end; at += step) {
    const Range rows{at, smaller(step, end - at)};
    body(stages[0].load(a, rows), stages[1].load(b, rows), at);
  }
}

}  // namespace
}  // namespace graze::simd
