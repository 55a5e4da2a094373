#pragma once

// Linear scans of one rect or circle against plain columns of rects or circles. Each is a single
// pass with almost no setup, because setup dominates a call on a few dozen shapes.

#include <type_traits>

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

template <class One, class Many, bool Layered>
class PlainScan {
 public:
  GRAZE_INLINE PlainScan(const void* shape, const PlainShapes& from)
      : layers_(from.layers), mask_(from.mask) {
    const auto number = [shape](size_t i) {
      return Floats(load_one<float>(static_cast<const float*>(shape) + i));
    };
    if constexpr (std::is_same_v<One, RectLanes>) {
      one_ = {number(0), number(1), number(2), number(3)};
    } else {
      one_ = {number(0), number(1), number(2)};
    }
    if constexpr (std::is_same_v<Many, Rects>) {
      many_ = {from.fields[0], from.fields[1], from.fields[2], from.fields[3]};
    } else {
      many_ = {from.fields[0], from.fields[1], from.fields[radius_field],
               from.fields[radius_field] == nullptr ? from.shared_radius : 0};
    }
    size = from.size;
  }

  bool is_valid() const { return bits(valid(one_)) != 0; }

  template <class Reader>
  GRAZE_INLINE Mask operator()(Reader reader) const {
    const auto target = read(many_, reader);
    const Mask hit = meet(one_, target) && valid(target);
    if constexpr (!Layered) return hit;
    return hit && !same_bits<Mask>((reader(layers_) & splat(mask_)) == splat(0));
  }

  /// The bits of the first `size % lanes` shapes, after which only whole blocks are left.
  GRAZE_INLINE uint32_t head() const {
    if (size % lanes == 0) return 0;
    if (size < lanes) return bits((*this)(Tail{0, size})) & first_lanes(size);
    return bits((*this)(Whole{0})) & first_lanes(size % lanes);
  }

  size_t size;

 private:
  One one_;
  Many many_;
  const uint32_t* layers_;
  uint32_t mask_;
};

template <class Scan>
size_t list_plain(const void* shape, const PlainShapes& from, uint32_t* out) {
  const Scan scan(shape, from);
  if (!scan.is_valid()) [[unlikely]]
    return 0;
  size_t found = 0;
  const auto list = [&](size_t at, uint32_t selected) {
    if (lanes == 1 && selected == 0) return;
    store_selected(out + found, counting_from(at), selected);
    found += lane_count(selected);
  };
  if (scan.size % lanes != 0) list(0, scan.head());
  for (size_t at = scan.size % lanes; at < scan.size; at += lanes) list(at, bits(scan(Whole{at})));
  return found;
}

template <class Scan>
size_t count_plain(const void* shape, const PlainShapes& from) {
  const Scan scan(shape, from);
  if (!scan.is_valid()) [[unlikely]]
    return 0;
  size_t count = lane_count(scan.head());
  size_t at = scan.size % lanes;
  if (lanes > 1 && scan.size >= 8 * lanes) {
    Ints counts = splat(0);
    for (; at + 4 * lanes <= scan.size; at += 4 * lanes) {
      for (size_t i = 0; i < 4; ++i) counts -= only_where(scan(Whole{at + i * lanes}), splat(~0U));
    }
    count += sum_of_lanes(counts);
  }
  for (; at < scan.size; at += lanes) count += lane_count(bits(scan(Whole{at})));
  return count;
}

template <class Scan>
size_t first_plain(const void* shape, const PlainShapes& from) {
  // Testing for a hit after every block would cost more in mispredictions than it saves.
  constexpr size_t stretch = lanes == 1 ? 1 : 32;
  const Scan scan(shape, from);
  if (!scan.is_valid()) [[unlikely]]
    return ~size_t{0};
  Word word = scan.head();
  size_t start = 0;
  for (size_t at = scan.size % lanes;; start = at) {
    for (const size_t end = smaller(at + stretch, scan.size); at < end; at += lanes) {
      word |= Word{bits(scan(Whole{at}))} << (at - start);
    }
    if (at == scan.size || word != 0) {
      const size_t first = start + lowest_bit(word | (Word{1} << (word_bits - 1)));
      return first | (size_t{0} - (word == 0 ? 1U : 0U));
    }
  }
}

template <class One, class Many, bool Layered, class Scan = PlainScan<One, Many, Layered>>
inline constexpr PlainKernels plain_for{list_plain<Scan>, count_plain<Scan>, first_plain<Scan>};

inline constexpr PlainKernels plain[8] = {
    plain_for<RectLanes, Rects, false>,     plain_for<RectLanes, Rects, true>,
    plain_for<RectLanes, Circles, false>,   plain_for<RectLanes, Circles, true>,
    plain_for<CircleLanes, Rects, false>,   plain_for<CircleLanes, Rects, true>,
    plain_for<CircleLanes, Circles, false>, plain_for<CircleLanes, Circles, true>};

}  // namespace
}  // namespace graze::simd
