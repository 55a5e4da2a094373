#pragma once

// Passes lambdas to code that is compiled apart from them: the kernels, and the rarer searches.

#include <cstdint>
#include <limits>

#include "base/numbers.hpp"
#include "simd/data/search.hpp"

namespace graze::core {

/// A non-owning reference to a callable, which must outlive the reference.
template <class Signature>
class FunctionRef;

template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <class Function>
  FunctionRef(const Function& function)
      : function_(&function), call_([](const void* own, Arguments... arguments) -> Result {
          return (*static_cast<const Function*>(own))(arguments...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(function_, arguments...); }

 private:
  const void* function_;
  Result (*call_)(const void*, Arguments...);
};

inline constexpr std::int32_t no_limit = std::numeric_limits<std::int32_t>::max() - 1;
inline constexpr std::int32_t stop_search = -1;

/// Non-negative floats sort in the same order as their bits.
inline std::int32_t as_limit(float key) { return bit_copy<std::int32_t>(key); }

/// `visit(handle)` returns the next limit.
template <class Visit>
simd::Visitor visitor(Visit& visit, std::int32_t limit) {
  return {&visit,
          [](void* context, std::uint32_t handle) -> std::int32_t {
            return (*static_cast<Visit*>(context))(handle);
          },
          limit};
}

/// `take(candidates, size)` returns whether to go on.
template <class Take>
simd::Sink sink(Take& take) {
  return {&take, [](void* context, simd::Candidates candidates, std::size_t size) -> bool {
            return (*static_cast<Take*>(context))(candidates, size);
          }};
}

}  // namespace graze::core
