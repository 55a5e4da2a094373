// Levels. A script parses a file's JSON itself, and passes it as tokens. A list of texts goes
// either way as UTF-8, with a byte that UTF-8 never uses after each.

#include <algorithm>

#include "call.hpp"
#include "files/error.hpp"
#include "scene/scene_file.hpp"

namespace graze::bindings {

namespace {

constexpr std::uint8_t end_of_text = 0xFF;

struct Texts : std::vector<std::string> {};

Texts read(Arguments& in, As<Texts> /*type*/) {
  Texts texts;
  for (auto rest = next<std::span<const std::uint8_t>>(in); !rest.empty();) {
    const auto end = std::find(rest.begin(), rest.end(), end_of_text);
    rest = rest.subspan(std::min(texts.emplace_back(rest.begin(), end).size() + 1, rest.size()));
  }
  return texts;
}

Result texts_result(const std::vector<std::string>& texts) {
  return list<std::uint8_t>([&](std::vector<std::uint8_t>& bytes) {
    bytes.clear();
    for (const std::string& text : texts) {
      bytes.insert(bytes.end(), text.begin(), text.end());
      bytes.push_back(end_of_text);
    }
  });
}

struct Assembly : LevelParts {};

/// The names of the layers, and then for each: whether it is one-way, and a tile map or a view.
Assembly read(Arguments& in, As<Assembly> /*type*/) {
  Assembly parts;
  for (const std::string& name : read(in, As<Texts>())) {
    const std::uint32_t layers = next<bool>(in) ? Level::one_way : Level::solid;
    next<bool>(in) ? parts.add(next<const OwnedTileMap*>(in)->map(), layers, {name})
                   : parts.add(next<ShapeView>(in), layers, {name});
  }
  return parts;
}

/// A token is two doubles: a `Json::Type` or one of these, and a value. Strings and keys take the
/// next of the texts.
constexpr int key_token = 6;
constexpr int end_token = 7;

files::Json json_of(std::span<const std::byte> tokens, const Texts& texts,
                    const std::string& file) {
  using Type = files::Json::Type;
  const auto tape = std::make_shared<files::JsonTape>(file, files::max_json_values);
  std::array<double, 2> token{};
  for (std::size_t at = 0, text = 0; at < tokens.size(); at += sizeof token) {
    std::memcpy(token.data(), &tokens[at], sizeof token);
    const auto kind = static_cast<int>(token[0]);
    const auto type = static_cast<Type>(kind);
    if (kind == end_token) {
      tape->close();
    } else if (!(kind == key_token || type == Type::string
                     ? tape->add_string(texts.at(text++), kind == key_token)
                 : type >= Type::array ? tape->open(type)
                                       : tape->add(type, token[1]))) {
      throw files::FileError(file, tape->fault());
    }
  }
  return files::Json(tape);
}

constexpr std::array on_levels{
    call("level", [](const Assembly& parts) { return made(Level(parts)); }),
    call("read_level",
         [](const Texts& name, std::span<const std::byte> tokens, const Texts& texts) {
           try {
             const files::Json root = json_of(tokens, texts, name[0]);
             return made(Level(levels::level_of(levels::read_scene_file(root, name[0])).parts));
           } catch (const files::FileError& error) {
             throw std::invalid_argument(std::string("graze: ") + error.what());
           }
         }),
    call("level_select", [](const Level* level, const Texts& solid,
                            const Texts& one_way) { return made(level->select(solid, one_way)); }),
    call("level_size",
         [](const Level* level) { return one(static_cast<std::uint32_t>(level->size())); }),
    call("level_source",
         [](const Level* level, std::uint32_t index) {
           return one(PlacedSource{level->source(index), bounds((*level)[index])});
         }),
    call("level_texts",
         [](const Level* level, std::uint32_t index) {
           const LevelSource own = level->source(index);
           std::vector<std::string> texts;
           for (const std::string_view text : {own.layer, own.group, own.name, own.class_name})
             texts.emplace_back(text);
           for (const auto& [name, value] : level->properties(index))
             texts.insert(texts.end(), {name, value});
           return texts_result(texts);
         }),
    call("level_boundary",
         [](const Level* level, std::uint32_t index) {
           return list<Capsule>(
               [&](std::vector<Capsule>& edges) { boundary((*level)[index], edges); });
         }),
    call("level_find",
         [](const Level* level, const Texts& selector) {
           return list<std::uint32_t>(
               [&](std::vector<std::uint32_t>& found) { found = level->find(selector[0]); });
         }),
    call("level_cell_at", [](const Level* level, const Texts& layer,
                             Vec2 point) { return one(level->cell_at(layer[0], point)); }),
    call("level_set_tile",
         [](Level* level, std::uint32_t index, std::uint32_t value) {
           level->set_tile(index, value);
           return Result();
         }),
};

}  // namespace

std::span<const Call> level_calls() { return on_levels; }

}  // namespace graze::bindings
