"""Shapes as columns of numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, NoReturn, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._checks import Number, Whole, whole, word, wrong_type
from ._columns import Column, Picked, doubles, floats, is_single, numbers, words
from ._rectangles import Rectangle, columns_of, is_rectangle, is_rectangle_list, row_of


class Kind(NamedTuple):
    """As `Kind` in bindings/common/body.hpp."""

    number: int
    names: tuple[str, str]
    """Of the functions that make one such shape, and many."""
    place_size: int
    """How many columns, after any `which`, say where a shape is and how far it reaches."""
    columns: tuple[str, ...]


_PLAIN = frozenset((float, int, np.float64, np.float32))


def _kept(value: Any, name: str) -> Any:
    """What to keep of a column, so that later calls see the game's changes to it."""
    if is_single(value) or isinstance(value, (list, Picked)):
        return value
    array = numbers(value, name)
    if array.ndim > 1:
        raise ValueError(f"{name} has the shape {array.shape}, but must have one dimension")
    return array if array.ndim else array.item()


class Shapes:
    """Shapes of one kind, from `circles`, `rects` and their like.

    They keep the game's arrays, not the values, and every call reads those anew. All arrays must
    have one length; with none, there is one shape. `shapes[i]` is one of them, with the values that
    it has now. `shapes[a:b]` is a part, numbered from 0: the live part of a pool, say.
    """

    __slots__ = ("_columns", "_is_fixed", "_kind", "_one", "_table", "_view")

    def __init__(
        self, kind: Kind, columns: Sequence[Any], table: Sequence[_core.Handle] | None = None
    ) -> None:
        self._kind = kind
        self._table = table
        # One more than the kind has gives the layers.
        self._columns = columns
        # The arguments for the native module, as one shape and as a view, once they cannot change.
        self._one: list[Any] | None = None
        self._view: list[Any] | None = None
        self._is_fixed = _PLAIN.issuperset(map(type, columns))
        if not self._is_fixed:
            self._columns = [_kept(given, name) for name, given in self._named()]
            self._is_fixed = all(map(is_single, self._columns))
            len(self)

    @staticmethod
    def _of_boxes(columns: NDArray[np.float64]) -> Shapes:
        """For one call's own copy of some rects, which needs none of the checks."""
        shapes = Shapes(_BY_SIZE, ())
        shapes._columns, shapes._is_fixed = cast("Sequence[Any]", columns), False
        rounded = columns.astype(np.float32)
        shapes._view = [_BY_SIZE.number, rounded[0], rounded[1], rounded[2], rounded[3], 0]
        return shapes

    def __len__(self) -> int:
        length, measured = 1, ""
        for name, values in () if self._is_fixed else self._named():
            if is_single(values):
                continue
            if measured and len(values) != length:
                raise ValueError(f"{name} has length {len(values)}, but {measured} has {length}")
            length, measured = len(values), name
        return length

    def __getitem__(self, which: Whole | slice) -> Shapes:
        columns = [*self._columns]
        if self._is_fixed:
            columns[0] = np.array(columns[:1])
        if not isinstance(which, slice):
            which = whole(which, "the index", -(2**63), 2**63)
            if not -len(self) <= which < len(self):
                raise IndexError(f"there is no shape {which} among {len(self)}")
        part = [values if is_single(values) else values[which] for values in columns]
        if self._table is None or isinstance(which, slice):
            return Shapes(self._kind, part, self._table)
        entry = int(part[0])
        return Shapes(
            self._kind, [0, *part[1:]], self._table[entry : entry + 1] if entry >= 0 else []
        )

    def __array__(self, dtype: object = None, copy: object = None) -> NoReturn:
        # Or NumPy would take each shape for a list of one shape, and so on.
        raise TypeError("shapes were given in place of numbers")

    def __repr__(self) -> str:
        """As the call that makes it, with the length of each array."""
        parts = [
            f"{name}={values if is_single(values) else f'<{len(values)} numbers>'}"
            for name, values in self._named()
            if name != "which" or not self._is_fixed
        ]
        return f"{self._kind.names[not self._is_fixed]}({', '.join(parts)})"

    def with_layers(self, layers: Column) -> Shapes:
        """The same shapes, each with a word of layer bits. Without, all are on every layer."""
        return Shapes(self._kind, [*self._columns[: len(self._kind.columns)], layers], self._table)

    def _named(self) -> Iterator[tuple[str, Any]]:
        return zip((*self._kind.columns, "layers"), self._columns, strict=False)

    def _put(self) -> list[Any]:
        converted = [
            (words if name in ("which", "layers") else floats)(values, name)
            for name, values in self._named()
        ]
        size = len(self._kind.columns)
        table = () if self._table is None else (len(self._table), *self._table)
        put = [self._kind.number, *table, *converted[:size], len(converted) - size]
        put += converted[size:]
        if all(a is b or is_single(b) for a, b in zip(converted, self._columns, strict=True)):
            self._view = put
        return put

    def _put_one(self, name: str) -> list[Any]:
        if not self._is_fixed:
            if len(self) != 1:
                raise ValueError(f"{name} must be one shape, but is {len(self)}")
            return Shapes(self._kind, [*map(_only, self._named())], self._table)._put_one(name)
        kind, table = self._kind, self._table
        put: list[Any] = [kind.number]
        try:
            put += map(float, self._columns[table is not None : len(kind.columns)])
        except OverflowError:
            raise ValueError(f"a number of {name} is too large for a float") from None
        if table is not None:
            which = word(self._columns[0], "which")
            put += (1, table[which]) if which < len(table) else (0,)
        self._one = put
        return put

    def _put_places(self) -> list[Any]:
        """The places as doubles, unless the game adds its moves to floats, as C++ does."""
        first = self._table is not None
        places = [*self._named()][first : first + self._kind.place_size]
        moved = places[:2] if self._kind in (_BY_SIZE, _BY_CENTER) else places
        if all(getattr(values, "dtype", None) == np.float32 for _, values in moved):
            return [0]
        return [1, self._kind.number, *(doubles(values, name) for name, values in places)]


