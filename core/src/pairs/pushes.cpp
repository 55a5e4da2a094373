#include "pairs/pushes.hpp"

#include <array>
#include <cassert>

#include "geometry/penetration.hpp"
#include "narrow/contacts.hpp"
#include "shapes/parts.hpp"

namespace graze::core {

namespace {

std::uint32_t seed_of(std::uint32_t a, std::uint32_t b) { return scrambled(scrambled(a) + b); }

/// A uniformly distributed unit vector, by rejection sampling.
Vec random_direction(std::uint32_t seed) {
  for (;; seed = scrambled(seed + 1)) {
    const Vec point{(seed & 0xFFFFU) - 32767.5, (seed >> 16U) - 32767.5};
    if (dot(point, point) < 0x1p30) return unit(point);
  }
}

Vec2 push_of(const Circle& a, const Circle& b, std::uint32_t seed) {
  const Penetration found = penetration(a, b);
  const bool concentric = is_zero(to_double(a.center) - to_double(b.center));
  return to_float((concentric ? random_direction(seed) : found.normal) * greater(found.depth, 0.0));
}

template <class Shape>
Vec2 push_of(const Shape& a, const Shape& b, std::uint32_t seed, Vec2 contact_push) {
  const DoubleRect own = to_double(culling_box(a));
  const DoubleRect other = to_double(culling_box(b));
  const Vec offset = (own.min + own.max) - (other.min + other.max);
  if (is_zero(offset)) {
    const Vec direction = axis_directions[seed % 4];
    const Vec length = own.max - other.min;
    return to_float({direction.x * length.x, direction.y * length.y});
  }
  const bool tied = std::is_same_v<Shape, Rect> && offset[contact_push.x != 0 ? 0 : 1] == 0;
  return tied && seed % 2 == 0 ? to_float(-to_double(contact_push)) : contact_push;
}

Vec2 if_finite(Vec2 push) { return finite(push) ? push : Vec2{0, 0}; }

void push_apart(Kernels kernel, const simd::Shapes& view, const CircleReader& shapes,
                simd::Candidates pairs, std::size_t size, Crowding /*crowding*/, Vec2* out) {
  std::array<std::uint32_t, push_batch + simd::max_lanes> rest;
  const std::size_t left = kernel.response().circle_pushes(view, pairs, size, out, rest.data());
  for (const std::uint32_t row : std::span(rest.data(), left)) {
    const std::uint32_t a = pairs.a[row];
    const std::uint32_t b = pairs.b[row];
    out[row] = if_finite(push_of(shapes[a], shapes[b], seed_of(a, b)));
  }
}

/// The push along the line between two boxes' centres that takes them apart.
Vec2 box_push(const DoubleRect& a, const DoubleRect& b, std::uint32_t seed) {
  const Vec offset = ((a.min + a.max) - (b.min + b.max)) * 0.5;
  const Vec reach = ((a.max - a.min) + (b.max - b.min)) * 0.5;
  const Vec direction = is_zero(offset) ? random_direction(seed) : unit(offset);
  double distance = forever;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    distance = lesser((reach[axis] - std::abs(offset[axis])) / std::abs(direction[axis]), distance);
  }
  return to_float(direction * distance);
}

std::size_t parts_of(const GenericShape& shape) {
  const auto* placed = shape.get_if<PlacedOutline>();
  return placed != nullptr ? data_of(placed->outline).parts.size() : 1;
}
std::size_t parts_of(const PlacedProxy& placed) { return part_count(placed); }

/// The push of two shapes in a heap, if they have many parts and are alike in size. Their contact
/// would take a long search, and the pushes of the other shapes would undo it.
template <class Shape>
std::optional<Vec2> heap_push(const Shape& a, const Shape& b, std::size_t overlaps,
                              std::uint32_t seed) {
  constexpr std::size_t few_pairs_of_parts = 8;
  if (overlaps < 3 || parts_of(a) * parts_of(b) <= few_pairs_of_parts) return std::nullopt;
  const DoubleRect own = to_double(culling_box(a));
  const DoubleRect other = to_double(culling_box(b));
  const double ratio = length(own.max - own.min) / length(other.max - other.min);
  if (!(1.0 / 8 <= ratio && ratio <= 8)) return std::nullopt;
  const Vec2 push = box_push(own, other, seed);
  // Shapes at rest in a crowd have fewer overlaps, and their boxes overlap by less than half.
  const double apart = length((own.min + own.max) - (other.min + other.max)) / 2;
  return overlaps > full_overlaps || length(to_double(push)) > apart ? std::optional(push)
                                                                     : std::nullopt;
}

template <class Reader>
void push_apart(Kernels kernel, const simd::Shapes& view, const Reader& shapes,
                simd::Candidates pairs, std::size_t size, Crowding crowding, Vec2* out) {
  std::array<Pair, push_batch> listed;
  std::array<std::uint32_t, push_batch> rows;
  std::size_t count = 0;
  for (std::uint32_t row = 0; row < size; ++row) {
    const std::uint32_t a = pairs.a[row];
    const std::uint32_t b = pairs.b[row];
    if constexpr (!std::is_same_v<Reader, RectReader>) {
      if (const auto push = heap_push(shapes[a], shapes[b], crowding(row), seed_of(a, b))) {
        out[row] = if_finite(*push);
        continue;
      }
    }
    listed[count] = {a, b};
    rows[count++] = row;
  }
  std::array<Contact, push_batch> contacts;
  find_contacts(kernel, view, view, {listed.data(), count}, contacts.data());
  for (std::size_t i = 0; i < count; ++i) {
    const auto [a, b] = listed[i];
    out[rows[i]] = if_finite(push_of(shapes[a], shapes[b], seed_of(a, b), contacts[i].push));
  }
}

}  // namespace

void find_pushes(Kernels kernel, const simd::Shapes& shapes, simd::Candidates pairs,
                 std::size_t size, Crowding crowding, Vec2* out) {
  assert(size <= push_batch);
  with_kind(shapes, [&](const auto& reader) {
    push_apart(kernel, shapes, reader, pairs, size, crowding, out);
  });
}

}  // namespace graze::core
