#pragma once

// Every back end gives the same bits, so the choice only changes the speed.

#include <graze/export.h>

#include <span>

namespace graze {

enum class Backend { scalar, sse2, avx2, avx512, neon, wasm };

/// The back ends that this build and this CPU can run, from `scalar` to the widest.
[[nodiscard]] GRAZE_API std::span<const Backend> available_backends() noexcept;

/// The back end in use: the widest, unless `set_backend` or the environment variable
/// `GRAZE_BACKEND` names another. If the variable names none that is available, this and every
/// batch call throw `std::invalid_argument` until `set_backend` is called.
[[nodiscard]] GRAZE_API Backend active_backend();

/// Switches the whole process; safe while other threads make calls. Throws
/// `std::invalid_argument` if the back end is not available.
GRAZE_API void set_backend(Backend backend);

/// The enumerator's name, as `GRAZE_BACKEND` takes it.
[[nodiscard]] GRAZE_API const char* backend_name(Backend backend) noexcept;

}  // namespace graze
