#pragma once

// A BVH together with the shapes that its boxes bound.

#include <cstdint>
#include <span>
#include <vector>

#include "bvh/bvh.hpp"
#include "search/hull.hpp"
#include "search/shape_boxes.hpp"

namespace graze::core {

enum class Wanted { any, lowest };
/// Whether a build must sort the shapes again, or may only refit the boxes.
enum class Rebuild { now, if_needed };

class ShapeBvh {
 public:
  /// The tree refers to the view's arrays. After an exception the tree is empty. If the shapes have
  /// moves, its boxes and hulls cover those, and only `search_moving` may be used.
  void build(Kernels kernel, const ShapeBoxes& source, Rebuild when = Rebuild::now);
  void clear();

  const simd::Shapes& shapes() const { return shapes_; }
  const Bvh& boxes() const { return boxes_; }
  Bvh& boxes() { return boxes_; }

  /// A rect is read from its leaf, which a search has just brought into the cache.
  template <class Body>
  auto with_shape_in(std::uint32_t slot, Body body) const {
    if (shapes_.kind == simd::Kind::rect) return body(boxes_.box(slot));
    return with_shape(shapes_, boxes_.index_in(slot), body);
  }

  /// Visits the slots of at least the shapes that rank below the limit.
  void search(simd::LayerFilter filter, HullKey key, RankedVisit visit, Rank limit,
              std::uint32_t seed = 0) const;

  /// The same for shapes that move. A hull makes the move of the shape `leader` or, if that is
  /// `no_index`, stands still for the observer of the `ShapeBoxes`.
  using MovingKey = FunctionRef<std::uint32_t(const ShapeRef& hull, Fit fit, std::uint32_t leader)>;
  void search_moving(simd::LayerFilter filter, MovingKey key, RankedVisit visit, Rank limit,
                     std::uint32_t seed = 0) const;

  /// Fills the front of `found`, ascending, with indices of shapes that `shape` overlaps, other
  /// than `skipped`. Returns how many.
  std::size_t find_overlaps(Kernels kernel, const ShapeRef& shape, simd::LayerFilter filter,
                            std::uint32_t skipped, Wanted wanted,
                            std::span<std::uint32_t> found) const;

  /// As `find_overlaps`, but on any layer and unordered. If the overlaps outnumber `found`, picks a
  /// pseudo-random subset, seeded by `skipped`.
  std::size_t sample_overlaps(const ShapeRef& shape, std::uint32_t skipped,
                              std::span<std::uint32_t> found) const;

 private:
  /// A node of nearly coincident shapes. Its box has corners that no shape may reach, so a tighter
  /// hull is the shape at `index`, grown by `spread`.
  struct Pile {
    std::uint32_t index;
    /// 0 if all the shapes are identical; infinite for a node that is no pile.
    float spread;
  };

  template <class Reader>
  void find_piles(const Reader& shapes, const ShapeBoxes& source);

  simd::Shapes shapes_{};
  Bvh boxes_;
  /// One per node.
  std::vector<Pile> piles_;
};

}  // namespace graze::core
