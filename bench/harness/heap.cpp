#include "harness/heap.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

thread_local graze::bench::HeapUse use{};

/// Stands just before each block.
struct alignas(std::max_align_t) Header {
  void* start;
  std::size_t bytes;
};

void* allocate(std::size_t bytes, std::size_t alignment) {
  const std::size_t slack = std::max(alignment, alignof(Header)) - alignof(Header);
  void* start = std::malloc(sizeof(Header) + slack + bytes);
  if (start == nullptr) throw std::bad_alloc();
  char* block = static_cast<char*>(start) + sizeof(Header);
  block += (0 - reinterpret_cast<std::uintptr_t>(block)) & (alignment - 1);
  new (block - sizeof(Header)) Header{start, bytes};
  ++use.allocations;
  use.live_bytes += bytes;
  return block;
}

void release(void* block) noexcept {
  if (block == nullptr) return;
  const Header header = static_cast<const Header*>(block)[-1];
  use.live_bytes -= header.bytes;
  std::free(header.start);
}

}  // namespace

graze::bench::HeapUse graze::bench::heap_use() { return use; }

// The array forms call these. A sanitizer's nothrow form would not, so that is replaced too.
void* operator new(std::size_t bytes) { return allocate(bytes, alignof(Header)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return allocate(bytes, static_cast<std::size_t>(alignment));
}
void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept try {
  return operator new(bytes);
} catch (const std::bad_alloc&) {
  return nullptr;
}
void operator delete(void* block, const std::nothrow_t&) noexcept { release(block); }
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t) noexcept { release(block); }
void operator delete(void* block, std::align_val_t) noexcept { release(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { release(block); }
