// One wall, cut up in several ways, which must all give the same answers. y points down.

#include <cmath>
#include <numbers>

#include "kit/harness.hpp"
#include "kit/walker.hpp"

namespace graze::test {
namespace {

constexpr std::size_t tiles_across = 8;
constexpr float cell_side = 16;

/// A level of whole and sloping tiles with its min corner at `origin`, in several cuts.
class CutLevel {
 public:
  CutLevel(Random& random, Vec2 origin, bool has_slopes) : origin_(origin) {
    for (std::uint8_t& cell : cells_) {
      if (random.below(5) < 2)
        cell = static_cast<std::uint8_t>(has_slopes && random.one_in(2) ? 2 + random.below(4) : 1);
    }
    const std::array<Vec2, 4> square{
        {{0, 0}, {cell_side, 0}, {cell_side, cell_side}, {0, cell_side}}};
    tile_outlines_[1] = Outline::polygon(square);
    for (std::size_t i = 0; i < 4; ++i)
      tile_outlines_[2 + i] =
          Outline::polygon({square[i], square[(i + 1) % 4], square[(i + 2) % 4]});
    std::copy(tile_outlines_.begin() + 2, tile_outlines_.end(), slopes_.begin() + 2);
    for (std::size_t i = 0; i < cells_.size(); ++i) add_pieces(random, i);

    const TileView tiles{cells_, tiles_across, {cell_side, cell_side}, origin};
    maps_ = {TileMap(tiles, slopes_), TileMap(tiles, tile_outlines_)};
    const ShapeView turned = ShapeView::outlines(pieces_, which_, x_, y_, cos_, sin_);
    index_.build(turned);
    joined_ = Outline::join(in_place_);
    cuts = {maps_[0], maps_[1], turned, index_,
            ShapeView::outlines({&joined_, 1}, 0, origin.x, origin.y)};
    if (has_slopes) return;
    boxes_ = Proxy(runs_);
    for (Rect& run : runs_) run = translated(run, origin);
    cuts.emplace_back(runs_);
    cuts.emplace_back(ShapeView::proxies({&boxes_, 1}, 0, origin.x, origin.y));
  }

  /// Its cells, row by row.
  std::string picture() const {
    std::string text;
    for (std::size_t i = 0; i < cells_.size(); ++i)
      text.append(i % tiles_across == 0 ? "\n" : "").append(std::to_string(cells_[i]));
    return text;
  }

  /// The first is the plain tile map.
  std::vector<TargetsRef> cuts;

 private:
  /// Adds a cell as triangles that are turned into place by right angles, and to the run of its
  /// row.
  void add_pieces(Random& random, std::size_t i) {
    const std::size_t value = cells_[i];
    if (value == 0) return;
    const std::size_t row = i / tiles_across;
    const Vec2 min{static_cast<float>(i % tiles_across) * cell_side,
                   static_cast<float>(row) * cell_side};
    if (i % tiles_across != 0 && cells_[i - 1] != 0) {
      runs_.back().max.x += cell_side;
    } else {
      runs_.push_back(xywh(min.x, min.y, cell_side, cell_side));
    }
    const Vec2 middle{min.x + cell_side / 2, min.y + cell_side / 2};
    const std::array<Vec2, 4> corners{{min,
                                       {min.x + cell_side, min.y},
                                       {min.x + cell_side, min.y + cell_side},
                                       {min.x, min.y + cell_side}}};
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
      if (value != 1 && (quarter + 6 - value) % 4 > 1) continue;
      in_place_.push_back(Outline::polygon({corners[quarter], corners[(quarter + 1) % 4], middle}));
      const double angle = static_cast<double>(quarter) * std::numbers::pi / 2;
      const bool in_float = random.one_in(2);
      which_.push_back(0);
      x_.push_back(origin_.x + middle.x);
      y_.push_back(origin_.y + middle.y);
      cos_.push_back(in_float ? std::cos(static_cast<float>(angle))
                              : static_cast<float>(std::cos(angle)));
      sin_.push_back(in_float ? std::sin(static_cast<float>(angle))
                              : static_cast<float>(std::sin(angle)));
    }
  }

