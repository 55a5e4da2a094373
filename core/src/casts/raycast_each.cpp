#include <algorithm>
#include <array>
#include <graze/sweep.hpp>

#include "casts/first_hit.hpp"
#include "casts/lines.hpp"

namespace graze {

using namespace core;

namespace {

/// Batched BVH traversal with iterative deepening. Most rays end early, so a batch is cast for a
/// short length, and the rest for a longer one. The length adapts, and affects only the speed.
class BatchedRays {
 public:
  BatchedRays(const Lines& lines, TargetSet& targets, std::span<std::optional<Hit>> out)
      : lines_(lines),
        targets_(targets),
        out_(out),
        length_(clamp(targets.tree().boxes().leaf_size() / 2, shortest, largest_float)) {}

  static bool suits(const TargetSet& targets) {
    return targets.form() == TargetSet::Form::index && targets.tree().boxes().tree().depth != 0 &&
           (targets.shapes().kind == simd::Kind::rect ||
            targets.shapes().kind == simd::Kind::circle);
  }

  void cast(simd::Range range) {
    rays_.size = 0;
    for (std::size_t i = range.begin; i < range.begin + range.size; ++i) {
      out_[i] = std::optional<Hit>();
      if (can_sweep(Ray{lines_.first(i)}, lines_.second(i))) add(i);
    }
    const std::size_t all = rays_.size;
    float length = length_;
    for (int stage = 0; stage < stages && rays_.size != 0;
         ++stage, length = lesser(4 * length, largest_float)) {
      const bool fits = cast_for(length);
      if (stage == 0 && (!fits || rays_.size < all / 8))
        length_ = greater(length_ * (fits ? 0.85F : 0.5F), shortest);
      if (!fits) break;
      if (stage == 0 && rays_.size > all / 4) length_ = lesser(length_ * 1.3F, largest_float);
    }
    for (std::size_t row = 0; row < rays_.size; ++row) cast_alone(ray_indices_[row]);
  }

 private:
  static constexpr int stages = 3;
  static constexpr float shortest = tolerance::least_margin;

  void add(std::size_t i) {
    const std::size_t row = rays_.size++;
    const Vec2 origin = lines_.first(i);
    const Vec2 delta = lines_.second(i);
    rays_.x[row] = origin.x;
    rays_.y[row] = origin.y;
    rays_.delta_x[row] = delta.x;
    rays_.delta_y[row] = delta.y;
    rays_.skipped[row] = targets_.skipped_by(static_cast<std::uint32_t>(i));
    ray_indices_[row] = i;
  }

  /// Casts the batch, and keeps the rays that need a longer cast. False on too many candidates.
  bool cast_for(float length) {
    for (float* column : {rays_.x, rays_.y, rays_.delta_x, rays_.delta_y})
      std::fill_n(column + rays_.size, simd::max_lanes, column[0]);
    work.steps += rays_.size;
    if (!targets_.kernel().casts().cast_rays(targets_.tree().boxes().tree(), targets_.shapes(),
                                             targets_.mask(), length, rays_))
      return false;

    // Partitions the rays by state without a branch, which would be mispredicted.
    std::array<std::uint8_t, simd::ray_batch> hits;
    std::array<std::uint8_t, simd::ray_batch> rest;
    std::size_t hit_count = 0;
    std::size_t rest_count = 0;
    for (std::size_t row = 0; row < rays_.size; ++row) {
      const auto state = static_cast<simd::RayState>(rays_.state[row]);
      hits[hit_count] = rest[rest_count] = static_cast<std::uint8_t>(row);
      hit_count +=
          all(state != simd::RayState::missed, state < simd::RayState::needs_longer) ? 1U : 0U;
      rest_count += state >= simd::RayState::needs_longer ? 1U : 0U;
    }
    for (const std::size_t row : std::span(hits.data(), hit_count)) report(row);
    rays_.size = 0;
    for (const std::size_t row : std::span(rest.data(), rest_count)) {
      if (rays_.state[row] == static_cast<std::uint32_t>(simd::RayState::needs_longer)) {
        add(ray_indices_[row]);
      } else {
        cast_alone(ray_indices_[row]);
      }
    }
    return true;
  }

  void report(std::size_t row) {
    Hit& hit = out_[ray_indices_[row]].emplace();
    hit.t = rays_.t[row];
    hit.normal = {rays_.normal_x[row], rays_.normal_y[row]};
    hit.point = {rays_.point_x[row], rays_.point_y[row]};
    hit.travel = {rays_.travel_x[row], rays_.travel_y[row]};
    hit.index = rays_.index[row];
    hit.started_inside = rays_.state[row] == static_cast<std::uint32_t>(simd::RayState::inside);
  }

  void cast_alone(std::size_t i) {
    targets_.set_query(i);
    out_[i] = first_hit(Ray{lines_.first(i)}, lines_.second(i), targets_);
  }

  const Lines& lines_;
  TargetSet& targets_;
  std::span<std::optional<Hit>> out_;
  float length_;
  simd::Rays rays_;
  std::array<std::size_t, simd::ray_batch> ray_indices_;
};

}  // namespace

void raycast_each(const Column<float>& x, const Column<float>& y, const Column<float>& delta_x,
                  const Column<float>& delta_y, const TargetsRef& targets,
                  std::span<std::optional<Hit>> out, Filter filter) {
  const Lines rays({"x", "y", "delta_x", "delta_y"}, {&x, &y, &delta_x, &delta_y}, out.size());
  TargetSet set(targets, filter, out.size());
  if (BatchedRays::suits(set) && out.size() >= simd::max_lanes) {
    BatchedRays batch(rays, set, out);
    for_each_chunk(out.size(), simd::ray_batch, [&](simd::Range range) {
      batch.cast(range);
      return true;
    });
    return;
  }
  for (std::size_t i = 0; i < out.size(); ++i) {
    set.set_query(i);
    out[i] = first_hit(Ray{rays.first(i)}, rays.second(i), set);
  }
}

}  // namespace graze
