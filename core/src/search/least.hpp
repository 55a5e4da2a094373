#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>

namespace graze::core {

/// Top-k selection: keeps the least items offered, in a max-heap in the caller's memory.
template <class T, class Less>
class Least {
 public:
  Least(std::span<T> room, Less less) : room_(room), less_(less) { assert(!room.empty()); }

  void offer(const T& item) {
    if (full()) {
      if (!less_(item, greatest())) return;
      std::pop_heap(room_.data(), room_.data() + size_--, less_);
    }
    room_[size_++] = item;
    std::push_heap(room_.data(), room_.data() + size_, less_);
  }

  bool full() const { return size_ == room_.size(); }
  const T& greatest() const { return room_[0]; }
  void clear() { size_ = 0; }

  /// Sorts the kept items at the front of `room`, and returns their count.
  std::size_t finish() {
    std::sort_heap(room_.data(), room_.data() + size_, less_);
    return size_;
  }

 private:
  std::span<T> room_;
  Less less_;
  std::size_t size_ = 0;
};

}  // namespace graze::core
