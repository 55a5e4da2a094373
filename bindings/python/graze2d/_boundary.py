"""Shapes read back, for drawing."""

from typing import NamedTuple

from . import _core
from ._proxies import Box
from ._replies import Vec2, record_list
from ._shapes import ShapeLike, put_shape


class Edge(NamedTuple):
    """All within `radius` of the line from `a` to `b`."""

    a: Vec2
    b: Vec2
    radius: float


def bounds(shape: ShapeLike) -> Box:
    """The smallest box round a shape. For an invalid shape, its min is above its max."""
    return Box(*_core.records("bounds", put_shape(shape))[0])


def boundary(shape: ShapeLike) -> list[Edge]:
    """The edges of a shape's true outline, ring by ring. A circle is one edge of no length."""
    return record_list(Edge, "boundary", put_shape(shape))
