#include "geometry/convex/seams.hpp"

#include <algorithm>
#include <array>

namespace graze::core {

namespace {

constexpr double no_gap = 0;

/// The directions anticlockwise from `start` to `end`, all of unit length.
struct Wedge {
  Vec start, end;

  static bool is_left_of(Vec direction, Vec other) {
    return cross(other, direction) > tolerance::touching;
  }

  bool holds(Vec direction) const {
    const bool past_start = is_left_of(direction, start);
    const bool before_end = is_left_of(end, direction);
    return is_left_of(end, start) || dot(start, end) > 1 - tolerance::touching
               ? past_start && before_end
               : past_start || before_end;
  }
  bool starts_at(Vec direction) const {
    return dot(start, direction) > 0 && std::abs(cross(start, direction)) <= tolerance::touching;
  }
};

/// A list of fixed capacity for what meets in one point. Further items are dropped.
template <class T>
struct SmallList {
  std::array<T, 32> items;
  std::size_t size = 0;

  /// Returns whether the list is now full.
  bool add(const T& item) {
    if (size < items.size()) items[size++] = item;
    return size == items.size();
  }
  const T* begin() const { return items.data(); }
  const T* end() const { return items.data() + size; }
};

/// The directions of the segments that end at the point.
SmallList<Vec> spokes(const LocalShape& solid, Vec point) {
  const ShapePair shapes(point, point, solid);
  SmallList<Vec> found;
  shapes.any_near({0, 0}, no_gap, [&](std::size_t /*i*/, std::size_t j) {
    const Convex part = solid.part(j);
    for (std::size_t end = 0; part.is_thin() && part.size == 2 && end < 2; ++end) {
      if (length(part[end].point - point) <= shapes.frame.noise_at({0, 0}))
        return found.add(unit(part[end].edge));
    }
    return false;
  });
  return found;
}

}  // namespace

SeamRules seam_rules(const GenericShape& generic) {
  if (generic.get_if<Capsule>() != nullptr) return {{0, 0}, double{tolerance::edge}, true};
  const auto* placed = generic.get_if<PlacedOutline>();
  if (placed == nullptr) return {{0, 0}, 0, false};
  const auto size = [](Vec2 v) { return Vec{std::abs(double{v.x}), std::abs(double{v.y})}; };
  const Vec turn = size({placed->rotation.cos, placed->rotation.sin});
  const Vec reach = size(placed->scale) * double{data_of(placed->outline).bounds.reach};
  const double tilt = turn.x != 0 && turn.y != 0 ? tolerance::turned_seam : 0;
  constexpr double placing = tolerance::edge / 2;
  return {Vec{dot(turn, reach), dot({turn.y, turn.x}, reach)} * tilt +
              size(placed->position) * (placing / 2),
          placing, true};
}

SeamTest::SeamTest(const LocalShape& solid, Vec from, Vec move, const SeamRules& rules)
    : solid_(solid),
      from_(from),
      move_(move),
      direction_(unit(move)),
      length_(length(move)),
      frame_{{0, 0}, solid.rounded_from, 0},
      rules_(rules) {}

double SeamTest::slack_at(Vec corner, Vec direction) const {
  const Vec place = corner + solid_.origin;
  return std::abs(direction.x) * (rules_.slack.x + std::abs(place.x) * rules_.corner_slack) +
         std::abs(direction.y) * (rules_.slack.y + std::abs(place.y) * rules_.corner_slack);
}

LineContact SeamTest::touch_of(const Convex& part) const {
  if (part.is_thin() && !rules_.thin_parts) return {};
  // Each corner's signed distance to the left of the line, and its error bound.
  std::array<double, simd::most_corners> left{};
  std::array<double, simd::most_corners> noise{};
  bool on_left = false;
  bool on_right = false;
  for (std::size_t i = 0; i < part.size; ++i) {
    const Vec away = part[i].point - from_;
    left[i] = cross(direction_, away);
    noise[i] = frame_.noise_along(perpendicular(direction_), away) +
               slack_at(part[i].point, {direction_.y, direction_.x});
    on_left = on_left || left[i] + part.radius > noise[i];
    on_right = on_right || left[i] - part.radius < -noise[i];
  }
  if (on_left && on_right) return {};

  LineContact found{on_left    ? LineContact::Kind::left
                    : on_right ? LineContact::Kind::right
                               : LineContact::Kind::along,
                    forever, -forever, forever};
  bool inner_start = false;
  bool inner_end = false;
  for (std::size_t i = 0; i < part.size; ++i) {
    if (std::abs(left[i]) - part.radius > noise[i]) continue;
    const double along = dot(part[i].point - from_, direction_);
    const double error = frame_.noise_at(part[i].point - from_);
    inner_start = inner_start || along > error;
    inner_end = inner_end || along < length_ - error;
    found.low = lesser(along - error - slack_at(part[i].point, direction_), found.low);
    found.high = greater(along + error + slack_at(part[i].point, direction_), found.high);
    found.start = lesser(along > frame_.noise_at({0, 0}) ? along : 0, found.start);
  }
  return inner_start && inner_end ? found : LineContact{};
}

void SeamTest::for_each_touch(double low, double high, LineContactVisit visit) const {
  const auto take = [&](std::size_t /*i*/, std::size_t j) {
    const LineContact found = touch_of(solid_.part(j));
    if (found.kind != LineContact::Kind::none) visit(found);
    return false;
  };
  if (solid_.size == 1) {
    take(0, 0);
    return;
  }
  const auto at = [&](double distance) {
    return from_ + direction_ * clamp(distance, 0.0, length_);
  };
  const double reach = rules_.slack.x + rules_.slack.y +
                       (length(solid_.origin) + solid_.rounded_from) * 2 * rules_.corner_slack;
  ShapePair(at(low), at(high), solid_).any_near({0, 0}, reach, take);
}

bool SeamTest::is_cut() const {
  const ShapePair shapes(from_, from_ + move_, solid_);
  return shapes.any_near({0, 0}, no_gap, [&](std::size_t /*i*/, std::size_t j) {
    return shapes.difference(0, j).gap({0, 0}).is_overlap();
  });
}

std::optional<double> SeamTest::first_pinch() const {
  if (solid_.size < 2) return std::nullopt;
  const std::optional<LineContact> found =
      core::first_pinch([this](double low, double high, LineContactVisit visit) {
        for_each_touch(low, high, visit);
      });
  return found ? std::optional(found->start / length_) : std::nullopt;
}

std::optional<Vec> front_end(const Convex& part, Vec move) {
  if (!part.is_thin()) return std::nullopt;
  if (part.size == 1) return part[0].point;
  if (std::abs(cross(unit(part[0].edge), unit(move))) > tolerance::turned_seam) return std::nullopt;
  return part[dot(part[0].edge, move) > 0 ? 1 : 0].point;
}

// Each part at the point fills a wedge. The wedges cover a full turn if each ends inside another.
bool is_buried(const LocalShape& solid, Vec point) {
  const ShapePair shapes(point, point, solid);
  SmallList<Wedge> wedges;
  shapes.any_near({0, 0}, no_gap, [&](std::size_t /*i*/, std::size_t j) {
    const MinkowskiDifference part = shapes.difference(0, j);
    const Separation gap = part.gap({0, 0});
    if (gap.is_apart() || part.is_thin) return false;
    const auto is_on = [](const Face& face) { return std::abs(face.height) <= face.noise; };
    for (std::size_t i = 0; i < part.size() && part.radius == 0; ++i) {
      if (is_on(part[i]) && is_on(part.before(i)))
        return wedges.add({part[i].along(), -part.before(i).along()});
    }
    return wedges.add({{-gap.normal.y, gap.normal.x}, {gap.normal.y, -gap.normal.x}});
  });
  return wedges.size > 1 && std::all_of(wedges.begin(), wedges.end(), [&](const Wedge& own) {
           return std::any_of(wedges.begin(), wedges.end(), [&](const Wedge& other) {
             return &other != &own && (other.holds(own.end) || other.starts_at(own.end));
           });
         });
}

bool cross_in_joint(const LocalShape& a, Vec in_a, const LocalShape& b, Vec in_b) {
  const SmallList<Vec> own = spokes(a, in_a);
  const SmallList<Vec> others = spokes(b, in_b);
  const auto entered = [&](const Wedge& wedge) {
    return std::any_of(others.begin(), others.end(), [&](Vec spoke) { return wedge.holds(spoke); });
  };
  for (std::size_t i = 0; i < own.size; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (entered({own.items[i], own.items[j]}) && entered({own.items[j], own.items[i]}))
        return true;
    }
  }
  return false;
}

}  // namespace graze::core
