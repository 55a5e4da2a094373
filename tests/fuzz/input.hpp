#pragma once

// Turns a fuzzer's bytes into shapes. Any float can come out, but most are small, repeat an earlier
// one or lie an ulp from it, so that shapes touch.

#include <array>
#include <cstddef>
#include <cstdint>
#include <graze/graze.hpp>
#include <string_view>
#include <vector>

namespace graze::fuzz {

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

  /// Prints what was drawn from the latest input, in order, as hex floats.
  static void print_drawn();

 private:
  float decode();

  std::string_view bytes_;
  std::array<float, 16> recent_{};
  std::size_t drawn_ = 0;
};

enum class Kind { rect, circle, proxy };
inline Kind some_kind(Input& input) { return static_cast<Kind>(input.below(3)); }

/// A few drawn shapes, repeated on a lattice up to `most`. Each column ends with its allocation.
class Shapes {
 public:
  Shapes(Input& input, Kind kind, std::size_t most);
  Shapes(const Shapes&) = delete;
  Shapes& operator=(const Shapes&) = delete;

  std::uint32_t size() const { return size_; }
  /// The first `count` shapes.
  AnyView view(std::size_t count) const;
  AnyView view() const { return view(size_); }
  Targets targets() const;
  AnyShape operator[](std::size_t i) const { return shapes_[i]; }
  bool on(std::size_t i, std::uint32_t mask) const {
    return ((layers_.empty() ? all_layers : layers_[i]) & mask) != 0;
  }

 private:
  Kind kind_;
  std::uint32_t size_;
  std::array<std::vector<float>, 4> columns_;
  std::vector<std::uint32_t> which_, layers_;
  std::vector<Proxy> proxies_;
  std::vector<AnyShape> shapes_;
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

/// Runs `body` on each back end of this machine, scalar first.
template <class Body>
void for_backends(Body body) {
  for (const Backend backend : available_backends()) {
    set_backend(backend);
    body();
  }
}

}  // namespace graze::fuzz
