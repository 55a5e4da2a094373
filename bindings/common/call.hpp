#pragma once

// The calls that the JavaScript and Python packages share.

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
/// Those that give a push or a travel, for the script to add to a position.
std::span<const Call> move_calls();
/// Those that make, read and change objects.
std::span<const Call> object_calls();
std::span<const Call> level_calls();

inline std::vector<Call> all_calls() {
  std::vector<Call> calls;
  for (const auto some : {query_calls(), move_calls(), object_calls(), level_calls()})
    calls.insert(calls.end(), some.begin(), some.end());
  return calls;
}

template <class... Types>
struct Unread {};

template <class Body, class... Read>
Result read_and_run(Arguments& in, Unread<> /*rest*/, const Read&... arguments) {
  in.finish();
  return Body()(arguments...);
}

/// Reads one argument in each statement, which fixes their order under every compiler.
template <class Body, class First, class... Rest, class... Read>
Result read_and_run(Arguments& in, Unread<First, Rest...> /*rest*/, const Read&... arguments) {
  const auto argument = next<First>(in);
  return read_and_run<Body>(in, Unread<Rest...>(), arguments..., argument);
}

template <class Body, class... Parameters>
Result run_body(Arguments& in, Result (Body::* /*signature*/)(Parameters...) const) {
  return read_and_run<Body>(in, Unread<std::decay_t<Parameters>...>());
}

/// The call that reads the parameters of a lambda from the list, and runs it.
template <class Body>
constexpr Call call(const char* name, Body /*body*/) {
  return {name, [](Arguments& in) { return run_body(in, &Body::operator()); }};
}

}  // namespace graze::bindings
