#pragma once

// Separation of a crowd of circles: sums the pushes between overlapping pairs, in float.

#include "kernels/pair.hpp"
#include "load/gather.hpp"

namespace graze::simd {
namespace {

/// The push of `a` out of `b`, as a multiple of the vector between their centres, divided by
/// `weight`. Positive only if the circles overlap.
GRAZE_INLINE Floats push_scale(const CircleLanes& a, const CircleLanes& b, Floats weight) {
  const Floats x = a.x - b.x;
  const Floats y = a.y - b.y;
  const Floats apart = root(x * x + y * y);
  return quotient(a.radius + b.radius - apart, apart * weight);
}

/// False where the centres are too close for a direction.
GRAZE_INLINE Mask is_usual(Floats scale) { return scale < Floats(tolerance::usual_number); }

/// Writes the push of each pair of overlapping circles as two floats. Lists the rows that fail
/// `is_usual`, and returns their count.
inline size_t circle_pushes(const Shapes& circles, Candidates pairs, size_t size, void* out,
                            uint32_t* rest) {
  const ScatteredCircles from(circles);
  size_t left = 0;
  for_each_block({0, size}, [&left, from, pairs, out, rest](auto reader, size_t count) {
    const CircleLanes a = from(indices_in(pairs.a, reader));
    const CircleLanes b = from(indices_in(pairs.b, reader));
    const Floats scale = push_scale(a, b, Floats(1.0F));
    store_pairs(out, reader.at, count, (a.x - b.x) * scale, (a.y - b.y) * scale);
    const uint32_t undone = first_lanes(count) & ~bits(is_usual(scale));
    if (undone == 0) return;
    store_selected(rest + left, counting_from(reader.at), undone);
    left += lane_count(undone);
  });
  return left;
}

/// The pushes between a batch of rows and their near successors. All scales are stored first and
/// summed later: adding to a successor at once would stall on store-to-load forwarding.
class NearPushes {
 public:
  NearPushes(const SortedBounds& sorted, Range rows)
      : discs_{sorted.columns.min_x + rows.begin, sorted.columns.min_y + rows.begin,
               sorted.columns.max_x + rows.begin, nullptr, sorted.columns.tag + rows.begin},
        successors_(sorted.successors + rows.begin),
        size_(rows.size) {}

  /// Returns whether every scale passes `is_usual`.
  template <class Weight>
  bool find_scales(Weight weight) {
    const BoxColumns discs = discs_;
    const Floats zero(0.0F);
    Floats greatest = zero;
    size_t at = 0;
    for (; at < size_; at += lanes) {
      const CircleLanes own = read_bound<Bound::disc>(discs, Whole{at});
      const Ints flags = load(discs.tag + at) & splat(~index_bits);
      Ints left =
          only_where(same_bits<Mask>(counting_from(at) < splat(static_cast<uint32_t>(size_))),
                     load(successors_ + at));
      for (size_t d = 0; d < near_successors; ++d, left -= splat(1)) {
        const auto paired =
            same_bits<Mask>(splat(0) < left && (load(discs.tag + at + 1 + d) & flags) == splat(0));
        const CircleLanes other = read_bound<Bound::disc>(discs, Whole{at + 1 + d});
        const bool wanted = lanes > 1 || bits(paired && meet(own, other)) != 0;
        const Floats scale =
            wanted
                ? only_where(paired, greater(push_scale(own, other, weight(at, at + 1 + d)), zero))
                : zero;
        greatest = greater(scale, greatest);
        store(scales(d) + at, scale);
      }
    }
    for (size_t d = 0; d < near_successors; ++d) {
      for (size_t gap = 0; gap < near_successors; gap += lanes) {
        store(scales(d) - lanes - gap, zero);
        store(scales(d) + at + gap, zero);
      }
    }
    return bits(is_usual(greatest)) == first_lanes(lanes);
  }

