#pragma once

// The memory of the specialist's grid, and the choice of its cell.

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "baselines/specialist.hpp"

namespace graze::bench::specialist {

/// False where its loops were built for AVX2 and this CPU lacks it.
bool runs_here();
bool has_wide_form();

struct World {
  /// Bodies stay within 8 of the square from the origin to here.
  float side;
  /// Of the bodies that are paired or that probe.
  float largest;
  std::size_t bodies;
  /// Rects that are spread.
  std::size_t rects = 0;
  /// The smallest cell that is tried for them.
  float grain = 0;
};

class TunedGrid {
 public:
  /// Tries cells of many sizes on `frame`, and keeps the fastest.
  TunedGrid(const World& world, const std::function<void(const Grid&)>& frame,
            const std::function<void(const Grid&)>& once = {});
  TunedGrid(const TunedGrid&) = delete;
  TunedGrid& operator=(const TunedGrid&) = delete;

  Grid grid{};

 private:
  void use_cell(const World& world, Vec2 cell);

  std::vector<std::uint32_t> starts_, keys_, ids_;
  std::array<std::vector<float>, 4> sorted_;
  std::vector<Box> boxes_;
};

}  // namespace graze::bench::specialist
