// `manifolds` and `manifolds_each`: a kernel where floats can decide, and patches otherwise.

#include <algorithm>
#include <bit>
#include <graze/manifold.hpp>

#include "base/scratch.hpp"
#include "geometry/convex/convex_part.hpp"
#include "narrow/contacts.hpp"
#include "queries/nearest.hpp"
#include "response/merge_patches.hpp"
#include "response/union_contact.hpp"

namespace graze {

using namespace core;

namespace {

/// This thread's list, emptied. It is kept, so that a warm call does not allocate.
std::vector<Patch>& fresh_patches() {
  thread_local std::vector<Patch> patches;
  patches.clear();
  return patches;
}

/// A shape of several parts stands as one that the kernel leaves undecided.
GRAZE_ALWAYS_INLINE simd::PosedPart only_part(const ShapeRef& shape) {
  return is_one_part(shape) ? posed_part(shape, 0)
                            : simd::PosedPart{&simd::unit_point, 0, 0, 1, 0, 1, 1, -1};
}

Manifold manifold_in(const simd::ManifoldBatch& batch, std::size_t row, Pair pair) {
  const auto point = [&](std::size_t k) {
    return Manifold::Point{
        {batch.at_x[k][row], batch.at_y[k][row]}, batch.gap[k][row], batch.id[k][row]};
  };
  return {pair.a,
          pair.b,
          {batch.normal_x[row], batch.normal_y[row]},
          batch.count[row],
          {point(0), point(1)}};
}

void require_number(float margin) {
  if (is_nan(margin)) misuse("the margin of a manifold is NaN");
}

/// Whether a shape overlaps others, but only along buried edges, as when it is deep in a wall.
bool is_engulfed(const PatchFinder& finder, const std::vector<Patch>& merged) {
  return finder.has_overlap() && std::none_of(merged.begin(), merged.end(), [](const Patch& patch) {
           return lesser(patch.manifold.points[0].gap, patch.manifold.points[1].gap) < 0;
         });
}

/// The manifold of an engulfed shape: its whole way out, at the surface that it leaves last.
template <class ClosestTo>
void add_way_out(const GenericShape& shape, const std::optional<Contact>& way_out,
                 ClosestTo closest_to, float margin, std::vector<Patch>& merged) {
  if (!way_out || !(-way_out->depth < margin)) return;
  const std::optional<Closest> last = closest_to(moved(shape, way_out->push));
  if (!last) return;
  const Vec2 at = in_float(to_double(last->on_b) - to_double(way_out->push) * 0.5);
  const auto place = std::find_if(merged.begin(), merged.end(), [&](const Patch& patch) {
    return patch.manifold.b > last->index;
  });
  merged.insert(
      place,
      {{0, last->index, way_out->normal, 1, {{at, -way_out->depth, UINT32_MAX}, {}}}, 0, 0, true});
}

GRAZE_NOINLINE void add_pair(const GenericShape& a, const GenericShape& b, Pair pair, float margin,
                             std::vector<Manifold>& out) {
  std::vector<Patch>& patches = fresh_patches();
  PatchFinder finder(a, margin, patches);
  finder.add(b, 0, nullptr);
  if (patches.size() != 1 || !patches[0].leads) merge_patches(patches);
  if (is_engulfed(finder, patches))
    add_way_out(
        a, contact(a, b), [&](const ShapeRef& there) { return closest(there, b); }, margin,
        patches);
  for (const Patch& patch : patches) {
    out.push_back(patch.manifold);
    out.back().a = pair.a;
    out.back().b = pair.b;
  }
}

/// The targets that one shape comes within the margin of.
class NearTargets {
 public:
  NearTargets(const GenericShape& shape, const TargetSet& targets, float margin)
      : targets_(targets) {
    const Rect own = padded(shape).box;
    // With some room to spare, the neighbours of a shallow contact need no search of their own.
    const float reach =
        greater(margin, 0.0F) + ((own.max.x - own.min.x) + (own.max.y - own.min.y)) / 32;
    box_ = PaddedBox(grown(own, {reach, reach})).box;
  }

  template <class Visit>
  void for_each(Visit visit) {
    targets_.for_each_near(
        box_, {0, 0}, [&](std::uint32_t handle) { handles_[count_++ % handles_.size()] = handle; });
    for_each_touching(box_, visit);
  }

  /// Calls `visit(target, index)` for exactly the targets whose culling boxes touch a box.
  template <class Visit>
  void for_each_touching(const Rect& box, Visit visit) const {
    const auto test = [&](std::uint32_t handle) {
      const GenericShape target = targets_.generic(handle);
      if (meet(to_double(culling_box(target)), to_double(box)))
        visit(target, targets_.index_of(handle));
    };
    if (count_ > handles_.size() || merged(box, box_) != box_)
      return targets_.for_each_near(box, {0, 0}, test);
    for (const std::uint32_t handle : std::span(handles_.data(), count_)) test(handle);
  }

