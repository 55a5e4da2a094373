"""The game's own rects: anything with an x, a y, a width and a height."""

from collections.abc import Mapping, Sequence
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any, Protocol, TypeAlias

from numpy.typing import NDArray

from ._checks import number, wrong_type
from ._columns import numbers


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
_ATTRIBUTES, _ITEMS = attrgetter(*_FIELDS), itemgetter(*_FIELDS)


def is_rectangle(value: object) -> bool:
    """Whether it is meant as one. Its numbers are checked when they are read."""
    return hasattr(value, "width") or (isinstance(value, Mapping) and "width" in value)


def is_rectangle_list(value: object) -> bool:
    return isinstance(value, (list, tuple)) and (not value or is_rectangle(value[0]))


def row_of(rectangle: Any, name: str) -> list[float]:
    try:
        row = (_ATTRIBUTES if hasattr(rectangle, "width") else _ITEMS)(rectangle)
    except (AttributeError, LookupError, TypeError):
        raise wrong_type(name, rectangle, "a rect with an x, a y, a width and a height") from None
    if {int, float}.issuperset(map(type, row)):
        return [*row]
    return [number(value, f"{name}.{field}") for value, field in zip(row, _FIELDS, strict=True)]


def rows_of(rectangles: Sequence[Any], name: str) -> NDArray[Any]:
    """An (n, 4) array of x, y, width and height."""
    try:
        return numbers([*chain.from_iterable(map(_ATTRIBUTES, rectangles))], name).reshape(-1, 4)
    except (AttributeError, TypeError, ValueError):
        # Dicts go the slow way, which also names the one that is at fault.
        return numbers([row_of(one, f"{name}[{i}]") for i, one in enumerate(rectangles)], name)
