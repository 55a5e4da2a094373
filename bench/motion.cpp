// Sweeps and rays against a view and against an `Index`.

#include <graze/index.hpp>
#include <graze/sweep.hpp>
#include <numbers>
#include <vector>

#include "baselines/plain_motion.hpp"
#include "harness/contest.hpp"
#include "peers/peers.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench::motion_suite {

namespace {

using plain::Ray;

constexpr std::size_t ray_count = 4096;

/// From anywhere in a square, in any direction.
std::vector<Ray> make_rays(kit::Random& random, std::size_t count, float side, float length) {
  std::vector<Ray> rays;
  while (rays.size() < count) {
    const float angle = random.uniform(0, 2 * std::numbers::pi_v<float>);
    rays.emplace_back(point_in(random, 0, side),
                      Vec2{length * std::cos(angle), length * std::sin(angle)});
  }
  return rays;
}

float time_of(const std::optional<Hit>& hit) { return hit ? hit->t : plain::no_hit; }

/// Which moves hit, and when. Ties make the index of the target a matter of rounding.
Answer times_answer(std::span<const float> times) {
  Answer answer;
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (times[i] >= plain::no_hit) continue;
    answer.include(i, 0);
    answer.sum += static_cast<double>(times[i]);
  }
  return answer;
}

/// `plain_time(ray, target)` tests one target, and `library(ray, targets)` is graze's call. The
/// field is sparse: a move meets about one target.
template <class Field, class Plain, class Library>
void add_view(const std::string& name, Plain plain_time, Library library) {
  add_contest("motion/" + name + "/16k", [=](Contest& contest) {
    constexpr std::size_t n = 1U << 14U;
    constexpr float side = 10'000;
    kit::Random random(4);
    const auto field = scatter<Field>(random, n, {4, 16}, 0, side);
    const std::vector<Ray> rays = make_rays(random, ray_count, side, 400);
    const TargetsRef targets = field.buffer.view();
    contest.note("items", n);

    float first = plain::no_hit;
    const auto timed = [&] { return times_answer({&first, 1}); };
    contest.add(
        "plain",
        [&](std::size_t call) {
          const Ray ray = rays[call % ray_count];
          float best = plain::no_hit;
          const void* target_hit = nullptr;
          for (const auto& target : field.structs) {
            const float t = plain_time(ray, target);
            if (t < best) {
              best = t;
              target_hit = &target;
            }
          }
          benchmark::DoNotOptimize(target_hit);
          first = best;
        },
        timed);
    contest.add_graze(
        [&](std::size_t call) { first = time_of(library(rays[call % ray_count], targets)); },
        timed);
    contest.run();
  });
}

void add_views() {
  const auto cast = [](const Ray& ray, const auto& target) { return plain::cast(ray, target); };
  const auto library_cast = [](const Ray& ray, const TargetsRef& targets) {
    return raycast(ray.origin, ray.delta, targets);
  };
  add_view<RectSet>("ray_rects", cast, library_cast);
  add_view<CircleSet>("ray_circles", cast, library_cast);
  add_view<RectSet>(
      "sweep_rect_rects",
      [](const Ray& ray, const Rect& rect) {
        return plain::sweep_box(ray, {4, 4}, rect);
      },
      [](const Ray& ray, const TargetsRef& targets) {
        return sweep(rect_around(ray.origin, {8, 8}), ray.delta, targets);
      });

  const auto library_circle = [](const Ray& ray, const TargetsRef& targets) {
    return sweep(Circle{ray.origin, 4}, ray.delta, targets);
  };
  add_view<RectSet>(
      "sweep_circle_rects",
      [](const Ray& ray, const Rect& rect) { return plain::sweep_circle(ray, 4, rect); },
      library_circle);
  add_view<CircleSet>(
      "sweep_circle_circles",
      [](const Ray& ray, const Circle& circle) {
        return plain::cast(ray, Circle{circle.center, circle.radius + 4});
      },
      library_circle);
}

/// Rays of length 50 in the uniform scene, made `spread` times as wide.
void play_rays(Contest& contest, float spread) {
  constexpr std::size_t n = 100'000;
  const float side = spread * std::sqrt(2.0F * n);
  kit::Random random(5);
  const auto level = scatter<RectSet>(random, n, {0.5F, 1.5F}, 0, side);
  const std::vector<Ray> rays = make_rays(random, ray_count, side, 50);
  Index index;
  index.build(level.buffer);
  const TargetsRef targets = index;
  contest.note("items", ray_count);

  std::vector<float> times(ray_count);
  const auto timed = [&] { return times_answer(times); };
  contest.add_graze(
      [&](std::size_t) {
        for (std::size_t i = 0; i < ray_count; ++i) {
          times[i] = time_of(raycast(rays[i].origin, rays[i].delta, targets));
        }
      },
      timed);

  [[maybe_unused]] const auto add_peer = [&](const char* name, const auto& make) {
    if (!wanted(name)) return;
    contest.add(
        name, [&, cast = make()](std::size_t) { cast(rays, times); }, timed);
  };
#ifdef GRAZE_BENCH_CHIPMUNK
  add_peer("cpBBTree", [&] { return chipmunk_rays(level.structs, false); });
  add_peer("cpBBTree optimized", [&] { return chipmunk_rays(level.structs, true); });
#endif
#ifdef GRAZE_BENCH_BOX2D
  add_peer("b2DynamicTree", [&] { return box2d_rays(level.structs); });
#endif
  contest.run();
}

/// Bullets 0.5 across, each moving four times that, among the rects of the two-sets scene.
template <class Bullets>
void play_bullets(Contest& contest) {
  constexpr std::size_t count = 50'000;
  constexpr std::size_t walls = 10'000;
  const float side = std::sqrt(20.0F * walls);
  kit::Random random(6);
  Index index;
  index.build(scatter<RectSet>(random, walls, {1, 5}, 0, side).buffer);
  Bullets bullets(random, {0.5F, 0.5F});
  std::vector<float> delta_x;
  std::vector<float> delta_y;
  for (const Ray& move : make_rays(random, count, side, 2)) {
    bullets.add(random, move.origin);
    delta_x.push_back(move.delta.x);
    delta_y.push_back(move.delta.y);
  }
  contest.note("items", count);

  std::vector<std::optional<Hit>> hits(count);
  contest.add_graze([&](std::size_t) { sweep_each(bullets.buffer, delta_x, delta_y, index, hits); },
                    [&] {
                      Answer answer;
                      for (std::size_t i = 0; i < count; ++i) {
                        if (!hits[i]) continue;
                        answer.include(i, hits[i]->index);
                        answer.sum += static_cast<double>(hits[i]->t);
                      }
                      return answer;
                    });
  std::vector<Pair> pairs;
  contest.add_graze([&](std::size_t) { query_each(bullets.buffer, index, pairs); },
                    [&] { return pairs_answer(pairs); }, "overlaps", "overlaps");
  contest.run();
}

const Suite suite([] {
  add_views();
  add_contest("rays/uniform/100k", [](Contest& contest) { play_rays(contest, 1); });
  add_contest("rays/sparse/100k", [](Contest& contest) { play_rays(contest, 5); });
  add_contest("bullets/circles/50k", play_bullets<CircleSet>);
  add_contest("bullets/rects/50k", play_bullets<RectSet>);
});

}  // namespace

}  // namespace graze::bench::motion_suite
