// The scalar grid, rebuilt every frame by a counting sort.
//
// One set: a rect is filed once, under the cell of its low corner, in the finest of a few grids
// whose cells it fits. Its partners there are in two runs of memory: the rest of its own cell with
// the next, and three cells of the next row. Cells wrap round a table, so empty space costs
// nothing.
//
// Two sets: a target is filed in every cell from which a circle could reach it, so that a circle
// reads one cell.
//
// Runs are short and uneven, so a loop over each would mostly mispredict its end. They are spelled
// out into one list of candidates, which a loop without branches then tests.

#include <bit>
#include <cmath>
#include <numeric>

#include "baselines/rival.hpp"

namespace graze::bench {

namespace {

struct Entry {
  Rect box;
  std::uint32_t id;
};

Rect extent(const RectView& rects) {
  const auto [left, right] = std::minmax_element(rects.min_x.begin(), rects.min_x.end());
  const auto [bottom, top] = std::minmax_element(rects.min_y.begin(), rects.min_y.end());
  return {{*left, *bottom}, {*right, *top}};
}

Pair* test_run(const Entry& entry, const Entry* begin, const Entry* end, Pair* out) {
  const Entry own = entry;
  for (const Entry* other = begin; other < end; ++other) {
    *out = ordered(own.id, other->id);
    out += near_hit(own.box, other->box) ? 1 : 0;
  }
  return out;
}

/// Pairs of positions that wait to be tested, few enough to stay in the cache.
class Candidates {
 public:
  /// Adds (a, begin) to (a, end - 1).
  void add_run(std::uint32_t a, std::uint32_t begin, std::uint32_t end) {
    const std::uint32_t length = end - begin;
    Pair* const first = list_.room_for(length + stride);
    Pair* next = first;
    do {
      for (std::uint32_t k = 0; k < stride; ++k) next[k] = {a, begin + k};
      next += stride;
      begin += stride;
    } while (begin < end);
    list_.end_at(first + length);
  }

  bool enough() const { return list_.pairs().size() > 1024; }

  /// Moves those that pass `test` to `out`, and returns them there.
  template <class Test>
  std::span<Pair> sift(Test test, PairList& out) {
    Pair* const first = out.room_for(list_.pairs().size() + 1);
    Pair* next = first;
    for (const Pair candidate : list_.pairs()) {
      *next = candidate;
      next += test(candidate) ? 1 : 0;
    }
    list_.clear();
    out.end_at(next);
    return {first, next};
  }

 private:
  static constexpr std::uint32_t stride = 8;
  PairList list_;
};

/// The rects that fit one size of cell.
class Level {
 public:
  Level(double cell, double buckets_per_rect, const Rect& world)
      : scale_(1 / cell),
        largest_side_(static_cast<float>(cell * 0.999)),
        buckets_per_rect_(buckets_per_rect),
        world_columns_(cell_of(world.max.x) - cell_of(world.min.x) + 8),
        world_rows_(cell_of(world.max.y) - cell_of(world.min.y) + 8) {}

  /// Files those of `count` entries that fit, and adds the others to `too_large`.
  template <class EntryAt>
  void build(std::size_t count, EntryAt entry_at, std::vector<Entry>& too_large) {
    size_table(count);
    const std::uint32_t unfiled = mask_ + 1;
    starts_.assign(std::size_t{mask_} + 4, 0);
    buckets_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Entry entry = entry_at(i);
      const Rect& box = entry.box;
      if (std::max(box.max.x - box.min.x, box.max.y - box.min.y) <= largest_side_) {
        buckets_[i] = bucket_of(cell_of(box.min.x), cell_of(box.min.y));
        ++starts_[buckets_[i] + 2];
      } else {
        buckets_[i] = unfiled;
        too_large.push_back(entry);
      }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::size_t i = 0; i < count; ++i) {
      if (buckets_[i] != unfiled) entries_[starts_[buckets_[i] + 1]++] = entry_at(i);
    }
  }

