#pragma once

// How a line meets one convex part, and when parts that it only touches still close its way.

#include <cstdint>
#include <optional>

#include "base/boxes.hpp"

namespace graze::core {

struct Graze {
  /// `along` is for a part without area that lies in the line.
  enum class Kind : std::uint8_t { none, through, left, right, along };

  Kind kind;
  /// Where it touches the line, as coordinates along that.
  double low, high;
  /// For a hit: where the touch begins, without allowance for rounding, and the part's normal
  /// there.
  double start = 0;
  Vec normal{0, 0};

  /// Each pinch has such a part.
  bool may_pinch() const { return kind == Kind::left || kind == Kind::along; }
};

/// Whether parts touch the line from both sides within the stretch of one `Graze`.
class Pinch {
 public:
  explicit Pinch(const Graze& own) : own_(own) {
    if (own.kind == Graze::Kind::left) left_ = own;
  }

  void add(const Graze& other) {
    if (other.low > own_.high || own_.low > other.high) return;
    const auto keep = [&](std::optional<Graze>& side) {
      if (!side || other.low < side->low) side = other;
    };
    if (other.kind == Graze::Kind::right) keep(right_);
    if (other.kind == Graze::Kind::left && own_.kind == Graze::Kind::along) keep(left_);
  }

  /// The touch that closes the way, or null.
  const Graze* closed_by() const {
    if (!left_ || !right_) return nullptr;
    return left_->low > right_->low ? &*left_ : &*right_;
  }

 private:
  Graze own_;
  std::optional<Graze> left_, right_;
};

}  // namespace graze::core
