#include "broad/strip_sweep.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "base/boxes.hpp"
#include "base/work.hpp"
#include "broad/sample.hpp"

namespace graze::core {

namespace {

/// Below this, a strip's fixed costs would show.
constexpr std::size_t least_strip = 192;
/// Taller strips sort fewer boxes twice, but give each box more candidates.
constexpr std::size_t rows_per_carried = 5;

std::size_t strips_for(std::size_t boxes) {
  const auto by_root = static_cast<std::size_t>(std::sqrt(static_cast<double>(boxes)) / 3);
  return std::min(by_root, boxes / least_strip) + 1;
}

}  // namespace

class StripSweep::Pass {
 public:
  Pass(StripSweep& scratch, const PairSearch& search, bool upright)
      : kernel_(search.kernel),
        sink_(search.sink),
        sorter_(scratch.sorter_),
        ends_(scratch.strip_ends_) {
    const std::size_t rows = search.a.size + (search.within_one() ? 0 : search.b.size);
    const std::size_t capacity = rows + candidate_batch + 2 * simd::max_lanes;
    filed_ = scratch.filed_.provide_rows(rows);
    working_ = scratch.working_.provide_rows(rows);
    sorter_.provide_rows(rows);
    provide(scratch.floor_, rows + simd::max_lanes + 1);
    provide(scratch.candidates_, 2 * capacity);
    ends_.clear();
    ends_.reserve(scratch.floor_.size() / 8 + 16);
    floor_ = scratch.floor_.data();
    candidates_ = {scratch.candidates_.data(), scratch.candidates_.data() + capacity};

    size_ = search.a.load({0, search.a.size}, search.within_one() ? 0 : simd::first_view_flag,
                          working_);
    if (!search.within_one()) {
      size_ += search.b.load({0, search.b.size}, simd::second_view_flag, from_row(working_, size_));
    }
    working_ = transposed(working_, upright);
  }

  Outcome run() {
    if (size_ < 2) return Outcome::complete;
    const std::size_t usual = size_ / strips_for(size_);
    if (!cut(working_, filed_, 0, size_)) {
      copy_rows(working_, filed_, size_);
      ends_.push_back(static_cast<std::uint32_t>(size_));
    }

    std::size_t carried = 0;
    for (std::size_t begin = 0; begin < size_;) {
      const std::size_t most = 4 * std::max({usual, least_strip, rows_per_carried * carried});
      std::size_t end = take_strip(begin, most);
      float next = next_start(end);
      while (end < size_ && too_thin(begin - carried, end, next)) {
        end = take_strip(end, most);
        next = next_start(end);
      }
      assert(carried <= begin);
      // The carried boxes lie just before `begin`, over rows that are done with.
      const std::size_t rows = carried + end - begin;
      const Outcome outcome = sweep(from_row(filed_, begin - carried), rows, end);
      if (outcome != Outcome::complete) return outcome;
      if (end == size_) break;
      carried = kernel_.keep_reaching(working_, rows, next);
      copy_rows(working_, from_row(filed_, end - carried), carried);
      work_ += carried;
      begin = end;
    }
    return flush() ? Outcome::complete : Outcome::stopped_by_sink;
  }

  std::uint64_t steps() const { return size_ + work_; }

 private:
  /// Files rows by `min_y` and stacks the strips' ends, lowest on top. Returns false if that would
  /// not part them; `to` is then unspecified.
  bool cut(simd::BoxColumns from, simd::BoxColumns to, std::size_t begin, std::size_t size) {
    const std::size_t strips = strips_for(size);
    if (strips == 1) return false;
    simd::Interval range = sampled_range(from.min_y, size);
    if (!(range.low < range.high)) range = kernel_.finite_range(from.min_y, size);
    if (!(range.low < range.high)) return false;
    const auto ends = sorter_.distribute(kernel_, from.min_y, transposed(from), transposed(to),
                                         size, range, strips);
    if (ends.front() == size) return false;
    for (std::size_t i = ends.size(); i-- > 0;) {
      if (ends[i] != (i == 0 ? 0 : ends[i - 1])) {
        ends_.push_back(static_cast<std::uint32_t>(begin + ends[i]));
      }
    }
    return true;
  }

  /// Returns the end of the strip that starts at `begin`, cut again while it has over `most` rows.
  std::size_t take_strip(std::size_t begin, std::size_t most) {
    for (;;) {
      const std::size_t end = ends_.back();
      ends_.pop_back();
      const simd::BoxColumns strip = from_row(filed_, begin);
      if (end - begin <= most || !cut(strip, working_, begin, end - begin)) return end;
      copy_rows(working_, strip, end - begin);
    }
  }

  /// Whether a strip of these rows would hand too many of them on to the one that starts at `next`.
  bool too_thin(std::size_t begin, std::size_t end, float next) const {
    return end - begin < least_strip ||
           share_above(filed_.max_y + begin, end - begin, next) * rows_per_carried > 1;
  }

  /// The least `min_y` from row `begin`, where the next strip starts, on.
  float next_start(std::size_t begin) const {
    if (begin == size_) return infinity;
    return kernel_.finite_range(filed_.min_y + begin, ends_.back() - begin).low;
  }

  /// Leaves the strip sorted in `working_`. `reached` counts the boxes filed up to here.
  Outcome sweep(simd::BoxColumns strip, std::size_t rows, std::size_t reached) {
    const bool on_y = parts_better_on_y(strip, rows, SortBy::min, 0);
    const simd::BoxColumns sorted = transposed(working_, on_y);
    sorter_.sort_roughly(kernel_, transposed(strip, on_y), sorted, rows);
    std::fill_n(sorted.min_x + rows, simd::max_lanes, infinity);
    std::fill_n(floor_ + rows, simd::max_lanes + 1, infinity);
    float least = infinity;
    for (std::size_t i = rows; i-- > 0;) floor_[i] = least = lesser(least, sorted.min_x[i]);

    for (std::size_t next = 0; next < rows;) {
      const std::size_t budget = sink_.budget(work_, reached - (rows - next), size_);
      if (budget == 0) return Outcome::gave_up;
      const simd::Progress done = kernel_.sweep_strip(sorted, floor_, {next, found_, 0},
                                                      {rows, candidate_batch, budget}, candidates_);
      next = done.next;
      found_ = done.found;
      work_ += done.work;
      if ((next < rows || found_ >= candidate_batch) && !flush()) return Outcome::stopped_by_sink;
    }
    return Outcome::complete;
  }

  bool flush() { return sink_.take(candidates_, std::exchange(found_, 0)); }

  const simd::Kernels& kernel_;
  CandidateSink& sink_;
  BoxSorter& sorter_;
  std::vector<std::uint32_t>& ends_;
  simd::BoxColumns filed_{}, working_{};
  float* floor_ = nullptr;
  simd::Candidates candidates_{};
  std::size_t size_ = 0;
  std::size_t found_ = 0;
  std::uint64_t work_ = 0;
};

Outcome StripSweep::run(const PairSearch& search, bool upright) {
  Pass pass(*this, search, upright);
  const Outcome outcome = pass.run();
  work.steps += pass.steps();
  return outcome;
}

}  // namespace graze::core
