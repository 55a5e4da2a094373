#include "geometry/sight.hpp"

#include <array>
#include <graze/sight.hpp>

#include "casts/lines.hpp"
#include "queries/point.hpp"
#include "search/path.hpp"

namespace graze {

using namespace core;

namespace {

class Sight {
 public:
  explicit Sight(const TargetSet& targets) : targets_(targets) {}

  bool is_clear(Vec2 from, Vec2 to) const {
    if (!finite(from) || !finite(to)) return true;
    if (all(from.x == to.x, from.y == to.y))
      return !is_buried(from) && seam_owner(from, targets_) == no_index;
    const SightLine line(from, to);
    bool left = false;
    bool right = false;
    const bool blocked = any_on(line, [&](const LineContact& found) {
      left = left || found.kind == LineContact::Kind::left;
      right = right || found.kind == LineContact::Kind::right;
      return found.kind == LineContact::Kind::through;
    });
    return !blocked && !(left && right && is_pinched(line));
  }

 private:
  /// Whether `test(target)` holds for a target that `box` meets as it moves by `delta`.
  template <class Test>
  bool any_along(const Rect& box, Vec2 delta, const Test& test) const {
    bool found = false;
    auto visit = [&](std::uint32_t handle) {
      ++work.steps;
      found = targets_.with_target(handle, test);
      return found ? stop_search : time_limit(1);
    };
    targets_.visit_along(path_of(padded(box), delta), visitor(visit, time_limit(1)));
    return found;
  }

  /// Whether `test(contact)` holds for one of the parts that the line meets.
  template <class Test>
  bool any_on(const SightLine& line, const Test& test) const {
    const Vec2 from = line.anchor();
    const Vec2 to = line.other_end();
    const auto on_line = [&](const auto& target) { return line.any_contact(target, test); };
    const Vec delta = to_double(to) - to_double(from);
    bool found = false;
    const auto visit_tile = [&](std::uint32_t index) {
      found = targets_.with_target(index, on_line);
      return found ? -1.0 : 1.0;
    };
    if (targets_.walk(from, delta, visit_tile)) return found;
    if (finite(to_float(delta))) return any_along({from, from}, to_float(delta), on_line);
    return any_along({from, from}, to_float(delta * 0.5), on_line) ||
           any_along({to, to}, to_float(delta * -0.5), on_line);
  }

  /// Whether shapes touch the line from both sides at one place.
  bool is_pinched(const SightLine& line) const {
    const auto search = [&](double low, double high, LineContactVisit visit) {
      const auto take = [&](const LineContact& found) {
        visit(found);
        return false;
      };
      if (low == -forever && high == forever) {
        any_on(line, take);
      } else {
        any_along(line.box_between(low, high), {0, 0},
                  [&](const auto& target) { return line.any_contact(target, take); });
      }
    };
    return first_pinch(search).has_value();
  }

  /// Whether the point is inside one target, or on a seam with targets all round.
  bool is_buried(Vec2 point) const {
    std::uint32_t filled = 0;
    const auto reaches = [point](const Rect& group) { return quadrants_in(group, point) != 0; };
    return any_along({point, point}, {0, 0}, [&](const auto& target) {
      return any_part(target, reaches, [&](std::uint32_t /*index*/, const auto& part) {
        return (filled |= quadrants_in(part, point)) == all_quadrants;
      });
    });
  }

  const TargetSet& targets_;
};

using Sightings = std::array<simd::Visibility, simd::sight_batch>;

/// A line is clear if every map leaves it clear, and blocked if any map blocks it.
void sight_in_lanes(const TargetSet& tiles, const simd::Shapes& from, const simd::Shapes& to,
                    simd::Range range, Sightings& all) {
  using simd::Visibility;
  bool is_first = true;
  tiles.for_each_walker([&](const TileWalker& walker) {
    if (std::exchange(is_first, false)) return walker.sight(from, to, range, all.data());
    Sightings own;
    walker.sight(from, to, range, own.data());
    for (std::size_t row = 0; row < range.size; ++row) {
      if (all[row] != Visibility::blocked && own[row] != Visibility::clear) all[row] = own[row];
    }
  });
  if (is_first) all.fill(Visibility::clear);
}

}  // namespace

bool visible(Vec2 from, Vec2 to, const TargetsRef& targets, Filter filter) {
  const TargetSet set(targets, filter);
  return Sight(set).is_clear(from, to);
}

void visible_each(const Column<float>& from_x, const Column<float>& from_y,
                  const Column<float>& to_x, const Column<float>& to_y, const TargetsRef& targets,
                  std::span<std::uint8_t> out, Filter filter) {
  const Lines lines({"from_x", "from_y", "to_x", "to_y"}, {&from_x, &from_y, &to_x, &to_y},
                    out.size());
  TargetSet set(targets, filter, out.size());
  const Sight sight(set);
  const auto decide = [&](std::size_t i) {
    set.set_query(i);
    out[i] = sight.is_clear(lines.first(i), lines.second(i)) ? 1 : 0;
  };
  if (!set.is_tiles() || set.skips_any()) {
    for (std::size_t i = 0; i < out.size(); ++i) decide(i);
    return;
  }
  const simd::Shapes from = lines.view(0, out.size());
  const simd::Shapes to = lines.view(1, out.size());
  for_each_chunk(out.size(), simd::sight_batch, [&](simd::Range range) {
    Sightings sightings;
    sight_in_lanes(set, from, to, range, sightings);
    for (std::size_t row = 0; row < range.size; ++row) {
      out[range.begin + row] = static_cast<std::uint8_t>(sightings[row]);
      if (sightings[row] == simd::Visibility::undecided) decide(range.begin + row);
    }
    return true;
  });
}

}  // namespace graze