  void pair_within(Candidates& candidates, PairList& out) const {
    const Entry* const all = entries_.data();
    const auto count = static_cast<std::uint32_t>(entries_.size());
    for (std::uint32_t i = 0; i < count;) {
      for (; i < count && !candidates.enough(); ++i) {
        const std::uint32_t own = bucket_of(cell_of(all[i].box.min.x), cell_of(all[i].box.min.y));
        const std::uint32_t above = (own + stride_ - 1) & mask_;
        candidates.add_run(i, i + 1, starts_[own + 2]);
        candidates.add_run(i, starts_[above], starts_[above + 3]);
        if (own == mask_) candidates.add_run(i, 0, starts_[1]);
        if (above + 2 > mask_) candidates.add_run(i, 0, starts_[above + 2 - mask_]);
      }
      const auto test = [all](Pair at) { return near_hit(all[at.a].box, all[at.b].box); };
      for (Pair& pair : candidates.sift(test, out)) pair = ordered(all[pair.a].id, all[pair.b].id);
    }
  }

  /// Pairs a rect that is too large for this level with those in it.
  void pair_with(const Entry& large, PairList& out) const {
    const std::uint32_t left = cell_of(large.box.min.x) - 1;
    const std::uint32_t columns = cell_of(large.box.max.x) - left + 1;
    const std::uint32_t bottom = cell_of(large.box.min.y) - 1;
    const std::uint32_t rows = cell_of(large.box.max.y) - bottom + 1;
    if (std::uint64_t{rows} * columns > mask_ || std::uint64_t{rows} * 8 > entries_.size()) {
      const Entry* const all = entries_.data();
      out.end_at(test_run(large, all, all + entries_.size(), out.room_for(entries_.size())));
      return;
    }
    for (std::uint32_t row = bottom; row < bottom + rows; ++row) {
      const std::uint32_t first = bucket_of(left, row);
      const std::uint32_t end = first + columns;
      test_row(large, row, first, std::min(end, mask_ + 1), out);
      if (end > mask_ + 1) test_row(large, row, 0, end - mask_ - 1, out);
    }
  }

 private:
  // The bias makes truncation round down.
  std::uint32_t cell_of(float coordinate) const {
    return static_cast<std::uint32_t>(
        static_cast<std::int64_t>(static_cast<double>(coordinate) * scale_ + 0x1p31));
  }
  std::uint32_t bucket_of(std::uint32_t column, std::uint32_t row) const {
    return (column + row * stride_) & mask_;
  }

  /// Rows lie end to end if the world fits. If not, the golden ratio spreads them evenly.
  void size_table(std::size_t count) {
    const auto wanted = static_cast<std::uint32_t>(static_cast<double>(count) * buckets_per_rect_);
    const std::uint32_t size = std::bit_ceil(std::max(wanted, 64U));
    mask_ = size - 1;
    const bool fits = std::uint64_t{world_columns_} * world_rows_ <= size;
    stride_ = fits ? world_columns_ : static_cast<std::uint32_t>(size * 0.381966) | 1U;
  }

  // Rows can share buckets, so an entry counts only in its own.
  void test_row(const Entry& large, std::uint32_t row, std::uint32_t first, std::uint32_t end,
                PairList& out) const {
    Pair* next = out.room_for(starts_[end] - starts_[first] + 1);
    for (std::uint32_t i = starts_[first], last = starts_[end]; i < last; ++i) {
      const Entry& other = entries_[i];
      *next = ordered(large.id, other.id);
      next += int{near_hit(large.box, other.box)} & int{cell_of(other.box.min.y) == row};
    }
    out.end_at(next);
  }

  double scale_;
  float largest_side_;
  double buckets_per_rect_;
  std::uint32_t world_columns_, world_rows_;
  std::uint32_t mask_ = 0;
  std::uint32_t stride_ = 0;
  std::vector<std::uint32_t> buckets_;
  /// Where each bucket begins, followed by empty ones for runs that pass the last.
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

class OneSetGrid : public BroadPhase {
 public:
  OneSetGrid(const Scene& scene, double cell, double buckets_per_rect, double growth)
      : rects_(scene.rects()) {
    const Rect world = extent(rects_);
    for (; cell < 1e9; cell *= growth) levels_.emplace_back(cell, buckets_per_rect, world);
  }

  void find(PairList& out) override {
    left_.clear();
    levels_[0].build(
        rects_.size(),
        [rects = rects_](std::size_t i) {
          return Entry{rects[i], static_cast<std::uint32_t>(i)};
        },
        left_);
    pair_up(levels_[0], rects_.size(), out);
    for (std::size_t level = 1; left_.size() > few; ++level) {
      filing_.swap(left_);
      left_.clear();
      levels_[level].build(
          filing_.size(), [&](std::size_t i) { return filing_[i]; }, left_);
      pair_up(levels_[level], filing_.size(), out);
    }
    for (const Entry& entry : left_) {
      out.end_at(test_run(entry, &entry + 1, left_.data() + left_.size(), out.room_for(few)));
    }
  }

