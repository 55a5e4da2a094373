"""Levels. Texts go to the native module as UTF-8, each followed by a byte that UTF-8 never uses."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from . import _core
from ._boundary import Edge
from ._checks import Point, Whole, instance, whole, word, wrong_type, xy
from ._proxies import Box
from ._replies import Vec2, Words, array, record_list, value

_END_OF_TEXT = b"\xff"


def put_texts(texts: Sequence[str], name: str) -> bytes:
    if isinstance(texts, str) or not isinstance(texts, Sequence):
        raise wrong_type(name, texts, "a list of strings")
    return b"".join(instance(text, str, name).encode() + _END_OF_TEXT for text in texts)


@dataclass
class Source:
    """What an index of a level stands for."""

    layer: str
    group: str
    """The group or LDtk level that holds the layer."""
    name: str
    class_name: str
    properties: dict[str, str]
    """With those that it inherits. A value of any type is its text."""
    id: int
    """The object's id, the tile's global id, or the IntGrid value."""
    solid: bool
    one_way: bool
    position: Vec2
    """Where the editor places the object, or the min corner of the cell."""
    bounds: Box
    is_tile: bool
    column: int
    row: int
    tile: int
    """The value that `set_tile` takes."""


class Level:
    """Still shapes and tile maps as one set of targets. It also holds what is not solid.

    A selector is `layer=NAME`, `class=NAME`, `property=NAME`, `property=NAME:VALUE` or
    `value=NAME`.
    """

    SOLID: ClassVar[int] = 1 << 30
    ONE_WAY: ClassVar[int] = 1 << 31
    """The layer bits of solid and of one-way shapes, for a `mask`."""

    def __init__(self, handle: _core.Handle) -> None:
        self._handle = handle

    def __len__(self) -> int:
        return value(int, "level_size", [self._handle])

    def __copy__(self) -> Level:
        return self.select()

    def source(self, index: Whole) -> Source:
        """What an index stands for."""
        data = array("level_texts", self._at(index), None).tobytes()
        layer, group, name, class_name, *rest = (t.decode() for t in data.split(_END_OF_TEXT)[:-1])
        own = _core.records("level_source", self._at(index))[0]
        own |= {"position": Vec2(*own["position"]), "bounds": Box(*own["bounds"])}
        own |= {key: int(np.uint32(own[key]).view(np.int32)) for key in ("column", "row")}
        properties = dict(zip(rest[::2], rest[1::2], strict=True))
        return Source(layer, group, name, class_name, properties, **own)

    def boundary(self, index: Whole) -> list[Edge]:
        """The edges of the shape at an index."""
        return record_list(Edge, "level_boundary", self._at(index))

    def find(self, selector: str) -> Words:
        """The objects and tiles that a selector matches, solid or not."""
        return array("level_find", [self._handle, put_texts([selector], "selector")], None)

    def select(self, solid: Sequence[str] = (), one_way: Sequence[str] = ()) -> Level:
        """A copy with the same indices and other solids. With no `solid`, the solids stay."""
        arguments = [self._handle, put_texts(solid, "solid"), put_texts(one_way, "one_way")]
        return Level(_core.objects("level_select", arguments)[0])

    def cell_at(self, layer: str, point: Point) -> int | None:
        """The index of the cell of a tile layer that holds a point, empty or not."""
        arguments = [self._handle, put_texts([layer], "layer"), *xy(point, "point")]
        found = _core.records("level_cell_at", arguments)
        return int(found[0]) if found else None

    def set_tile(self, index: Whole, value: Whole) -> None:
        """Changes a cell to 0, which is empty, or to another value of its map."""
        change = [whole(index, "index"), word(value, "value")]
        # A call that another thread has begun goes on with the level as it was.
        handle, unshared = self._handle, object()
        if sys.getrefcount(handle) > sys.getrefcount(unshared) + 1:
            handle = self.select()._handle
        _core.records("level_set_tile", [handle, *change])
        self._handle = handle

    def _at(self, index: Whole) -> list[Any]:
        return [self._handle, whole(index, "index")]
