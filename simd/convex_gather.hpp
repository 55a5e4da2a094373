#pragma once

// Reads shapes of any kind, by index, as one convex part in each lane.

#include "convex_tests.hpp"
#include "gather.hpp"
#include "proxy_tests.hpp"
#include "turning_boxes.hpp"

namespace graze::simd {
namespace {

/// The shapes of one block.
class ShapeBlock {
 public:
  GRAZE_INLINE ShapeBlock(const Shapes& view, const uint32_t* indices)
      : view_(view),
        indices_(indices),
        in_a_row_(int_bits(load(indices) == counting_from(indices[0])) == first_lanes(lanes)) {}

  uint32_t operator()(size_t lane) const { return indices_[lane]; }
  uint32_t which(size_t lane) const {
    return FieldReader(view_.fields[which_field]).word(indices_[lane]);
  }

  GRAZE_INLINE Floats field(size_t f) const {
    const Field& own = view_.fields[f];
    if (own.first == nullptr) return same_bits<Floats>(splat(own.value));
    if (in_a_row_ && own.stride == sizeof(float)) {
      return load_one<Floats>(own.first + size_t{indices_[0]} * sizeof(float));
    }
    return scattered(own, indices_);
  }

  GRAZE_INLINE void outlines(const OutlineLanes* (&out)[lanes]) const {
    const Table table = view_.table;
    const Ints numbers = same_bits<Ints>(field(which_field));
    constexpr size_t most = size_t{1} << 16U;
    const IntMask known =
        splat(~0U) < numbers && numbers < splat(static_cast<uint32_t>(smaller(table.size, most)));
    if (int_bits(known) != first_lanes(lanes)) [[unlikely]] {
      return checked_outlines(out);
    }
    uint32_t offsets[lanes];
    store(offsets, numbers * splat(static_cast<uint32_t>(table.stride)));
    keep_in_memory(offsets);
    for (size_t lane = 0; lane < lanes; ++lane) {
      out[lane] = static_cast<const OutlineLanes*>(
          load_one<const void*>(static_cast<const std::byte*>(table.objects) + offsets[lane]));
    }
  }

 private:
  void checked_outlines(const OutlineLanes* (&out)[lanes]) const {
    for (size_t lane = 0; lane < lanes; ++lane) out[lane] = outline_at(view_.table, which(lane));
  }

  static Floats scattered(const Field& own, const uint32_t* indices) {
    return ScatteredField{FieldReader(own)}([indices](size_t lane) { return indices[lane]; });
  }

  const Shapes& view_;
  const uint32_t* indices_;
  bool in_a_row_;
};

/// False unless every lane has a rect, or a box that is turned by a true rotation, or nearly so.
GRAZE_INLINE bool read_boxes(const Shapes& view, const uint32_t* indices, TurnedBoxLanes& out) {
  const ShapeBlock picked(view, indices);
  const auto one = static_cast<Floats>(1.0F);
  if (view.kind == Kind::rect) {
    const RectLanes box = ScatteredRects(view)(picked);
    const Floats half_width = (box.max_x - box.min_x) * Floats(0.5F);
    const Floats half_height = (box.max_y - box.min_y) * Floats(0.5F);
    out = {box.min_x,  box.min_y,   one,        Floats(0.0F), one,
           half_width, half_height, half_width, half_height};
    return bits(valid(box)) == first_lanes(lanes);
  }
  if (view.kind != Kind::outline) return false;
  const OutlineLanes* outlines[lanes];
  picked.outlines(outlines);
  if (outlines[0]->as_box.half_width == 0) return false;
  Floats box[4];
  load_transposed([&](size_t lane) { return &outlines[lane]->as_box; }, box);
  const Floats cos = picked.field(3);
  const Floats sin = picked.field(4);
  const Floats scale_x = picked.field(5);
  const Floats scale_y = picked.field(6);
  out = {picked.field(0),
         picked.field(1),
         cos,
         sin,
         cos * cos + sin * sin,
         box[0] * scale_x,
         box[1] * scale_y,
         box[2] * magnitude(scale_x),
         box[3] * magnitude(scale_y)};
  return bits(Floats(0.0F) < box[2] && magnitude(out.square - one) < Floats(0.25F)) ==
         first_lanes(lanes);
}

class ConvexReader {
 public:
  explicit ConvexReader(const Shapes& view) : view_(view) {}

  /// Of the latest block. A shape of several parts has only its reach and radius there.
  ConvexLanes part;
  /// The lanes whose shapes have several.
  uint32_t compound = 0;

  /// `parts` picks among those of an outline that has them in lanes. It may be null.
  void read(const uint32_t* indices, const uint32_t* parts) {
    // One shape against many is read once.
    if (view_.size == 1 && is_read_ && (parts == nullptr || view_.kind != Kind::outline)) return;
    is_read_ = parts == nullptr;
    const ShapeBlock picked(view_, indices);
    switch (view_.kind) {
      case Kind::rect:
        return set_box(ScatteredRects(view_)(picked));
      case Kind::circle:
        return set_segment(1, picked.field(0), picked.field(1), Floats(0.0F), Floats(0.0F),
                           picked.field(radius_field));
      case Kind::capsule: {
        const Floats x = picked.field(0);
        const Floats y = picked.field(1);
        return set_segment(2, x, y, picked.field(2) - x, picked.field(3) - y, picked.field(4));
      }
      case Kind::proxy:
        return set_proxies(picked);
      case Kind::outline:
        return set_outlines(picked, parts);
    }
  }

