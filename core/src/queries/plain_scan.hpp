#pragma once

// The fast path for the commonest call: a rect or a circle against plain columns of either, with
// nothing skipped. Its kernels have almost no fixed cost.

#include <graze/targets.hpp>
#include <variant>

#include "base/dispatch.hpp"
#include "base/hints.hpp"
#include "shapes/view.hpp"

namespace graze::core {

class PlainScan {
 public:
  /// `Targets` is a `TargetsRef` or a view.
  template <class Targets>
  GRAZE_ALWAYS_INLINE PlainScan(const ShapeRef& shape, const Targets& targets, Filter filter) {
    if constexpr (simd::compact) return;
    shapes_.mask = Internals::mask(filter);
    const int set = active_set.load(std::memory_order_relaxed);
    const auto* circle = shape.get_if<Circle>();
    shape_ = circle != nullptr ? static_cast<const void*>(circle) : shape.get_if<Rect>();
    if (set < 0 || shape_ == nullptr || Internals::skipped(filter) != no_index || !take(targets))
        [[unlikely]]
      return;
    kernels_ = Kernels(static_cast<simd::InstructionSet>(set)).overlap().plain +
               (circle != nullptr ? 4 : 0) + (among_circles_ ? 2 : 0) +
               (shapes_.layers != nullptr ? 1 : 0);
  }

  bool applies() const { return !simd::compact && kernels_ != nullptr; }
  std::size_t size() const { return shapes_.size; }

  std::size_t list(std::uint32_t* out) const { return kernels_->list(shape_, shapes_, out); }
  std::size_t count() const { return kernels_->count(shape_, shapes_); }
  std::uint32_t first() const {
    return static_cast<std::uint32_t>(kernels_->first(shape_, shapes_));
  }

 private:
  // `take` returns whether the kernels can read the targets. A faulty view is left to the general
  // path, which throws.

  bool take(const TargetsRef& targets) {
    const auto* view = std::get_if<ShapeView>(&Internals::variant(targets));
    return view != nullptr && take(*view);
  }

  bool take(const RectView& view) {
    const std::size_t size = view.size();
    shapes_.fields[2] = view.max_x.data();
    shapes_.fields[3] = view.max_y.data();
    return take_common(view.min_x, view.min_y, view.layers) && view.max_x.size() == size &&
           view.max_y.size() == size;
  }

  bool take(const CircleView& view) {
    among_circles_ = true;
    const float* shared = Internals::shared_radius(view.radius);
    const std::span<const float> each = Internals::each_radius(view.radius);
    shapes_.fields[simd::radius_field] = each.data();
    shapes_.shared_radius = shared != nullptr ? *shared : 0;
    return take_common(view.x, view.y, view.layers) &&
           (shared != nullptr || each.size() == view.size());
  }

  bool take_common(std::span<const float> x, std::span<const float> y,
                   std::span<const std::uint32_t> layers) {
    shapes_.size = x.size();
    shapes_.fields[0] = x.data();
    shapes_.fields[1] = y.data();
    shapes_.layers = layers.empty() ? nullptr : layers.data();
    return x.size() <= max_shapes && y.size() == x.size() &&
           (layers.empty() ? shapes_.mask != 0 : layers.size() == x.size());
  }

  bool take(const ShapeView& given) {
    const simd::Shapes& view = internal(given);
    among_circles_ = view.kind == simd::Kind::circle;
    shapes_.size = view.size;
    for (std::size_t f = 0; f < simd::plain_fields; ++f)
      shapes_.fields[f] = reinterpret_cast<const float*>(view.fields[f].first);
    if (is_single(view.fields[simd::radius_field]))
      shapes_.shared_radius = bit_copy<float>(view.fields[simd::radius_field].value);
    shapes_.layers = reinterpret_cast<const std::uint32_t*>(view.layers.first);
    return view.plain && (view.kind == simd::Kind::rect || view.kind == simd::Kind::circle) &&
           (is_single(view.layers) ? (view.layers.value & shapes_.mask) != 0
                                   : is_dense(view.layers));
  }

  const simd::PlainKernels* kernels_ = nullptr;
  const void* shape_ = nullptr;
  bool among_circles_ = false;
  simd::PlainShapes shapes_;
};

}  // namespace graze::core
