// A closed form for the commonest move of a platform game. If a round foot rests on one line before
// and after its step, and no solid within reach rises above that line, the body follows the line.

#include "mover/walk_fast.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "base/work.hpp"
#include "mover/move_one.hpp"

namespace graze::core {

namespace {

/// An edge of a solid that a body can stand on. Points are relative to the start of the foot.
struct FloorEdge {
  Vec normal, from, to;
  const Solid* solid;

  double height_of(Vec point) const { return dot(normal, point - from); }
  /// How far a point lies beyond the nearer end, along the edge. Negative between the ends.
  double overshoot(Vec point) const {
    return greater(cross(point - from, normal), cross(normal, point - to));
  }
};

/// The few sharp, still parts around a body.
class NearParts {
 public:
  explicit NearParts(double up) : up_(up) {}

  /// Returns false if a solid near the region moves, or if the parts in it are many, round,
  /// one-way or belts.
  bool find(const SolidGroups& groups, Vec origin, const DoubleRect& region) {
    const Rect box = PaddedBox({to_float(origin + region.min), to_float(origin + region.max)}).box;
    bool simple = true;
    groups.visit_along(box, {0, 0}, [&](const Solid& solid, const ShapeRef& shape) {
      ++work.steps;
      if (!is_zero(solid.move) || solid.turn != 0) {
        simple = !may_reach(solid, shape, {origin + region.min, origin + region.max});
        return simple ? 1.0 : -1.0;
      }
      simple = for_each_part(shape, origin, box, {0, 0}, 1, [&](std::size_t, const Convex& part) {
        if (!meet(box_around(part), region)) return true;
        if (size_ == parts_.size() || solid.one_way || solid.belt != 0 || part.radius > 0)
          return false;
        return add(solid, part);
      });
      return simple ? 1.0 : -1.0;
    });
    return simple;
  }

  /// The edges that face up.
  std::span<const FloorEdge> tops() const { return {tops_.data(), top_count_}; }

  /// The greatest height above a line of the parts that have no top for which `is_far(top)` holds.
  template <class IsFar>
  double highest_above(const FloorEdge& line, IsFar is_far) const {
    double most = -forever;
    for (const Part& part : std::span(parts_.data(), size_)) {
      double own = -forever;
      for (std::size_t k = 0; k < part.size; ++k)
        own = greater(line.height_of(part.points[k]), own);
      if (own > 0 && std::any_of(part.first_top, part.end_top, is_far)) continue;
      most = greater(own, most);
    }
    return most;
  }

 private:
  struct Part {
    Solid solid;
    std::size_t size;
    std::array<Vec, simd::most_corners> points;
    const FloorEdge *first_top, *end_top;
  };

  bool add(const Solid& solid, const Convex& from) {
    Part& part = parts_[size_++];
    part.solid = solid;
    part.size = from.size;
    part.first_top = tops_.data() + top_count_;
    for (std::size_t k = 0; k < from.size; ++k) {
      part.points[k] = from[k].point;
      if (!(from[k].edge.x * up_ < 0)) continue;
      if (top_count_ == tops_.size()) return false;
      tops_[top_count_++] = {outward_normal(from[k].edge), from[k].point,
                             from[k + 1 == from.size ? 0 : k + 1].point, &part.solid};
    }
    part.end_top = tops_.data() + top_count_;
    return true;
  }

  double up_;
  std::array<Part, 8> parts_;
  std::array<FloorEdge, 16> tops_;
  std::size_t size_ = 0, top_count_ = 0;
};

class RoundWalker {
 public:
  RoundWalker(const Capsule& body, const MoverConfig& config)
      : config_(config), radius_(body.radius), near_(config.up) {
    const bool a_is_lower = double{body.a.y - body.b.y} * config.up < 0;
    foot_ = a_is_lower ? body.a : body.b;
    head_ = to_double(a_is_lower ? body.b : body.a) - to_double(foot_);
    magnitude_ = to_double(anchor(body, {})) + Vec{radius_, radius_};
    size_ = greater(std::abs(head_.x), std::abs(head_.y)) + 2 * radius_;
    skin_ = skin_for(magnitude_, size_);
  }

  /// Finds the edge that the foot ends on, and the exact travel. False if there is no closed form.
  bool plan(Vec delta, const SolidGroups& groups) {
    const double margin = skin_ * tolerance::probe_in_skins;
    // A NaN fails these too.
    if (!(std::abs(delta.x) < size_ && delta.y * config_.up <= 0 && 4 * margin < radius_ &&
          magnitude_.x + magnitude_.y + std::abs(delta.y) < double{tolerance::usual_number}))
      return false;
    const double most_rise = std::abs(delta.x) * lesser(config_.max_slope, 2.0);
    const Vec reach{radius_ + margin, radius_ + margin + most_rise};
    const DoubleRect axis = merged(head_, {{0, 0}, {0, 0}});
    if (!near_.find(groups, to_double(foot_),
                    {axis.min - reach + Vec{lesser(delta.x, 0.0), 0},
                     axis.max + reach + Vec{greater(delta.x, 0.0), 0}}))
      return false;

    const std::optional<FloorEdge> start = edge_under({0, 0});
    if (!start) return false;
    const Vec normal = start->normal;
    const double rise = -delta.x * normal.x / normal.y;
    const std::optional<FloorEdge> end = edge_under({delta.x, rise});
    if (!end || std::abs(rise) > most_rise || !joins(*start, *end)) return false;
    above_ = near_.highest_above(*end, [&](const FloorEdge& top) {
      const double nearest =
          lesser(dot(head_, top.normal), 0.0) + top.height_of({0, 0}) +
          lesser(lesser(delta.x * top.normal.x, dot({delta.x, rise}, top.normal)), 0.0);
      return nearest > radius_ + margin;
    });
    if (above_ > skin_) return false;

    // As in `MoveSolver`: the body climbs along the floor or goes straight on, and then snaps down.
    const bool climbs = rise * config_.up > 0;
    travel_ = {delta.x, climbs ? rise : 0};
    const double gap = end->height_of(travel_) - radius_;
    const double drop =
        gap > size_along(normal) * tolerance::resting ? gap / std::abs(normal.y) : 0;
    if (drop > std::abs(delta.y) + config_.snap_distance + skin_) return false;
    travel_.y -= drop * config_.up;
    floor_ = *end;
    hits_floor_ = delta.y != 0 || drop > 0 || (climbs && start->solid != end->solid);
    return true;
  }

