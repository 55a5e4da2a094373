// Draws the platformer.

#include <algorithm>
#include <cmath>
#include <graze/batch.hpp>
#include <string>

#include "frame/run.hpp"
#include "platformer/game.hpp"

namespace examples::platformer {

namespace {

constexpr Color gold = 0xFFD84A;
constexpr Color wood = 0xC98F52;
constexpr Color rock = 0x272042;
constexpr Color ink = 0x1B1633;

/// The part of `rect` from `min` to `max`, in pixels from its corner.
Rect part(const Rect& rect, Vec2 min, Vec2 max) { return {rect.min + min, rect.min + max}; }

void draw_sky(float scroll, Canvas& canvas) {
  canvas.clear(0x2B2D6E, 0xFFA36E);
  canvas.glow({{940, 330}, 220}, 0xFFB060, 0.5F);
  canvas.disc({{940, 330}, 56}, 0xFFE9B8);
  for (const float depth : {1.0F, 2.0F, 3.0F}) {
    for (int column = 0; column < Canvas::width; column += 2) {
      const float x = real(column);
      const float along = (x + scroll * depth / 6) / 150 + depth * 7;
      const float y = 310 + 75 * depth + 42 * std::sin(along) + 16 * std::sin(along * 2.7F);
      canvas.fill({{x, y}, {x + 2, screen.y}}, mix(0xA8688A, 0x3E3466, depth / 3));
    }
  }
}

/// From the level to the screen.
struct Camera {
  explicit Camera(Vec2 focus) : zoom(1 / world().unit) {
    const auto along = [](float at, float min, float max, float side) {
      return std::round(std::max(std::min(at - side / 2, max - side), std::min(min, max - side)));
    };
    const Vec2 min = world().bounds.min * zoom;
    const Vec2 max = world().bounds.max * zoom;
    corner = {along(focus.x * zoom, min.x, max.x, screen.x),
              along(focus.y * zoom, min.y, max.y, screen.y)};
  }

  Vec2 operator()(Vec2 point) const { return point * zoom - corner; }
  Rect operator()(const Rect& rect) const { return {(*this)(rect.min), (*this)(rect.max)}; }
  Vec2 in_level(Vec2 pixel) const { return (pixel + corner) * (1 / zoom); }

