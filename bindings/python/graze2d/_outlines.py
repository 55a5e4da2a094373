"""Shapes that turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._checks import Number, Point, number, table_of, wrong_type
from ._columns import Column, packed
from ._shapes import Kind, Shape, Shapes, put_shapes

Points: TypeAlias = ArrayLike | Sequence[Point]
"""As `[(x, y), ...]`, as an (n, 2) array, or flat as `[x0, y0, x1, y1, ...]`."""


class Outline:
    """A shape that can turn: a `polygon`, a `chain`, a `box` and so on. It never changes."""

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


def region(rings: Sequence[Points]) -> Outline:
    """What an odd number of the rings enclose, so a ring within another is a hole."""
    if not isinstance(rings, Sequence | np.ndarray):
        raise wrong_type("rings", rings, "a list of rings")
    flat = [packed(ring, f"rings[{i}]", 2).reshape(-1) for i, ring in enumerate(rings)]
    sizes = np.array([len(ring) // 2 for ring in flat], np.uint32)
    return Outline("region", [np.concatenate([np.empty(0, np.float32), *flat]), sizes])


def ellipse(width: Number, height: Number) -> Outline:
    """A polygon round the ellipse that fills `box(width, height)`."""
    return Outline("ellipse", [number(width, "width"), number(height, "height")])


def box(width: Number, height: Number) -> Outline:
    """A box that is centred on the origin."""
    return Outline("box", [number(width, "width"), number(height, "height")])


def join(parts: Sequence[Outline | Shapes]) -> Outline:
    """Several outlines as one, each as it is or placed by `at`. They may overlap or lie apart."""
    listed = parts if isinstance(parts, Sequence) else [parts]
    put: list[Any] = [len(listed)]
    for i, part in enumerate(listed):
        if not isinstance(part, Outline | Shapes):
            raise wrong_type(f"parts[{i}]", part, "of type Outline, or a placed one")
        put += put_shapes(part.at(0, 0) if isinstance(part, Outline) else part)
    return Outline("join", put)


_PLACEMENT = ("which", "x", "y", "scale_x", "scale_y")
_BY_ROTATION = Kind(6, ("outline", "outlines"), 2, (*_PLACEMENT, "cos", "sin"))
_BY_ANGLE = Kind(7, ("outline", "outlines"), 2, (*_PLACEMENT, "angle"))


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
