#pragma once

// What the benchmarks of one shape against many share with the element-wise ones.

#include <algorithm>
#include <cstddef>
#include <graze/backend.hpp>
#include <string>
#include <type_traits>

#include "baselines/vectorised.hpp"
#include "harness/contest.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench {

inline constexpr float field_side = 1000;
inline constexpr Sides field_shapes{4, 16};

/// Registers `play` as "kernels/NAME/SIZE/PERCENT%" at each size and rate of hits.
inline void add_kernel(const std::string& name, void (*play)(Contest&, std::size_t n, int percent),
                       std::initializer_list<int> percents = {1, 50}) {
  for (const std::size_t n : {64U, 1U << 10U, 1U << 14U, 1U << 20U}) {
    for (const int percent : percents) {
      const bool streams = n == 1U << 20U && percent == 1 && name.starts_with("query") &&
                           name.find("proxy") == std::string::npos;
      if (options().quick && n != 1U << 14U && !streams) continue;
      add_contest("kernels/" + name + "/" + size_name(n) + "/" + std::to_string(percent) + "%",
                  [=](Contest& contest) { play(contest, n, percent); });
    }
  }
}

template <Backend Isa, class Visit>
void visit_if_available(const Visit& visit) {
  const auto backends = available_backends();
  if (std::find(backends.begin(), backends.end(), Isa) == backends.end()) return;
  visit(std::integral_constant<Backend, Isa>{}, std::string(backend_name(Isa)));
}

/// Calls `visit(isa, name)` for each copy of the vectorised loops that this CPU can run.
template <class Visit>
void for_each_isa([[maybe_unused]] const Visit& visit) {
#ifdef GRAZE_BENCH_AVX2
  visit_if_available<Backend::avx2>(visit);
#endif
#ifdef GRAZE_BENCH_AVX512
  visit_if_available<Backend::avx512>(visit);
#endif
#ifdef GRAZE_BENCH_NEON
  visit_if_available<Backend::neon>(visit);
#endif
}

/// Adds a streaming read of the first `n` shapes of each set of columns.
template <class... Columns>
void add_streaming_read(Contest& contest, std::size_t n, Columns... columns) {
  for_each_isa([&](auto isa, const std::string& name) {
    contest.add(
        "read " + name,
        [=](std::size_t) { (Vectorised<decltype(isa)::value>::read(columns, n), ...); },
        [] { return Answer{}; }, "read");
  });
}

}  // namespace graze::bench
