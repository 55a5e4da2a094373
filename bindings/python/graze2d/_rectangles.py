"""The game's own rects: anything with an x, a y, a width and a height."""

from collections.abc import Mapping, Sequence
from operator import attrgetter, itemgetter
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._checks import number, wrong_type


class _HasBox(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...


Rectangle: TypeAlias = _HasBox | Mapping[str, float]
"""A `pygame.Rect` or `FRect`, or any object or dict with an x, a y, a width and a height."""

_FIELDS = "x", "y", "width", "height"
_PLAIN = {int, float}
_ATTRIBUTES, _ITEMS = attrgetter(*_FIELDS), itemgetter(*_FIELDS)


def is_rectangle(value: object) -> bool:
    """Whether it is meant as one. Its numbers are checked when they are read."""
    return hasattr(value, "width") or (isinstance(value, Mapping) and "width" in value)


def is_rectangle_list(value: object) -> bool:
    """A named tuple that is a rect starts with a number, so it is no list of them."""
    return isinstance(value, (list, tuple)) and (not value or is_rectangle(value[0]))


def row_of(rectangle: Any, name: str) -> list[float]:
    try:
        row = (_ATTRIBUTES if hasattr(rectangle, "width") else _ITEMS)(rectangle)
    except (AttributeError, LookupError, TypeError):
        raise wrong_type(name, rectangle, "a rect with an x, a y, a width and a height") from None
    if _PLAIN.issuperset(map(type, row)):
        return [*row]
    return [number(value, f"{name}.{field}") for value, field in zip(row, _FIELDS, strict=True)]


def columns_of(rectangles: Sequence[Any], name: str) -> NDArray[np.float64]:
    """A (4, n) array of x, y, width and height."""
    listed = [*rectangles]
    columns = np.empty((4, len(listed)))
    if not _core.read_rectangles(listed, columns):
        # Dicts go the slow way, which also names a rect that is at fault.
        columns.T[:] = [row_of(one, f"{name}[{i}]") for i, one in enumerate(listed)]
    return columns
