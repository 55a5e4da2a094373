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

constexpr graze::MoveOptions gait{
    .up = graze::Up::negative_y, .step_height = 4, .snap_distance = 8, .corner_nudge = 6};

/// The platforms' place in `solids`.
constexpr std::uint32_t platform_group = 2;

Rect platform_at(const Route& route, std::uint32_t frame) {
  const std::uint32_t phase = frame % (2 * route.frames_each_way);
  const float share =
      real(std::min(phase, 2 * route.frames_each_way - phase)) / real(route.frames_each_way);
  const Vec2 corner = (route.corner + route.reach * (share * share * (3 - 2 * share))) * tile;
  return {corner, corner + route.size * tile};
}

}  // namespace

Game::Game() {
  for (const Route& route : routes) platforms.push_back(platform_at(route, 0));
  for (std::uint32_t cell = 0; cell < level.size(); ++cell) {
    if (level[cell] == 'P') checkpoint = cell;
    if (std::string_view("oFG1234").find(level[cell]) == std::string_view::npos) continue;
    things.push_back({middle(graze::tile_rect(tiles(), cell)), level[cell] == 'o' ? 11 : tile});
    thing_ids.push_back(cell);
  }
  respawn();
  walkers.resize(walker_count);
  for (Walker& walker : walkers) place(walker);
}

graze::Capsule Game::player() const {
  const float radius = player_size.x / 2;
  return {feet - Vec2{0, radius}, feet - Vec2{0, player_size.y - radius}, radius};
}

std::array<graze::Solids, 3> Game::solids() const {
  return {{{.shapes = map(), .mask = rock},
           {.shapes = map(), .mask = plank, .one_way = true},
           {.shapes = platforms,
            .moved_x = graze::column(moved_, &Vec2::x),
            .moved_y = graze::column(moved_, &Vec2::y)}}};
}

void Game::step(const Input& input) {
  if (won && input.action && !jump_held_) *this = Game();
  ++frame;
  move_platforms();
  move_player(won ? Input{} : input);
  move_walkers();
  jump_held_ = input.action || input.up;
  if (body.crushed || graze::any(player(), tiles(), lava)) {
    ++deaths;
    respawn();
  }
  touch_things();
}

void Game::move_platforms() {
  for (std::size_t i = 0; i < routes.size(); ++i) {
    const Rect now = platform_at(routes[i], frame);
    moved_[i] = now.min - platforms[i].min;
    platforms.set(i, now);
  }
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

  graze::MoveOptions options = gait;
  options.drop_through = input.down;
  body = graze::move_and_slide(player(), speed, solids(), options);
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
                             column(walkers, &Walker::speed, &Vec2::y), solids(), moves_, gait);
  for (std::size_t i = 0; i < walkers.size(); ++i) {
    Walker& walker = walkers[i];
    const graze::MoveResult& move = moves_[i];
    walker.at = walker.at + move.travel;
    walker.speed.y = move.on_floor ? gravity : std::min(walker.speed.y + gravity, fall_speed);
    if (move.wall_normal.x * walker.speed.x < 0) walker.speed.x = -walker.speed.x;
    if (move.crushed || graze::any(Circle{walker.at, walker.radius}, map(), lava)) place(walker);
  }
}

/// Drops it from the sky.
void Game::place(Walker& walker) {
  walker = {{random_.uniform(2, columns - 2) * tile, random_.uniform(0, 4) * tile},
            {random_.uniform(0.5F, 1.8F), 0},
            random_.uniform(4, 7)};
  if (random_.one_in(2)) walker.speed.x = -walker.speed.x;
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
    if (level[id] == 'o') {
      // Events name ids, so moving another thing into the coin's slot disturbs none of them.
      const auto slot = std::find(thing_ids.begin(), thing_ids.end(), id);
      things.swap_remove(static_cast<std::size_t>(slot - thing_ids.begin()));
      *slot = thing_ids.back();
      thing_ids.pop_back();
      ++coins;
    } else if (level[id] == 'F') {
      checkpoint = id;
    } else if (level[id] == 'G') {
      won = true;
    } else {
      sign = id;
    }
  }
}

void Game::respawn() {
  feet = graze::tile_rect(tiles(), checkpoint).max - Vec2{tile / 2, 0};
  body = {};
  speed = {};
}

/// Runs right. At a wall or a ledge it waits until a leap would get somewhere.
Input Game::autopilot() const {
  constexpr Input leap{.right = true, .action = true};
  if (won) return {.action = !jump_held_};
  if (!body.on_floor) return leap;
  const Rect next_step{feet + Vec2{24, -30}, feet + Vec2{26, 40}};
  const bool ground_ahead = body.floor_group == platform_group
                                ? graze::any(next_step, platforms)
                                : graze::any(next_step, map(), rock | plank);
  if (ground_ahead && !body.on_wall_right) return {.right = true};
  return leap_gains_ground() ? leap : Input{};
}

/// Tries it out on a copy of the game.
bool Game::leap_gains_ground() const {
  Game trial = *this;
  trial.walkers.clear();
  do {
    trial.step({.right = true, .action = true});
  } while (!trial.body.on_floor && trial.deaths == deaths);
  return trial.deaths == deaths && trial.feet.x > feet.x + player_size.x;
}

const char* Game::broken_rule() const {
  // Made anew from the feet, the capsule may be a rounding away from where the move left it.
  const graze::Capsule core{player().a, player().b, player().radius - 0.01F};
  if (graze::any(core, map(), rock)) return "the player is inside a rock";
  if (graze::any(core, platforms)) return "the player is inside a platform";
  if (!(feet.x > 0 && feet.x < real(columns) * tile && feet.y <= screen.y))
    return "the player has left the level";
  for (const Walker& walker : walkers) {
    if (graze::any(Circle{walker.at, walker.radius}, map(), rock))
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