  /// Writes a disc around each part of the shape in one lane, from its anchor, and returns how
  /// many. That is 0 if lanes cannot tell its parts.
  size_t discs_in(size_t lane, PartDiscs& out) const {
    if (((compound >> lane) & 1U) == 0) {
      store(out.x, Floats(0.0F));
      store(out.y, Floats(0.0F));
      store(out.radius, Floats(in_lane(part.reach, lane) + in_lane(part.radius, lane)));
      return 1;
    }
    if (view_.kind != Kind::outline || outlines_[lane]->discs == nullptr) return 0;
    const PartDiscs& own = *outlines_[lane]->discs;
    const auto size = static_cast<size_t>(outlines_[lane]->only.parts);
    const auto of = [lane](const Floats& values) { return Floats(in_lane(values, lane)); };
    for (size_t at = 0; at < size; at += lanes) {
      store(out.x + at, of(map_[0]) * load(own.x + at) - of(map_[1]) * load(own.y + at));
      store(out.y + at, of(map_[2]) * load(own.x + at) + of(map_[3]) * load(own.y + at));
      store(out.radius + at, of(stretch_) * load(own.radius + at) + of(part.radius));
    }
    return size;
  }

  static float in_lane(const Floats& values, size_t lane) {
    return load_one<float>(reinterpret_cast<const std::byte*>(&values) + lane * sizeof(float));
  }

 private:
  void close(size_t size) {
    part.size = size;
    part.x[size] = part.x[0];
    part.y[size] = part.y[0];
  }

  void set_segment(size_t size, Floats x, Floats y, Floats dx, Floats dy, Floats radius) {
    part.anchor_x = x;
    part.anchor_y = y;
    part.x[0] = part.y[0] = Floats(0.0F);
    part.x[1] = dx;
    part.y[1] = dy;
    close(size);
    part.edges = Floats(size > 1 ? 2.0F : 0.0F);
    part.winding = Floats(1.0F);
    part.radius = radius;
    part.reach =
        select(Floats(0.0F) <= radius, magnitude(dx) + magnitude(dy), Floats(not_a_number()));
  }

  void set_box(const RectLanes& box) {
    const Floats width = box.max_x - box.min_x;
    const Floats height = box.max_y - box.min_y;
    set_segment(2, box.min_x, box.min_y, width, Floats(0.0F), Floats(0.0F));
    part.x[2] = width;
    part.x[3] = Floats(0.0F);
    part.y[2] = part.y[3] = height;
    close(4);
    part.edges = Floats(4.0F);
    part.reach = select(valid(box), width + height, Floats(not_a_number()));
  }

  void set_proxies(const ShapeBlock& picked) {
    Floats edges[4];
    load_transposed([&](size_t lane) { return &proxy_at(view_.table, picked.which(lane))->bounds; },
                    edges);
    set_box(moved({edges[0], edges[1], edges[2], edges[3]}, picked.field(0), picked.field(1)));
    compound = first_lanes(lanes);
  }

  void set_outlines(const ShapeBlock& picked, const uint32_t* parts) {
    part.anchor_x = picked.field(0);
    part.anchor_y = picked.field(1);
    const Floats cos = picked.field(3);
    const Floats sin = picked.field(4);
    const Floats scale_x = picked.field(5);
    const Floats scale_y = picked.field(6);
    picked.outlines(outlines_);
    const LanePart* own[lanes];
    for (size_t lane = 0; lane < lanes; ++lane) {
      const OutlineLanes* outline = outlines_[lane];
      own[lane] = parts != nullptr && outline->lane_parts != nullptr
                      ? outline->lane_parts + parts[lane]
                      : &outline->only;
    }
    Floats facts[4];
    load_transposed([&](size_t lane) { return &own[lane]->edges; }, facts);
    const Floats map[4] = {cos * scale_x, sin * scale_y, sin * scale_x, cos * scale_y};
    for (size_t i = 0; i < 4; ++i) map_[i] = map[i];
    // The sum keeps a NaN, which `greater` might drop.
    stretch_ = (greater(magnitude(scale_x), magnitude(scale_y)) + Floats(tolerance::least_margin)) *
                   turn_stretch(cos, sin) +
               scale_x * Floats(0.0F);
    part.edges = facts[0];
    part.radius = facts[1] * lesser(magnitude(scale_x), magnitude(scale_y));
    part.reach = facts[2] * stretch_;
    part.winding = same_bits<Floats>(
        ((same_bits<Ints>(scale_x) ^ same_bits<Ints>(scale_y)) & splat(1U << 31U)) |
        same_bits<Ints>(Floats(1.0F)));
    compound = bits(Floats(1.0F) < facts[3]);

    const size_t size = bits(Floats(4.0F) < facts[0]) != 0 ? 8 : 4;
    for (size_t at = 0; at < size; at += 4) {
      Floats x[4];
      Floats y[4];
      load_transposed([&](size_t lane) { return own[lane]->x + at; }, x);
      load_transposed([&](size_t lane) { return own[lane]->y + at; }, y);
      for (size_t i = 0; i < 4; ++i) {
        part.x[at + i] = map[0] * x[i] - map[1] * y[i];
        part.y[at + i] = map[2] * x[i] + map[3] * y[i];
      }
    }
    close(size);
  }

  const Shapes& view_;
  bool is_read_ = false;
  const OutlineLanes* outlines_[lanes];
  Floats map_[4], stretch_;
};

}  // namespace
}  // namespace graze::simd
