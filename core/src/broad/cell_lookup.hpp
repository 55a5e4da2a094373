#pragma once

// The strategy for many small boxes against far fewer: bullets against walls. The many are never
// sorted. The few are grown by the size of the largest of the many and filed in every grid cell
// that they then reach, so each of the many looks into just one cell, the one of its min corner.
// It gives up where the filing or the cells would be too large.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "broad/box_store.hpp"
#include "broad/source.hpp"

namespace graze::core {

class CellLookup {
 public:
  static bool suits(const PairSearch& search);

  Outcome run(const PairSearch& search);

 private:
  /// The grid's columns or rows.
  struct GridAxis {
    simd::Interval range;
    std::uint32_t cells;
  };

  bool file(const simd::Kernels& kernel, const BoxSource& few, const BoxSource& many);
  template <class Body>
  void for_each_cell(std::size_t box, Body body) const;

  std::array<GridAxis, 2> axes_{};
  BoxStore boxes_, filed_store_;
  simd::BoxColumns filed_{};
  /// By axis, for each of the few.
  std::array<std::vector<std::uint32_t>, 2> first_cell_, last_cell_;
  std::vector<float> grown_;
  std::vector<std::uint32_t> starts_, candidates_;
};

}  // namespace graze::core
