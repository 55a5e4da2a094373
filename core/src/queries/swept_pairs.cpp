#include "queries/swept_pairs.hpp"

#include <algorithm>
#include <array>

#include "narrow/hit.hpp"
#include "queries/least.hpp"

namespace graze::core {

namespace {

/// Since `t` is not negative, it orders as its bits do.
bool earlier(const SweptPair& p, const SweptPair& q) {
  return rank_of(bit_copy<std::uint32_t>(p.t), p.b) < rank_of(bit_copy<std::uint32_t>(q.t), q.b);
}

/// Calls `body(meet)`, where `meet(pair)` fills in a pair whose indices are set, and returns
/// whether they meet.
template <class Body>
void with_meeting(const PairJob& job, Body body) {
  const CircleReader moves_a(*job.a.moves);
  const CircleReader moves_b(*job.b.moves);
  with_kind(job.a.shapes, [&](const auto& as) {
    with_kind(job.b.shapes, [&](const auto& bs) {
      body([&](SweptPair& pair) {
        const Vec2 own = moves_a[pair.a].center;
        const Vec2 other = moves_b[pair.b].center;
        const Vec2 delta{own.x - other.x, own.y - other.y};
        const auto a = as[pair.a];
        const auto b = bs[pair.b];
        const std::optional<Impact> found =
            can_sweep(a, delta) ? impact(a, delta, b) : std::nullopt;
        if (!found) return false;
        pair.t = found->t();
        pair.normal = narrow(normal_of(a, delta, b, *found));
        return true;
      });
    });
  });
}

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
    with_meeting(job_, [&](const auto& meet) {
      for_each_chunk(size, batch, [&](simd::Range range) {
        const simd::Candidates own{candidates.a + range.begin, candidates.b + range.begin};
        std::array<std::array<float, batch + simd::max_lanes>, 3> ways;
        const std::size_t left = job_.kernel.keep_meeting(
            {&job_.a.shapes, job_.a.moves}, {&job_.b.shapes, job_.b.moves}, own, range.size,
            {ways[0].data(), ways[1].data(), ways[2].data()});
        for (std::size_t i = 0; i < left; ++i) {
          out[kept] = {own.a[i], own.b[i], ways[0][i], {ways[1][i], ways[2][i]}};
          kept += !is_nan(ways[0][i]) || meet(out[kept]) ? 1U : 0U;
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

/// Keeps the first `cap` of each `a` in a sorted list.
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

/// For a crowd too dense to list: asks a tree for each shape's earliest partners. They come by
/// ascending index, so a shape is done once it has enough that it meets at once.
void SweptPairs::search(const PairJob& job, const PairOptions& options,
                        std::vector<SweptPair>& pairs) {
  work.pair_strategy = PairStrategy::partner_search;
  const std::size_t cap = options.max_partners;
  provide(spare_, cap);
  tree_.build(job.kernel, job.b);
  tree_.prepare_retiring(job.b.size);
  pairs.clear();
  const WordReader masks(job.a.masks);
  const WordReader layers(job.a.layers);
  with_meeting(job, [&](const auto& meet) {
    for (std::uint32_t a = 0; a < job.a.size && cap != 0 && pairs.size() <= options.max_pairs;
         ++a) {
      if (job.within_one()) tree_.retire(a);
      BoxChunk<1> way;
      if (masks[a] == 0 || layers[a] == 0 || job.a.load({a, 1}, 0, Bound::box, way.columns()) == 0)
        continue;
      Least earliest(std::span(spare_.data(), cap), earlier);
      auto visit = [&](std::uint32_t slot) {
        ++work.steps;
        if (SweptPair pair{a, tree_.index_in(slot), 0, {}}; meet(pair)) earliest.offer(pair);
        const bool done = earliest.full() && earliest.greatest().t == 0;
        return done ? static_cast<std::int32_t>(earliest.greatest().b) : no_limit;
      };
      job.kernel.visit_by_index(tree_.tree(), box_at(way, 0), {masks[a], layers[a]},
                                visitor(visit, no_limit));
      pairs.insert(pairs.end(), spare_.data(), spare_.data() + earliest.finish());
    }
  });
}

Status SweptPairs::find(BroadPhase& broad_phase, const PairJob& job, std::vector<SweptPair>& pairs,
                        const PairOptions& options) {
  SweptSink sink(job, lists_, pairs);
  if (options.max_partners >= job.b.size) {
    const bool complete = broad_phase.run(job.search(sink, {options.max_pairs, UINT64_MAX}));
    lists_.join(job.jobs, options.max_pairs);
    if (options.order == Order::sorted) sort(job, pairs);
    return complete ? Status::ok : Status::too_many_pairs;
  }

  const std::uint64_t few = std::uint64_t{sparse_crowd} * std::max(job.a.size, job.b.size);
  if (broad_phase.run(job.search(sink, {few, UINT64_MAX}))) {
    lists_.join(job.jobs, SIZE_MAX);
    sort(job, pairs);
    thin(pairs, options.max_partners);
  } else {
    search(job, options, pairs);
  }
  return cut_to(options.max_pairs, pairs);
}

}  // namespace graze::core
