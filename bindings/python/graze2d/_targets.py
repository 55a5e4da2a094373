"""What shapes are tested against, and which of them a call sees."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any, Literal, NoReturn, TypeAlias

from numpy.typing import ArrayLike

from . import _core
from ._checks import MOST_WORD, Number, Point, Whole, flag, whole, word, wrong_type, xy
from ._columns import is_single, numbers, packed
from ._level import Level
from ._outlines import Outline, polygon, put_outlines
from ._replies import value
from ._shapes import ShapesLike, put_shapes, shapes_of


class Index:
    """A search tree over a copy of some shapes. `len` says how many."""

    def __init__(self, shapes: ShapesLike) -> None:
        self._spare: _core.Handle | None = None
        self.build(shapes)

    def __len__(self) -> int:
        return self._length

    def build(self, shapes: ShapesLike) -> None:
        """Replaces the contents. A call that another thread has begun goes on with the old."""
        shapes = shapes_of(shapes)
        (self._handle,) = _core.objects("index", put_shapes(shapes))
        self._length = len(shapes)

    def refit(self, shapes: ShapesLike) -> None:
        """The same, and faster for shapes that keep their places in the list and move little."""
        shapes = shapes_of(shapes)
        # Two trees take turns, and one that a call in another thread still holds is left to it.
        spare, self._spare, unshared = self._spare, None, object()
        if spare is None or sys.getrefcount(spare) > sys.getrefcount(unshared):
            (spare,) = _core.objects("index", put_shapes(shapes))
        else:
            _core.records("index_refit", [*put_shapes(shapes), spare])
        self._handle, self._spare = spare, self._handle
        self._length = len(shapes)


def index(shapes: ShapesLike) -> Index:
    """An index of the shapes as they are now."""
    return Index(shapes)


class TileMap:
    """A grid with its own copy of the cells. A tile's index is `row * columns + column`."""

    def __init__(self, handle: _core.Handle, rows: int, columns: int) -> None:
        self._handle = handle
        self._shape = rows, columns

    def __copy__(self) -> NoReturn:
        raise TypeError("a TileMap cannot be copied; make another with tile_map")

    @property
    def rows(self) -> int:
        """Cells in a column."""
        return self._shape[0]

    @property
    def columns(self) -> int:
        """Cells in a row."""
        return self._shape[1]

    def get(self, index: Whole) -> int:
        """The value of a cell, as an unsigned word."""
        return value(int, "tile_map_get", self._cell(index))

    def set(self, index: Whole, value: Whole) -> None:
        """Changes a cell. Writing to the array that the map was made from does not."""
        _core.records("tile_map_set", [*self._cell(index), word(value, "value")])

    def _cell(self, index: Whole) -> list[Any]:
        return [self._handle, whole(index, "index", 0, self.rows * self.columns - 1)]


def tile_map(
    cells: ArrayLike,
    *,
    tile_size: Number | Point,
    columns: int | None = None,
    origin: Point = (0.0, 0.0),
    layers: ArrayLike = (),
    outlines: Sequence[Outline | None] = (),
    tiled_flips: bool = False,
    image_sizes: ArrayLike = (),
) -> TileMap:
    """A map of these cells, which are a list or an array of rows, or flat with `columns`.

    `origin` is the outer corner of the first cell, and a negative height lays rows towards -y.
    `layers` has the layer bits of each value; without them, 0 is empty and the rest are on every
    layer. -1 is always empty. `outlines` has the shape of each value, from the cell's min corner,
    and a value without one is the whole cell. With `tiled_flips`, the top four bits of a cell are
    the flags of the Tiled editor. They mirror an outline within its tile's image, which shares the
    cell's bottom left corner. `image_sizes` has the width and height of each value's image, and a
    value with no size, or with (0, 0), has that of the cell.
    """
    grid = numbers(cells, "cells")
    if columns is None and grid.ndim != 2:
        raise ValueError(
            f"cells has the shape {grid.shape}, but must be rows, or have columns given"
        )
    columns = whole(grid.shape[1] if columns is None else columns, "columns", 1)
    if not isinstance(outlines, Sequence):
        raise wrong_type("outlines", outlines, "a list")
    whole_cell = polygon([])
    arguments = [
        packed(grid, "cells", columns, as_words=True),
        packed(layers, "layers", 1, as_words=True),
        *put_outlines([whole_cell if one is None else one for one in outlines], "outlines"),
        columns,
        *xy((tile_size, tile_size) if is_single(tile_size) else tile_size, "tile_size"),
        *xy(origin, "origin"),
        flag(tiled_flips, "tiled_flips"),
        packed(image_sizes, "image_sizes", 2),
    ]
    return TileMap(_core.objects("tile_map", arguments)[0], grid.size // columns, columns)


Targets: TypeAlias = ShapesLike | Index | TileMap | Level
"""All give the same answers. Shapes are scanned at each call, so for many calls make an index."""

Skip: TypeAlias = Whole | None
SkipEach: TypeAlias = Whole | Literal["self"] | None

# These continue the numbers of the kinds of shapes.
_INDEX_KIND, _TILE_MAP_KIND, _LEVEL_KIND = 8, 9, 10


def put_targets(targets: object, name: str = "targets") -> list[Any]:
    if isinstance(targets, Index):
        return [_INDEX_KIND, targets._handle]
    if isinstance(targets, TileMap):
        return [_TILE_MAP_KIND, targets._handle]
    if isinstance(targets, Level):
        return [_LEVEL_KIND, targets._handle]
    return put_shapes(shapes_of(targets, name, "shapes, an index, a tile map or a level"))


def put_filter(mask: Whole, skip: SkipEach, each: bool = False) -> list[int]:
    """`each` is whether the call has a self to skip."""
    if skip is None:
        skipped = MOST_WORD
    elif isinstance(skip, str) and skip == "self":
        if not each:
            raise TypeError('skip is "self", which is only for the calls that end in _each')
        skipped = MOST_WORD - 1
    else:
        skipped = whole(skip, "skip", -1, 2**31) & MOST_WORD
    return [word(mask, "mask"), skipped]


def put_filtered(targets: Targets, mask: Whole, skip: SkipEach, each: bool = False) -> list[Any]:
    if skip is None and type(mask) is int and mask == -1:
        return [*put_targets(targets), MOST_WORD, MOST_WORD]
    return put_targets(targets) + put_filter(mask, skip, each)
