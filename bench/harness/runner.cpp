#include "harness/runner.hpp"

#include <fstream>
#include <iostream>
#include <regex>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

namespace graze::bench {

namespace {

/// Joins the runs of all workloads into one report, on the screen and in the file.
class Report : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    if (!parts_.empty()) return true;
    parts_.push_back(benchmark::CreateDefaultDisplayReporter());
    if (!options().out.empty()) {
      file_.open(options().out);
      if (!file_) throw std::runtime_error("cannot write " + options().out);
      json_.SetOutputStream(&file_);
      parts_.push_back(&json_);
    }
    Context wide = context;
    wide.name_field_width = 96;
    for (BenchmarkReporter* part : parts_) part->ReportContext(wide);
    return true;
  }

  void ReportRuns(const std::vector<Run>& all) override {
    std::vector<Run> runs = all;
    // The variation of a counter that stays at 0 is NaN, which JSON cannot hold.
    std::erase_if(runs, [](const Run& run) { return run.aggregate_name == "cv"; });
    for (BenchmarkReporter* part : parts_) part->ReportRuns(runs);
  }

  void finish() {
    if (parts_.empty()) throw std::runtime_error("no contender matches " + options().contenders);
    for (BenchmarkReporter* part : parts_) part->Finalize();
    if (file_.is_open() && !file_.flush())
      throw std::runtime_error("cannot write " + options().out);
  }

 private:
  std::ofstream file_;
  benchmark::JSONReporter json_;
  std::vector<BenchmarkReporter*> parts_;
};

struct Workload {
  std::string name;
  std::function<void()> play;
};

struct Registry {
  std::vector<void (*)()> suites;
  std::vector<Workload> workloads;
  Report report;
};

Registry& registry() {
  static Registry the_registry;
  return the_registry;
}

/// As in Google Benchmark, "all" matches everything and a leading "-" inverts the match.
void drop_unmatched(std::vector<Workload>& workloads, const std::string& filter) {
  if (filter.empty() || filter == "all") return;
  const bool inverted = filter.starts_with('-');
  const std::regex pattern(filter.substr(inverted ? 1 : 0), std::regex::extended);
  std::erase_if(workloads, [&](const Workload& workload) {
    return std::regex_search(workload.name, pattern) == inverted;
  });
  if (workloads.empty()) throw std::runtime_error("no benchmark matches " + filter);
}

}  // namespace

Options& options() {
  static Options the_options;
  return the_options;
}

bool wanted(const std::string& contender) {
  std::istringstream parts(options().contenders);
  for (std::string part; std::getline(parts, part, ',');) {
    if (contender.find(part) != std::string::npos) return true;
  }
  return options().contenders.empty();
}

std::string size_name(std::size_t size) {
  if (size >= 1'000'000) return std::to_string(size / 1'000'000) + "M";
  if (size >= 1'000) return std::to_string(size / 1'000) + "k";
  return std::to_string(size);
}

std::string benchmark_name(const std::string& workload, const std::string& contender) {
  return workload + "/by:" + contender;
}

void add_workload(const std::string& name, std::function<void()> play) {
  registry().workloads.push_back({name, std::move(play)});
}

void run_registered() {
  benchmark::RunSpecifiedBenchmarks(&registry().report, "all");
  benchmark::ClearRegisteredBenchmarks();
}

void add_single_run(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  add_workload(name, [=] {
    benchmark::RegisterBenchmark(name.c_str(), body)->Iterations(1)->Repetitions(1);
    run_registered();
  });
}

Suite::Suite(void (*add_workloads)()) { registry().suites.push_back(add_workloads); }

void run_suites() {
  auto& [suites, workloads, report] = registry();
  for (const auto add_workloads : suites) add_workloads();
  drop_unmatched(workloads, benchmark::GetBenchmarkFilter());
  if (options().list) {
    for (const Workload& workload : workloads) std::cout << workload.name << '\n';
    return;
  }
  for (const Workload& workload : workloads) workload.play();
  report.finish();
}

}  // namespace graze::bench
