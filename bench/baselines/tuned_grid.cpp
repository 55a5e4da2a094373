#include "baselines/tuned_grid.hpp"

#include <algorithm>
#include <chrono>
#include <graze/backend.hpp>

#include "harness/runner.hpp"

namespace graze::bench::specialist {

bool has_wide_form() {
#ifdef GRAZE_BENCH_AVX2
  return true;
#else
  return false;
#endif
}

bool runs_here() {
  const auto backends = available_backends();
  return !has_wide_form() ||
         std::find(backends.begin(), backends.end(), Backend::avx2) != backends.end();
}

void TunedGrid::use_cell(const World& world, Vec2 cell) {
  constexpr float border = 12;
  grid.corner = {-border, -border};
  grid.cells_per_unit = {1 / cell.x, 1 / cell.y};
  grid.columns = static_cast<int>((world.side + 2 * border) / cell.x) + 3;
  grid.rows = static_cast<int>((world.side + 2 * border) / cell.y) + 3;
  starts_.resize(static_cast<std::size_t>(grid.columns * grid.rows) + 4);
  grid.starts = starts_.data();
}

TunedGrid::TunedGrid(const World& world, const std::function<void(const Grid&)>& frame,
                     const std::function<void(const Grid&)>& once)
    : keys_(world.bodies + 16), ids_(world.bodies + 16), boxes_(world.rects * 64) {
  ids_.resize(ids_.size() + boxes_.size());
  grid = {{}, {}, world.largest, 0, 0, nullptr, keys_.data(), ids_.data(), {}, boxes_.data()};
  for (std::size_t c = 0; c < sorted_.size(); ++c) {
    sorted_[c].resize(world.bodies + 16);
    grid.sorted[c] = sorted_[c].data();
  }

  std::vector<Vec2> cells;
  if (world.rects != 0) {
    for (const float side : {1.0F, 1.4F, 2.0F, 2.8F, 4.0F, 5.6F, 8.0F, 11.0F, 16.0F}) {
      cells.push_back({side * world.grain, side * world.grain});
    }
  } else {
    for (const float height : {1.001F, 1.3F, 1.7F, 2.3F}) {
      for (const float width : {0.25F, 0.35F, 0.5F, 0.7F, 1.0F, 1.4F, 2.0F}) {
        cells.push_back({width * world.largest, height * world.largest});
      }
    }
  }
  const auto prepare = [&](Vec2 cell) {
    use_cell(world, cell);
    if (once) once(grid);
  };
  using Clock = std::chrono::steady_clock;
  std::pair<Clock::duration, Vec2> best{Clock::duration::max(), {}};
  for (const Vec2 cell : cells) {
    prepare(cell);
    for (int trial = 0; trial < (options().quick || world.bodies > 200'000 ? 2 : 6); ++trial) {
      const Clock::time_point start = Clock::now();
      frame(grid);
      const Clock::duration time = Clock::now() - start;
      if (time < best.first) best = {time, cell};
    }
  }
  prepare(best.second);
}

}  // namespace graze::bench::specialist
