#pragma once

// The calls that the JavaScript and Python packages share.

#include <tuple>

#include "arguments.hpp"
#include "results.hpp"

namespace graze::bindings {

struct Call {
  const char* name;
  /// Throws `std::invalid_argument` for misuse.
  Result (*run)(Arguments& in);
};

/// Those that ask about shapes.
std::span<const Call> query_calls();
/// Those that make, read and change objects.
std::span<const Call> object_calls();
std::span<const Call> level_calls();

inline std::vector<Call> all_calls() {
  std::vector<Call> calls(query_calls().begin(), query_calls().end());
  calls.insert(calls.end(), object_calls().begin(), object_calls().end());
  calls.insert(calls.end(), level_calls().begin(), level_calls().end());
  return calls;
}

template <class Body, class... Parameters>
Result run_body(Arguments& in, Result (Body::* /*signature*/)(Parameters...) const) {
  // The braces read the arguments in order.
  const std::tuple<std::decay_t<Parameters>...> arguments{next<std::decay_t<Parameters>>(in)...};
  in.finish();
  return std::apply(Body(), arguments);
}

/// The call that reads the parameters of a lambda from the list, and runs it.
template <class Body>
constexpr Call call(const char* name, Body /*body*/) {
  return {name, [](Arguments& in) { return run_body(in, &Body::operator()); }};
}

}  // namespace graze::bindings
