#include "pairs/partner_cap.hpp"

#include <algorithm>

#include "base/work.hpp"

namespace graze::core {

PartnerCap::Counts PartnerCap::reset(const PairJob& job) {
  const std::size_t start_b = job.within_one() ? 0 : job.a.size;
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

void PartnerCap::search(const PairJob& job, std::size_t cap, std::size_t limit,
                        std::vector<Pair>& pairs) {
  work.pair_strategy = PairStrategy::partner_search;
  const Counts partners = reset(job);
  provide(lowest_, std::min(cap, job.b.size));
  tree_.build(job.kernel, job.b);
  tree_.boxes().prepare_retiring(job.b.size);
  pairs.clear();

  const WordReader masks(job.a.masks);
  const WordReader layers(job.a.layers);
  for (std::uint32_t a = 0; a < job.a.size && pairs.size() <= limit; ++a) {
    const std::size_t room = std::min(cap - partners.a[a], job.b.size);
    if (room == 0) continue;
    if (job.within_one()) tree_.boxes().retire(a);
    const std::size_t found = with_shape(job.a.shapes, a, [&](const ShapeRef& shape) {
      return tree_.find_overlaps(job.kernel, shape, {masks[a], layers[a]}, no_index, Wanted::lowest,
                                 {lowest_.data(), room});
    });
    for (const std::uint32_t b : std::span(lowest_.data(), found)) {
      pairs.push_back({a, b});
      if (++partners.b[b] == cap) tree_.boxes().retire(b);
    }
  }
}

}  // namespace graze::core
