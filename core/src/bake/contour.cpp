// Between two rows, the ends of their runs are the only places where the contour can turn. Along
// that line the corners pair up into horizontal edges, and down each run's end into vertical ones.

#include "bake/contour.hpp"

#include <algorithm>
#include <utility>

namespace graze::baking {

namespace {

/// The end of a run: the texels change from clear to solid there, or back.
struct RunEnd {
  std::int32_t x;
  bool in_above, in_below;
  /// Whether the texels to the left of it are solid.
  bool above, below;

  bool is_corner() const { return in_above != in_below; }
  bool is_diagonal() const { return in_above && in_below && above != below; }
};

/// Calls `visit(y, end)` for the ends of the runs on either side of each line, from left to right.
template <class Visit>
void for_each_run_end(const Mask& mask, Visit visit) {
  const Box& box = mask.bounds();
  const auto runs_of = [&](std::int32_t y) {
    return y >= box.min[1] && y < box.max[1] ? mask.row(y) : std::span<const Run>();
  };
  const auto end_of = [](std::span<const Run> runs, std::size_t k) {
    return k == 2 * runs.size() ? INT32_MAX : k % 2 == 0 ? runs[k / 2].begin : runs[k / 2].end;
  };
  for (std::int32_t y = box.min[1]; y <= box.max[1]; ++y) {
    const std::span<const Run> above = runs_of(y - 1);
    const std::span<const Run> below = runs_of(y);
    for (std::size_t i = 0, j = 0; i + j < 2 * (above.size() + below.size());) {
      const std::int32_t x = std::min(end_of(above, i), end_of(below, j));
      const RunEnd end{x, end_of(above, i) == x, end_of(below, j) == x, i % 2 == 1, j % 2 == 1};
      visit(y, end);
      i += end.in_above ? 1 : 0;
      j += end.in_below ? 1 : 0;
    }
  }
}

class ContourBuilder {
 public:
  ContourBuilder(const Mask& mask, std::int32_t scale, Diagonals diagonals)
      : step_(scale * steps_per_texel),
        bridge_(diagonals == Diagonals::bridged ? 1 : 0),
        open_above_(static_cast<std::size_t>(mask.bounds().max[0]) + 1) {
    for_each_run_end(mask, [this](std::int32_t y, const RunEnd& end) { add(y, end); });
  }

  Rings rings() && {
    Rings made;
    for (std::uint32_t first = 0; first < points_.size(); ++first) {
      if (next_[first] == none) continue;
      std::vector<LatticePoint>& ring = made.emplace_back();
      for (std::uint32_t at = first; next_[at] != none; at = std::exchange(next_[at], none))
        ring.push_back(points_[at]);
    }
    return made;
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  void add(std::int32_t y, const RunEnd& end) {
    const LatticePoint point{end.x * step_, y * step_};
    if (end.is_corner()) add_corner(point, end, end.above != end.below, end.in_above);
    if (!end.is_diagonal()) return;
    // Each of the two corners goes round one clear texel, and is drawn into it.
    const std::int32_t rise = end.above ? -bridge_ : bridge_;
    const std::uint32_t from_above = open_above_[static_cast<std::size_t>(end.x)];
    add_corner({point.x - bridge_, point.y - rise}, end, true, !end.above);
    const std::uint32_t going_down =
        std::exchange(open_above_[static_cast<std::size_t>(end.x)], from_above);
    add_corner({point.x + bridge_, point.y + rise}, end, false, end.above);
    if (end.above) open_above_[static_cast<std::size_t>(end.x)] = going_down;
  }

  /// A corner has one horizontal and one vertical edge. Each either ends here or starts here.
  void add_corner(LatticePoint point, const RunEnd& end, bool ends_horizontal, bool ends_vertical) {
    const auto own = static_cast<std::uint32_t>(points_.size());
    points_.push_back(point);
    next_.push_back(none);
    if (ends_horizontal) link(own - 1, own, end.below);
    std::uint32_t& above = open_above_[static_cast<std::size_t>(end.x)];
    if (ends_vertical) {
      link(above, own, end.above);
    } else {
      above = own;
    }
  }

  void link(std::uint32_t earlier, std::uint32_t later, bool forwards) {
    next_[forwards ? earlier : later] = forwards ? later : earlier;
  }

  std::int32_t step_, bridge_;
  /// For each x, the corner at the top of the vertical edge that is open there.
  std::vector<std::uint32_t> open_above_;
  std::vector<LatticePoint> points_;
  std::vector<std::uint32_t> next_;
};

}  // namespace

std::size_t count_corners(const Mask& mask) {
  std::size_t count = 0;
  for_each_run_end(mask, [&](std::int32_t /*y*/, const RunEnd& end) {
    count += end.is_corner() ? 1U : end.is_diagonal() ? 2U : 0U;
  });
  return count;
}

Rings contour_of(const Mask& mask, std::int32_t scale, Diagonals diagonals) {
  return ContourBuilder(mask, scale, diagonals).rings();
}

Mask halved(const Mask& mask) {
  const Box& box = mask.bounds();
  Mask made(box.min[1] / 2);
  std::vector<Run> both;
  std::vector<Run> joined;
  for (std::int32_t y = box.min[1] / 2 * 2; y < box.max[1]; y += 2) {
    const std::span<const Run> upper = y >= box.min[1] ? mask.row(y) : std::span<const Run>();
    const std::span<const Run> lower =
        y + 1 < box.max[1] ? mask.row(y + 1) : std::span<const Run>();
    both.resize(upper.size() + lower.size());
    std::merge(upper.begin(), upper.end(), lower.begin(), lower.end(), both.begin(),
               [](Run p, Run q) { return p.begin < q.begin; });
    joined.clear();
    for (const Run run : both) {
      const Run half{run.begin / 2, (run.end + 1) / 2};
      if (joined.empty() || joined.back().end < half.begin) joined.push_back(half);
      joined.back().end = std::max(joined.back().end, half.end);
    }
    made.add_row(joined);
  }
  return made;
}

}  // namespace graze::baking
