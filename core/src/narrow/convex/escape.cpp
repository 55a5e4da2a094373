// Branch and bound. Wherever a pair of parts is in the way, the answer lies beyond one face of
// their difference. So each branch adds a half-plane, and the closest place that its half-planes
// allow is tried next. No face is special, so one between two parts can never be the answer.

#include "narrow/convex/escape.hpp"

#include <array>
#include <cstdint>

#include "narrow/penetration.hpp"

namespace graze::core {

namespace {

/// Keeps a thin part this many times the noise from a face, and so out of a seam.
constexpr double thin_clearance = 8;

class Escape {
 public:
  Escape(const Enclosure& enclosure, double clearance, double bound)
      : enclosure_(enclosure), clearance_(clearance), bound_(bound) {}

  std::optional<Vec> run() {
    branches_[size_++] = {{0, 0}, 0, {0, 0}, 0, 0};
    for (int tried = 0; size_ + most_children <= branches_.size(); ++tried) {
      const std::optional<std::size_t> next = take_closest();
      if (!next) break;
      const Vec place = branches_[*next].place;
      const std::optional<Difference> obstacle = obstacle_at(place);
      if (!obstacle) {
        // Tangents only come close to round corners, so a straight move may still be shorter.
        if (tried == 1 || !enclosure_.rounded) return place;
        bound_ = length(place);
        marched_ = place;
        march(unit(place));
        for (const Vec direction : axis_directions) march(direction);
        break;
      }
      if (size_ > patience && !marched_) march_all_ways();
      branch(*next, *obstacle);
    }
    if (!marched_) march_all_ways();
    return marched_;
  }

 private:
  /// Once there are more branches, straight moves give a bound that spares most others.
  static constexpr std::size_t patience = 64;
  /// A face and three tangents for each corner of a difference.
  static constexpr std::size_t most_children = 8 * simd::most_corners;

  /// Where `dot(normal, x) >= height`, within its parent.
  struct Branch {
    Vec normal;
    double height;
    Vec place;
    /// Infinite once it has been tried.
    double distance;
    std::size_t parent;
  };

  double clearance_for(const Difference& pair, double noise) const {
    return pair.has_thin_part ? greater(thin_clearance * noise, clearance_) : clearance_;
  }

  /// Calls `visit(difference, gap)` for the first few pairs that are in the way.
  template <class Visit>
  void for_obstacles(Vec place, Visit visit) const {
    int left = 16;
    enclosure_.near(place, clearance_, [&](const Difference& pair) {
      const Gap gap = pair.gap(place);
      if (!(gap.most < clearance_ / 2 || (pair.has_thin_part && !gap.is_apart()))) return false;
      visit(pair, gap);
      return --left == 0;
    });
  }

  std::optional<Difference> obstacle_at(Vec place) const {
    std::optional<Difference> deepest;
    double least = forever;
    for_obstacles(place, [&](const Difference& pair, const Gap& gap) {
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
      const bool tied = std::abs(lead) <= enclosure_.frame.noise_at(own.place);
      if (tied ? wins_tie(unit(own.place), unit(branches_[best].place)) : lead > 0) best = i;
    }
    if (!(branches_[best].distance < bound_)) return std::nullopt;
    branches_[best].distance = forever;
    return best;
  }

  void branch(std::size_t parent, const Difference& pair) {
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

  /// The parent's place is outside the new half-plane, so the new one lies on its line.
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

  void march_all_ways() {
    for (const Vec direction : axis_directions) march(direction);
    for (const Vec direction : axis_directions)
      march(unit(direction + Vec{-direction.y, direction.x}));
  }

  void march(Vec direction) {
    double distance = 0;
    for (int step = 0; distance < bound_; ++step) {
      std::optional<double> exit;
      for_obstacles(direction * distance, [&](const Difference& pair, const Gap& gap) {
        const double clearance = clearance_for(pair, gap.most - gap.size);
        exit = greater(pair.exit(direction, clearance), exit.value_or(0));
      });
      if (!exit) {
        bound_ = distance;
        marched_ = direction * distance;
        return;
      }
      // The strides grow in the end, or many small parts would take quadratic time.
      const double stride = step < 64 ? tolerance::touching : 1.0 / 16;
      distance = greater(*exit, distance * (1 + stride) + double{tolerance::least_float});
    }
  }

  const Enclosure& enclosure_;
  double clearance_;
  std::array<Branch, 448> branches_;
  std::size_t size_ = 0;
  std::optional<Vec> marched_;
  double bound_;
};

}  // namespace

std::optional<Vec> escape(const Enclosure& enclosure, double clearance, double bound) {
  return Escape(enclosure, clearance, bound).run();
}

Vec escape(const Couple& couple, double clearance) {
  const auto near = [&](Vec place, double reach, Enclosure::Visit visit) {
    couple.any_near(place, reach,
                    [&](std::size_t i, std::size_t j) { return visit(couple.difference(i, j)); });
  };
  const bool rounded = couple.a.radius + couple.b.radius != 0;
  return escape({near, couple.frame, rounded}, clearance, forever).value_or(Vec{0, 0});
}

}  // namespace graze::core
