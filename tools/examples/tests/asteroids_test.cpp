#include "asteroids/game.hpp"
#include "playing.hpp"

namespace examples::asteroids {

TEST_CASE("asteroids: every back end plays and replays to the same hash") {
  check_replays<Game>(20);
}

TEST_CASE("asteroids: the rocks work their way out of each other, and the laser scores") {
  Game game;
  const auto overlaps = [&game] {
    std::vector<graze::Pair> pairs;
    graze::PairFinder().find(game.rock_shapes(), pairs);
    return pairs.size();
  };
  const std::size_t at_first = overlaps();
  hold(game, {.action = true}, 60);
  CHECK(overlaps() < at_first / 3);
  CHECK(game.score > 0);
}

}  // namespace examples::asteroids
