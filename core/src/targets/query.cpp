// One shape against a view, an index or tiles.

#include <algorithm>
#include <array>
#include <graze/batch.hpp>

#include "batch/chunks.hpp"
#include "index/search.hpp"
#include "targets/target_set.hpp"

namespace graze {

namespace {

constexpr std::size_t chunk_size = 4096;

class Query {
 public:
  Query(const AnyShape& shape, const Targets& targets, std::uint32_t mask)
      : shape_(shape), one_(single(shape)), set_(targets, mask), kernel_(set_.kernel()) {}

  void list(std::vector<std::uint32_t>& hits) const {
    hits.clear();
    if (set_.index() != nullptr) {
      search([&](simd::Candidates found, std::size_t size) {
        hits.insert(hits.end(), found.b, found.b + size);
      });
      std::sort(hits.begin(), hits.end());
    } else if (set_.tiles() != nullptr) {
      walk([&](std::uint32_t tile) {
        hits.push_back(tile);
        return no_limit;
      });
    } else {
      scan(chunk_size, [&](const simd::Word* words, simd::Range range) {
        std::array<std::uint32_t, chunk_size + simd::max_lanes> found;
        hits.insert(hits.end(), found.data(),
                    found.data() + kernel_.list_bits(words, range, found.data()));
        return true;
      });
    }
  }

  std::size_t count() const {
    std::size_t total = 0;
    if (set_.index() != nullptr) {
      search([&](simd::Candidates /*found*/, std::size_t size) { total += size; });
    } else if (set_.tiles() != nullptr) {
      walk([&](std::uint32_t /*tile*/) {
        ++total;
        return no_limit;
      });
    } else {
      scan(chunk_size, [&](const simd::Word* words, simd::Range range) {
        total += kernel_.count_bits(words, range);
        return true;
      });
    }
    return total;
  }

  std::uint32_t find(Wanted wanted) const {
    std::uint32_t result = no_index;
    if (set_.index() != nullptr) {
      with_box([&](const simd::Box& box) {
        result = find_one(kernel_, one_, 0, box, *set_.index(), set_.mask(), wanted);
      });
    } else if (set_.tiles() != nullptr) {
      walk([&](std::uint32_t tile) {
        result = tile;
        return stop_search;
      });
    } else {
      constexpr std::size_t short_chunk = 512;
      scan(short_chunk, [&](const simd::Word* words, simd::Range range) {
        if (kernel_.count_bits(words, range) == 0) return true;
        std::array<std::uint32_t, short_chunk + simd::max_lanes> found;
        kernel_.list_bits(words, range, found.data());
        result = found[0];
        return false;
      });
    }
    return result;
  }

 private:
  /// Calls `body(words, range)` for each chunk of a view, until it returns false.
  template <class Body>
  void scan(std::size_t chunk, Body body) const {
    if (set_.mask() == 0) return;
    for_each_chunk(set_.shapes().size, chunk, [&](simd::Range range) {
      std::array<simd::Word, chunk_size / simd::word_bits> words;
      kernel_.overlap_one(one_, set_.shapes(), range, set_.mask(), words.data());
      return body(words.data(), range);
    });
  }

  template <class Take>
  void search(Take take) const {
    for_each_overlap(kernel_, one_, *set_.index(), set_.mask(), take);
  }

  /// Calls `hit(index)` for each overlapped tile, ascending, until it returns `stop_search`.
  template <class Body>
  void walk(Body hit) const {
    auto visit = [&](std::uint32_t tile) {
      return overlaps(shape_, set_.tiles()->rect(tile)) ? hit(tile) : no_limit;
    };
    with_box([&](const simd::Box& box) {
      set_.tiles()->visit_near(box, set_.mask(), visitor(visit, no_limit));
    });
  }

  /// Calls `body` with the shape's culling box, if it is valid.
  template <class Body>
  void with_box(Body body) const {
    BoxScratch<1> boxes;
    if (kernel_.load_boxes(one_, {0, 1}, 0, boxes.columns()) != 0) body(boxes.box(0));
  }

  const AnyShape& shape_;
  simd::Shapes one_;
  TargetSet set_;
  const simd::Kernels& kernel_;
};

}  // namespace

void query(const AnyShape& shape, const Targets& targets, std::vector<std::uint32_t>& hits,
           std::uint32_t mask) {
  Query(shape, targets, mask).list(hits);
}

bool any(const AnyShape& shape, const Targets& targets, std::uint32_t mask) {
  return Query(shape, targets, mask).find(Wanted::any) != no_index;
}

std::size_t count(const AnyShape& shape, const Targets& targets, std::uint32_t mask) {
  return Query(shape, targets, mask).count();
}

std::optional<std::uint32_t> first(const AnyShape& shape, const Targets& targets,
                                   std::uint32_t mask) {
  const std::uint32_t found = Query(shape, targets, mask).find(Wanted::lowest);
  return found != no_index ? std::optional(found) : std::nullopt;
}

}  // namespace graze
