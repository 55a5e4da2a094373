// Every contact is a march: move `a` along a direction past whatever it still overlaps, until the
// float test itself says that it is clear. Simple shapes have one direction to try, proxies
// several.

#include <graze/contact.hpp>
#include <type_traits>

#include "batch/shapes.hpp"
#include "motion/way_out.hpp"

namespace graze {

using namespace motion;

namespace {

// How far `a` must go along the unit `direction` to leave `b`.

double exit_distance(const Rect& a, Vec direction, const Rect& b) {
  return Passage(extent(a), direction, extent(b)).leave;
}

double exit_distance(const Circle& a, Vec direction, const Rect& b) {
  const double square = Passage(extent(a), direction, extent(b)).leave;
  if (!is_finite(square)) return square;
  const Vec there = wide(a.center) + direction * square;
  const Vec corner = nearest_in(extent(b), there);
  if (corner.x == there.x || corner.y == there.y) return square;
  return inside_disc(wide(a.center) - corner, direction, double{a.radius}).leave;
}

double exit_distance(const Rect& a, Vec direction, const Circle& b) {
  return exit_distance(b, -direction, a);
}

/// A zero stays zero, also times infinity.
Vec along(Vec direction, Vec amount) {
  return {direction.x == 0 ? 0 : direction.x * amount.x,
          direction.y == 0 ? 0 : direction.y * amount.y};
}

/// A length that starts at an exact answer and grows from half an ulp in doubling steps.
class Nudged {
 public:
  template <class Shape>
  Nudged(const Shape& shape, WayOut way) : way_(way), length_(greater(way.depth, 0.0)) {
    const Vec scale = along(way.normal, wide(anchor(shape, way.normal)));
    step_ = (std::abs(scale.x) + std::abs(scale.y) + length_) * 0x1p-25 + 0x1p-149;
  }

  double length() const { return length_; }
  Vec2 push() const { return narrow(along(way_.normal, {length_, length_})); }

  void grow() {
    length_ += step_;
    step_ *= 2;
  }

  /// Where only rounding made the shapes overlap, the push is the depth.
  Contact contact() const {
    return {narrow(way_.normal), static_cast<float>(way_.depth > 0 ? way_.depth : length_), push()};
  }

 private:
  WayOut way_;
  double length_;
  double step_;
};

template <class Shape>
constexpr bool is_proxy = std::is_same_v<Shape, PlacedProxy>;

/// Marches out of all boxes along one direction, unless that is longer than `give_up`.
template <class A, class B>
std::optional<Contact> march(const A& a, const B& b, Vec direction, double give_up) {
  Nudged move(a, {direction, 0});
  while (move.length() <= give_up) {
    const A there = moved(a, move.push());
    bool clear = true;
    double furthest = 0;
    for (std::size_t i = 0; i < part_count(a); ++i) {
      const auto own = part(there, i);
      if constexpr (is_proxy<B>) {
        if (!overlap(own, placed_bounds(b))) continue;
      }
      for (std::size_t j = 0; j < part_count(b); ++j) {
        if (!overlap(own, part(b, j))) continue;
        clear = false;
        furthest = greater(exit_distance(part(a, i), direction, part(b, j)), furthest);
      }
    }
    if (clear || move.length() == forever) return move.contact();
    if (furthest > move.length()) {
      move = Nudged(a, {direction, furthest});
    } else {
      move.grow();
    }
  }
  return std::nullopt;
}

/// Where `a` gets to by leaving its deepest box, up to `rounds` times over. In a hollow corner this
/// finds the diagonal, which no single box suggests.
template <class A, class B>
Vec escape_direction(const A& a, const B& b, int rounds) {
  Vec total{0, 0};
  for (int round = 0; round < rounds; ++round) {
    WayOut deepest{{0, 0}, 0};
    for_each_part_pair(moved(a, narrow(total)), b, [&](const auto& own, const auto& other) {
      if (!overlap(own, other)) return;
      const WayOut way = way_out(own, other);
      if (way.depth > deepest.depth && way.depth < forever) deepest = way;
    });
    if (deepest.depth == 0) break;
    total = total + deepest.normal * deepest.depth;
  }
  return unit(total);
}

template <class A, class B>
Contact separate(const A& a, const B& b) {
  if constexpr (!is_proxy<A> && !is_proxy<B>) {
    Nudged move(a, way_out(a, b));
    while (overlap(moved(a, move.push()), b) && move.length() < forever) move.grow();
    return move.contact();
  } else {
    std::optional<Contact> best;
    const auto attempt = [&](Vec direction) {
      const auto found = march(a, b, direction, best ? double{best->depth} : forever);
      if (found && (!best || found->depth < best->depth)) best = found;
    };
    for (const Vec direction : axis_directions) attempt(direction);
    if constexpr (std::is_same_v<A, Circle> || std::is_same_v<B, Circle>) {
      attempt(escape_direction(a, b, 1));
      attempt(escape_direction(a, b, 6));
    }
    return *best;
  }
}

constexpr auto typed_contact = [](const auto& a, const auto& b) -> std::optional<Contact> {
  if (!overlap(a, b)) return std::nullopt;
  return separate(a, b);
};

}  // namespace

std::optional<Contact> contact(const AnyShape& a, const AnyShape& b) {
  return std::visit(typed_contact, a, b);
}

void contacts(const AnyView& a, const AnyView& b, std::span<const Pair> pairs,
              std::vector<Contact>& out) {
  const std::size_t size_a = lowered(a).size;
  const std::size_t size_b = lowered(b).size;
  for (const Pair pair : pairs) {
    require_index("a pair's index into the first view", pair.a, size_a);
    require_index("a pair's index into the second view", pair.b, size_b);
  }
  out.resize(pairs.size());
  std::visit(
      [&](const auto& as, const auto& bs) {
        for (std::size_t i = 0; i < pairs.size(); ++i) {
          out[i] = typed_contact(as[pairs[i].a], bs[pairs[i].b]).value_or(Contact{});
        }
      },
      a, b);
}

}  // namespace graze
