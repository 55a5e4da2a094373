#include "shapes/part_tree.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/boxes.hpp"

namespace graze::core {

namespace {

/// Twice the centre, and finite even for a half-plane.
Vec middle(const Rect& box) {
  constexpr Rect finite_plane{{-largest_float, -largest_float}, {largest_float, largest_float}};
  return to_double(clamp(box.min, finite_plane)) + to_double(clamp(box.max, finite_plane));
}

void split(std::span<const Rect> parts, std::span<std::uint32_t> group, std::size_t most_in_leaf,
           std::size_t node, std::vector<Rect>& nodes) {
  Rect around = parts[group[0]];
  Vec low = middle(around);
  Vec high = low;
  for (const std::uint32_t part : group) {
    around = merged(around, parts[part]);
    const Vec at = middle(parts[part]);
    low = {lesser(at.x, low.x), lesser(at.y, low.y)};
    high = {greater(at.x, high.x), greater(at.y, high.y)};
  }
  if (nodes.size() <= node) nodes.resize(node + 1);
  nodes[node] = around;
  if (group.size() <= most_in_leaf) return std::sort(group.begin(), group.end());

  // The index breaks ties, so that every standard library makes the same halves.
  const auto rank = [&, axis = high.y - low.y > high.x - low.x ? 1U : 0U](std::uint32_t part) {
    return std::pair(middle(parts[part])[axis], part);
  };
  const std::size_t half = group.size() / 2;
  std::nth_element(group.data(), group.data() + half, group.data() + group.size(),
                   [&](std::uint32_t p, std::uint32_t q) { return rank(p) < rank(q); });
  split(parts, group.first(half), most_in_leaf, 2 * node + 1, nodes);
  split(parts, group.subspan(half), most_in_leaf, 2 * node + 2, nodes);
}

}  // namespace

PartTree PartTree::build(std::span<const Rect> parts, std::size_t most_in_leaf,
                         std::vector<std::uint32_t>& order, std::vector<Rect>& nodes) {
  order.resize(parts.size());
  std::iota(order.begin(), order.end(), 0U);
  if (!parts.empty()) split(parts, order, most_in_leaf, 0, nodes);
  return {order, nodes.data(), most_in_leaf};
}

}  // namespace graze::core
