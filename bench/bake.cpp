// "bake/ring/SIDE" shows how the time grows with the texels. "bake/sprites" bakes the art in the
// folder that the variable GRAZE_BENCH_SPRITES names, or else in ../shared/data/sprites.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <graze/bake.hpp>
#include <graze/geometry.hpp>
#include <memory>
#include <numeric>
#include <string>
#include <vector>

#include "harness/runner.hpp"

#ifdef GRAZE_BENCH_SPRITES
#include "cli/bake/inputs.hpp"
#include "cli/bake/png.hpp"
#endif

namespace graze::bench::bake_suite {

namespace {

double area_of(const Proxy& proxy) { return double{proxy.area()}; }

double area_of(const Outline& outline) {
  std::vector<Capsule> edges;
  boundary(outline.at({0, 0}), edges);
  double twice = 0;
  for (const auto& [a, b, radius] : edges)
    twice += double{a.x} * double{b.y} - double{a.y} * double{b.x};
  return twice / 2;
}

/// Each repetition covers the next image, so the median time is that of the images.
template <class Cover>
void register_method(const std::string& workload, const std::vector<ImageView>& images,
                     const std::string& name, Cover cover) {
  std::vector<double> percents;
  percents.reserve(images.size());
  for (const ImageView& image : images)
    percents.push_back(100 * (area_of(cover(image)) / solid_texels(image) - 1));
  const benchmark::UserCounters overshoots{
      {name + " mean %",
       std::accumulate(percents.begin(), percents.end(), 0.0) / static_cast<double>(images.size())},
      {name + " worst %", *std::max_element(percents.begin(), percents.end())}};
  const auto cover_next = [=, next = std::make_shared<std::size_t>()](benchmark::State& state) {
    const ImageView& image = images[(*next)++ % images.size()];
    while (state.KeepRunning()) benchmark::DoNotOptimize(cover(image));
    state.counters = overshoots;
  };
  benchmark::RegisterBenchmark(benchmark_name(workload, "graze " + name).c_str(), cover_next)
      ->Iterations(1)
      ->Repetitions(static_cast<int>(images.size()))
      ->ReportAggregatesOnly();
}

void measure(const std::string& workload, const std::vector<ImageView>& images,
             std::uint32_t points = 32) {
  register_method(workload, images, "tight", [](const ImageView& image) { return bake(image); });
  register_method(workload, images, "bands", [](const ImageView& image) {
    return bake(image, {.method = BakeMethod::bands});
  });
  register_method(workload, images, "trace",
                  [points](const ImageView& image) { return trace(image, {points}); });
  run_registered();
}

/// Hills with caves and floating islands, as in an artillery game.
void trace_terrain(const std::string& name) {
  constexpr std::uint32_t width = 2048;
  constexpr std::uint32_t height = 1024;
  std::vector<std::uint8_t> alpha;
  for (double y = 0; y < height; ++y) {
    for (double x = 0; x < width; ++x) {
      const double hills =
          400 + 120 * std::sin(x / 170) + 40 * std::sin(x / 37) + 6 * std::sin(x / 5);
      const double caves =
          std::sin(x / 41 + 2 * std::sin(y / 53)) * std::sin(y / 29 + std::sin(x / 23));
      alpha.push_back((y > hills ? caves < 0.55 : caves > 0.9) ? 1 : 0);
    }
  }
  measure(name, std::vector<ImageView>(3, {alpha, width, height, PixelFormat::alpha8}), 2000);
}

void bake_ring(const std::string& name, int side) {
  std::vector<std::uint8_t> alpha;
  for (int y = -side / 2; y < side / 2; ++y) {
    for (int x = -side / 2; x < side / 2; ++x) {
      const int squared = x * x + y * y;
      alpha.push_back(squared < side * side / 4 && squared > side * side / 8 ? 1 : 0);
    }
  }
  const auto size = static_cast<std::uint32_t>(side);
  measure(name, std::vector<ImageView>(3, {alpha, size, size, PixelFormat::alpha8}));
}

#ifdef GRAZE_BENCH_SPRITES
void bake_folder(const std::string& name, const std::string& folder) {
  std::vector<cli::Image> sprites;
  for (const cli::Sheet& sheet : cli::load_sheets({folder}, {}, 0)) {
    const cli::Image image = cli::read_png(sheet.png, sheet.path, PixelFormat::rgba8);
    for (const cli::Frame& frame : sheet.frames) sprites.push_back(cli::cut_out(image, frame));
  }
  std::vector<ImageView> views;
  views.reserve(sprites.size());
  for (const cli::Image& sprite : sprites) views.push_back(sprite.view());
  measure(name, views);
}
#endif

const Suite suite([] {
  add_workload("bake/terrain/2048", [] { trace_terrain("bake/terrain/2048"); });
  for (const int side : {128, 2048, 8192}) {
    if (options().quick && side > 2048) continue;
    const std::string name = "bake/ring/" + std::to_string(side);
    add_workload(name, [=] { bake_ring(name, side); });
  }
#ifdef GRAZE_BENCH_SPRITES
  const char* const chosen = std::getenv("GRAZE_BENCH_SPRITES");
  const std::string folder = chosen != nullptr ? chosen : GRAZE_BENCH_SPRITES;
  if (chosen != nullptr || std::filesystem::is_directory(folder)) {
    add_workload("bake/sprites", [=] { bake_folder("bake/sprites", folder); });
  }
#endif
});

}  // namespace

}  // namespace graze::bench::bake_suite
