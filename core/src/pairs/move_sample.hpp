#pragma once

// Estimates from a few of a view's moves. They affect speed, never which pairs are found.

#include <array>
#include <span>

#include "search/sample.hpp"
#include "search/shape_boxes.hpp"

namespace graze::core {

class MoveSample {
 public:
  /// With `skip`, the sample is empty.
  MoveSample(const ShapeBoxes& view, bool skip) : weight_(static_cast<double>(view.size)) {
    for (std::uint32_t i = 0; i < moves_.size() && !skip && view.size != 0; ++i) {
      const Vec2 move = view.move(sampled_row(i, view.size));
      if (std::abs(move.x) + std::abs(move.y) < tolerance::usual_number) moves_[size_++] = move;
    }
  }

  /// The mean length of the moves, for an observer who moves too.
  double mean_from(Vec2 observer) const {
    double sum = 0;
    for (const Vec2 move : moves()) {
      const Vec seen = to_double(move) - to_double(observer);
      sum += std::abs(seen.x) + std::abs(seen.y);
    }
    return size_ != 0 ? sum / static_cast<double>(size_) : 0;
  }

  /// The observer's move that makes all moves shortest: the medoid. Zero, unless that gains much.
  friend Vec2 common_move(const MoveSample& a, const MoveSample& b) {
    const auto total = [&](Vec2 observer) {
      return a.weight_ * a.mean_from(observer) + b.weight_ * b.mean_from(observer);
    };
    Vec2 best{0, 0};
    double least = total(best) / 2;
    for (const MoveSample* sample : {&a, &b}) {
      for (const Vec2 move : sample->moves()) {
        const double own = total(move);
        if (own < least) best = move;
        least = lesser(own, least);
      }
    }
    return best;
  }

  /// Whether the other view stands almost still, compared to how this one passes it.
  bool outruns(const MoveSample& other) const {
    const Vec2 observer = common_move(other, other);
    return mean_from(observer) > 4 * other.mean_from(observer);
  }

 private:
  std::span<const Vec2> moves() const { return {moves_.data(), size_}; }

  std::array<Vec2, 9> moves_{};
  std::size_t size_ = 0;
  double weight_;
};

}  // namespace graze::core
