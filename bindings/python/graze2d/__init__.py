"""SIMD batch collision for 2D games.

    pairs = graze2d.pairs(graze2d.circles(at[:, 0], at[:, 1], 3.0))

Touching is not overlapping. Many calls take these:

mask: the call sees only the targets that are on one of these layers.
skip: it leaves out the target with this index. With "self", input i leaves out target i.
out: the game's own room for the result, such as an earlier result. The call returns the part that
    it filled. If the room is too small or of another dtype, it raises and writes nothing.

The classes come from the functions, and are named only for annotations and `isinstance`. `Solids`,
`Motion` and the results are the exceptions.
"""

from . import _core
from ._backends import active_backend, available_backends, set_backend
from ._baking import bake, bake_rotations, solid_texels, trace
from ._boundary import Edge, boundary, bounds
from ._casts import (
    Hit,
    Hits,
    Motion,
    raycast,
    raycast_all,
    raycast_each,
    sweep,
    sweep_all,
    sweep_each,
    time_of_impact,
    visible,
    visible_each,
)
from ._characters import (
    Move,
    MoveHit,
    MoveOptions,
    Moves,
    Solids,
    Travels,
    move_and_slide,
    move_and_slide_each,
    travel_each,
)
from ._columns import Column, column
from ._level import Level, Source
from ._level_makers import LevelPart, level, read_level
from ._manifolds import Manifolds, manifolds, manifolds_each
from ._nearest import (
    Closest,
    ClosestEach,
    Neighbor,
    Neighbors,
    closest,
    closest_each,
    k_nearest,
    nearest,
    nearest_each,
)
from ._outlines import Outline, box, chain, ellipse, join, outlines, polygon, region
from ._overlaps import (
    Contact,
    Contacts,
    any,
    any_each,
    contact,
    contact_point,
    contacts,
    contains,
    count,
    count_each,
    distance,
    first,
    first_each,
    overlaps,
    overlaps_each,
    query,
    query_each,
    query_point,
)
from ._pairs import SweptPairs, pairs, separate, swept_pairs
from ._proxies import Box, Proxy, proxies, proxy
from ._proxies_file import Sprite, read_proxies
from ._replies import Vec2
from ._shapes import (
    Shape,
    ShapeLike,
    Shapes,
    ShapesLike,
    capsule,
    capsules,
    circle,
    circles,
    rect,
    rect_xywh,
    rects,
    rects_centered,
    rects_xywh,
)
from ._targets import Index, Targets, TileMap, index, tile_map
from ._tracker import Tracker, tracker

__version__: str = _core.version
__all__ = [
    "Box",
    "Closest",
    "ClosestEach",
    "Column",
    "Contact",
    "Contacts",
    "Edge",
    "Hit",
    "Hits",
    "Index",
    "Level",
    "LevelPart",
    "Manifolds",
    "Motion",
    "Move",
    "MoveHit",
    "MoveOptions",
    "Moves",
    "Neighbor",
    "Neighbors",
    "Outline",
    "Proxy",
    "Shape",
    "ShapeLike",
    "Shapes",
    "ShapesLike",
    "Solids",
    "Source",
    "Sprite",
    "SweptPairs",
    "Targets",
    "TileMap",
    "Tracker",
    "Travels",
    "Vec2",
    "active_backend",
    "any",
    "any_each",
    "available_backends",
    "bake",
    "bake_rotations",
    "boundary",
    "bounds",
    "box",
    "capsule",
    "capsules",
    "chain",
    "circle",
    "circles",
    "closest",
    "closest_each",
    "column",
    "contact",
    "contact_point",
    "contacts",
    "contains",
    "count",
    "count_each",
    "distance",
    "ellipse",
    "first",
    "first_each",
    "index",
    "join",
    "k_nearest",
    "level",
    "manifolds",
    "manifolds_each",
    "move_and_slide",
    "move_and_slide_each",
    "nearest",
    "nearest_each",
    "outlines",
    "overlaps",
    "overlaps_each",
    "pairs",
    "polygon",
    "proxies",
    "proxy",
    "query",
    "query_each",
    "query_point",
    "raycast",
    "raycast_all",
    "raycast_each",
    "read_level",
    "read_proxies",
    "rect",
    "rect_xywh",
    "rects",
    "rects_centered",
    "rects_xywh",
    "region",
    "separate",
    "set_backend",
    "solid_texels",
    "sweep",
    "sweep_all",
    "sweep_each",
    "swept_pairs",
    "tile_map",
    "time_of_impact",
    "trace",
    "tracker",
    "travel_each",
    "visible",
    "visible_each",
]