 private:
  /// This many are tested against each other directly.
  static constexpr std::size_t few = 24;

  void pair_up(const Level& level, std::size_t offered, PairList& out) {
    if (left_.size() == offered) return;
    level.pair_within(candidates_, out);
    for (const Entry& large : left_) level.pair_with(large, out);
  }

  RectView rects_;
  std::vector<Level> levels_;
  std::vector<Entry> filing_, left_;
  Candidates candidates_;
};

class TwoSetGrid : public BroadPhase {
 public:
  TwoSetGrid(const Scene& scene, double cell)
      : scene_(scene), scale_(static_cast<float>(1 / cell)), world_(extent(scene.rects())) {
    last_ = {std::ceil((world_.max.x - world_.min.x) * scale_),
             std::ceil((world_.max.y - world_.min.y) * scale_)};
    columns_ = static_cast<std::uint32_t>(last_.x) + 1;
    const CircleView circles = scene.circles();
    for (std::size_t i = 0; i < circles.size(); ++i) {
      reach_ = std::max(reach_, circles.radius[i] * 1.01F);
    }
  }

  void find(PairList& out) override {
    starts_.assign(columns_ * (static_cast<std::size_t>(last_.y) + 1) + 2, 0);
    each_filing([&](std::uint32_t cell, const Entry&) { ++starts_[cell + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    each_filing(
        [&](std::uint32_t cell, const Entry& entry) { entries_[starts_[cell + 1]++] = entry; });

    const CircleView circles = scene_.circles();
    const Entry* const all = entries_.data();
    for (std::uint32_t i = 0; i < circles.size();) {
      for (; i < circles.size() && !candidates_.enough(); ++i) {
        const std::uint32_t cell = column_of(circles.x[i]) + row_of(circles.y[i]) * columns_;
        candidates_.add_run(i, starts_[cell], starts_[cell + 1]);
      }
      const std::span<Pair> near = candidates_.sift(
          [circles, all](Pair at) { return plain::hit(circles[at.a], all[at.b].box); }, out);
      Pair* next = near.data();
      for (const Pair at : near) {
        const Entry& target = all[at.b];
        *next = {at.a, target.id};
        next += scene_.hits_target(circles[at.a], target.box, target.id) ? 1 : 0;
      }
      out.end_at(next);
    }
  }

 private:
  std::uint32_t step(float from_edge, float last) const {
    return static_cast<std::uint32_t>(std::min(std::max(from_edge * scale_, 0.0F), last));
  }
  std::uint32_t column_of(float x) const { return step(x - world_.min.x, last_.x); }
  std::uint32_t row_of(float y) const { return step(y - world_.min.y, last_.y); }

  template <class Visit>
  void each_filing(Visit visit) const {
    const RectView targets = scene_.rects();
    for (std::uint32_t j = 0; j < targets.size(); ++j) {
      const Entry entry{targets[j], j};
      const std::uint32_t left = column_of(entry.box.min.x - reach_);
      const std::uint32_t right = column_of(entry.box.max.x + reach_);
      const std::uint32_t top = row_of(entry.box.max.y + reach_);
      for (std::uint32_t row = row_of(entry.box.min.y - reach_); row <= top; ++row) {
        for (std::uint32_t column = left; column <= right; ++column) {
          visit(column + row * columns_, entry);
        }
      }
    }
  }

  const Scene& scene_;
  float scale_;
  Rect world_;
  Vec2 last_{};
  std::uint32_t columns_;
  float reach_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
  Candidates candidates_;
};

std::unique_ptr<BroadPhase> make_grid(const Scene& scene, const Setting& setting) {
  const double cell = setting[0] * usual_side(scene);
  if (scene.two_sets()) return std::make_unique<TwoSetGrid>(scene, cell);
  return std::make_unique<OneSetGrid>(scene, cell, setting[1], setting[2]);
}

}  // namespace

Rival scalar_grid() {
  return {"grid",
          {cell_knob(),
           {"buckets", {0.25, 0.5, 1, 2, 4, 8, 16}, 3},
           {"growth", {2, 4, 8, 17, 34, 68}, 2}},
          make_grid};
}

}  // namespace graze::bench
