// The calls that give a push or a travel. Each keeps it safe for a script to add (body.hpp).

#include <algorithm>

#include "call.hpp"

namespace graze::bindings {

namespace {

Result one_contact(const Body& body, std::optional<Contact> found, Clearance clearance) {
  if (found) found->push = clearance.kept(body, found->push);
  return one(found);
}

void keep_clear(const Body& body, Hit& hit, Clearance& clearance, std::size_t own = 0) {
  if (!hit.started_inside) hit.travel = clearance.kept(body, hit.travel, own);
}

/// Corrects the `travel` of each result.
template <class Moved>
void keep_travels_clear(const ShapeView& shapes, const Places& places, const World& world,
                        std::vector<Moved>& results) {
  if (!places.are_given()) return;
  // Bodies that are their own solids end where no query can see them, so each must land exactly.
  const bool is_crowd = std::any_of(world.seen.begin(), world.seen.end(),
                                    [](const Seen& group) { return group.skip == Seen::self; });
  Clearance clearance(world.seen);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Body body = places.body(shapes, i);
    Vec2& travel = results[i].travel;
    travel = clearance.kept(body, is_crowd ? body.aimed(travel) : travel, i);
  }
}

constexpr std::array moves{
    call("contact",
         [](const Body& a, const ShapeRef& b) {
           return one_contact(a, contact(a.shape, b), Clearance(b));
         }),
    call("contact_with",
         [](const Body& body, const Seen& seen) {
           return one_contact(body, contact(body.shape, seen.targets, seen.filter()),
                              Clearance({&seen, 1}));
         }),
    call("contacts",
         [](const ShapeView& a, const ShapeView& b, std::span<const Pair> pairs,
            const Places& places) {
           return list<Contact>([&](std::vector<Contact>& out) {
             contacts(a, b, pairs, out);
             for (std::size_t i = 0; places.are_given() && i < out.size(); ++i) {
               const ShapeRef other = b[pairs[i].b];
               out[i].push = Clearance(other).kept(places.body(a, pairs[i].a), out[i].push);
             }
           });
         }),

    call("sweep",
         [](const Body& body, Vec2 delta, const Seen& seen) {
           std::optional<Hit> hit = sweep(body.shape, delta, seen.targets, seen.filter());
           Clearance clearance({&seen, 1});
           if (hit) keep_clear(body, *hit, clearance);
           return one(hit);
         }),
    call("sweep_all",
         [](const Body& body, Vec2 delta, const Seen& seen) {
           return list<Hit>([&](std::vector<Hit>& out) {
             sweep_all(body.shape, delta, seen.targets, out, seen.filter());
             Clearance clearance({&seen, 1});
             for (Hit& hit : out) keep_clear(body, hit, clearance);
           });
         }),
    call("sweep_each",
         [](const Movers& movers, const Seen& seen, const Places& places) {
           return list<std::optional<Hit>>(movers.shapes.size(), [&](auto& out) {
             sweep_each(movers.shapes, movers.delta_x, movers.delta_y, seen.targets, out,
                        seen.filter());
             Clearance clearance({&seen, 1});
             for (std::size_t i = 0; places.are_given() && i < out.size(); ++i) {
               if (auto& hit = out[i])
                 keep_clear(places.body(movers.shapes, i), *hit, clearance, i);
             }
           });
         }),
    call("time_of_impact",
         [](const Body& body, Motion motion, const Seen& seen) {
           std::optional<Hit> hit = time_of_impact(body.shape, motion, seen.targets, seen.filter());
           Clearance clearance({&seen, 1});
           // A script poses a shape that has turned by its own arithmetic, which is unknown here.
           if (hit && motion.turn == 0) keep_clear(body, *hit, clearance);
           return one(hit);
         }),

    // The move, and then its hits.
    call("move_and_slide",
         [](const Body& body, Vec2 delta, const World& world, const MoveOptions& options) {
           thread_local MoveResult move;
           move = move_and_slide(body.shape, delta, world.groups, options);
           move.travel = Clearance(world.seen).kept(body, move.travel);
           return Result{{table_of<MoveResult, MoveResult>({&move, 1}),
                          table_of<MoveHit, MoveHit>({move.hits.begin(), move.hits.size()})}};
         }),
    call("move_and_slide_each",
         [](const Movers& bodies, const World& world, const MoveOptions& options,
            const Places& places) {
           return list<MoveResult, MoveRow>(bodies.shapes.size(), [&](auto& out) {
             move_and_slide_each(bodies.shapes, bodies.delta_x, bodies.delta_y, world.groups, out,
                                 options);
             keep_travels_clear(bodies.shapes, places, world, out);
           });
         }),
    call("travel_each",
         [](const Movers& bodies, const World& world, const MoveOptions& options,
            const Places& places) {
           const std::size_t size = bodies.shapes.size();
           scratch<float>().resize(2 * size);
           scratch<std::uint8_t>().resize(size);
           const std::span both = scratch<float>();
           const MoveColumns columns{both.first(size), both.last(size), scratch<std::uint8_t>()};
           move_and_slide_each(bodies.shapes, bodies.delta_x, bodies.delta_y, world.groups, columns,
                               options);
           return list<Travel>(size, [&](auto& out) {
             for (std::size_t i = 0; i < size; ++i)
               out[i] = {{columns.travel_x[i], columns.travel_y[i]}, columns.flags[i]};
             keep_travels_clear(bodies.shapes, places, world, out);
           });
         }),
};

}  // namespace

std::span<const Call> move_calls() { return moves; }

}  // namespace graze::bindings
