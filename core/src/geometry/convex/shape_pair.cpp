#include "geometry/convex/shape_pair.hpp"

#include <array>
#include <utility>

#include "base/work.hpp"
#include "geometry/time_span.hpp"

namespace graze::core {

namespace {

Vec origin_for(const GenericShape& partner) {
  const auto* placed = partner.get_if<PlacedOutline>();
  return placed != nullptr ? to_double(placed->position) : Vec{0, 0};
}

/// Some parts of one shape: a node of its tree, or one part of a leaf.
struct Group {
  std::size_t node;
  PartList parts;
  DoubleRect box;
};

class DualTreeSearch {
 public:
  DualTreeSearch(const ShapePair& shapes, Vec at, std::optional<Vec> move, const double& limit,
                 PairVisit visit)
      : shapes_{&shapes.a, &shapes.b},
        apart_(shapes.frame.offset + (shapes.b.shift - shapes.a.shift) - at),
        move_(move),
        limit_(limit),
        visit_(visit) {
    margin_ = (shapes.a.radius + shapes.b.radius) * (1 + tolerance::in_double) +
              (shapes.frame.size + manhattan(apart_) + manhattan(at) + manhattan(shapes.a.shift) +
               manhattan(shapes.b.shift)) *
                  tolerance::in_double;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      const Vec own = unit(shapes_[i / 2]->axis);
      axes_[i] = axis_along(i % 2 == 0 ? own : Vec{-own.y, own.x});
    }
    for (std::size_t which = 0; which < 2; ++which) {
      stretch_[which] = {manhattan(shapes_[which]->map.of_x), manhattan(shapes_[which]->map.of_y)};
    }
  }

  bool run() {
    static constexpr std::uint32_t only = 0;
    const auto root = [](const LocalShape& shape) {
      return Group{0, shape.tree() != nullptr ? shape.tree()->order : PartList(&only, 1),
                   shape.root_box()};
    };
    const Groups roots{root(*shapes_[0]), root(*shapes_[1])};
    const bool ended = key(roots) <= limit_ && descend(roots);
    work.steps += steps_;
    return ended;
  }

 private:
  using Groups = std::array<Group, 2>;

  struct Axis {
    /// The projection onto this axis of each shape's local x and y unit vectors; negated for `a`.
    std::array<Vec, 2> slopes;
    double shift, speed;
  };

  /// What the axes so far prove: a least gap, and the only times at which the groups can meet.
  struct Bounds {
    double apart = -forever;
    TimeSpan time{0, forever};
  };

  Axis axis_along(Vec normal) const {
    const auto slopes = [normal](const Linear& map) {
      return Vec{dot(normal, map.of_x), dot(normal, map.of_y)};
    };
    return {{-slopes(shapes_[0]->map), slopes(shapes_[1]->map)},
            dot(normal, apart_),
            dot(normal, move_.value_or(Vec{}))};
  }

  /// Tests one axis. The projection of the groups' boxes is widened by `low` and `high`.
  void narrow(Bounds& bounds, const Axis& axis, const Groups& groups, double low,
              double high) const {
    low += axis.shift - margin_;
    high += axis.shift + margin_;
    const auto add = [&](double slope, double min, double max) {
      const double least = lesser(slope * min, slope * max);
      const double most = greater(slope * min, slope * max);
      low += least - std::abs(least) * tolerance::in_double;
      high += most + std::abs(most) * tolerance::in_double;
    };
    for (std::size_t which = 0; which < 2; ++which) {
      add(axis.slopes[which].x, groups[which].box.min.x, groups[which].box.max.x);
      add(axis.slopes[which].y, groups[which].box.min.y, groups[which].box.max.y);
    }
    if (axis.speed == 0) {
      bounds.apart = greater(greater(low, -high), bounds.apart);
    } else {
      bounds.time = {greater(lesser(low / axis.speed, high / axis.speed), bounds.time.enter),
                     lesser(greater(low / axis.speed, high / axis.speed), bounds.time.leave)};
    }
  }

  /// Tests the axis across one group's slab. Its box then only covers what rounding leaves over.
  void narrow_by_slab(Bounds& bounds, const Groups& groups, std::size_t which) const {
    const PartTree* tree = shapes_[which]->tree();
    if (tree == nullptr || tree->slabs == nullptr) return;
    const Slab& slab = tree->slabs[groups[which].node];
    if (is_zero(slab.normal)) return;
    const Vec along = shapes_[which]->map({-slab.normal.y, slab.normal.x});
    Axis axis = axis_along(unit({along.y, -along.x}));
    const double factor = dot(axis.slopes[which], slab.normal);
    axis.slopes[which] = axis.slopes[which] - slab.normal * factor;
    narrow(bounds, axis, groups, lesser(factor * slab.low, factor * slab.high),
           greater(factor * slab.low, factor * slab.high));
  }

