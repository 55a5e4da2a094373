#pragma once

// Overlap where a kind that turns takes part. Scalar code settles what lanes leave undecided.

#include "convex_gather.hpp"
#include "overlap_kernels.hpp"

namespace graze::simd {
namespace {

template <class Source>
void cull_all(const Rect& box, const Source& from, size_t size, Word* words) {
  fill_words({0, size}, words, [own = repeated(box), from](auto reader) {
    const RectLanes other = path_box(read(from, reader));
    return bits((own.min_x <= other.max_x && other.min_x <= own.max_x) &&
                (own.min_y <= other.max_y && other.min_y <= own.max_y));
  });
}

/// For outlines of one scale and about one size the box can grow instead, and is tested against
/// points. False if they are not such, or if some (cos, sin) is long enough to matter.
inline bool cull_alike(const Rect& box, const AnyOutline& from, size_t size, Word* words) {
  const Outlines& view = from.view;
  if (from.reach < 0 || view.scale_x.column != nullptr || view.scale_y.column != nullptr ||
      view.x.column == nullptr || view.y.column == nullptr || view.cos.column == nullptr ||
      view.sin.column == nullptr)
    return false;
  constexpr float most_stretch = 1 + 1.0F / 64;
  const Floats half = unturned_reach(from, Whole{0}) * Floats(most_stretch);
  const RectLanes own = repeated(box);
  const RectLanes grown{own.min_x - half, own.min_y - half, own.max_x + half, own.max_y + half};
  auto longest = static_cast<Floats>(0.0F);
  fill_words({0, size}, words, [&longest, grown, view](auto reader) {
    const Floats cos = reader(view.cos.column);
    const Floats sin = reader(view.sin.column);
    longest = greater(cos * cos + sin * sin, longest);
    const Floats x = reader(view.x.column);
    const Floats y = reader(view.y.column);
    return bits((grown.min_x <= x && x <= grown.max_x) && (grown.min_y <= y && y <= grown.max_y));
  });
  return bits(Floats(most_stretch) < longest) == 0;
}

/// Sets the bits of the shapes in `mask` that may reach the box.
inline void cull_one(const Rect& box, const Shapes& many, Range range, uint32_t mask, Word* words) {
  for_each_run(many, range, [&](const Run& run, size_t first) {
    Word* const out = words + (first - range.begin) / word_bits;
    with_kind(run, [&](const auto& from) {
      const auto all = bounding_all(from, run.size);
      if constexpr (requires { all.view.cos; }) {
        if (cull_alike(box, all, run.size, out)) return;
      }
      cull_all(box, all, run.size, out);
    });
    return true;
  });
  if (many.layers.first != nullptr) keep_layers(many.layers, range, mask, words);
}

/// Collects pairs of parts from shapes that have several, until they fill some blocks.
class PartPairs {
 public:
  PartPairs(const Shapes& a, const Shapes& b, Verdicts& verdicts)
      : a_(a), b_(b), verdicts_(verdicts) {}

  /// Takes the pair in one lane of the two readers, whose verdict is at `row`.
  void add(const ConvexReader& a, const ConvexReader& b, size_t lane, uint32_t index_a,
           uint32_t index_b, size_t row) {
    PartDiscs own;
    PartDiscs other;
    const size_t own_size = a.discs_in(lane, own);
    const size_t other_size = b.discs_in(lane, other);
    const auto in_lane = [lane](const Floats& values) {
      return ConvexReader::in_lane(values, lane);
    };
    const float dx = in_lane(b.part.anchor_x) - in_lane(a.part.anchor_x);
    const float dy = in_lane(b.part.anchor_y) - in_lane(a.part.anchor_y);
    const float other_reach = in_lane(b.part.reach) + in_lane(b.part.radius);
    const float size =
        in_lane(a.part.reach) + in_lane(a.part.radius) + other_reach + ::fabsf(dx) + ::fabsf(dy);
    if (own_size == 0 || other_size == 0 ||
        !(tolerance::least_size < size && size < 1 / tolerance::least_size))
      return;

    const auto reached = [margin = size * tolerance::separation](
                             const PartDiscs& discs, size_t count, float x, float y, float reach) {
      Word found = 0;
      for (size_t at = 0; at < count; at += lanes) {
        const Mask near = within(load(discs.x + at) - Floats(x), load(discs.y + at) - Floats(y),
                                 load(discs.radius + at) + Floats(reach + margin));
        found |= Word{bits(near) & first_lanes(count - at)} << at;
      }
      return found;
    };
    const Word bit = Word{1} << (row % word_bits);
    verdicts_.undecided[row / word_bits] &= ~bit;
    for (Word is = reached(own, own_size, dx, dy, other_reach);
         is != 0 && (verdicts_.overlapping[row / word_bits] & bit) == 0; is &= is - 1) {
      const uint32_t i = lowest_bit(is);
      for (Word js = reached(other, other_size, own.x[i] - dx, own.y[i] - dy, own.radius[i]);
           js != 0; js &= js - 1) {
        const uint32_t values[columns] = {index_a, i, index_b, lowest_bit(js),
                                          static_cast<uint32_t>(row)};
        for (size_t c = 0; c < columns; ++c) pending_[c][size_] = values[c];
        if (++size_ == lanes) finish();
      }
    }
  }

