#include "geometry/line_contact.hpp"

#include <tuple>

namespace graze::core {

namespace {

bool is_before(const LineContact& a, const LineContact& b) {
  return std::tie(a.start, a.target) < std::tie(b.start, b.target);
}

/// An interval of the line: one left contact, extended by the `along` contacts that chain to it.
/// `right` is the first right contact in the interval.
struct Stretch {
  double low = forever, high = -forever;
  std::optional<LineContact> right;

  Stretch() = default;
  Stretch(const LineContact& left, LineContactSearch search) : low(left.low), high(left.high) {
    for (double length = -1; high - low > length;) {
      length = high - low;
      search(low, high, [&](const LineContact& other) { add(other); });
    }
  }

  /// Whether a stretch built from `left` would give the same result.
  bool stands_for(const LineContact& left) const {
    return right ? low == left.low && high == left.high : low <= left.low && left.high <= high;
  }

  void add(const LineContact& other) {
    if (other.low > high || low > other.high) return;
    if (other.kind == LineContact::Kind::right && (!right || is_before(other, *right)))
      right = other;
    if (other.kind != LineContact::Kind::along) return;
    low = lesser(other.low, low);
    high = greater(other.high, high);
  }
};

}  // namespace

std::optional<LineContact> first_pinch(LineContactSearch search) {
  bool has_right = false;
  search(-forever, forever, [&](const LineContact& found) {
    has_right = has_right || found.kind == LineContact::Kind::right;
  });
  if (!has_right) return std::nullopt;

  std::optional<LineContact> first;
  // Piles and combs have many contacts in one stretch, so the last stretch is cached.
  Stretch stretch;
  search(-forever, forever, [&](const LineContact& left) {
    if (left.kind != LineContact::Kind::left || (first && left.start > first->start)) return;
    if (!stretch.stands_for(left)) stretch = Stretch(left, search);
    if (!stretch.right) return;
    const LineContact& right = *stretch.right;
    LineContact closing = left.start > right.start ? left : right;
    if (left.start == right.start) closing.target = lesser(left.target, right.target);
    if (!first || is_before(closing, *first)) first = closing;
  });
  return first;
}

}  // namespace graze::core
