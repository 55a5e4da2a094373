#pragma once

// Placed proxies. Here the lanes run across one proxy's boxes, and the other shape is repeated.

#include "shape_tests.hpp"

namespace graze::simd {
namespace {

struct Placed {
  const ProxyData* data;
  Floats x, y;
};

template <class Source>
inline constexpr bool is_proxies = false;
template <>
inline constexpr bool is_proxies<Proxies> = true;

inline const ProxyData* proxy_at(const ProxyTable& table, size_t which) {
  // Inside out, so that it meets nothing and is not valid wherever it is placed.
  static constexpr ProxyData none{{3e38F, 3e38F, -3e38F, -3e38F}, nullptr, 0};
  const void* data = &none;
  if (which < table.size) {
    std::memcpy(&data, static_cast<const char*>(table.objects) + which * table.stride, sizeof data);
  }
  return static_cast<const ProxyData*>(data);
}

// One shape of a view, in every lane.

template <class Source>
inline auto shape_at(const Source& from, size_t index) {
  return read(from, Repeat{index});
}

inline Placed shape_at(const Proxies& from, size_t index) {
  return {proxy_at(from.table, from.which[index]), Floats(from.x[index]), Floats(from.y[index])};
}

/// What stands for a shape in a first test: itself, or a proxy's bounds.
template <class Simple>
inline Simple outline(const Simple& shape) {
  return shape;
}

inline RectLanes outline(const Placed& placed) {
  return moved(repeated(placed.data->bounds), placed.x, placed.y);
}

/// A view of proxies, each replaced by one box that would hold any of them. That needs no gather.
struct AnyProxy {
  RectLanes bounds;
  const float *x, *y;
};

template <class Reader>
inline RectLanes read(const AnyProxy& from, Reader reader) {
  return moved(from.bounds, reader(from.x), reader(from.y));
}

template <class Source>
inline Source outlines(const Source& from, size_t /*size*/) {
  return from;
}

inline AnyProxy outlines(const Proxies& from, size_t size) {
  const float endless = infinity();
  // Reading a table that is longer than the view would cost more than it saves.
  if (from.table.size > size)
    return {repeated({-endless, -endless, endless, endless}), from.x, from.y};
  Box all{endless, endless, -endless, -endless};
  for (size_t i = 0; i < from.table.size; ++i) {
    const Box& one = proxy_at(from.table, i)->bounds;
    all = {one.min_x < all.min_x ? one.min_x : all.min_x,
           one.min_y < all.min_y ? one.min_y : all.min_y,
           one.max_x > all.max_x ? one.max_x : all.max_x,
           one.max_y > all.max_y ? one.max_y : all.max_y};
  }
  return {repeated(all), from.x, from.y};
}

/// One block of a proxy's boxes, placed.
struct PlacedBlock {
  RectLanes parts[max_lanes / lanes];

  PlacedBlock(const Placed& placed, size_t block) {
    for (size_t part = 0; part < max_lanes / lanes; ++part) {
      parts[part] =
          moved(read(placed.data->blocks[block], Whole{part * lanes}), placed.x, placed.y);
    }
  }

  /// The boxes that meet `shape`, as bits.
  template <class Simple>
  uint32_t meeting(const Simple& shape) const {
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
    found = PlacedBlock(placed, block).meets(shape);
  }
  return found;
}

template <class Simple>
inline bool boxes_meet(const Placed& placed, const Simple& shape) {
  return boxes_meet(shape, placed);
}

/// Only the boxes of `a` that reach into the bounds of `b` are tried, each against a whole block.
inline bool boxes_meet(const Placed& a, const Placed& b) {
  const RectLanes bounds_b = outline(b);
  for (size_t i = 0; i * max_lanes < a.data->size; ++i) {
    const uint32_t reaching = PlacedBlock(a, i).meeting(bounds_b);
    for (size_t j = 0; j * max_lanes < b.data->size; ++j) {
      const PlacedBlock block_b(b, j);
      for (uint32_t left = reaching; left != 0; left &= left - 1) {
        if (block_b.meets(moved(read(a.data->blocks[i], Repeat{lowest_bit(left)}), a.x, a.y))) {
          return true;
        }
      }
    }
  }
  return false;
}

}  // namespace
}  // namespace graze::simd
