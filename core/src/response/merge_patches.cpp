// Patches are grouped by the direction of their normals. Within a group, those of one target that
// go on from each other along one line are one place, however many parts lie beneath it.

#include "response/merge_patches.hpp"

#include <algorithm>
#include <tuple>

#include "base/heap_sort.hpp"

namespace graze::core {

namespace {

/// Numbers directions in steps of about 2^-14 radians, with the axes in the middle of their steps.
int direction_of(const Patch& patch) {
  constexpr int per_quarter = 1 << 14;
  const Vec2 normal = patch.manifold.normal;
  const float slope = normal.y / (std::abs(normal.x) + std::abs(normal.y));
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is not negative
  const int steps = static_cast<int>((slope + 1) * per_quarter + 0.5F);
  return normal.x < 0 && steps != 0 ? 4 * per_quarter - steps : steps;
}

/// Drops the patches that neither lead nor have the normal of one that does.
void drop_ghosts(std::vector<Patch>& patches) {
  heap_sort(patches, [](const Patch& p, const Patch& q) {
    return std::pair(direction_of(p), !p.leads) < std::pair(direction_of(q), !q.leads);
  });
  int led = -1;
  for (Patch& patch : patches) {
    if (patch.leads) led = direction_of(patch);
    if (direction_of(patch) != led) patch.manifold.count = 0;
  }
  std::erase_if(patches, [](const Patch& patch) { return patch.manifold.count == 0; });

  // Two patches of one pair of parts could share an id.
  const auto parts_of = [](const Patch& patch) {
    return std::tuple(patch.manifold.b, patch.part_a, patch.part_b);
  };
  heap_sort(patches, [&](const Patch& p, const Patch& q) {
    return std::pair(parts_of(p), direction_of(p)) < std::pair(parts_of(q), direction_of(q));
  });
  const auto are_twins = [&](const Patch& p, const Patch& q) { return parts_of(p) == parts_of(q); };
  patches.erase(std::unique(patches.begin(), patches.end(), are_twins), patches.end());
}

/// Keeps the two outermost points, unless one between them is deeper than both.
void absorb(Patch& patch, const Patch& next) {
  using Entry = std::pair<double, Manifold::Point>;
  std::array<Entry, 4> all{};
  std::size_t size = 0;
  for (const Patch* own : {static_cast<const Patch*>(&patch), &next}) {
    for (std::size_t k = 0; k < own->manifold.count; ++k)
      all[size++] = {own->along[k], own->manifold.points[k]};
  }
  std::array kept{all[0], all[0]};
  Entry deepest = all[0];
  for (const Entry& entry : std::span(all.data(), size)) {
    if (entry.first < kept[0].first) kept[0] = entry;
    if (entry.first > kept[1].first) kept[1] = entry;
    if (entry.second.gap < deepest.second.gap) deepest = entry;
  }
  if (double{deepest.second.gap} <
      double{lesser(kept[0].second.gap, kept[1].second.gap)} - patch.slack)
    kept[deepest.first - kept[0].first < kept[1].first - deepest.first ? 0 : 1] = deepest;

  const bool is_one_point = kept[1].first - kept[0].first <= patch.slack;
  patch.manifold.count = is_one_point ? 1 : 2;
  patch.manifold.points[0] = is_one_point ? deepest.second : kept[0].second;
  patch.manifold.points[1] = is_one_point ? Manifold::Point{} : kept[1].second;
  patch.along = {kept[0].first, kept[1].first};
  patch.span.high = greater(next.span.high, patch.span.high);
  patch.height = next.height;
}

bool goes_on_from(const Patch& next, const Patch& patch) {
  if (next.manifold.b != patch.manifold.b || direction_of(next) != direction_of(patch))
    return false;
  const double tilt =
      manhattan(next.normal - patch.normal) * (std::abs(next.span.low) + std::abs(next.height));
  // The heights of a tilted edge differ by as much as its gaps do.
  const double step =
      std::abs(double{next.manifold.points[0].gap} - double{patch.manifold.points[0].gap}) +
      std::abs(double{next.manifold.points[next.manifold.count - 1].gap} -
               double{patch.manifold.points[patch.manifold.count - 1].gap});
  return next.span.low <= patch.span.high + patch.slack + tilt &&
         std::abs(next.height - patch.height) <= patch.slack + tilt + step;
}

}  // namespace

void merge_patches(std::vector<Patch>& patches) {
  drop_ghosts(patches);
  heap_sort(patches, [](const Patch& p, const Patch& q) {
    return std::tuple(p.manifold.b, direction_of(p), p.span.low, p.part_a, p.part_b) <
           std::tuple(q.manifold.b, direction_of(q), q.span.low, q.part_a, q.part_b);
  });
  std::size_t size = 0;
  for (const Patch& next : patches) {
    if (size != 0 && goes_on_from(next, patches[size - 1])) {
      absorb(patches[size - 1], next);
    } else {
      patches[size++] = next;
    }
  }
  patches.erase(patches.begin() + static_cast<std::ptrdiff_t>(size), patches.end());
}

}  // namespace graze::core