  void finish() {
    if (size_ == 0) return;
    for (auto& column : pending_) {
      for (size_t lane = size_; lane < lanes; ++lane) column[lane] = column[0];
    }
    a_.read(pending_[0], pending_[1]);
    b_.read(pending_[2], pending_[3]);
    const BlockVerdicts found = judge(a_.part, b_.part, first_lanes(size_));
    for (uint32_t left = ~found.apart & first_lanes(size_); left != 0; left &= left - 1) {
      const uint32_t lane = lowest_bit(left);
      const uint32_t row = pending_[4][lane];
      verdicts_.overlapping[row / word_bits] |= Word{(found.overlapping >> lane) & 1U}
                                                << (row % word_bits);
      verdicts_.undecided[row / word_bits] |= Word{1} << (row % word_bits);
    }
    size_ = 0;
  }

 private:
  static constexpr size_t columns = 5;

  ConvexReader a_, b_;
  Verdicts& verdicts_;
  /// The index and the part on each side, and the row.
  uint32_t pending_[columns][lanes];
  size_t size_ = 0;
};

/// One verdict for each candidate. They need no slack.
inline void judge_pairs(const Shapes& a, const Shapes& b, Candidates candidates, size_t size,
                        Verdicts& out) {
  assert(size <= Verdicts::most);
  out = {};
  ConvexReader as(a);
  ConvexReader bs(b);
  PartPairs parts(a, b, out);
  TurnedBoxLanes own_boxes{};
  bool has_boxes = true;
  for (size_t at = 0; at < size; at += lanes) {
    const size_t count = smaller(size - at, lanes);
    const uint32_t* indices[2] = {candidates.a + at, candidates.b + at};
    uint32_t padded[2][lanes];
    for (size_t side = 0; side < 2 && count < lanes; ++side) {
      for (size_t lane = 0; lane < lanes; ++lane)
        padded[side][lane] = indices[side][smaller(lane, count - 1)];
      indices[side] = padded[side];
    }
    const auto record = [&](const BlockVerdicts& found) {
      const uint32_t undecided = ~(found.apart | found.overlapping) & first_lanes(count);
      out.overlapping[at / word_bits] |= Word{found.overlapping & first_lanes(count)}
                                         << (at % word_bits);
      out.undecided[at / word_bits] |= Word{undecided} << (at % word_bits);
      return undecided;
    };
    // After one block of other shapes, boxes are not looked for again.
    if (has_boxes && (a.size > 1 || at == 0)) has_boxes = read_boxes(a, indices[0], own_boxes);
    if (TurnedBoxLanes other_boxes; has_boxes && read_boxes(b, indices[1], other_boxes)) {
      record(judge(own_boxes, other_boxes));
      continue;
    }
    has_boxes = false;
    as.read(indices[0], nullptr);
    bs.read(indices[1], nullptr);
    const uint32_t compound = as.compound | bs.compound;
    const uint32_t undecided = record(judge(as.part, bs.part, first_lanes(count) & ~compound));
    for (uint32_t left = compound & undecided; left != 0; left &= left - 1) {
      const uint32_t lane = lowest_bit(left);
      parts.add(as, bs, lane, indices[0][lane], indices[1][lane], at + lane);
    }
  }
  parts.finish();
}

}  // namespace
}  // namespace graze::simd
