#include <algorithm>
#include <stdexcept>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using Pairs = std::vector<Pair>;
using Ids = std::vector<std::uint32_t>;

Pairs list(std::span<const Pair> events) { return {events.begin(), events.end()}; }

TEST_CASE("events are ordered by id, whatever the order of the arrays") {
  const Ids ids_by_place{7, 3, 5};
  std::array<std::size_t, 3> places{0, 1, 2};
  PairTracker lasting;
  bool first_frame = true;
  do {
    CircleBuffer shapes;
    Ids ids;
    for (const std::size_t place : places) {
      shapes.push_back(circle(static_cast<float>(place), 0, 2));
      ids.push_back(ids_by_place[place]);
    }
    Pairs pairs;
    PairFinder().find(shapes, pairs, {.order = Order::unsorted});
    lasting.update(pairs, ids);
    CHECK(list(first_frame ? lasting.entered() : lasting.stayed()) ==
          Pairs{{3, 5}, {3, 7}, {5, 7}});
    CHECK((first_frame ? lasting.stayed() : lasting.entered()).empty());
    CHECK(lasting.exited().empty());
    first_frame = false;
  } while (std::next_permutation(places.begin(), places.end()));
}

TEST_CASE("a shape that leaves the arrays exits once, with both ids") {
  PairTracker tracker;
  tracker.update(Pairs{{0, 1}}, Ids{40, 20});
  const PairTracker saved = tracker;
  tracker.update({}, Ids{40});
  CHECK(list(tracker.exited()) == Pairs{{20, 40}});
  tracker.update({}, Ids{40});
  CHECK(tracker.exited().empty());

  tracker = saved;
  tracker.update(Pairs{{0, 1}}, Ids{20, 40});
  CHECK(list(tracker.stayed()) == Pairs{{20, 40}});
}

TEST_CASE("shapes that share an id count as one thing") {
  PairTracker tracker;
  tracker.update(Pairs{{0, 1}, {0, 2}, {1, 2}}, Ids{4, 4, 1});
  CHECK(list(tracker.entered()) == Pairs{{1, 4}});
}

TEST_CASE("one shape's hits become events too") {
  PairTracker tracker;
  tracker.update(7, Ids{0, 2}, Ids{30, 20, 10});
  tracker.update(7, Ids{0}, Ids{10, 20});
  CHECK(list(tracker.stayed()) == Pairs{{7, 10}});
  CHECK(list(tracker.exited()) == Pairs{{7, 30}});
}

TEST_CASE("events between two views keep their sides") {
  PairTracker tracker;
  tracker.update(Pairs{{0, 0}, {0, 1}}, Ids{9}, Ids{9, 2});
  CHECK(list(tracker.entered()) == Pairs{{9, 2}, {9, 9}});
  CHECK_THROWS_AS(tracker.update(Pairs{{0, 2}}, Ids{9}, Ids{9, 2}), std::invalid_argument);
  tracker.update(Pairs{{0, 1}, {1, 1}}, Ids{9, 1}, Ids{9, 2});
  CHECK(list(tracker.entered()) == Pairs{{1, 2}});
  CHECK(list(tracker.stayed()) == Pairs{{9, 2}});
  CHECK(list(tracker.exited()) == Pairs{{9, 9}});
}

}  // namespace
}  // namespace graze::test
