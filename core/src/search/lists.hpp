#pragma once

// Result lists that jobs fill in parallel, and that are concatenated in order.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "base/jobs.hpp"

namespace graze::core {

/// Replaces a vector's contents by overwriting the old items and trimming at the end. Clearing and
/// growing again would zero each item first.
template <class T>
class ListWriter {
 public:
  ListWriter() = default;
  explicit ListWriter(std::vector<T>& items) : items_(&items), size_(0) {}

  T* append(std::size_t count) {
    if (items_->size() < size_ + count) items_->resize(size_ + count);
    size_ += count;
    return items_->data() + (size_ - count);
  }
  void take_back(std::size_t count) { size_ -= count; }

  std::span<const T> written() const { return {items_->data(), size_}; }
  void finish() { items_->resize(size_); }

 private:
  std::vector<T>* items_;
  std::size_t size_;
};

/// Holds the jobs' own vectors between frames. A single list is written straight to the output.
template <class T>
class Lists {
 public:
  void restart(std::size_t lists, std::vector<T>& out) {
    count_ = 0;
    out_ = &out;
    if (lists == 1) {
      writers_[0] = ListWriter(out);
    } else {
      own_.resize(std::max(own_.size(), lists));
      for (std::size_t i = 0; i < lists; ++i) writers_[i] = ListWriter(own_[i]);
    }
    count_ = lists;
  }

  ListWriter<T>& operator[](std::size_t list) { return writers_[list]; }

  std::span<std::span<const T>> written() {
    for (std::size_t i = 0; i < count_; ++i) {
      // Reserves headroom, as a job's share of the results shifts from frame to frame.
      const std::size_t size = writers_[i].written().size();
      if (count_ > 1 && own_[i].capacity() < size + size / 4) own_[i].reserve(2 * size);
      spans_[i] = writers_[i].written();
    }
    return {spans_.data(), count_};
  }

  /// Cuts the lists to `most` items in all, resizes the output to match, and returns the lists.
  /// Copies nothing: only a single list is in the output already.
  std::span<const std::span<const T>> close(std::size_t most) {
    const auto lists = written();
    std::size_t total = 0;
    for (std::span<const T>& list : lists) {
      list = list.first(std::min(list.size(), most - total));
      total += list.size();
    }
    out_->resize(total);
    return lists;
  }

  /// Leaves the first `most` items in the output.
  void join(const Jobs& jobs, std::size_t most) {
    const auto lists = close(most);
    if (count_ == 1) return;
    jobs.run(count_, [&](std::size_t list, std::size_t /*slot*/) {
      T* to = out_->data();
      for (std::size_t i = 0; i < list; ++i) to += lists[i].size();
      std::copy(lists[list].begin(), lists[list].end(), to);
    });
  }

 private:
  std::vector<std::vector<T>> own_;
  std::array<ListWriter<T>, most_jobs> writers_{};
  std::array<std::span<const T>, most_jobs> spans_;
  std::size_t count_ = 0;
  std::vector<T>* out_ = nullptr;
};

}  // namespace graze::core
