#pragma once

// Overlap tests for proxies. The lanes hold one proxy's boxes, and the other shape is broadcast.

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

struct Placed {
  const ProxyBlocks* data;
  float x, y;
};

/// Whether one shape, or a run, is made of parts.
template <class Source>
inline constexpr bool is_compound = false;
template <>
inline constexpr bool is_compound<Placed> = true;
template <>
inline constexpr bool is_compound<Proxies> = true;

inline const ProxyBlocks* proxy_at(const Table& table, size_t which) {
  // Inverted bounds, which meet nothing and stay invalid at any position.
  static constexpr ProxyBlocks none{{{3e38F, 3e38F}, {-3e38F, -3e38F}}, nullptr, 0};
  return table_entry(table, which, &none);
}

// One shape of a view, in every lane.

template <class Source>
inline auto shape_at(const Source& from, size_t index) {
  return read(from, Repeat{index});
}

inline Placed shape_at(const Proxies& from, size_t index) {
  const auto which = load_one<uint32_t>(static_cast<const uint32_t*>(from.which) + index);
  return {proxy_at(from.table, which), from.x[index], from.y[index]};
}

/// Calls `body` with the shape of a view that has only single values.
template <class Body>
inline void with_single(const Shapes& one, Body body) {
  const auto number = [&](size_t f) {
    assert(one.fields[f].first == nullptr);
    return same_bits<float>(one.fields[f].value);
  };
  switch (one.kind) {
    case Kind::rect:
      assert(one.form == RectForm::corners);
      return body(repeated({{number(0), number(1)}, {number(2), number(3)}}));
    case Kind::circle:
      return body(CircleLanes{Floats(number(0)), Floats(number(1)), Floats(number(2))});
    case Kind::proxy:
      return body(Placed{proxy_at(one.table, one.fields[2].value), number(0), number(1)});
    case Kind::capsule:
    case Kind::outline:
      assert(false);
  }
}

/// The shape for a first, coarse test: a proxy's bounds, or any other shape itself.
template <class Simple>
inline Simple bounding(const Simple& shape) {
  return shape;
}

inline RectLanes bounding(const Placed& placed) {
  return moved(repeated(placed.data->bounds), Floats(placed.x), Floats(placed.y));
}

/// The bounds of a block of placed proxies.
template <class Reader>
RectLanes bounds_of(const Proxies& from, Reader reader) {
  Floats edges[4];
  load_transposed(
      [&](size_t lane) { return &shape_at(from, reader.at + reader.offset(lane)).data->bounds; },
      edges);
  return moved({edges[0], edges[1], edges[2], edges[3]}, reader(from.x), reader(from.y));
}

// Whether a shape overlaps every box within a valid one.

inline Mask encloses(const RectLanes& shape, const RectLanes& box) {
  return (shape.min_x < box.min_x && box.max_x < shape.max_x) &&
         (shape.min_y < box.min_y && box.max_y < shape.max_y);
}

inline Mask encloses(const CircleLanes& shape, const RectLanes& box) {
  return within(greater(shape.x - box.min_x, box.max_x - shape.x),
                greater(shape.y - box.min_y, box.max_y - shape.y), shape.radius);
}

/// Proxies that are all bounded by one box, which avoids a gather from the table.
struct AnyProxy {
  RectLanes bounds;
  const float *x, *y;
};

template <class Reader>
inline RectLanes read(const AnyProxy& from, Reader reader) {
  return moved(from.bounds, reader(from.x), reader(from.y));
}

template <class Source>
inline Source bounding_all(const Source& from, size_t /*size*/) {
  return from;
}

inline AnyProxy bounding_all(const Proxies& from, size_t size) {
  const float endless = infinity();
  // Reading a long table would cost more than it saves.
  if (from.table.size > size / 8) {
    return {repeated({{-endless, -endless}, {endless, endless}}), from.x, from.y};
  }
  Rect all{{endless, endless}, {-endless, -endless}};
  for (size_t i = 0; i < from.table.size; ++i) {
    const Rect& one = proxy_at(from.table, i)->bounds;
    all = {{one.min.x < all.min.x ? one.min.x : all.min.x,
            one.min.y < all.min.y ? one.min.y : all.min.y},
           {one.max.x > all.max.x ? one.max.x : all.max.x,
            one.max.y > all.max.y ? one.max.y : all.max.y}};
  }
  return {repeated(all), from.x, from.y};
}

