#include <optional>

#include "fuzz/input.hpp"
#include "fuzz/targets.hpp"
#include "kit/brute_force.hpp"

namespace graze::fuzz {

namespace {

using kit::is_finite;
using Hits = std::vector<Hit>;

void require_way_out(const Shape& a, const Shape& b) {
  const std::optional<Contact> found = contact(a, b);
  require(found.has_value() == overlaps(a, b), "there is a contact exactly with overlap");
  if (!found) return;
  require(kit::is_well_formed(*found), "a contact has a unit normal, a depth and a push");
  require(!overlaps(kit::moved(a, found->push), b), "a push separates");
  require(!kit::has_nan(contact_point(a, b).value_or(Vec2{NAN, NAN})), "an overlap has a point");
}

/// The first hit and all hits must be those of a loop over `hit_one(target)`.
template <class HitOne>
void require_loop(const std::optional<Hit>& first, const Hits& all, const ShapeSet& targets,
                  std::uint32_t mask, const Shape& mover, HitOne hit_one) {
  for (const Hit& hit : all) require(kit::is_well_formed(hit), "a hit is well formed");
  require(all == kit::brute_hits(targets, mask, hit_one), "all hits equal a loop");
  require(kit::is_first(first, all, mover, targets, mask), "the first hit leads the list");
}

/// Everything that one shape and one ray meet.
struct Casts {
  std::optional<Hit> swept, cast;
  Hits all_swept, all_cast;

  Casts(const Shape& mover, Vec2 origin, Vec2 delta, const TargetsRef& targets, std::uint32_t mask)
      : swept(sweep(mover, delta, targets, mask)), cast(raycast(origin, delta, targets, mask)) {
    sweep_all(mover, delta, targets, all_swept, mask);
    raycast_all(origin, delta, targets, all_cast, mask);
  }

  friend bool operator==(const Casts&, const Casts&) = default;
};

}  // namespace

void sweeps(std::string_view bytes) {
  Input input(bytes);
  set_backend(input.one_of(available_backends()));
  const std::uint32_t mask = input.mask();
  const Vec2 origin = input.point();
  const ShapeSet movers = input.shapes(input.kind(), 1);
  const ShapeSet targets = input.shapes(input.kind(), 48);
  const Tiles map(input);
  if (movers.size() == 0) return;
  const Shape mover = movers[0];
  const Vec2 delta = movers.delta(0);
  for (std::size_t i = 0; i < targets.size() && i < 4; ++i) require_way_out(mover, targets[i]);

  const Casts expected(mover, origin, delta, targets.targets(), mask);
  const Casts over_rects(mover, origin, delta, map.rects(), mask);
  const auto swept = [&](const Shape& target) { return sweep(mover, delta, target); };
  const auto cast = [&](const Shape& target) { return raycast(origin, delta, target); };
  require_loop(expected.swept, expected.all_swept, targets, mask, mover, swept);
  require_loop(expected.cast, expected.all_cast, targets, mask, Rect{origin, origin}, cast);
  // A rect that is inside out hits nothing, but rounding may flatten it into a valid one.
  const Rect* box = std::get_if<Rect>(&mover.held);
  if (is_finite(delta) &&
      (box == nullptr || (box->min.x <= box->max.x && box->min.y <= box->max.y))) {
    const std::optional<Hit>& hit = expected.swept;
    const bool inside = any(kit::as_swept(mover), targets.targets(), mask);
    require(inside == (hit && hit->started_inside), "a sweep starts inside exactly with overlap");
    require(inside || !any(kit::moved(mover, hit ? hit->travel : delta), targets.targets(), mask),
            "a sweep ends clear");
  }
  require(Casts(mover, origin, delta, map.tiles(), mask) == over_rects, "tiles equal their rects");

  Index index;
  index.build(targets.view());
  require(Casts(mover, origin, delta, index, mask) == expected, "an index agrees");
  std::optional<Hit> hit;
  sweep_each(movers.view(), {&delta.x, 1}, {&delta.y, 1}, index, {&hit, 1}, mask);
  require(hit == expected.swept, "sweep_each equals sweep");
}

namespace {

/// Less what may reach into the right wall or the ceiling of a gap of the box's own size.
Rect without_play(Rect box, Vec2 size, Up up) {
  const auto play = [&](float at) {
    return std::min((std::abs(at) + 16 * std::max(size.x, size.y)) * 0x1p-21F,
                    std::min(size.x, size.y));
  };
  box.max.x -= play(box.min.x);
  if (up == Up::positive_y) {
    box.max.y -= play(box.min.y);
  } else {
    box.min.y += play(box.min.y);
  }
  return box;
}

}  // namespace

void slides(std::string_view bytes) {
  Input input(bytes);
  set_backend(input.one_of(available_backends()));
  Vec2 position = input.point();
  const Vec2 size = input.point();
  const Vec2 delta = input.point();
  const SlideOptions options{input.flag() ? Up::negative_y : Up::positive_y, input.below(4) == 3};
  const bool platforms_are_one_way = input.flag();
  const ShapeSet solids = input.shapes(Kind::rect, 32);
  const ShapeSet platforms = input.shapes(Kind::rect, input.below(7));
  std::vector<Vec2> moves(input.flag() ? platforms.size() : 0);
  for (Vec2& move : moves) move = input.point();
  const Tiles map(input);
  Index index;
  index.build(solids.view());

  const Obstacles moving{std::get<RectView>(platforms.typed()), all_layers, platforms_are_one_way,
                         moves};
  for (int frame = 0; frame < 2; ++frame) {
    const SlideResult result =
        slide(position, size, delta, {{std::get<RectView>(solids.typed())}, {map.rects()}, moving},
              options);
    require(!kit::has_nan(result.position), "a slide ends at a position");
    require(result.on_floor == (result.floor_index != no_index), "a floor is named");
    const Rect box = Rect::from_xywh(result.position.x, result.position.y, size.x, size.y);
    if (is_finite(position) && is_finite(size) && size.x >= 0 && size.y >= 0) {
      require(is_finite(result.position), "a finite box stays finite");
      const Rect firm = without_play(box, size, options.up);
      require(result.crushed || !(any(firm, solids.targets()) || any(firm, map.rects()) ||
                                  (!moving.one_way && any(firm, moving.rects))),
              "a slide ends clear or crushed");
    }
    require(slide(position, size, delta, {{index}, {map.tiles()}, moving}, options) == result,
            "a slide is the same through an index and tiles");
    position = result.position;
  }
}

}  // namespace graze::fuzz
