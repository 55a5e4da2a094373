#pragma once

// What an entry of the registry in calls.hpp is, and how it is run.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "kit/answer.hpp"
#include "kit/shape_set.hpp"

namespace graze::kit {

/// The shapes of `a` are tested against those of `b`. Both have deltas.
struct Case {
  ShapeSet a, b;
};

/// How many shapes of a scene go in a case's `a`. Its `b` has them all.
enum class Probes { none, few, many, as_many_as_b, all };

using Pairing = std::pair<Kind, Kind>;

/// Some public calls, and the kinds of shape to make them on.
struct Call {
  using Run = void (*)(const Case&, Answer&);

  std::string name;
  std::vector<Pairing> pairings;
  Probes probes;
  Run run;
  /// The same answer from a loop over the one-pair functions. Without it, the scalar back end's
  /// answer is the right one.
  Run reference = nullptr;
  /// Whether the golden program hashes it under its name. A topic there pins the others.
  bool own_hash = true;

  /// Cuts the longer set where the call needs them equally long.
  Case fitted(const ShapeSet& a, const ShapeSet& b) const {
    if (probes != Probes::as_many_as_b) return {a, b};
    const std::size_t size = std::min(a.size(), b.size());
    return {a.first(size), b.first(size)};
  }

  // These two leave the back end switched.

  Words answer_on(Backend backend, const Case& input) const {
    return words_from(run, backend, input);
  }
  Words right_answer(const Case& input) const {
    return words_from(reference != nullptr ? reference : run, Backend::scalar, input);
  }

 private:
  static Words words_from(Run calls, Backend backend, const Case& input) {
    set_backend(backend);
    Answer answer(Answer::Keep::words);
    calls(input, answer);
    return answer.words();
  }
};

}  // namespace graze::kit
