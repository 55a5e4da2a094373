"""Boxes that stand for sprites."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from . import _core
from ._checks import Number, number, table_of
from ._columns import Column, packed
from ._outlines import Outline
from ._rectangles import Rectangle, is_rectangle, row_of
from ._replies import Floats, array, value
from ._shapes import Kind, Shape, Shapes


class Box(NamedTuple):
    """A box, by its edges."""

    min_x: float
    min_y: float
    max_x: float
    max_y: float


class Proxy:
    """Boxes that stand for a sprite's outline. It never changes. Up to 16 are the fastest."""

    def __init__(self, handle: _core.Handle) -> None:
        self._handle = handle

    def __deepcopy__(self, memo: object) -> Proxy:
        return self

    def boxes(self) -> Floats:
        """A new (n, 4) array of min_x, min_y, max_x and max_y."""
        return array("proxy_boxes", [self._handle], None)

    def bounds(self) -> Box:
        """The smallest box around them all."""
        return Box(*_core.records("proxy_bounds", [self._handle])[0])

    def area(self) -> float:
        """The sum of the boxes' areas."""
        return value(float, "proxy_area", [self._handle])

    def overshoot(self, solid: Number) -> float:
        """By what fraction the area exceeds that many solid texels."""
        return value(float, "proxy_overshoot", [self._handle, number(solid, "solid")])

    def translated(self, x: Number, y: Number) -> Proxy:
        """With every box moved: to put the origin at a sprite's centre, say."""
        return self._changed("proxy_translated", number(x, "x"), number(y, "y"))

    def scaled(self, factor: Number) -> Proxy:
        """Scaled about the origin."""
        return self._changed("proxy_scaled", number(factor, "factor"))

    def flipped_x(self) -> Proxy:
        """Mirrored: x becomes -x."""
        return self._changed("proxy_flipped_x")

    def flipped_y(self) -> Proxy:
        """Mirrored: y becomes -y."""
        return self._changed("proxy_flipped_y")

    def outline(self) -> Outline:
        """The same boxes as a shape that can turn."""
        return Outline("proxy_outline", [self._handle])

    def at(self, x: Number, y: Number) -> Shape:
        """One shape with these boxes."""
        return proxies(self, 0, x, y)

    def _changed(self, call: str, *arguments: float) -> Proxy:
        return Proxy(*_core.objects(call, [self._handle, *arguments]))


def proxy(boxes: ArrayLike | Sequence[Rectangle]) -> Proxy:
    """A proxy of these boxes, each as (min_x, min_y, max_x, max_y) or as a rect."""
    given: Any = [boxes] if is_rectangle(boxes) else boxes
    if isinstance(given, (list, tuple)):
        given = [_corners(box, f"boxes[{i}]") for i, box in enumerate(given)]
    return Proxy(*_core.objects("proxy", [packed(given, "boxes", 4)]))


def _corners(box: Any, name: str) -> Any:
    if not is_rectangle(box):
        return box
    x, y, width, height = row_of(box, name)
    return x, y, x + width, y + height


_PLACED = Kind(5, ("proxy", "proxies"), 2, ("which", "x", "y"))


def proxies(table: Proxy | Sequence[Proxy], which: Column, x: Column, y: Column) -> Shapes:
    """Each shape is `table[which]` at (x, y). A `which` that is out of range overlaps nothing."""
    return Shapes(_PLACED, (which, x, y), [one._handle for one in table_of(table, Proxy, "table")])
