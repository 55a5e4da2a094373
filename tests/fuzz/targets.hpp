#pragma once

#include <string_view>

namespace graze::fuzz {

// A reader gives a sane result or throws `FileError`.
void scene(std::string_view bytes);
/// Tiled, LDtk or a scene. The bytes after the first NUL are the one other file that it may name.
void level(std::string_view bytes);
void png(std::string_view bytes);
void atlas_json(std::string_view bytes);
void atlas_xml(std::string_view bytes);

/// Each registered call gives the same bits on every back end, for any floats.
void backends(std::string_view bytes);

// On a back end that the input picks, views, indexes and tiles give what a loop over single shapes
// gives.
void kernels(std::string_view bytes);
void pairs(std::string_view bytes);
void sweeps(std::string_view bytes);
void slides(std::string_view bytes);

/// Unless `holds`, prints the rule that was broken and stops, so that libFuzzer saves the input.
void require(bool holds, const char* rule);

}  // namespace graze::fuzz
