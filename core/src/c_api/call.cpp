#include "c_api/call.hpp"

#include <cstdio>
#include <new>
#include <string_view>

namespace graze::c_api {

namespace {

// Fixed in size, so that running out of memory can be reported.
thread_local char last_error[1024] = "";

// A plain pointer stays valid after the thread's destructors, when `atexit` handlers still run.
thread_local Scratch* own_scratch = nullptr;

struct ScratchOwner {
  ~ScratchOwner() {
    delete own_scratch;
    own_scratch = nullptr;
  }
};

}  // namespace

Scratch& scratch() {
  if (own_scratch == nullptr) {
    own_scratch = new Scratch;
    thread_local const ScratchOwner owner;
  }
  return *own_scratch;
}

graze_status failure(const char* call) noexcept {
  const auto record = [call](graze_status status, const char* cause) {
    constexpr std::string_view prefix = "graze: ";
    if (std::string_view(cause).starts_with(prefix)) cause += prefix.size();
    std::snprintf(last_error, sizeof last_error, "%s: %s", call, cause);
    return status;
  };
  try {
    throw;
  } catch (const std::invalid_argument& error) {
    return record(GRAZE_INVALID_ARGUMENT, error.what());
  } catch (const std::runtime_error& error) {
    return record(GRAZE_BAD_FILE, error.what());
  } catch (...) {
    // The library's other exceptions are `bad_alloc` and a vector's `length_error`.
    return record(GRAZE_OUT_OF_MEMORY, graze_status_message(GRAZE_OUT_OF_MEMORY));
  }
}

}  // namespace graze::c_api

const char* graze_last_error() { return graze::c_api::last_error; }

const char* graze_status_message(graze_status status) {
  switch (status) {
    case GRAZE_OK:
      return "success";
    case GRAZE_TRUNCATED:
      return "there are more results than the buffer holds";
    case GRAZE_TOO_MANY_PAIRS:
      return "there are more pairs than max_pairs";
    case GRAZE_INVALID_ARGUMENT:
      return "an argument is invalid";
    case GRAZE_OUT_OF_MEMORY:
      return "out of memory";
    case GRAZE_BAD_FILE:
      return "a file cannot be read";
  }
  return "unknown status";
}