/// One block of a proxy's boxes, and the proxy's position.
struct BlockAt {
  const BoxBlock* boxes;
  float x, y;

  template <class Reader>
  RectLanes operator()(Reader reader) const {
    return moved(read(*boxes, reader), Floats(x), Floats(y));
  }
};

inline BlockAt block_of(const Placed& placed, size_t block) {
  return {placed.data->blocks + block, placed.x, placed.y};
}

struct PlacedBlock {
  RectLanes parts[max_lanes / lanes];

  explicit PlacedBlock(const BlockAt& block) {
    for (size_t part = 0; part < max_lanes / lanes; ++part)
      parts[part] = block(Whole{part * lanes});
  }

  /// The boxes that meet `shape`, as bits.
  template <class Simple>
  uint32_t meet_bits(const Simple& shape) const {
    uint32_t found = 0;
    for (size_t part = 0; part < max_lanes / lanes; ++part) {
      found |= bits(meet(shape, parts[part])) << (part * lanes);
    }
    return found;
  }

  template <class Simple>
  bool meets(const Simple& shape) const {
    Mask found = meet(shape, parts[0]);
    for (size_t part = 1; part < max_lanes / lanes; ++part) {
      found = found || meet(shape, parts[part]);
    }
    return bits(found) != 0;
  }
};

// The exact tests, for valid shapes.

template <class Simple>
inline bool boxes_meet(const Simple& shape, const Placed& placed) {
  bool found = false;
  for (size_t block = 0; block * max_lanes < placed.data->size && !found; ++block) {
    found = PlacedBlock(block_of(placed, block)).meets(shape);
  }
  return found;
}

template <class Simple>
inline bool boxes_meet(const Placed& placed, const Simple& shape) {
  return boxes_meet(shape, placed);
}

/// Only the boxes of `a` that reach into the bounds of `b` are tried, each against a whole block.
inline bool boxes_meet(const Placed& a, const Placed& b) {
  for (size_t i = 0; i * max_lanes < a.data->size; ++i) {
    const BlockAt block = block_of(a, i);
    for (uint32_t left = PlacedBlock(block).meet_bits(bounding(b)); left != 0; left &= left - 1) {
      if (boxes_meet(block(Repeat{lowest_bit(left)}), b)) return true;
    }
  }
  return false;
}

/// `boxes_meet` for up to 64 pairs of proxies. A loop per pair would end unpredictably, so pairs of
/// one block each run in rounds: each open pair tries two more boxes, and settled pairs drop out
/// without a branch.
class PendingPairs {
 public:
  void add(const Placed& a, const Placed& b, uint32_t bit) {
    // `size - 1` wraps around for 0, so an empty proxy takes this branch too.
    if (a.data->size - 1 >= max_lanes || b.data->size - 1 >= max_lanes) {
      met_ |= Word{boxes_meet(a, b)} << bit;
      return;
    }
    const uint32_t reaching = PlacedBlock(block_of(a, 0)).meet_bits(bounding(b));
    pairs_[bit] = {block_of(a, 0), block_of(b, 0), reaching};
    open_ |= Word{reaching != 0} << bit;
  }

  /// The bits of the pairs that meet.
  Word settle() {
    while (open_ != 0) {
      Word still_open = 0;
      for (Word rest = open_; rest != 0; rest &= rest - 1) {
        const uint32_t bit = lowest_bit(rest);
        Pending& pair = pairs_[bit];
        const PlacedBlock b(pair.b);
        const uint32_t first = lowest_bit(pair.left);
        const uint32_t last = highest_bit(pair.left);
        const Word met = Word{b.meets(pair.a(Repeat{first}))} | Word{b.meets(pair.a(Repeat{last}))};
        pair.left &= ~((1U << first) | (1U << last));
        met_ |= met << bit;
        still_open |= Word{pair.left != 0} << bit;
      }
      open_ = still_open & ~met_;
    }
    return met_;
  }

 private:
  struct Pending {
    BlockAt a, b;
    /// The boxes of `a` that are still to be tried.
    uint32_t left;
  };

  Pending pairs_[word_bits];
  Word open_ = 0;
  Word met_ = 0;
};

}  // namespace
}  // namespace graze::simd
