#include <benchmark/benchmark.h>

#include <cstdio>
#include <exception>
#include <graze/backend.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/contest.hpp"

namespace {

/// Takes graze's own flags, and those of Google Benchmark that must span all workloads. Returns the
/// rest, after the defaults that they may override.
std::vector<std::string> take_flags(int argc, char** argv) {
  graze::bench::Options& options = graze::bench::options();
  std::vector<std::string> rest{argv[0], "--benchmark_enable_random_interleaving=true"};
  for (int i = 1; i < argc; ++i) {
    const std::string flag = argv[i];
    const std::string value = flag.substr(flag.find('=') + 1);
    if (flag == "--quick") {
      options.quick = true;
    } else if (flag.starts_with("--contenders=")) {
      options.contenders = value;
    } else if (flag == "--benchmark_list_tests" || flag == "--benchmark_list_tests=true") {
      options.list = true;
    } else if (flag.starts_with("--benchmark_out=")) {
      options.out = value;
    } else if (flag.starts_with("--benchmark_out_format=") && value != "json") {
      throw std::runtime_error("a run is saved as JSON; --benchmark_format prints other formats");
    } else {
      rest.push_back(flag);
    }
  }
  return rest;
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
  // Google Benchmark keeps a pointer to the program's name.
  std::vector<std::string> flags = take_flags(argc, argv);
  std::vector<char*> words;
  words.reserve(flags.size());
  for (std::string& flag : flags) words.push_back(flag.data());
  auto count = static_cast<int>(words.size());
  benchmark::Initialize(&count, words.data());
  if (count > 1) {
    std::fprintf(stderr,
                 "graze_bench: unknown flag %s; it takes --quick, --contenders=TEXT,... and "
                 "those of --help\n",
                 words[1]);
    return 2;
  }
  describe_run();
  graze::bench::run_suites();
  benchmark::Shutdown();
  return graze::bench::Contest::all_agreed() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "graze_bench: %s\n", error.what());
  return 1;
}
