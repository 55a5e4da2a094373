// graze_demo [PICTURE]: plays one game on the scalar back end and on the chosen one.

#include <cstdio>
#include <exception>
#include <graze/backend.hpp>
#include <string>

#include "cli/io/files.hpp"
#include "cli/io/output.hpp"
#include "cli/scene/picture.hpp"
#include "game.hpp"

namespace graze::demo {
namespace {

constexpr int frames = 120;

Game play(Backend backend) {
  set_backend(backend);
  Game game;
  for (int frame = 0; frame < frames; ++frame) game.play_frame();
  return game;
}

void print_row(const Game::Job& scalar, const Game::Job& simd) {
  constexpr double to_ms = 1000.0 / frames;
  std::printf("%-30s %8zu %9.3f %9.3f %8.1fx\n", simd.name, simd.hit_count, scalar.seconds * to_ms,
              simd.seconds * to_ms, scalar.seconds / simd.seconds);
}

int run(const std::string& picture) {
  const cli::OutputFile output(picture);
  output.check(cli::Output::picture);
  const Backend chosen = active_backend();
  const Game scalar = play(Backend::scalar);
  const Game simd = play(chosen);
  const cli::Scene& scene = simd.scene();

  std::printf("%d frames of %zu bullets, %zu bricks and %zu ships; times in ms per frame\n\n",
              frames, scene.circles.size(), scene.rects.size(), scene.placed.size());
  std::printf("%-30s %8s %9s %9s %9s\n", "", "hits", "scalar", backend_name(chosen), "speed-up");
  bool same = true;
  for (std::size_t i = 0; i < simd.jobs().size(); ++i) {
    print_row(scalar.jobs()[i], simd.jobs()[i]);
    same = same && scalar.jobs()[i].hit_hash == simd.jobs()[i].hit_hash;
  }
  std::printf("\nThe two runs found %s hits.\n", same ? "the same" : "DIFFERENT");

  const std::string title = "frame " + std::to_string(frames);
  std::vector<cli::PairList> lists = cli::find_overlaps(scene, title);
  // In this game bullets pass through each other.
  std::erase_if(lists,
                [](const auto& list) { return list.a == cli::circle_kind && list.b == list.a; });
  output.write(cli::Output::picture, cli::scene_picture(scene, lists, title));
  std::printf("The last frame is in %s\n", picture.c_str());
  return same ? 0 : 1;
}

}  // namespace
}  // namespace graze::demo

int main(int argc, char** argv) {
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    std::fputs("usage: graze_demo [PICTURE.svg]\n", stderr);
    return 2;
  }
  try {
    return graze::demo::run(argc == 2 ? argv[1] : "demo.svg");
  } catch (const std::exception& error) {
    graze::cli::report_error(error.what());
    return 1;
  }
}
