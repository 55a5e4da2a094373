#pragma once

#include <cstdint>
#include <graze/geometry.hpp>
#include <graze/views.hpp>
#include <ostream>
#include <span>
#include <vector>

#include "cli/scene/scene.hpp"

namespace graze::cli {

AnyShape shape_at(const AnyView& view, std::size_t i);

/// Shapes of one kind, with every column that a call may want beside them.
class Group {
 public:
  /// What goes with one shape.
  struct Extras {
    Vec2 delta;
    std::uint32_t layers;
    std::uint32_t mask;
  };

  Group() = default;
  /// An empty group whose placed proxies will point into `proxies`, which must outlive it.
  Group(Kind kind, std::span<const Proxy> proxies) : kind_(kind), proxies_(proxies) {}

  void push_back(const AnyShape& shape, const Extras& extras);
  /// The shapes at `indices`, in that order.
  Group pick(std::span<const std::size_t> indices) const;

  Kind kind() const { return kind_; }
  std::size_t size() const { return x_.size(); }
  AnyView view() const;
  AnyView view_with_layers() const;
  AnyShape shape(std::size_t i) const { return shape_at(view(), i); }
  /// A rect's min corner, a circle's centre or a proxy's position.
  Vec2 point(std::size_t i) const { return {x_[i], y_[i]}; }
  Vec2 delta(std::size_t i) const { return {delta_x_[i], delta_y_[i]}; }

  std::span<const float> x() const { return x_; }
  std::span<const float> y() const { return y_; }
  std::span<const float> delta_x() const { return delta_x_; }
  std::span<const float> delta_y() const { return delta_y_; }
  std::span<const std::uint32_t> layers() const { return layers_; }
  std::span<const std::uint32_t> masks() const { return masks_; }

  /// One shape a line, in hexadecimal floats, which are exact.
  void print(std::ostream& out, char name) const;

 private:
  Kind kind_ = rect_kind;
  std::span<const Proxy> proxies_;
  std::vector<float> x_, y_, max_x_, max_y_, radius_, delta_x_, delta_y_;
  std::vector<std::uint32_t> which_, layers_, masks_;
};

/// The input of one kernel: the shapes of `a` are tested against those of `b`.
struct Case {
  Group a;
  Group b;
};

}  // namespace graze::cli
