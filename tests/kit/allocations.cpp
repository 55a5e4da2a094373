#include "kit/allocations.hpp"

#include <cstdint>
#include <cstdlib>
#include <new>

namespace graze::test {

namespace {

thread_local Allocated totals{};
thread_local std::size_t successes_left = SIZE_MAX;

void* allocate(std::size_t size, std::size_t alignment) noexcept {
  if (successes_left == 0) return nullptr;
  if (successes_left != SIZE_MAX) --successes_left;
  ++totals.calls;
  totals.bytes += size;
  // No padding, so that a sanitizer knows the true end.
  size = size == 0 ? 1 : size;
#ifdef _WIN32
  return _aligned_malloc(size, alignment);
#else
  void* memory = nullptr;
  return posix_memalign(&memory, alignment, size) == 0 ? memory : nullptr;
#endif
}

void* allocate_or_throw(std::size_t size, std::size_t alignment) {
  void* memory = allocate(size, alignment);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void release(void* memory) noexcept {
#ifdef _WIN32
  _aligned_free(memory);
#else
  std::free(memory);
#endif
}

constexpr std::size_t usual = __STDCPP_DEFAULT_NEW_ALIGNMENT__;

}  // namespace

Allocated allocated() { return totals; }

FailingAllocations::FailingAllocations(std::size_t successes) { successes_left = successes; }
FailingAllocations::~FailingAllocations() { successes_left = SIZE_MAX; }

}  // namespace graze::test

using namespace graze::test;

void* operator new(std::size_t size) { return allocate_or_throw(size, usual); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return allocate(size, usual);
}
void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate_or_throw(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  release(memory);
}
