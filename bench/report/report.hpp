#pragma once

#include <string>
#include <vector>

#include "report/run.hpp"
#include "report/table.hpp"

namespace graze::report {

/// Each target that the run measured, beside its goal.
Table target_table(const Run& run);

/// The manual's tables, for the first back end shown: one row per job, and where graze loses.
Table job_table(const Run& run);
Table loss_table(const Run& run);
/// Where the default back end is slower than AVX2.
Table backend_loss_table(const Run& run);

/// Everything measured. A table has no rows if its benchmarks did not run.
std::vector<Table> detail_tables(const Run& run);

/// How much faster graze is in `after`, for the benchmarks in both.
Table comparison_table(const Run& before, const Run& after);

/// An SVG bar chart of the nine scenes at 100k.
std::string pairs_chart(const Run& run);

}  // namespace graze::report
