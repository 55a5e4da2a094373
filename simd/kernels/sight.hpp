#pragma once

// Line of sight over tiles by DDA grid traversal (Amanatides and Woo, 1987), one line per lane. A
// line that passes within the rounding margin of a corner or an edge is decided only if all the
// cells there are empty.

#include "kernels/tile.hpp"
#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

template <class Cells>
class SightWalk {
 public:
  SightWalk(Cells cells, const TileSpace& space, Visibility* out)
      : seen_(cells), space_(space), last_cell_(space.count[0] * space.count[1] - 1), out_(out) {}

  /// Adds a block of lines, of which `count` are real.
  GRAZE_INLINE void add(const Floats (&ends)[2][2], size_t first, size_t count) {
    const Floats margin(space_.margin);
    Floats lengths[2];
    Floats to_edge[2];
    Ints strides[2];
    Ints start = splat(0);
    Ints steps = splat(0);
    uint32_t inside = first_lanes(count);
    uint32_t near_edge = 0;
    float places[2][2][lanes];
    for (size_t axis = 0; axis < 2; ++axis) {
      Floats at[2];
      Floats whole[2];
      for (size_t end = 0; end < 2; ++end) {
        const Floats given =
            (ends[end][axis] - Floats(space_.origin[axis])) * Floats(space_.per_unit[axis]);
        const Floats last(static_cast<float>(space_.count[axis]) - 2 * space_.margin);
        at[end] = clamp(given, margin, last);
        inside &= bits(margin < given && given < last);
        whole[end] = to_floats(truncate(at[end]));
        near_edge |= bits(Floats(0.5F) - margin < magnitude(at[end] - whole[end] - Floats(0.5F)));
        store(places[end][axis], at[end]);
      }
      const Mask back = at[1] < at[0];
      const Ints stride = splat(axis == 0 ? 1 : space_.count[0]);
      lengths[axis] = magnitude(at[1] - at[0]);
      to_edge[axis] = select(back, at[0] - whole[0], whole[0] + Floats(1.0F) - at[0]);
      strides[axis] = stride - only_where(back, stride + stride);
      start += truncate(whole[0]) * stride;
      steps += truncate(magnitude(whole[1] - whole[0]));
    }
    const Floats total = greater(lengths[0] + lengths[1], Floats(tolerance::least_extent));
    const Floats on_x = quotient(lengths[0], total);
    const Floats on_y = quotient(lengths[1], total);
    // A shallow line can stay near an edge beyond the cells that `any_seen_around` checks.
    near_edge &= inside;
    inside &= ~(near_edge & bits(lesser(on_x, on_y) < Floats(shallow())));
    for (; near_edge != 0; near_edge &= near_edge - 1) {
      const uint32_t lane = lowest_bit(near_edge);
      for (const auto& place : places)
        inside &= ~(any_seen_around(place[0][lane], place[1][lane]) << lane);
    }

    const Ints fields[field_count] = {counting_from(first),
                                      start,
                                      steps,
                                      strides[0],
                                      strides[1],
                                      same_bits<Ints>(on_x),
                                      same_bits<Ints>(on_y),
                                      same_bits<Ints>(to_edge[0] * on_y - to_edge[1] * on_x)};
    keep(fields, inside, size_);
  }

  void run() {
    while (size_ != 0) {
      for (auto& column : state_) store(column + size_, splat(0));
      size_t kept = 0;
      for (size_t at = 0; at < size_; at += lanes) advance(at);
      keep_in_memory(cells_);
      for (size_t at = 0; at < size_; at += lanes) test_cells(at, kept);
      size_ = kept;
    }
  }

 private:
  enum Field : size_t {
    line,
    cell,
    steps_left,
    stride_x,
    stride_y,
    share_x,
    share_y,
    /// The DDA error term: the signed distance of the next cell corner from the line.
    side,
    field_count
  };
  static constexpr size_t round = 8;
  static constexpr size_t rows = sight_batch + max_lanes;

  float shallow() const { return 8 * space_.margin; }

  uint32_t any_seen_around(float x, float y) const {
    uint32_t found = 0;
    for (size_t corner = 0; corner < 4; ++corner) {
      const auto whole = [this](float at, size_t up) {
        return static_cast<uint32_t>(
            static_cast<int32_t>(up != 0 ? at + space_.margin : at - space_.margin));
      };
      found |= seen_(whole(y, corner / 2) * space_.count[0] + whole(x, corner % 2));
    }
    return found != 0 ? 1 : 0;
  }

  GRAZE_INLINE void keep(const Ints (&fields)[field_count], uint32_t selected, size_t& size) {
    const size_t at = size;
    for (size_t f = 0; f < field_count; ++f) store_selected(state_[f] + at, fields[f], selected);
    size = at + lane_count(selected);
  }

