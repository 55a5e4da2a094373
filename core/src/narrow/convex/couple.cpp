#include "narrow/convex/couple.hpp"

#include <array>
#include <utility>

#include "base/work.hpp"
#include "narrow/time_span.hpp"

namespace graze::core {

namespace {

Vec origin_for(const Figure& partner) {
  const auto* placed = partner.get_if<PlacedOutline>();
  return placed != nullptr ? wide(placed->position) : Vec{0, 0};
}

/// Some parts of one side: a node of its tree, or one part of a leaf.
struct Group {
  std::size_t node;
  PartList parts;
  WideRect box;
};

class Search {
 public:
  Search(const Couple& couple, Vec at, std::optional<Vec> move, const double& limit,
         PairVisit visit)
      : sides_{&couple.a, &couple.b}, moving_(move.has_value()), limit_(limit), visit_(visit) {
    const auto size = [](Vec v) { return std::abs(v.x) + std::abs(v.y); };
    const Vec apart = couple.frame.offset + (couple.b.shift - couple.a.shift) - at;
    margin_ =
        (couple.a.radius + couple.b.radius) * (1 + tolerance::in_double) +
        (couple.frame.size + size(apart) + size(at) + size(couple.a.shift) + size(couple.b.shift)) *
            tolerance::in_double;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      const Vec own = unit(sides_[i / 2]->axis);
      const Vec n = i % 2 == 0 ? own : Vec{-own.y, own.x};
      const auto slopes = [n](const Linear& map) {
        return Vec{dot(n, map.of_x), dot(n, map.of_y)};
      };
      axes_[i] = {-slopes(couple.a.map), slopes(couple.b.map), dot(n, apart),
                  dot(n, move.value_or(Vec{}))};
    }
    for (std::size_t side = 0; side < 2; ++side) {
      stretch_[side] = {size(sides_[side]->map.of_x), size(sides_[side]->map.of_y)};
    }
  }

  bool run() {
    static constexpr std::uint32_t only = 0;
    const auto root = [](const Side& side) {
      return Group{0, side.tree() != nullptr ? side.tree()->order : PartList(&only, 1),
                   side.root_box()};
    };
    const Groups roots{root(*sides_[0]), root(*sides_[1])};
    const bool ended = key(roots) <= limit_ && descend(roots);
    work.steps += steps_;
    return ended;
  }

 private:
  using Groups = std::array<Group, 2>;

  struct Axis {
    /// What one unit of each side's own x and y adds to the difference, along it.
    Vec of_a, of_b;
    double shift, speed;
  };

  /// No more than the gap, or the time, of any pair from the two groups.
  double key(const Groups& groups) {
    ++steps_;
    double apart = -forever;
    TimeSpan time{0, forever};
    for (const Axis& axis : axes_) {
      double low = axis.shift - margin_;
      double high = axis.shift + margin_;
      const auto add = [&](double slope, double min, double max) {
        const double least = lesser(slope * min, slope * max);
        const double most = greater(slope * min, slope * max);
        low += least - std::abs(least) * tolerance::in_double;
        high += most + std::abs(most) * tolerance::in_double;
      };
      add(axis.of_a.x, groups[0].box.min.x, groups[0].box.max.x);
      add(axis.of_a.y, groups[0].box.min.y, groups[0].box.max.y);
      add(axis.of_b.x, groups[1].box.min.x, groups[1].box.max.x);
      add(axis.of_b.y, groups[1].box.min.y, groups[1].box.max.y);
      if (axis.speed == 0) {
        apart = greater(greater(low, -high), apart);
      } else {
        time = {greater(lesser(low / axis.speed, high / axis.speed), time.enter),
                lesser(greater(low / axis.speed, high / axis.speed), time.leave)};
      }
    }
    if (!moving_) return apart;
    if (apart <= 0 && time.enter <= time.leave) return time.enter;
    return forever;
  }

  /// Splits the larger group.
  bool descend(const Groups& groups) {
    const auto extent = [&](std::size_t side) {
      return groups[side].parts.size() > 1
                 ? dot(groups[side].box.max - groups[side].box.min, stretch_[side])
                 : -1;
    };
    const std::size_t split = extent(1) >= extent(0) ? 1 : 0;
    const auto& [node, parts, box] = groups[split];
    if (parts.size() == 1) return visit_(groups[0].parts[0], groups[1].parts[0]);

    const Side& side = *sides_[split];
    std::array halves{groups, groups};
    if (side.tree()->is_leaf(parts)) {
      for (std::size_t i = 0; i < parts.size(); ++i) {
        halves[0][split] = {node, parts.subspan(i, 1), side.part_box(parts[i])};
        if (key(halves[0]) <= limit_ && descend(halves[0])) return true;
      }
      return false;
    }
    halves[0][split] = {2 * node + 1, parts.first(parts.size() / 2), side.node_box(2 * node + 1)};
    halves[1][split] = {2 * node + 2, parts.subspan(parts.size() / 2), side.node_box(2 * node + 2)};
    const std::array keys{key(halves[0]), key(halves[1])};
    const std::size_t first = keys[1] < keys[0] ? 1 : 0;
    return (keys[first] <= limit_ && descend(halves[first])) ||
           (keys[1 - first] <= limit_ && descend(halves[1 - first]));
  }

  std::array<const Side*, 2> sides_;
  std::array<Axis, 4> axes_{};
  std::array<Vec, 2> stretch_{};
  double margin_;
  bool moving_;
  const double& limit_;
  PairVisit visit_;
  std::uint64_t steps_ = 0;
};

}  // namespace

Couple::Couple(const Figure& first, const Figure& second)
    : a(first, origin_for(second)),
      b(second, origin_for(first)),
      frame{b.origin - a.origin, a.rounded_from + b.rounded_from} {
  a.drop_radius_below(frame.size * tolerance::flat);
  b.drop_radius_below(frame.size * tolerance::flat);
}

Couple::Couple(Vec from, Vec to, const Side& solid)
    : a(from, to), b(solid), frame{{0, 0}, solid.rounded_from} {}

bool Couple::any_near(Vec at, const double& limit, PairVisit visit) const {
  if (!is_valid()) return false;
  return is_compound() ? Search(*this, at, std::nullopt, limit, visit).run() : visit(0, 0);
}

bool Couple::any_on_way(Vec move, const double& limit, PairVisit visit) const {
  if (!is_valid()) return false;
  return is_compound() ? Search(*this, {0, 0}, move, limit, visit).run() : visit(0, 0);
}

std::optional<PartsGap> Couple::closest(Vec at, double limit) const {
  constexpr int enough = 16;
  std::optional<PartsGap> best;
  int overlapping = 0;
  any_near(at, limit, [&](std::size_t i, std::size_t j) {
    const Gap gap = difference(i, j).gap(at);
    if (gap.least <= limit && (!best || gap.most < best->gap.most)) best = {i, j, gap};
    limit = lesser(greater(gap.most, 0.0), limit);
    return gap.is_overlap() && ++overlapping == enough;
  });
  return best;
}

}  // namespace graze::core
