#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

template <class Handle>
graze_status create(const char* call, Handle** out) {
  return guarded(call, [&] {
    Handle*& place = required(out, "out");
    place = new Handle;
  });
}

}  // namespace

graze_status graze_proxies_create(graze_proxies** out) { return create(__func__, out); }
graze_status graze_outlines_create(graze_outlines** out) { return create(__func__, out); }
graze_status graze_finder_create(graze_finder** out) { return create(__func__, out); }
graze_status graze_tracker_create(graze_tracker** out) { return create(__func__, out); }
graze_status graze_index_create(graze_index** out) { return create(__func__, out); }

void graze_proxies_destroy(graze_proxies* proxies) { delete proxies; }
void graze_outlines_destroy(graze_outlines* outlines) { delete outlines; }
void graze_finder_destroy(graze_finder* finder) { delete finder; }
void graze_tracker_destroy(graze_tracker* tracker) { delete tracker; }
void graze_index_destroy(graze_index* index) { delete index; }
