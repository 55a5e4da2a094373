#include <algorithm>
#include <cstdio>
#include <iomanip>
#include <numeric>
#include <sstream>

#include "cli/bake/writers.hpp"
#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

struct Column {
  const char* title;
  double Pose::*overshoot;
  /// Of the proxies that are not empty.
  std::vector<double> values{};
};

double mean(const std::vector<double>& sorted) {
  return std::accumulate(sorted.begin(), sorted.end(), 0.0) / static_cast<double>(sorted.size());
}

double median(const std::vector<double>& sorted) {
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

double worst(const std::vector<double>& sorted) { return sorted.back(); }

}  // namespace

std::string percent(double fraction) {
  char text[32];
  std::snprintf(text, sizeof text, "%.1f%%", 100 * fraction);
  return text;
}

std::string overshoot_table(const std::vector<BakedSprite>& sprites, bool compare) {
  std::vector<Column> columns{{"overshoot", &Pose::overshoot},
                              {"bands", &Pose::bands},
                              {"hull", &Pose::convex_hull},
                              {"bounds", &Pose::bounding_box}};
  if (!compare) columns.resize(1);

  // The name comes last, so that no name can disturb the columns.
  std::ostringstream out;
  const auto row = [&](const std::string& size, const std::string& solid, const std::string& boxes,
                       auto cell, const std::string& name) {
    out << std::setw(11) << size << std::setw(10) << solid << std::setw(7) << boxes;
    for (Column& column : columns) out << ' ' << std::setw(9) << cell(column);
    out << (name.empty() ? "" : "  ") << one_line(name) << '\n';
  };
  const auto title = [](const Column& column) { return column.title; };
  const bool is_traced = !sprites.empty() && sprites[0].poses[0].outline;
  row("size", "solid", is_traced ? "points" : "boxes", title, "sprite");
  for (const BakedSprite& sprite : sprites) {
    for (const Pose& pose : sprite.poses) {
      const auto record = [&](Column& column) {
        if (sprite.solid > 0) column.values.push_back(pose.*column.overshoot);
        return percent(pose.*column.overshoot);
      };
      row(size_text(sprite.size), std::to_string(sprite.solid),
          std::to_string(is_traced ? pose.outline->corners : pose.proxy.size()), record, pose.name);
    }
  }
  if (columns[0].values.size() > 1) {
    for (Column& column : columns) std::sort(column.values.begin(), column.values.end());
    const auto summary = [&](const char* label, auto measure) {
      const auto cell = [&](const Column& column) { return percent(measure(column.values)); };
      row("", "", label, cell, "");
    };
    summary("mean", mean);
    summary("median", median);
    summary("worst", worst);
  }
  return out.str();
}

}  // namespace graze::cli
