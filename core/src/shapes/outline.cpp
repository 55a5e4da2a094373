// Checks what an outline is made from, and stores its parts.

#include "shapes/outline.hpp"

#include <algorithm>
#include <memory>
#include <numbers>
#include <string>
#include <vector>

#include "base/exact.hpp"
#include "shapes/outline_lanes.hpp"
#include "shapes/part_slabs.hpp"
#include "shapes/polygon.hpp"
#include "shapes/proxy.hpp"
#include "shapes/rigid.hpp"

namespace graze {

using namespace core;

namespace {

/// Everything that an `OutlineData` points into.
class OwnedOutline {
 public:
  OwnedOutline(const Decomposition& from, std::size_t points) : whole_(from.whole) {
    for (const Convex& part : from.parts) {
      corners_.insert(corners_.end(), part.corners.data(), part.corners.data() + part.size);
    }
    std::vector<Rect> boxes;
    std::span<const Corner> rest = corners_;
    for (const Convex& part : from.parts) {
      parts_.push_back({rest.first(part.size), static_cast<float>(part.radius)});
      rest = rest.subspan(part.size);
      boxes.push_back(box_around(parts_.back().corners));
      data.bounds.radius = greater(parts_.back().radius, data.bounds.radius);
    }
    data.parts = parts_;
    data.tree = PartTree::build(boxes, 1, order_, nodes_);
    slabs_ = fit_slabs(parts_, data.tree, nodes_.size());
    if (!slabs_.empty()) data.tree.slabs = slabs_.data();
    data.whole = parts_.size() == 1 ? parts_[0] : OutlinePart{whole_, data.bounds.radius};
    data.points = points;

    const simd::CenteredBox box = centered(nodes_[0]);
    data.bounds = {box, furthest_from({box.x, box.y}, corners_), furthest_from({0, 0}, corners_),
                   data.bounds.radius, 0};
    lay_out_lanes();
  }

  OutlineData data{};

 private:
  void lay_out_lanes() {
    data.first = lane_part(parts_[0]);
    data.part_count = parts_.size();
    data.frame = data.first.box;
    fill_sectors(parts_, data);
    if (parts_.size() == 1) return;
    data.frame = data.bounds.box;
    data.frame.half_height = -data.frame.half_height;
    lane_parts_.reserve(parts_.size());
    for (const OutlinePart& part : parts_) lane_parts_.push_back(lane_part(part));
    data.lane_parts = lane_parts_.data();
    if (parts_.size() > simd::most_lane_parts) return;
    part_boxes_ = std::make_unique<simd::PartBoxes>();
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const simd::CenteredBox& box = lane_parts_[i].box;
      part_boxes_->x[i] = box.x;
      part_boxes_->y[i] = box.y;
      part_boxes_->half_width[i] = box.half_width;
      part_boxes_->half_height[i] = box.half_height;
    }
    data.part_boxes = part_boxes_.get();
  }

  std::vector<Corner> corners_, whole_;
  std::vector<OutlinePart> parts_;
  std::vector<std::uint32_t> order_;
  std::vector<Rect> nodes_;
  std::vector<Slab> slabs_;
  std::vector<simd::LanePart> lane_parts_;
  std::unique_ptr<simd::PartBoxes> part_boxes_;
};

void require_usable(const char* what, std::span<const Vec2> points, float radius) {
  require_few_points(points.size());
  if (!(radius >= 0 && radius < infinity)) {
    misuse(std::string("the radius of the ") + what + " is negative or not finite");
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!finite(points[i]))
      misuse("point " + std::to_string(i) + " of the " + what + " is not finite");
  }
}

Outline outline_of_boxes(std::span<const Rect> boxes) {
  require_few_points(4 * boxes.size());
  Decomposition made;
  for (const Rect& box : boxes) {
    if (!finite(box.min) || !finite(box.max)) misuse("a box of an outline is not finite");
    if (!valid(box)) misuse("a box of an outline has a negative size");
    made.parts.push_back(Convex::box(to_double(box)));
  }
  return outline_of(made, 4 * boxes.size());
}

