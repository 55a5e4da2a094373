#pragma once

#include <cstddef>
#include <graze/pairs.hpp>
#include <vector>

#include "simd/kernels.hpp"

namespace graze::core {

/// Replaces a vector's contents. It writes over last frame's pairs and trims at the end, since
/// clearing and growing again would zero each pair first.
class PairWriter {
 public:
  PairWriter(const simd::Kernels& kernel, std::vector<Pair>& pairs)
      : kernel_(kernel), pairs_(pairs) {}
  PairWriter(const PairWriter&) = delete;
  PairWriter& operator=(const PairWriter&) = delete;
  ~PairWriter() { pairs_.erase(pairs_.begin() + static_cast<std::ptrdiff_t>(size_), pairs_.end()); }

  void append(simd::Candidates found, std::size_t size) {
    if (pairs_.size() < size_ + size) pairs_.resize(size_ + size);
    kernel_.finish_pairs(found, size, pairs_.data() + size_);
    size_ += size;
  }

  void restart() { size_ = 0; }
  std::size_t size() const { return size_; }

 private:
  const simd::Kernels& kernel_;
  std::vector<Pair>& pairs_;
  std::size_t size_ = 0;
};

}  // namespace graze::core
