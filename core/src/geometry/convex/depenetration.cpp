// Depenetration by branch and bound. If a pair of parts overlaps at a place, the answer lies beyond
// one face of their Minkowski difference. Each branch adds such a half-plane, and the closest place
// that a branch allows is tried next. A face between two parts is thus never the answer.

#include "geometry/convex/depenetration.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>

#include "geometry/convex/convex_pair.hpp"
#include "geometry/nudge.hpp"

namespace graze::core {

namespace {

/// Keeps a thin part this many times the noise from a face, and so out of a seam.
constexpr double thin_clearance = 8;

class TranslationSearch {
 public:
  TranslationSearch(const ObstacleSet& obstacles, double clearance, double bound)
      : obstacles_(obstacles), clearance_(clearance), bound_(bound) {}

  std::optional<Vec> run() {
    branches_[size_++] = {{0, 0}, 0, {0, 0}, 0, 0};
    for (int tried = 0; size_ + most_children <= branches_.size(); ++tried) {
      const std::optional<std::size_t> next = take_closest();
      if (!next) break;
      const Vec place = branches_[*next].place;
      const std::optional<MinkowskiDifference> obstacle = obstacle_at(place);
      if (!obstacle) {
        if (!obstacles_.allows(place)) continue;
        // Tangents only approximate round corners, so a straight march may still be shorter.
        if (tried == 1 || !obstacles_.rounded) return place;
        bound_ = length(place);
        marched_ = place;
        march(unit(place));
        for (const Vec direction : axis_directions) march(direction);
        break;
      }
      if (size_ > branches_before_march && !marched_) march_eight_directions();
      branch(*next, *obstacle);
    }
    if (!marched_) march_eight_directions();
    return marched_;
  }

 private:
  /// Above this many branches, straight marches are run for a bound that prunes most of them.
  static constexpr std::size_t branches_before_march = 64;
  /// A face and three tangents for each corner of a difference.
  static constexpr std::size_t most_children = 8 * simd::most_corners;

  /// The half-plane `dot(normal, x) >= height`, intersected with the parent's region.
  struct Branch {
    Vec normal;
    double height;
    Vec place;
    /// The length of `place`, the region's closest point to 0; infinite once tried.
    double distance;
    std::size_t parent;
  };

  double clearance_for(const MinkowskiDifference& pair, double noise) const {
    return pair.has_thin_part ? greater(thin_clearance * noise, clearance_) : clearance_;
  }

  /// Calls `visit(difference, gap)` for the first few pairs that block `place`.
  template <class Visit>
  void for_obstacles(Vec place, Visit visit) const {
    int left = 16;
    obstacles_.near(place, clearance_, [&](const MinkowskiDifference& pair) {
      const Separation gap = pair.gap(place);
      if (!is_obstacle(pair, gap, clearance_)) return false;
      visit(pair, gap);
      return --left == 0;
    });
  }

  std::optional<MinkowskiDifference> obstacle_at(Vec place) const {
    std::optional<MinkowskiDifference> deepest;
    double least = forever;
    for_obstacles(place, [&](const MinkowskiDifference& pair, const Separation& gap) {
      if (gap.size < least) deepest = pair;
      least = lesser(gap.size, least);
    });
    return deepest;
  }

  std::optional<std::size_t> take_closest() {
    std::size_t best = 0;
    for (std::size_t i = 1; i < size_; ++i) {
      const Branch& own = branches_[i];
      const double lead = branches_[best].distance - own.distance;
      const bool tied = std::abs(lead) <= obstacles_.frame.noise_at(own.place);
      if (tied ? wins_tie(unit(own.place), unit(branches_[best].place)) : lead > 0) best = i;
    }
    if (!(branches_[best].distance < bound_)) return std::nullopt;
    branches_[best].distance = forever;
    return best;
  }

  void branch(std::size_t parent, const MinkowskiDifference& pair) {
    for (std::size_t i = 0; i < pair.size(); ++i) {
      const Face& face = pair[i];
      add(parent, face.normal, face.height + pair.radius + clearance_for(pair, face.noise),
          face.noise);
      if (pair.radius == 0) continue;

      // A round corner has a tangent for each direction. These are the ones likely to matter.
      const Face& before = pair.before(i);
      const double noise = pair.frame.noise_at(face.from);
      const auto add_tangent = [&](Vec towards) {
        if (!(cross(before.normal, towards) > 0 && cross(towards, face.normal) > 0)) return;
        const Vec normal = unit(towards);
        add(parent, normal, dot(normal, face.from) + pair.radius + clearance_for(pair, noise),
            noise);
      };
      add_tangent(-face.from);
      if (parent != 0) add_tangent(branches_[parent].place - face.from);
      if (dot(before.normal, face.normal) < -0.5) add_tangent(before.along() - face.along());
    }
  }

