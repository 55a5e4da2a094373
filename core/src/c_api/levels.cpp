#include <graze/level_handle.hpp>

#include "c_api/arguments.hpp"

using namespace graze;
using namespace graze::c_api;

namespace {

std::vector<std::string> texts_of(const char* const* texts, std::size_t count) {
  std::vector<std::string> all;
  for (const char* text : array_of<const char* const>(texts, count, "a list of selectors"))
    all.emplace_back(&required(text, "a selector"));
  return all;
}

const Level& level_in(const graze_level* handle) { return required(handle, "level").level; }

}  // namespace

graze_status detail::make_level(const char* call, const graze_selectors* selectors, LevelMaker make,
                                const void* context, graze_level** out) noexcept {
  return guarded(call, [&] {
    graze_level*& place = required(out, "out");
    const auto [solid, solid_count, one_way, one_way_count] = or_defaults(selectors);
    // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): `guarded` catches it
    place = new graze_level{
        make(context, texts_of(solid, solid_count), texts_of(one_way, one_way_count))};
  });
}

graze_status graze_level_create(const graze_level_part* parts, size_t count, graze_level** out) {
  return guarded(__func__, [&] {
    graze_level*& place = required(out, "out");
    LevelParts made;
    for (const auto& [view, tiles, one_way, layer] :
         array_of<const graze_level_part>(parts, count, "parts")) {
      if ((view != nullptr) == (tiles != nullptr))
        misuse("a part must have either a view or tiles");
      const std::uint32_t layers = one_way ? Level::one_way : Level::solid;
      const Label label{layer != nullptr ? layer : ""};
      view != nullptr ? made.add(to_view(view), layers, label)
                      : made.add(to_map(*tiles), layers, label);
    }
    place = new graze_level{Level(std::move(made))};
  });
}

graze_status graze_level_select(const graze_level* level, const graze_selectors* selectors,
                                graze_level** out) {
  const auto make = [](const void* from, const auto& solid, const auto& one_way) {
    return level_in(static_cast<const graze_level*>(from)).select(solid, one_way);
  };
  return detail::make_level(__func__, selectors, make, level, out);
}

void graze_level_destroy(graze_level* level) { delete level; }

graze_status graze_level_size(const graze_level* level, size_t* out) {
  return guarded(__func__, [&] { required(out, "out") = level_in(level).size(); });
}

graze_status graze_level_source(const graze_level* level, size_t index, graze_source* out) {
  return guarded(__func__, [&] {
    const LevelSource own = level_in(level).source(index);
    required(out, "out") = {own.layer.data(),
                            own.group.data(),
                            own.name.data(),
                            own.class_name.data(),
                            own.id,
                            own.layers,
                            {own.position.x, own.position.y},
                            own.is_tile,
                            own.column,
                            own.row,
                            own.tile,
                            bit_copy<graze_rect>(bounds(level->level[index]))};
  });
}

graze_status graze_level_property(const graze_level* level, size_t index, const char* name,
                                  const char** out) {
  return guarded(__func__, [&] {
    const auto value = level_in(level).property(index, &required(name, "name"));
    required(out, "out") = value ? value->data() : nullptr;
  });
}

graze_status graze_level_boundary(const graze_level* level, size_t index, graze_capsule* out,
                                  size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    boundary(level_in(level)[index], scratch().edges);
    return list.fill(scratch().edges);
  });
}

graze_status graze_level_find(const graze_level* level, const char* selector, uint32_t* out,
                              size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const List list(out, capacity, count);
    return list.fill(level_in(level).find(&required(selector, "selector")));
  });
}

graze_status graze_level_cell_at(const graze_level* level, const char* layer, graze_vec2 point,
                                 uint32_t* out) {
  return guarded(__func__, [&] {
    const auto cell = level_in(level).cell_at(&required(layer, "layer"), to_vec(point));
    required(out, "out") = cell.value_or(no_index);
  });
}

graze_status graze_level_set_tile(graze_level* level, size_t index, uint32_t value) {
  return guarded(__func__, [&] { required(level, "level").level.set_tile(index, value); });
}
