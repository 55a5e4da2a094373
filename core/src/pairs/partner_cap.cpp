#include "pairs/partner_cap.hpp"

#include <algorithm>

#include "batch/visitor.hpp"

namespace graze {

PartnerCap::Counts PartnerCap::reset(const PairJob& job) {
  const std::size_t start_b = job.one_view ? 0 : job.a.size;
  provide(partners_, start_b + job.b.size);
  std::fill_n(partners_.begin(), start_b + job.b.size, 0);
  return {partners_.data(), partners_.data() + start_b};
}

void PartnerCap::thin(const PairJob& job, std::size_t cap, std::vector<Pair>& pairs) {
  const Counts partners = reset(job);
  std::size_t kept = 0;
  for (const Pair pair : pairs) {
    const std::uint32_t keep = std::max(partners.a[pair.a], partners.b[pair.b]) < cap ? 1 : 0;
    pairs[kept] = pair;
    kept += keep;
    partners.a[pair.a] += keep;
    partners.b[pair.b] += keep;
  }
  pairs.resize(kept);
}

void PartnerCap::search(const PairJob& job, std::size_t cap, std::size_t limit, BoxTree& tree,
                        std::vector<Pair>& pairs) {
  const Counts partners = reset(job);
  provide(lowest_, std::min(cap, job.b.size));
  tree.build(job.kernel, job.b, job.masks_b);
  tree.prepare_retiring(job.b.size);
  pairs.clear();

  for_each_culling_box(job.kernel, job.a, [&](std::uint32_t a, const simd::Box& box) {
    const std::size_t room = cap - partners.a[a];
    if (room == 0) return true;
    if (job.one_view) tree.retire(a);
    const simd::Filter filter{word_at(job.masks_a, a), word_at(job.a.layers, a)};
    if (filter.mask == 0 || filter.layer == 0) return true;

    std::uint32_t* const heap = lowest_.data();
    std::size_t size = 0;
    auto visit = [&](std::uint32_t slot) {
      const std::uint32_t b = tree.tree().lowest[slot];
      if (job.layers_match(a, b) && overlap_at(job.a, a, job.b, b)) {
        if (size == room) std::pop_heap(heap, heap + size--);
        heap[size++] = b;
        std::push_heap(heap, heap + size);
      }
      return size == room ? static_cast<std::int32_t>(heap[0]) - 1 : no_limit;
    };
    job.kernel.visit_by_index(tree.tree(), box, filter, visitor(visit, no_limit));

    std::sort_heap(heap, heap + size);
    for (std::size_t i = 0; i < size; ++i) {
      pairs.push_back({a, heap[i]});
      if (++partners.b[heap[i]] == cap) tree.retire(heap[i]);
    }
    return pairs.size() <= limit;
  });
}

}  // namespace graze
