// The ball and the paddle move only as far as a sweep allows. So neither is ever inside anything,
// and nothing has to be pushed out afterwards.

#include "breakout/game.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <graze/batch.hpp>

namespace examples::breakout {

namespace {

constexpr int columns = 28;
constexpr int rows = 16;
constexpr Vec2 paddle_size{128, 14};
constexpr float paddle_speed = 14;
constexpr float blast_radius = 30;

/// 0 for a gap.
int brick_strength(int level, int column, int row) {
  const int across = std::abs(2 * column - (columns - 1)) / 2;
  const int diamond = across + std::abs(2 * row - (rows - 1)) / 2;
  switch (level % 3) {
    case 1:
      return diamond < 3 ? 2 : diamond % 7 < 5 && diamond > 4 ? 1 : 0;
    case 2:
      return across % 5 == 2 ? 0 : row % 5 == 0 ? 2 : 1;
    default:
      return (column / 4 + row / 4) % 2 == 0 ? 0 : 2 - row % 2;
  }
}

}  // namespace

Game::Game() { build_level(); }

void Game::build_level() {
  constexpr float wall = 8;
  const auto [min, max] = field;
  solids.clear();
  solids.push_back({{min.x - wall, min.y}, {min.x, max.y}});
  solids.push_back({{max.x, min.y}, {max.x + wall, max.y}});
  solids.push_back({{min.x - wall, min.y - wall}, {max.x + wall, min.y}});
  solids.push_back(
      Rect::from_xywh(middle(field).x - paddle_size.x / 2, 660, paddle_size.x, paddle_size.y));
  strength.assign(first_brick, 0);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int hits = brick_strength(level, column, row);
      if (hits == 0) continue;
      const Vec2 corner = min + Vec2{real(column) * brick_size.x, real(row + 4) * brick_size.y};
      solids.push_back({corner, corner + brick_size});
      strength.push_back(hits);
    }
  }
  hold_ball();
}

void Game::hold_ball() {
  served = false;
  ball.center = {middle(solids[paddle]).x, solids[paddle].min.y - ball.radius};
}

void Game::step(const Input& input) {
  const bool pressed = input.action && !action_held_;
  if (lives == 0 && pressed) *this = Game();
  action_held_ = input.action;
  bounces.clear();

  move_paddle(input.direction().x * paddle_speed);
  if (!served) {
    hold_ball();
    served = pressed && lives > 0;
    heading = unit({input.left ? -1.0F : 1.0F, -3});
    return;
  }
  move_ball();
  if (ball.center.y > field.max.y) {
    --lives;
    hold_ball();
  } else if (solids.size() == first_brick) {
    ++level;
    ++lives;
    build_level();
  }
}

void Game::move_paddle(float distance) {
  const Rect rect = solids[paddle];
  Vec2 move{std::clamp(distance, field.min.x - rect.min.x, field.max.x - rect.max.x), 0};
  // The paddle stops at a ball in its way and knocks it aside, so it cannot crush it into a wall.
  if (const auto hit = graze::sweep(rect, move, ball)) {
    move = hit->travel;
    heading = unit(heading - hit->normal * 2);
  }
  solids.set(paddle, graze::translated(rect, move));
}

void Game::move_ball() {
  // A level course would never come back.
  if (std::abs(heading.y) < 0.25F) heading = unit({heading.x, heading.y < 0 ? -0.3F : 0.3F});

  const float slow_speed = std::min(5.5F + real(level) / 2, 10.0F);
  float distance = ball.center.y < fast_line ? fast_speed : slow_speed;
  while (bounces.size() < 32) {
    // Pinned between the paddle and a wall, the ball would bounce for ever and get nowhere.
    if (bounces.size() == 16) heading = {0, std::copysign(1.0F, heading.y)};
    const Vec2 move = heading * distance;
    const auto hit = graze::sweep(ball, move, solids);
    ball = graze::translated(ball, hit ? hit->travel : move);
    if (!hit) break;
    distance *= 1 - hit->t;
    bounce(*hit);
  }
}

void Game::bounce(const graze::Hit& hit) {
  bounces.push_back({hit, ball.center, heading});
  heading = unit(heading - hit.normal * (2 * dot(heading, hit.normal)));

  if (hit.index == paddle && hit.normal == Vec2{0, -1}) {
    // The player aims by where the ball lands.
    heading = unit({(hit.point.x - middle(solids[paddle]).x) / 48, -1});
  } else if (hit.index >= first_brick) {
    damage_bricks({hit.point, blast_radius});
  }
}

void Game::damage_bricks(const Circle& blast) {
  graze::query(blast, solids, blasted_);
  // From the highest index down, so that a removal moves none of those still to come.
  for (auto i = blasted_.rbegin(); i != blasted_.rend() && *i >= first_brick; ++i) {
    score += 10;
    if (--strength[*i] > 0) continue;
    solids.swap_remove(*i);
    strength[*i] = strength.back();
    strength.pop_back();
  }
}

Input Game::autopilot() const {
  const Rect rect = solids[paddle];
  float goal = ball.center.x;
  if (served && heading.y > 0) {
    const float landing = goal + heading.x / heading.y * (rect.min.y - ball.center.y);
    // Once off a wall, and then with the part of the paddle that sends it towards a brick.
    goal = 2 * std::clamp(landing, field.min.x + ball.radius, field.max.x - ball.radius) - landing;
    const Vec2 way = middle(solids[solids.size() - 1]) - Vec2{goal, rect.min.y};
    goal -= std::clamp(48 * way.x / -way.y, -48.0F, 48.0F);
  }
  const float off = goal - middle(rect).x;
  return {.left = off<-paddle_speed / 2, .right = off> paddle_speed / 2, .action = !action_held_};
}

const char* Game::broken_rule() const {
  if (graze::any(ball, solids)) return "the ball is inside a solid";
  const Vec2 at = ball.center;
  if (!(at.x > field.min.x && at.x < field.max.x && at.y > field.min.y && at.y <= field.max.y)) {
    return "the ball has left the field";
  }
  for (const Bounce& past : bounces) {
    if (dot(past.heading, past.hit.normal) > 0) return "the ball bounced off what it was leaving";
  }
  return nullptr;
}

std::uint64_t Game::hash() const {
  const graze::RectView rects = solids.view();
  return Hash()
      .add(rects.min_x, rects.min_y, strength, ball, heading, served, action_held_)
      .add(level, lives, score)
      .value();
}

}  // namespace examples::breakout
