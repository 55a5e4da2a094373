#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace graze::report {

/// Absent where a benchmark or a contender did not run.
using Figure = std::optional<double>;

/// One workload. A contest's name is GROUP/WORKLOAD/SIZE, and for kernels also /RATE.
struct Result {
  std::string name;
  std::string label;
  std::string error;
  /// Nanoseconds per call by contender; empty unless it is a contest.
  std::map<std::string, double> times;
  /// The same for the slowest frame of a scene, where that was measured.
  std::map<std::string, double> worst_frames;
  /// The other counters.
  std::map<std::string, double> facts;
  /// Nanoseconds of CPU time per iteration, where there are no contenders.
  double own_time = 0;

  std::string part(std::size_t which) const;
  Figure time(const std::string& contender) const;
  Figure worst_frame(const std::string& contender) const;
  Figure fact(const std::string& counter) const;
  /// The fastest other way to do the job with this back end's instructions, or "".
  std::string best_rival(const std::string& backend) const;
  /// The fastest contender from a packaged library, or "".
  std::string best_peer() const;
};

/// What `graze_bench` saved as JSON.
struct Run {
  std::vector<Result> results;
  std::vector<std::string> backends;
  std::string cpu, build, pass, date;

  const Result* find(const std::string& name) const;
  /// The results whose whole name matches a regular expression.
  std::vector<const Result*> matching(const std::string& pattern) const;
  /// The back ends that most tables show: AVX2 and any wider, or else the widest.
  std::vector<std::string> shown_backends() const;
};

/// Throws `cli::FileError` unless the file is a saved run.
Run read_run(const std::string& path);

}  // namespace graze::report
