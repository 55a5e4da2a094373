#include "narrow/convex/seams.hpp"

#include <algorithm>
#include <array>

namespace graze::core {

namespace {

constexpr double no_gap = 0;

class GrazingLine {
 public:
  GrazingLine(const Side& solid, Vec from, Vec to)
      : from_(from),
        to_(to),
        direction_(unit(to - from)),
        length_(length(to - from)),
        frame_{{0, 0}, solid.rounded_from} {}

  Vec at(double distance) const { return from_ + direction_ * clamp(distance, 0.0, length_); }
  double share(double distance) const {
    return distance <= frame_.noise_at({0, 0}) ? 0 : distance / length_;
  }

  Graze meets(const Convex& part) const {
    // Each corner's distance to the left, and how far off that may be.
    std::array<double, simd::most_corners> left{};
    std::array<double, simd::most_corners> noise{};
    bool on_left = false;
    bool on_right = false;
    for (std::size_t i = 0; i < part.size; ++i) {
      const Vec away = part[i].point - from_;
      left[i] = cross(direction_, away);
      noise[i] = frame_.noise_at({direction_.y * away.x, direction_.x * away.y});
      on_left = on_left || left[i] + part.radius > noise[i];
      on_right = on_right || left[i] - part.radius < -noise[i];
    }
    if (on_left && on_right) {
      const bool through =
          Difference(Convex::segment(from_, to_, 0), part, frame_).gap({0, 0}).is_overlap();
      return {through ? Graze::Kind::through : Graze::Kind::none, 0, 0};
    }

    Graze found{on_left    ? Graze::Kind::left
                : on_right ? Graze::Kind::right
                           : Graze::Kind::along,
                forever, -forever, 0, -direction_};
    bool inner_start = false;
    bool inner_end = false;
    for (std::size_t i = 0; i < part.size; ++i) {
      if (std::abs(left[i]) - part.radius > noise[i]) continue;
      const double along = dot(part[i].point - from_, direction_);
      const double doubt = frame_.noise_at(part[i].point - from_);
      inner_start = inner_start || along > doubt;
      inner_end = inner_end || along < length_ - doubt;
      found.high = greater(along + doubt, found.high);
      if (along - doubt >= found.low) continue;
      found.low = along - doubt;
      found.start = along;
      if (part.radius == 0) found.normal = facing_normal(part, i, on_left);
    }
    return inner_start && inner_end ? found : Graze{};
  }

 private:
  /// Of the edge that leads away from the line at the first corner on it.
  Vec facing_normal(const Convex& part, std::size_t corner, bool on_left) const {
    const Vec edge = part[on_left ? (corner + part.size - 1) % part.size : corner].edge;
    const Vec normal = unit({edge.y, -edge.x});
    return dot(normal, direction_) < 0 ? normal : -direction_;
  }

  Vec from_, to_, direction_;
  double length_;
  Frame frame_;
};

/// The directions anticlockwise from `start` to `end`, all of unit length.
struct Wedge {
  Vec start, end;

  static bool is_left_of(Vec direction, Vec other) {
    return cross(other, direction) > tolerance::touching;
  }

  bool holds(Vec direction) const {
    const bool past_start = is_left_of(direction, start);
    const bool before_end = is_left_of(end, direction);
    return is_left_of(end, start) || dot(start, end) > 1 - tolerance::touching
               ? past_start && before_end
               : past_start || before_end;
  }
  bool starts_at(Vec direction) const {
    return dot(start, direction) > 0 && std::abs(cross(start, direction)) <= tolerance::touching;
  }
};

/// Keeps the first few of what meets in one point.
template <class T>
struct Few {
  std::array<T, 32> items;
  std::size_t size = 0;

  /// Returns whether it is full.
  bool add(const T& item) {
    if (size < items.size()) items[size++] = item;
    return size == items.size();
  }
  const T* begin() const { return items.data(); }
  const T* end() const { return items.data() + size; }
};

/// The directions of the segments that end at the point.
Few<Vec> spokes(const Side& solid, Vec point) {
  const Couple couple(point, point, solid);
  Few<Vec> found;
  couple.any_near({0, 0}, no_gap, [&](std::size_t /*i*/, std::size_t j) {
    const Convex part = solid.part(j);
    for (std::size_t end = 0; part.is_thin() && part.size == 2 && end < 2; ++end) {
      if (length(part[end].point - point) <= couple.frame.noise_at({0, 0}))
        return found.add(unit(part[end].edge));
    }
    return false;
  });
  return found;
}

}  // namespace

bool any_graze(const Side& solid, Vec from, Vec to,
               FunctionRef<bool(const Graze&, std::size_t)> visit) {
  const GrazingLine line(solid, from, to);
  return Couple(from, to, solid).any_near({0, 0}, no_gap, [&](std::size_t /*i*/, std::size_t j) {
    const Graze found = line.meets(solid.part(j));
    return found.kind != Graze::Kind::none && visit(found, j);
  });
}

std::optional<Pinched> first_pinch(const Side& solid, Vec from, Vec to) {
  if (solid.size < 2 || is_zero(to - from)) return std::nullopt;
  const GrazingLine line(solid, from, to);
  std::optional<Graze> first;
  any_graze(solid, from, to, [&](const Graze& own, std::size_t /*part*/) {
    if (!own.may_pinch() || (first && own.low >= first->low)) return false;
    Pinch pinch(own);
    Couple(line.at(own.low), line.at(own.high), solid)
        .any_near({0, 0}, no_gap, [&](std::size_t /*i*/, std::size_t j) {
          pinch.add(line.meets(solid.part(j)));
          return false;
        });
    const Graze* closing = pinch.closed_by();
    if (closing != nullptr && (!first || closing->low < first->low)) first = *closing;
    return false;
  });
  if (!first) return std::nullopt;
  return Pinched{line.share(first->start), first->normal};
}

// Each part that touches the point fills a wedge. They go all round if each ends inside another.
bool is_buried(const Side& solid, Vec point) {
  const Couple couple(point, point, solid);
  Few<Wedge> wedges;
  couple.any_near({0, 0}, no_gap, [&](std::size_t /*i*/, std::size_t j) {
    const Difference part = couple.difference(0, j);
    const Gap gap = part.gap({0, 0});
    if (gap.is_apart() || part.is_thin) return false;
    const auto is_on = [](const Face& face) { return std::abs(face.height) <= face.noise; };
    for (std::size_t i = 0; i < part.size() && part.radius == 0; ++i) {
      if (is_on(part[i]) && is_on(part.before(i)))
        return wedges.add({part[i].along(), -part.before(i).along()});
    }
    return wedges.add({{-gap.normal.y, gap.normal.x}, {gap.normal.y, -gap.normal.x}});
  });
  return wedges.size > 1 && std::all_of(wedges.begin(), wedges.end(), [&](const Wedge& own) {
           return std::any_of(wedges.begin(), wedges.end(), [&](const Wedge& other) {
             return &other != &own && (other.holds(own.end) || other.starts_at(own.end));
           });
         });
}

bool cross_in_joint(const Side& a, Vec in_a, const Side& b, Vec in_b) {
  const Few<Vec> own = spokes(a, in_a);
  const Few<Vec> others = spokes(b, in_b);
  const auto entered = [&](const Wedge& wedge) {
    return std::any_of(others.begin(), others.end(), [&](Vec spoke) { return wedge.holds(spoke); });
  };
  for (std::size_t i = 0; i < own.size; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (entered({own.items[i], own.items[j]}) && entered({own.items[j], own.items[i]}))
        return true;
    }
  }
  return false;
}

}  // namespace graze::core
