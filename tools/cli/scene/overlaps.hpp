#pragma once

#include <graze/pairs.hpp>
#include <string_view>
#include <vector>

#include "cli/scene/scene.hpp"

namespace graze::cli {

inline constexpr std::size_t max_scene_pairs = PairOptions{}.max_pairs;

/// The sorted pairs between two kinds of shape, or within one.
struct PairList {
  Kind a;
  Kind b;
  std::vector<Pair> pairs;
};

/// One list for each pairing of the scene's kinds. Throws `FileError`, naming `file`, beyond
/// `max_scene_pairs` in all.
std::vector<PairList> find_overlaps(const Scene& scene, std::string_view file);

/// For each shape of one kind, whether it is in a pair.
std::vector<bool> shapes_hit(const Scene& scene, Kind kind, const std::vector<PairList>& lists);

}  // namespace graze::cli
