// Checks that the library gives the pinned hashes. It needs no test framework, so that it runs
// anywhere. docs/contributing.md says what the hashes promise and when they may change.

#include <algorithm>
#include <cfenv>
#include <cinttypes>
#include <cstdio>
#include <exception>
#include <graze/backend.hpp>
#include <limits>
#include <string_view>

#include "golden/topics.hpp"

namespace graze::golden {
namespace {

constexpr const char* usage =
    "usage: graze_golden            check every back end\n"
    "       graze_golden --active   check only the back end that graze picks\n"
    "       graze_golden --flushed  check every back end in a program that flushes subnormals\n"
    "       graze_golden --print    print hashes.inc as this build would pin it\n";

struct Pinned {
  std::string_view topic;
  std::uint64_t ordinary, extreme;
};

constexpr Pinned pinned[] = {
#include "golden/hashes.inc"
};

bool flushes_subnormals() {
  const volatile float least = std::numeric_limits<float>::min();
  const volatile float half = least / 2;
  return half == 0;
}

bool matches(const Scenes& scenes, Values values) {
  const bool ordinary = values == Values::ordinary;
  const std::vector<TopicHash> hashes = hash_topics(scenes);
  bool same = hashes.size() == std::size(pinned);
  for (const TopicHash& found : hashes) {
    if (std::none_of(std::begin(pinned), std::end(pinned), [&](const Pinned& row) {
          return row.topic == found.topic && (ordinary ? row.ordinary : row.extreme) == found.hash;
        })) {
      std::printf("%s: \"%s\" with %s values gives 0x%016" PRIX64 ", which is not pinned\n",
                  backend_name(active_backend()), found.topic.c_str(),
                  ordinary ? "ordinary" : "extreme", found.hash);
      same = false;
    }
  }
  return same;
}

void print(const Scenes& ordinary, const Scenes& extreme) {
  std::puts("// Topic, ordinary values, extreme values. Written by `tools/dev pin`.");
  const std::vector<TopicHash> first = hash_topics(ordinary);
  const std::vector<TopicHash> second = hash_topics(extreme);
  for (std::size_t i = 0; i < first.size(); ++i) {
    std::printf("{\"%s\", 0x%016" PRIX64 ", 0x%016" PRIX64 "},\n", first[i].topic.c_str(),
                first[i].hash, second[i].hash);
  }
}

int run(std::string_view mode) {
  // Linking with -ffast-math starts a program with subnormals flushed. This is a game's cure too.
  std::fenv_t at_start;
  std::fegetenv(&at_start);
  std::fesetenv(FE_DFL_ENV);
  const Scenes ordinary = make_scenes(Values::ordinary);
  const Scenes extreme = make_scenes(Values::extreme);

  const bool flushed = mode == "--flushed";
  if (flushed) {
    std::fesetenv(&at_start);
    if (!flushes_subnormals()) {
      std::puts("--flushed needs a program that was linked with -ffast-math");
      return 1;
    }
  } else if (mode == "--print") {
    print(ordinary, extreme);
    return 0;
  } else if (!mode.empty() && mode != "--active") {
    std::fputs(usage, stderr);
    return 2;
  }

  const Backend picked = active_backend();
  std::printf("graze picks %s\n", backend_name(picked));
  bool all_same = true;
  for (const Backend backend : available_backends()) {
    if (mode == "--active" && backend != picked) continue;
    set_backend(backend);
    bool same = matches(ordinary, Values::ordinary);
    if (flushed) {
      // No particular answers are promised here, but every call must return.
      hash_topics(extreme);
    } else {
      same = matches(extreme, Values::extreme) && same;
    }
    std::printf("%s: %s\n", backend_name(backend), same ? "the hashes match" : "FAILED");
    all_same = all_same && same;
  }
  return all_same ? 0 : 1;
}

}  // namespace
}  // namespace graze::golden

int main(int argc, char** argv) {
  try {
    return graze::golden::run(argc > 2 ? "--help" : argc == 2 ? argv[1] : "");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "graze_golden: %s\n", error.what());
    return 1;
  }
}
