#pragma once

// The union of two sorted lists of distinct pairs, by a merge without branches.

#include <algorithm>
#include <array>
#include <graze/pairs.hpp>
#include <span>

#include "search/lists.hpp"
#include "search/rank.hpp"

namespace graze::core {

/// Never asks `out` for more room than the result takes.
inline void append_union(std::span<const Pair> many, std::span<const Pair> more,
                         ListWriter<Pair>& out) {
  const auto key = [](Pair pair) { return rank_of(pair.a, pair.b); };
  const auto append = [&](std::span<const Pair> run) {
    std::copy(run.begin(), run.end(), out.append(run.size()));
  };
  // A few more go in by binary search, between block copies.
  for (; !more.empty() && 16 * more.size() < many.size(); more = more.subspan(1)) {
    std::size_t before = 0;
    for (std::size_t left = many.size() + 1; left > 1; left -= left / 2)
      before += key(many[before + left / 2 - 1]) < key(more[0]) ? left / 2 : 0;
    append(many.first(before));
    many = many.subspan(before);
    if (many.empty() || many[0] != more[0]) append(more.first(1));
  }
  while (!many.empty() && !more.empty()) {
    std::array<Pair, 512> merged;
    std::size_t size = 0;
    std::size_t i = 0;
    std::size_t j = 0;
    for (; size < merged.size() && i < many.size() && j < more.size(); ++size) {
      const Rank own = key(many[i]);
      const Rank other = key(more[j]);
      const Rank least = lesser(own, other);
      merged[size] = {static_cast<std::uint32_t>(least >> 32U), index_in(least)};
      i += own <= other ? 1U : 0U;
      j += other <= own ? 1U : 0U;
    }
    append({merged.data(), size});
    many = many.subspan(i);
    more = more.subspan(j);
  }
  append(many);
  append(more);
}

}  // namespace graze::core
