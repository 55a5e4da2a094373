#include "geometry/pinch.hpp"

#include "geometry/convex/seams.hpp"

namespace graze::core {

namespace {

/// Calls `visit(contact)` for the target's parts that the path touches from time `begin` to `end`.
void for_each_touch(const ThinPath& path, double begin, double end, const GenericShape& target,
                    LineContactVisit visit) {
  if (!path.reaches(culling_box(target), end)) return;
  const LocalShape solid(target, path.from);
  const Vec from = path.from - solid.origin;
  const double distance = length(path.move);
  const SeamRules rules = seam_rules(target);
  SeamTest(solid, from, path.move, rules).for_each_touch(begin * distance, end * distance, visit);
}

}  // namespace

int ThinPath::touched_parts(const GenericShape& generic, double until) const {
  int count = 0;
  for_each_touch(*this, 0, until, generic, [&](const LineContact& /*contact*/) { ++count; });
  return count;
}

void for_each_thin_path(const GenericShape& generic, Vec move, ThinPathVisit visit) {
  if (const auto* capsule = generic.get_if<Capsule>(); capsule != nullptr && capsule->radius > 0)
    return;
  const LocalShape mover(generic, {0, 0});
  for (std::size_t i = 0; i < mover.size; ++i) {
    if (!mover.may_be_thin(i)) continue;
    if (const std::optional<Vec> front = front_end(mover.part(i), move))
      visit({*front + mover.origin, move, i});
  }
}

std::optional<Pinch> first_pinch(const ThinPath& path, double until, TargetSearch search) {
  const double distance = length(path.move);
  const std::optional<LineContact> found =
      first_pinch([&](double low, double high, LineContactVisit visit) {
        const double begin = clamp(low / distance, 0.0, until);
        const double end = clamp(high / distance, 0.0, until);
        search(begin, end, [&](std::uint64_t id, const GenericShape& target) {
          for_each_touch(path, begin, end, target, [&](LineContact contact) {
            contact.target = id;
            if (contact.start < until * distance * (1 - tolerance::in_double)) visit(contact);
          });
        });
      });
  if (!found) return std::nullopt;
  return Pinch{found->start / distance, found->target};
}

}  // namespace graze::core
