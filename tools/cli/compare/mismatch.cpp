#include "cli/compare/mismatch.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

#include "kit/show.hpp"

namespace graze::cli {
namespace {

using kit::Call;
using kit::Case;
using kit::ShapeSet;
using kit::Words;

ShapeSet without(const ShapeSet& shapes, std::size_t start, std::size_t count) {
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    if (i < start || i >= start + count) kept.push_back(i);
  }
  return shapes.pick(kept);
}

/// Tries ever shorter runs of one side's shapes, within a fixed number of tries.
void shrink(Case& input, ShapeSet Case::*side, Backend backend, const Call& call) {
  int tries_left = 400;
  for (std::size_t run = (input.*side).size(); run > 0; run /= 2) {
    for (std::size_t start = 0; start < (input.*side).size() && tries_left > 0; --tries_left) {
      Case smaller = input;
      const bool in_step = call.probes == kit::Probes::as_many_as_b;
      if (in_step || side == &Case::a) smaller.a = without(input.a, start, run);
      if (in_step || side == &Case::b) smaller.b = without(input.b, start, run);
      if (call.answer_on(backend, smaller) == call.right_answer(smaller)) {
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

void print_mismatch(std::ostream& out, Backend backend, const Call& call, Case input) {
  shrink(input, &Case::a, backend, call);
  shrink(input, &Case::b, backend, call);
  const Words right = call.right_answer(input);
  const Words wrong = call.answer_on(backend, input);
  const auto start = static_cast<std::size_t>(
      std::mismatch(right.begin(), right.end(), wrong.begin(), wrong.end()).first - right.begin());

  out << '\n'
      << call.name << ": " << backend_name(backend) << " differs from "
      << (call.reference != nullptr ? "the one-pair reference" : "scalar") << " on this input\n";
  out << kit::show(input.a, 'a') << kit::show(input.b, 'b');
  out << "  the results, from word " << start << "\n    expected" << hex_words(right, start)
      << "\n    got     " << hex_words(wrong, start) << '\n';
}

}  // namespace graze::cli
