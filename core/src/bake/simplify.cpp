// Greedy outward simplification, as in progressive hulls (Sander and others, 2000). Each step takes
// away a corner for the least added area: it cuts across a hollow, fills a triangular hole, or
// drops an edge and extends its neighbours. Rings that are close are joined, so that more steps can
// follow. The search runs in rounds under a rising limit on the area, and a step that was blocked
// is tried again in the next.

#include "bake/simplify.hpp"

#include <array>
#include <queue>
#include <tuple>

#include "bake/edge_grid.hpp"
#include "base/heap_sort.hpp"

namespace graze::baking {

namespace {

/// Floats hold every point of the lattice up to here.
constexpr double most_coordinate = 1 << 23;

int side_of(LatticePoint a, LatticePoint b, LatticePoint point) {
  const std::int64_t area = twice_area(a, b, point);
  return area > 0 ? 1 : area < 0 ? -1 : 0;
}

bool lies_on(LatticePoint a, LatticePoint b, LatticePoint point) {
  return twice_area(a, b, point) == 0 && std::min(a.x, b.x) <= point.x &&
         point.x <= std::max(a.x, b.x) && std::min(a.y, b.y) <= point.y &&
         point.y <= std::max(a.y, b.y);
}

bool cross_properly(LatticePoint a, LatticePoint b, LatticePoint c, LatticePoint d) {
  return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

/// By the even-odd rule, with the boundary.
bool encloses(std::span<const LatticePoint> polygon, LatticePoint point) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const LatticePoint p = polygon[i];
    const LatticePoint q = polygon[i + 1 == polygon.size() ? 0 : i + 1];
    if (lies_on(p, q, point)) return true;
    if ((p.y > point.y) != (q.y > point.y) && (twice_area(p, q, point) > 0) == (q.y > p.y))
      inside = !inside;
  }
  return inside;
}

class Simplifier {
 public:
  Simplifier(const Rings& rings, std::size_t max_points) : max_points_(max_points) {
    for (const std::vector<LatticePoint>& ring : rings) {
      const auto first = static_cast<Id>(corners_.size());
      const auto size = static_cast<Id>(ring.size());
      for (Id i = 0; i < size; ++i) {
        corners_.push_back({ring[i], first + (i + size - 1) % size, first + (i + 1) % size, first});
        alive_.push_back(first + i);
      }
    }
    count_ = corners_.size();
    rings_ = rings.size();
  }

  bool run() {
    constexpr double growth = 1.5;
    constexpr double largest = 16 * most_coordinate * most_coordinate;
    for (limit_ = steps_per_texel * steps_per_texel; count_ > max_points_; limit_ *= growth) {
      const std::size_t before = count_ + rings_;
      begin_round();
      take_steps();
      if (count_ > max_points_) join_rings();
      if (limit_ > largest && count_ + rings_ == before) return false;
    }
    return true;
  }

  Rings rings() && {
    Rings made;
    for (const Id first : alive_) {
      if (!corners_[first].is_alive) continue;
      std::vector<LatticePoint>& ring = made.emplace_back();
      for (Id at = first; std::exchange(corners_[at].is_alive, false); at = next(at))
        ring.push_back(point(at));
    }
    return made;
  }

 private:
  /// Names a corner, and the edge that starts there.
  using Id = std::uint32_t;

  struct RingCorner {
    LatticePoint point;
    Id previous, next;
    /// A corner of the same ring, which leads to one that names itself (union-find).
    Id ring;
    /// Counts the changes nearby, each of which makes the corner's queued steps stale.
    std::uint32_t version = 0;
    bool is_alive = true;
  };

  enum class Kind : std::uint8_t { cut, extend };

  /// A cost is twice the added area, for each corner that goes.
  struct Step {
    double cost;
    Id at;
    Kind kind;
    std::uint32_t version;

    bool operator<(const Step& other) const {
      return std::tie(other.cost, other.at, other.kind) < std::tie(cost, at, kind);
    }
  };

  LatticePoint point(Id at) const { return corners_[at].point; }
  Id next(Id at) const { return corners_[at].next; }
  Id previous(Id at) const { return corners_[at].previous; }
  bool is_triangle(Id at) const { return next(next(at)) == previous(at); }

  Id ring_of(Id at) {
    while (corners_[at].ring != at) at = corners_[at].ring = corners_[corners_[at].ring].ring;
    return at;
  }

  void begin_round() {
    std::erase_if(alive_, [this](Id at) { return !corners_[at].is_alive; });
    LatticePoint min = point(alive_[0]);
    LatticePoint max = min;
    for (const Id at : alive_) {
      min = {std::min(min.x, point(at).x), std::min(min.y, point(at).y)};
      max = {std::max(max.x, point(at).x), std::max(max.y, point(at).y)};
    }
    grid_.reset(min, max, alive_.size());
    for (const Id at : alive_) {
      grid_.add(at, point(at), point(next(at)));
      queue_steps(at);
    }
  }