def _only(column: tuple[str, Any]) -> Any:
    """The checked value of a named column of one shape."""
    name, values = column
    return np.ravel((words if name in ("which", "layers") else doubles)(values, name))[0].item()


Shape: TypeAlias = Shapes
"""`Shapes` of length 1."""

ShapeLike: TypeAlias = Shape | Rectangle
"""What a call takes for one shape."""

ShapesLike: TypeAlias = Shapes | Rectangle | Sequence[Rectangle]
"""What a call takes for many."""


def shapes_of(
    value: Any,
    name: str = "shapes",
    wanted: str = "shapes, such as circles(x, y, radius) or a list of rects",
) -> Shapes:
    if isinstance(value, Shapes):
        return value
    if is_rectangle_list(value):
        return Shapes._of_boxes(columns_of(value, name))
    if is_rectangle(value):
        return Shapes(_BY_SIZE, row_of(value, name))
    raise wrong_type(name, value, wanted)


def put_shapes(shapes: object, name: str = "shapes") -> list[Any]:
    """The list may be the shapes' own, so it must not be changed."""
    given = shapes_of(shapes, name)
    return given._view or given._put()


def put_shape(shape: object, name: str = "shape") -> list[Any]:
    """The list may be the shape's own, so it must not be changed."""
    if not isinstance(shape, Shapes):
        shape = shapes_of(shape, name, "a shape, such as circle(x, y, radius) or a rect")
    return shape._one or shape._put_one(name)


def put_movers(shapes: object, delta_x: Column, delta_y: Column) -> list[Any]:
    return [*put_shapes(shapes), floats(delta_x, "delta_x"), floats(delta_y, "delta_y")]


_BY_CORNERS = Kind(0, ("rect", "rects"), 4, ("min_x", "min_y", "max_x", "max_y"))
_BY_SIZE = Kind(1, ("rect_xywh", "rects_xywh"), 4, ("x", "y", "width", "height"))
_BY_CENTER = Kind(2, ("rects_centered",) * 2, 4, ("x", "y", "half_width", "half_height"))
_ROUND = Kind(3, ("circle", "circles"), 2, ("x", "y", "radius"))
_BY_ENDS = Kind(4, ("capsule", "capsules"), 4, ("ax", "ay", "bx", "by", "radius"))


def rects(min_x: Column, min_y: Column, max_x: Column, max_y: Column) -> Shapes:
    """Boxes by their edges. One with a NaN, or a min above its max, overlaps nothing."""
    return Shapes(_BY_CORNERS, (min_x, min_y, max_x, max_y))


def rects_xywh(x: Column, y: Column, width: Column, height: Column) -> Shapes:
    """Boxes by their min corner and their size."""
    return Shapes(_BY_SIZE, (x, y, width, height))


def rects_centered(x: Column, y: Column, half_width: Column, half_height: Column) -> Shapes:
    """Boxes by their centre and half of their size."""
    return Shapes(_BY_CENTER, (x, y, half_width, half_height))


def circles(x: Column, y: Column, radius: Column) -> Shapes:
    """Discs. One with a NaN or a negative radius overlaps nothing."""
    return Shapes(_ROUND, (x, y, radius))


def capsules(ax: Column, ay: Column, bx: Column, by: Column, radius: Column) -> Shapes:
    """All within `radius` of the line from a to b. With radius 0 they are segments."""
    return Shapes(_BY_ENDS, (ax, ay, bx, by, radius))


def rect(min_x: Number, min_y: Number, max_x: Number, max_y: Number) -> Shape:
    """One box, by its edges."""
    return Shapes(_BY_CORNERS, (min_x, min_y, max_x, max_y))


def rect_xywh(x: Number, y: Number, width: Number, height: Number) -> Shape:
    """One box, by its min corner and its size."""
    return Shapes(_BY_SIZE, (x, y, width, height))


def circle(x: Number, y: Number, radius: Number) -> Shape:
    """One disc."""
    return Shapes(_ROUND, (x, y, radius))


def capsule(ax: Number, ay: Number, bx: Number, by: Number, radius: Number) -> Shape:
    """One capsule."""
    return Shapes(_BY_ENDS, (ax, ay, bx, by, radius))
