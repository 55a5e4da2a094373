#pragma once

#include <string>
#include <vector>

#include "cli/bake/sprite.hpp"

namespace graze::cli {

/// A PNG of an RGBA image that has texels, at about the size that the contact sheet shows it.
std::string thumbnail_of(const Image& image);

/// An SVG of each proxy's boxes over its art. It refers to no other file.
std::string contact_sheet(const std::vector<BakedSprite>& sprites);

}  // namespace graze::cli
