#include <algorithm>
#include <iomanip>
#include <iostream>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/scene/picture.hpp"

namespace graze::cli {
namespace {

void print_pairs(std::ostream& out, std::span<const Pair> pairs, const char* separator) {
  const char* before = "";
  for (const Pair pair : pairs) {
    out << before << '[' << pair.a << ',' << pair.b << ']';
    before = separator;
  }
}

void print_json(const std::vector<PairList>& lists) {
  const char* before = "{\"pairs\": {\n";
  for (const PairList& list : lists) {
    std::cout << before << "  \"" << pairing_name(list.a, list.b) << "\": [";
    print_pairs(std::cout, list.pairs, ",");
    before = "],\n";
  }
  std::cout << "]\n}}\n";
}

void print_summary(std::ostream& out, const std::string& path, const Scene& scene,
                   const std::vector<PairList>& lists) {
  constexpr std::size_t shown = 4;
  const auto print_count = [&](const std::string& name, std::size_t count) {
    out << std::left << std::setw(scene.version > 1 ? 16 : 14) << name << std::right << std::setw(9)
        << count;
  };
  out << one_line(path) << ": rects " << scene.rects.size() << ", circles " << scene.circles.size()
      << ", placed proxies " << scene.placed.size();
  if (scene.version > 1)
    out << ", capsules " << scene.capsules.size() << ", posed outlines " << scene.posed.size();
  out << '\n';
  std::size_t total = 0;
  for (const PairList& list : lists) {
    const std::size_t count = list.pairs.size();
    print_count(pairing_name(list.a, list.b), count);
    if (count > 0) out << "  ";
    print_pairs(out, {list.pairs.data(), std::min(count, shown)}, " ");
    out << (count > shown ? " ...\n" : "\n");
    total += count;
  }
  print_count("all pairs", total);
  out << '\n';
}

}  // namespace

int run_collide(const CollideArguments& arguments) {
  const auto& [path, json, svg] = arguments;
  if (svg) {
    svg->refuse_to_overwrite(path);
    svg->check(Output::picture);
  }
  const Scene scene = load_scene(path);
  const std::vector<PairList> lists = find_overlaps(scene, path);
  // The picture can fail, so it comes before anything is printed.
  if (svg) svg->write(Output::picture, scene_picture(scene, lists, path));
  if (json) {
    print_json(lists);
  } else {
    print_summary(svg && svg->name() == "-" ? std::cerr : std::cout, path, scene, lists);
  }
  return 0;
}

}  // namespace graze::cli
