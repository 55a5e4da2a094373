#include "platformer/game.hpp"

#include <algorithm>
#include <graze/batch.hpp>

namespace examples::platformer {

namespace {

// In pixels and frames.
constexpr float run_speed = 5.5F;
constexpr float grip = 1.1F;
constexpr float jump_speed = 13.5F;
constexpr float gravity = 0.7F;
constexpr float fall_speed = 18;

graze::MoveOptions gait() {
  const float unit = world().unit;
  return {.up = graze::Up::negative_y,
          .step_height = 4 * unit,
          .snap_distance = 8 * unit,
          .corner_nudge = 6 * unit};
}

/// The platforms' place in `solids`.
constexpr std::uint32_t platform_group = 1;

Rect platform_at(const Route& route, std::uint32_t frame) {
  const std::uint32_t phase = frame % (2 * route.frames_each_way);
  const float share =
      real(std::min(phase, 2 * route.frames_each_way - phase)) / real(route.frames_each_way);
  return graze::translated(route.start, route.reach * (share * share * (3 - 2 * share)));
}

/// In lava, or fallen out of the level.
bool is_lost(const graze::ShapeRef& shape) {
  return graze::any(shape, world().lava) || graze::bounds(shape).min.y > world().bounds.max.y;
}

}  // namespace

Game::Game() : thing_ids(world().things), moved_(world().routes.size()) {
  for (const Route& route : world().routes) platforms.push_back(route.start);
  for (const std::uint32_t id : thing_ids) {
    things.push_back({middle(graze::bounds(world().level[id])),
                      (world().is_a(id, "coin") ? 11 : tile) * world().unit});
  }
  respawn();
  walkers.resize(walker_count);
  for (Walker& walker : walkers) place(walker);
}

graze::Capsule Game::player() const {
  const Vec2 size = player_size * world().unit;
  return {feet - Vec2{0, size.x / 2}, feet - Vec2{0, size.y - size.x / 2}, size.x / 2};
}

std::array<graze::Solids, 4> Game::solids() const {
  using graze::column;
  const World& own = world();
  const auto [cos, sin] = graze::Rotation::from_angle(seesaw_angle);
  return {
      {{.shapes = own.level},
       {.shapes = platforms,
        .moved_x = column(moved_, &Vec2::x),
        .moved_y = column(moved_, &Vec2::y)},
       {.shapes = graze::ShapeView::outlines({&own.seesaw, 1}, 0U, column(own.seesaws, &Vec2::x),
                                             column(own.seesaws, &Vec2::y), cos, sin),
        .one_way = true,
        .turned = seesaw_turned_},
       {.shapes = own.belts, .belt = own.belt_speeds}}};
}

void Game::step(const Input& input) {
  if (won && input.action && !jump_held_) *this = Game();
  ++frame;
  move_platforms();
  move_player(won ? Input{} : input);
  move_walkers();
  jump_held_ = input.action || input.up;
  if (body.crushed || is_lost(player())) {
    ++deaths;
    respawn();
  }
  touch_things();
}

void Game::move_platforms() {
  for (std::size_t i = 0; i < moved_.size(); ++i) {
    const Rect now = platform_at(world().routes[i], frame);
    moved_[i] = now.min - platforms[i].min;
    platforms.set(i, now);
  }
  const float angle = 0.35F * graze::Rotation::from_angle(real(frame % 200) * 0.0314159F).sin;
  seesaw_turned_ = angle - seesaw_angle;
  seesaw_angle = angle;
}

void Game::move_player(const Input& input) {
  const bool jump = input.action || input.up;
  grace_ = body.on_floor ? 6 : std::max(grace_ - 1, 0);
  speed.x += std::clamp(input.direction().x * run_speed - speed.x, -grip, grip);
  // Letting go early makes a lower jump.
  speed.y = std::min(speed.y + (speed.y < 0 && !jump ? 2 * gravity : gravity), fall_speed);
  if (jump && !jump_held_ && grace_ > 0) {
    speed.y = -jump_speed;
    grace_ = 0;
  }

  graze::MoveOptions options = gait();
  options.drop_through = input.down;
  body = graze::move_and_slide(player(), speed * world().unit, solids(), options);
  feet = feet + body.travel;

  if (speed.y > 0 ? body.on_floor : body.on_ceiling) speed.y = 0;
  if (speed.x > 0 ? body.on_wall_right : body.on_wall_left) speed.x = 0;
}

void Game::move_walkers() {
  using graze::column;
  moves_.resize(walkers.size());
  graze::move_and_slide_each(graze::ShapeView::circles(column(walkers, &Walker::at, &Vec2::x),
                                                       column(walkers, &Walker::at, &Vec2::y),
                                                       column(walkers, &Walker::radius)),
                             column(walkers, &Walker::speed, &Vec2::x),
                             column(walkers, &Walker::speed, &Vec2::y), solids(), moves_, gait());
  for (std::size_t i = 0; i < walkers.size(); ++i) {
    Walker& walker = walkers[i];
    const graze::MoveResult& move = moves_[i];
    walker.at = walker.at + move.travel;
    walker.speed.y = std::min((move.on_floor ? 0 : walker.speed.y) + gravity * world().unit,
                              fall_speed * world().unit);
    if (move.wall_normal.x * walker.speed.x < 0) walker.speed.x = -walker.speed.x;
    if (move.crushed || is_lost(Circle{walker.at, walker.radius})) place(walker);
  }
}

/// Anywhere that is free.
void Game::place(Walker& walker) {
  const auto [min, max] = world().bounds;
  const float unit = world().unit;
  walker = {world().start - Vec2{0, player_size.y / 2 * unit},
            {random_.uniform(0.5F, 1.8F) * unit, 0},
            random_.uniform(4, 7) * unit};
  if (random_.one_in(2)) walker.speed.x = -walker.speed.x;
  for (int tries = 0; tries < 20; ++tries) {
    const Circle there{{random_.uniform(min.x, max.x), random_.uniform(min.y, max.y)},
                       walker.radius};
    if (graze::any(there, world().level)) continue;
    walker.at = there.center;
    return;
  }
}

void Game::touch_things() {
  constexpr std::uint32_t player_id = 0;
  graze::query(player(), things, hits_);
  tracker_.update(player_id, hits_, thing_ids);

  for (const graze::Pair event : tracker_.exited()) {
    if (event.b == sign) sign = graze::no_index;
  }
  for (const graze::Pair event : tracker_.entered()) {
    const std::uint32_t id = event.b;
    if (world().is_a(id, "coin")) {
      // Events name ids, so moving another thing into the coin's slot disturbs none of them.
      const auto slot = std::find(thing_ids.begin(), thing_ids.end(), id);
      things.swap_remove(static_cast<std::size_t>(slot - thing_ids.begin()));
      *slot = thing_ids.back();
      thing_ids.pop_back();
      ++coins;
    } else if (world().is_a(id, "flag")) {
      checkpoint = id;
    } else if (world().is_a(id, "goal")) {
      won = true;
    } else {
      sign = id;
    }
  }
}

void Game::respawn() {
  feet = checkpoint == graze::no_index
             ? world().start
             : middle(graze::bounds(world().level[checkpoint])) + Vec2{0, tile / 2 * world().unit};
  body = {};
  speed = {};
}

/// Runs right. At a wall or a ledge it waits until a leap would get somewhere.
Input Game::autopilot() const {
  constexpr Input leap{.right = true, .action = true};
  if (won) return {.action = !jump_held_};
  if (!body.on_floor) return leap;
  const Rect next_step{feet + Vec2{24, -30} * world().unit, feet + Vec2{26, 40} * world().unit};
  const bool ground_ahead = body.floor_group == platform_group
                                ? graze::any(next_step, platforms)
                                : graze::any(next_step, world().level);
  if (ground_ahead && !body.on_wall_right) return {.right = true};
  return leap_gains_ground() ? leap : Input{};
}

/// Tries it out on a copy of the game.
bool Game::leap_gains_ground() const {
  Game trial = *this;
  trial.walkers.clear();
  do {
    trial.step({.right = true, .action = true});
  } while (!trial.body.on_floor && trial.deaths == deaths && trial.frame < frame + 300);
  return trial.deaths == deaths && trial.feet.x > feet.x + player_size.x * world().unit;
}

const char* Game::broken_rule() const {
  // Made anew from the feet, the capsule may be a rounding away from where the move left it.
  const graze::Capsule core{player().a, player().b, player().radius * 0.999F};
  if (graze::any(core, world().level, graze::Level::solid)) return "the player is inside a rock";
  if (graze::any(core, platforms)) return "the player is inside a platform";
  for (const Walker& walker : walkers) {
    if (graze::any(Circle{walker.at, walker.radius}, world().level, graze::Level::solid))
      return "a walker is inside a rock";
  }
  return nullptr;
}

std::uint64_t Game::hash() const {
  return Hash()
      .add(feet, body.on_floor, speed, grace_, jump_held_, walkers, random_)
      .add(thing_ids, tracker_.entered(), tracker_.stayed(), checkpoint, sign)
      .add(frame, coins, deaths, won)
      .value();
}

}  // namespace examples::platformer
