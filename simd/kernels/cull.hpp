#pragma once

// Box culling before the narrow phase of capsules and outlines.

#include "kernels/overlap.hpp"
#include "predicates/culling_boxes.hpp"

namespace graze::simd {
namespace {

template <class Source>
void cull_all(const Rect& box, const Source& from, size_t size, Word* words) {
  fill_words({0, size}, words, [own = repeated(box), from](auto reader) {
    const RectLanes other = path_box(read(from, reader));
    return bits((own.min_x <= other.max_x && other.min_x <= own.max_x) &&
                (own.min_y <= other.max_y && other.min_y <= own.max_y));
  });
}

/// Culls outlines of one scale and similar size by testing their positions against a grown box.
/// Returns false if the outlines do not qualify, or if some (cos, sin) is too long.
inline bool cull_alike(const Rect& box, const AnyOutline& from, size_t size, Word* words) {
  const Outlines& view = from.view;
  if (from.reach < 0 || view.scale_x.column != nullptr || view.scale_y.column != nullptr ||
      view.x.column == nullptr || view.y.column == nullptr || view.cos.column == nullptr ||
      view.sin.column == nullptr)
    return false;
  constexpr float most_stretch = 1 + 1.0F / 64;
  const Floats half = unrotated_reach(from, Whole{0}) * Floats(most_stretch);
  const RectLanes own = repeated(box);
  const RectLanes grown{own.min_x - half, own.min_y - half, own.max_x + half, own.max_y + half};
  auto longest = static_cast<Floats>(0.0F);
  fill_words({0, size}, words, [&longest, grown, view](auto reader) {
    const Floats cos = reader(view.cos.column);
    const Floats sin = reader(view.sin.column);
    longest = greater(cos * cos + sin * sin, longest);
    const Floats x = reader(view.x.column);
    const Floats y = reader(view.y.column);
    return bits((grown.min_x <= x && x <= grown.max_x) && (grown.min_y <= y && y <= grown.max_y));
  });
  return bits(Floats(most_stretch) < longest) == 0;
}

/// Sets the bits of the shapes in `mask` that may reach the box.
inline void cull_one(const Rect& box, const Shapes& many, Range range, uint32_t mask, Word* words) {
  for_each_run(many, range, [&](const Run& run, size_t first) {
    Word* const out = words + (first - range.begin) / word_bits;
    with_kind(run, [&](const auto& from) {
      const auto all = bounding_all(from, run.size);
      if constexpr (requires { all.view.cos; }) {
        if (cull_alike(box, all, run.size, out)) return;
      }
      cull_all(box, all, run.size, out);
    });
    return true;
  });
  if (many.layers.first != nullptr) keep_layers(many.layers, range, mask, words);
}

}  // namespace
}  // namespace graze::simd
