"""Shapes as columns of numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn, TypeAlias

import numpy as np

from . import _core
from ._checks import Number, Whole, instance, whole
from ._columns import Column, Picked, floats, is_single, numbers, optional, words


class Kind(NamedTuple):
    """As `Kind` in bindings/common/arguments.cpp."""

    number: int
    columns: tuple[str, ...]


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

    __slots__ = ("_columns", "_kind", "_table")

    def __init__(
        self, kind: Kind, columns: Sequence[Any], table: Sequence[_core.Handle] | None = None
    ) -> None:
        self._kind = kind
        self._table = table
        names = (*kind.columns, "layers")
        self._columns = {
            name: _kept(given, name) for name, given in zip(names, columns, strict=False)
        }
        len(self)

    def __len__(self) -> int:
        length, measured = 1, ""
        for name, values in self._columns.items():
            if is_single(values):
                continue
            if measured and len(values) != length:
                raise ValueError(f"{name} has length {len(values)}, but {measured} has {length}")
            length, measured = len(values), name
        return length

    def __getitem__(self, which: Whole | slice) -> Shapes:
        columns = [*self._columns.values()]
        if all(map(is_single, columns)):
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
        return f"<{len(self)} graze2d.Shapes of {', '.join(self._columns)}>"

    def with_layers(self, layers: Column) -> Shapes:
        """The same shapes, each with a word of layer bits. Without, all are on every layer."""
        columns = [self._columns[name] for name in self._kind.columns]
        return Shapes(self._kind, [*columns, layers], self._table)

    def _put(self) -> list[Any]:
        put: list[Any] = [self._kind.number]
        if self._table is not None:
            put += len(self._table), *self._table
        for name in self._kind.columns:
            put.append((words if name == "which" else floats)(self._columns[name], name))
        return put + optional(words, self._columns.get("layers"), "layers")


Shape: TypeAlias = Shapes
"""`Shapes` of length 1."""


def put_shapes(shapes: object, name: str = "shapes") -> list[Any]:
    return instance(shapes, Shapes, name, "shapes, such as circles(x, y, radius)")._put()


def put_shape(shape: object, name: str = "shape") -> list[Any]:
    given = instance(shape, Shapes, name, "a shape, such as circle(x, y, radius)")
    if len(given) != 1:
        raise ValueError(f"{name} must be one shape, but is {len(given)}")
    return given._put()


def put_movers(shapes: object, delta_x: Column, delta_y: Column) -> list[Any]:
    return [*put_shapes(shapes), floats(delta_x, "delta_x"), floats(delta_y, "delta_y")]


_BY_CORNERS = Kind(0, ("min_x", "min_y", "max_x", "max_y"))
_BY_SIZE = Kind(1, ("x", "y", "width", "height"))
_BY_CENTER = Kind(2, ("x", "y", "half_width", "half_height"))
_ROUND = Kind(3, ("x", "y", "radius"))
_BY_ENDS = Kind(4, ("ax", "ay", "bx", "by", "radius"))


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
    return rects(min_x, min_y, max_x, max_y)


def rect_xywh(x: Number, y: Number, width: Number, height: Number) -> Shape:
    """One box, by its min corner and its size. It takes a pygame rect as `rect_xywh(*rect)`."""
    return rects_xywh(x, y, width, height)


def circle(x: Number, y: Number, radius: Number) -> Shape:
    """One disc."""
    return circles(x, y, radius)


def capsule(ax: Number, ay: Number, bx: Number, by: Number, radius: Number) -> Shape:
    """One capsule."""
    return capsules(ax, ay, bx, by, radius)
