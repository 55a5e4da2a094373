#include <algorithm>
#include <cmath>
#include <optional>

#include "fuzz/input.hpp"
#include "fuzz/targets.hpp"

namespace graze::fuzz {

namespace {

using Hits = std::vector<Hit>;

bool is_finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }
bool has_nan(Vec2 v) { return std::isnan(v.x) || std::isnan(v.y); }
bool is_unit(Vec2 v) { return std::abs(std::hypot(v.x, v.y) - 1) < 1e-6F; }

AnyShape shifted(AnyShape shape, Vec2 offset) {
  std::visit([offset](auto& typed) { typed = translated(typed, offset); }, shape);
  return shape;
}

void require_way_out(const AnyShape& a, const AnyShape& b) {
  const std::optional<Contact> found = contact(a, b);
  require(found.has_value() == overlaps(a, b), "there is a contact exactly with overlap");
  if (!found) return;
  require(is_unit(found->normal), "a contact's normal has unit length");
  require(found->depth > 0 && !has_nan(found->push), "a contact has a depth and a push");
  require(!overlaps(shifted(a, found->push), b), "a push separates");
}

/// The hits that `against(target)` gives, in the promised order.
template <class Against>
Hits one_by_one(const Shapes& targets, std::uint32_t mask, Against against) {
  Hits hits;
  for (std::uint32_t i = 0; i < targets.size(); ++i) {
    std::optional<Hit> hit = targets.on(i, mask) ? against(targets[i]) : std::nullopt;
    if (!hit) continue;
    require(hit->t >= 0 && hit->t < 1, "a hit's time is in [0, 1)");
    require(is_unit(hit->normal), "a hit's normal has unit length");
    require(!has_nan(hit->point) && is_finite(hit->travel), "a hit has a point and a travel");
    hit->index = i;
    const auto later = [&](const Hit& other) {
      return other.t > hit->t || (hit->started_inside && !other.started_inside);
    };
    hits.insert(std::find_if(hits.begin(), hits.end(), later), *hit);
  }
  return hits;
}

/// Other targets may shorten the travel.
bool leads(const std::optional<Hit>& hit, const Hits& all) {
  if (!hit || all.empty()) return !hit && all.empty();
  Hit expected = all[0];
  expected.travel = hit->travel;
  return *hit == expected;
}

/// Everything that one shape and one ray meet.
struct Flight {
  std::optional<Hit> swept, cast;
  Hits all_swept, all_cast;

  Flight(const AnyShape& mover, Vec2 origin, Vec2 delta, const Targets& targets, std::uint32_t mask)
      : swept(sweep(mover, delta, targets, mask)), cast(raycast(origin, delta, targets, mask)) {
    sweep_all(mover, delta, targets, all_swept, mask);
    raycast_all(origin, delta, targets, all_cast, mask);
  }

  friend bool operator==(const Flight&, const Flight&) = default;
};

}  // namespace

void sweeps(std::string_view bytes) {
  Input input(bytes);
  const std::uint32_t mask = input.mask();
  const Vec2 delta = input.point();
  const Vec2 origin = input.point();
  const Shapes movers(input, some_kind(input), 1);
  const Shapes targets(input, some_kind(input), 48);
  const Tiles map(input);
  if (movers.size() == 0) return;
  const AnyShape mover = movers[0];
  for (std::size_t i = 0; i < targets.size() && i < 4; ++i) require_way_out(mover, targets[i]);

  set_backend(Backend::scalar);
  const Flight expected(mover, origin, delta, targets.targets(), mask);
  const Flight over_rects(mover, origin, delta, map.rects(), mask);
  const auto swept = [&](const AnyShape& target) { return sweep(mover, delta, target); };
  const auto cast = [&](const AnyShape& target) { return raycast(origin, delta, target); };
  require(expected.all_swept == one_by_one(targets, mask, swept), "sweep_all equals a loop");
  require(expected.all_cast == one_by_one(targets, mask, cast), "raycast_all equals a loop");
  require(leads(expected.swept, expected.all_swept), "sweep gives the first hit");
  require(leads(expected.cast, expected.all_cast), "raycast gives the first hit");
  // A rect that is inside out hits nothing, but rounding may flatten it into a valid one.
  const Rect* box = std::get_if<Rect>(&mover);
  if (is_finite(delta) &&
      (box == nullptr || (box->min.x <= box->max.x && box->min.y <= box->max.y))) {
    const std::optional<Hit>& hit = expected.swept;
    const bool inside = any(mover, targets.targets(), mask);
    require(inside == (hit && hit->started_inside), "a sweep starts inside exactly with overlap");
    require(inside || !any(shifted(mover, hit ? hit->travel : delta), targets.targets(), mask),
            "a sweep ends clear");
  }
  require(Flight(mover, origin, delta, map.tiles(), mask) == over_rects, "tiles equal their rects");

  for_backends([&] {
    Index index;
    index.build(targets.view());
    require(Flight(mover, origin, delta, targets.targets(), mask) == expected, "a view agrees");
    require(Flight(mover, origin, delta, index, mask) == expected, "an index agrees");
    std::optional<Hit> hit;
    sweep_each(movers.view(), {&delta.x, 1}, {&delta.y, 1}, index, {&hit, 1}, mask);
    require(hit == expected.swept, "sweep_each equals sweep");
  });
}

void slides(std::string_view bytes) {
  Input input(bytes);
  Vec2 position = input.point();
  const Vec2 size = input.point();
  const Vec2 delta = input.point();
  const SlideOptions options{input.flag() ? Up::negative_y : Up::positive_y, input.below(4) == 3};
  const bool platforms_are_one_way = input.flag();
  const Shapes solids(input, Kind::rect, 32);
  const Shapes platforms(input, Kind::rect, input.below(7));
  std::vector<Vec2> moves(input.flag() ? platforms.size() : 0);
  for (Vec2& move : moves) move = input.point();
  const Tiles map(input);
  Index index;
  index.build(solids.view());

  const Obstacles moving{platforms.targets(), all_layers, platforms_are_one_way, moves};
  for (int frame = 0; frame < 2; ++frame) {
    set_backend(Backend::scalar);
    const SlideResult result =
        slide(position, size, delta, {{solids.targets()}, {map.rects()}, moving}, options);
    require(!has_nan(result.position), "a slide ends at a position");
    require(result.on_floor == (result.floor_index != no_index), "a floor is named");
    const Rect box = Rect::from_xywh(result.position.x, result.position.y, size.x, size.y);
    if (is_finite(position) && is_finite(size) && size.x >= 0 && size.y >= 0) {
      require(is_finite(result.position), "a finite box stays finite");
      require(result.crushed || !(any(box, solids.targets()) || any(box, map.rects()) ||
                                  (!moving.one_way && any(box, moving.rects))),
              "a slide ends clear or crushed");
    }
    for_backends([&] {
      require(slide(position, size, delta, {{index}, {map.tiles()}, moving}, options) == result,
              "a slide is the same through an index and tiles");
    });
    position = result.position;
  }
}

}  // namespace graze::fuzz
