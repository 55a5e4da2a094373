// Checks what an outline is made from, and lays out its parts for scalar code and for kernels.

#include "shapes/outline.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/exact.hpp"
#include "shapes/polygon.hpp"
#include "shapes/proxy.hpp"

namespace graze {

using namespace core;

constinit const OutlineData core::no_outline{
    {{{}, {}, 0, 0, not_a_number, 0}, {{}, not_a_number, not_a_number, 0, 0}, {}, nullptr, nullptr},
    {},
    {},
    {},
    0};

namespace {

float rounded_up(double value) {
  const auto near = static_cast<float>(value);
  return double{near} < value ? std::nextafter(near, infinity) : near;
}

Rect box_around(std::span<const Corner> corners) {
  Rect box = no_rect;
  for (const auto& [point, edge] : corners) {
    box = merged(box, {{-rounded_up(-point.x), -rounded_up(-point.y)},
                       {rounded_up(point.x), rounded_up(point.y)}});
  }
  return box;
}

Vec2 center_of(const Rect& box) { return narrow((wide(box.min) + wide(box.max)) * 0.5); }

float furthest_from(Vec2 center, std::span<const Corner> corners) {
  double most = 0;
  for (const Corner& corner : corners) most = greater(length(corner.point - wide(center)), most);
  return rounded_up(most);
}

bool is_box(const OutlinePart& part) {
  const auto is_upright = [](const Corner& own) { return own.edge.x == 0 || own.edge.y == 0; };
  return part.radius == 0 && part.corners.size() == 4 &&
         std::all_of(part.corners.begin(), part.corners.end(), is_upright);
}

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
    data.whole = parts_.size() == 1 ? parts_[0] : OutlinePart{whole_, data.bounds.radius};
    data.points = points;

    const WideRect box = wide(nodes_[0]);
    const Vec2 center = center_of(nodes_[0]);
    const Vec half{greater(box.max.x - double{center.x}, double{center.x} - box.min.x),
                   greater(box.max.y - double{center.y}, double{center.y} - box.min.y)};
    data.bounds = {{center.x, center.y, rounded_up(half.x), rounded_up(half.y)},
                   furthest_from(center, corners_),
                   furthest_from({0, 0}, corners_),
                   data.bounds.radius,
                   0};
    lay_out_lanes(boxes);
  }

  OutlineData data{};

 private:
  simd::LanePart in_lanes(const OutlinePart& part) const {
    simd::LanePart made{{},
                        {},
                        static_cast<float>(part.corners.size() > 1 ? part.corners.size() : 0),
                        part.radius,
                        data.bounds.reach,
                        static_cast<float>(parts_.size())};
    for (std::size_t i = 0; i < simd::most_corners; ++i) {
      const Vec2 point = narrow(part.corners[i < part.corners.size() ? i : 0].point);
      made.x[i] = point.x;
      made.y[i] = point.y;
    }
    return made;
  }

  void lay_out_lanes(const std::vector<Rect>& boxes) {
    const Corner origin{};
    data.only =
        in_lanes(parts_.size() == 1 ? parts_[0] : OutlinePart{{&origin, 1}, data.bounds.radius});
    if (parts_.size() == 1 && is_box(parts_[0])) data.as_box = data.bounds.box;
    if (parts_.size() == 1 || parts_.size() > simd::most_lane_parts) return;
    discs_ = std::make_unique<simd::PartDiscs>();
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      lane_parts_.push_back(in_lanes(parts_[i]));
      const Vec2 center = center_of(boxes[i]);
      discs_->x[i] = center.x;
      discs_->y[i] = center.y;
      discs_->radius[i] = furthest_from(center, parts_[i].corners);
    }
    data.lane_parts = lane_parts_.data();
    data.discs = discs_.get();
  }

  std::vector<Corner> corners_, whole_;
  std::vector<OutlinePart> parts_;
  std::vector<std::uint32_t> order_;
  std::vector<Rect> nodes_;
  std::vector<simd::LanePart> lane_parts_;
  std::unique_ptr<simd::PartDiscs> discs_;
};

Outline outline_of(const Decomposition& parts, std::size_t points) {
  if (parts.parts.empty()) return {};
  const auto owned = std::make_shared<OwnedOutline>(parts, points);
  return Internals::outline(owned->data, owned);
}

void require_few(std::size_t points) {
  if (points <= max_outline_points) return;
  misuse("an outline of " + std::to_string(points) + " points is over the limit of " +
         std::to_string(max_outline_points));
}

void require_usable(const char* what, std::span<const Vec2> points, float radius) {
  require_few(points.size());
  if (!(radius >= 0 && radius < infinity)) {
    misuse(std::string("the radius of the ") + what + " is negative or not finite");
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!finite(points[i]))
      misuse("point " + std::to_string(i) + " of the " + what + " is not finite");
  }
}

Outline outline_of(std::span<const Rect> boxes) {
  require_few(4 * boxes.size());
  Decomposition made;
  for (const Rect& box : boxes) {
    if (!finite(box.min) || !finite(box.max)) misuse("a box of an outline is not finite");
    if (!valid(box)) misuse("a box of an outline has a negative size");
    made.parts.push_back(Convex::box(wide(box)));
  }
  return outline_of(made, 4 * boxes.size());
}

Outline line_through(const char* what, std::span<const Vec2> points, float radius) {
  require_usable(what, points, radius);
  Decomposition made;
  for (std::size_t from = 0, to = 0; to < points.size(); from = to) {
    const auto goes_on = [&](Vec2 start, Vec2 end, Vec2 next) {
      return turn(start, end, end, next) == 0 &&
             dot(wide(end) - wide(start), wide(next) - wide(end)) >= 0;
    };
    while (to + 1 < points.size() && goes_on(points[from], points[to], points[to + 1])) ++to;
    made.parts.push_back(Convex::segment(wide(points[from]), wide(points[to]), double{radius}));
    if (to + 1 == points.size()) break;
  }
  return outline_of(made, points.size());
}

}  // namespace

Outline::Outline() noexcept : data_(static_cast<const simd::OutlineLanes*>(&no_outline)) {}

Outline::Outline(const Proxy& proxy)
    : Outline(outline_of(std::span(boxes_of(&proxy).boxes, proxy.size()))) {}
Outline::Outline(const Rect& rect) : Outline(outline_of(std::span(&rect, 1))) {}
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

Outline Outline::box(float width, float height) {
  return Outline(Rect{{-width / 2, -height / 2}, {width / 2, height / 2}});
}

Outline Outline::join(std::span<const Outline> outlines) {
  std::size_t points = 0;
  for (const Outline& outline : outlines) require_few(points += data_of(&outline).points);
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
