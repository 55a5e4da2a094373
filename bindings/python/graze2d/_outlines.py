"""Shapes that turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

from numpy.typing import ArrayLike

from . import _core
from ._checks import Number, Point, number, table_of
from ._columns import Column, packed
from ._shapes import Kind, Shape, Shapes

Points: TypeAlias = ArrayLike | Sequence[Point]
"""As `[(x, y), ...]`, as an (n, 2) array, or flat as `[x0, y0, x1, y1, ...]`."""


class Outline:
    """A shape that can turn: a `polygon`, a `chain`, a `box` or a `join`. It never changes."""

    def __init__(self, call: str, arguments: list[Any]) -> None:
        (self._handle,) = _core.objects(call, arguments)

    def __deepcopy__(self, memo: object) -> Outline:
        return self

    def at(
        self,
        x: Number,
        y: Number,
        *,
        angle: Number | None = None,
        cos: Number | None = None,
        sin: Number | None = None,
        scale_x: Number = 1.0,
        scale_y: Number = 1.0,
    ) -> Shape:
        """One shape with this outline. The pose is as in `outlines`."""
        return outlines(
            self, 0, x, y, angle=angle, cos=cos, sin=sin, scale_x=scale_x, scale_y=scale_y
        )


def put_outlines(table: Sequence[Outline], name: str) -> list[Any]:
    handles = [outline._handle for outline in table_of(table, Outline, name)]
    return [len(handles), *handles]


def polygon(points: Points, radius: Number = 0.0) -> Outline:
    """What the points enclose, and all within `radius` of it.

    It may wind either way and be concave, but must not cross itself.
    """
    return Outline("polygon", [packed(points, "points", 2), number(radius, "radius")])


def chain(points: Points, radius: Number = 0.0) -> Outline:
    """The open line through the points, and all within `radius` of it."""
    return Outline("chain", [packed(points, "points", 2), number(radius, "radius")])


def box(width: Number, height: Number) -> Outline:
    """A box that is centred on the origin."""
    return Outline("box", [number(width, "width"), number(height, "height")])


def join(parts: Sequence[Outline]) -> Outline:
    """Several outlines as one. They may overlap, touch or lie apart."""
    return Outline("join", put_outlines(parts, "parts"))


_PLACEMENT = ("which", "x", "y", "scale_x", "scale_y")
_BY_ROTATION = Kind(6, (*_PLACEMENT, "cos", "sin"))
_BY_ANGLE = Kind(7, (*_PLACEMENT, "angle"))


def outlines(
    table: Outline | Sequence[Outline],
    which: Column,
    x: Column,
    y: Column,
    *,
    angle: Column | None = None,
    cos: Column | None = None,
    sin: Column | None = None,
    scale_x: Column = 1.0,
    scale_y: Column = 1.0,
) -> Shapes:
    """Each shape is `table[which]`, scaled, then turned, then moved to (x, y).

    `angle` is in radians from +x towards +y, and gives the same bits everywhere. A game that keeps
    `cos` and `sin` may pass those instead. A negative scale mirrors. A `which` that is negative or
    out of range overlaps nothing.
    """
    if (cos is None) != (sin is None) or (angle is not None and cos is not None):
        raise TypeError("a pose may have an angle, or both cos and sin")
    handles = [outline._handle for outline in table_of(table, Outline, "table")]
    placement = (which, x, y, scale_x, scale_y)
    if angle is not None:
        return Shapes(_BY_ANGLE, (*placement, angle), handles)
    turn = (1.0, 0.0) if cos is None else (cos, sin)
    return Shapes(_BY_ROTATION, (*placement, *turn), handles)