  /// A lower bound on the gap, or on the time of impact, of any pair from the two groups.
  double key(const Groups& groups) {
    ++steps_;
    Bounds bounds;
    for (const Axis& axis : axes_) narrow(bounds, axis, groups, 0, 0);
    for (std::size_t which = 0; which < 2; ++which) narrow_by_slab(bounds, groups, which);
    if (!move_) return bounds.apart;
    if (bounds.apart <= 0 && bounds.time.enter <= bounds.time.leave) return bounds.time.enter;
    return forever;
  }

  /// Splits the larger group.
  bool descend(const Groups& groups) {
    const auto extent = [&](std::size_t which) {
      return groups[which].parts.size() > 1
                 ? dot(groups[which].box.max - groups[which].box.min, stretch_[which])
                 : -1;
    };
    const std::size_t split = extent(1) >= extent(0) ? 1 : 0;
    const auto& [node, parts, box] = groups[split];
    if (parts.size() == 1) return visit_(groups[0].parts[0], groups[1].parts[0]);

    const LocalShape& shape = *shapes_[split];
    std::array halves{groups, groups};
    if (shape.tree()->is_leaf(parts)) {
      for (std::size_t i = 0; i < parts.size(); ++i) {
        halves[0][split] = {node, parts.subspan(i, 1), shape.part_box(parts[i])};
        if (key(halves[0]) <= limit_ && descend(halves[0])) return true;
      }
      return false;
    }
    halves[0][split] = {2 * node + 1, parts.first(parts.size() / 2), shape.node_box(2 * node + 1)};
    halves[1][split] = {2 * node + 2, parts.subspan(parts.size() / 2),
                        shape.node_box(2 * node + 2)};
    const std::array keys{key(halves[0]), key(halves[1])};
    const std::size_t first = keys[1] < keys[0] ? 1 : 0;
    return (keys[first] <= limit_ && descend(halves[first])) ||
           (keys[1 - first] <= limit_ && descend(halves[1 - first]));
  }

  std::array<const LocalShape*, 2> shapes_;
  std::array<Axis, 4> axes_{};
  std::array<Vec, 2> stretch_{};
  double margin_;
  /// From the origin of `a` to that of `b`.
  Vec apart_;
  std::optional<Vec> move_;
  const double& limit_;
  PairVisit visit_;
  std::uint64_t steps_ = 0;
};

}  // namespace

ShapePair::ShapePair(const GenericShape& first, const GenericShape& second)
    : a(first, origin_for(second)),
      b(second, origin_for(first)),
      frame{b.origin - a.origin, a.rounded_from + b.rounded_from, a.turn_slack + b.turn_slack} {
  a.drop_radius_below(frame.size * tolerance::flat);
  b.drop_radius_below(frame.size * tolerance::flat);
}

ShapePair::ShapePair(Vec from, Vec to, const LocalShape& solid)
    : a(from, to), b(solid), frame{{0, 0}, solid.rounded_from, 0} {}

bool ShapePair::any_near(Vec at, const double& limit, PairVisit visit) const {
  if (!is_valid()) return false;
  return is_compound() ? DualTreeSearch(*this, at, std::nullopt, limit, visit).run() : visit(0, 0);
}

bool ShapePair::any_along(Vec move, const double& limit, PairVisit visit) const {
  if (!is_valid()) return false;
  return is_compound() ? DualTreeSearch(*this, {0, 0}, move, limit, visit).run() : visit(0, 0);
}

std::optional<PartsSeparation> ShapePair::closest(Vec at, double limit) const {
  constexpr int enough = 16;
  std::optional<PartsSeparation> best;
  int overlapping = 0;
  any_near(at, limit, [&](std::size_t i, std::size_t j) {
    const Separation gap = difference(i, j).gap(at);
    if (gap.least <= limit && (!best || gap.most < best->gap.most)) best = {i, j, gap};
    limit = lesser(greater(gap.most, 0.0), limit);
    return gap.is_overlap() && ++overlapping == enough;
  });
  return best;
}

}  // namespace graze::core
