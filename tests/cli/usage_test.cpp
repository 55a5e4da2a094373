#include <doctest/doctest.h>
#include <graze/version.h>

#include <graze/backend.hpp>
#include <ostream>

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

TEST_CASE("a missing or malformed argument is a usage error that names it") {
  check_refused(Sandbox().graze({"collide"}), {"SCENE"}, 2);
  for (const char* seed : {"-1", "1.5", "", "18446744073709551616"}) {
    check_refused(Sandbox().graze({"compare", "--seed", seed}), {"--seed"}, 2);
  }
}

TEST_CASE("--version is that of the headers") {
  CHECK(Sandbox().graze({"--version"}).out == "graze " + std::to_string(GRAZE_VERSION_MAJOR) + "." +
                                                  std::to_string(GRAZE_VERSION_MINOR) + "." +
                                                  std::to_string(GRAZE_VERSION_PATCH) + "\n");
}

TEST_CASE("info lists each back end, and shows the one that GRAZE_BACKEND picks") {
  for (const Backend backend : available_backends()) {
    const std::string name = backend_name(backend);
    const std::string out = Sandbox().graze({"info"}, name).out;
    CHECK(has(out.substr(0, out.find("chosen")), ' ' + name));
    CHECK(out.ends_with("chosen: " + name + "\n"));
  }
}

TEST_CASE("an unknown GRAZE_BACKEND is an error that names it") {
  check_refused(Sandbox().graze({"info"}, "mmx"), {"GRAZE_BACKEND", "mmx"});
}

}  // namespace graze::test
