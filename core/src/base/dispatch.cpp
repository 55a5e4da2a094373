#include "base/dispatch.hpp"

#include <array>
#include <atomic>
#include <cstdlib>
#include <graze/backend.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/misuse.hpp"

namespace graze {

namespace {

// In the order of both Backend and simd::InstructionSet.
constexpr std::array backend_names{"scalar", "sse2", "avx2", "avx512", "neon", "wasm"};
static_assert(static_cast<int>(Backend::wasm) == static_cast<int>(simd::InstructionSet::wasm));

struct Available {
  std::array<Backend, backend_names.size()> backends{};
  std::size_t size = 0;

  Available() {
    for (std::size_t i = 0; i < backend_names.size(); ++i) {
      backends[size] = static_cast<Backend>(i);
      if (simd::is_supported(static_cast<simd::InstructionSet>(i))) ++size;
    }
  }
};

const Available& available() {
  static const Available found;
  return found;
}

std::optional<Backend> find_backend(std::string_view name) {
  for (const Backend backend : available_backends()) {
    if (name == backend_name(backend)) return backend;
  }
  return std::nullopt;
}

[[noreturn]] void unavailable(std::string_view name, const char* source) {
  std::string cause = source + (" asks for the back end \"" + std::string(name));
  cause += "\", but this machine has only";
  for (const Backend backend : available_backends())
    cause += (backend == Backend::scalar ? " " : ", ") + std::string(backend_name(backend));
  core::misuse(cause);
}

}  // namespace

std::atomic<int> core::active_set{-1};

core::Kernels core::choose_kernels(bool may_throw) {
  const char* wanted = std::getenv("GRAZE_BACKEND");
  const std::optional<Backend> chosen =
      wanted != nullptr && *wanted != '\0' ? find_backend(wanted) : available_backends().back();
  if (!chosen && may_throw) unavailable(wanted, "GRAZE_BACKEND");
  if (!chosen) return Kernels(simd::InstructionSet::scalar);
  int unset = -1;
  active_set.compare_exchange_strong(unset, static_cast<int>(*chosen));
  return kernels();
}

std::span<const Backend> available_backends() noexcept {
  return {available().backends.data(), available().size};
}

Backend active_backend() { return static_cast<Backend>(core::kernels().set()); }

void set_backend(Backend backend) {
  if (!find_backend(backend_name(backend))) unavailable(backend_name(backend), "set_backend");
  core::active_set = static_cast<int>(backend);
}

const char* backend_name(Backend backend) noexcept {
  const auto index = static_cast<std::size_t>(backend);
  return index < backend_names.size() ? backend_names[index] : "unknown";
}

}  // namespace graze
