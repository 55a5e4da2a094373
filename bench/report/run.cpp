#include "report/run.hpp"

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>

#include "cli/io/files.hpp"

namespace graze::report {

namespace {

using cli::Json;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

Figure look_up(const std::map<std::string, double>& values, const std::string& key) {
  const auto found = values.find(key);
  return found == values.end() ? Figure{} : found->second;
}

std::string text_or(const Json& object, const char* key, const char* otherwise) {
  const auto value = object.find(key);
  return value ? value->string() : otherwise;
}

double nanoseconds_in(const Json& unit) {
  const Figure scale = look_up({{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}}, unit.string());
  if (!scale) unit.fail("expected ns, us, ms or s");
  return *scale;
}

/// The value of the part "KEY:VALUE" of a benchmark's name, or "".
std::string tag(const std::string& name, const std::string& key) {
  for (const std::string& part : split(name, '/')) {
    if (part.starts_with(key + ':')) return part.substr(key.size() + 1);
  }
  return "";
}

/// The result that a benchmark belongs to: its name up to the first part that is a tag.
Result& result_for(Run& run, const std::string& benchmark) {
  const std::size_t colon = benchmark.find(':');
  const std::string name =
      colon == std::string::npos ? benchmark : benchmark.substr(0, benchmark.rfind('/', colon));
  if (run.results.empty() || run.results.back().name != name)
    run.results.emplace_back().name = name;
  return run.results.back();
}

/// Times are Google Benchmark's medians, or its only figure where there was one repetition.
void read_entry(const Json& entry, Run& run) {
  static const std::set<std::string> bookkeeping = {
      "cpu_time",   "family_index", "iterations",       "per_family_instance_index",
      "real_time",  "repetitions",  "repetition_index", "threads",
      "worst frame"};
  const std::string statistic = text_or(entry, "aggregate_name", "median");
  const std::string name = entry.at("run_name").string();
  Result& result = result_for(run, name);
  const auto worst_frame = entry.find("worst frame");
  if (worst_frame && (statistic == "min" || !entry.find("aggregate_name")))
    result.worst_frames[tag(name, "by")] = worst_frame->number();
  if (statistic != "median" && statistic != "max") return;
  for (const Json& member : entry.members()) {
    if (member.type() != Json::Type::number || bookkeeping.contains(member.key())) continue;
    // Contenders repeat the workload's facts. Of allocations, the worst count is kept.
    double& fact = result.facts.try_emplace(member.key(), member.number()).first->second;
    fact = std::max(fact, member.number());
  }
  if (statistic == "max") return;

  result.label = text_or(entry, "label", "");
  result.error += text_or(entry, "error_message", "");
  const std::string contender = tag(name, "by");
  (contender.empty() ? result.own_time : result.times[contender]) =
      entry.at(name.ends_with("/real_time") ? "real_time" : "cpu_time").number() *
      nanoseconds_in(entry.at("time_unit"));
}

}  // namespace

std::string Result::part(std::size_t which) const {
  const std::vector<std::string> parts = split(name, '/');
  return which < parts.size() ? parts[which] : "";
}

Figure Result::time(const std::string& contender) const { return look_up(times, contender); }
Figure Result::worst_frame(const std::string& contender) const {
  return look_up(worst_frames, contender);
}
Figure Result::fact(const std::string& counter) const { return look_up(facts, counter); }

std::string Result::best_rival(const std::string& backend) const {
  std::string best;
  for (const auto& [contender, nanoseconds] : times) {
    if (contender.starts_with("graze ") || contender.starts_with("read ") ||
        (contender.starts_with("compiler ") && contender != "compiler " + backend))
      continue;
    if (best.empty() || nanoseconds < times.at(best)) best = contender;
  }
  return best;
}

std::string Result::best_peer() const {
  static const std::regex ours("graze .*|compiler .*|read .*|specialist .*|plain|grid");
  std::string best;
  for (const auto& [contender, nanoseconds] : times) {
    if (std::regex_match(contender, ours)) continue;
    if (best.empty() || nanoseconds < times.at(best)) best = contender;
  }
  return best;
}

const Result* Run::find(const std::string& name) const {
  const auto found = std::find_if(results.begin(), results.end(),
                                  [&](const Result& result) { return result.name == name; });
  return found == results.end() ? nullptr : &*found;
}

std::vector<const Result*> Run::matching(const std::string& pattern) const {
  const std::regex expression(pattern);
  std::vector<const Result*> found;
  for (const Result& result : results) {
    if (std::regex_match(result.name, expression)) found.push_back(&result);
  }
  return found;
}

std::vector<std::string> Run::shown_backends() const {
  const auto avx2 = std::find(backends.begin(), backends.end(), "avx2");
  return {avx2 == backends.end() ? backends.end() - 1 : avx2, backends.end()};
}

Run read_run(const std::string& path) {
  const Json file = cli::parse_json(cli::read_file(path, 64 * cli::mebibyte), path);
  const Json context = file.at("context");
  Run run;
  run.backends = split(context.at("graze_backends").string(), ' ');
  if (run.backends.empty()) context.at("graze_backends").fail("expected at least one back end");
  run.cpu = text_or(context, "cpu", "an unnamed CPU");
  run.build = context.at("graze_build").string();
  run.pass = context.at("graze_pass").string();
  run.date = context.at("date").string().substr(0, 10);
  for (const Json& entry : file.at("benchmarks").elements()) read_entry(entry, run);
  return run;
}

}  // namespace graze::report