  size_t take_out_unusual(Candidates out) {
    uint32_t bytes[near_batch] = {};
    for (size_t row = 0; row < size_; ++row) {
      for (size_t d = 0; d < near_successors; ++d) {
        if (scales(d)[row] < tolerance::usual_number) continue;
        bytes[row] |= 1U << d;
        scales(d)[row] = 0;
      }
    }
    return list_near(bytes, discs_.tag, size_, out);
  }

  void add_up(const float* masses, PackedBound* sums) {
    const size_t size = size_ + near_successors;
    float places[2][near_batch + 4 * max_lanes] = {};
    const float* const xs = finite_copy(discs_.min_x, size, places[0] + max_lanes);
    const float* const ys = finite_copy(discs_.min_y, size, places[1] + max_lanes);
    const Floats zero(0.0F);
    for (size_t at = 0; at < size; at += lanes) {
      const Floats x = load(xs + at);
      const Floats y = load(ys + at);
      Floats fields[4] = {zero, zero, zero, zero};
      for (size_t d = 0; d < near_successors; ++d) {
        const Floats ahead = load(scales(d) + at);
        const Floats behind = load(scales(d) + at - 1 - d);
        fields[0] += (x - load(xs + at + 1 + d)) * ahead + (x - load(xs + at - 1 - d)) * behind;
        fields[1] += (y - load(ys + at + 1 + d)) * ahead + (y - load(ys + at - 1 - d)) * behind;
        fields[2] +=
            only_where(zero < ahead, Floats(1.0F)) + only_where(zero < behind, Floats(1.0F));
      }
      const Floats mass = masses != nullptr ? load(masses + at) : Floats(1.0F);
      store_transposed(sums + at, {fields[0] * mass, fields[1] * mass, fields[2], zero});
    }
  }

 private:
  /// Clamps coordinates so that no difference overflows, and a scale of 0 cancels any row, even in
  /// the slack. No push changes: circles that overlap this far out have the same coordinate.
  static const float* finite_copy(const float* from, size_t size, float* to) {
    for (size_t at = 0; at < size; at += lanes)
      store(to + at, clamp(load(from + at), Floats(-0x1p126F), Floats(0x1p126F)));
    return to;
  }

  float* scales(size_t d) { return scales_[d] + max_lanes; }

  BoxColumns discs_;
  const uint32_t* successors_;
  size_t size_;
  alignas(64) float scales_[near_successors][near_batch + 3 * max_lanes];
};

/// For up to `near_batch` sorted discs and their near successors, writes each disc's summed push
/// and count of pushes. `masses` is null or holds inverse masses. Lists the pairs that fail
/// `is_usual`, and returns their count.
inline size_t push_near(const SortedBounds& sorted, Range rows, const float* masses,
                        PackedBound* sums, Candidates rest) {
  assert(rows.size <= near_batch);
  NearPushes pushes(sorted, rows);
  const auto both = [masses](size_t own, size_t other) {
    return load(masses + own) + load(masses + other);
  };
  const auto alike = [](size_t /*own*/, size_t /*other*/) { return Floats(2.0F); };
  const bool usual = masses != nullptr ? pushes.find_scales(both) : pushes.find_scales(alike);
  const size_t left = usual ? 0 : pushes.take_out_unusual(rest);
  pushes.add_up(masses, sums);
  return left;
}

/// Scales each sum (x, y, count) by `most / max(count, most)`; NaN gives 0. `sums` has slack.
inline void scale_sums(const PackedBound* sums, size_t size, float most, void* out) {
  for (size_t at = 0; at < size; at += lanes) {
    Floats fields[4];
    load_transposed([=](size_t lane) { return sums + at + lane; }, fields);
    const Floats scale = quotient(Floats(most), greater(fields[2], Floats(most)));
    const auto scaled = [=](Floats sum) {
      return select(sum <= Floats(infinity()), sum * scale, Floats(0.0F));
    };
    store_pairs(out, at, smaller(size - at, lanes), scaled(fields[0]), scaled(fields[1]));
  }
}

}  // namespace
}  // namespace graze::simd
