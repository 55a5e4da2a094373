#pragma once

// What a script holds on to between calls.

#include <cstdint>
#include <graze/graze.hpp>
#include <utility>
#include <variant>
#include <vector>

namespace graze::bindings {

/// A tile map with its own cells, layers and outlines.
class Level {
 public:
  /// The cells and layers of `grid` are ignored.
  Level(std::span<const std::uint32_t> cells, std::span<const std::uint32_t> layers,
        std::span<const Outline> outlines, const TileView& grid, Flips flips)
      : cells_(cells.begin(), cells.end()),
        layers_(layers.begin(), layers.end()),
        outlines_(outlines.begin(), outlines.end()),
        map_({cells_, grid.columns, grid.tile_size, grid.origin, layers_}, outlines_, flips) {}
  // The map points into the vectors, whose memory a move keeps and a copy would not.
  Level(Level&&) noexcept = default;
  Level& operator=(Level&&) noexcept = default;
  ~Level() = default;

  [[nodiscard]] const TileMap& map() const { return map_; }
  [[nodiscard]] std::uint32_t& cell(std::size_t index) { return cells_.at(index); }

 private:
  std::vector<std::uint32_t> cells_, layers_;
  std::vector<Outline> outlines_;
  TileMap map_;
};

using Object = std::variant<Outline, Proxy, Index, Level, PairTracker>;

}  // namespace graze::bindings
