// Checks the arguments of `PairFinder::find_swept`.

#include "pairs/pair_finder.hpp"

namespace graze {

using namespace core;

namespace {

simd::Shapes moves_of(const ShapeView& view, const char* name_x, const Column<float>& x,
                      const char* name_y, const Column<float>& y) {
  SharedLength shared(view.size());
  const simd::Field field_x = shared.checked(name_x, x);
  return points(field_x, shared.checked(name_y, y), view.size());
}

}  // namespace

Status PairFinder::find_swept(const ShapeView& shapes, const Column<float>& delta_x,
                              const Column<float>& delta_y, std::vector<SweptPair>& pairs,
                              const PairOptions& options) {
  const Kernels kernel = kernels();
  const simd::Shapes moves = moves_of(shapes, "delta_x", delta_x, "delta_y", delta_y);
  const ShapeBoxes boxes = only_boxes(kernel, shapes, options, &moves);
  Scratch& own = Scratch::of(*this);
  return checked(own.sweeps.find(own.lister.broad_phase, {kernel, boxes, boxes, Jobs(executor_)},
                                 pairs, options),
                 options);
}

Status PairFinder::find_swept(const ShapeView& a, const Column<float>& a_delta_x,
                              const Column<float>& a_delta_y, const ShapeView& b,
                              const Column<float>& b_delta_x, const Column<float>& b_delta_y,
                              std::vector<SweptPair>& pairs, const PairOptions& options) {
  const Kernels kernel = kernels();
  const simd::Shapes moves_a = moves_of(a, "a_delta_x", a_delta_x, "a_delta_y", a_delta_y);
  const simd::Shapes moves_b = moves_of(b, "b_delta_x", b_delta_x, "b_delta_y", b_delta_y);
  const ShapeBoxes boxes_a = boxes_of(kernel, a, "PairOptions::masks", options.masks, &moves_a);
  const ShapeBoxes boxes_b = boxes_of(kernel, b, "PairOptions::masks_b", options.masks_b, &moves_b);
  Scratch& own = Scratch::of(*this);
  return checked(own.sweeps.find(own.lister.broad_phase,
                                 {kernel, boxes_a, boxes_b, Jobs(executor_)}, pairs, options),
                 options);
}

}  // namespace graze
