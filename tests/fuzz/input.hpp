#pragma once

// Turns a fuzzer's bytes into shapes. Any float can come out, but most are small, repeat an earlier
// one or lie an ulp from it, so that shapes touch.

#include <array>
#include <cstddef>
#include <cstdint>
#include <graze/graze.hpp>
#include <string_view>
#include <vector>

#include "kit/shape_set.hpp"

namespace graze::fuzz {

using kit::Kind;
using kit::Shape;
using kit::ShapeSet;

/// Gives zeros once the bytes run out.
class Input {
 public:
  explicit Input(std::string_view bytes);

  std::uint8_t byte();
  std::uint32_t below(std::uint32_t bound) { return byte() % bound; }
  bool flag() { return below(2) != 0; }
  std::string_view rest() const { return bytes_; }

  float number();
  Vec2 point() { return {number(), number()}; }
  Rect rect();
  std::uint32_t mask() { return all_layers - byte(); }
  /// Layers or masks: `size` of them, or none.
  std::vector<std::uint32_t> words(std::size_t size);
  Kind kind() { return one_of(kit::all_kinds); }
  /// A few drawn shapes with layers, masks and deltas, repeated on a lattice up to `most`.
  ShapeSet shapes(Kind kind, std::size_t most);

  template <class List>
  typename List::value_type one_of(const List& list) {
    return list[byte() % list.size()];
  }

  /// Prints what was drawn from the latest input, in order, as hex floats.
  static void print_drawn();

 private:
  float decode();

  std::string_view bytes_;
  std::array<float, 16> recent_{};
  std::size_t drawn_ = 0;
};

/// A small tile map, and the view of rects that must give the same answers.
class Tiles {
 public:
  explicit Tiles(Input& input);
  Tiles(const Tiles&) = delete;
  Tiles& operator=(const Tiles&) = delete;

  const TileView& tiles() const { return tiles_; }
  RectView rects() const { return rects_.view(layers_); }

 private:
  std::vector<std::uint8_t> cells_;
  TileView tiles_;
  RectBuffer rects_;
  std::vector<std::uint32_t> layers_;
};

}  // namespace graze::fuzz
