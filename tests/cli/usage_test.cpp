#include <doctest/doctest.h>

#include "harness.hpp"

namespace graze::test {

TEST_CASE("without a command, graze prints its help and fails") {
  const Outcome outcome = Sandbox().graze({});
  CHECK(outcome.status == 2);
  CHECK(has(outcome.err, "--help"));
}

TEST_CASE("an unknown command or option is a usage error that names it") {
  check_refused(Sandbox().graze({"colide"}), {"colide"}, 2);
  check_refused(Sandbox().graze({"--jsno"}), {"--jsno"}, 2);
}

}  // namespace graze::test
