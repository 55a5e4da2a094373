// Chooses a level's solids by selectors, and lists the selectors that it offers.

#include <algorithm>
#include <map>
#include <set>

#include "base/misuse.hpp"
#include "level/parts.hpp"
#include "level/selector.hpp"

namespace graze {

using namespace core;

namespace {

[[noreturn]] void refuse(const LevelParts& parts, const std::string& cause) {
  constexpr std::size_t most_of_a_kind = 20;
  constexpr std::size_t longest = 80;
  std::string offers;
  std::size_t of_this_kind = 0;
  char kind = 0;
  for (const std::string& selector : parts.selectors()) {
    const bool is_plain = std::none_of(selector.begin(), selector.end(),
                                       [](char c) { return static_cast<unsigned char>(c) < ' '; });
    if (selector.size() > longest || !is_plain) continue;
    of_this_kind = selector[0] == std::exchange(kind, selector[0]) ? of_this_kind + 1 : 0;
    if (of_this_kind > most_of_a_kind) continue;
    offers.append(offers.empty() ? "" : ", ");
    offers.append(of_this_kind < most_of_a_kind ? selector : "...");
  }
  misuse(cause + "; the level offers " + (offers.empty() ? "nothing" : offers));
}

bool matches_something(const Selector& selector, const LevelParts& parts) {
  for (std::uint32_t i = 0; i < parts.labels.size(); ++i) {
    if (parts.labels[i].is_layer && selector.matches_layer(i)) return true;
  }
  for (const LevelParts::Tileset& tileset : parts.tilesets) {
    for (std::size_t value = 1; value < tileset.size(); ++value) {
      for (const LevelParts::TileShape& shape : tileset[value]) {
        if (selector.matches_tile(shape.tags, no_index)) return true;
      }
    }
  }
  return std::any_of(parts.objects.begin(), parts.objects.end(),
                     [&](const auto& object) { return selector.matches_object(object); });
}

class Selection {
 public:
  Selection(const LevelParts& parts, const std::vector<std::string>& solids,
            const std::vector<std::string>& one_ways)
      : solid_count_(solids.size()) {
    for (const std::vector<std::string>* texts : {&solids, &one_ways}) {
      for (const std::string& text : *texts) {
        if (!matches_something(selectors_.emplace_back(text, parts.labels), parts))
          refuse(parts, "the selector \"" + text + "\" matches nothing");
      }
    }
  }

  /// The new layer bits of a shape, given `matches(selector)`.
  template <class Matches>
  std::uint32_t layers_of(std::uint32_t before, Matches matches) const {
    const auto one_ways = selectors_.begin() + static_cast<std::ptrdiff_t>(solid_count_);
    if (std::any_of(one_ways, selectors_.end(), matches)) return Level::one_way;
    if (solid_count_ == 0) return before;
    return std::any_of(selectors_.begin(), one_ways, matches) ? Level::solid : 0;
  }

  std::vector<bool> verdicts_of(std::uint32_t layer) const {
    std::vector<bool> verdicts;
    for (const Selector& selector : selectors_) verdicts.push_back(selector.matches_layer(layer));
    return verdicts;
  }

  void apply(LevelParts::Tileset& tileset, std::uint32_t layer) const {
    for (std::size_t value = 0; value < tileset.size(); ++value) {
      for (auto& [outline, tags] : tileset[value]) {
        tags.layers = layers_of(tags.layers, [&, &tags = tags](const Selector& selector) {
          return value != 0 && selector.matches_tile(tags, layer);
        });
      }
    }
  }

 private:
  std::vector<Selector> selectors_;
  std::size_t solid_count_;
};

}  // namespace

void LevelParts::select(const std::vector<std::string>& solids,
                        const std::vector<std::string>& one_ways) {
  require_whole(*this);
  if (solids.empty() && one_ways.empty()) return;
  const Selection selection(*this, solids, one_ways);

  // Maps go on sharing a tileset where the selectors say the same of their layers.
  std::vector<Tileset> chosen;
  std::map<std::pair<std::uint32_t, std::vector<bool>>, std::uint32_t> shared;
  std::vector<std::uint32_t> tileset_of;
  for (const Map& map : maps) {
    const auto [entry, is_new] = shared.try_emplace({map.tileset, selection.verdicts_of(map.layer)},
                                                    static_cast<std::uint32_t>(chosen.size()));
    if (is_new) selection.apply(chosen.emplace_back(tilesets[map.tileset]), map.layer);
    tileset_of.push_back(entry->second);
  }
  tilesets = std::move(chosen);
  for (std::size_t i = 0; i < maps.size(); ++i) maps[i].tileset = tileset_of[i];
  for (Object& object : objects) {
    object.tags.layers = selection.layers_of(object.tags.layers, [&](const Selector& selector) {
      return !object.is_marker && selector.matches_object(object);
    });
  }
}

std::vector<std::string> LevelParts::selectors() const {
  require_whole(*this);
  std::set<std::string> found;
  for (const Label& label : labels) {
    if (label.is_layer && !label.name.empty()) found.insert("layer=" + label.name);
    if (!label.class_name.empty()) found.insert("class=" + label.class_name);
    for (const auto& [name, value] : label.properties) {
      if (is_set(value)) found.insert("property=" + name);
      if (!value.empty() && value != "true") found.insert(("property=" + name + ':').append(value));
    }
  }
  std::vector<bool> is_listed(labels.size());
  for (const Tileset& tileset : tilesets) {
    for (std::size_t value = 1; value < tileset.size(); ++value) {
      std::uint32_t at = tileset[value].empty() ? no_index : tileset[value][0].tags.label;
      for (; at != no_index && !is_listed[at]; at = labels[at].parent) {
        is_listed[at] = true;
        if (!labels[at].name.empty()) found.insert("value=" + labels[at].name);
      }
    }
  }
  return {found.begin(), found.end()};
}

void LevelParts::require_solids() const {
  require_whole(*this);
  const auto is_solid = [](const auto& shape) { return shape.tags.layers != 0; };
  if (std::any_of(objects.begin(), objects.end(), is_solid)) return;
  for (const Map& map : maps) {
    for (const std::uint32_t value : map.cells) {
      const std::vector<TileShape>& shapes = tilesets[map.tileset][value];
      if (std::any_of(shapes.begin(), shapes.end(), is_solid)) return;
    }
  }
  refuse(*this, "nothing is solid");
}

}  // namespace graze
