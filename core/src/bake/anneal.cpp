// Simulated annealing over covers (Kirkpatrick, Gelatt and Vecchi, 1983). Each move edits a few
// boxes and leaves a disjoint cover; it is kept if it adds less area than a random allowance,
// which falls to nothing as the search goes on. The number of moves is fixed, the generator is
// seeded and all arithmetic is on integers, so every platform takes the same path.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "bake/covers.hpp"

namespace graze::baking {

namespace {

// Tuned on 2D game art, where ten times the moves save less than 0.1% more area.
constexpr int rounds = 4;
constexpr std::int64_t moves_per_box = 1250;
constexpr std::int64_t most_moves = 64 * moves_per_box;

/// Knuth's 64-bit linear congruential generator, of which only the high bits are used.
class Random {
 public:
  std::uint32_t next() {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::uint32_t>(state_ >> 32U);
  }
  std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>((std::uint64_t{next()} * bound) >> 32U);
  }
  /// In [low, high].
  std::int32_t between(std::int32_t low, std::int32_t high) {
    return low + static_cast<std::int32_t>(below(static_cast<std::size_t>(high - low) + 1));
  }
  /// From 1 to `limit`, and mostly small.
  std::int32_t distance(std::int32_t limit) {
    const std::int32_t scale = limit >> below(6);
    return between(1, std::max(scale, 1));
  }
  /// About 256 * -log2 of a uniform fraction, taken as linear between powers of two.
  std::int64_t exponential() {
    const int octave = std::countl_zero(next());
    return std::int64_t{256} * octave + between(0, 255);
  }

 private:
  std::uint64_t state_ = 1;
};

class Annealer {
 public:
  Annealer(const Grid& grid, const Boxes& start, std::size_t budget)
      : grid_(grid), kept_(start), boxes_(start) {
    for (const Box& box : start) cost_ += grid.cost(box);
    kept_.resize(budget, no_box);
    boxes_ = kept_;
  }

  std::int64_t cost() const { return cost_; }
  /// Has `no_box` in the slots that are free.
  const Boxes& boxes() const { return kept_; }

  /// Tries one move. At a `temperature` of 256 t, a move that adds t texels is kept half the time.
  void step(std::int64_t temperature) {
    allowance_ = (temperature * random_.exponential()) >> 16U;
    added_ = 0;
    edited_.clear();
    orphans_.clear();
    const bool keep = move() && added_ <= allowance_;
    if (keep) cost_ += added_;
    for (const std::size_t i : edited_) {
      if (keep) kept_[i] = boxes_[i];
      boxes_[i] = kept_[i];
    }
  }

 private:
  static constexpr std::size_t no_slot = std::numeric_limits<std::size_t>::max();

  bool move() {
    const std::size_t i = random_.below(boxes_.size());
    const std::size_t axis = random_.below(2);
    if (is_empty(boxes_[i])) return split_into(i);
    const int kind = random_.between(0, 15);
    if (kind < 7) return push_edge(i, axis);
    if (kind < 8) return pull_edge(i, axis);
    if (kind < 13) return recut(i, axis);
    return relocate(i);
  }

  /// Moves an edge outwards, and cuts back the boxes in its way.
  bool push_edge(std::size_t i, std::size_t axis) {
    Box grown = boxes_[i];
    const bool forwards = random_.below(2) == 0;
    const std::int32_t room =
        forwards ? grid_.whole().max[axis] - grown.max[axis] : grown.min[axis];
    if (room == 0) return false;
    const std::int32_t by = std::min(room, random_.distance(grid_.whole().max[axis] / 2));
    (forwards ? grown.max[axis] : grown.min[axis]) += forwards ? by : -by;
    grown = grid_.shrunk(grown);
    if (grown == boxes_[i]) return false;
    claim(i, grown);
    return adopt_orphans(no_slot);
  }

  /// Moves an edge inwards, and leaves what it uncovers to other boxes.
  bool pull_edge(std::size_t i, std::size_t axis) {
    const Box box = boxes_[i];
    if (extent(box, axis) < 2) return false;
    const bool forwards = random_.below(2) == 0;
    const std::int32_t by = random_.distance(extent(box, axis) - 1);
    const std::int32_t at = forwards ? box.min[axis] + by : box.max[axis] - by;
    set(i, grid_.shrunk(forwards ? after(box, axis, at) : before(box, axis, at)));
    orphans_.push_back(grid_.shrunk(forwards ? before(box, axis, at) : after(box, axis, at)));
    return adopt_orphans(i);
  }

  /// Divides what two neighbours cover along a new line.
  bool recut(std::size_t i, std::size_t axis) {
    const std::size_t j = neighbour(i);
    if (j == no_slot) return false;
    const Box a = boxes_[i];
    const Box b = boxes_[j];
    const Box both = merged(a, b);
    if (extent(both, axis) < 2) return false;
    const std::int32_t at = random_.between(both.min[axis] + 1, both.max[axis] - 1);
    set(i, merged(grid_.shrunk(before(a, axis, at)), grid_.shrunk(before(b, axis, at))));
    set(j, merged(grid_.shrunk(after(a, axis, at)), grid_.shrunk(after(b, axis, at))));
    return added_ <= allowance_ && fits(i, boxes_[i]) && fits(j, boxes_[j]);
  }

