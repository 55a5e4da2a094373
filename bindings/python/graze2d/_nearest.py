"""The targets that are closest to points and to shapes."""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Any

from ._checks import MOST_WORD, Number, Point, Whole, instance, number, whole, xy
from ._columns import Column, floats
from ._replies import Floats, Indices, Vec2, arrays, first_record, record_list, room
from ._shapes import ShapeLike, ShapesLike, put_shape, put_shapes
from ._targets import Skip, SkipEach, Targets, put_filter, put_targets


@dataclass
class Neighbor:
    """A target, and the distance from the point to its rim, or 0 inside it."""

    index: int
    distance: float


@dataclass(eq=False)
class Neighbors:
    """The closest targets of each point. Entries that are left over have -1 and infinity."""

    index: Indices
    distance: Floats


@dataclass
class Closest:
    """Where a shape and a target are nearest. If they overlap, both points are one in both."""

    index: int
    distance: float
    on_a: Vec2
    on_b: Vec2


@dataclass(eq=False)
class ClosestEach(Neighbors):
    """A `Closest` for each shape. Without one, -1 and infinity."""

    on_a: Floats
    on_b: Floats


def _is_all(k: object) -> bool:
    return isinstance(k, Real) and k == math.inf


def _put_search(targets: Targets, k: Number, reach: Number) -> list[Any]:
    most = MOST_WORD if _is_all(k) else whole(k, "k")
    return [*put_targets(targets), most, number(reach, "range")]


def k_nearest(
    point: Point,
    targets: Targets,
    k: Number,
    *,
    range: Number = math.inf,
    mask: Whole = -1,
    skip: Skip = None,
) -> list[Neighbor]:
    """The `k` closest targets, by distance and then by index; all for `math.inf`.

    `range` is inclusive.
    """
    search = _put_search(targets, k, range) + put_filter(mask, skip)
    return record_list(Neighbor, "k_nearest", [*xy(point, "point"), *search])


def nearest(
    point: Point, targets: Targets, *, range: Number = math.inf, mask: Whole = -1, skip: Skip = None
) -> Neighbor | None:
    """The target that is closest to a point. `range` is inclusive."""
    return next(iter(k_nearest(point, targets, 1, range=range, mask=mask, skip=skip)), None)


def _flat(out: object, name: str, k: int) -> Any:
    given = room(out, name)
    if given.shape[1:] != (k,):
        raise ValueError(f"{name} has the shape {given.shape}, but must have (n, {k})")
    return given.reshape(-1)


def nearest_each(
    x: Column,
    y: Column,
    targets: Targets,
    *,
    k: Number | None = None,
    range: Number = math.inf,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Neighbors | None = None,
) -> Neighbors:
    """The closest target of each point. With `k`, arrays of (n, k), the closest first."""
    if _is_all(k):
        k = max(len(k_nearest((0, 0), targets, math.inf)), 1)
    width = 1 if k is None else whole(k, "k")
    search = _put_search(targets, width, range) + put_filter(mask, skip, each=True)
    arguments = [floats(x, "x"), floats(y, "y"), *search]
    if k is None:
        return arrays(Neighbors, "nearest_each", arguments, out)
    if out is not None:
        instance(out, Neighbors, "out")
        out = Neighbors(
            _flat(out.index, "out.index", width), _flat(out.distance, "out.distance", width)
        )
    found = arrays(Neighbors, "nearest_each", arguments, out)
    return Neighbors(found.index.reshape(-1, width), found.distance.reshape(-1, width))


def closest(
    shape: ShapeLike,
    targets: Targets,
    *,
    range: Number = math.inf,
    mask: Whole = -1,
    skip: Skip = None,
) -> Closest | None:
    """The nearest points of a shape and another, or the closest of many. `range` is inclusive."""
    search = [*put_targets(targets), number(range, "range"), *put_filter(mask, skip)]
    return first_record(Closest, "closest", put_shape(shape) + search)


def closest_each(
    shapes: ShapesLike,
    targets: Targets,
    *,
    range: Number = math.inf,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: ClosestEach | None = None,
) -> ClosestEach:
    """The closest target of each shape."""
    search = [*put_targets(targets), number(range, "range"), *put_filter(mask, skip, each=True)]
    return arrays(ClosestEach, "closest_each", put_shapes(shapes) + search, out)
