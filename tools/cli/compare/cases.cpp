#include "cli/compare/cases.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace graze::cli {
namespace {

/// A small part of the scene's width, judged by a median so that far outliers do not count.
float typical_move(const Scene& scene) {
  std::vector<float> gaps;
  for (const std::span<const float> x :
       {scene.rects.view().min_x, scene.circles.view().x, scene.placed.view().x}) {
    for (std::size_t i = 0; i < x.size(); ++i) {
      const float gap = std::abs(x[i] - x[(i + x.size() / 2) % x.size()]);
      if (std::isfinite(gap)) gaps.push_back(gap);
    }
  }
  if (gaps.empty()) return 1;
  const auto median = gaps.begin() + static_cast<std::ptrdiff_t>(gaps.size() / 2);
  std::nth_element(gaps.begin(), median, gaps.end());
  return *median / 16;
}

Scene generated_scene(common::Generator& generator, std::size_t least, std::size_t most) {
  const auto size = [&] { return least + generator.random.below(most - least + 1); };
  return {generator.rects(size()), generator.circles(size()), generator.proxies(size()), {}};
}

std::size_t probe_count(Probes probes, std::size_t available, std::size_t targets) {
  // Every probe may hit every target, and all hits are kept.
  const std::size_t affordable = std::max<std::size_t>(2, (std::size_t{1} << 21U) / (targets + 1));
  switch (probes) {
    case Probes::none:
      return 0;
    case Probes::few:
      return std::min<std::size_t>(8, affordable);
    case Probes::many:
      return std::min({std::size_t{256}, affordable, std::max<std::size_t>(available, 8)});
    case Probes::as_many_as_b:
      return targets;
    case Probes::all:
      break;
  }
  return available;
}

}  // namespace

World::World(Scene scene, common::Generator& generator, float move_scale)
    : scene_(std::move(scene)) {
  for (const Kind kind : all_kinds) {
    groups_[kind] = Group(kind, scene_.placed.view().proxies);
    for (std::size_t i = 0; i < scene_.size(kind); ++i) {
      const Vec2 move = generator.point();
      groups_[kind].push_back(shape_at(scene_.view(kind), i),
                              {{move.x * move_scale, move.y * move_scale},
                               generator.word_of_bits(),
                               generator.word_of_bits()});
    }
  }
}

World World::of_scene(Scene scene, common::Random& random) {
  constexpr int reach = 8;
  common::Generator generator(random.next(), reach, 0);
  const float move_scale = typical_move(scene) / reach;
  return {std::move(scene), generator, move_scale};
}

World World::ordinary(common::Random& random) {
  common::Generator generator(random.next(), 200, 0);
  return of_scene(generated_scene(generator, 4096, 4096), random);
}

World World::awkward(common::Random& random) {
  const int reach = random.between(4, 16);
  common::Generator generator(random.next(), reach);
  return {generated_scene(generator, 1, 70), generator, 1};
}

Case World::draw(Kind a, Kind b, Probes probes, common::Random& random) const {
  const Group& source = groups_[a];
  if (source.size() == 0) return {source, groups_[b]};
  std::vector<std::size_t> picks(probe_count(probes, source.size(), groups_[b].size()));
  for (std::size_t i = 0; i < picks.size(); ++i) {
    picks[i] = probes == Probes::all ? i : random.below(source.size());
  }
  return {source.pick(picks), groups_[b]};
}

}  // namespace graze::cli
