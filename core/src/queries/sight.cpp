#include "narrow/sight.hpp"

#include <array>
#include <graze/sight.hpp>

#include "broad/path.hpp"
#include "queries/lines.hpp"
#include "queries/target_set.hpp"

namespace graze {

using namespace core;

namespace {

class Sight {
 public:
  explicit Sight(const TargetSet& targets) : targets_(targets) {}

  bool is_clear(Vec2 from, Vec2 to) const {
    if (!finite(from) || !finite(to)) return true;
    if (all(from.x == to.x, from.y == to.y)) return !is_buried(from);
    const SightLine line(from, to);
    bool left = false;
    bool right = false;
    const bool blocked = any_on(line, [&](const Graze& found, const Rect& /*around*/) {
      left = left || found.kind == Graze::Kind::left;
      right = right || found.kind == Graze::Kind::right;
      return found.kind == Graze::Kind::through;
    });
    return !blocked && !(left && right && is_pinched(line));
  }

 private:
  /// Whether `test(target)` holds for one of the targets that the box meets on its way.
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

  /// Whether `test(graze, box)` holds for one of the parts that the line meets.
  template <class Test>
  bool any_on(const SightLine& line, const Test& test) const {
    const Vec2 from = line.anchor();
    const Vec2 to = line.other_end();
    const auto on_line = [&](const auto& target) { return line.any_graze(target, test); };
    const Vec delta = wide(to) - wide(from);
    bool found = false;
    const auto visit_tile = [&](std::uint32_t index) {
      found = targets_.with_target(index, on_line);
      return found ? -1.0 : 1.0;
    };
    if (targets_.form() == TargetSet::Form::tiles &&
        targets_.walker().walk(from, delta, visit_tile))
      return found;
    if (finite(narrow(delta))) return any_along({from, from}, narrow(delta), on_line);
    return any_along({from, from}, narrow(delta * 0.5), on_line) ||
           any_along({to, to}, narrow(delta * -0.5), on_line);
  }

  /// Whether shapes touch the line from both sides at one place.
  bool is_pinched(const SightLine& line) const {
    return any_on(line, [&](const Graze& own, const Rect& around) {
      Pinch pinch(own);
      const auto closes = [&](const Graze& other, const Rect& /*around*/) {
        pinch.add(other);
        return pinch.closed_by() != nullptr;
      };
      return own.may_pinch() && any_along(around, {0, 0}, [&](const auto& target) {
               return line.any_graze(target, closes);
             });
    });
  }

  /// Inside one target, or on a seam with targets all round.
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
  TargetSet set(targets, filter, TargetSet::Askers::each);
  const Sight sight(set);
  const auto decide = [&](std::size_t i) {
    set.ask_as(i);
    out[i] = sight.is_clear(lines.first(i), lines.second(i)) ? 1 : 0;
  };
  if (set.form() != TargetSet::Form::tiles || set.skips_any()) {
    for (std::size_t i = 0; i < out.size(); ++i) decide(i);
    return;
  }
  const simd::Shapes from = lines.view(0, out.size());
  const simd::Shapes to = lines.view(1, out.size());
  for_each_chunk(out.size(), simd::sight_batch, [&](simd::Range range) {
    std::array<simd::Sighting, simd::sight_batch> sightings;
    set.walker().sight(from, to, range, sightings.data());
    for (std::size_t row = 0; row < range.size; ++row) {
      out[range.begin + row] = static_cast<std::uint8_t>(sightings[row]);
      if (sightings[row] == simd::Sighting::undecided) decide(range.begin + row);
    }
    return true;
  });
}

}  // namespace graze
