#include "shapes/trapezoids.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "base/exact.hpp"
#include "base/misuse.hpp"

namespace graze::core {

namespace {

/// As if the plane were sheared by a hair, so that no edge is upright.
bool before(Vec2 p, Vec2 q) { return p.x < q.x || (p.x == q.x && p.y < q.y); }

/// 1 above the line, 0 on it, -1 below.
int side_of(const Line& line, Vec2 point) { return turn(line.from, line.to, line.from, point); }
int turn_of(const Line& p, const Line& q) { return turn(p.from, p.to, q.from, q.to); }

/// The edges that the sweep is passing and that lie on one another.
struct Strand {
  /// The one that goes on the longest, and its number.
  Line line;
  std::size_t edge;
  /// How many of them run forwards, less how many run back.
  int weight;
  /// The last corner that lay on it.
  Vec2 start{};
  /// Of the trapezoid above it.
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
  explicit Sweep(std::span<const Vec2> points) : points_(points) {}

  Trapezoids run() && {
    std::vector<std::size_t> order(points_.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
    std::stable_sort(order.begin(), order.end(), [this](std::size_t i, std::size_t j) {
      return before(points_[i], points_[j]);
    });
    for (std::size_t at = 0; at < order.size();) {
      const std::size_t corner = order[at];
      onward_.clear();
      for (; at < order.size() && !before(points_[corner], points_[order[at]]); ++at) {
        add_edge(order[at], points_[corner]);
        add_edge((order[at] + order.size() - 1) % order.size(), points_[corner]);
      }
      pass(corner);
    }
    return std::move(cut_);
  }

 private:
  using Place = std::set<Strand, Below>::const_iterator;

  std::size_t next_of(std::size_t corner) const { return (corner + 1) % points_.size(); }

  /// An edge that ends here takes its weight out of its strand.
  void add_edge(std::size_t edge, Vec2 here) {
    const Vec2 from = points_[edge];
    const Vec2 to = points_[next_of(edge)];
    const bool forwards = before(from, to);
    if (!forwards && !before(to, from)) return;
    const Line line = forwards ? Line{from, to} : Line{to, from};
    onward_.push_back({line, edge, forwards == before(here, line.to) ? 1 : -1});
  }

  /// Ends every strand and trapezoid that reaches the corner, and begins those that leave it.
  void pass(std::size_t corner) {
    const Vec2 here = points_[corner];
    const auto first = strands_.lower_bound(here);
    const auto last = strands_.upper_bound(here);
    const auto below = first != strands_.begin() ? std::prev(first) : strands_.end();
    if (below != strands_.end()) close(below, here.x);
    auto going_on = strands_.end();
    for (auto strand = first; strand != last; ++strand) {
      if (before(here, strand->line.to)) refuse_crossing(std::exchange(going_on, strand), strand);
      close(strand, here.x);
      if (strand->weight == 0 && strand->winding == 0)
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
      winding += merged.weight;
      const auto added =
          strands_.insert(last, {merged.line, merged.edge, merged.weight, here, winding, here.x});
      refuse_crossing(previous, added);
      refuse_winding(winding, corner);
      previous = added;
    }
    refuse_crossing(previous, last);
  }

  void close(Place bottom, float x) {
    if (bottom->winding != 0 && bottom->left < x) {
      cut_.filled.push_back({bottom->left, x, bottom->line, std::next(bottom)->line});
    }
    bottom->left = x;
  }

  void refuse_crossing(Place p, Place q) const {
    if (p == strands_.end() || q == strands_.end()) return;
    const auto parts = [](const Line& line, const Line& other) {
      return side_of(line, other.from) * side_of(line, other.to) < 0;
    };
    if (!parts(p->line, q->line) || !parts(q->line, p->line)) return;
    const auto name = [this](std::size_t edge) {
      return "edge " + std::to_string(edge) + " (points " + std::to_string(edge) + " to " +
             std::to_string(next_of(edge)) + ")";
    };
    misuse("the polygon crosses itself: " + name(std::min(p->edge, q->edge)) + " crosses " +
           name(std::max(p->edge, q->edge)));
  }

  /// A crossing in a corner leaves an area that is enclosed twice, or the other way round.
  void refuse_winding(int winding, std::size_t corner) {
    if (inside_ == 0) inside_ = std::clamp(winding, -1, 1);
    if (winding == 0 || winding == inside_) return;
    misuse("the polygon crosses itself in a corner: beside point " + std::to_string(corner) +
           (winding * inside_ > 0 ? " it winds twice" : " it winds the other way"));
  }

  std::span<const Vec2> points_;
  std::set<Strand, Below> strands_;
  std::vector<Strand> onward_;
  int inside_ = 0;
  Trapezoids cut_;
};

}  // namespace

Trapezoids cut_into_trapezoids(std::span<const Vec2> points) { return Sweep(points).run(); }

}  // namespace graze::core
