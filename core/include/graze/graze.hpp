#pragma once

// The whole C++ API.

#include <graze/version.h>

#include <graze/backend.hpp>
#include <graze/bake.hpp>
#include <graze/batch.hpp>
#include <graze/buffers.hpp>
#include <graze/column.hpp>
#include <graze/contact.hpp>
#include <graze/executor.hpp>
#include <graze/geometry.hpp>
#include <graze/index.hpp>
#include <graze/level.hpp>
#include <graze/level_parts.hpp>
#include <graze/manifold.hpp>
#include <graze/move.hpp>
#include <graze/nearest.hpp>
#include <graze/outline.hpp>
#include <graze/pairs.hpp>
#include <graze/proxy.hpp>
#include <graze/shape_view.hpp>
#include <graze/shapes.hpp>
#include <graze/sight.hpp>
#include <graze/slide.hpp>
#include <graze/sweep.hpp>
#include <graze/targets.hpp>
#include <graze/tile_map.hpp>
#include <graze/tiles.hpp>
#include <graze/time_of_impact.hpp>
#include <graze/tracker.hpp>
#include <graze/views.hpp>
