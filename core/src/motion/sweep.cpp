// Sweeps and rays. The kernels name the targets that might be hit, and `impact` decides each.

#include <algorithm>
#include <array>
#include <graze/sweep.hpp>

#include "batch/chunks.hpp"
#include "batch/visitor.hpp"
#include "motion/impact.hpp"
#include "targets/target_set.hpp"

namespace graze {

using namespace motion;

namespace {

template <class Mover, class Target>
std::optional<Hit> hit_one(const Mover& mover, Vec2 delta, const Target& target,
                           std::uint32_t index) {
  const std::optional<Impact> found = impact(mover, delta, target);
  if (!found) return std::nullopt;
  Hit hit = describe(mover, delta, target, *found, index);
  hit.travel = safe_travel(mover, delta, found->entry.t,
                           [&](const auto& there) { return overlap(there, target); });
  return hit;
}

template <class Mover>
std::optional<Hit> hit_shape(const Mover& mover, Vec2 delta, const AnyShape& target) {
  if (!can_hit(mover, delta)) return std::nullopt;
  return std::visit([&](const auto& typed) { return hit_one(mover, delta, typed, 0); }, target);
}

/// Keeps the first hit among the targets that it is shown.
template <class Mover>
class FirstHit {
 public:
  FirstHit(const Mover& mover, Vec2 delta, const TargetSet& targets)
      : mover_(mover), delta_(delta), targets_(targets) {}

  /// Returns the time after which targets no longer matter.
  std::int32_t operator()(std::uint32_t index) {
    shown_[shown_count_++ % shown_.size()] = index;
    const std::optional<Impact> found = targets_.with_target(
        index, [&](const auto& target) { return impact(mover_, delta_, target); });
    if (found) {
      const Rank rank{found->t(), found->timing == Timing::at_start, index};
      if (rank < rank_) {
        rank_ = rank;
        best_ = *found;
      }
    }
    return as_limit(rank_.t);
  }

  std::optional<Hit> result() const {
    if (rank_.index == no_index) return std::nullopt;
    Hit hit = targets_.with_target(rank_.index, [&](const auto& target) {
      return describe(mover_, delta_, target, best_, rank_.index);
    });
    hit.travel = safe_travel(mover_, delta_, best_.entry.t,
                             [&](const auto& there) { return blocked(there); });
    return hit;
  }

 private:
  /// Whatever rounding could push the mover into lay on its padded path, so it has been shown.
  template <class Shape>
  bool blocked(const Shape& there) const {
    bool found = false;
    auto test = [&](std::uint32_t index) {
      found = found || targets_.with_target(
                           index, [&](const auto& target) { return overlap(there, target); });
      return 0;
    };
    if (shown_count_ <= shown_.size()) {
      for (std::size_t i = 0; i < shown_count_; ++i) test(shown_[i]);
    } else {
      targets_.visit_along(padded(there, {0, 0}).path({0, 0}), visitor(test, 0));
    }
    return found;
  }

  const Mover& mover_;
  Vec2 delta_;
  const TargetSet& targets_;
  Rank rank_{1, false, no_index};
  Impact best_{};
  std::array<std::uint32_t, 32> shown_;
  std::size_t shown_count_ = 0;
};

template <class Mover>
std::optional<Hit> first_hit(const Mover& mover, Vec2 delta, const TargetSet& targets) {
  if (!can_hit(mover, delta)) return std::nullopt;
  FirstHit<Mover> first(mover, delta, targets);
  targets.visit_along(padded(body(mover), delta).path(delta), visitor(first, as_limit(1)));
  return first.result();
}

template <class Mover>
void all_hits(const Mover& mover, Vec2 delta, const TargetSet& targets, std::vector<Hit>& hits) {
  hits.clear();
  if (!can_hit(mover, delta)) return;
  auto visit = [&](std::uint32_t index) {
    const std::optional<Hit> hit = targets.with_target(
        index, [&](const auto& target) { return hit_one(mover, delta, target, index); });
    if (hit) hits.push_back(*hit);
    return as_limit(1);
  };
  targets.visit_along(padded(body(mover), delta).path(delta), visitor(visit, as_limit(1)));
  std::sort(hits.begin(), hits.end(), [](const Hit& p, const Hit& q) {
    return Rank{p.t, p.started_inside, p.index} < Rank{q.t, q.started_inside, q.index};
  });
}

/// Sweeps a view against an index. Most moves in a frame are short, and for those one batched
/// search for the boxes around their ways is much cheaper than a descent each.
template <class View>
class Volley {
 public:
  Volley(const View& movers, const float* delta_x, const float* delta_y, const TargetSet& targets,
         std::span<std::optional<Hit>> out)
      : movers_(movers), delta_x_(delta_x), delta_y_(delta_y), targets_(targets), out_(out) {}

