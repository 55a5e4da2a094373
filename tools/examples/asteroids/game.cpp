#include "asteroids/game.hpp"

#include <algorithm>

namespace examples::asteroids {

namespace {

constexpr float full_turn = 6.2831853F;
constexpr float top_speed = 7;
constexpr float laser_length = 420;

Vec2 direction(float angle) {
  const Rotation turn = Rotation::from_angle(angle);
  return {turn.cos, turn.sin};
}

void move(Body& body) {
  if (length(body.velocity) > top_speed) body.velocity = unit(body.velocity) * top_speed;
  const auto wrapped = [](float at, float size) {
    return at < 0 ? at + size : at >= size ? at - size : at;
  };
  body.position = {wrapped(body.position.x + body.velocity.x, field.x),
                   wrapped(body.position.y + body.velocity.y, field.y)};
  body.angle = wrapped(body.angle + body.spin, full_turn);
  body.turn = Rotation::from_angle(body.angle);
}

/// Parts two bodies, and reflects their motion along the contact's normal.
void bounce(Body& a, Body& b, const graze::Contact& contact) {
  const float share = b.size * b.size / (a.size * a.size + b.size * b.size);
  a.position = a.position + contact.push * share;
  b.position = b.position - contact.push * (1 - share);
  const float closing = std::min(dot(a.velocity - b.velocity, contact.normal), 0.0F);
  a.velocity = a.velocity - contact.normal * (2 * closing * share);
  b.velocity = b.velocity + contact.normal * (2 * closing * (1 - share));
}

Art make_art() {
  Art art;
  graze::kit::Random random(7);
  while (art.rocks.size() < 24) {
    std::vector<Vec2>& points = art.rock_points.emplace_back(8 + random.below(5));
    for (std::size_t i = 0; i < points.size(); ++i) {
      const float radius = i % 3 == 0 ? random.uniform(0.45F, 0.7F) : random.uniform(0.85F, 1.15F);
      points[i] = direction(full_turn * real(i) / real(points.size())) * radius;
    }
    art.rocks.push_back(graze::Outline::polygon(points));
  }
  constexpr float middle = real(Art::ship_side) / 2;
  for (std::uint32_t row = 0; row < Art::ship_side; ++row) {
    for (std::uint32_t column = 0; column < Art::ship_side; ++column) {
      const float x = real(column) + 0.5F - middle;
      const float y = std::abs(real(row) + 0.5F - middle);
      art.ship_alpha.push_back(y < (22 - x) * 0.42F && x > -10 - y * 0.6F ? 255 : 0);
    }
  }
  art.ship_boxes =
      graze::bake({art.ship_alpha, Art::ship_side, Art::ship_side, graze::PixelFormat::alpha8})
          .translated({-middle, -middle});
  art.ship = graze::Outline(art.ship_boxes);
  return art;
}

}  // namespace

const Art& Art::get() {
  static const Art art = make_art();
  return art;
}

Game::Game() {
  while (rocks.size() < rock_count) rocks.push_back(new_rock());
}

/// Out of the ship's way.
Body Game::new_rock() {
  Vec2 at = ship.position;
  while (length(at - ship.position) < 250)
    at = {random_.uniform(0, field.x), random_.uniform(0, field.y)};
  const float bulk = random_.uniform(0, 1);
  Body rock{at,
            {random_.uniform(-1, 1), random_.uniform(-1, 1)},
            random_.uniform(0, 6),
            random_.uniform(-0.02F, 0.02F),
            {},
            7 + 30 * bulk * bulk * bulk * bulk,
            random_.below(Art::get().rocks.size())};
  rock.turn = Rotation::from_angle(rock.angle);
  return rock;
}

graze::ShapeView Game::rock_shapes() const {
  using graze::column;
  return graze::ShapeView::outlines(
      Art::get().rocks, column(rocks, &Body::look), column(rocks, &Body::position, &Vec2::x),
      column(rocks, &Body::position, &Vec2::y), column(rocks, &Body::turn, &Rotation::cos),
      column(rocks, &Body::turn, &Rotation::sin), column(rocks, &Body::size),
      column(rocks, &Body::size));
}

void Game::bounce_rocks() {
  finder_.find(rock_shapes(), pairs_);
  graze::contacts(rock_shapes(), rock_shapes(), pairs_, contacts_);
  for (std::size_t i = 0; i < pairs_.size(); ++i)
    bounce(rocks[pairs_[i].a], rocks[pairs_[i].b], contacts_[i]);
}

void Game::bounce_ship() {
  graze::query(ship_shape(), rock_shapes(), hits_);
  for (const std::uint32_t i : hits_) {
    // An earlier bounce may already have parted them.
    if (const auto contact = graze::contact(ship_shape(), rock_shapes()[i])) {
      sparks.push_back(
          graze::contact_point(ship_shape(), rock_shapes()[i]).value_or(ship.position));
      bounce(ship, rocks[i], *contact);
    }
  }
}

/// The beam swings to and fro, and wears down every rock that it crosses.
void Game::fire() {
  const Vec2 way = direction(ship.angle + 0.5F * direction(real(frame % 90) * full_turn / 90).y);
  laser = {ship.position + way * 26, ship.position + way * laser_length, 2};
  graze::query(*laser, rock_shapes(), hits_);
  for (const std::uint32_t i : hits_) {
    sparks.push_back(graze::contact_point(*laser, rock_shapes()[i]).value_or(laser->b));
    if ((rocks[i].size -= 1.2F) > 4) continue;
    rocks[i] = new_rock();
    ++score;
  }
}

void Game::step(const Input& input) {
  ++frame;
  ship.spin = 0.06F * input.direction().x;
  ship.velocity = ship.velocity * 0.99F + direction(ship.angle) * (-0.15F * input.direction().y);
  move(ship);
  for (Body& rock : rocks) move(rock);
  sparks.clear();
  bounce_rocks();
  bounce_ship();
  laser.reset();
  if (input.action) fire();
}

Input Game::autopilot() const {
  const bool blocked =
      graze::sweep(ship_shape(), direction(ship.angle) * 90, rock_shapes()).has_value();
  return {.right = blocked && frame % 240 < 60, .up = !blocked, .action = true};
}

const char* Game::broken_rule() const {
  const auto is_lost = [](const Body& body) {
    return !graze::contains(Rect{field * -0.1F, field * 1.1F}, body.position);
  };
  return is_lost(ship) || std::any_of(rocks.begin(), rocks.end(), is_lost)
             ? "a body has left the field"
             : nullptr;
}

std::uint64_t Game::hash() const { return Hash().add(rocks, ship, random_, score, frame).value(); }

}  // namespace examples::asteroids
