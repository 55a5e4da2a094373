#pragma once

// Overlap of many pairs with capsules or outlines, in two passes. The first has a pair in each
// lane, and settles most by a cheap test. The second gives each remaining pair the full SAT.

#include "kernels/compound_pair.hpp"
#include "predicates/frames.hpp"

namespace graze::simd {
namespace {

/// Bounds on the gap between two shapes, before the margin.
struct GapBounds {
  Floats least, most;
};

/// The SAT for two oriented boxes, which needs four axes and no corners.
GRAZE_INLINE GapBounds gap_of_boxes(const FrameLanes& a, const FrameLanes& b) {
  const Floats x = b.x - a.x;
  const Floats y = b.y - a.y;
  const Floats along = magnitude(a.cos * b.cos + a.sin * b.sin);
  const Floats across = magnitude(a.cos * b.sin - a.sin * b.cos);
  const auto gap_from = [&](const FrameLanes& p, const FrameLanes& q) {
    return greater(magnitude(x * p.cos + y * p.sin) -
                       (p.half_width + (q.half_width * along + q.half_height * across)),
                   magnitude(y * p.cos - x * p.sin) -
                       (p.half_height + (q.half_width * across + q.half_height * along)));
  };
  const Floats gap = greater(gap_from(a, b), gap_from(b, a));
  return {gap, gap};
}

/// For capsules and circles: finds the closest points of two segments (Ericson, 2004). They bound
/// the gap from above, and the axis between them from below, so that no rounding can mislead.
GRAZE_INLINE GapBounds gap_of_segments(const FrameLanes& a, const FrameLanes& b, Floats radius) {
  const Floats x = b.x - a.x;
  const Floats y = b.y - a.y;
  const Floats cos = a.cos * b.cos + a.sin * b.sin;
  const Floats along_a = x * a.cos + y * a.sin;
  const Floats along_b = x * b.cos + y * b.sin;
  const auto on = [](const FrameLanes& own, Floats place) {
    return clamp(place, -own.half_width, own.half_width);
  };
  const Floats crossing = on(a, quotient(along_a - cos * along_b, Floats(1.0F) - cos * cos));
  const Floats on_b = on(b, cos * crossing - along_b);
  const Floats on_a = on(a, cos * on_b + along_a);
  const Floats gap_x = x + (b.cos * on_b - a.cos * on_a);
  const Floats gap_y = y + (b.sin * on_b - a.sin * on_a);
  const Floats distance = root(gap_x * gap_x + gap_y * gap_y);
  const Floats apart =
      (x * gap_x + y * gap_y) - (a.half_width * magnitude(a.cos * gap_x + a.sin * gap_y) +
                                 b.half_width * magnitude(b.cos * gap_x + b.sin * gap_y));
  return {quotient(apart, distance + Floats(tolerance::least_size)) - radius, distance - radius};
}

struct SectorLanes {
  Floats inner, outer;
};

/// The `Sector` of each shape for the unit direction (x, y).
GRAZE_INLINE SectorLanes sector_towards(const Frames& frames, size_t at, const FrameLanes& own,
                                        Floats x, Floats y) {
  Floats along = x * own.cos + y * own.sin;
  Floats across = y * own.cos - x * own.sin;
  if (frames.kind() != Kind::outline) {
    along = magnitude(along);
    across = magnitude(across);
    const Floats height = magnitude(own.half_height);
    const bool is_round = frames.kind() == Kind::circle || frames.kind() == Kind::capsule;
    const Floats radius = is_round ? frames.radius(at) : Floats(0.0F);
    const auto least = Floats(least_exit_slope);
    const Floats inner = lesser(quotient(own.half_width, greater(along, least)),
                                quotient(height, greater(across, least)));
    return {frames.kind() == Kind::proxy ? Floats(-infinity()) : inner + radius,
            own.half_width * along + height * across + radius};
  }

  auto scale = Floats(1.0F);
  if (frames.is_scaled) {
    along *= frames.scale_x(at);
    across *= frames.scale_y(at);
    // Sectors hold only for a scale that keeps angles.
    scale = magnitude(frames.scale_x(at));
    const Floats other = magnitude(frames.scale_y(at));
    scale = select(scale <= other && other <= scale && Floats(tolerance::least_size) < scale &&
                       scale < Floats(1 / tolerance::least_size),
                   scale, Floats(not_a_number()));
  }
  constexpr float half = sector_count / 2.0F;
  const Floats slope = quotient(across, magnitude(along) + magnitude(across));
  const Floats within =
      clamp(slope * Floats(half / 2) + Floats(half / 2), Floats(0.0F), Floats(half - 1));
  uint32_t sectors[lanes];
  store(sectors,
        truncate(within) + truncate(select(along < Floats(0.0F), Floats(half), Floats(0.0F))));
  keep_in_memory(sectors);
  Floats found[2];
  load_transposed([&](size_t lane) { return frames.outline(at + lane).sectors + sectors[lane]; },
                  found);
  return {found[0] * scale, found[1] * scale};
}

/// Looks along the line between the two centres.
GRAZE_INLINE GapBounds gap_between_centres(const Frames& as, const Frames& bs, size_t at,
                                           const FrameLanes& a, const FrameLanes& b) {
  const Floats distance = root((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
  // Shapes with one centre may look in any direction.
  const Mask differ = Floats(tolerance::least_size / 2) < distance;
  const Floats per_length = quotient(Floats(1.0F), distance);
  const Floats x = select(differ, (b.x - a.x) * per_length, Floats(1.0F));
  const Floats y = select(differ, (b.y - a.y) * per_length, Floats(0.0F));
  const SectorLanes own = sector_towards(as, at, a, x, y);
  const SectorLanes other = sector_towards(bs, at, b, -x, -y);
  const Floats margin = distance * Floats(tolerance::separation);
  return {distance - (own.outer + other.outer) - margin,
          distance - (own.inner + other.inner) + margin};
}

/// Writes the verdicts of two runs, from word `word` of `out` on.
inline void judge_runs(const Run& run_a, const Run& run_b, size_t word, Verdicts& out) {
  const Frames as(run_a);
  const Frames bs(run_b);
  const auto is_round = [](Kind kind) { return kind == Kind::circle || kind == Kind::capsule; };
  const bool both_round = is_round(as.kind()) && is_round(bs.kind());
  for (size_t first = 0; first < run_a.size; first += word_bits, ++word) {
    const size_t size = smaller(run_a.size - first, word_bits);
    Word overlapping = 0;
    Word apart = 0;
    for (size_t shift = 0; shift < size; shift += lanes) {
      const size_t at = first + shift;
      const FrameLanes a = as[at];
      const FrameLanes b = bs[at];
      const bool all_boxes =
          bits(Floats(0.0F) < lesser(a.half_height, b.half_height)) == first_lanes(lanes);
      const GapBounds gap = all_boxes    ? gap_of_boxes(a, b)
                            : both_round ? gap_of_segments(a, b, as.radius(at) + bs.radius(at))
                                         : gap_between_centres(as, bs, at, a, b);
      const Floats margin = a.margin + b.margin;
      const Mask is_usual = margin < Floats(tolerance::separation / tolerance::least_size);
      overlapping |= Word{bits(is_usual && gap.most < -margin)} << shift;
      apart |= Word{bits(is_usual && margin < gap.least)} << shift;
    }
    const Word all = ~Word{0} >> (word_bits - size);
    Word undecided = all & ~(overlapping | apart);
    const bool has_proxies = as.kind() == Kind::proxy || bs.kind() == Kind::proxy;
    for (Word left = has_proxies ? 0 : undecided; left != 0; left &= left - 1) {
      const uint32_t bit = lowest_bit(left);
      const Verdict found = judge_shapes(as.posed(first + bit), bs.posed(first + bit));
      overlapping |= Word{found == Verdict::overlapping} << bit;
      undecided ^= Word{found != Verdict::undecided} << bit;
    }
    out.overlapping[word] = overlapping & all;
    out.undecided[word] = undecided;
  }
}

/// Tests `a[i]` against `b[i]`, for a range of at most `Verdicts::most`.
inline void judge_each(const Shapes& a, const Shapes& b, Range range, Verdicts& out) {
  assert(range.size <= Verdicts::most);
  Stage stages[2];
  for (size_t at = 0; at < range.size; at += Frames::rows) {
    const Range rows{range.begin + at, smaller(Frames::rows, range.size - at)};
    judge_runs(stages[0].load(a, rows), stages[1].load(b, rows), at / word_bits, out);
  }
}

/// Tests at most `Verdicts::most` candidates, which need no slack.
inline void judge_pairs(const Shapes& a, const Shapes& b, Candidates candidates, size_t size,
                        Verdicts& out) {
  assert(size <= Verdicts::most);
  Stage stages[2];
  for (size_t at = 0; at < size; at += Frames::rows) {
    const size_t count = smaller(Frames::rows, size - at);
    judge_runs(stages[0].gather(a, candidates.a + at, count),
               stages[1].gather(b, candidates.b + at, count), at / word_bits, out);
  }
}

}  // namespace
}  // namespace graze::simd
