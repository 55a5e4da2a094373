#include "shapes/trapezoids.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "base/exact.hpp"

namespace graze::core {

namespace {

/// The sweep order: by x, then y, as if a slight shear left no edge vertical.
bool before(Vec2 p, Vec2 q) { return p.x < q.x || (p.x == q.x && p.y < q.y); }

/// 1 above the line, 0 on it, -1 below.
int side_of(const Line& line, Vec2 point) { return turn(line.from, line.to, line.from, point); }
int turn_of(const Line& p, const Line& q) { return turn(p.from, p.to, q.from, q.to); }

/// An entry of the sweep's status: collinear, overlapping edges that cross the sweep line.
struct Strand {
  /// The edge that ends last, and its index.
  Line line;
  std::size_t edge;
  /// The number of edges that run forwards, minus the number that run backwards.
  int weight;
  /// The last corner that lay on the strand.
  Vec2 start{};
  /// The winding number and the left wall of the open trapezoid above the strand.
  mutable int winding = 0;
  mutable float left = 0;
};

struct Below {
  using is_transparent = void;

  bool operator()(const Strand& strand, Vec2 point) const {
    return side_of(strand.line, point) > 0;
  }
  bool operator()(Vec2 point, const Strand& strand) const {
    return side_of(strand.line, point) < 0;
  }
  bool operator()(const Strand& p, const Strand& q) const {
    const int side =
        before(p.start, q.start) ? side_of(p.line, q.start) : -side_of(q.line, p.start);
    return (side != 0 ? side : turn_of(p.line, q.line)) > 0;
  }
};

class Sweep {
 public:
  Sweep(std::span<const Vec2> points, std::span<const std::size_t> ring_ends)
      : points_(points), ring_ends_(ring_ends) {}