  /// Adds a child. The parent's place is outside the half-plane, so the child's is on its boundary.
  void add(std::size_t parent, Vec normal, double height, double noise) {
    const Vec along{-normal.y, normal.x};
    double low = -forever;
    double high = forever;
    for (std::size_t at = parent; at != 0; at = branches_[at].parent) {
      const Branch& own = branches_[at];
      const double slope = dot(own.normal, along);
      const double lack = own.height - dot(own.normal, normal) * height;
      if (std::abs(slope) <= tolerance::touching) {
        if (lack > noise) return;
      } else if (slope > 0) {
        low = greater(lack / slope, low);
      } else {
        high = lesser(lack / slope, high);
      }
    }
    const Vec place = normal * height + along * clamp(0.0, low, high);
    if (low <= high + noise && length(place) < bound_) {
      branches_[size_++] = {normal, height, place, length(place), parent};
    }
  }

  void march_eight_directions() {
    for (const Vec direction : axis_directions) march(direction);
    for (const Vec direction : axis_directions)
      march(unit(direction + Vec{-direction.y, direction.x}));
  }

  void march(Vec direction) {
    double distance = 0;
    for (int step = 0; distance < bound_; ++step) {
      std::optional<double> exit;
      for_obstacles(direction * distance,
                    [&](const MinkowskiDifference& pair, const Separation& gap) {
                      const double clearance = clearance_for(pair, gap.most - gap.size);
                      exit = greater(pair.exit(direction, clearance), exit.value_or(0));
                    });
      if (!exit) {
        if (!obstacles_.allows(direction * distance)) return;
        bound_ = distance;
        marched_ = direction * distance;
        return;
      }
      // Late steps grow geometrically, or many small parts would take quadratic time.
      const double stride = step < 64 ? tolerance::touching : 1.0 / 16;
      distance = greater(*exit, distance * (1 + stride) + double{tolerance::least_float});
    }
  }

  const ObstacleSet& obstacles_;
  double clearance_;
  std::array<Branch, 448> branches_;
  std::size_t size_ = 0;
  std::optional<Vec> marched_;
  double bound_;
};

}  // namespace

std::optional<Vec> shortest_translation(const ObstacleSet& obstacles, double clearance,
                                        double bound) {
  return TranslationSearch(obstacles, clearance, bound).run();
}

Vec shortest_translation(const GenericShape& a, const GenericShape& b, const ShapePair& shapes,
                         double clearance) {
  const auto near = [&](Vec place, double reach, ObstacleSet::Visit visit) {
    // Lanes rank the first few pairs that surely overlap, and only the deepest is worked out.
    constexpr int most_ranked = 16;
    int ranked = 0;
    std::tuple<float, std::size_t, std::size_t> deepest{infinity, 0, 0};
    const bool ended = shapes.any_near(place, reach, [&](std::size_t i, std::size_t j) {
      simd::PosedPart own = posed_part(a, i);
      simd::PosedPart other = posed_part(b, j);
      // Moving `a` by `place` in float would round at the magnitude of its position.
      const Vec2 offset =
          to_float(to_double(Vec2{other.x, other.y}) - to_double(Vec2{own.x, own.y}) - place);
      own.x = own.y = 0;
      other.x = offset.x;
      other.y = offset.y;
      const simd::PartGap gap = convex_kernels().gap_between(own, other);
      if (!gap.surely_overlaps)
        return !(double{gap.least} > reach) && visit(shapes.difference(i, j));
      deepest = std::min(deepest, {gap.least, i, j});
      return ++ranked == most_ranked;
    });
    if (ranked == most_ranked || (ranked != 0 && !ended))
      visit(shapes.difference(std::get<1>(deepest), std::get<2>(deepest)));
  };
  const bool rounded = shapes.a.radius + shapes.b.radius != 0;
  const auto anywhere = [](Vec /*place*/) { return true; };
  return shortest_translation({near, anywhere, shapes.frame, rounded}, clearance, forever)
      .value_or(Vec{0, 0});
}

// In a concavity a longer push may enter another part. Then this searches with more clearance.
Contact verified_contact(const GenericShape& shape, FunctionRef<Vec(double clearance)> search,
                         FunctionRef<bool(const GenericShape& moved)> is_blocked) {
  constexpr int most_searches = 4;
  constexpr int most_nudges = 4;
  double clearance = 0;
  for (int searches = 1;; ++searches) {
    const Vec place = search(clearance);
    Push move(shape, {unit(place), length(place)});
    for (int nudges = 0; searches == most_searches || nudges < most_nudges; ++nudges, move.grow()) {
      if (!(move.length() < forever) || !is_blocked(moved(shape, move.push())))
        return move.contact();
    }
    const double size = length(to_double(anchor(shape, place))) + length(place);
    clearance =
        greater(4 * clearance, size * double{tolerance::edge} + double{tolerance::least_float});
  }
}

}  // namespace graze::core
