#include "c_api/call.hpp"

using namespace graze;
using namespace graze::c_api;

static_assert(static_cast<int>(Backend::wasm) == GRAZE_WASM);

graze_status graze_available_backends(graze_backend* out, size_t capacity, size_t* count) {
  return guarded(__func__, [&] { return List(out, capacity, count).fill(available_backends()); });
}

graze_status graze_active_backend(graze_backend* out) {
  return guarded(__func__,
                 [&] { required(out, "out") = bit_copy<graze_backend>(active_backend()); });
}

graze_status graze_set_backend(graze_backend backend) {
  return guarded(__func__, [&] { set_backend(bit_copy<Backend>(backend)); });
}

const char* graze_backend_name(graze_backend backend) {
  return backend_name(bit_copy<Backend>(backend));
}
