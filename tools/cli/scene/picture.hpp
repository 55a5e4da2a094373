#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/scene/overlaps.hpp"

namespace graze::cli {

inline constexpr std::size_t max_picture_parts = 2'000'000;

/// The scene as SVG, with y down and the shapes that are in a pair in warm colours. Throws
/// `FileError`, naming `title`, beyond `max_picture_parts` rects, circles and placed boxes.
std::string scene_picture(const Scene& scene, const std::vector<PairList>& lists,
                          std::string_view title);

/// Which shapes get the warm colours, the legend's word for those, and the rest of the caption.
struct Marking {
  Marks marks;
  std::string word, summary;
};

/// The same picture, with other shapes marked.
std::string marked_picture(const Scene& scene, const Marking& marking, std::string_view title);

}  // namespace graze::cli
