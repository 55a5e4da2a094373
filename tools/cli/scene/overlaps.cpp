#include "cli/scene/overlaps.hpp"

#include "cli/io/files.hpp"

namespace graze::cli {

std::vector<PairList> find_overlaps(const Scene& scene, std::string_view file) {
  std::vector<PairList> lists;
  PairFinder finder;
  PairOptions options{.max_pairs = max_scene_pairs};
  for (const Kind a : scene.kinds()) {
    for (const Kind b : scene.kinds().subspan(a)) {
      std::vector<Pair> pairs;
      const Status status = a == b ? finder.find(scene.view(a), pairs, options)
                                   : finder.find(scene.view(a), scene.view(b), pairs, options);
      if (status == Status::too_many_pairs) {
        throw FileError(file, pairing_name(a, b),
                        "more than the limit of " + std::to_string(max_scene_pairs) + " pairs");
      }
      options.max_pairs = options.max_pairs - pairs.size();
      lists.push_back({a, b, std::move(pairs)});
    }
  }
  return lists;
}

std::vector<bool> shapes_hit(const Scene& scene, Kind kind, const std::vector<PairList>& lists) {
  std::vector<bool> hit(scene.size(kind));
  for (const PairList& list : lists) {
    for (const Pair pair : list.pairs) {
      if (list.a == kind) hit[pair.a] = true;
      if (list.b == kind) hit[pair.b] = true;
    }
  }
  return hit;
}

}  // namespace graze::cli