  float zoom;
  Vec2 corner;
};

/// Fills a shape column by column, between the edges that cross it. `fill` gets each strip.
template <class Fill>
void fill_strips(const std::vector<graze::Capsule>& edges, const Rect& box, Fill fill) {
  std::vector<float> heights;
  const int end = static_cast<int>(std::round(std::min(box.max.x, screen.x)));
  for (int column = static_cast<int>(std::round(std::clamp(box.min.x, 0.0F, screen.x)));
       column < end; ++column) {
    const float x = real(column) + 0.5F;
    heights.clear();
    for (const auto& [a, b, radius] : edges) {
      if ((a.x < x) != (b.x < x)) heights.push_back(a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x));
    }
    std::sort(heights.begin(), heights.end());
    for (std::size_t i = 0; i + 1 < heights.size(); i += 2)
      fill(Rect{{x - 0.5F, heights[i]}, {x + 0.5F, heights[i + 1]}});
  }
}

/// Grass grows on rock that is open to the sky. It is drawn later, as it hangs over other solids.
void draw_solid(std::uint32_t index, const Camera& camera, bool shows_edges,
                std::vector<Rect>& grass, Canvas& canvas) {
  const graze::Level& level = world().level;
  const bool is_plank = level.source(index).layers == graze::Level::one_way;
  std::vector<graze::Capsule> edges;
  graze::boundary(level[index], edges);
  for (graze::Capsule& edge : edges)
    edge = {camera(edge.a), camera(edge.b), edge.radius * camera.zoom};
  Vec2 gap{0, 0};
  for (const graze::Capsule& edge : edges) gap = gap + (edge.b - edge.a);
  const bool is_closed = edges.size() > 2 && length(gap) < 0.1F;
  fill_strips(
      edges, is_closed ? camera(graze::bounds(level[index])) : Rect{}, [&](const Rect& strip) {
        canvas.fill(strip, is_plank ? wood : rock);
        const Vec2 above = camera.in_level(strip.min + Vec2{0.5F, -2});
        if (!is_plank && !graze::any(Circle{above, world().unit}, level, graze::Level::solid))
          grass.push_back(strip);
      });
  for (const graze::Capsule& edge : edges) {
    if (!is_closed || edge.radius > 0)
      canvas.line(edge.a, edge.b, std::max(edge.radius, 3.0F), is_plank ? wood : rock);
    if (shows_edges) canvas.line(edge.a, edge.b, 1, box_color);
  }
}

void draw_level(const Camera& camera, bool shows_edges, float time, Canvas& canvas) {
  const Rect view{camera.in_level({0, 0}), camera.in_level(screen)};
  std::vector<std::uint32_t> visible;
  graze::query(view, world().lava, visible);
  for (const std::uint32_t index : visible) {
    const Rect rect = camera(graze::bounds(world().lava[index]));
    canvas.fill(rect, 0xE0401F);
    if (graze::any(Circle{camera.in_level(rect.min + Vec2{4, -4}), world().unit}, world().lava))
      continue;
    canvas.fill({rect.min, {rect.max.x, rect.min.y + 7 + 3 * std::sin(time / 14 + real(index))}},
                0xFFC24A);
  }
  std::vector<Rect> grass;
  graze::query(view, world().level, visible);
  for (const std::uint32_t index : visible) draw_solid(index, camera, shows_edges, grass, canvas);
  for (const Rect& strip : grass) {
    canvas.fill(part(strip, {0, 0}, {1, 11}), 0x2F8F6B);
    canvas.fill(part(strip, {0, 0}, {1, 5}), 0x6FDC8C);
  }
}

void draw_thing(const Game& game, std::uint32_t id, Vec2 at, Canvas& canvas) {
  if (world().is_a(id, "coin")) {
    at.y += 2 * std::sin(real(game.frame) / 12 + real(id));
    canvas.glow({at, 26}, gold, 0.35F);
    canvas.disc({at, 10}, mix(gold, ink, 0.25F));
    canvas.disc({at, 7.5F}, gold);
  } else if (world().is_a(id, "sign")) {
    canvas.fill({at + Vec2{-2, 0}, at + Vec2{2, 20}}, mix(wood, ink, 0.4F));
    canvas.fill({at + Vec2{-15, -18}, at + Vec2{15, 4}}, id == game.sign ? gold : wood);
    canvas.text(at + Vec2{-5, -14}, "!", ink);
  } else {
    const Color cloth = world().is_a(id, "goal") ? gold
                        : id == game.checkpoint  ? box_color
                                                 : 0xE8E4F5;
    canvas.fill({at + Vec2{-2, -50}, at + Vec2{2, 20}}, ink);
    canvas.fill({at + Vec2{2, -48}, at + Vec2{32, -28}}, cloth);
  }
}

void draw_walker(const Walker& walker, const Camera& camera, Canvas& canvas) {
  const Circle body{camera(walker.at), walker.radius * camera.zoom};
  canvas.disc(body, mix(0xFF7BAC, 0xC9A2FF, (body.radius - 4) / 3));
  const Vec2 eye = body.center + Vec2{walker.speed.x > 0 ? 0.4F : -0.4F, -0.25F} * body.radius;
  canvas.disc({eye, 1.4F}, ink);
}

void draw_player(const Game& game, const graze::Capsule& hero, Canvas& canvas) {
  canvas.line(hero.a, hero.b, hero.radius, 0x2A93D5);
  canvas.line(hero.a - Vec2{0, 5}, hero.b, hero.radius, 0x4FD2FF);
  const float look = game.speed.x * 0.6F;
  for (const float x : {-6.0F, 6.0F}) {
    canvas.disc({hero.b + Vec2{x + look / 2, 0}, 4.5F}, white);
    canvas.disc({hero.b + Vec2{x + look, 0}, 2.2F}, ink);
  }
}

void draw_machines(const Game& game, const Camera& camera, Canvas& canvas) {
  for (std::size_t i = 0; i < game.platforms.size(); ++i) {
    const Rect rect = camera(game.platforms[i]);
    canvas.fill(rect, 0x7F8BB5);
    canvas.fill({rect.min, {rect.max.x, rect.min.y + 5}}, 0xD5DCF0);
    canvas.outline(rect, ink);
  }
  std::vector<graze::Capsule> edges;
  for (const Vec2 pivot : world().seesaws) {
    graze::boundary(world().seesaw.at(pivot, graze::Rotation::from_angle(game.seesaw_angle)),
                    edges);
    for (const graze::Capsule& edge : edges) canvas.line(camera(edge.a), camera(edge.b), 5, wood);
    canvas.disc({camera(pivot), 4}, ink);
  }
  for (std::size_t i = 0; i < world().belts.size(); ++i) {
    const Rect rect = camera(world().belts[i]);
    const Vec2 size = rect.max - rect.min;
    canvas.fill(rect, 0x4A5070);
    const float run = world().belt_speeds[i] * camera.zoom * real(game.frame);
    for (int stripe = 0; real(stripe) * 20 + 24 < std::min(size.x + 20, 1e4F); ++stripe) {
      const float x = std::min(real(stripe) * 20 + run - 20 * std::floor(run / 20), size.x - 4);
      canvas.fill(part(rect, {x, 0}, {x + 4, size.y}), gold);
    }
  }
}

void draw(const Game& game, const Controls& controls, Canvas& canvas) {
  const Camera camera(game.feet);
  draw_sky(camera.corner.x, canvas);
  draw_level(camera, controls.boxes, real(game.frame), canvas);
  draw_machines(game, camera, canvas);
  for (std::size_t i = 0; i < game.things.size(); ++i) {
    const Circle thing{camera(game.things[i].center), game.things[i].radius * camera.zoom};
    draw_thing(game, game.thing_ids[i], thing.center, canvas);
    if (controls.boxes) canvas.disc(thing, box_color, 0.3F);
  }
  for (const Walker& walker : game.walkers) draw_walker(walker, camera, canvas);
  const graze::Capsule hero{camera(game.player().a), camera(game.player().b), player_size.x / 2};
  draw_player(game, hero, canvas);
  if (controls.boxes) canvas.line(hero.a, hero.b, hero.radius, box_color, 0.5F);

  const auto all_coins = std::count_if(world().things.begin(), world().things.end(),
                                       [](std::uint32_t id) { return world().is_a(id, "coin"); });
  canvas.text({56, 20}, "coins " + std::to_string(game.coins) + "/" + std::to_string(all_coins),
              gold, 3);
  canvas.text({56, 52}, "lives lost " + std::to_string(game.deaths));
  if (game.sign != graze::no_index)
    canvas.banner(130, world().level.property(game.sign, "text").value_or(""), 3);
  if (game.won) canvas.banner(240, "you made it! space to play again", 4);
}

}  // namespace

}  // namespace examples::platformer

int main(int argc, char** argv) {
  using namespace examples;
  std::string path;
  graze::LevelOptions options;
  const std::vector<Flag> flags{
      {"--level", "FILE", "play a Tiled map, an LDtk project or a graze-scene file",
       [&](const std::string& value) { path = value; }},
      {"--solid", "WHAT", "what is solid in it, such as layer=walls; see `graze level FILE`",
       [&](const std::string& value) { options.solid.push_back(value); }},
      {"--one-way", "WHAT", "what is one-way in it",
       [&](const std::string& value) { options.one_way.push_back(value); }}};
  return run<platformer::Game>("platformer", argc, argv, platformer::draw, flags, [&] {
    if (!path.empty()) platformer::world() = {path, options};
  });
}