  /// Where the edges before and after an edge meet, if that adds area and shortens neither to
  /// nothing.
  struct Apex {
    double x, y, cost;
  };

  std::optional<Apex> apex_of(Id edge) const {
    const auto [a, b, c, d] =
        std::array{point(previous(edge)), point(edge), point(next(edge)), point(next(next(edge)))};
    const auto bend = static_cast<double>(twice_area(a, b, {a.x + d.x - c.x, a.y + d.y - c.y}));
    if (bend == 0 || is_triangle(edge)) return std::nullopt;
    const auto at_b = static_cast<double>(twice_area(a, b, c));
    const double beyond_b = static_cast<double>(twice_area(b, c, d)) / bend;
    const Apex apex{b.x + beyond_b * (b.x - a.x), b.y + beyond_b * (b.y - a.y), beyond_b * at_b};
    const bool is_usable = apex.cost > 0 && beyond_b > -1 && at_b / bend > -1 &&
                           std::max(std::abs(apex.x), std::abs(apex.y)) < most_coordinate - 4;
    return is_usable ? std::optional(apex) : std::nullopt;
  }

  void queue_steps(Id at) {
    const std::uint32_t version = ++corners_[at].version;
    const auto hollow =
        static_cast<double>(-twice_area(point(previous(at)), point(at), point(next(at))));
    const double cost = is_triangle(at) ? hollow / 3 : hollow;
    if (cost >= 0 && cost <= limit_) steps_.push({cost, at, Kind::cut, version});
    // An extension leaves room that no later step takes back. The surcharge lets cuts turn the
    // texels' stairs into slopes first, which saves a third of the overshoot.
    const std::optional<Apex> apex = apex_of(at);
    const double charged = apex ? 1.5 * apex->cost + 2 * steps_per_texel * steps_per_texel : 0;
    if (apex && charged <= limit_) steps_.push({charged, at, Kind::extend, version});
  }

  void take_steps() {
    while (!steps_.empty() && count_ > max_points_) {
      const Step step = steps_.top();
      steps_.pop();
      if (!corners_[step.at].is_alive || corners_[step.at].version != step.version) continue;
      if (step.kind == Kind::cut) {
        cut(step.at);
      } else {
        extend(step.at);
      }
    }
  }

  /// Whether a polygon may become solid. Its corners, but for a new one, are `own`. Its first
  /// `new_edges` edges are new, and with a `stride` of 2 only every other one of those.
  bool is_free(std::span<const LatticePoint> polygon, std::initializer_list<Id> own,
               std::size_t new_edges, std::size_t stride = 1) const {
    const auto is_own = [&](Id at) { return std::find(own.begin(), own.end(), at) != own.end(); };
    return !grid_.any_near(polygon, 0, [&](Id edge) {
      if (!corners_[edge].is_alive) return false;
      const LatticePoint from = point(edge);
      const LatticePoint to = point(next(edge));
      if (!is_own(edge) && encloses(polygon, from)) return true;
      for (std::size_t i = 0; i < new_edges; i += stride) {
        if (cross_properly(polygon[i], polygon[i + 1], from, to)) return true;
      }
      // A new corner may lie on an edge that it replaces, but on no other.
      const bool is_replaced = is_own(edge) && edge != *std::prev(own.end());
      return new_edges == 2 && !is_replaced && lies_on(from, to, polygon[1]);
    });
  }

  void link(Id from, Id to) {
    corners_[from].next = to;
    corners_[to].previous = from;
    grid_.add(from, point(from), point(to));
  }

  void remove(Id at) {
    corners_[at].is_alive = false;
    --count_;
  }

  /// Queues the steps that depend on the edges from `first` up to `last`.
  void requeue(Id first, Id last) {
    queue_steps(previous(first));
    for (Id at = first; at != last; at = next(at)) queue_steps(at);
    queue_steps(last);
  }

  void cut(Id at) {
    const Id before = previous(at);
    const Id after = next(at);
    const std::array triangle{point(before), point(after), point(at)};
    if (twice_area(triangle[0], triangle[1], triangle[2]) != 0 &&
        !is_free(triangle, {before, at, after}, 1))
      return;
    const bool fills_hole = is_triangle(at);
    remove(at);
    if (fills_hole) {
      remove(before);
      remove(after);
      --rings_;
    } else {
      link(before, after);
      requeue(before, after);
    }
  }

