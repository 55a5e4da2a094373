#pragma once

#include <string>
#include <vector>

#include "report/run.hpp"

namespace graze::report {

using Row = std::vector<std::string>;

struct Table {
  /// Names its place in the docs.
  std::string id;
  std::string title;
  Row header;
  std::vector<Row> rows{};
};

/// To about three digits; "-" if absent.
std::string number(Figure figure);
/// The same, with a unit from ns to s.
std::string duration(Figure nanoseconds);
std::string joined(const std::vector<std::string>& parts, const std::string& separator);

/// Aligned for a terminal.
std::string as_text(const Table& table);
std::string as_markdown(const Table& table);

}  // namespace graze::report
