// One libFuzzer program for all targets. `--target=NAME` picks one; without it, they are listed.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <graze/backend.hpp>
#include <string>

#include "fuzz/input.hpp"
#include "fuzz/targets.hpp"

namespace graze::fuzz {

namespace {

struct Target {
  const char* name;
  void (*run)(std::string_view);
};

constexpr Target fuzz_targets[] = {{"scene", scene},           {"png", png},
                                   {"atlas_json", atlas_json}, {"atlas_xml", atlas_xml},
                                   {"backends", backends},     {"kernels", kernels},
                                   {"pairs", pairs},           {"sweeps", sweeps},
                                   {"slides", slides},         {"level", level}};

const Target* chosen = nullptr;

}  // namespace

void require(bool holds, const char* rule) {
  if (holds) return;
  Input::print_drawn();
  std::fprintf(stderr, "Broken on %s: %s\n", backend_name(active_backend()), rule);
  std::abort();
}

}  // namespace graze::fuzz

using namespace graze::fuzz;

// libFuzzer leaves arguments with two dashes alone.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  for (int i = 1; i < *count; ++i) {
    for (const Target& target : fuzz_targets) {
      if ((*arguments)[i] == std::string("--target=") + target.name) chosen = &target;
    }
  }
  if (chosen != nullptr) return 0;
  for (const Target& target : fuzz_targets) std::puts(target.name);
  std::exit(*count > 1 ? EXIT_FAILURE : EXIT_SUCCESS);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
