#include "report/table.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "cli/io/files.hpp"

namespace graze::report {

std::string number(Figure figure) {
  if (!figure) return "-";
  const double size = std::abs(*figure);
  const int decimals = size >= 99.95 || size == 0 ? 0 : size >= 9.995 ? 1 : size >= 0.1 ? 2 : 3;
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << *figure;
  return text.str();
}

std::string duration(Figure nanoseconds) {
  if (!nanoseconds) return "-";
  double value = *nanoseconds;
  for (const char* unit : {" ns", " us", " ms"}) {
    if (value < 999.5) return number(value) + unit;
    value /= 1000;
  }
  return number(value) + " s";
}

std::string joined(const std::vector<std::string>& parts, const std::string& separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string as_text(const Table& table) {
  std::vector<Row> rows = table.rows;
  rows.insert(rows.begin(), table.header);
  std::vector<std::size_t> widths(table.header.size());
  for (Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = cli::one_line(row[i]);
      widths[i] = std::max(widths[i], row[i].size());
    }
  }
  Row rule;
  for (const std::size_t width : widths) rule.emplace_back(width, '-');
  rows.insert(rows.begin() + 1, rule);

  std::string text = cli::one_line(table.title) + "\n\n";
  for (Row& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) row[i].resize(widths[i], ' ');
    text += joined(row, "  ") + '\n';
  }
  return text;
}

std::string as_markdown(const Table& table) {
  std::ostringstream text;
  const auto write = [&](const Row& row) {
    for (std::string cell : row) {
      std::replace(cell.begin(), cell.end(), '|', '/');
      text << "| " << cli::xml_escaped(cli::one_line(cell)) << ' ';
    }
    text << "|\n";
  };
  text << cli::xml_escaped(cli::one_line(table.title)) << ":\n\n";
  write(table.header);
  write(Row(table.header.size(), "---"));
  for (const Row& row : table.rows) write(row);
  return text.str();
}

}  // namespace graze::report
