#pragma once

// The shapes that tests, fuzzers and `graze compare` hand to the library. Nothing here computes
// with floats, since the golden program compiles it with a game's flags too.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <graze/graze.hpp>
#include <memory>
#include <numeric>
#include <span>
#include <variant>
#include <vector>

#include "kit/turning_views.hpp"

namespace graze::kit {

/// In the order of `View`.
enum class Kind { rect, circle, proxy, capsule, outline };
inline constexpr std::array all_kinds{Kind::rect, Kind::circle, Kind::proxy, Kind::capsule,
                                      Kind::outline};
/// Those that do not turn.
inline constexpr std::array upright_kinds{Kind::rect, Kind::circle, Kind::proxy};
inline constexpr std::array kind_names{"rect", "circle", "proxy", "capsule", "outline"};

using View = std::variant<RectView, CircleView, ProxyView, CapsuleView, OutlineView>;
static_assert(all_kinds.size() == std::variant_size_v<View>);
static_assert(all_kinds.size() == kind_names.size());

/// Any one shape, in a form that can be told apart.
struct Shape {
  template <class Own>
  requires std::convertible_to<Own, ShapeRef> Shape(const Own& own) : held(own) {}

  operator ShapeRef() const {
    return std::visit([](const auto& own) { return ShapeRef(own); }, held);
  }

  std::variant<Rect, Circle, PlacedProxy, Capsule, PlacedOutline> held;
};

inline Shape moved(const Shape& shape, Vec2 offset) {
  return std::visit([&](const auto& one) { return Shape(translated(one, offset)); }, shape.held);
}

inline ShapeView view_of(const View& view) {
  return std::visit([](const auto& own) -> ShapeView { return own; }, view);
}

/// What a call may want beside the shapes. Each column is empty, or has one value per shape.
struct Extras {
  std::span<const std::uint32_t> layers{}, masks{};
  std::span<const float> delta_x{}, delta_y{};
};

/// Shapes of one kind with their extras. It never changes, and copies share its memory. Each column
/// ends with its allocation, so that a sanitizer sees any read past it.
class ShapeSet {
 public:
  ShapeSet() = default;

  /// Copies its arguments. A `skew` other than 0 starts each column at another odd address.
  explicit ShapeSet(const View& shapes, const Extras& extras = {}, std::size_t skew = 0)
      : ShapeSet(shapes, extras, skew,
                 up_to(std::visit([](const auto& view) { return view.size(); }, shapes))) {}

  /// The shapes at `indices`, in that order.
  ShapeSet pick(const std::vector<std::size_t>& indices) const {
    return {plain_, extras_, skew_, indices};
  }
  ShapeSet first(std::size_t count) const { return pick(up_to(count)); }

  Kind kind() const { return all_kinds[plain_.index()]; }
  std::size_t size() const { return x_.size(); }
  /// With the layers, if it has any.
  ShapeView view() const { return view_of(layered_); }
  ShapeView without_layers() const { return view_of(plain_); }
  TargetsRef targets(bool layered = true) const { return view_of(typed(layered)); }
  const View& typed(bool layered = true) const { return layered ? layered_ : plain_; }
  const Extras& extras() const { return extras_; }
  /// A rect's min corner, a circle's centre a capsule's first end, or a position.
  std::span<const float> x() const { return x_; }
  std::span<const float> y() const { return y_; }

  Shape operator[](std::size_t i) const {
    return std::visit([i](const auto& shapes) { return Shape(shapes[i]); }, plain_);
  }
  Vec2 point(std::size_t i) const { return {x_[i], y_[i]}; }
  Vec2 delta(std::size_t i) const { return {extras_.delta_x[i], extras_.delta_y[i]}; }
  std::uint32_t layer(std::size_t i) const {
    return extras_.layers.empty() ? all_layers : extras_.layers[i];
  }
  std::uint32_t mask(std::size_t i) const {
    return extras_.masks.empty() ? all_layers : extras_.masks[i];
  }

  /// Gives circles one radius for all, in place of their column.
  void share_radius(float radius) {
    for (View* view : {&plain_, &layered_}) {
      if (auto* circles = std::get_if<CircleView>(view)) circles->radius = radius;
    }
  }

 private:
  using Rows = std::vector<std::size_t>;

  ShapeSet(const View& shapes, const Extras& extras, std::size_t skew, const Rows& rows)
      : skew_(skew) {
    const auto optional = [&](auto column) { return column.empty() ? column : copy(column, rows); };
    extras_ = {optional(extras.layers), optional(extras.masks), optional(extras.delta_x),
               optional(extras.delta_y)};
    std::visit(
        [&](const auto& from) {
          auto view = copy_view(from, rows);
          plain_ = view;
          view.layers = extras_.layers;
          layered_ = view;
        },
        shapes);
  }

  static Rows up_to(std::size_t count) {
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), std::size_t{0});
    return rows;
  }

  template <class Column, class Value = std::remove_cvref_t<decltype(std::declval<Column>()[0])>>
  std::span<const Value> copy(const Column& column, const Rows& rows) {
    const std::size_t skip = skew_ * (owned_.size() + 1) % 16;
    const auto values = std::make_shared<std::vector<Value>>(skip + rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) (*values)[skip + i] = column[rows[i]];
    owned_.push_back(values);
    return std::span(*values).subspan(skip);
  }

  RectView copy_view(const RectView& from, const Rows& rows) {
    return {x_ = copy(from.min_x, rows), y_ = copy(from.min_y, rows), copy(from.max_x, rows),
            copy(from.max_y, rows)};
  }
  CircleView copy_view(const CircleView& from, const Rows& rows) {
    return {x_ = copy(from.x, rows), y_ = copy(from.y, rows), copy(from.radius, rows)};
  }
  ProxyView copy_view(const ProxyView& from, const Rows& rows) {
    return {copy(from.proxies, up_to(from.proxies.size())), copy(from.which, rows),
            x_ = copy(from.x, rows), y_ = copy(from.y, rows)};
  }
  template <std::size_t Size>
  auto copy_fields(std::array<std::span<const float>, Size> fields, const Rows& rows) {
    for (std::span<const float>& field : fields) field = copy(field, rows);
    x_ = fields[0];
    y_ = fields[1];
    return fields;
  }
  CapsuleView copy_view(const CapsuleView& from, const Rows& rows) {
    return {copy_fields(from.fields, rows)};
  }
  OutlineView copy_view(const OutlineView& from, const Rows& rows) {
    return {copy(from.table, up_to(from.table.size())), copy(from.which, rows),
            copy_fields(from.fields, rows)};
  }

  std::vector<std::shared_ptr<const void>> owned_;
  std::size_t skew_ = 0;
  View plain_, layered_;
  Extras extras_;
  std::span<const float> x_, y_;
};

}  // namespace graze::kit
