// Turns the JSON that graze_bench saves into tables for a terminal or for the docs.

#include <filesystem>
#include <iostream>
#include <stdexcept>

#include "cli/io/files.hpp"
#include "cli/io/output.hpp"
#include "report/report.hpp"

namespace graze::report {

namespace {

constexpr const char* usage =
    "usage: graze_bench_report show RUN.json\n"
    "       graze_bench_report compare OLD.json NEW.json\n"
    "       graze_bench_report docs RUN.json PAGE.md\n";

/// The targets come last, where a terminal shows them.
std::vector<Table> all_tables(const Run& run) {
  std::vector<Table> tables = detail_tables(run);
  tables.insert(tables.end(),
                {job_table(run), loss_table(run), backend_loss_table(run), target_table(run)});
  tables.push_back({"machine",
                    "The run",
                    {"CPU", "Compiler", "Pass", "Date"},
                    {{run.cpu, run.build, run.pass, run.date}}});
  return tables;
}

void refuse_failures(const Run& run) {
  std::vector<std::string> failures;
  for (const Result& result : run.results) {
    if (!result.error.empty()) failures.push_back(cli::one_line(result.name + ": " + result.error));
  }
  if (!failures.empty()) throw std::runtime_error("benchmarks failed:\n" + joined(failures, "\n"));
}

void show(const Run& run) {
  for (const Table& table : all_tables(run)) {
    if (!table.rows.empty()) std::cout << as_text(table) << '\n';
  }
  refuse_failures(run);
}

void compare(const Run& before, const Run& after) {
  const Table table = comparison_table(before, after);
  if (table.rows.empty()) throw std::runtime_error("the runs have no timed benchmark in common");
  std::cout << as_text(table);
}

/// Rewrites what stands between each `<!-- table ID -->` and the next `<!-- end -->`, and the
/// chart.
void write_docs(const Run& run, const std::string& path) {
  refuse_failures(run);
  std::string page = cli::read_file(path, cli::mebibyte);
  for (const Table& table : all_tables(run)) {
    const std::string opening = "<!-- table " + table.id + " -->\n";
    const std::size_t marker = page.find(opening);
    if (marker == std::string::npos) continue;
    const std::size_t start = marker + opening.size();
    const std::size_t end = page.find("<!-- end -->", start);
    if (end == std::string::npos || page.find("<!-- table ", start) < end) {
      throw std::runtime_error(path + ": table " + table.id + " has no <!-- end -->");
    }
    if (table.rows.empty() && table.id != "backend_losses") {
      throw std::runtime_error("the run has nothing for table " + table.id + "; use a full run");
    }
    page.replace(start, end - start, '\n' + as_markdown(table) + '\n');
  }
  cli::OutputFile(std::filesystem::path(path).replace_extension(".svg").string())
      .overwrite(pairs_chart(run));
  cli::OutputFile(path).overwrite(page);
}

int run_command(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "show") {
    show(read_run(words[1]));
  } else if (words.size() == 3 && words[0] == "compare") {
    compare(read_run(words[1]), read_run(words[2]));
  } else if (words.size() == 3 && words[0] == "docs") {
    write_docs(read_run(words[1]), words[2]);
  } else {
    std::cerr << usage;
    return 2;
  }
  return 0;
}

}  // namespace

}  // namespace graze::report

int main(int argc, char** argv) try {
  return graze::report::run_command({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::cerr << "graze_bench_report: " << error.what() << '\n';
  return 1;
}
