// Tracing: the texels' contour, simplified until it has few enough corners.

#include "bake/trace.hpp"

#include "bake/simplify.hpp"

namespace graze::baking {

namespace {

Outline region_of(const Rings& rings) {
  std::vector<std::vector<Vec2>> in_texels;
  for (const std::vector<LatticePoint>& ring : rings) {
    std::vector<Vec2>& points = in_texels.emplace_back();
    for (const LatticePoint point : ring)
      points.push_back({static_cast<float>(point.x) / steps_per_texel,
                        static_cast<float>(point.y) / steps_per_texel});
  }
  return Outline::region(in_texels);
}

double twice_area_of(const Rings& rings) {
  double sum = 0;
  for (const std::vector<LatticePoint>& ring : rings) {
    for (std::size_t i = 2; i < ring.size(); ++i)
      sum += static_cast<double>(twice_area(ring[0], ring[i - 1], ring[i]));
  }
  return sum;
}

/// Noise has far more corners than the result can show, so it is traced at a lower resolution.
Rings bridged_contour(const Mask& mask, std::size_t max_points, std::int32_t scale) {
  const std::size_t most_corners = std::max(std::size_t{1} << 16U, 16 * max_points);
  if (count_corners(mask) > most_corners)
    return bridged_contour(halved(mask), max_points, 2 * scale);
  return contour_of(mask, scale, Diagonals::bridged);
}

}  // namespace

Outline traced(const Mask& mask, std::size_t max_points) {
  if (count_corners(mask) <= max_points) return region_of(contour_of(mask, 1, Diagonals::touch));

  const auto corner = [&](const auto& x_of, const auto& y_of) {
    return LatticePoint{x_of[0] * steps_per_texel, y_of[1] * steps_per_texel};
  };
  const auto& [min, max] = mask.bounds();
  const Rings box{{corner(min, min), corner(max, min), corner(max, max), corner(min, max)}};
  const std::optional<Rings> rings = simplified(bridged_contour(mask, max_points, 1), max_points);
  return region_of(rings && twice_area_of(*rings) < twice_area_of(box) ? *rings : box);
}

}  // namespace graze::baking
