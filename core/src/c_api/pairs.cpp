#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

Column<std::uint32_t> masks_of(const std::uint32_t* first, std::size_t stride,
                               const graze_view* view) {
  if (first == nullptr) return {};
  return column(first, view->count, stride != 0 ? stride : sizeof *first);
}

/// Within one view, `b` is null.
PairOptions to_options(const graze_pair_options* pointer, const graze_view* a,
                       const graze_view* b) {
  const graze_pair_options given = or_defaults(pointer);
  if (b == nullptr && given.masks_b != nullptr) misuse("masks_b is set, but b is null");
  PairOptions options;
  if (given.unsorted) options.order = Order::unsorted;
  // With a limit of its own, the finder gives a status and does not throw.
  options.max_pairs = given.max_pairs != 0 ? given.max_pairs : std::size_t{options.max_pairs};
  if (given.max_partners != 0) options.max_partners = given.max_partners;
  options.masks = masks_of(given.masks, given.masks_stride, a);
  options.masks_b = masks_of(given.masks_b, given.masks_b_stride, b);
  return options;
}

graze_status worse_of(Status search, graze_status filled) {
  return search == Status::ok ? filled : GRAZE_TOO_MANY_PAIRS;
}

}  // namespace

graze_status graze_find_pairs(graze_finder* finder, const graze_view* a, const graze_view* b,
                              const graze_pair_options* options, graze_pair* out, size_t capacity,
                              size_t* count) {
  return guarded(__func__, [&] {
    graze_finder& own = required(finder, "finder");
    const List list(out, capacity, count);
    const ShapeView shapes = to_view(a, "a");
    const Status status =
        b != nullptr
            ? own.finder.find(shapes, to_view(b, "b"), own.pairs, to_options(options, a, b))
            : own.finder.find(shapes, own.pairs, to_options(options, a, nullptr));
    return worse_of(status, list.fill(own.pairs));
  });
}

graze_status graze_find_swept(graze_finder* finder, const graze_movers* a, const graze_movers* b,
                              const graze_pair_options* options, graze_swept_pair* out,
                              size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    graze_finder& own = required(finder, "finder");
    const List list(out, capacity, count);
    const Movers first(a, "a");
    Status status = Status::ok;
    if (b != nullptr) {
      const Movers second(b, "b");
      status = own.finder.find_swept(first.shapes, first.delta_x, first.delta_y, second.shapes,
                                     second.delta_x, second.delta_y, own.swept,
                                     to_options(options, a->shapes, b->shapes));
    } else {
      status = own.finder.find_swept(first.shapes, first.delta_x, first.delta_y, own.swept,
                                     to_options(options, a->shapes, nullptr));
    }
    return worse_of(status, list.fill(own.swept));
  });
}

graze_status graze_separate(graze_finder* finder, const graze_view* shapes,
                            const graze_column* inverse_mass, graze_vec2* out, size_t capacity) {
  return guarded(__func__, [&] {
    const ShapeView view = to_view(shapes);
    required(finder, "finder")
        .finder.separate(view, room_for<Vec2>(view.size(), out, capacity),
                         optional_column<float>(inverse_mass, view.size(), "inverse_mass"));
  });
}

void graze_job_run(const graze_job* job, uint32_t number) {
  if (job != nullptr) job->job(number);
}

graze_status graze_finder_set_executor(graze_finder* finder, const graze_executor* executor) {
  return guarded(__func__, [&] {
    graze_finder& own = required(finder, "finder");
    if (executor != nullptr) {
      if (executor->run == nullptr) is_null("the executor's run");
      own.executor.given = *executor;
    }
    own.finder.set_executor(executor != nullptr ? &own.executor : nullptr);
  });
}
