// "bake/ring/SIDE" shows how the time grows with the texels. "bake/sprites" bakes the art in the
// folder that the variable GRAZE_BENCH_SPRITES names, or else in ../shared/data/sprites.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <graze/bake.hpp>
#include <numeric>
#include <string>
#include <vector>

#include "harness/contest.hpp"

#ifdef GRAZE_BENCH_SPRITES
#include "cli/bake/inputs.hpp"
#include "cli/bake/png.hpp"
#endif

namespace graze::bench {

namespace {

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// Saves each method's median time per image, and its overshoot.
void measure(benchmark::State& state, const std::vector<ImageView>& images) {
  while (state.KeepRunning()) {
    for (const BakeMethod method : {BakeMethod::tight, BakeMethod::bands}) {
      std::vector<double> seconds;
      std::vector<double> percents;
      for (const ImageView& image : images) {
        const double start = cpu_seconds();
        const Proxy proxy = bake(image, {.method = method});
        seconds.push_back(cpu_seconds() - start);
        const float overshoot = proxy.overshoot(static_cast<float>(solid_texels(image)));
        percents.push_back(100 * static_cast<double>(overshoot));
      }
      const std::string name = method == BakeMethod::tight ? "tight" : "bands";
      state.counters["ns:graze " + name] = median(seconds) * 1e9;
      state.counters[name + " mean %"] = std::accumulate(percents.begin(), percents.end(), 0.0) /
                                         static_cast<double>(images.size());
      state.counters[name + " worst %"] = *std::max_element(percents.begin(), percents.end());
    }
  }
}

void bake_ring(benchmark::State& state, int side) {
  std::vector<std::uint8_t> alpha;
  for (int y = -side / 2; y < side / 2; ++y) {
    for (int x = -side / 2; x < side / 2; ++x) {
      const int squared = x * x + y * y;
      alpha.push_back(squared < side * side / 4 && squared > side * side / 8 ? 1 : 0);
    }
  }
  const auto size = static_cast<std::uint32_t>(side);
  measure(state, std::vector<ImageView>(3, {alpha, size, size, PixelFormat::alpha8}));
}

#ifdef GRAZE_BENCH_SPRITES
void bake_folder(benchmark::State& state, const std::string& folder) {
  std::vector<cli::Image> sprites;
  for (const cli::Sheet& sheet : cli::load_sheets({folder}, {}, 0)) {
    const cli::Image image = cli::read_png(sheet.png, sheet.path, PixelFormat::rgba8);
    for (const cli::Frame& frame : sheet.frames) sprites.push_back(cli::cut_out(image, frame));
  }
  std::vector<ImageView> views;
  views.reserve(sprites.size());
  for (const cli::Image& sprite : sprites) views.push_back(sprite.view());
  measure(state, views);
}
#endif

const Suite suite([] {
  for (const int side : {128, 2048, 8192}) {
    if (options().quick && side > 2048) continue;
    const std::string name = "bake/ring/" + std::to_string(side);
    benchmark::RegisterBenchmark(name.c_str(), bake_ring, side)->Iterations(1);
  }
#ifdef GRAZE_BENCH_SPRITES
  const char* const chosen = std::getenv("GRAZE_BENCH_SPRITES");
  const std::string folder = chosen != nullptr ? chosen : GRAZE_BENCH_SPRITES;
  if (chosen != nullptr || std::filesystem::is_directory(folder)) {
    benchmark::RegisterBenchmark("bake/sprites", bake_folder, folder)->Iterations(1);
  }
#endif
});

}  // namespace

}  // namespace graze::bench