  Vec2 origin_;
  std::array<std::uint8_t, tiles_across * tiles_across> cells_{};
  std::array<Outline, 6> tile_outlines_, slopes_;
  std::vector<TileMap> maps_;
  std::array<Outline, 1> pieces_{Outline::polygon({{-8, -8}, {8, -8}, {0, 0}})};
  std::vector<std::uint32_t> which_;
  std::vector<float> x_, y_, cos_, sin_;
  Index index_;
  std::vector<Outline> in_place_;
  Outline joined_;
  std::vector<Rect> runs_;
  Proxy boxes_;
};

constexpr std::array<std::size_t, 2> turned_cuts{2, 3};

bool is_turned(std::size_t cut) { return cut == turned_cuts[0] || cut == turned_cuts[1]; }

float apart(Vec2 p, Vec2 q) { return std::max(std::abs(p.x - q.x), std::abs(p.y - q.y)); }

Vec2 on_lattice(Random& random, int low, int high, float step) {
  return {static_cast<float>(random.between(low, high)) * step,
          static_cast<float>(random.between(low, high)) * step};
}

Vec2 plus(Vec2 p, Vec2 q) { return {p.x + q.x, p.y + q.y}; }

/// A mover with its middle at a point, and a margin all round.
ShapeRef mover_of(std::uint32_t kind, Vec2 at, float margin) {
  if (kind == 0) return xywh(at.x - 4 - margin, at.y - 4 - margin, 8 + 2 * margin, 8 + 2 * margin);
  if (kind == 1) return Circle{at, 4 + margin};
  if (kind == 2) return Capsule{{at.x, at.y - 4}, {at.x, at.y + 4}, 4 + margin};
  return xywh(at.x - margin, at.y - margin, 2 * margin, 2 * margin);
}

TEST_CASE("how a wall is cut changes neither the time nor the normal of a hit") {
  std::size_t hits = 0;
  for_seeds(60, [&](Generator& generator) {
    Random& random = generator.random;
    const Vec2 origin{random.one_in(2) ? -64.0F : 1024.0F, -64};
    const CutLevel level(random, origin, random.one_in(2));
    INFO("from ", show(origin), level.picture());
    for (int round = 0; round < 150; ++round) {
      const Vec2 from = plus(origin, on_lattice(random, -4, 36, 4));
      const Vec2 delta = on_lattice(random, -3, 3, 23);
      // The last kind is a ray.
      const std::uint32_t kind = random.below(5);
      const ShapeRef mover = mover_of(kind, from, 0);
      if (any(mover_of(kind, from, 0.5F), level.cuts[0])) continue;
      const std::optional<Hit> expected = sweep(mover, delta, level.cuts[0]);
      // Turned pieces stick out by rounding, and a ray counts a rect's min edges as inside. So
      // those must agree only where the mover grazes nothing before its hit.
      const std::optional<Hit> wider = sweep(mover_of(kind, from, 0.01F), delta, level.cuts[0]);
      const bool grazes = wider && (!expected || expected->t - wider->t > 0.002F);
      for (std::size_t cut = 0; cut < level.cuts.size(); ++cut) {
        if (grazes && (is_turned(cut) || (kind == 4 && (cut == 0 || cut > 4)))) continue;
        const std::optional<Hit> hit = kind == 4 ? raycast(from, delta, level.cuts[cut])
                                                 : sweep(mover, delta, level.cuts[cut]);
        INFO("cut ", cut, ", kind ", kind, " from ", show(from), " by ", show(delta));
        REQUIRE(hit.has_value() == expected.has_value());
        if (!hit) continue;
        ++hits;
        INFO("t ", hit->t, " and ", show(hit->normal), ", not ", expected->t, " and ",
             show(expected->normal));
        REQUIRE(std::abs(hit->t - expected->t) < 1e-5F);
        REQUIRE(apart(hit->normal, expected->normal) < 1e-5F);
        REQUIRE(apart(hit->travel, expected->travel) < 2e-3F);
      }
    }
  });
  CHECK(hits > rounds(5000));
}

TEST_CASE("how a wall is cut changes no move") {
  std::size_t stopped = 0;
  for_seeds(60, [&](Generator& generator) {
    Random& random = generator.random;
    const Vec2 origin{random.one_in(2) ? -64.0F : 1024.0F, -64};
    const CutLevel level(random, origin, random.one_in(2));
    INFO("from ", show(origin), level.picture());
    const bool whole = random.one_in(2);
    const MoveOptions options{Up::negative_y, random.one_in(2), 1.2F, random.one_in(2) ? 3.0F : 0,
                              random.one_in(2) ? 3.0F : 0};
    for (int round = 0; round < 100; ++round) {
      const Vec2 off = whole ? Vec2{} : Vec2{random.uniform(-2, 2), random.uniform(-2, 2)};
      Walker body{plus(plus(origin, on_lattice(random, 0, 32, 4)), off),
                  all_builds[random.below(all_builds.size())], whole ? 8 : 7.5F};
      if (any(body.shape(), level.cuts[0])) continue;
      for (int frame = 0; frame < 3; ++frame) {
        const Vec2 delta = whole ? on_lattice(random, -3, 3, 4)
                                 : Vec2{random.uniform(-12, 12), random.uniform(-12, 12)};
        const ShapeRef before = body.shape();
        const Vec2 from = body.feet;
        const MoveResult expected = body.move(delta, {{level.cuts[0]}}, options);
        stopped += expected.hits.size();
        for (std::size_t cut = 1; cut < level.cuts.size(); ++cut) {
          const MoveResult end = move_and_slide(before, delta, level.cuts[cut], options);
          INFO("cut ", cut, ", build ", static_cast<int>(body.build), " from ", show(from), " by ",
               show(delta), " goes ", show(end.travel), ", not ", show(expected.travel),
               "; top_down ", options.top_down, ", step ", options.step_height, ", snap ",
               options.snap_distance);
          REQUIRE_FALSE(end.crushed);
          // Between two corners, a round body that rounding has wedged gives way by far more.
          REQUIRE(apart(end.travel, expected.travel) < (body.build == Build::box ? 0.01F : 0.25F));
          REQUIRE(end.on_floor == expected.on_floor);
        }
      }
    }
  });
  CHECK(stopped > rounds(1000));
}

}  // namespace
}  // namespace graze::test
