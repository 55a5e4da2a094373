#pragma once

// Decodes the cells of a tile layer: XML elements, CSV, a JSON array, or Base64 that may be packed.

#include "tiled/element.hpp"

namespace graze::levels {

/// A rectangle of global ids with their flags, row after row.
struct Chunk {
  std::int64_t column, row, columns;
  std::vector<std::uint32_t> cells;
};

/// One chunk for a finite layer, and any number for an infinite one.
std::vector<Chunk> chunks_of(const Element& layer, bool is_infinite, Reading& reading);

}  // namespace graze::levels
