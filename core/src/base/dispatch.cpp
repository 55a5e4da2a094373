#include "base/dispatch.hpp"

#include <array>
#include <atomic>
#include <cstdlib>
#include <graze/backend.hpp>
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
  std::array<const simd::Kernels*, backend_names.size()> tables{};
  std::size_t size = 0;

  Available() {
    for (std::size_t i = 0; i < backend_names.size(); ++i) {
      tables[size] = simd::kernels_for(static_cast<simd::InstructionSet>(i));
      backends[size] = static_cast<Backend>(i);
      if (tables[size] != nullptr) ++size;
    }
  }
};

const Available& available() {
  static const Available found;
  return found;
}

const simd::Kernels* table_named(std::string_view name, const char* source) {
  const Available& all = available();
  for (std::size_t i = 0; i < all.size; ++i) {
    if (name == backend_name(all.backends[i])) return all.tables[i];
  }
  std::string cause = source + (" asks for the back end \"" + std::string(name));
  cause += "\", but this machine has only";
  for (std::size_t i = 0; i < all.size; ++i) {
    cause += (i == 0 ? " " : ", ") + std::string(backend_name(all.backends[i]));
  }
  core::misuse(cause);
}

}  // namespace

std::atomic<const simd::Kernels*> core::active_kernels{nullptr};

const simd::Kernels& core::choose_kernels() {
  const char* wanted = std::getenv("GRAZE_BACKEND");
  const simd::Kernels* chosen = wanted != nullptr && *wanted != '\0'
                                    ? table_named(wanted, "GRAZE_BACKEND")
                                    : available().tables[available().size - 1];
  const simd::Kernels* earlier = nullptr;
  return active_kernels.compare_exchange_strong(earlier, chosen) ? *chosen : *earlier;
}

std::span<const Backend> available_backends() noexcept {
  return {available().backends.data(), available().size};
}

Backend active_backend() {
  const simd::Kernels* table = &core::kernels();
  std::size_t i = 0;
  while (available().tables[i] != table) ++i;
  return available().backends[i];
}

void set_backend(Backend backend) {
  core::active_kernels = table_named(backend_name(backend), "set_backend");
}

const char* backend_name(Backend backend) noexcept {
  const auto index = static_cast<std::size_t>(backend);
  return index < backend_names.size() ? backend_names[index] : "unknown";
}

}  // namespace graze
