// Holds each batch kernel on each back end to the one-pair reference.

#include <algorithm>

#include "kit/calls.hpp"
#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// Every length up to past four blocks of the widest back end, then some around a chunk's end.
template <class Body>
void for_lengths(Body body) {
  std::size_t round = 0;
  for_seeds(480, [&](Generator& generator) {
    const std::size_t step = round++;
    const std::size_t size = step % 80 == 9 ? 4090 + generator.random.below(80) : (step * 7) % 71;
    INFO("length ", size);
    body(generator, size);
  });
}

TEST_CASE("query, any, count and first equal the reference for every pairing") {
  for_lengths([](Generator& generator, std::size_t size) {
    for (const Kind many : all_kinds) {
      const bool layered = generator.random.one_in(3);
      const Sample targets(generator, many, size, layered);
      for (const Kind one : all_kinds) {
        const Sample probe(generator, one, 1);
        const std::uint32_t mask =
            generator.random.one_in(2) ? all_layers : generator.word_of_bits();
        const auto expected = brute_query(probe[0], targets, mask);
        on_each_backend([&] { check_queries(probe[0], targets.targets(), mask, expected); });
      }
    }
  });
}

/// Of an element-wise call, only the two shapes that give the first wrong word.
std::string inputs(const kit::Case& in, bool element_wise, const kit::Words& found,
                   const kit::Words& right) {
  if (element_wise && found.size() == right.size()) {
    const auto word =
        std::mismatch(found.begin(), found.end(), right.begin()).first - found.begin();
    const std::size_t i = static_cast<std::size_t>(word - 1) * in.b.size() / (right.size() - 1);
    return show(in.a[i]) + " and " + show(in.b[i]);
  }
  return kit::show(in.a, 'a') + kit::show(in.b, 'b');
}

TEST_CASE("each registered call gives its reference's bits on every back end") {
  const Backend before = active_backend();
  for (const kit::Call& call : kit::all_calls()) {
    const bool element_wise = call.probes == kit::Probes::as_many_as_b;
    const auto check = [&](Generator& generator, std::size_t size) {
      const auto [kind_a, kind_b] = call.pairings[generator.random.below(call.pairings.size())];
      const std::size_t probes = call.probes == kit::Probes::many ? 20 : 6;
      const Sample a(generator, kind_a, element_wise ? size : probes, true);
      const kit::Case in{a, Sample(generator, kind_b, size, true)};
      const kit::Words right = call.right_answer(in);
      on_each_backend([&] {
        const kit::Words found = call.answer_on(active_backend(), in);
        if (found != right)
          FAIL(call.name, " differs on\n", inputs(in, element_wise, found, right));
      });
    };
    if (element_wise) {
      for_lengths(check);
    } else {
      for_seeds(40, [&](Generator& generator) { check(generator, generator.random.below(70)); });
    }
  }
  set_backend(before);
}

}  // namespace
}  // namespace graze::test
