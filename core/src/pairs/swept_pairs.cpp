#include "pairs/swept_pairs.hpp"

#include <algorithm>
#include <array>

#include "pairs/move_sample.hpp"
#include "pairs/swept_test.hpp"

namespace graze::core {

namespace {

class SweptSink final : public CandidateSink {
 public:
  SweptSink(const PairJob& job, Lists<SweptPair>& lists, std::vector<SweptPair>& pairs)
      : job_(job), lists_(lists), pairs_(pairs) {}

  void restart(std::size_t lists) override { lists_.restart(lists, pairs_); }

  std::size_t take(std::size_t list, simd::Candidates candidates, std::size_t size,
                   Tested /*tested*/) override {
    size = job_.keep_matching_layers(candidates, size);
    SweptPair* const out = lists_[list].append(size);
    std::size_t kept = 0;
    with_swept_test(job_, [&](const auto& collides) {
      for_each_chunk(size, batch, [&](simd::Range range) {
        const simd::Candidates own{candidates.a + range.begin, candidates.b + range.begin};
        std::array<std::array<float, batch + simd::max_lanes>, 3> hits;
        const std::size_t left = job_.kernel.response().keep_swept_hits(
            {&job_.a.shapes, job_.a.moves}, {&job_.b.shapes, job_.b.moves}, own, range.size,
            {hits[0].data(), hits[1].data(), hits[2].data()});
        for (std::size_t i = 0; i < left; ++i) {
          out[kept] = {own.a[i], own.b[i], hits[0][i], {hits[1][i], hits[2][i]}};
          kept += !is_nan(hits[0][i]) || collides(out[kept]) ? 1U : 0U;
        }
        return true;
      });
    });
    lists_[list].take_back(size - kept);
    return kept;
  }

 private:
  static constexpr std::size_t batch = 512;

  const PairJob& job_;
  Lists<SweptPair>& lists_;
  std::vector<SweptPair>& pairs_;
};

/// Keeps the first `cap` pairs of each `a` in a sorted list.
void thin(std::vector<SweptPair>& pairs, std::size_t cap) {
  std::size_t kept = 0;
  for (const SweptPair& pair : pairs) {
    if (cap != 0 && (kept < cap || pairs[kept - cap].a != pair.a)) pairs[kept++] = pair;
  }
  pairs.resize(kept);
}

}  // namespace

void SweptPairs::sort(const PairJob& job, std::vector<SweptPair>& pairs) {
  const auto by_a = [](const SweptPair& p, const SweptPair& q) { return p.a < q.a; };
  if (std::uint64_t{pairs.size()} > UINT32_MAX) {
    std::sort(pairs.begin(), pairs.end(), by_a);
  } else if (!std::is_sorted(pairs.begin(), pairs.end(), by_a)) {
    provide(spare_, pairs.size());
    std::copy(pairs.begin(), pairs.end(), spare_.begin());
    const auto key = [from = spare_.data()](std::size_t i) { return from[i].a; };
    buckets_.count(job.kernel, pairs.size(), job.a.size, key);
    buckets_.scatter(pairs.size(), key,
                     [from = spare_.data(), to = pairs.data()](std::size_t i, std::size_t place) {
                       to[place] = from[i];
                     });
  }
  for (auto at = pairs.begin(); pairs.end() - at > 1; ++at) {
    // Most runs are in order as they are, so this branch is rarely taken.
    if (!all(at[0].a == at[1].a, earlier(at[1], at[0]))) continue;
    auto begin = at;
    while (begin != pairs.begin() && begin[-1].a == at->a) --begin;
    while (at + 1 != pairs.end() && at[1].a == begin->a) ++at;
    std::sort(begin, at + 1, earlier);
  }
}

Status SweptPairs::find(BroadPhase& broad_phase, const PairJob& given,
                        std::vector<SweptPair>& pairs, const PairOptions& options) {
  const bool is_small = BroadPhase::is_small(given.a, given.b);
  const MoveSample sample_a(given.a, is_small);
  const MoveSample sample_b(given.b, is_small);
  const Vec2 common = common_move(sample_a, sample_b);
  const ShapeBoxes a = given.a.relative_to(common);
  const ShapeBoxes b = given.b.relative_to(common);
  const PairJob job{given.kernel, a, given.within_one() ? a : b, given.jobs};

  // A search along each path beats a broad phase that keeps or wastes too many candidates.
  const bool is_capped = options.max_partners < job.b.size;
  const bool b_searches = !is_capped && sample_b.outruns(sample_a);
  const std::uint64_t few = std::uint64_t{sparse_crowd} * std::max(job.a.size, job.b.size);
  const std::uint64_t most_wasted =
      is_capped || b_searches || sample_a.outruns(sample_b) ? 8 * few : UINT64_MAX;
  SweptSink sink(job, lists_, pairs);
  const bool complete = broad_phase.run(
      job.search(sink, {is_capped ? few : std::size_t{options.max_pairs}, most_wasted}));
  if (!complete && most_wasted != UINT64_MAX) {
    const MoveSample& still = b_searches ? sample_a : sample_b;
    search_.run(job, {b_searches, common_move(still, still)}, options, pairs);
    if (b_searches && options.order == Order::sorted) sort(job, pairs);
    return cut_to(options.max_pairs, pairs);
  }
  lists_.join(job.jobs, is_capped ? SIZE_MAX : std::size_t{options.max_pairs});
  if (is_capped || options.order == Order::sorted) sort(job, pairs);
  if (is_capped) thin(pairs, options.max_partners);
  return complete ? cut_to(options.max_pairs, pairs) : Status::too_many_pairs;
}

}  // namespace graze::core