  Trapezoids run() && {
    std::vector<std::size_t> order(points_.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
    std::stable_sort(order.begin(), order.end(), [this](std::size_t i, std::size_t j) {
      return before(points_[i], points_[j]);
    });
    for (std::size_t at = 0; at < order.size() && cut_.crossing.empty();) {
      const std::size_t corner = order[at];
      onward_.clear();
      for (; at < order.size() && !before(points_[corner], points_[order[at]]); ++at) {
        add_edge(order[at], points_[corner]);
        add_edge(previous_of(order[at]), points_[corner]);
      }
      pass(corner);
    }
    return std::move(cut_);
  }

 private:
  using Place = std::set<Strand, Below>::const_iterator;

  struct Ring {
    std::size_t number, begin, end;
  };

  bool is_region() const { return !ring_ends_.empty(); }

  Ring ring_of(std::size_t corner) const {
    if (!is_region()) return {0, 0, points_.size()};
    const auto end = std::upper_bound(ring_ends_.begin(), ring_ends_.end(), corner);
    const auto number = static_cast<std::size_t>(end - ring_ends_.begin());
    return {number, number == 0 ? 0 : *(end - 1), *end};
  }

  std::size_t next_of(std::size_t corner) const {
    const Ring ring = ring_of(corner);
    return corner + 1 == ring.end ? ring.begin : corner + 1;
  }

  std::size_t previous_of(std::size_t corner) const {
    const Ring ring = ring_of(corner);
    return (corner == ring.begin ? ring.end : corner) - 1;
  }

  /// An edge that ends here takes its weight out of its strand.
  void add_edge(std::size_t edge, Vec2 here) {
    const Vec2 from = points_[edge];
    const Vec2 to = points_[next_of(edge)];
    const bool forwards = before(from, to);
    if (!forwards && !before(to, from)) return;
    const Line line = forwards ? Line{from, to} : Line{to, from};
    onward_.push_back({line, edge, forwards == before(here, line.to) ? 1 : -1});
  }

  /// Ends every strand and trapezoid that reaches the corner, and begins those that leave it. Stops
  /// at a crossing, past which the strands have no order.
  void pass(std::size_t corner) {
    const Vec2 here = points_[corner];
    const auto first = strands_.lower_bound(here);
    const auto last = strands_.upper_bound(here);
    const auto below = first != strands_.begin() ? std::prev(first) : strands_.end();
    if (below != strands_.end()) close(below, here.x);
    auto going_on = strands_.end();
    for (auto strand = first; strand != last; ++strand) {
      if (before(here, strand->line.to) && find_crossing(std::exchange(going_on, strand), strand))
        return;
      close(strand, here.x);
      if (strand->weight == 0 && strand->winding == 0 && !is_region())
        cut_.whiskers.push_back({strand->start, here});
      onward_.push_back(*strand);
    }
    strands_.erase(first, last);

    std::stable_sort(onward_.begin(), onward_.end(),
                     [](const Strand& p, const Strand& q) { return turn_of(p.line, q.line) > 0; });
    int winding = below != strands_.end() ? below->winding : 0;
    auto previous = below;
    for (std::size_t at = 0; at < onward_.size();) {
      Strand merged = onward_[at];
      while (++at < onward_.size() && turn_of(merged.line, onward_[at].line) == 0) {
        const int weight = merged.weight + onward_[at].weight;
        if (before(merged.line.to, onward_[at].line.to)) merged = onward_[at];
        merged.weight = weight;
      }
      if (!before(here, merged.line.to)) continue;
      winding = is_region() ? std::abs(winding + merged.weight) % 2 : winding + merged.weight;
      const auto added =
          strands_.insert(last, {merged.line, merged.edge, merged.weight, here, winding, here.x});
      if (find_crossing(previous, added) || find_bad_winding(winding, corner)) return;
      previous = added;
    }
    find_crossing(previous, last);
  }

  void close(Place bottom, float x) {
    if (bottom->winding != 0 && bottom->left < x) {
      cut_.filled.push_back({bottom->left, x, bottom->line, std::next(bottom)->line});
    }
    bottom->left = x;
  }

  /// Whether the two strands cross. If so, sets the error message.
  bool find_crossing(Place p, Place q) {
    if (p == strands_.end() || q == strands_.end()) return false;
    const auto separates = [](const Line& line, const Line& other) {
      return side_of(line, other.from) * side_of(line, other.to) < 0;
    };
    if (!separates(p->line, q->line) || !separates(q->line, p->line)) return false;
    const auto name = [this](std::size_t edge) {
      const Ring ring = ring_of(edge);
      const std::string number = std::to_string(edge - ring.begin);
      return "edge " + number + " (points " + number + " to " +
             std::to_string(next_of(edge) - ring.begin) + ")" +
             (is_region() ? " of ring " + std::to_string(ring.number) : "");
    };
    cut_.crossing = (is_region() ? "the region crosses itself: " : "the polygon crosses itself: ") +
                    name(std::min(p->edge, q->edge)) + " crosses " +
                    name(std::max(p->edge, q->edge));
    return true;
  }

  /// Detects a crossing at a corner, which leaves an area wound twice or in the opposite sense.
  bool find_bad_winding(int winding, std::size_t corner) {
    if (inside_ == 0) inside_ = std::clamp(winding, -1, 1);
    if (winding == 0 || winding == inside_) return false;
    cut_.crossing = "the polygon crosses itself in a corner: beside point " +
                    std::to_string(corner) +
                    (winding * inside_ > 0 ? " it winds twice" : " it winds the other way");
    return true;
  }

  std::span<const Vec2> points_;
  std::span<const std::size_t> ring_ends_;
  std::set<Strand, Below> strands_;
  std::vector<Strand> onward_;
  int inside_ = 0;
  Trapezoids cut_;
};

}  // namespace

Trapezoids cut_into_trapezoids(std::span<const Vec2> points,
                               std::span<const std::size_t> ring_ends) {
  return Sweep(points, ring_ends).run();
}

}  // namespace graze::core
