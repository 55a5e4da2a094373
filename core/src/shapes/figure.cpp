#include "shapes/figure.hpp"

namespace graze::core {

Figure moved(const Figure& figure, Vec2 by) {
  return figure.visit([by](const auto& shape) { return Figure(moved(shape, by)); });
}

bool can_move(const Figure& figure) {
  return figure.visit([](const auto& shape) { return can_move(shape); });
}

Rect culling_box(const Figure& figure) {
  return figure.visit([](const auto& shape) { return culling_box(shape); });
}

PaddedBox padded(const Figure& figure) {
  return figure.visit([](const auto& shape) { return padded(shape); });
}

Vec2 anchor(const Figure& figure, Vec direction) {
  return figure.visit([direction](const auto& shape) { return anchor(shape, direction); });
}

simd::Shapes as_view(const Figure& figure) {
  return figure.visit([](const auto& shape) { return as_view(shape); });
}

Figure FigureReader::operator[](std::size_t i) const {
  const auto number = [&](std::size_t f) { return FloatReader(view_->fields[f])[i]; };
  const Vec2 place{number(0), number(1)};
  if (view_->kind == simd::Kind::capsule) {
    return Figure(Capsule{place, {number(2), number(3)}, number(4)});
  }
  const auto table = table_of<Outline>(*view_);
  const std::uint32_t which = WordReader(view_->fields[simd::which_field])[i];
  return Figure(PlacedOutline{which < table.size() ? &table[which] : nullptr,
                              place,
                              {number(3), number(4)},
                              {number(5), number(6)}});
}

}  // namespace graze::core
