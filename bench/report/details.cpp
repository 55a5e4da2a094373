#include <algorithm>
#include <cmath>
#include <set>

#include "report/measures.hpp"
#include "report/report.hpp"

namespace graze::report {

namespace {

constexpr const char* frame_groups =
    "specialist|separate|contacts|swept|sight|raycast_each|threads|turning";

std::string in_order(const Run& run) { return " (" + joined(run.shown_backends(), " / ") + ")"; }

/// One figure per back end shown, as "2.10 / 2.64".
std::string cell(const Run& run, const Result* result, const Measure& measure) {
  if (result == nullptr) return "-";
  std::vector<std::string> figures;
  for (const std::string& backend : run.shown_backends()) {
    figures.push_back(number(measure(*result, backend)));
  }
  const bool none =
      std::all_of(figures.begin(), figures.end(), [](const auto& text) { return text == "-"; });
  return none ? "-" : joined(figures, " / ");
}

Figure per_item(const Result& result, Figure figure) {
  return quotient(figure, result.fact("items"));
}

/// `lead` gives the first cells of a row, under `header`; a column per back end follows.
Table by_backend(const Run& run, Table table, const char* pattern, const Measure& measure,
                 Row (*lead)(const Result&)) {
  table.header.insert(table.header.end(), run.backends.begin(), run.backends.end());
  for (const Result* result : run.matching(pattern)) {
    Row& row = table.rows.emplace_back(lead(*result));
    for (const std::string& backend : run.backends)
      row.push_back(number(measure(*result, backend)));
  }
  return table;
}

Row kernel_and_plain_time(const Result& result) {
  return {result.part(1), number(quotient(result.fact("hit rate"), 0.01)) + "%",
          number(per_item(result, result.time("plain")))};
}

Table kernels_by_size(const Run& run, const char* id, const std::string& title,
                      const Measure& measure, const Row& sizes = {"64", "1k", "16k", "1M"}) {
  Table table{id, title + in_order(run), {"Kernel", "Hits"}};
  table.header.insert(table.header.end(), sizes.begin(), sizes.end());
  std::set<Row> seen;
  for (const Result* result : run.matching("kernels/.*/(" + joined(sizes, "|") + ")/.*")) {
    Row row{result->part(1), result->part(3)};
    if (!seen.insert(row).second) continue;
    for (const std::string& size : sizes) {
      row.push_back(cell(run, run.find(joined({"kernels", row[0], size, row[1]}, "/")), measure));
    }
    table.rows.push_back(row);
  }
  return table;
}

Table pair_table(const Run& run, const std::string& group, const std::string& title) {
  const Row rivals = {"grid", "CGAL", "cpSpaceHash", "cpBBTree", "rtree"};
  Table table{group, title + ", ms per frame" + in_order(run), {"Scene", "n", "Pairs/n", "graze"}};
  table.header.insert(table.header.end(), rivals.begin(), rivals.end());
  table.header.insert(table.header.end(), {"x peer", "x grid", "Sorted cost"});
  for (const Result* result : run.matching(group + "/.*")) {
    Row row{result->part(1), result->part(2), number(per_item(*result, result->fact("pairs"))),
            cell(run, result, graze_milliseconds)};
    for (const std::string& rival : rivals) {
      row.push_back(result->fact("too slow:" + rival) ? "slow"
                                                      : number(milliseconds(result->time(rival))));
    }
    for (const auto measure : {over_peer, over_grid, sorting_cost})
      row.push_back(cell(run, result, measure));
    table.rows.push_back(row);
  }
  return table;
}

Table memory_table(const Run& run) {
  Table table{"memory",
              "Scratch memory of a PairFinder",
              {"Scene", "n", "Bytes per shape", "Sorted", "Allocations once warm"}};
  for (const Result* result : run.matching("memory/.*")) {
    table.rows.push_back({result->part(1), result->part(2), number(result->fact("bytes per shape")),
                          number(result->fact("sorted bytes per shape")),
                          number(result->fact("allocations"))});
  }
  return table;
}

/// Time per item beside that of the plain loop, or else the fastest peer.
Table rival_table(const Run& run, const std::string& group, const std::string& title) {
  Table table{group, title + in_order(run), {"Job", "n", "graze", "Rival", "Its time", "x rival"}};
  const Measure own = [](const Result& result, const std::string& backend) {
    return per_item(result, graze_time(result, backend));
  };
  for (const Result* result : run.matching(group + "/.*")) {
    const std::string rival = result->time("plain") ? "plain" : result->best_peer();
    const Measure ratio = result->time("plain") ? over_plain : over_peer;
    table.rows.push_back(
        {result->part(1), result->part(2), cell(run, result, own), rival.empty() ? "-" : rival,
         number(per_item(*result, result->time(rival))), cell(run, result, ratio)});
  }
  return table;
}

Table bullet_table(const Run& run) {
  Table table{"bullets",
              "50,000 bullets against 10,000 indexed rects, ms" + in_order(run),
              {"Bullets", "sweep_each", "query_each", "Ratio"}};
  const Measure overlaps = [](const Result& result, const std::string& backend) {
    return graze_milliseconds(result, backend + " overlaps");
  };
  for (const Result* result : run.matching("bullets/.*")) {
    table.rows.push_back({result->part(1), cell(run, result, graze_milliseconds),
                          cell(run, result, overlaps), cell(run, result, cost_beside("overlaps"))});
  }
  return table;
}

/// Every contender but graze on the other back ends.
Table contest_table(const Run& run, const char* id, const char* title, const std::string& pattern) {
  const std::string backend = run.shown_backends().front();
  const std::string own = "graze " + backend;
  Table table{id, title, {"Benchmark", own, "Others, and their time / that one"}};
  for (const Result* result : run.matching(pattern)) {
    Row others;
    for (const auto& [name, time] : result->times) {
      const bool per_backend = name.starts_with("graze ") || name.starts_with("compiler ");
      if (name == own || (per_backend && name.find(backend) == std::string::npos)) continue;
      others.push_back(name + " " + number(over(name, *result, backend)));
    }
    table.rows.push_back({result->name, duration(result->time(own)), joined(others, ", ")});
  }
  return table;
}

/// Benchmarks that no other table knows.
Table other_table(const Run& run) {
  Table table{"other", "Other benchmarks", {"Benchmark", "CPU time", "Counters"}};
  for (const Result* result : run.matching(
           "(?!(kernels|small|structs|pairs|layouts|frame|memory|index|motion|rays|bullets|swarm|" +
           std::string(frame_groups) + ")/).*")) {
    Row times;
    for (const auto& [name, time] : result->times) times.push_back(name + " " + duration(time));
    Row facts;
    for (const auto& [name, value] : result->facts) facts.push_back(name + " " + number(value));
    if (!result->label.empty()) facts.push_back(result->label);
    table.rows.push_back({result->name,
                          times.empty() ? duration(result->own_time) : joined(times, ", "),
                          joined(facts, ", ")});
  }
  return table;
}

/// The geometric mean speed-up of everything but graze, which shows a change in the machine.
Figure drift(const Result& before, const Result& after) {
  double logarithms = 0;
  int count = 0;
  for (const auto& [name, time] : after.times) {
    const Figure change = quotient(before.time(name), time);
    if (name.starts_with("graze ") || !change) continue;
    logarithms += std::log(*change);
    ++count;
  }
  return count == 0 ? Figure{} : std::exp(logarithms / count);
}

}  // namespace

std::vector<Table> detail_tables(const Run& run) {
  const auto scene = [](const Result& result) { return Row{result.part(1)}; };
  return {
      by_backend(run,
                 {"kernel-backends",
                  "Speed at 16k shapes, x plain loop",
                  {"Kernel", "Hits", "Plain, ns per shape"}},
                 "kernels/.*/16k/.*", over_plain, kernel_and_plain_time),
      kernels_by_size(run, "kernel-sizes", "Speed by size, x plain loop", over_plain),
      kernels_by_size(run, "kernel-compiler", "Speed by size, x compiler", over_compiler),
      kernels_by_size(run, "kernel-read", "Speed, x streaming read", over_read, {"1M"}),
      contest_table(run, "small", "Small calls, and structs", "(small|structs)/.*"),
      pair_table(run, "pairs", "The nine scenes"),
      pair_table(run, "layouts", "Further layouts"),
      pair_table(run, "frame", "50,000 circles against 2,000 placed proxies"),
      by_backend(run, {"pair-backends", "Pairs at 100k by back end, ms", {"Scene"}},
                 "pairs/.*/100k", graze_milliseconds, scene),
      by_backend(run, {"pair-growth", "Time at 1M / time at 100k", {"Scene"}},
                 "(pairs|layouts)/.*/1M", growth_in(run), scene),
      memory_table(run),
      rival_table(run, "index", "Index, ns per shape built or per query"),
      rival_table(run, "motion", "One move against a view, ns per target"),
      rival_table(run, "rays", "Closest hit in an index, ns per ray"),
      bullet_table(run),
      contest_table(run, "frame-calls", "The calls of a frame, and shapes that turn",
                    "(" + std::string(frame_groups) + ")/.*"),
      by_backend(run, {"swarm", "The swarm game, ms per frame", {"Work"}}, "swarm/.*",
                 graze_milliseconds, scene),
      other_table(run),
  };
}

Table comparison_table(const Run& before, const Run& after) {
  Table table{"comparison",
              "Old time / new time; above 1 is faster",
              {"Benchmark", "Contender", "Old", "New", "Speed-up", "Baselines' speed-up"}};
  for (const Result& now : after.results) {
    const Result* then = before.find(now.name);
    if (then == nullptr || now.part(0) == "memory") continue;
    const auto add_row = [&](const std::string& contender, Figure old_time, double new_time) {
      if (!old_time) return;
      table.rows.push_back({now.name, contender, duration(old_time), duration(new_time),
                            number(quotient(old_time, new_time)), number(drift(*then, now))});
    };
    if (now.times.empty() && now.error.empty()) add_row("-", then->own_time, now.own_time);
    for (const auto& [name, time] : now.times) {
      if (name.starts_with("graze ")) add_row(name, then->time(name), time);
    }
  }
  return table;
}

}  // namespace graze::report