 private:
  const TargetSet& targets_;
  Rect box_;
  std::array<std::uint32_t, 32> handles_;
  std::size_t count_ = 0;
};

/// Whether another target reaches the surface of `b` at a point of the manifold.
bool has_neighbour(const Manifold& manifold, const Rect& box_of_a, const OtherTargets& others) {
  // This is far above the error of the fast path, and the width of any seam.
  const double slack = manhattan(to_double(box_of_a.max) - to_double(box_of_a.min)) / 128;
  bool found = false;
  for (const Manifold::Point& point : std::span(manifold.points, manifold.count)) {
    const Vec on_b = to_double(point.at) - to_double(manifold.normal) * (double{point.gap} / 2);
    const Rect around = padded_box(grown(DoubleRect{on_b, on_b}, {slack, slack}), {0, 0});
    others(around, [&](const ShapeRef& other) { found = found || overlaps(around, other); });
  }
  return found;
}

void find_patches(const GenericShape& shape, const TargetSet& targets, float margin,
                  std::vector<Patch>& patches) {
  PatchFinder finder(shape, margin, patches);
  NearTargets near(shape, targets, margin);
  near.for_each([&](const GenericShape& target, std::uint32_t index) {
    const auto visit_others = [&](const Rect& box, FunctionRef<void(const ShapeRef&)> visit) {
      near.for_each_touching(box, [&](const GenericShape& other, std::uint32_t its_index) {
        if (its_index != index) visit(other);
      });
    };
    const OtherTargets others(visit_others);
    simd::ManifoldBatch batch;
    batch.found = 0;
    batch.undecided = 1;
    if (is_one_part(shape) && is_one_part(target)) {
      batch.a[0] = posed_part(shape, 0);
      batch.b[0] = posed_part(target, 0);
      targets.kernel().convex().clip_pairs(batch, 1, margin);
    }
    if (batch.found != 0 && !has_neighbour(manifold_in(batch, 0, {}), culling_box(shape), others)) {
      patches.push_back({manifold_in(batch, 0, {0, index}), 0, 0, true});
    } else if ((batch.found | batch.undecided) != 0) {
      finder.add(target, index, &others);
    }
  });
  merge_patches(patches);
  if (!is_engulfed(finder, patches)) return;
  const auto closest_to = [&](const GenericShape& there) {
    return closest_target(there, targets, largest_float);
  };
  add_way_out(shape, union_contact(shape, targets), closest_to, margin, patches);
}

}  // namespace

void manifolds(const ShapeView& a, const ShapeView& b, std::span<const Pair> pairs,
               std::vector<Manifold>& out, Distance margin) {
  const simd::ConvexKernels& kernel = kernels().convex();
  require_number(margin.value);
  if (!pairs.empty()) require_pairs(pairs, a.size(), b.size());
  out.clear();
  const AnyReader as(internal(a));
  const AnyReader bs(internal(b));
  simd::ManifoldBatch batch;
  for_each_chunk(pairs.size(), simd::ManifoldBatch::most, [&](simd::Range range) {
    const std::span<const Pair> own = pairs.subspan(range.begin, range.size);
    for (std::size_t row = 0; row < own.size(); ++row) {
      batch.a[row] = only_part(as[own[row].a]);
      batch.b[row] = only_part(bs[own[row].b]);
    }
    kernel.clip_pairs(batch, own.size(), margin.value);
    for (std::uint32_t left = batch.found | batch.undecided; left != 0; left &= left - 1) {
      const auto row = static_cast<std::size_t>(std::countr_zero(left));
      if ((batch.found >> row & 1U) != 0) {
        out.push_back(manifold_in(batch, row, own[row]));
      } else {
        add_pair(as[own[row].a], bs[own[row].b], own[row], margin.value, out);
      }
    }
    return true;
  });
}

void manifolds_each(const ShapeView& shapes, const TargetsRef& targets, std::vector<Manifold>& out,
                    Distance margin, Filter filter) {
  TargetSet set(targets, filter, shapes.size());
  require_number(margin.value);
  out.clear();
  const AnyReader reader(internal(shapes));
  for (std::uint32_t a = 0; a < shapes.size(); ++a) {
    const GenericShape shape = reader[a];
    if (!can_move(shape) || !valid(culling_box(shape))) continue;
    set.set_query(a);
    std::vector<Patch>& patches = fresh_patches();
    find_patches(shape, set, margin.value, patches);
    for (const Patch& patch : patches) out.emplace_back(patch.manifold).a = a;
  }
}

}  // namespace graze
