#include "bake/mask.hpp"

#include <algorithm>
#include <iterator>

namespace graze::baking {

Mask::Mask(const ImageView& image, std::uint8_t alpha_threshold) {
  if (image.width == 0) return;
  const std::size_t step = texel_size(image.format);
  const auto width = static_cast<std::int32_t>(image.width);
  std::vector<Run> runs;
  for (std::size_t y = 0; y < image.height; ++y) {
    const std::uint8_t* alpha = image.bytes.data() + y * image.stride + (step - 1);
    const auto is_solid = [&](std::int32_t x) {
      return alpha[static_cast<std::size_t>(x) * step] > alpha_threshold;
    };
    runs.clear();
    for (std::int32_t x = 0; x < width; ++x) {
      if (!is_solid(x)) continue;
      const std::int32_t begin = x;
      while (x < width && is_solid(x)) ++x;
      runs.push_back({begin, x});
    }
    add_row(runs);
  }
}

void Mask::add_row(std::span<const Run> runs) {
  if (!runs.empty()) {
    const std::int32_t y = top_ + static_cast<std::int32_t>(row_starts_.size()) - 1;
    bounds_ = merged(bounds_, {{runs.front().begin, y}, {runs.back().end, y + 1}});
  }
  for (const Run& run : runs) solid_ += run.end - run.begin;
  runs_.insert(runs_.end(), runs.begin(), runs.end());
  row_starts_.push_back(runs_.size());
}

std::span<const Run> Mask::row(std::int32_t y) const {
  const auto index = static_cast<std::size_t>(y - top_);
  return {runs_.data() + row_starts_[index], row_starts_[index + 1] - row_starts_[index]};
}

Box Mask::shrunk(const Box& box) const {
  Box found = no_box;
  if (is_empty(box)) return found;
  for (std::int32_t y = box.min[1]; y < box.max[1]; ++y) {
    const std::span<const Run> runs = row(y);
    const auto first = std::partition_point(runs.begin(), runs.end(),
                                            [&](const Run& run) { return run.end <= box.min[0]; });
    const auto last = std::partition_point(first, runs.end(),
                                           [&](const Run& run) { return run.begin < box.max[0]; });
    if (first == last) continue;
    found = merged(found, {{std::max(first->begin, box.min[0]), y},
                           {std::min(std::prev(last)->end, box.max[0]), y + 1}});
  }
  return found;
}

}  // namespace graze::baking
