#include "kit/counted_work.hpp"
#include "level/rooms.hpp"

namespace graze::test {
namespace {

TEST_CASE("the work of a call in a level grows as the logarithm of its rooms") {
  const auto steps_among = [](std::size_t across) {
    Random random(1);
    const Rooms world(random, across, across, 8, false);
    return steps_of([&] {
      for (int i = 0; i < 500; ++i) {
        const Vec2 at = world.point(random);
        (void)move_and_slide(Circle{at, 4}, {3, 3}, world.level);
        (void)raycast(at, {5000, 3000}, world.level);
        (void)any(Circle{at, 9}, world.level);
        (void)nearest(at, world.level);
      }
    });
  };
  // log(70 * 70) / log(7 * 7) is 2.18, and a scan of the rooms would take 100 times the steps.
  CHECK(steps_among(70) < steps_among(7) * 2);
}

}  // namespace
}  // namespace graze::test
