#include "queries/pushes.hpp"

#include <array>
#include <cassert>

#include "narrow/penetration.hpp"
#include "queries/contacts.hpp"

namespace graze::core {

namespace {

std::uint32_t lot_of(std::uint32_t a, std::uint32_t b) { return scrambled(scrambled(a) + b); }

/// Every direction is as likely.
Vec any_direction(std::uint32_t lot) {
  for (;; lot = scrambled(lot + 1)) {
    const Vec point{(lot & 0xFFFFU) - 32767.5, (lot >> 16U) - 32767.5};
    if (dot(point, point) < 0x1p30) return unit(point);
  }
}

Vec2 push_of(const Circle& a, const Circle& b, std::uint32_t lot) {
  const Penetration way = penetration(a, b);
  const bool one_point = is_zero(wide(a.center) - wide(b.center));
  return narrow((one_point ? any_direction(lot) : way.normal) * greater(way.depth, 0.0));
}

template <class Shape>
Vec2 push_of(const Shape& a, const Shape& b, std::uint32_t lot, Vec2 usual) {
  const WideRect own = wide(culling_box(a));
  const WideRect other = wide(culling_box(b));
  const Vec offset = (own.min + own.max) - (other.min + other.max);
  if (is_zero(offset)) {
    const Vec direction = axis_directions[lot % 4];
    const Vec length = own.max - other.min;
    return narrow({direction.x * length.x, direction.y * length.y});
  }
  const bool either_way = std::is_same_v<Shape, Rect> && offset[usual.x != 0 ? 0 : 1] == 0;
  return either_way && lot % 2 == 0 ? narrow(-wide(usual)) : usual;
}

Vec2 if_finite(Vec2 push) { return finite(push) ? push : Vec2{0, 0}; }

void push_apart(const simd::Kernels& kernel, const simd::Shapes& view, const CircleReader& shapes,
                simd::Candidates pairs, std::size_t size, Vec2* out) {
  std::array<std::uint32_t, push_batch + simd::max_lanes> rest;
  const std::size_t left = kernel.circle_pushes(view, pairs, size, out, rest.data());
  for (const std::uint32_t row : std::span(rest.data(), left)) {
    const std::uint32_t a = pairs.a[row];
    const std::uint32_t b = pairs.b[row];
    out[row] = if_finite(push_of(shapes[a], shapes[b], lot_of(a, b)));
  }
}

template <class Reader>
void push_apart(const simd::Kernels& kernel, const simd::Shapes& view, const Reader& shapes,
                simd::Candidates pairs, std::size_t size, Vec2* out) {
  std::array<Contact, push_batch> ways;
  std::array<Pair, push_batch> listed;
  kernel.finish_pairs(pairs, size, listed.data());
  find_contacts(kernel, view, view, {listed.data(), size}, ways.data());
  for (std::size_t row = 0; row < size; ++row) {
    const std::uint32_t a = pairs.a[row];
    const std::uint32_t b = pairs.b[row];
    out[row] = if_finite(push_of(shapes[a], shapes[b], lot_of(a, b), ways[row].push));
  }
}

}  // namespace

void find_pushes(const simd::Kernels& kernel, const simd::Shapes& shapes, simd::Candidates pairs,
                 std::size_t size, Vec2* out) {
  assert(size <= push_batch);
  with_kind(shapes,
            [&](const auto& reader) { push_apart(kernel, shapes, reader, pairs, size, out); });
}

}  // namespace graze::core
