#pragma once

#include <functional>
#include <graze/tiles.hpp>
#include <graze/views.hpp>
#include <variant>

namespace graze {

class Index;

/// A parameter that takes anything a shape can be tested against: a view, a buffer, a `TileView`
/// or an `Index`. All give the same answers for the same shapes.
using Targets =
    std::variant<RectView, CircleView, ProxyView, TileView, std::reference_wrapper<const Index>>;

}  // namespace graze
