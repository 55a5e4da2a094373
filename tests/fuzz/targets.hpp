#pragma once

#include <string_view>

namespace graze::fuzz {

// A reader gives a sane result or throws `FileError`.
void scene(std::string_view bytes);
void png(std::string_view bytes);
void atlas_json(std::string_view bytes);
void atlas_xml(std::string_view bytes);

// Every back end, view and index gives what a loop over single shapes gives, for any floats.
void kernels(std::string_view bytes);
void pairs(std::string_view bytes);
void sweeps(std::string_view bytes);
void slides(std::string_view bytes);

/// Unless `holds`, prints the rule that was broken and stops, so that libFuzzer saves the input.
void require(bool holds, const char* rule);

}  // namespace graze::fuzz
