#include <algorithm>
#include <iomanip>
#include <iostream>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/io/text.hpp"
#include "cli/scene/picture.hpp"

namespace graze::cli {
namespace {

struct Options {
  std::optional<std::string> scene;
  bool json = false;
  std::optional<std::string> svg;
};

void print_pairs(std::span<const Pair> pairs, const char* separator) {
  const char* before = "";
  for (const Pair pair : pairs) {
    std::cout << before << '[' << pair.a << ',' << pair.b << ']';
    before = separator;
  }
}

void print_json(const std::vector<PairList>& lists) {
  const char* before = "{\"pairs\": {\n";
  for (const PairList& list : lists) {
    std::cout << before << "  \"" << pairing_name(list.a, list.b) << "\": [";
    print_pairs(list.pairs, ",");
    before = "],\n";
  }
  std::cout << "]\n}}\n";
}

void print_summary(const std::string& path, const Scene& scene,
                   const std::vector<PairList>& lists) {
  constexpr std::size_t shown = 4;
  const auto print_count = [](const std::string& name, std::size_t count) {
    std::cout << std::left << std::setw(14) << name << std::right << std::setw(9) << count;
  };
  std::cout << one_line(path) << ": rects " << scene.rects.size() << ", circles "
            << scene.circles.size() << ", placed proxies " << scene.placed.size() << '\n';
  std::size_t total = 0;
  for (const PairList& list : lists) {
    const std::size_t count = list.pairs.size();
    print_count(pairing_name(list.a, list.b), count);
    if (count > 0) std::cout << "  ";
    print_pairs({list.pairs.data(), std::min(count, shown)}, " ");
    std::cout << (count > shown ? " ...\n" : "\n");
    total += count;
  }
  print_count("all pairs", total);
  std::cout << '\n';
}

int collide(const Options& options) {
  const std::string& path = *options.scene;
  if (options.svg) refuse_to_overwrite(path, *options.svg);
  const Scene scene = load_scene(path);
  const std::vector<PairList> lists = find_overlaps(scene, path);
  // The picture can fail, so it comes before anything is printed.
  if (options.svg) write_file(*options.svg, scene_picture(scene, lists, path));
  if (options.json) {
    print_json(lists);
  } else {
    print_summary(path, scene, lists);
  }
  return 0;
}

}  // namespace

Command collide_command() {
  const auto options = std::make_shared<Options>();
  return {"collide",
          "Find the overlapping pairs of a scene",
          {{"SCENE", "A graze-scene file", &options->scene, "", true},
           {"--json", "Print every pair as JSON instead of a summary", &options->json},
           {"--svg", "Also draw the scene, with the hits marked", &options->svg, "FILE"}},
          [options] { return collide(*options); }};
}

}  // namespace graze::cli
