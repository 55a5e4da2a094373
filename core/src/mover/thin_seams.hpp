#pragma once

// Thin things in seams. A line that lies between two parts is deep in neither, so the skin would
// let it pass. That holds for a thin solid between two parts of the body, and for a thin body
// between two solids. These tests look for the second part, which makes the place a seam.

#include <optional>

#include "mover/solid_cache.hpp"

namespace graze::core {

/// Whether the solid's part or the body's is thin enough for a seam. The other tests require it.
inline bool may_lie_in_seam(const InflatedSolid& inflated, const Body& body) {
  return inflated.has_thin_body ||
         (body.parts() > 1 && !inflated.solid.one_way && inflated.padding == 0 &&
          is_thin(inflated.part, body.skin * tolerance::buried_in_skins));
}

/// Whether the thin part lies in a seam when the body is at `place`.
bool lies_in_seam(const SolidCache& around, const InflatedSolid& inflated, Vec place, double now);

/// Whether a seam closes the way past the corner between two faces, along the face `side`.
bool is_seam(const SolidCache& around, const InflatedSolid& inflated, std::size_t side,
             std::size_t front, double now);

/// Where the tip of the thin part would enter a seam during a sub-step.
std::optional<InflatedSolid::Entry> seam_entry(const SolidCache& around,
                                               const InflatedSolid& inflated, const SubStep& step);

}  // namespace graze::core
