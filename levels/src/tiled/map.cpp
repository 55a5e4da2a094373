// Tiled's layers. All tile layers share one tileset, whose values are the global ids, and then the
// flipped tiles in the order that they are met.

#include "tiled/map.hpp"

#include <algorithm>
#include <unordered_map>

#include "tiled/assets.hpp"
#include "tiled/grid.hpp"

namespace graze::levels {

namespace {

/// Where Tiled draws a tile's image in a box of this size, from the box's bottom left corner.
Affine image_placement(const TileRef& ref, Point image, Point box, bool is_hexagonal) {
  const auto flag = [&](unsigned bit) { return (ref.flags >> bit & 1U) != 0; };
  const Tileset& tileset = *ref.tileset;
  Point scale{image.x >= 1 ? box.x / image.x : 1, image.y >= 1 ? box.y / image.y : 1};
  if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  Point centre{box.x / 2 + tileset.offset.x * scale.x, tileset.offset.y * scale.y - box.y / 2};
  Affine turn = Affine::scaling({flag(31) ? -1.0 : 1.0, flag(30) ? -1.0 : 1.0});
  if (is_hexagonal) {
    turn = Affine::turning((flag(29) ? 60 : 0) + (flag(28) ? 120 : 0)) * turn;
  } else if (flag(29)) {
    // The axes swap first, and the image keeps its bottom left corner.
    turn = turn * Affine{{0, 1}, {1, 0}};
    centre = {centre.x + (box.y - box.x) / 2, centre.y + (box.y - box.x) / 2};
  }
  return Affine::moving(centre) * turn * Affine::scaling(scale) *
         Affine::moving({-image.x / 2, -image.y / 2});
}

class MapReader {
 public:
  MapReader(const Element& map, Reading& reading)
      : reading_(reading),
        grid_(map),
        assets_(reading),
        is_infinite_(map.json() != nullptr ? map.has_mark("infinite")
                                           : map.number("infinite", 0) != 0) {
    for (const Element& entry : map.children("tileset", "tilesets"))
      assets_.add_tileset(entry, ids_);
    if (!grid_.is_orthogonal()) cell_outline_ = reading_.add({grid_.cell_shape()});
    tileset_.push_back({{cell_outline_, {.layers = 0}}});
    // Ids that lie far beyond the others get their values as flipped tiles do.
    std::uint32_t end = 1;
    for (const auto& [first, tileset] : ids_.tilesets()) {
      if (first + tileset->count <= max_tile_values / 2)
        end = std::max(first + tileset->count, end);
    }
    for (std::uint32_t id = 1; id < end; ++id) add_value(id, map);
    numbered_ = end;
  }

  void add_layers(const Element& group, std::uint32_t parent, Point offset, std::size_t depth) {
    if (depth > max_nesting)
      group.fail("nested deeper than the limit of " + std::to_string(max_nesting) + " groups");
    for (const Element& layer : group.children(nullptr, "layers")) {
      const std::string kind = layer.tag();
      const bool has_tiles = kind == "layer" || kind == "tilelayer";
      if (!has_tiles && kind != "objectgroup" && kind != "group") continue;
      const std::uint32_t label = reading_.add(Label{
          layer.text("name"), layer.text("class"), layer.label(reading_).properties, parent, true});
      const Point own{offset.x + layer.number("offsetx", 0), offset.y + layer.number("offsety", 0)};
      if (has_tiles) add_tiles(layer, label, own);
      if (kind == "group") add_layers(layer, label, own, depth + 1);
      const std::vector<Element> objects = layer.children("object", "objects");
      reading_.objects.spend(objects.size(), layer);
      for (const Element& object : objects) add_object(object, label, own);
    }
  }

  void finish() { reading_.level.parts.tilesets.push_back(std::move(tileset_)); }

 private:
  /// `image` places the tile's image.
  std::vector<Stroke> strokes_of(const Tile::Shapes& shapes, const TileRef& ref, Affine image,
                                 const Element& place) {
    Affine projection;
    if (const std::optional<Point> cell = ref.tileset->isometric_cell) {
      projection = isometric_projection(*cell, 1);
      image = image * Affine::moving({0, ref.tileset->tile(ref.id).size.y - cell->y});
    }
    std::vector<Stroke> strokes;
    for (const Object& shape : shapes.objects) {
      strokes.push_back(shape.figure.stroke(image * shape.placement(projection)));
      reading_.points.spend(strokes.back().points.size(), place);
    }
    return strokes;
  }

  /// A tile that fills its cell needs no outline, and images with one rect share theirs.
  std::uint32_t outline_in_cell(std::vector<Stroke> strokes) {
    const std::optional<Rect> rect = rect_of(strokes);
    if (!rect) return reading_.add(std::move(strokes));
    if (grid_.is_orthogonal() && *rect == Rect{{0, 0}, rounded(grid_.tile())}) return no_index;
    const auto [known, is_new] =
        boxes_.try_emplace({rect->min.x, rect->min.y, rect->max.x, rect->max.y});
    if (is_new) known->second = reading_.add(std::move(strokes));
    return known->second;
  }

