#pragma once

// What a script holds on to between calls.

#include <cstdint>
#include <graze/graze.hpp>
#include <utility>
#include <variant>
#include <vector>

namespace graze::bindings {

/// A tile map with its own cells, layers, outlines and image sizes.
class OwnedTileMap {
 public:
  /// The cells and layers of `grid` are ignored.
  OwnedTileMap(std::span<const std::uint32_t> cells, std::span<const std::uint32_t> layers,
               std::span<const Outline> outlines, const TileView& grid, Flips flips,
               std::span<const Vec2> image_sizes)
      : cells_(cells.begin(), cells.end()),
        layers_(layers.begin(), layers.end()),
        outlines_(outlines.begin(), outlines.end()),
        image_sizes_(image_sizes.begin(), image_sizes.end()),
        map_({cells_, grid.columns, grid.tile_size, grid.origin, layers_}, outlines_, flips,
             image_sizes_) {}
  // The map points into the vectors, whose memory a move keeps and a copy would not.
  OwnedTileMap(OwnedTileMap&&) noexcept = default;
  OwnedTileMap& operator=(OwnedTileMap&&) noexcept = default;
  ~OwnedTileMap() = default;

  [[nodiscard]] const TileMap& map() const { return map_; }
  [[nodiscard]] std::uint32_t& cell(std::size_t index) { return cells_.at(index); }

 private:
  std::vector<std::uint32_t> cells_, layers_;
  std::vector<Outline> outlines_;
  std::vector<Vec2> image_sizes_;
  TileMap map_;
};

using Object = std::variant<Outline, Proxy, Index, OwnedTileMap, PairTracker, Level>;

}  // namespace graze::bindings