  /// Gives a box's texels to another, and spends the box on a split elsewhere.
  bool relocate(std::size_t i) {
    const Box box = boxes_[i];
    set(i, no_box);
    if (!split_into(i)) return false;
    orphans_.push_back(box);
    return adopt_orphans(no_slot);
  }

  /// Cuts some box in two, and puts one part in the free slot.
  bool split_into(std::size_t free) {
    const std::size_t i = random_.below(boxes_.size());
    const std::size_t axis = random_.below(2);
    const Box box = boxes_[i];
    if (extent(box, axis) < 2) return false;
    const std::int32_t at = random_.between(box.min[axis] + 1, box.max[axis] - 1);
    set(i, grid_.shrunk(before(box, axis, at)));
    set(free, grid_.shrunk(after(box, axis, at)));
    return true;
  }

  /// Sets box `i` to `box`. Each box overlapped keeps its largest remainder, and orphans the rest.
  void claim(std::size_t i, const Box& box) {
    set(i, box);
    for (std::size_t j = 0; j < boxes_.size(); ++j) {
      if (!overlap(boxes_[j], box) || j == i) continue;
      Box rest = boxes_[j];
      Box largest = no_box;
      const std::size_t first_axis = random_.below(2);
      for (const std::size_t axis : {first_axis, 1 - first_axis}) {
        for (const Box& side :
             {before(rest, axis, box.min[axis]), after(rest, axis, box.max[axis])}) {
          if (is_empty(side)) continue;
          Box part = grid_.shrunk(side);
          if (grid_.cost(part) > grid_.cost(largest)) std::swap(part, largest);
          if (!is_empty(part)) orphans_.push_back(part);
        }
        rest = after(before(rest, axis, box.max[axis]), axis, box.min[axis]);
      }
      set(j, largest);
    }
  }

  /// Gives each uncovered part to the box that grows least without running into another.
  bool adopt_orphans(std::size_t except) {
    while (!orphans_.empty()) {
      const Box part = orphans_.back();
      orphans_.pop_back();
      std::int64_t least = allowance_ - added_ + 1;
      std::size_t taker = no_slot;
      if (least <= 0) return false;
      for (std::size_t j = 0; j < boxes_.size(); ++j) {
        const Box grown = merged(boxes_[j], part);
        const std::int64_t growth = grid_.cost(grown) - grid_.cost(boxes_[j]);
        if (growth >= least || j == except || !fits(j, grown)) continue;
        least = growth;
        taker = j;
      }
      if (taker == no_slot) return false;
      set(taker, merged(boxes_[taker], part));
    }
    return true;
  }

  /// A random box that touches box `i`, by reservoir sampling, or `no_slot`.
  std::size_t neighbour(std::size_t i) {
    const Box& box = boxes_[i];
    const Box around{{box.min[0] - 1, box.min[1] - 1}, {box.max[0] + 1, box.max[1] + 1}};
    std::size_t chosen = no_slot;
    std::size_t seen = 0;
    for (std::size_t j = 0; j < boxes_.size(); ++j) {
      if (overlap(boxes_[j], around) && j != i && random_.below(++seen) == 0) chosen = j;
    }
    return chosen;
  }

  /// Whether `box` could take slot `i` without overlapping another box.
  bool fits(std::size_t i, const Box& box) const {
    int hits = overlap(boxes_[i], box) ? -1 : 0;
    for (const Box& other : boxes_) hits += overlap(other, box) ? 1 : 0;
    return hits == 0;
  }

  void set(std::size_t i, const Box& box) {
    added_ += grid_.cost(box) - grid_.cost(boxes_[i]);
    boxes_[i] = box;
    edited_.push_back(i);
  }

  const Grid& grid_;
  Random random_;
  Boxes kept_;
  std::int64_t cost_ = 0;

  // The move being tried.
  Boxes boxes_;
  Boxes orphans_;
  std::vector<std::size_t> edited_;
  std::int64_t added_ = 0;
  std::int64_t allowance_ = 0;
};

}  // namespace

Boxes annealed(const Grid& grid, const Boxes& start, std::size_t budget) {
  Annealer annealer(grid, start, budget);
  Boxes best = annealer.boxes();
  std::int64_t least = annealer.cost();
  const auto boxes = static_cast<std::int64_t>(budget);
  const std::int64_t moves = std::min(boxes * moves_per_box, most_moves);
  for (int round = 0; round < rounds; ++round) {
    // Each round's temperature starts at a quarter of the wasted area per box.
    const std::int64_t hottest = (least - grid.floor()) * 64 / boxes;
    for (std::int64_t left = moves; left > 0 && least > grid.floor(); --left) {
      annealer.step(hottest * left / moves);
      if (annealer.cost() < least) {
        least = annealer.cost();
        best = annealer.boxes();
      }
    }
  }
  best.erase(std::remove(best.begin(), best.end(), no_box), best.end());
  return best;
}

}  // namespace graze::baking
