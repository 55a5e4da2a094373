#include "cli/compare/mismatch.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

namespace graze::cli {
namespace {

Words words_from(Kernel::Calls calls, Backend backend, const Case& input) {
  set_backend(backend);
  Answer answer(true);
  calls(input, answer);
  return answer.words();
}

Group without(const Group& group, std::size_t start, std::size_t count) {
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; i < group.size(); ++i) {
    if (i < start || i >= start + count) kept.push_back(i);
  }
  return group.pick(kept);
}

/// Tries ever shorter runs of one side's shapes, within a fixed number of tries.
void shrink(Case& input, Group Case::*side, Backend backend, const Kernel& kernel) {
  int tries_left = 400;
  for (std::size_t run = (input.*side).size(); run > 0; run /= 2) {
    for (std::size_t start = 0; start < (input.*side).size() && tries_left > 0; --tries_left) {
      Case smaller = input;
      const bool in_step = kernel.probes == Probes::as_many_as_b;
      if (in_step || side == &Case::a) smaller.a = without(input.a, start, run);
      if (in_step || side == &Case::b) smaller.b = without(input.b, start, run);
      if (answer_on(backend, kernel, smaller) == right_answer(kernel, smaller)) {
        start += run;
      } else {
        input = std::move(smaller);
      }
    }
  }
}

std::string hex_words(const Words& words, std::size_t start) {
  constexpr std::size_t shown = 8;
  std::ostringstream text;
  text << std::hex << std::setfill('0');
  for (std::size_t i = start; i < std::min(words.size(), start + shown); ++i) {
    text << ' ' << std::setw(8) << words[i];
  }
  return text.str();
}

}  // namespace

Words answer_on(Backend backend, const Kernel& kernel, const Case& input) {
  return words_from(kernel.run, backend, input);
}

Words right_answer(const Kernel& kernel, const Case& input) {
  return words_from(kernel.reference != nullptr ? kernel.reference : kernel.run, Backend::scalar,
                    input);
}

void print_mismatch(std::ostream& out, Backend backend, const Kernel& kernel, Case input) {
  shrink(input, &Case::a, backend, kernel);
  shrink(input, &Case::b, backend, kernel);
  const Words right = right_answer(kernel, input);
  const Words wrong = answer_on(backend, kernel, input);
  const auto start = static_cast<std::size_t>(
      std::mismatch(right.begin(), right.end(), wrong.begin(), wrong.end()).first - right.begin());

  out << '\n'
      << kernel.name << ": " << backend_name(backend) << " differs from "
      << (kernel.reference != nullptr ? "the one-pair reference" : "scalar") << " on this input\n";
  input.a.print(out, 'a');
  input.b.print(out, 'b');
  out << "  the results, from word " << start << "\n    expected" << hex_words(right, start)
      << "\n    got     " << hex_words(wrong, start) << '\n';
}

}  // namespace graze::cli
