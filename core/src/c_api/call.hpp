#pragma once

// What every C call does: check pointers, fill the caller's buffer, and let no exception out.

#include <graze/graze.h>

#include <algorithm>
#include <graze/graze.hpp>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "base/misuse.hpp"
#include "base/numbers.hpp"

namespace graze::c_api {

using namespace core;

/// Records the exception that is being handled as this thread's last error.
graze_status failure(const char* call) noexcept;

/// `body` returns a status, or nothing for `GRAZE_OK`.
template <class Body>
graze_status guarded(const char* call, Body body) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return GRAZE_OK;
    } else {
      return body();
    }
  } catch (...) {
    return failure(call);
  }
}

template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) is_null(name);
  return *pointer;
}

template <class T>
T or_defaults(const T* options) {
  return options != nullptr ? *options : T{};
}

/// The caller's array, as the C++ structs with the same members.
template <class T, class Given>
std::span<T> array_of(Given* items, std::size_t size, const char* name) {
  static_assert(sizeof(T) == sizeof(Given));
  static_assert(alignof(T) == alignof(Given));
  if (items == nullptr && size != 0) is_null(name);
  return {reinterpret_cast<T*>(items), size};
}

/// The same, for an array that may be left out.
template <class T, class Given>
std::span<const T> optional_array(const Given* items, std::size_t size) {
  return array_of<const T>(items, items != nullptr ? size : 0, "");
}

/// The output of an `_each` call.
template <class T, class Given>
std::span<T> room_for(std::size_t size, Given* out, std::size_t capacity) {
  if (capacity < size) {
    misuse("capacity is " + std::to_string(capacity) + ", but must be at least " +
           std::to_string(size));
  }
  return array_of<T>(out, size, "out");
}

/// The output of a call that gives a list. It is checked before the work is done.
template <class T>
class List {
 public:
  List(T* out, std::size_t capacity, std::size_t* count)
      : out_(array_of<T>(out, capacity, "out")), count_(required(count, "count")) {}

  template <class Item>
  graze_status fill(std::size_t size, Item item) const {
    for (std::size_t i = 0, end = std::min(size, out_.size()); i < end; ++i) out_[i] = item(i);
    count_ = size;
    return size > out_.size() ? GRAZE_TRUNCATED : GRAZE_OK;
  }

  template <class Items>
  graze_status fill(const Items& items) const {
    return fill(items.size(),
                [from = items.data()](std::size_t i) { return bit_copy<T>(from[i]); });
  }

 private:
  std::span<T> out_;
  std::size_t& count_;
};

/// Where C++ calls put their results on the way to the caller's buffer.
struct Scratch {
  std::vector<std::uint32_t> indices;
  std::vector<Pair> pairs;
  std::vector<Contact> contacts;
  std::vector<Manifold> manifolds;
  std::vector<std::optional<Closest>> closest;
  std::vector<Capsule> edges;
  std::vector<Hit> hits;
  std::vector<std::optional<Hit>> first_hits;
  std::vector<Obstacles> groups;
  std::vector<Solids> solids;
};

/// This thread's own, so that calls on const handles need no lock.
Scratch& scratch();

}  // namespace graze::c_api
