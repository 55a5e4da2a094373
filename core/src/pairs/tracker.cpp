#include <algorithm>
#include <graze/tracker.hpp>

#include "base/fields.hpp"

namespace graze {

using namespace core;

namespace {

/// The game's id for each shape. A single value names any number of shapes.
class Ids {
 public:
  explicit Ids(const Column<std::uint32_t>& ids)
      : field_(SharedLength().checked("the column of ids", ids)),
        size_(Internals::parts(ids).single ? SIZE_MAX : Internals::parts(ids).size) {}

  std::uint32_t operator[](std::uint32_t index) const {
    require_index("a shape's index into the ids", index, size_);
    return WordReader(field_)[index];
  }

 private:
  simd::Field field_;
  std::size_t size_;
};

void name_pairs(std::span<const Pair> pairs, const Ids& ids_a, const Ids& ids_b,
                std::vector<Pair>& named) {
  named.clear();
  for (const Pair pair : pairs) named.push_back({ids_a[pair.a], ids_b[pair.b]});
}

/// One comparison of 64 bits is much cheaper than two of 32 with a branch between.
constexpr auto in_order = [](Pair p, Pair q) {
  return ((std::uint64_t{p.a} << 32U) | p.b) < ((std::uint64_t{q.a} << 32U) | q.b);
};

}  // namespace

void PairTracker::update(std::span<const Pair> pairs, const Column<std::uint32_t>& ids) {
  name_pairs(pairs, Ids(ids), Ids(ids), next_);
  for (Pair& pair : next_) pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
  std::erase_if(next_, [](Pair pair) { return pair.a == pair.b; });
  advance();
}

void PairTracker::update(std::span<const Pair> pairs, const Column<std::uint32_t>& ids_a,
                         const Column<std::uint32_t>& ids_b) {
  name_pairs(pairs, Ids(ids_a), Ids(ids_b), next_);
  advance();
}

void PairTracker::update(std::uint32_t id, std::span<const std::uint32_t> hits,
                         const Column<std::uint32_t>& ids) {
  next_.clear();
  const Ids names(ids);
  for (const std::uint32_t hit : hits) next_.push_back({id, names[hit]});
  advance();
}

void PairTracker::advance() {
  if (!std::is_sorted(next_.begin(), next_.end(), in_order)) {
    std::sort(next_.begin(), next_.end(), in_order);
  }
  next_.erase(std::unique(next_.begin(), next_.end()), next_.end());
  // Allocates first, so that a failure leaves the last frame's events intact.
  for (std::vector<Pair>* list : {&current_, &entered_, &stayed_, &exited_}) {
    list->reserve(std::max(next_.capacity(), current_.size()));
  }
  entered_.clear();
  stayed_.clear();
  exited_.clear();
  auto old = current_.begin();
  for (const Pair pair : next_) {
    for (; old != current_.end() && in_order(*old, pair); ++old) exited_.push_back(*old);
    const bool known = old != current_.end() && *old == pair;
    (known ? stayed_ : entered_).push_back(pair);
    if (known) ++old;
  }
  exited_.insert(exited_.end(), old, current_.end());
  current_ = next_;
  next_.clear();
}

}  // namespace graze
