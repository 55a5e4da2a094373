#include "pairs/pair_memory.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pairs/sorted_union.hpp"

namespace graze::core {

namespace {

constexpr std::size_t rows_per_batch = simd::FatBoxes::batch;
/// A search may pass its limit by a batch of candidates.
constexpr std::size_t overrun = 4096;
constexpr std::uint32_t longest_pause = 256;

simd::Shapes rects_in(const simd::BoxColumns& boxes, std::size_t size) {
  return internal(ShapeView(RectView{
      {boxes.min_x, size}, {boxes.min_y, size}, {boxes.max_x, size}, {boxes.max_y, size}}));
}

ShapeBoxes on_all_layers(Kernels kernel, const simd::Shapes& shapes) {
  return {kernel, shapes, single_field(all_layers), single_field(all_layers)};
}

/// Writes the bounds of up to `rows_per_batch` rows, with NaN for invalid shapes. `to` needs slack.
void load(const PairJob& job, simd::Range rows, simd::PackedBound* to) {
  std::array<std::uint32_t, rows_per_batch + simd::max_lanes> tags;
  const simd::PackedBounds packed{to, tags.data()};
  spread_by_tag(packed, job.a.load(rows, 0, job.a.tightest, packed), rows);
}

}  // namespace

void PairMemory::provide_for(PairLister& lister, const PairJob& job) {
  constexpr std::size_t most_kept_each = 24;
  const std::size_t size = job.a.size;
  const std::size_t pairs = 3 * lister.candidates() + size / 2 + overrun;
  if (lister.candidates() > most_kept_each * size ||
      (size <= most_shapes_ && pairs <= pairs_.capacity()))
    return;
  state_ = State::empty;
  const std::size_t shapes = std::max(std::exchange(most_shapes_, 0), size + size / 16);
  provide(bounds_, shapes + simd::max_lanes);
  provide(has_escaped_, shapes);
  fat_ = fat_store_.provide_rows(shapes);
  escaped_ = escaped_store_.provide_rows(CellLookup::few_beside(shapes) + rows_per_batch);
  pairs_.clear();
  pairs_.reserve(pairs + pairs / 8);
  lister.sorter.provide_for(pairs_.capacity(), job.jobs);
  lister.broad_phase.provide_for_few(shapes, job.jobs);
  most_shapes_ = shapes;
}

void PairMemory::load_all(const PairJob& job) {
  for_each_chunk(job.a.size, rows_per_batch, [&](simd::Range rows) {
    load(job, rows, &bounds_[rows.begin]);
    return true;
  });
}

bool PairMemory::rebuild(PairLister& lister, const PairJob& job) {
  const std::size_t size = job.a.size;
  for_each_chunk(size, rows_per_batch, [&](simd::Range rows) {
    std::array<simd::PackedBound, rows_per_batch + simd::max_lanes> now;
    load(job, rows, now.data());
    job.kernel.pairs().fatten(job.a.tightest, &bounds_[rows.begin], now.data(), rows.size,
                              probe_.share(), from_row(fat_, rows.begin));
    std::copy_n(now.begin(), rows.size, &bounds_[rows.begin]);
    return true;
  });
  std::fill(fat_.min_x + size, fat_.min_x + most_shapes_, not_a_number);

  const simd::Shapes rects = rects_in(fat_, size);
  const ShapeBoxes boxes = on_all_layers(job.kernel, rects);
  const PairJob among_boxes{job.kernel, boxes, boxes, job.jobs};
  if (!lister.list(among_boxes, {pairs_.capacity() - overrun, UINT64_MAX}, pairs_)) return false;
  lister.sort(among_boxes, pairs_, SIZE_MAX);
  listed_ = pairs_.size();
  listed_shapes_ = size;
  return true;
}

/// Appends the pairs of the shapes that have left their fat boxes. False if those are too many.
bool PairMemory::search_escaped(PairLister& lister, const PairJob& job, std::vector<Pair>& room) {
  const std::size_t size = job.a.size;
  const std::size_t most = CellLookup::few_beside(size);
  std::size_t count = 0;
  for_each_chunk(size, rows_per_batch, [&](simd::Range rows) {
    load(job, rows, &bounds_[rows.begin]);
    if (count > most) return true;
    count += job.kernel.pairs().find_escaped(job.a.tightest, &bounds_[rows.begin], fat_, rows,
                                             from_row(escaped_, count));
    return true;
  });
  if (size < listed_shapes_) std::fill(&bounds_[size], &bounds_[listed_shapes_], no_bound);
  work.steps += size / simd::max_lanes;
  pairs_.resize(listed_);
  if (count > most) return false;
  if (age_ == 1) fast_ = count;
  waste_ += count - std::min(count, fast_) + (fast_ == 0 && count != 0 ? size / 16 : 0);
  if (count == 0) return true;

  const std::span indices(escaped_.tag, count);
  std::fill_n(has_escaped_.begin(), size, 0);
  for (const std::uint32_t i : indices) has_escaped_[i] = 1;
  const auto keep = [&](simd::Candidates found, std::size_t all_found, Tested tested) {
    std::size_t kept = 0;
    for (std::size_t k = 0; k < all_found; ++k) {
      const std::uint32_t own = found.a[k];
      const std::uint32_t other = indices[found.b[k]];
      found.a[kept] = lesser(own, other);
      found.b[kept] = greater(own, other);
      // Two escaped shapes meet twice.
      kept += (has_escaped_[own] & (own >= other ? 1U : 0U)) ^ 1U;
    }
    return job.keep_pairs(found, kept, tested);
  };
  const simd::Shapes rects = rects_in(escaped_, count);
  const ShapeBoxes boxes = on_all_layers(job.kernel, rects);
  const ShapeBoxes all = job.a.without_discs();
  const std::size_t spare = pairs_.capacity() - listed_;
  if (!lister.list({job.kernel, all, boxes, job.jobs}, {spare, pairs_.capacity()}, keep, room))
    return false;
  const auto lists = lister.lists.close(SIZE_MAX);
  pairs_.resize(listed_ + room.size());
  lister.sorter.sort(job.kernel, job.jobs, {lists, size, size}, std::span(pairs_).subspan(listed_));
  return true;
}

void PairMemory::retest(PairLister& lister, const PairJob& job, std::vector<Pair>& pairs) const {
  const std::span<const Pair> kept(pairs_.data(), listed_);
  const std::span<const Pair> fresh = std::span(pairs_).subspan(listed_);
  // The fresh pairs that come before a place in the kept list.
  const auto fresh_before = [&](std::size_t at) {
    return at == 0             ? fresh.begin()
           : at == kept.size() ? fresh.end()
                               : std::lower_bound(fresh.begin(), fresh.end(), kept[at]);
  };
  const std::size_t jobs = job.jobs.slots_for(jobs_for(kept.size()));
  lister.lists.restart(jobs, pairs);
  job.jobs.run(jobs, [&](std::size_t number, std::size_t /*slot*/) {
    ListWriter<Pair>& out = lister.lists[number];
    if (kept.empty()) return append_union({}, fresh, out);
    const simd::Range own = share_of(number, jobs, kept.size());
    for_each_chunk(own.size, rows_per_batch, [&](simd::Range range) {
      const std::size_t at = own.begin + range.begin;
      std::array<std::uint32_t, rows_per_batch + simd::max_lanes> a;
      std::array<std::uint32_t, a.size()> b;
      const simd::Candidates found{a.data(), b.data()};
      const Bound bound = job.a.tightest;
      std::size_t size = job.kernel.pairs().retest(
          bound, bounds_.data(), reinterpret_cast<const std::uint32_t*>(&kept[at]), range.size,
          found);
      size = job.keep_pairs(found, size, {bound, bound});
      const std::span<const Pair> more(fresh_before(at), fresh_before(at + range.size));
      std::array<Pair, rows_per_batch> merged;
      job.kernel.pairs().finish_pairs(found, size, more.empty() ? out.append(size) : merged.data());
      if (!more.empty()) append_union({merged.data(), size}, more, out);
      return true;
    });
  });
  lister.join(job, SIZE_MAX);
  work.steps += kept.size() / simd::max_lanes;
  work.pair_strategy = PairStrategy::memory;
}

/// After a list that has not paid for itself, waits twice as long as the last time.
void PairMemory::drop_list() {
  constexpr std::uint32_t least_age = 3;
  next_pause_ = age_ >= least_age ? 0 : std::clamp(2 * next_pause_, 4U, longest_pause);
  pause_ = next_pause_;
}

bool PairMemory::find(PairLister& lister, const PairJob& job, std::vector<Pair>& pairs) {
  // Until a step succeeds, an exception leaves nothing to rely on.
  const State state = std::exchange(state_, State::empty);
  const bool is_slow = 8 * probe_.count_slow(job.a.shapes) >= 7 * MoveProbe::size;
  if (job.a.size > most_shapes_) return false;

  if (state == State::listed) {
    if (waste_ < job.a.size && 2 * probe_.count_escaped(fat_) < MoveProbe::size) {
      ++age_;
      const bool found = search_escaped(lister, job, pairs);
      found ? retest(lister, job, pairs) : drop_list();
      state_ = found ? State::listed : State::primed;
      return found;
    }
    drop_list();
  }
  if (pause_ != 0 || !is_slow) {
    pause_ -= pause_ != 0 ? 1 : 0;
    return false;
  }
  if (state == State::empty) {
    load_all(job);
    state_ = State::primed;
    return false;
  }
  age_ = 0;
  waste_ = 0;
  if (!rebuild(lister, job)) {
    pause_ = next_pause_ = longest_pause;
    return false;
  }
  retest(lister, job, pairs);
  state_ = State::listed;
  return true;
}

}  // namespace graze::core
