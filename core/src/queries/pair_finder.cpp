// Checks the arguments of a `PairFinder`'s calls.

#include <graze/pairs.hpp>
#include <string>

#include "base/dispatch.hpp"
#include "queries/overlap_pairs.hpp"
#include "queries/separation.hpp"
#include "queries/swept_pairs.hpp"

namespace graze {

using namespace core;

namespace {

ShapeBoxes boxes_of(const simd::Kernels& kernel, const ShapeView& view, const char* name,
                    std::span<const std::uint32_t> masks, const simd::Shapes* moves = nullptr) {
  const simd::Shapes& shapes = lowered(view);
  return {kernel, shapes, shapes.layers, optional_words(name, masks, shapes.size), moves};
}

ShapeBoxes only_boxes(const simd::Kernels& kernel, const ShapeView& view,
                      const PairOptions& options, const simd::Shapes* moves = nullptr) {
  require_length("PairOptions::masks_b, with only one view,", options.masks_b.size(), 0);
  return boxes_of(kernel, view, "PairOptions::masks", options.masks, moves);
}

simd::Shapes moves_of(const ShapeView& view, const char* name_x, const Column<float>& x,
                      const char* name_y, const Column<float>& y) {
  SharedLength shared(view.size());
  const simd::Field field_x = shared.checked(name_x, x);
  return points(field_x, shared.checked(name_y, y), view.size());
}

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

struct PairFinder::Scratch {
  BroadPhase broad_phase;
  OverlapPairs overlaps;
  SweptPairs sweeps;
  Separation separation;

  static Scratch& of(PairFinder& finder) {
    if (finder.scratch_ == nullptr) finder.scratch_ = std::make_unique<Scratch>();
    return *finder.scratch_;
  }
};

PairFinder::PairFinder() noexcept = default;
PairFinder::PairFinder(const PairFinder& other) noexcept : executor_(other.executor_) {}
PairFinder::PairFinder(PairFinder&& other) noexcept = default;
PairFinder& PairFinder::operator=(PairFinder&& other) noexcept = default;
PairFinder::~PairFinder() = default;

PairFinder& PairFinder::operator=(const PairFinder& other) noexcept {
  if (this != &other) executor_ = other.executor_;
  return *this;
}

Status PairFinder::find(const ShapeView& shapes, std::vector<Pair>& pairs,
                        const PairOptions& options) {
  const simd::Kernels& kernel = kernels();
  const ShapeBoxes boxes = only_boxes(kernel, shapes, options);
  Scratch& own = Scratch::of(*this);
  return own.overlaps.find(own.broad_phase, {kernel, boxes, boxes, Jobs(executor_)}, pairs,
                           options);
}

Status PairFinder::find(const ShapeView& a, const ShapeView& b, std::vector<Pair>& pairs,
                        const PairOptions& options) {
  const simd::Kernels& kernel = kernels();
  const ShapeBoxes boxes_a = boxes_of(kernel, a, "PairOptions::masks", options.masks);
  const ShapeBoxes boxes_b = boxes_of(kernel, b, "PairOptions::masks_b", options.masks_b);
  Scratch& own = Scratch::of(*this);
  return own.overlaps.find(own.broad_phase, {kernel, boxes_a, boxes_b, Jobs(executor_)}, pairs,
                           options);
}

Status PairFinder::find_swept(const ShapeView& shapes, const Column<float>& delta_x,
                              const Column<float>& delta_y, std::vector<SweptPair>& pairs,
                              const PairOptions& options) {
  const simd::Kernels& kernel = kernels();
  const simd::Shapes moves = moves_of(shapes, "delta_x", delta_x, "delta_y", delta_y);
  const ShapeBoxes boxes = only_boxes(kernel, shapes, options, &moves);
  Scratch& own = Scratch::of(*this);
  return own.sweeps.find(own.broad_phase, {kernel, boxes, boxes, Jobs(executor_)}, pairs, options);
}

Status PairFinder::find_swept(const ShapeView& a, const Column<float>& a_delta_x,
                              const Column<float>& a_delta_y, const ShapeView& b,
                              const Column<float>& b_delta_x, const Column<float>& b_delta_y,
                              std::vector<SweptPair>& pairs, const PairOptions& options) {
  const simd::Kernels& kernel = kernels();
  const simd::Shapes moves_a = moves_of(a, "a_delta_x", a_delta_x, "a_delta_y", a_delta_y);
  const simd::Shapes moves_b = moves_of(b, "b_delta_x", b_delta_x, "b_delta_y", b_delta_y);
  const ShapeBoxes boxes_a = boxes_of(kernel, a, "PairOptions::masks", options.masks, &moves_a);
  const ShapeBoxes boxes_b = boxes_of(kernel, b, "PairOptions::masks_b", options.masks_b, &moves_b);
  Scratch& own = Scratch::of(*this);
  return own.sweeps.find(own.broad_phase, {kernel, boxes_a, boxes_b, Jobs(executor_)}, pairs,
                         options);
}

void PairFinder::separate(const ShapeView& shapes, std::span<Vec2> push,
                          const Column<float>& inverse_mass) {
  const simd::Kernels& kernel = kernels();
  require_length("the output", push.size(), shapes.size());
  const simd::Field masses = checked_masses(inverse_mass, shapes.size());
  const ShapeBoxes boxes = only_boxes(kernel, shapes, {});
  Scratch& own = Scratch::of(*this);
  own.separation.run(own.broad_phase, {kernel, boxes, boxes, Jobs(executor_)}, masses, push);
}

}  // namespace graze
