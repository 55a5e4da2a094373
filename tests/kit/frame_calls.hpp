#pragma once

// Entries of the registry in calls.hpp: lines in batches, swept pairs and separation.

#include "kit/case.hpp"

namespace graze::kit::calls {

/// Each shape's delta serves as a ray's, and as the point that it looks at.
inline void lines(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                  Answer& answer) {
  const Extras& extras = in.a.extras();
  std::vector<std::optional<Hit>> hits(in.a.size());
  std::vector<std::uint8_t> seen(in.a.size());
  for (const auto& [targets, mask] : {std::pair(plain, all_layers), std::pair(layered, 1U)}) {
    raycast_each(in.a.x(), in.a.y(), extras.delta_x, extras.delta_y, targets, hits, mask);
    visible_each(in.a.x(), in.a.y(), extras.delta_x, extras.delta_y, targets, seen, mask);
    for (std::size_t i = 0; i < in.a.size(); ++i) answer.add(hits[i], seen[i]);
  }
}

inline void lines_alone(const Case& in, const TargetsRef& plain, const TargetsRef& layered,
                        Answer& answer) {
  for (const auto& [targets, mask] : {std::pair(plain, all_layers), std::pair(layered, 1U)}) {
    for (std::size_t i = 0; i < in.a.size(); ++i) {
      answer.add(raycast(in.a.point(i), in.a.delta(i), targets, mask),
                 visible(in.a.delta(i), in.a.point(i), targets, mask));
    }
  }
}

inline void swept_pairs(const Case& in, Answer& answer) {
  const Extras& a = in.a.extras();
  const Extras& b = in.b.extras();
  PairFinder finder;
  std::vector<SweptPair> pairs;
  for (const PairOptions& options :
       {PairOptions{}, PairOptions{.order = Order::unsorted, .max_pairs = 999},
        PairOptions{.max_partners = 1, .masks = a.masks, .masks_b = b.masks}}) {
    answer.add(finder.find_swept(in.a.view(), a.delta_x, a.delta_y, in.b.view(), b.delta_x,
                                 b.delta_y, pairs, options));
    answer.add(pairs);
  }
  finder.find_swept(in.a.view(), a.delta_x, a.delta_y, pairs);
  answer.add(pairs);
}

inline void separation(const Case& in, Answer& answer) {
  constexpr float choices[] = {0, 1, 0.3F, 4};
  std::vector<float> inverse_mass(in.b.size());
  for (std::size_t i = 0; i < in.b.size(); ++i) inverse_mass[i] = choices[in.b.mask(i) % 4];
  PairFinder finder;
  std::vector<Vec2> push(in.b.size());
  finder.separate(in.b.without_layers(), push);
  answer.add(push);
  finder.separate(in.b.view(), push, inverse_mass);
  answer.add(push);
}

}  // namespace graze::kit::calls
