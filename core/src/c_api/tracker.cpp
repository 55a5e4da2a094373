#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

graze_status graze_tracker_update(graze_tracker* tracker, const graze_pair* pairs,
                                  size_t pair_count, const graze_column* ids, size_t id_count,
                                  const graze_column* ids_b, size_t id_count_b) {
  return guarded(__func__, [&] {
    PairTracker& own = required(tracker, "tracker").tracker;
    const auto found = array_of<const Pair>(pairs, pair_count, "pairs");
    const auto names = to_column<std::uint32_t>(ids, id_count, "ids");
    if (ids_b == nullptr && id_count_b == 0) return own.update(found, names);
    own.update(found, names, to_column<std::uint32_t>(ids_b, id_count_b, "ids_b"));
  });
}

graze_status graze_tracker_update_hits(graze_tracker* tracker, uint32_t id, const uint32_t* hits,
                                       size_t hit_count, const graze_column* ids, size_t id_count) {
  return guarded(__func__, [&] {
    required(tracker, "tracker")
        .tracker.update(id, array_of<const std::uint32_t>(hits, hit_count, "hits"),
                        to_column<std::uint32_t>(ids, id_count, "ids"));
  });
}

graze_status graze_tracker_events(const graze_tracker* tracker, graze_event event, graze_pair* out,
                                  size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const PairTracker& own = required(tracker, "tracker").tracker;
    const List list(out, capacity, count);
    if (event == GRAZE_ENTERED) return list.fill(own.entered());
    if (event == GRAZE_STAYED) return list.fill(own.stayed());
    if (event == GRAZE_EXITED) return list.fill(own.exited());
    misuse("event must be GRAZE_ENTERED, GRAZE_STAYED or GRAZE_EXITED");
  });
}

graze_status graze_tracker_copy(graze_tracker* to, const graze_tracker* from) {
  const graze_status status =
      guarded(__func__, [&] { required(to, "to") = required(from, "from"); });
  // Half a copy would mix the events of two frames.
  if (status == GRAZE_OUT_OF_MEMORY && to != nullptr && from != nullptr) *to = {};
  return status;
}
