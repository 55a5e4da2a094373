// The collision work of the swarm game, on frames from a battle that its autopilot plays.

#include <span>
#include <vector>

#include "harness/contest.hpp"
#include "swarm/game.hpp"

namespace graze::bench::swarm_suite {

namespace {

namespace swarm = examples::swarm;

/// Sixteen frames, spread over the battle once the fleets have met.
std::vector<swarm::World> record_battle() {
  swarm::Game game;
  std::vector<swarm::World> frames;
  for (int frame = 1; frames.size() < 16; ++frame) {
    game.step(game.autopilot());
    if (frame >= 200 && frame % (options().quick ? 5 : 50) == 0) frames.push_back(game.world);
  }
  return frames;
}

Answer digest(const swarm::Collisions& found) {
  Answer all;
  for (const Answer& part :
       {exact_answer<Pair>(found.hits), exact_answer<Vec2>(found.pushes),
        exact_answer<std::uint8_t>(found.sees), exact_answer<std::uint8_t>(found.flies_on),
        exact_answer<Neighbor>(found.ship_targets),
        exact_answer<Neighbor>(found.missile_targets)}) {
    all.include(part.count, part.hash);
  }
  for (const MoveResult& move : found.moves)
    all.sum += static_cast<double>(std::abs(move.travel.x) + std::abs(move.travel.y));
  return all;
}

const Suite suite([] {
  add_contest("swarm/collisions/50k", [](Contest& contest) {
    const std::vector<swarm::World> frames = record_battle();
    swarm::Collisions found;
    for (const swarm::World& frame : frames) found.find(frame);
    contest.add_graze([&](std::size_t call) { found.find(frames[call % frames.size()]); },
                      [&] { return digest(found); });
    contest.run();
  });
});

}  // namespace

}  // namespace graze::bench::swarm_suite
