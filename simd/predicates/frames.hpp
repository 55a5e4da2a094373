#pragma once

// Loads a run of shapes of any kind as oriented bounding boxes (OBBs), in columns.

#include "predicates/culling_boxes.hpp"
#include "predicates/proxy.hpp"

namespace graze::simd {
namespace {

struct FrameLanes {
  /// The centre, and the unit direction of the box's x axis.
  Floats x, y, cos, sin;
  /// `half_height` is negated unless the shape is just this box.
  Floats half_width, half_height;
  /// The error bound of a gap that is computed from the box. NaN if floats cannot judge the shape.
  Floats margin;
};

class Frames {
 public:
  static constexpr size_t rows = 128;

  GRAZE_FLATTEN explicit Frames(const Run& run) : run_(run) {
    assert(run.size <= rows);
    for (size_t f = 0; f < run.view.field_count; ++f) {
      const auto* column = reinterpret_cast<const std::byte*>(run.columns[f]);
      fields_[f] = column != nullptr ? FieldReader({column, {sizeof(float)}})
                                     : FieldReader(run.view.fields[f]);
    }
    switch (run.view.kind) {
      case Kind::rect:
        fill([from = run.rects()](auto reader) { return of_box(read(from, reader), 1); });
        break;
      case Kind::proxy:
        fill([from = run.proxies()](auto reader) { return of_box(bounds_of(from, reader), -1); });
        break;
      case Kind::circle:
        fill([this, from = run.circles()](auto reader) {
          return of_circle(read(from, reader), reader.at);
        });
        break;
      case Kind::capsule:
        fill([this, from = run.capsules()](auto reader) { return of_capsule(from, reader); });
        break;
      case Kind::outline:
        load_outlines(run.outlines());
        break;
    }
  }

  Kind kind() const { return run_.view.kind; }

  GRAZE_INLINE FrameLanes operator[](size_t at) const {
    return {load(x_ + at),          load(y_ + at),           load(cos_ + at),   load(sin_ + at),
            load(half_width_ + at), load(half_height_ + at), load(margin_ + at)};
  }

  /// Requires circles or capsules.
  Floats radius(size_t at) const { return load(radius_ + at); }

  // These require outlines, and the scales also `is_scaled`.
  const OutlineLanes& outline(size_t row) const {
    return *load_one<const OutlineLanes*>(static_cast<const std::byte*>(table_.objects) +
                                          entries_[row]);
  }
  Floats scale_x(size_t at) const { return load(scale_x_ + at); }
  Floats scale_y(size_t at) const { return load(scale_y_ + at); }
  bool is_scaled = false;

  /// One shape, for the kernels that test one pair. Requires a kind other than proxy.
  GRAZE_INLINE PosedShape posed(size_t row) const {
    const auto field = [&](size_t f) { return fields_[f].number(row); };
    const float x = field(0);
    const float y = field(1);
    if (kind() == Kind::outline) {
      const OutlineLanes* own = outline_at(run_.view.table, fields_[which_field].word(row));
      return {{&own->first, x, y, field(3), field(4), field(5), field(6), 0},
              own->part_count > 1 ? own : nullptr};
    }
    if (kind() == Kind::capsule)
      return {{&unit_segment, x, y, field(2) - x, field(3) - y, 1, 1, field(4)}, nullptr};
    if (kind() == Kind::circle)
      return {{&unit_point, x, y, 1, 0, 1, 1, field(radius_field)}, nullptr};
    const bool is_valid = x <= field(2) && y <= field(3);
    return {{&unit_square, x, y, 1, 0, field(2) - x, field(3) - y, is_valid ? 0.0F : -1.0F},
            nullptr};
  }

 private:
  /// `extent` bounds the shape about its centre, and `place` the numbers that the centre is a sum
  /// of.
  GRAZE_INLINE static Floats margin_for(Floats extent, Floats place, Mask usable) {
    const Floats margin = extent * Floats(tolerance::separation) +
                          (place * Floats(tolerance::edge) + Floats(tolerance::least_size));
    return select(usable, margin, Floats(not_a_number()));
  }

  GRAZE_INLINE static FrameLanes of_box(const RectLanes& box, float sign) {
    const Floats half_width = (box.max_x - box.min_x) * Floats(0.5F);
    const Floats half_height = (box.max_y - box.min_y) * Floats(0.5F);
    return {box.min_x + half_width,
            box.min_y + half_height,
            Floats(1.0F),
            Floats(0.0F),
            half_width,
            half_height * Floats(sign),
            margin_for(half_width + half_height, magnitude(box.min_x) + magnitude(box.min_y),
                       valid(box))};
  }

  GRAZE_INLINE FrameLanes of_circle(const CircleLanes& circle, size_t at) {
    const auto zero = Floats(0.0F);
    store(radius_ + at, circle.radius);
    return {circle.x,
            circle.y,
            Floats(1.0F),
            zero,
            zero,
            zero,
            margin_for(circle.radius, magnitude(circle.x) + magnitude(circle.y), valid(circle))};
  }

