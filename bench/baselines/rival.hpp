#pragma once

// A rival is another way to find a scene's pairs, with knobs that tuning.hpp turns.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <memory>
#include <span>
#include <vector>

#include "workloads/scene.hpp"

namespace graze::bench {

/// A list that can be written to without a branch, and that keeps its memory.
class PairList {
 public:
  void clear() { size_ = 0; }
  /// Where the next `more` pairs may be written. `end_at` keeps them.
  Pair* room_for(std::size_t more) {
    if (storage_.size() < size_ + more) storage_.resize(2 * (size_ + more));
    return storage_.data() + size_;
  }
  void end_at(const Pair* end) { size_ = static_cast<std::size_t>(end - storage_.data()); }
  void add_if(bool hit, Pair pair) {
    *room_for(1) = pair;
    size_ += hit ? 1 : 0;
  }
  std::span<const Pair> pairs() const { return {storage_.data(), size_}; }

 private:
  std::vector<Pair> storage_;
  std::size_t size_ = 0;
};

inline Pair ordered(std::uint32_t a, std::uint32_t b) { return {std::min(a, b), std::max(a, b)}; }

/// `plain::hit` without branches, which is faster for shapes that are known to be close.
inline bool near_hit(const Rect& a, const Rect& b) {
  return (int{a.min.x < b.max.x} & int{b.min.x < a.max.x} & int{a.min.y < b.max.y} &
          int{b.min.y < a.max.y}) != 0;
}

class BroadPhase {
 public:
  virtual ~BroadPhase() = default;
  /// Adds the pairs of the frame that the scene is at, in any order.
  virtual void find(PairList& out) = 0;
};

struct Knob {
  const char* name;
  /// In an order along which the time falls and then rises.
  std::vector<double> values;
  /// The index of the value to try first.
  std::size_t start;
};

/// One value per knob.
using Setting = std::vector<double>;

struct Rival {
  const char* name;
  std::vector<Knob> knobs;
  /// The scene must outlive the result.
  std::unique_ptr<BroadPhase> (*make)(const Scene& scene, const Setting& setting);
};

/// A knob for the side of a cell, as a multiple of `usual_side`.
Knob cell_knob();
/// A side that 98% of the scene's rects stay within.
double usual_side(const Scene& scene);

Rival scalar_grid();

}  // namespace graze::bench
