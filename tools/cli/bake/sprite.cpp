#include "cli/bake/sprite.hpp"

#include <array>
#include <cstdlib>
#include <graze/geometry.hpp>

#include "cli/bake/preview.hpp"

namespace graze::cli {
namespace {

struct Corner {
  std::int64_t x, y;
};

/// Twice the signed area of a triangle.
std::int64_t cross(Corner a, Corner b, Corner c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The area of the convex hull of the solid texels' corners, by Andrew's monotone chain.
double hull_area(const Image& image, std::uint8_t alpha_threshold) {
  std::array<std::vector<Corner>, 2> chains;
  const auto extend = [&](std::size_t side, Corner next) {
    std::vector<Corner>& chain = chains[side];
    const std::int64_t outwards = side == 0 ? -1 : 1;
    while (chain.size() >= 2 && outwards * cross(chain.end()[-2], chain.back(), next) <= 0) {
      chain.pop_back();
    }
    chain.push_back(next);
  };
  for (int y = 0; y < image.size.height; ++y) {
    int left = 0;
    int right = image.size.width;
    while (left < right && image.alpha(left, y) <= alpha_threshold) ++left;
    while (left < right && image.alpha(right - 1, y) <= alpha_threshold) --right;
    if (left == right) continue;
    for (const int line : {y, y + 1}) {
      extend(0, {left, line});
      extend(1, {right, line});
    }
  }
  std::vector<Corner> hull = chains[1];
  hull.insert(hull.end(), chains[0].rbegin(), chains[0].rend());
  std::int64_t twice = 0;
  for (std::size_t i = 2; i < hull.size(); ++i) twice += cross(hull[0], hull[i - 1], hull[i]);
  return static_cast<double>(std::abs(twice)) / 2;
}

/// Exact, where `Proxy::area` rounds to float.
double area_of(const Proxy& proxy) {
  double sum = 0;
  for (std::size_t i = 0; i < proxy.size(); ++i) {
    const Rect box = proxy.box(i);
    sum += static_cast<double>(box.max.x - box.min.x) * static_cast<double>(box.max.y - box.min.y);
  }
  return sum;
}

Tracing tracing_of(const PlacedOutline& placed) {
  std::vector<Capsule> edges;
  boundary(placed, edges);
  Tracing made{{}, edges.size(), edges.empty() ? Rect{} : bounds(placed)};
  for (bool is_closed = true; const Capsule& edge : edges) {
    if (is_closed) made.rings.emplace_back();
    made.rings.back().push_back(edge.a);
    is_closed = edge.b == made.rings.back().front();
  }
  return made;
}

/// By the shoelace formula. Holes wind the other way.
double area_of(const Tracing& outline) {
  double twice = 0;
  for (const std::vector<Vec2>& ring : outline.rings) {
    for (Vec2 from = ring.back(); const Vec2 to : ring) {
      twice += double{from.x} * double{to.y} - double{from.y} * double{to.x};
      from = to;
    }
  }
  return twice / 2;
}

}  // namespace

BakedSprite bake_frame(const Image& sheet, const Frame& frame, const BakeSettings& settings) {
  const Image image = cut_out(sheet, frame);
  const BakeOptions& options = settings.options;
  BakedSprite sprite;
  const Vec2 offset = frame.origin();
  sprite.size = frame.untrimmed.rounded_up();
  sprite.art = Rect::from_xywh(offset.x, offset.y, static_cast<float>(image.size.width),
                               static_cast<float>(image.size.height));
  sprite.solid = solid_texels(image.view(), options.alpha_threshold);
  sprite.pivot = settings.pivot.value_or(
      Vec2{static_cast<float>(frame.untrimmed.x) / 2, static_cast<float>(frame.untrimmed.y) / 2});
  if (settings.preview && sprite.solid > 0) sprite.thumbnail = thumbnail_of(image);

  const std::uint32_t count = settings.rotations.value_or(1);
  const auto proxies_by = [&](BakeMethod method) {
    return bake_rotations(image.view(), count,
                          {sprite.pivot.x - offset.x, sprite.pivot.y - offset.y},
                          {options.max_boxes, options.alpha_threshold, method});
  };
  const auto overshoot = [solid = static_cast<double>(sprite.solid)](double area) {
    return solid > 0 ? (area - solid) / solid : 0;
  };
  for (const Proxy& proxy : proxies_by(options.method)) {
    const std::size_t step = sprite.poses.size();
    sprite.poses.push_back(
        {settings.rotations ? frame.name + "@" + std::to_string(step) : frame.name,
         360.0 * static_cast<double>(step) / count, proxy.translated(offset),
         overshoot(area_of(proxy)), overshoot(area_of(proxy))});
  }
  if (settings.trace) {
    Pose& pose = sprite.poses[0];
    const Outline outline = trace(image.view(), {settings.max_points, options.alpha_threshold});
    pose.outline = tracing_of(outline.at(offset));
    pose.overshoot = overshoot(area_of(*pose.outline));
  }
  if (settings.compare) {
    const std::vector<Proxy> bands = proxies_by(BakeMethod::bands);
    const double hull = hull_area(image, options.alpha_threshold);
    for (std::size_t step = 0; step < count; ++step) {
      Pose& pose = sprite.poses[step];
      pose.bounding_box = overshoot(area_of(Proxy{pose.proxy.bounds()}));
      pose.convex_hull = overshoot(hull);
      pose.bands = overshoot(area_of(bands[step]));
    }
  }
  return sprite;
}

}  // namespace graze::cli
