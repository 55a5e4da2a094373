#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <graze/backend.hpp>

#include "frame/game.hpp"
#include "kit/random.hpp"

namespace examples {

/// Holds the same keys, and fails if a step breaks one of the game's rules.
template <class Game>
void hold(Game& game, const Input& input, int frames) {
  for (int frame = 1; frame <= frames; ++frame) checked_step(game, input);
}

/// Lets the autopilot play, with bursts of random keys that take it where it would never go.
template <class Game>
void play_wildly(Game& game, int frames, std::uint64_t seed) {
  INFO("seed ", seed);
  graze::kit::Random random(seed);
  for (int frame = 0; frame < frames; frame += 10) {
    if (random.one_in(3)) {
      hold(game,
           {random.one_in(3), random.one_in(2), random.one_in(4), random.one_in(4),
            random.one_in(2)},
           10);
    } else {
      for (int i = 0; i < 10; ++i) checked_step(game, game.autopilot());
    }
  }
}

/// Saves a game in mid-play, and then restores and replays it on every back end.
template <class Game>
void check_replays(int frames) {
  Game game;
  play_wildly(game, frames, 1);
  const Game saved = game;
  play_wildly(game, frames, 2);
  const std::uint64_t hash = game.hash();
  CHECK(hash != saved.hash());

  const graze::Backend usual = graze::active_backend();
  for (const graze::Backend backend : graze::available_backends()) {
    INFO("back end ", doctest::String(graze::backend_name(backend)));
    graze::set_backend(backend);
    Game fresh;
    play_wildly(fresh, frames, 1);
    CHECK(fresh.hash() == saved.hash());
    game = saved;
    play_wildly(game, frames, 2);
    CHECK(game.hash() == hash);
  }
  graze::set_backend(usual);
}

}  // namespace examples
