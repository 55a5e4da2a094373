"""The targets that are closest to points."""

import math
from dataclasses import dataclass
from typing import Any

from ._checks import Number, Point, Whole, instance, number, whole, xy
from ._columns import Column, floats
from ._replies import Floats, Indices, arrays, record_list, room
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


def _put_search(targets: Targets, k: int, reach: Number) -> list[Any]:
    return [*put_targets(targets), whole(k, "k"), number(reach, "range")]


def k_nearest(
    point: Point,
    targets: Targets,
    k: int,
    *,
    range: Number = math.inf,
    mask: Whole = -1,
    skip: Skip = None,
) -> list[Neighbor]:
    """The `k` closest targets, by distance and then by index. `range` is inclusive."""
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
    k: int | None = None,
    range: Number = math.inf,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Neighbors | None = None,
) -> Neighbors:
    """The closest target of each point. With `k`, arrays of (n, k), the closest first."""
    search = _put_search(targets, 1 if k is None else k, range) + put_filter(mask, skip, each=True)
    arguments = [floats(x, "x"), floats(y, "y"), *search]
    if k is None:
        return arrays(Neighbors, "nearest_each", arguments, out)
    if out is not None:
        instance(out, Neighbors, "out")
        out = Neighbors(_flat(out.index, "out.index", k), _flat(out.distance, "out.distance", k))
    found = arrays(Neighbors, "nearest_each", arguments, out)
    return Neighbors(found.index.reshape(-1, k), found.distance.reshape(-1, k))
