#include "character/slide_body.hpp"

namespace graze::core {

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

/// A box without width would slip between two obstacles that abut. So it also meets the rect that
/// such a pair fills together, under the name of the one on the greater side.
void SlideBody::for_each_seam(Vec place, Vec move, FunctionRef<void(const Obstacle&)> body) const {
  const double level = rounding(place);
  for (const std::size_t axis : both_axes) {
    if (size_[axis] != 0) continue;
    const std::size_t along = 1 - axis;
    for_each_whole(place, move, [&](const Obstacle& before) {
      if (std::abs(before.max[axis] - place[axis]) > level + std::abs(before.move[axis])) return;
      for_each_whole(place, move, [&](Obstacle both) {
        const bool abut = std::abs(both.min[axis] - before.max[axis]) <= level &&
                          is_zero(both.move - before.move) && both.name != before.name;
        both.min[axis] = before.min[axis];
        both.min[along] = greater(both.min[along], before.min[along]);
        both.max[along] = lesser(both.max[along], before.max[along]);
        if (!abut || !(both.min[along] < both.max[along])) return;
        // The top of a solid that lies under a one-way obstacle is no seam.
        if (axis == 1 && (both.one_way || before.one_way)) return;
        both.one_way = both.one_way || before.one_way;
        body(both);
      });
    });
  }
}

}  // namespace graze::core