  template <class Reader>
  GRAZE_INLINE FrameLanes of_capsule(const Capsules& from, Reader reader) {
    const Floats x = from.a_x(reader);
    const Floats y = from.a_y(reader);
    const Floats half_x = (from.b_x(reader) - x) * Floats(0.5F);
    const Floats half_y = (from.b_y(reader) - y) * Floats(0.5F);
    const Floats half = root(half_x * half_x + half_y * half_y);
    const Floats radius = from.radius(reader);
    store(radius_ + reader.at, radius);
    const Mask has_axis = Floats(tolerance::least_size / 2) < half;
    // A capsule of no size follows the rules for circles.
    const Mask usable = Floats(0.0F) <= radius && Floats(tolerance::least_size) < half + radius;
    return {x + half_x,
            y + half_y,
            select(has_axis, quotient(half_x, half), Floats(1.0F)),
            select(has_axis, quotient(half_y, half), Floats(0.0F)),
            half,
            Floats(0.0F),
            margin_for(half + radius, magnitude(x) + magnitude(y), usable)};
  }

  void load_outlines(const Outlines from) {
    static constexpr const OutlineLanes* only_empty[] = {&no_outline_lanes};
    table_ = from.table.size != 0 ? from.table : Table{only_empty, sizeof only_empty, 1};
    // A loop of its own, as the loads that depend on the entries would stall the next one. A shape
    // with no entry in the table reads the first, and is left undecided.
    constexpr size_t most_entries = size_t{1} << 24U;
    const Ints end = splat(static_cast<uint32_t>(smaller(from.table.size, most_entries)));
    const Ints stride = splat(static_cast<uint32_t>(table_.stride));
    for_each_block({0, run_.size}, [&](auto reader, size_t /*count*/) {
      const Ints which = same_bits<Ints>(from.which(reader));
      const IntMask known = splat(~0U) < which && which < end;
      store(entries_ + reader.at, only_where(known, which) * stride);
      store(margin_ + reader.at,
            select(same_bits<Mask>(known), Floats(tolerance::least_size), Floats(not_a_number())));
    });
    keep_in_memory(entries_);
    const auto is_one = [](const Values& values) {
      return values.column == nullptr && values.shared == same_bits<uint32_t>(1.0F);
    };
    is_scaled = !is_one(from.scale_x) || !is_one(from.scale_y);
    fill(
        [this, from, scaled = is_scaled](auto reader) { return of_outline(from, reader, scaled); });
  }

  template <class Reader>
  GRAZE_INLINE FrameLanes of_outline(const Outlines& from, Reader reader, bool scaled) {
    Floats box[4];
    load_transposed([&](size_t lane) { return &outline(reader.at + lane).frame; }, box);
    if (scaled) {
      const Floats scale_x = from.scale_x(reader);
      const Floats scale_y = from.scale_y(reader);
      store(scale_x_ + reader.at, scale_x);
      store(scale_y_ + reader.at, scale_y);
      box[0] *= scale_x;
      box[1] *= scale_y;
      box[2] *= magnitude(scale_x);
      box[3] *= magnitude(scale_y);
    }
    const Floats x = from.x(reader);
    const Floats y = from.y(reader);
    const Floats cos = from.cos(reader);
    const Floats sin = from.sin(reader);
    const Floats place = (magnitude(x) + magnitude(y)) + (magnitude(box[0]) + magnitude(box[1]));
    const Floats squared_length = cos * cos + sin * sin;
    const Floats margin = (box[2] + magnitude(box[3])) * Floats(tolerance::separation) +
                          (place * Floats(tolerance::edge) + load(margin_ + reader.at));
    const Mask usable = magnitude(squared_length - Floats(1.0F)) < Floats(tolerance::unit_rotation);
    return {x + (cos * box[0] - sin * box[1]),
            y + (sin * box[0] + cos * box[1]),
            cos,
            sin,
            box[2],
            box[3],
            select(usable, margin, Floats(not_a_number()))};
  }

  template <class Make>
  GRAZE_INLINE void fill(Make make) {
    for_each_block({0, run_.size}, [this, make](auto reader, size_t /*count*/) {
      const FrameLanes frame = make(reader);
      store(x_ + reader.at, frame.x);
      store(y_ + reader.at, frame.y);
      store(cos_ + reader.at, frame.cos);
      store(sin_ + reader.at, frame.sin);
      store(half_width_ + reader.at, frame.half_width);
      store(half_height_ + reader.at, frame.half_height);
      store(margin_ + reader.at, frame.margin);
    });
  }

  const Run& run_;
  alignas(64) float x_[rows], y_[rows], cos_[rows], sin_[rows];
  float half_width_[rows], half_height_[rows], margin_[rows];
  float radius_[rows], scale_x_[rows], scale_y_[rows];
  /// The offset of each outline in `table_`, in bytes.
  uint32_t entries_[rows];
  Table table_;
  FieldReader fields_[max_fields];
};

}  // namespace
}  // namespace graze::simd
