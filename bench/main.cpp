#include <benchmark/benchmark.h>

#include <cstdio>
#include <exception>
#include <graze/backend.hpp>
#include <string>
#include <string_view>

#include "harness/contest.hpp"

namespace {

/// Takes graze's own flags out of those that Google Benchmark left.
bool read_flags(int argc, char** argv) {
  constexpr std::string_view contenders = "--contenders=";
  for (int i = 1; i < argc; ++i) {
    const std::string_view flag = argv[i];
    if (flag == "--quick") {
      graze::bench::options().quick = true;
    } else if (flag.starts_with(contenders)) {
      graze::bench::options().contenders = flag.substr(contenders.size());
    } else {
      std::fprintf(stderr,
                   "graze_bench: unknown flag %s; it takes --quick, --contenders=TEXT,... and "
                   "those of --help\n",
                   argv[i]);
      return false;
    }
  }
  return true;
}

void describe_run() {
  std::string backends;
  for (const graze::Backend backend : graze::available_backends()) {
    if (!backends.empty()) backends += ' ';
    backends += graze::backend_name(backend);
  }
  benchmark::AddCustomContext("graze_backends", backends);
  benchmark::AddCustomContext("graze_build", GRAZE_BENCH_BUILD);
  benchmark::AddCustomContext("graze_pass", graze::bench::options().quick ? "quick" : "full");
}

}  // namespace

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (!read_flags(argc, argv)) return 2;
  describe_run();
  graze::bench::Suite::register_all();
  const bool any_ran = benchmark::RunSpecifiedBenchmarks() > 0;
  benchmark::Shutdown();
  return any_ran && graze::bench::Contest::all_agreed() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "graze_bench: %s\n", error.what());
  return 1;
}