  /// The lattice point near an apex that adds least area, and leaves all three edges inside.
  std::optional<LatticePoint> rounded_out(const Apex& apex,
                                          const std::array<LatticePoint, 4>& chain) const {
    const auto [a, b, c, d] = chain;
    const int bend = side_of(a, b, {a.x + d.x - c.x, a.y + d.y - c.y});
    std::optional<LatticePoint> best;
    for (std::int32_t i = 0; i < 36; ++i) {
      const LatticePoint near{static_cast<std::int32_t>(std::floor(apex.x)) + i % 6 - 2,
                              static_cast<std::int32_t>(std::floor(apex.y)) + i / 6 - 2};
      if (side_of(a, b, near) > 0 || side_of(c, d, near) > 0 || side_of(b, c, near) >= 0 ||
          side_of(a, near, d) != bend)
        continue;
      if (!best || twice_area(a, near, d) < twice_area(a, *best, d)) best = near;
    }
    return best;
  }

  void extend(Id edge) {
    const std::array ids{previous(edge), edge, next(edge), next(next(edge))};
    const std::array chain{point(ids[0]), point(ids[1]), point(ids[2]), point(ids[3])};
    const std::optional<LatticePoint> apex = rounded_out(*apex_of(edge), chain);
    if (!apex) return;
    const std::array added{chain[0], *apex, chain[3], chain[2], chain[1]};
    if (!is_free(added, {ids[0], ids[1], ids[2], ids[3]}, 2)) return;
    corners_[edge].point = *apex;
    remove(ids[2]);
    link(ids[0], edge);
    link(edge, ids[3]);
    requeue(ids[0], ids[3]);
  }

  /// The quadrilateral that two edges of different rings would be replaced by.
  std::array<LatticePoint, 4> bridge_of(Id p, Id q) const {
    return {point(p), point(next(q)), point(q), point(next(p))};
  }

  /// None unless the quadrilateral is simple, and on the clear side of both edges.
  std::optional<double> cost_of_joining(Id p, Id q) const {
    const std::array<LatticePoint, 4> quad = bridge_of(p, q);
    int turns = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      const int side = side_of(quad[i], quad[(i + 1) % 4], quad[(i + 2) % 4]);
      if (side == 0) return std::nullopt;
      turns += side;
    }
    if (turns < 2) return std::nullopt;
    return static_cast<double>(twice_area(quad[0], quad[1], quad[2]) +
                               twice_area(quad[0], quad[2], quad[3]));
  }

  void join_rings() {
    if (rings_ < 2) return;
    struct Join {
      double cost;
      Id p, q;
    };
    std::vector<Join> joins;
    // A join this far off costs more than the limit. Among many corners only neighbours are tried.
    const double few_cells =
        std::max(1.0, 64 / std::sqrt(static_cast<double>(count_))) * grid_.side();
    const auto reach = static_cast<std::int32_t>(std::min(
        {limit_ / steps_per_texel, std::max(few_cells, std::sqrt(limit_)), 2 * most_coordinate}));
    for (const Id p : alive_) {
      if (!corners_[p].is_alive) continue;
      std::optional<Join> best;
      const Id own_ring = ring_of(p);
      grid_.any_near(std::array{point(p), point(next(p))}, reach, [&](Id q) {
        if (!corners_[q].is_alive || ring_of(q) == own_ring) return false;
        const std::optional<double> cost = cost_of_joining(p, q);
        if (cost && *cost <= limit_ &&
            (!best || std::tie(*cost, q) < std::tie(best->cost, best->q)))
          best = {*cost, p, q};
        return false;
      });
      if (best) joins.push_back(*best);
    }
    core::heap_sort(joins, [](const Join& a, const Join& b) {
      return std::tie(a.cost, a.p) < std::tie(b.cost, b.p);
    });
    for (const Join& found : joins) join(found.p, found.q);
  }

  void join(Id p, Id q) {
    const Id after_p = next(p);
    const Id after_q = next(q);
    if (ring_of(p) == ring_of(q) || !(cost_of_joining(p, q).value_or(2 * limit_) <= limit_) ||
        !is_free(bridge_of(p, q), {p, after_p, q, after_q}, 3, 2))
      return;
    link(p, after_q);
    link(q, after_p);
    corners_[ring_of(p)].ring = ring_of(q);
    --rings_;
  }

  std::size_t max_points_, count_, rings_;
  double limit_ = 0;
  std::vector<RingCorner> corners_;
  /// The corners that were alive when the round began.
  std::vector<Id> alive_;
  EdgeGrid grid_;
  std::priority_queue<Step> steps_;
};

}  // namespace

std::optional<Rings> simplified(const Rings& rings, std::size_t max_points) {
  Simplifier simplifier(rings, max_points);
  if (!simplifier.run()) return std::nullopt;
  return std::move(simplifier).rings();
}

}  // namespace graze::baking
