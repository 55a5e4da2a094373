#include "cli/compare/cases.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace graze::cli {
namespace {

using kit::Probes;

/// A small part of the scene's width, judged by a median so that far outliers do not count.
float typical_move(const Scene& scene) {
  std::vector<float> gaps;
  for (const std::span<const float> x :
       {scene.rects.view().min_x, scene.circles.view().x, scene.placed.view().x,
        scene.capsules.view().fields[0], scene.posed.view().fields[0]}) {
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

Scene generated_scene(kit::Generator& generator, std::size_t least, std::size_t most) {
  // Most have many parts, whose contacts are slow and are scalar code on every back end.
  constexpr std::size_t most_outlines = 512;
  const auto size = [&] { return least + generator.random.below(most - least + 1); };
  return {generator.rects(size()),    generator.circles(size()),
          generator.proxies(size()),  {},
          generator.capsules(size()), generator.outlines(std::min(size(), most_outlines))};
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

World::World(const Scene& scene, kit::Generator& generator, float move_scale) {
  for (const Kind kind : all_kinds) {
    std::vector<std::uint32_t> layers;
    std::vector<std::uint32_t> masks;
    std::vector<float> delta_x;
    std::vector<float> delta_y;
    while (layers.size() < scene.size(kind)) {
      delta_x.push_back(generator.coordinate() * move_scale);
      delta_y.push_back(generator.coordinate() * move_scale);
      layers.push_back(generator.word_of_bits());
      masks.push_back(generator.word_of_bits());
    }
    sets_[kind] = kit::ShapeSet(scene.typed(kind), {layers, masks, delta_x, delta_y});
  }
}

World World::of_scene(const Scene& scene, kit::Random& random) {
  constexpr int reach = 8;
  kit::Generator generator(random.next(), reach, 0);
  const float move_scale = typical_move(scene) / reach;
  return {scene, generator, move_scale};
}

World World::ordinary(kit::Random& random) {
  kit::Generator generator(random.next(), 200, 0);
  return of_scene(generated_scene(generator, 4096, 4096), random);
}

World World::awkward(kit::Random& random) {
  const int reach = random.between(4, 16);
  kit::Generator generator(random.next(), reach);
  return {generated_scene(generator, 1, 70), generator, 1};
}

kit::Case World::draw(kit::Pairing kinds, Probes probes, kit::Random& random) const {
  const kit::ShapeSet& source = sets_[static_cast<std::size_t>(kinds.first)];
  const kit::ShapeSet& targets = sets_[static_cast<std::size_t>(kinds.second)];
  if (source.size() == 0) return {source, targets};
  std::vector<std::size_t> picks(probe_count(probes, source.size(), targets.size()));
  for (std::size_t i = 0; i < picks.size(); ++i) {
    picks[i] = probes == Probes::all ? i : random.below(source.size());
  }
  return {source.pick(picks), targets};
}

}  // namespace graze::cli