Outline line_through(const char* what, std::span<const Vec2> points, float radius) {
  require_usable(what, points, radius);
  Decomposition made;
  for (std::size_t from = 0, to = 0; to < points.size(); from = to) {
    const auto goes_on = [&](Vec2 start, Vec2 end, Vec2 next) {
      return turn(start, end, end, next) == 0 &&
             dot(to_double(end) - to_double(start), to_double(next) - to_double(end)) >= 0;
    };
    while (to + 1 < points.size() && goes_on(points[from], points[to], points[to + 1])) ++to;
    made.parts.push_back(
        Convex::segment(to_double(points[from]), to_double(points[to]), double{radius}));
    if (to + 1 == points.size()) break;
  }
  return outline_of(made, points.size());
}

}  // namespace

Outline core::outline_of(const Decomposition& parts, std::size_t points) {
  if (parts.parts.empty()) return {};
  const auto owned = std::make_shared<OwnedOutline>(parts, points);
  Outline made;
  Internals::adopt(made, owned->data, owned);
  return made;
}

void core::require_few_points(std::size_t points) {
  if (points <= max_outline_points) return;
  misuse("an outline of " + std::to_string(points) + " points is over the limit of " +
         std::to_string(max_outline_points));
}

Outline::Outline() noexcept : data_(static_cast<const simd::OutlineLanes*>(&no_outline)) {}

Outline::Outline(const Proxy& proxy)
    : Outline(outline_of_boxes(std::span(boxes_of(&proxy).boxes, proxy.size()))) {}
Outline::Outline(const Rect& rect) : Outline(outline_of_boxes(std::span(&rect, 1))) {}
Outline::Outline(const Circle& circle)
    : Outline(line_through("circle", {&circle.center, 1}, circle.radius)) {}
Outline::Outline(const Capsule& capsule)
    : Outline(line_through("capsule", std::array{capsule.a, capsule.b}, capsule.radius)) {}

Outline Outline::polygon(std::span<const Vec2> points, float radius) {
  require_usable("polygon", points, radius);
  return points.empty() ? Outline() : outline_of(decompose(points, radius), points.size());
}

Outline Outline::chain(std::span<const Vec2> points, float radius) {
  return line_through("chain", points, radius);
}

Outline Outline::region(std::span<const std::vector<Vec2>> rings) {
  std::vector<Vec2> points;
  std::vector<std::size_t> ends;
  for (const std::vector<Vec2>& ring : rings) {
    require_few_points(points.size() + ring.size());
    require_usable(("region's ring " + std::to_string(ends.size())).c_str(), ring, 0);
    points.insert(points.end(), ring.begin(), ring.end());
    ends.push_back(points.size());
  }
  return points.empty() ? Outline() : outline_of(decompose(points, 0, ends), points.size());
}

// The tangents at 24 equal steps of the parameter meet 0.43% of a diameter outside the ellipse.
Outline Outline::ellipse(float width, float height) {
  if (!(width >= 0 && height >= 0 && finite({width, height})))
    misuse("the size of an ellipse is negative or not finite");
  constexpr std::size_t per_quarter = 6;
  constexpr double half_step = std::numbers::pi / (4 * per_quarter);
  // The sides on the axes stay exact, and the other corners allow for their rounding.
  const double outwards = (1 + double{tolerance::edge}) / direction_at(half_step).x;
  std::array<Vec2, 4 * per_quarter> points{};
  for (std::size_t i = 0; i < per_quarter; ++i) {
    const Vec on = direction_at(static_cast<double>(2 * i + 1) * half_step) * outwards;
    const auto [x, y] =
        to_float({lesser(on.x, 1.0) * double{width / 2}, lesser(on.y, 1.0) * double{height / 2}});
    points[i] = {x, y};
    points[2 * per_quarter - 1 - i] = {-x, y};
    points[2 * per_quarter + i] = {-x, -y};
    points[4 * per_quarter - 1 - i] = {x, -y};
  }
  return polygon(points);
}

Outline Outline::box(float width, float height) {
  return Outline(Rect{{-width / 2, -height / 2}, {width / 2, height / 2}});
}

Outline Outline::join(std::span<const Outline> outlines) {
  std::size_t points = 0;
  for (const Outline& outline : outlines) require_few_points(points += data_of(&outline).points);
  Decomposition made;
  for (const Outline& outline : outlines) {
    if (data_of(&outline).points == points) return outline;
    for (const OutlinePart& part : data_of(&outline).parts) {
      Convex& copy = made.parts.emplace_back(Convex{part.corners.size(), double{part.radius}, {}});
      std::copy(part.corners.begin(), part.corners.end(), copy.corners.begin());
    }
  }
  return outline_of(made, points);
}

}  // namespace graze
