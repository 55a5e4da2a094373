#pragma once

// Temporal coherence by a Verlet list (Verlet, 1967). Each shape gets a fat box, and the sorted
// pairs of those boxes are kept. While a shape stays within its box, all its pairs with others that
// do are in that list, so a frame only tests the list again. Shapes that have escaped are searched
// against all, and their pairs are merged in. Once that has cost as much as a new list, it is made.
//
// The list is about boxes alone. So the result is exactly that of a fresh search, whatever the
// earlier calls were, and the history decides only the speed.

#include <cstddef>
#include <vector>

#include "pairs/move_probe.hpp"
#include "pairs/pair_lister.hpp"

namespace graze::core {

class PairMemory {
 public:
  /// Below this many shapes a fresh search is as fast.
  static bool suits(const PairJob& job) { return job.within_one() && job.a.size >= 1024; }

  /// Lists all pairs, sorted. Returns false, with anything in `pairs`, if a fresh search must do
  /// it.
  bool find(PairLister& lister, const PairJob& job, std::vector<Pair>& pairs);

  /// Comes after a fresh search. Allocates all that `find` needs for frames like that one.
  void provide_for(PairLister& lister, const PairJob& job);

 private:
  enum class State : std::uint8_t {
    empty,
    /// `bounds_` are those of the latest call.
    primed,
    /// So are they, and there is a list.
    listed
  };

  void load_all(const PairJob& job);
  bool rebuild(PairLister& lister, const PairJob& job);
  bool search_escaped(PairLister& lister, const PairJob& job, std::vector<Pair>& room);
  void retest(PairLister& lister, const PairJob& job, std::vector<Pair>& pairs) const;
  void drop_list();

  State state_ = State::empty;
  MoveProbe probe_;
  /// The calls to sit out, and how many that will be after the next list that does not pay.
  std::uint32_t pause_ = 0, next_pause_ = 0;
  /// The calls that the list has served.
  std::uint32_t age_ = 0;
  /// The shapes that escaped at once, and the later escapes' summed cost, which a new list would
  /// save.
  std::size_t fast_ = 0, waste_ = 0;

  /// The most shapes that there is room for, and how many there were when the list was made.
  std::size_t most_shapes_ = 0, listed_shapes_ = 0;
  /// By index.
  std::vector<simd::PackedBound> bounds_;
  std::vector<std::uint8_t> has_escaped_;
  BoxStore fat_store_, escaped_store_;
  simd::BoxColumns fat_{}, escaped_{};
  /// The `listed_` pairs of fat boxes, and then this call's pairs with a shape that has escaped.
  std::vector<Pair> pairs_;
  std::size_t listed_ = 0;
};

}  // namespace graze::core