  void run() {
    const IndexState* index = targets_.mask() != 0 ? targets_.index() : nullptr;
    const float short_move = index != nullptr ? index->tree.leaf_size() : -1;
    for_each_chunk(movers_.size(), batch, [&](simd::Range range) {
      BoxScratch<batch> ways;
      std::size_t size = 0;
      for (std::size_t i = range.begin; i < range.begin + range.size; ++i) {
        const Vec2 move = delta(i);
        if (greater(std::abs(move.x), std::abs(move.y)) <= short_move &&
            can_hit(movers_[i], move)) {
          out_[i].reset();
          ways.set(size++, to_box(padded(movers_[i], move).swept(move)),
                   static_cast<std::uint32_t>(i));
        } else {
          out_[i] = first_hit(movers_[i], move, targets_);
        }
      }
      if (size != 0) {
        targets_.kernel().collect(index->tree.tree(), ways.columns(), size,
                                  {targets_.mask(), nullptr, nullptr}, sink(*this));
      }
      return true;
    });
  }

  /// Takes candidates grouped by mover. One whose group is split over two batches starts afresh.
  bool operator()(simd::Candidates found, std::size_t size) {
    for (std::size_t at = 0; at < size;) {
      const std::uint32_t i = found.a[at];
      const auto mover = movers_[i];
      if (i == last_) {
        if (i != redone_) out_[i] = first_hit(mover, delta(i), targets_);
        redone_ = i;
        while (at < size && found.a[at] == i) ++at;
        continue;
      }
      FirstHit first(mover, delta(i), targets_);
      do {
        first(found.b[at]);
      } while (++at < size && found.a[at] == i);
      out_[i] = first.result();
      last_ = i;
    }
    return true;
  }

 private:
  static constexpr std::size_t batch = 256;

  Vec2 delta(std::size_t i) const { return {delta_x_[i], delta_y_[i]}; }

  const View& movers_;
  const float *delta_x_, *delta_y_;
  const TargetSet& targets_;
  std::span<std::optional<Hit>> out_;
  std::uint32_t last_ = no_index;
  std::uint32_t redone_ = no_index;
};

}  // namespace

std::optional<Hit> sweep(const AnyShape& shape, Vec2 delta, const AnyShape& target) {
  return std::visit([&](const auto& mover) { return hit_shape(mover, delta, target); }, shape);
}

std::optional<Hit> sweep(const AnyShape& shape, Vec2 delta, const Targets& targets,
                         std::uint32_t mask) {
  const TargetSet set(targets, mask);
  return std::visit([&](const auto& mover) { return first_hit(mover, delta, set); }, shape);
}

void sweep_all(const AnyShape& shape, Vec2 delta, const Targets& targets, std::vector<Hit>& hits,
               std::uint32_t mask) {
  const TargetSet set(targets, mask);
  std::visit([&](const auto& mover) { all_hits(mover, delta, set, hits); }, shape);
}

void sweep_each(const AnyView& shapes, std::span<const float> delta_x,
                std::span<const float> delta_y, const Targets& targets,
                std::span<std::optional<Hit>> out, std::uint32_t mask) {
  const std::size_t size = lowered(shapes).size;
  require_length("delta_x", delta_x.size(), size);
  require_length("delta_y", delta_y.size(), size);
  require_length("the output", out.size(), size);
  const TargetSet set(targets, mask);
  std::visit(
      [&](const auto& view) { Volley(view, delta_x.data(), delta_y.data(), set, out).run(); },
      shapes);
}

std::optional<Hit> raycast(Vec2 origin, Vec2 delta, const AnyShape& target) {
  return hit_shape(Ray{origin}, delta, target);
}

std::optional<Hit> raycast(Vec2 origin, Vec2 delta, const Targets& targets, std::uint32_t mask) {
  return first_hit(Ray{origin}, delta, TargetSet(targets, mask));
}

void raycast_all(Vec2 origin, Vec2 delta, const Targets& targets, std::vector<Hit>& hits,
                 std::uint32_t mask) {
  all_hits(Ray{origin}, delta, TargetSet(targets, mask), hits);
}

}  // namespace graze
