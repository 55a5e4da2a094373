#include "tiled/assets.hpp"

#include <algorithm>

#include "files/numbers.hpp"
#include "files/text.hpp"

namespace graze::levels {

namespace {

std::optional<Point> anchor_named(const std::string& name) {
  using files::has;
  if (name.empty() || name == "unspecified") return std::nullopt;
  return Point{has(name, "left")    ? 0
               : has(name, "right") ? 1
                                    : 0.5,
               has(name, "top")      ? 0
               : has(name, "bottom") ? 1
                                     : 0.5};
}

/// The size of a tileset's or a tile's image, where the file gives it.
Point image_size(const Element& owner, Point usual) {
  if (owner.json() != nullptr)
    return {owner.number("imagewidth", usual.x), owner.number("imageheight", usual.y)};
  const std::optional<Element> image = owner.child("image");
  return image ? Point{image->number("width", usual.x), image->number("height", usual.y)} : usual;
}

/// Before Tiled 1.2, JSON had objects with a member for each tile.
std::map<std::uint32_t, Json> by_tile(const Element& tileset, const char* key) {
  std::map<std::uint32_t, Json> found;
  const std::optional<Json> table =
      tileset.json() != nullptr ? tileset.json()->find(key) : std::nullopt;
  if (!table || table->type() != Json::Type::object) return found;
  for (const Json& member : table->members()) {
    const double id = files::parse_number(member.key()).value_or(-1);
    if (!(id >= 0 && id < max_tile_values)) member.fail("this is not the id of a tile");
    found.emplace(static_cast<std::uint32_t>(id), member);
  }
  return found;
}

/// Whether two labels, and those that they inherit from, differ only in their names.
bool are_alike(std::uint32_t p, std::uint32_t q, const std::vector<Label>& labels) {
  const auto first_with_data = [&](std::uint32_t at) {
    while (at != no_index && labels[at].class_name.empty() && labels[at].properties.empty())
      at = labels[at].parent;
    return at;
  };
  p = first_with_data(p);
  q = first_with_data(q);
  if (p == q || p == no_index || q == no_index) return p == q;
  return labels[p].class_name == labels[q].class_name &&
         labels[p].properties == labels[q].properties &&
         are_alike(labels[p].parent, labels[q].parent, labels);
}

}  // namespace

Affine Object::placement(const Affine& projection) const {
  return Affine::moving(projection(position)) * Affine::turning(rotation) *
         Affine{projection.of_x, projection.of_y};
}

TileRef GlobalIds::find(std::uint32_t word) const {
  auto next = tilesets_.upper_bound(word & ~flag_bits);
  if (next == tilesets_.begin()) return {};
  --next;
  return {next->second, (word & ~flag_bits) - next->first, word & flag_bits};
}

Element Assets::open(const char* kind) const {
  Element root = Element::open(reading_);
  // Old JSON has no "type".
  if (root.tag() != kind && !root.tag().empty())
    root.fail(std::string("expected a ") + kind + ", found " + files::excerpt(root.tag()));
  return root;
}

void Assets::add_tileset(const Element& entry, GlobalIds& ids) {
  ids.add(static_cast<std::uint32_t>(entry.whole("firstgid", 1, ~flag_bits)), tileset_in(entry));
}

const Tileset* Assets::tileset_in(const Element& entry) {
  if (entry.has("source")) {
    const Path path = reading_.path_of(entry.text("source"));
    if (!tilesets_.contains(path))
      tilesets_.emplace(path, reading_.within(path, [&] { return tileset_in(open("tileset")); }));
    return tilesets_[path];
  }
  tiles_.spend(1, entry);
  Tileset& made = *owned_.emplace_back(std::make_unique<Tileset>());
  const Point size{static_cast<double>(entry.whole("tilewidth", 0, 1 << 20)),
                   static_cast<double>(entry.whole("tileheight", 0, 1 << 20))};
  made.plain.size = size;
  made.count = static_cast<std::uint32_t>(entry.whole("tilecount", 0, ~flag_bits, 0));
  if (const std::optional<Element> offset = entry.child("tileoffset"))
    made.offset = {offset->number("x", 0), offset->number("y", 0)};
  if (const auto grid = entry.child("grid"); grid && grid->text("orientation") == "isometric") {
    made.isometric_cell = {static_cast<double>(grid->whole("width", 1, 1 << 20)),
                           static_cast<double>(grid->whole("height", 1, 1 << 20))};
  }
  made.anchor = anchor_named(entry.text("objectalignment"));
  made.scales_to_grid = entry.text("tilerendersize") == "grid";
  made.keeps_aspect = entry.text("fillmode") == "preserve-aspect-fit";

  const std::map<std::uint32_t, Json> old_tiles = by_tile(entry, "tiles");
  const std::optional<Json> list =
      entry.json() != nullptr ? entry.json()->find("tiles") : std::nullopt;
  std::map<std::uint32_t, std::optional<Element>> listed;
  for (const auto& [id, tile] : old_tiles) listed[id].emplace(tile);
  if (!list || list->type() != Json::Type::object) {
    for (const Element& tile : entry.children("tile", "tiles"))
      listed[static_cast<std::uint32_t>(tile.whole("id", 0, ~flag_bits))] = tile;
  }
  const std::map<std::uint32_t, Json> old_properties = by_tile(entry, "tileproperties");
  for (const auto& [id, properties] : old_properties) listed[id];
  tiles_.spend(listed.size(), entry);
  for (const auto& [id, element] : listed) {
    Label label = element ? element->label(reading_) : Label();
    if (const auto old = old_properties.find(id); old != old_properties.end()) {
      for (const Json& member : old->second.members())
        reading_.add_property(member.key(), member, label);
    }
    Tile tile = element ? tile_in(*element, size) : made.plain;
    tile.label = reading_.add(std::move(label));
    made.tiles.emplace(id, std::move(tile));
    made.count = std::max(id + 1, made.count);
  }
  return &made;
}

Tile Assets::tile_in(const Element& element, Point size) {
  size = image_size(element, size);
  Tile made{.size = {element.number("width", size.x), element.number("height", size.y)}};
  const std::optional<Element> group = element.child("objectgroup");
  if (!group) return made;
  for (const Element& entry : group->children("object", "objects")) {
    const Object shape = object(entry, {});
    if (shape.figure.is_marker()) continue;
    auto alike =
        std::find_if(made.collision.begin(), made.collision.end(), [&](const Tile::Shapes& own) {
          return are_alike(own.label, shape.label, reading_.level.parts.labels);
        });
    if (alike == made.collision.end()) alike = made.collision.insert(alike, {shape.label, {}});
    alike->objects.push_back(shape);
    if (made.collision.size() > max_shapes_of_tile) {
      element.fail("the tile's collision shapes have more than the limit of " +
                   std::to_string(max_shapes_of_tile) + " different classes and properties");
    }
  }
  return made;
}

Assets::Template& Assets::template_named(const std::string& name) {
  const Path path = reading_.path_of(name);
  if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
  return templates_[path] = reading_.within(path, [&] {
    const Element root = open("template");
    GlobalIds ids;
    if (const std::optional<Element> tileset = root.child("tileset")) add_tileset(*tileset, ids);
    const std::optional<Element> element = root.child("object");
    if (!element) root.fail("the template has no object");
    Template made{{}, element->label(reading_)};
    // Tiled writes no such file, but one that was edited may lead in a circle.
    if (element->has("template")) made.object = template_named(element->text("template")).object;
    made.label.name = element->text("name");
    read_into(made.object, *element, ids);
    return made;
  });
}

void Assets::read_into(Object& object, const Element& element, const GlobalIds& ids) {
  using Kind = Figure::Kind;
  Figure& figure = object.figure;
  object.id = static_cast<std::uint32_t>(element.whole("id", 0, INT32_MAX, 0));
  object.position = {element.number("x", 0), element.number("y", 0)};
  object.rotation = element.number("rotation", object.rotation);
  figure.size = {element.number("width", figure.size.x), element.number("height", figure.size.y)};
  for (const auto& [name, kind] : {std::pair("ellipse", Kind::ellipse),
                                   {"capsule", Kind::capsule},
                                   {"point", Kind::point},
                                   {"text", Kind::text},
                                   {"polygon", Kind::polygon},
                                   {"polyline", Kind::polyline}}) {
    if (!element.has_mark(name)) continue;
    figure.kind = kind;
    if (kind == Kind::polygon || kind == Kind::polyline)
      figure.points = std::make_shared<const std::vector<Point>>(element.points(name));
  }
  const auto word = static_cast<std::uint32_t>(element.whole("gid", 0, UINT32_MAX, 0));
  if ((word & ~flag_bits) == 0) return;
  object.tile = ids.find(word);
  if (object.tile.tileset == nullptr)
    element.fail("no tileset has the tile " + std::to_string(word & ~flag_bits));
}

Object Assets::object(const Element& element, const GlobalIds& ids) {
  Template* const base =
      element.has("template") ? &template_named(element.text("template")) : nullptr;
  Object made = base != nullptr ? base->object : Object();
  read_into(made, element, ids);
  reading_.points.spend(made.figure.points ? made.figure.points->size() : 1, element);

  Label label = element.label(reading_);
  label.name = element.text("name");
  if (made.tile.tileset != nullptr) label.parent = made.tile.tileset->tile(made.tile.id).label;
  if (base != nullptr) {
    const auto [known, is_new] = base->labels.try_emplace(label.parent);
    base->label.parent = label.parent;
    if (is_new) known->second = reading_.add(base->label);
    label.parent = known->second;
  }
  made.label = reading_.add(std::move(label));
  return made;
}

}  // namespace graze::levels