  void add_value(std::uint32_t word, const Element& place) {
    std::vector<LevelParts::TileShape>& shapes = tileset_.emplace_back();
    const TileRef ref = ids_.find(word);
    values_.spend(1, place);
    if (ref.tileset == nullptr) return;
    const Tile& tile = ref.tileset->tile(ref.id);
    const Affine image =
        Affine::moving({0, grid_.tile().y}) *
        image_placement(ref, tile.size, ref.tileset->scales_to_grid ? grid_.tile() : tile.size,
                        grid_.is_hexagonal());
    const std::uint32_t id = word & ~flag_bits;
    for (const Tile::Shapes& own : tile.collision) {
      shapes.push_back({outline_in_cell(strokes_of(own, ref, image, place)),
                        {Level::solid, id, tile.label, own.label}});
    }
    if (!shapes.empty()) return;
    const Figure whole{.size = tile.size};
    const bool fills_cell = !grid_.is_orthogonal() || whole.is_marker();
    shapes.push_back(
        {fills_cell ? cell_outline_ : outline_in_cell({whole.stroke(image)}), {0, id, tile.label}});
  }

  std::uint32_t value_of(std::uint32_t word, const Element& layer) {
    if ((word & ~flag_bits) == 0) return 0;
    if (word < numbered_ && !tileset_[word].empty()) return word;
    const auto [known, is_new] =
        renumbered_.try_emplace(word, static_cast<std::uint32_t>(tileset_.size()));
    if (is_new && ids_.find(word).tileset == nullptr)
      layer.fail("no tileset has the tile " + std::to_string(word & ~flag_bits));
    if (is_new) add_value(word, layer);
    return known->second;
  }

  void add_tiles(const Element& layer, std::uint32_t label, Point offset) {
    std::vector<Chunk> chunks = chunks_of(layer, is_infinite_, reading_);
    for (Chunk& chunk : chunks) {
      for (std::uint32_t& cell : chunk.cells) cell = value_of(cell, layer);
    }
    grid_.add_maps(std::move(chunks), offset, label, reading_);
  }

  void add_object(const Element& element, std::uint32_t layer, Point offset) {
    const Object object = assets_.object(element, ids_);
    const Affine projection = Affine::moving(offset) * grid_.projection();
    const Point position = projection(object.position);
    LevelParts::Object made{Rect{}, {0, object.id, object.label}, layer, rounded(position)};
    if (object.tile.tileset == nullptr) {
      made.is_marker = object.figure.is_marker();
      Stroke stroke = object.figure.stroke(object.placement(projection));
      if (!object.figure.points) reading_.points.spend(stroke.points.size(), element);
      return reading_.add(made, {std::move(stroke)});
    }
    const Tile& tile = object.tile.tileset->tile(object.tile.id);
    const Point box{object.figure.size.x != 0 ? object.figure.size.x : tile.size.x,
                    object.figure.size.y != 0 ? object.figure.size.y : tile.size.y};
    const Point anchor =
        object.tile.tileset->anchor.value_or(Point{grid_.is_isometric() ? 0.5 : 0, 1});
    const Affine image = Affine::moving(position) * Affine::turning(object.rotation) *
                         Affine::moving({-anchor.x * box.x, (1 - anchor.y) * box.y}) *
                         image_placement(object.tile, tile.size, box, grid_.is_hexagonal());
    for (const Tile::Shapes& shapes : tile.collision) {
      made.tags = {Level::solid, object.id, object.label, shapes.label};
      reading_.add(made, strokes_of(shapes, object.tile, image, element));
    }
    if (!tile.collision.empty()) return;
    const Figure whole{.size = tile.size};
    made.is_marker = whole.is_marker();
    reading_.add(made, {whole.stroke(image)});
  }

  Reading& reading_;
  Grid grid_;
  Assets assets_;
  bool is_infinite_;
  GlobalIds ids_;
  LevelParts::Tileset tileset_;
  /// Global ids below this are their own values.
  std::uint32_t numbered_ = 0;
  std::unordered_map<std::uint32_t, std::uint32_t> renumbered_;
  std::uint32_t cell_outline_ = no_index;
  std::map<std::array<float, 4>, std::uint32_t> boxes_;
  Budget values_{max_tile_values, "different tiles"};
};

}  // namespace

void read_tiled(const Element& map, Reading& reading) {
  MapReader reader(map, reading);
  reader.add_layers(map, no_index, {0, 0}, 0);
  reader.finish();
}

}  // namespace graze::levels
