#pragma once

// Reads shapes of any kind, by index, as one convex part in each lane.

#include "convex_tests.hpp"
#include "gather.hpp"
#include "proxy_tests.hpp"
#include "turning_boxes.hpp"

namespace graze::simd {
namespace {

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
    const auto index = [indices](size_t lane) { return indices[lane]; };
    const auto field = [&](size_t f) {
      return ScatteredField{FieldReader(view_.fields[f])}(index);
    };
    switch (view_.kind) {
      case Kind::rect:
        return set_box(ScatteredRects(view_)(index));
      case Kind::circle:
        return set_segment(1, field(0), field(1), Floats(0.0F), Floats(0.0F), field(radius_field));
      case Kind::capsule: {
        const Floats x = field(0);
        const Floats y = field(1);
        return set_segment(2, x, y, field(2) - x, field(3) - y, field(4));
      }
      case Kind::proxy:
        return set_proxies(indices, field(0), field(1));
      case Kind::outline:
        part.anchor_x = field(0);
        part.anchor_y = field(1);
        return set_outlines(indices, parts, field(3), field(4), field(5), field(6));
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

  void set_proxies(const uint32_t* indices, Floats x, Floats y) {
    const FieldReader which(view_.fields[which_field]);
    Floats edges[4];
    load_transposed(
        [&](size_t lane) { return &proxy_at(view_.table, which.word(indices[lane]))->bounds; },
        edges);
    set_box(moved({edges[0], edges[1], edges[2], edges[3]}, x, y));
    compound = first_lanes(lanes);
  }

  void set_outlines(const uint32_t* indices, const uint32_t* parts, Floats cos, Floats sin,
                    Floats scale_x, Floats scale_y) {
    const FieldReader which(view_.fields[which_field]);
    const LanePart* own[lanes];
    for (size_t lane = 0; lane < lanes; ++lane) {
      const OutlineLanes* outline = outlines_[lane] =
          outline_at(view_.table, which.word(indices[lane]));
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
