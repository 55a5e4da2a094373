#pragma once

// The ratios that targets and tables are made of. Those named `over_` are graze's speed as a
// multiple of another's.

#include <functional>
#include <string>

#include "report/run.hpp"

namespace graze::report {

using Measure = std::function<Figure(const Result& result, const std::string& backend)>;

inline Figure quotient(Figure a, Figure b) { return a && b && *b > 0 ? *a / *b : Figure{}; }

inline Figure graze_time(const Result& result, const std::string& backend) {
  return result.time("graze " + backend);
}

inline Figure milliseconds(Figure nanoseconds) { return quotient(nanoseconds, 1e6); }

inline Figure graze_milliseconds(const Result& result, const std::string& backend) {
  return milliseconds(graze_time(result, backend));
}

inline Figure over(const std::string& rival, const Result& result, const std::string& backend) {
  return quotient(result.time(rival), graze_time(result, backend));
}

inline Figure over_plain(const Result& result, const std::string& backend) {
  return over("plain", result, backend);
}

inline Figure over_grid(const Result& result, const std::string& backend) {
  return over("grid", result, backend);
}

inline Figure over_compiler(const Result& result, const std::string& backend) {
  return over("compiler " + backend, result, backend);
}

inline Figure over_read(const Result& result, const std::string& backend) {
  return over("read " + backend, result, backend);
}

inline Figure over_peer(const Result& result, const std::string& backend) {
  return over(result.best_peer(), result, backend);
}

/// With default options. For pairs, the contender without a variant is the unsorted one.
inline Figure default_time(const Result& result, const std::string& backend) {
  const Figure sorted = graze_time(result, backend + " sorted");
  return sorted ? sorted : graze_time(result, backend);
}

inline Measure speed_beside(const std::string& rival, const Measure& own_time = graze_time) {
  return [=](const Result& result, const std::string& backend) {
    return quotient(result.time(rival), own_time(result, backend));
  };
}

/// graze's speed as a multiple of that of one of its own variants.
inline Measure gain_over(const std::string& variant) {
  return [variant](const Result& result, const std::string& backend) {
    return over("graze " + backend + " " + variant, result, backend);
  };
}

inline Figure sorting_cost(const Result& result, const std::string& backend) {
  return quotient(graze_time(result, backend + " sorted"), graze_time(result, backend));
}

/// graze's time as a multiple of that of one of its own variants.
inline Measure cost_beside(const std::string& variant) {
  return [variant](const Result& result, const std::string& backend) {
    return quotient(graze_time(result, backend), graze_time(result, backend + " " + variant));
  };
}

/// For a result at 1M: its time as a multiple of the same scene's at 100k.
inline Measure growth_in(const Run& run) {
  return [&run](const Result& result, const std::string& backend) {
    const Result* smaller = run.find(result.part(0) + "/" + result.part(1) + "/100k");
    if (smaller == nullptr || result.part(2) != "1M") return Figure{};
    return quotient(graze_time(result, backend), graze_time(*smaller, backend));
  };
}

}  // namespace graze::report
