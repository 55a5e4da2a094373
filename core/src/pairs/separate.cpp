// Checks the arguments of `PairFinder::separate`.

#include <string>

#include "pairs/pair_finder.hpp"

namespace graze {

using namespace core;

namespace {

simd::Field checked_masses(const Column<float>& inverse_mass, std::size_t size) {
  const simd::Field field = is_absent(inverse_mass)
                                ? single_field(1.0F)
                                : SharedLength(size).checked("inverse_mass", inverse_mass);
  const FloatReader masses(field);
  for (std::size_t i = 0; i < (is_single(field) ? 1 : size); ++i) {
    if (!all(masses[i] >= 0, masses[i] < infinity)) {
      misuse("the inverse_mass of shape " + std::to_string(i) + " is negative or not finite");
    }
  }
  return field;
}

}  // namespace

void PairFinder::separate(const ShapeView& shapes, std::span<Vec2> push,
                          const Column<float>& inverse_mass) {
  const Kernels kernel = kernels();
  require_length("the output", push.size(), shapes.size());
  const simd::Field masses = checked_masses(inverse_mass, shapes.size());
  const ShapeBoxes boxes = only_boxes(kernel, shapes, {});
  Scratch& own = Scratch::of(*this);
  own.separation.run(own.lister, {kernel, boxes, boxes, Jobs(executor_)}, masses, push);
}

}  // namespace graze
