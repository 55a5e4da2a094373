#pragma once

// Plain views and buffers for the kinds that turn, which the library takes only as a `ShapeView`.

#include <array>
#include <cstddef>
#include <cstdint>
#include <graze/shape_view.hpp>
#include <span>
#include <vector>

namespace graze::kit {

struct CapsuleView {
  /// In the order of `ShapeView::capsules`.
  std::array<std::span<const float>, 5> fields;
  std::span<const std::uint32_t> layers{};

  std::size_t size() const { return fields[0].size(); }
  Capsule operator[](std::size_t i) const {
    return {{fields[0][i], fields[1][i]}, {fields[2][i], fields[3][i]}, fields[4][i]};
  }
  operator ShapeView() const {
    const ShapeView view =
        ShapeView::capsules(fields[0], fields[1], fields[2], fields[3], fields[4]);
    return layers.empty() ? view : view.with_layers(layers);
  }
};

struct OutlineView {
  std::span<const Outline> table;
  std::span<const std::uint32_t> which;
  /// In the order of `ShapeView::outlines`.
  std::array<std::span<const float>, 6> fields;
  std::span<const std::uint32_t> layers{};

  std::size_t size() const { return which.size(); }
  PlacedOutline operator[](std::size_t i) const {
    return {which[i] < table.size() ? &table[which[i]] : nullptr,
            {fields[0][i], fields[1][i]},
            {fields[2][i], fields[3][i]},
            {fields[4][i], fields[5][i]}};
  }
  operator ShapeView() const {
    const ShapeView view = ShapeView::outlines(table, which, fields[0], fields[1], fields[2],
                                               fields[3], fields[4], fields[5]);
    return layers.empty() ? view : view.with_layers(layers);
  }
};

template <std::size_t Fields>
class FieldArrays {
 public:
  std::size_t size() const { return arrays_[0].size(); }

 protected:
  void append(const std::array<float, Fields>& values) {
    for (std::size_t f = 0; f < Fields; ++f) arrays_[f].push_back(values[f]);
  }
  std::array<std::span<const float>, Fields> spans() const {
    std::array<std::span<const float>, Fields> all;
    for (std::size_t f = 0; f < Fields; ++f) all[f] = arrays_[f];
    return all;
  }

 private:
  std::array<std::vector<float>, Fields> arrays_;
};

struct CapsuleBuffer : FieldArrays<5> {
  void push_back(const Capsule& one) { append({one.a.x, one.a.y, one.b.x, one.b.y, one.radius}); }
  Capsule operator[](std::size_t i) const { return view()[i]; }
  CapsuleView view() const { return {spans()}; }
};

struct OutlineBuffer : FieldArrays<6> {
  std::vector<Outline> table;
  std::vector<std::uint32_t> which;

  /// Takes only the pose from `placed`.
  void push_back(std::uint32_t number, const PlacedOutline& placed) {
    which.push_back(number);
    append({placed.position.x, placed.position.y, placed.rotation.cos, placed.rotation.sin,
            placed.scale.x, placed.scale.y});
  }
  PlacedOutline operator[](std::size_t i) const { return view()[i]; }
  OutlineView view() const { return {table, which, spans()}; }
};

}  // namespace graze::kit
