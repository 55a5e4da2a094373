#include "pinball/game.hpp"

namespace examples::pinball {

namespace {

// In pixels, radians and frames.
constexpr float gravity = 0.3F;
constexpr float top_speed = 45;
constexpr float flipper_swing = 0.5F;
constexpr float flipper_speed = 0.34F;
constexpr float half_turn = 3.14159265F;
constexpr float drain = 740;

constexpr std::array<std::uint32_t, body_count> looks = [] {
  std::array<std::uint32_t, body_count> all{};
  all[walls] = Art::walls;
  all[bumper] = Art::bumper;
  all[left_flipper] = all[right_flipper] = Art::flipper;
  return all;
}();

/// A flower of five petals.
std::vector<std::uint8_t> bumper_sprite() {
  std::vector<std::uint8_t> alpha;
  for (std::uint32_t i = 0; i < Art::bumper_side * Art::bumper_side; ++i) {
    const std::uint32_t row = i / Art::bumper_side;
    const Vec2 at = Vec2{real(i % Art::bumper_side), real(row)} - Vec2{47.5F, 47.5F};
    bool solid = length(at) < 30;
    for (int petal = 0; petal < 5; ++petal) {
      const auto [cos, sin] = graze::Rotation::from_angle(real(petal) * 0.4F * half_turn);
      solid = solid || length(at - Vec2{sin, -cos} * 27) < 19;
    }
    alpha.push_back(solid ? 255 : 0);
  }
  return alpha;
}

Body new_crate(std::uint32_t number) {
  // A pyramid of three, two and one.
  constexpr std::array<Vec2, crate_count> places{
      {{0, 0}, {1, 0}, {2, 0}, {0.5F, 1}, {1.5F, 1}, {1, 2}}};
  return {.position = {690 + places[number].x * 33, 246 - crate_side * (places[number].y + 0.5F)},
          .inverse_mass = 0.5F,
          .inverse_inertia = 3 / (crate_side * crate_side)};
}

}  // namespace

const Art& Art::get() {
  static const Art art = [] {
    Art made;
    made.bumper_alpha = bumper_sprite();
    const graze::Outline traced =
        graze::trace({made.bumper_alpha, bumper_side, bumper_side, graze::PixelFormat::alpha8},
                     {.max_points = 40});
    const graze::Outline rim = graze::Outline::chain({{532, 632},
                                                      {400, 550},
                                                      {400, 130},
                                                      {430, 60},
                                                      {500, 20},
                                                      {780, 20},
                                                      {850, 60},
                                                      {880, 130},
                                                      {880, 550},
                                                      {748, 632}},
                                                     4);
    made.outlines = {
        graze::Outline::box(crate_side, crate_side),
        graze::Outline::join({rim, graze::Outline::chain({{668, 250}, {778, 250}}, 4)}),
        graze::Outline::join({traced.at({-48, -48})}),
        graze::Outline(graze::Capsule{{0, 0}, {84, 0}, 8})};
    return made;
  }();
  return art;
}

Game::Game() {
  for (std::uint32_t i = 0; i < crate_count; ++i) bodies[i] = new_crate(i);
  bodies[bumper].position = {530, 230};
  bodies[left_flipper].position = {538, 641};
  bodies[right_flipper].position = {742, 641};
  turn(left_flipper, flipper_swing);
  turn(right_flipper, half_turn - flipper_swing);
  serve();
}

void Game::serve() {
  ball = {
      .position = {850, 420}, .velocity = {-0.4F * real(balls_lost % 4), -30}, .inverse_mass = 1};
}

graze::ShapeView Game::shapes() const {
  using graze::column;
  return graze::ShapeView::outlines(
      Art::get().outlines, looks, column(bodies, &Body::position, &Vec2::x),
      column(bodies, &Body::position, &Vec2::y), column(rotations_, &graze::Rotation::cos),
      column(rotations_, &graze::Rotation::sin));
}

void Game::turn(std::uint32_t body, float by) {
  rotations_[body] = graze::Rotation::from_angle(bodies[body].angle += by);
}

void Game::step(const Input& input) {
  const auto swing_to = [](Body& flipper, float angle) {
    flipper.spin = std::clamp(angle - flipper.angle, -flipper_speed, flipper_speed);
  };
  swing_to(bodies[left_flipper], input.left || input.action ? -flipper_swing : flipper_swing);
  swing_to(bodies[right_flipper],
           half_turn + (input.right || input.action ? flipper_swing : -flipper_swing));
  glow = std::max(glow - 1, 0);
  move_crates();
  move_ball();
  if (ball.position.y > drain) {
    ++balls_lost;
    serve();
  }
}

void Game::move_crates() {
  float fastest = 0;
  std::vector<graze::Pair> pairs;
  for (std::uint32_t a = 0; a < crate_count; ++a) {
    bodies[a].velocity.y += gravity;
    fastest = std::max(fastest, length(bodies[a].velocity) + std::abs(bodies[a].spin) * crate_side);
    for (std::uint32_t b = 0; b < a; ++b) pairs.push_back({a, b});
  }
  // The margin lists a contact before it closes, so that a crate cannot pass through a wall.
  const graze::ShapeView crates = shapes().slice(0, crate_count);
  graze::manifolds(crates, crates, pairs, manifolds_, 1 + 2 * fastest);
  graze::manifolds_each(crates, shapes().slice(walls, body_count - walls), on_table_,
                        1 + 2 * fastest);
  for (const graze::Manifold& contact : on_table_) manifolds_.emplace_back(contact).b += walls;
  solver_.solve(manifolds_, bodies);

  for (std::uint32_t i = 0; i < crate_count; ++i) {
    Body& crate = bodies[i];
    crate.position = crate.position + crate.velocity;
    // A crate that has come down to the flippers is cashed in, and drops onto the shelf again.
    if (crate.position.y > 520) {
      crate = new_crate(i);
      crate.position.y -= 140;
      score += 100;
    }
    turn(i, crate.spin);
  }
}

std::optional<graze::Hit> Game::first_hit(float share) const {
  const graze::Motion flight{ball.velocity * share};
  std::optional<graze::Hit> first =
      graze::sweep(ball_shape(), flight.delta, shapes().slice(0, left_flipper));
  for (const std::uint32_t i : {left_flipper, right_flipper}) {
    const graze::Motion swing{{0, 0}, bodies[i].spin * share, bodies[i].position};
    const std::optional<graze::Hit> hit =
        graze::time_of_impact(ball_shape(), flight, shapes()[i], swing);
    if (!hit || (first && first->t <= hit->t)) continue;
    first = hit;
    first->index = i;
  }
  return first;
}

void Game::move_ball() {
  ball.velocity.y += gravity;
  float left = 1;
  for (int bounces = 0; bounces < 12 && left > 0; ++bounces) {
    // A crate may have moved into the ball.
    if (const auto inside = graze::contact(ball_shape(), shapes()))
      ball.position = ball.position + inside->push;
    const std::optional<graze::Hit> hit = first_hit(left);
    const float share = hit ? left * hit->t : left;
    ball.position = ball.position + (hit ? hit->travel : ball.velocity * share);
    for (const std::uint32_t i : {left_flipper, right_flipper}) turn(i, bodies[i].spin * share);
    left -= share;
    if (hit) bounce(*hit);
  }
}

void Game::bounce(const graze::Hit& hit) {
  Body& other = bodies[hit.index];
  // The crates stood still for the sweep, so the ball rebounds from them as from a wall.
  const bool is_crate = hit.index < crate_count;
  const bool is_bumper = hit.index == bumper;
  const Vec2 surface = is_crate ? Vec2{0, 0} : other.velocity_at(hit.point);
  const float closing = dot(surface - ball.velocity, hit.normal);
  // The least rebound lifts a rolling ball off the surface for the rest of the frame.
  const float rebound = std::max(closing * 0.4F, is_bumper ? 12 : 0.05F);
  ball.velocity = ball.velocity + hit.normal * std::max(closing + rebound, 0.0F);
  other.push(hit.point, hit.normal * -std::max(closing, 0.0F));
  if (length(ball.velocity) > top_speed) ball.velocity = unit(ball.velocity) * top_speed;
  if (is_bumper) {
    score += 10;
    glow = 10;
  }
}

/// Flips when the ball is about to reach the outer half of a flipper.
Input Game::autopilot() const {
  const Vec2 next = ball.position + ball.velocity;
  const bool is_due = next.y > 632 && ball.velocity.y > -1;
  return {.left = is_due && next.x > 570 && next.x < 640,
          .right = is_due && next.x >= 640 && next.x < 710};
}

const char* Game::broken_rule() const {
  const auto has_left = [](Vec2 at) {
    return !(at.y > 20 && (at.y > 550 || (at.x > 400 && at.x < 880)));
  };
  if (has_left(ball.position)) return "the ball has left the table";
  if (graze::any(Circle{ball.position, 9}, shapes().slice(walls, body_count - walls)))
    return "the ball is inside the table";
  for (std::uint32_t i = 0; i < crate_count; ++i) {
    if (has_left(bodies[i].position)) return "a crate has left the table";
  }
  return nullptr;
}

std::uint64_t Game::hash() const {
  Hash hash;
  for (const auto& [key, impulse] : solver_.impulses) hash.add(std::get<2>(key), impulse);
  return hash.add(bodies, ball, score, balls_lost).value();
}

}  // namespace examples::pinball
