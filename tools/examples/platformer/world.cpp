#include "platformer/world.hpp"

#include <algorithm>
#include <cstdlib>
#include <graze/graze.hpp>

namespace examples::platformer {

namespace {

constexpr unsigned char hills[] = {
#include "hills.inc"
};

/// `wanted`, if the level has it.
std::vector<std::string> offered(const graze::Level& level, const char* wanted) {
  return level.find(wanted).empty() ? std::vector<std::string>() : std::vector<std::string>{wanted};
}

graze::Level level_in(const std::filesystem::path& path, graze::LevelOptions options) {
  const auto read = [&] {
    graze::Level level = graze::read_level(path, options);
    if (!options.one_way.empty()) return level;
    for (const char* guess : {"class=plank", "class=platform", "property=floating"})
      level = level.select({}, offered(level, guess));
    return level;
  };
  if (!options.solid.empty()) return read();
  for (const char* guess :
       {"value=walls", "layer=collision", "layer=collisions", "property=bodyType:static"}) {
    try {
      options.solid = {guess};
      return read();
    } catch (const std::invalid_argument&) {
      options.solid.clear();
    }
  }
  return read();
}

Rect bounds_of(const graze::Level& level) {
  std::vector<std::uint32_t> solids;
  graze::query(Rect{{-1e30F, -1e30F}, {1e30F, 1e30F}}, level, solids);
  Rect all = graze::bounds(level[solids.at(0)]);
  for (const std::uint32_t solid : solids) {
    const auto [min, max] = graze::bounds(level[solid]);
    all = {{std::min(min.x, all.min.x), std::min(min.y, all.min.y)},
           {std::max(max.x, all.max.x), std::max(max.y, all.max.y)}};
  }
  return all;
}

}  // namespace

World::World()
    : World(graze::read_level("hills.tmx", {.one_way = {"class=plank"}}, [](const auto& /*path*/) {
        return std::string(std::begin(hills), std::end(hills));
      })) {}

World::World(const std::filesystem::path& path, const graze::LevelOptions& options)
    : World(level_in(path, options)) {}

World::World(graze::Level given) : level(std::move(given)), bounds(bounds_of(level)) {
  if (!level.parts().maps.empty()) unit = std::abs(level.parts().maps[0].tile_size.y) / tile;
  if (!level.find("class=lava").empty()) lava = level.select({"class=lava"});
  seesaw = graze::Outline(graze::Capsule{{-2 * tile * unit, 0}, {2 * tile * unit, 0}, 5 * unit});
  for (const char* kind : {"class=coin", "class=flag", "class=goal", "class=sign"}) {
    for (const std::uint32_t thing : level.find(kind)) things.push_back(thing);
  }
  for (const std::uint32_t i : level.find("class=shuttle")) {
    routes.push_back({graze::bounds(level[i]),
                      {number(i, "reach_x"), number(i, "reach_y")},
                      static_cast<std::uint32_t>(std::max(number(i, "frames"), 1.0F))});
  }
  for (const std::uint32_t i : level.find("class=seesaw"))
    seesaws.push_back(level.source(i).position);
  for (const std::uint32_t i : level.find("class=belt")) {
    belts.push_back(graze::bounds(level[i]));
    belt_speeds.push_back(number(i, "speed"));
  }
  find_start();
}

float World::number(std::uint32_t index, std::string_view property) const {
  const float value = std::strtof(level.property(index, property).value_or("0").data(), nullptr);
  return std::abs(value) < 1e6F ? value : 0;
}

/// At an object that sounds like a start, or else on the first floor from the left with room above.
void World::find_start() {
  const auto fits = [&](Vec2 feet) {
    start = feet;
    const Vec2 size = player_size * unit;
    return !graze::any(Rect{feet - Vec2{size.x / 2, size.y}, feet + Vec2{size.x / 2, 0}}, level);
  };
  for (std::size_t i = 0; i < level.parts().objects.size(); ++i) {
    const std::string words = std::string(level.source(i).name).append(level.source(i).class_name);
    const Rect box = graze::bounds(level[i]);
    for (const char* word : {"start", "Start", "player", "Player", "hero", "Hero"}) {
      if (words.find(word) != std::string::npos && fits({middle(box).x, box.max.y})) return;
    }
  }
  constexpr int steps = 200;
  const Vec2 step = (bounds.max - bounds.min) * (1.0F / steps);
  for (int i = steps; i < steps * steps; ++i) {
    const int column = i / steps;
    const Vec2 feet = bounds.min + Vec2{step.x * real(column), step.y * real(steps - i % steps)};
    if (fits(feet) && graze::raycast(feet, {0, bounds.max.y - feet.y + 1}, level)) return;
  }
  start = {middle(bounds).x, bounds.min.y - 1};
}

World& world() {
  static World played;
  return played;
}

}  // namespace examples::platformer
