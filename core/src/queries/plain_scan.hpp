#pragma once

#include <graze/targets.hpp>
#include <variant>

#include "base/dispatch.hpp"
#include "base/hints.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// The short way for the commonest call: a rect or a circle against plain columns of either, with
/// nothing skipped. It lowers nothing. Whatever it does not take, misuse too, goes the general way.
class PlainScan {
 public:
  GRAZE_ALWAYS_INLINE PlainScan(const ShapeRef& shape, const TargetsRef& targets, Filter filter) {
    if constexpr (simd::compact) return;
    const auto& one = Internals::variant(shape);
    const auto& many = Internals::variant(targets);
    shapes_.mask = Internals::mask(filter);
    if (shapes_.mask == 0 || Internals::skipped(filter) != no_index) return;
    bool circles = true;
    if (const auto* rects = std::get_if<RectView>(&many)) {
      if (!take(*rects)) return;
      circles = false;
    } else if (const auto* view = std::get_if<ShapeView>(&many)) {
      if (!take(lowered(*view))) return;
      circles = lowered(*view).kind == simd::Kind::circle;
    } else if (const auto* discs = std::get_if<CircleView>(&many);
               discs == nullptr || !take(*discs)) {
      return;
    }
    const auto* circle = std::get_if<Circle>(&one);
    shape_ = circle != nullptr ? static_cast<const void*>(circle) : std::get_if<Rect>(&one);
    if (shape_ == nullptr) return;
    kernels_ = kernels().plain + (circle != nullptr ? 4 : 0) + (circles ? 2 : 0) +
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
  bool take_layers(std::span<const std::uint32_t> layers) {
    shapes_.layers = layers.empty() ? nullptr : layers.data();
    return shapes_.size <= max_shapes && (layers.empty() || layers.size() == shapes_.size);
  }

  bool take(std::size_t field, std::span<const float> values) {
    shapes_.fields[field] = values.data();
    return values.size() == shapes_.size;
  }

  bool take(const RectView& view) {
    shapes_.size = view.size();
    return all(take(0, view.min_x), take(1, view.min_y), take(2, view.max_x),
               take(3, view.max_y)) &&
           take_layers(view.layers);
  }

  bool take(const CircleView& view) {
    shapes_.size = view.size();
    const auto radii = Internals::parts(Internals::column(view.radius));
    shapes_.fields[simd::radius_field] = static_cast<const float*>(radii.first);
    shapes_.shared_radius = radii.for_all;
    return all(take(0, view.x), take(1, view.y), radii.single || radii.size == shapes_.size) &&
           take_layers(view.layers);
  }

  bool take(const simd::Shapes& view) {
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
  simd::PlainShapes shapes_;
};

}  // namespace graze::core