  /// As `fix_rounding`, for the one edge. Fills in the result if the rounded body is clear.
  bool finish(const ShapeRef& shape, const SolidGroups& groups, MoveResult& result) const {
    const Vec normal = floor_.normal;
    // Circles and rects are tested in float, and other pairs far more finely.
    const double doubt = shape.get_if<Circle>() != nullptr || is_zero(head_)
                             ? skin_ + radius_ * double{tolerance::rim}
                             : (magnitude_.x + magnitude_.y + length(floor_.to - floor_.from)) *
                                   tolerance::in_double;
    Vec travel = travel_;
    for (int tries = 1; tries <= 3; ++tries) {
      const Vec place = to_double(moved(foot_, to_float(travel))) - to_double(foot_);
      const double gap = floor_.height_of(place) - radius_;
      if (gap > doubt ||
          (gap > -doubt &&
           !groups.overlaps(moved(GenericShape(shape), to_float(travel)), *floor_.solid))) {
        if (gap > touch_at(normal) || !is_only_contact(place, doubt)) return false;
        report(to_float(travel), result);
        return true;
      }
      const double step = size_along(normal) * tolerance::push_step * tries;
      travel.y = place.y + (greater(-gap, 0.0) + step) / normal.y;
    }
    return false;
  }

 private:
  double size_along(Vec normal) const {
    return std::abs(normal.x) * magnitude_.x + std::abs(normal.y) * magnitude_.y;
  }
  double touch_at(Vec normal) const {
    return lesser(skin_for({size_along(normal), 0}, size_), skin_) * tolerance::touch_in_skins;
  }

  /// The one floor that the foot touches at a place, with the rest of the body well above it.
  std::optional<FloorEdge> edge_under(Vec place) const {
    std::optional<FloorEdge> found;
    int count = 0;
    for (const FloorEdge& edge : near_.tops()) {
      const double gap = edge.height_of(place) - radius_;
      if (gap < -skin_ || gap > touch_at(edge.normal) || edge.overshoot(place) > 0) continue;
      found = edge;
      ++count;
    }
    if (count != 1 || !config_.is_floor(found->normal) ||
        !(is_zero(head_) || dot(head_, found->normal) > skin_ * tolerance::probe_in_skins))
      return std::nullopt;
    return found;
  }

  /// Whether two edges are one, or the one goes on where the other ends.
  bool joins(const FloorEdge& p, const FloorEdge& q) const {
    return std::abs(cross(p.normal, q.normal)) <= tolerance::same_slope &&
           lesser(p.overshoot(q.from), p.overshoot(q.to)) <= skin_;
  }

  /// Whether the foot is clear of the other parts, which rounding may leave just above the line.
  bool is_only_contact(Vec place, double doubt) const {
    const double inside = -floor_.overshoot(place);
    const double gap = floor_.height_of(place) - radius_;
    const double exact = skin_ * double{tolerance::rounding};
    const bool is_far_from_joints = inside * inside > 4 * radius_ * skin_;
    return inside > 0 &&
           (above_ <= exact ? is_far_from_joints || gap > doubt : gap > above_ + doubt);
  }

  void report(Vec2 travel, MoveResult& result) const {
    set_free(travel, result);
    result.on_floor = true;
    result.floor_normal = to_float(floor_.normal);
    result.floor_group = floor_.solid->group;
    result.floor_index = floor_.solid->index;
    if (hits_floor_)
      Internals::append(result.hits) = {result.floor_group, result.floor_index,
                                        result.floor_normal};
  }

  const MoverConfig& config_;
  double radius_;
  /// The centre of the lower end, and the other end's from there.
  Vec2 foot_;
  Vec head_;
  /// As in `Body`.
  Vec magnitude_;
  double size_, skin_;

  NearParts near_;
  FloorEdge floor_{};
  /// How far any part in reach rises above the line of that edge.
  double above_ = 0;
  Vec travel_{};
  bool hits_floor_ = false;
};

}  // namespace

bool walk_fast(const ShapeRef& shape, Vec2 delta, const SolidGroups& groups,
               const MoverConfig& config, MoveResult& result) {
  const auto* circle = shape.get_if<Circle>();
  const auto* capsule = shape.get_if<Capsule>();
  if ((circle == nullptr && capsule == nullptr) || config.drop_through) return false;
  const Capsule body =
      circle != nullptr ? Capsule{circle->center, circle->center, circle->radius} : *capsule;
  if (!can_move(body)) return false;
  RoundWalker walker(body, config);
  return walker.plan(to_double(delta), groups) && walker.finish(shape, groups, result);
}

}  // namespace graze::core
