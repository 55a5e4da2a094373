#include "character/slide_body.hpp"

#include "narrow/overlap.hpp"

namespace graze::core {

namespace {

constexpr std::array<double, 2> both_sides{1, -1};
constexpr std::array<std::size_t, 2> both_axes{0, 1};

double largest(Vec v) { return greater(std::abs(v[0]), std::abs(v[1])); }

}  // namespace

SlideBody::SlideBody(const SlideWorld& world, Vec2 position, Vec2 size, Vec2 delta, Up up)
    : world_(world),
      size_(wide(size)),
      up_(up == Up::positive_y ? 1 : -1),
      travel_(lesser(largest(wide(delta)), tolerance::seam_move_sizes * largest(size_))),
      skin_(lesser(rounding(wide(position)), lesser(size_[0], size_[1]) * tolerance::most_skin)) {}

double SlideBody::rounding(Vec place) const {
  return (largest(place) + travel_ + tolerance::seam_sizes * largest(size_)) * tolerance::seam;
}

Vec2 SlideBody::in_range(Vec place) {
  constexpr double most = largest_float;
  return narrow(Vec{clamp(place[0], -most, most), clamp(place[1], -most, most)});
}

double SlideBody::flush(std::size_t axis, double side, double face) const {
  if (side > 0) return face;
  const auto size = static_cast<float>(size_[axis]);
  auto place = static_cast<float>(face - size_[axis]);
  while (double{place + size} > face) place = std::nextafter(place, -infinity);
  return double{place};
}

bool SlideBody::ignore(const Obstacle& obstacle) {
  if (ignored_count_ == ignored_.size()) return false;
  ignored_[ignored_count_++] = obstacle.name;
  return true;
}

bool SlideBody::borders(Vec place, const Obstacle& obstacle, std::size_t axis, double side,
                        double t) const {
  return std::abs(depth(place, obstacle, axis, side, t)) <= skin_ &&
         depth(place, obstacle, 1 - axis, t) > skin_;
}

Touches SlideBody::touches(Vec place, double t, bool rising) const {
  Touches found;
  double widest = -1;
  for_each_near(place, {}, [&](const Obstacle& obstacle) {
    for (const std::size_t axis : both_axes) {
      for (const double side : both_sides) {
        const bool floor = axis == 1 && side == up_;
        if (obstacle.one_way && (!floor || rising)) continue;
        if (!borders(place, obstacle, axis, side, t)) continue;
        found.sides[axis][side > 0 ? 0 : 1] = true;
        if (!floor) continue;
        const double width = lesser(obstacle.face(0, 1, t), place[0] + size_[0]) -
                             greater(obstacle.face(0, -1, t), place[0]);
        if (!found.floor || width > widest ||
            (width == widest && obstacle.name < found.floor->name)) {
          widest = width;
          found.floor = obstacle;
        }
      }
    }
  });
  return found;
}

bool SlideBody::buried(Vec place, const Obstacle& obstacle) const {
  // Without a skin, a box that is flush in float would count as inside by its sum's rounding.
  const double deep = greater(skin_, largest(place) * 2 * double{tolerance::rounding});
  return !obstacle.one_way && depth(place, obstacle, 0, 0) > deep &&
         depth(place, obstacle, 1, 0) > deep;
}

std::optional<Vec> SlideBody::escape(Vec place) const {
  std::array<Vec, 2> needed{};  // By axis and side.
  bool inside = false;
  for_each_near(place, {}, [&](const Obstacle& obstacle) {
    if (!buried(place, obstacle)) return;
    inside = true;
    for (const std::size_t axis : both_axes) {
      for (const std::size_t i : both_axes) {
        needed[axis][i] = greater(depth(place, obstacle, axis, both_sides[i], 0), needed[axis][i]);
      }
    }
  });
  if (!inside) return place;

  std::optional<Vec> best;
  double shortest = largest_float;
  for (const std::size_t axis : both_axes) {
    for (const std::size_t i : both_axes) {
      if (needed[axis][i] >= shortest) continue;
      const double side = both_sides[i];
      Vec move{};
      move[axis] = side * needed[axis][i];
      const Vec end{place[0] + move[0], place[1] + move[1]};
      bool free = true;
      for_each_near(place, move, [&](const Obstacle& obstacle) {
        free = free && (obstacle.one_way || buried(place, obstacle) ||
                        depth(place, obstacle, 1 - axis, 0) <= skin_ ||
                        depth(place, obstacle, axis, side, 0) <= skin_ ||
                        depth(end, obstacle, axis, -side, 0) <= skin_);
      });
      if (!free) continue;
      shortest = needed[axis][i];
      best = end;
    }
  }
  return best;
}

std::optional<Vec2> SlideBody::settle(Vec place, bool rising) const {
  constexpr int rounds = 8;
  const Vec2 size = narrow(size_);
  Vec at = wide(in_range(place));
  for (int round = 0; round < rounds; ++round) {
    const Vec2 position = narrow(at);
    const Rect box{position, moved(position, size)};
    // Feet that sank into a one-way top by less than the skin would sink further every frame.
    const bool may_land = round == 0 && !rising;
    std::optional<Obstacle> culprit;
    for_each_near(at, {}, [&](const Obstacle& obstacle) {
      if (!overlap(box, Rect{narrow(obstacle.min), narrow(obstacle.max)})) return;
      if (obstacle.one_way && !(may_land && borders(at, obstacle, 1, up_, 1))) return;
      if (!culprit || std::pair(!obstacle.one_way, obstacle.name) <
                          std::pair(!culprit->one_way, culprit->name)) {
        culprit = obstacle;
      }
    });
    if (!culprit) return position;

    std::size_t axis = 1;
    double side = up_;
    for (const std::size_t other_axis : both_axes) {
      for (const double other_side : both_sides) {
        if (depth(at, *culprit, other_axis, other_side, 1) < depth(at, *culprit, axis, side, 1)) {
          axis = other_axis;
          side = other_side;
        }
      }
    }
    if (!(depth(at, *culprit, axis, side, 1) <= tolerance::deepest_in_seams * rounding(at))) break;
    at[axis] = flush(axis, side, culprit->face(axis, side, 1));
    at = wide(in_range(at));
  }
  return std::nullopt;
}

}  // namespace graze::core
