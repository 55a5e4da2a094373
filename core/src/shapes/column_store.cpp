#include <algorithm>
#include <cstring>
#include <graze/buffers.hpp>
#include <new>
#include <string>
#include <utility>

#include "base/misuse.hpp"
#include "base/scratch.hpp"

namespace graze::detail {

using namespace core;

namespace {

constexpr std::size_t value_bytes = 4;
constexpr std::size_t line_bytes = 64;

std::byte* address(void* block, std::size_t value) {
  return static_cast<std::byte*>(block) + value * value_bytes;
}

}  // namespace

ColumnStore::ColumnStore(const ColumnStore& other) : columns_(other.columns_) { *this = other; }

ColumnStore::ColumnStore(ColumnStore&& other) noexcept : columns_(other.columns_) {
  *this = std::move(other);
}

ColumnStore& ColumnStore::operator=(const ColumnStore& other) {
  if (this == &other) return *this;
  reserve(other.size_);
  size_ = other.size_;
  for (std::size_t c = 0; c < columns_ && size_ != 0; ++c) {
    std::memcpy(address(block_, c * capacity_), address(other.block_, c * other.capacity_),
                size_ * value_bytes);
  }
  return *this;
}

ColumnStore& ColumnStore::operator=(ColumnStore&& other) noexcept {
  std::swap(block_, other.block_);
  std::swap(capacity_, other.capacity_);
  size_ = std::exchange(other.size_, 0);
  return *this;
}

ColumnStore::~ColumnStore() { ::operator delete (block_, std::align_val_t{line_bytes}); }

void ColumnStore::reserve(std::size_t rows) {
  if (rows <= capacity_) return;
  if (rows > max_shapes) misuse("a buffer holds at most " + std::to_string(max_shapes) + " shapes");
  const std::size_t capacity = column_length(rows);
  if (capacity > SIZE_MAX / value_bytes / columns_) throw std::bad_alloc();
  const std::size_t bytes = capacity * value_bytes * columns_;
  void* block = ::operator new (bytes, std::align_val_t{line_bytes});
  for (std::size_t c = 0; c < columns_ && size_ != 0; ++c) {
    std::memcpy(address(block, c * capacity), address(block_, c * capacity_), size_ * value_bytes);
  }
  ::operator delete (std::exchange(block_, block), std::align_val_t{line_bytes});
  capacity_ = capacity;
}

std::size_t ColumnStore::append() {
  if (size_ == capacity_) reserve(std::max(size_ + 1, std::min(2 * size_, max_shapes)));
  return size_++;
}

std::size_t ColumnStore::checked(std::size_t row) const {
  require_index("the index into a buffer", row, size_);
  return row;
}

void ColumnStore::swap_remove(std::size_t row) {
  checked(row);
  --size_;
  for (std::size_t c = 0; c < columns_; ++c) {
    std::memmove(address(block_, c * capacity_ + row), address(block_, c * capacity_ + size_),
                 value_bytes);
  }
}

}  // namespace graze::detail
