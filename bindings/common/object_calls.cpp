#include "call.hpp"

namespace graze::bindings {

namespace {

using Points = std::span<const Vec2>;
using Outlines = std::span<const Outline>;
using WordArray = std::span<const std::uint32_t>;

Result events(std::span<const Pair> pairs) { return {{table_of<Pair>(pairs)}}; }

constexpr std::array on_objects{
    call("polygon",
         [](Points points, float radius) { return made(Outline::polygon(points, radius)); }),
    call("chain", [](Points points, float radius) { return made(Outline::chain(points, radius)); }),
    call("box", [](float width, float height) { return made(Outline::box(width, height)); }),
    call("ellipse",
         [](float width, float height) { return made(Outline::ellipse(width, height)); }),
    call("region",
         [](Points points, WordArray sizes) {
           std::vector<std::vector<Vec2>> rings;
           for (const std::uint32_t size : sizes) {
             rings.emplace_back(points.begin(), points.begin() + size);
             points = points.subspan(size);
           }
           return made(Outline::region(rings));
         }),
    call("join",
         [](const std::vector<PlacedOutline>& placed) { return made(Outline::join(placed)); }),

    call("proxy", [](std::span<const Rect> boxes) { return made(Proxy(boxes)); }),
    call("proxy_outline", [](const Proxy* proxy) { return made(Outline(*proxy)); }),
    call("proxy_translated",
         [](const Proxy* proxy, Vec2 by) { return made(proxy->translated(by)); }),
    call("proxy_scaled", [](const Proxy* proxy, float by) { return made(proxy->scaled(by)); }),
    call("proxy_flipped_x", [](const Proxy* proxy) { return made(proxy->flipped_x()); }),
    call("proxy_flipped_y", [](const Proxy* proxy) { return made(proxy->flipped_y()); }),
    call("proxy_bounds", [](const Proxy* proxy) { return one(proxy->bounds()); }),
    call("proxy_area", [](const Proxy* proxy) { return one(proxy->area()); }),
    call("proxy_overshoot",
         [](const Proxy* proxy, float solid) { return one(proxy->overshoot(solid)); }),
    call("proxy_boxes",
         [](const Proxy* proxy) {
           return list<Rect>(proxy->size(), [&](std::vector<Rect>& boxes) {
             for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = proxy->box(i);
           });
         }),

    call("bake",
         [](const ImageView& image, BakeOptions options) { return made(bake(image, options)); }),
    call("bake_rotations",
         [](const ImageView& image, std::uint32_t count, Vec2 pivot, BakeOptions options) {
           const std::vector<Proxy> turned = bake_rotations(image, count, pivot, options);
           return Result{.objects = {turned.begin(), turned.end()}};
         }),
    call("trace",
         [](const ImageView& image, std::uint32_t max_points, std::uint32_t threshold) {
           return made(trace(image, {max_points, static_cast<std::uint8_t>(threshold)}));
         }),
    call("solid_texels",
         [](const ImageView& image, std::uint32_t threshold) {
           return one(solid_texels(image, static_cast<std::uint8_t>(threshold)));
         }),

    call("index",
         [](const ShapeView& shapes) {
           Index index;
           index.build(shapes);
           return made(std::move(index));
         }),

    call("index_refit",
         [](const ShapeView& shapes, Index* index) {
           index->refit(shapes);
           return Result();
         }),

    call("tile_map",
         [](WordArray cells, WordArray layers, Outlines outlines, std::uint32_t columns,
            Vec2 tile_size, Vec2 origin, bool tiled, Points image_sizes) {
           return made(OwnedTileMap(cells, layers, outlines, {{}, columns, tile_size, origin},
                                    tiled ? Flips::tiled : Flips::none, image_sizes));
         }),
    call("tile_map_get",
         [](OwnedTileMap* tiles, std::uint32_t index) { return one(tiles->cell(index)); }),
    call("tile_map_set",
         [](OwnedTileMap* tiles, std::uint32_t index, std::uint32_t value) {
           tiles->cell(index) = value;
           return Result();
         }),

    call("tracker", [] { return made(PairTracker()); }),
    call("tracker_copy", [](const PairTracker* tracker) { return made(*tracker); }),
    call("tracker_update",
         [](PairTracker* tracker, std::span<const Pair> pairs, const Words& ids,
            const std::optional<Words>& ids_b) {
           ids_b ? tracker->update(pairs, ids, *ids_b) : tracker->update(pairs, ids);
           return Result();
         }),
    call("tracker_update_hits",
         [](PairTracker* tracker, std::uint32_t id, WordArray hits, const Words& ids) {
           tracker->update(id, hits, ids);
           return Result();
         }),
    call("tracker_entered", [](const PairTracker* tracker) { return events(tracker->entered()); }),
    call("tracker_stayed", [](const PairTracker* tracker) { return events(tracker->stayed()); }),
    call("tracker_exited", [](const PairTracker* tracker) { return events(tracker->exited()); }),
};

}  // namespace

std::span<const Call> object_calls() { return on_objects; }

}  // namespace graze::bindings