  /// Advances a block of lines by `round` steps, and stores the cells that they visit.
  void advance(size_t at) {
    const auto field = [&](Field which) { return load(state_[which] + at); };
    const Ints along_x = field(stride_x);
    const Ints along_y = field(stride_y);
    const auto less_x = same_bits<Floats>(field(share_x));
    const auto more_y = same_bits<Floats>(field(share_y));
    const Ints left = field(steps_left);
    auto corner = same_bits<Floats>(field(side));
    Ints here = field(cell);
    Floats closest(1.0F);
    for (uint32_t step = 0; step < round; ++step) {
      store(cells_[step] + at, lesser(greater(here, splat(0)), splat(last_cell_)));
      const auto moves = same_bits<Mask>(splat(step) < left);
      const Mask sideways = corner < Floats(0.0F);
      closest = lesser(select(moves, magnitude(corner), closest), closest);
      here += only_where(moves, same_bits<Ints>(select(sideways, same_bits<Floats>(along_x),
                                                       same_bits<Floats>(along_y))));
      corner += select(sideways, more_y, -less_x);
    }
    store(next_cell_ + at, here);
    store(next_side_ + at, corner);
    store(closest_ + at, closest);
  }

  /// Whether the cells on both sides are empty at each corner that the line nears in this round.
  bool passes_safely(size_t row) const {
    const auto number = [&](Field which) { return same_bits<float>(state_[which][row]); };
    if (number(share_x) < shallow() || number(share_y) < shallow()) return false;
    float corner = number(side);
    for (uint32_t step = 0; step < round && step < state_[steps_left][row]; ++step) {
      for (size_t stride = stride_x;
           stride <= stride_y && -2 * space_.margin < corner && corner < 2 * space_.margin;
           ++stride) {
        const uint32_t next = cells_[step][row] + state_[stride][row];
        if (next > last_cell_ || seen_(next) != 0) return false;
      }
      corner += corner < 0 ? number(share_y) : -number(share_x);
    }
    return true;
  }

  void test_cells(size_t at, size_t& kept) {
    const Cells seen = seen_;
    uint32_t blocked = 0;
    for (size_t lane = 0; lane < lanes; ++lane) {
      uint32_t any = 0;
      for (const auto& column : cells_) any |= seen(column[at + lane]);
      blocked |= (any != 0 ? 1U : 0U) << lane;
    }
    uint32_t sure = first_lanes(size_ - at);
    for (uint32_t close = sure & bits(load(closest_ + at) < Floats(2 * space_.margin)); close != 0;
         close &= close - 1) {
      if (!passes_safely(at + lowest_bit(close))) sure &= ~(1U << lowest_bit(close));
    }
    Ints fields[field_count];
    for (size_t f = 0; f < field_count; ++f) fields[f] = load(state_[f] + at);
    fields[cell] = load(next_cell_ + at);
    fields[side] = same_bits<Ints>(load(next_side_ + at));
    fields[steps_left] -= splat(round);

    // The result of an unfinished line is overwritten in a later round.
    for (size_t lane = 0; lane < smaller(lanes, size_ - at); ++lane) {
      const uint32_t result = ((sure >> lane) & 1U) != 0 ? (~blocked >> lane) & 1U : 2U;
      out_[state_[line][at + lane]] = static_cast<Visibility>(result);
    }
    keep(fields, sure & ~blocked & ~int_bits(fields[steps_left] < splat(0)), kept);
  }

  const Cells seen_;
  const TileSpace space_;
  const uint32_t last_cell_;
  Visibility* const out_;
  size_t size_ = 0;
  uint32_t state_[field_count][rows];
  uint32_t cells_[round][rows], next_cell_[rows];
  float next_side_[rows], closest_[rows];
};

/// Judges up to `sight_batch` lines between two views of points.
inline void sight_tiles(const TileArray& cells, const TileSpace& space, const Shapes& from,
                        const Shapes& to, Range range, Visibility* out) {
  static_assert(sight_batch <= Stage::rows);
  assert(range.size <= sight_batch);
  std::memset(out, static_cast<int>(Visibility::undecided), range.size);
  Stage stages[2];
  const Circles starts = stages[0].load(from, range).circles();
  const Circles ends = stages[1].load(to, range).circles();
  with_cells(cells, [&](auto reader_of_cells) {
    SightWalk<decltype(reader_of_cells)> walk(reader_of_cells, space, out);
    for_each_block({0, range.size}, [&](auto reader, size_t count) {
      walk.add({{reader(starts.x), reader(starts.y)}, {reader(ends.x), reader(ends.y)}}, reader.at,
               count);
    });
    walk.run();
    return true;
  });
}

}  // namespace
}  // namespace graze::simd
