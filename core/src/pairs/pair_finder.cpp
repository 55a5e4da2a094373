// `PairFinder::find`: from memory if it can, and otherwise by a fresh search.

#include "pairs/pair_finder.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace graze {

using namespace core;

namespace {

bool is_empty(const Column<std::uint32_t>& masks) {
  return !Internals::parts(masks).single && Internals::parts(masks).size == 0;
}

}  // namespace

ShapeBoxes core::boxes_of(Kernels kernel, const ShapeView& view, const char* name,
                          const Column<std::uint32_t>& masks, const simd::Shapes* moves) {
  const simd::Shapes& shapes = internal(view);
  return {
      kernel, shapes, shapes.layers,
      is_empty(masks) ? single_field(all_layers) : SharedLength(shapes.size).checked(name, masks),
      moves};
}

ShapeBoxes core::only_boxes(Kernels kernel, const ShapeView& view, const PairOptions& options,
                            const simd::Shapes* moves) {
  if (!is_empty(options.masks_b)) misuse("PairOptions::masks_b is set, but there is only one view");
  return boxes_of(kernel, view, "PairOptions::masks", options.masks, moves);
}

Status core::checked(Status status, const PairOptions& options) {
  if (status == Status::ok || !options.max_pairs.is_default()) return status;
  throw std::length_error("graze: there are more than " + std::to_string(options.max_pairs) +
                          " pairs; bound them with max_partners, or set max_pairs");
}

PairFinder::Scratch& PairFinder::Scratch::of(PairFinder& finder) {
  if (finder.scratch_ == nullptr) finder.scratch_ = std::make_unique<Scratch>();
  return *finder.scratch_;
}

Status PairFinder::Scratch::find(const PairJob& job, std::vector<Pair>& pairs,
                                 const PairOptions& options) {
  const std::size_t size = std::max(job.a.size, job.b.size);
  const bool is_capped = options.max_partners < size;
  // No earlier call may affect the unsorted order, nor which pairs come before `max_pairs`.
  const bool is_sorted = is_capped || options.order == Order::sorted;
  const bool remembers = is_sorted && PairMemory::suits(job);
  bool complete = remembers && memory.find(lister, job, pairs) &&
                  (is_capped || pairs.size() <= options.max_pairs);
  if (!complete) {
    const std::uint64_t few = std::uint64_t{sparse_crowd} * size;
    complete = lister.list(
        job, is_capped ? Limits{few, few} : Limits{options.max_pairs, UINT64_MAX}, pairs);
    if (is_capped && !complete) {
      cap.search(job, options.max_partners, options.max_pairs, pairs);
      return cut_to(options.max_pairs, pairs);
    }
    const std::size_t most = is_capped ? SIZE_MAX : std::size_t{options.max_pairs};
    is_sorted ? lister.sort(job, pairs, most) : lister.join(job, most);
    if (remembers && complete) memory.provide_for(lister, job);
  }
  if (is_capped) cap.thin(job, options.max_partners, pairs);
  return complete ? cut_to(options.max_pairs, pairs) : Status::too_many_pairs;
}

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
  const Kernels kernel = kernels();
  const ShapeBoxes boxes = only_boxes(kernel, shapes, options);
  return checked(Scratch::of(*this).find({kernel, boxes, boxes, Jobs(executor_)}, pairs, options),
                 options);
}

Status PairFinder::find(const ShapeView& a, const ShapeView& b, std::vector<Pair>& pairs,
                        const PairOptions& options) {
  const Kernels kernel = kernels();
  const ShapeBoxes boxes_a = boxes_of(kernel, a, "PairOptions::masks", options.masks);
  const ShapeBoxes boxes_b = boxes_of(kernel, b, "PairOptions::masks_b", options.masks_b);
  const auto find_between = [&](const ShapeBoxes& first, const ShapeBoxes& second) {
    return checked(
        Scratch::of(*this).find({kernel, first, second, Jobs(executor_)}, pairs, options), options);
  };
  return is_generic(boxes_a.shapes) || is_generic(boxes_b.shapes)
             ? find_between(boxes_a.without_discs(), boxes_b.without_discs())
             : find_between(boxes_a, boxes_b);
}

}  // namespace graze
