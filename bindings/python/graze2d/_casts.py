"""Sweeps, rays and sight."""

from dataclasses import dataclass

from ._checks import Number, Point, Whole, instance, number, xy
from ._columns import Column, floats
from ._replies import Flags, Floats, Indices, Vec2, array, arrays, first_record, record_list, value
from ._shapes import ShapeLike, ShapesLike, put_movers, put_shape, shapes_of
from ._targets import Skip, SkipEach, Targets, put_filtered


@dataclass
class Hit:
    """Where a moving shape or a ray meets a target."""

    index: int
    """Of the target."""
    t: float
    """The fraction of the delta that is covered before the hit."""
    normal: Vec2
    """Of the target's surface. With `started_inside`, the way out."""
    point: Vec2
    travel: Vec2
    """Moved by this, the shape overlaps no target, unless `started_inside`."""
    started_inside: bool


@dataclass(eq=False)
class Hits:
    """A `Hit` for each input. After a miss `index` is -1, `t` is 1, and the rest is 0."""

    index: Indices
    t: Floats
    normal: Floats
    point: Floats
    travel: Floats
    started_inside: Flags


def sweep(
    shape: ShapeLike, delta: Point, targets: Targets, *, mask: Whole = -1, skip: Skip = None
) -> Hit | None:
    """The first hit of a shape that moves by `delta`. Touching and grazing are misses."""
    move = [*put_shape(shape), *xy(delta, "delta")]
    return first_record(Hit, "sweep", move + put_filtered(targets, mask, skip))


def sweep_all(
    shape: ShapeLike, delta: Point, targets: Targets, *, mask: Whole = -1, skip: Skip = None
) -> list[Hit]:
    """One hit for each target on the way, in order."""
    move = [*put_shape(shape), *xy(delta, "delta")]
    return record_list(Hit, "sweep_all", move + put_filtered(targets, mask, skip))


def sweep_each(
    shapes: ShapesLike,
    delta_x: Column,
    delta_y: Column,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Hits | None = None,
) -> Hits:
    """The first hit of each shape."""
    movers = shapes_of(shapes)
    arguments = put_movers(movers, delta_x, delta_y) + put_filtered(targets, mask, skip, each=True)
    return arrays(Hits, "sweep_each", arguments + movers._put_places(), out)


@dataclass
class Motion:
    """At time t, a shape is turned by `t * turn` about `pivot` and moved by `t * delta`."""

    delta: Point = (0.0, 0.0)
    turn: Number = 0.0
    """In radians, from +x towards +y."""
    pivot: Point = (0.0, 0.0)
    """A point of the world at time 0."""


def _put_motion(motion: Motion, name: str) -> list[float]:
    instance(motion, Motion, name)
    return [*xy(motion.delta, "delta"), number(motion.turn, "turn"), *xy(motion.pivot, "pivot")]


def time_of_impact(
    shape: ShapeLike,
    motion: Motion,
    targets: Targets,
    target_motion: Motion | None = None,
    *,
    mask: Whole = -1,
    skip: Skip = None,
) -> Hit | None:
    """The first hit of a shape that turns as it moves. A target that moves must be one shape."""
    own = put_shape(shape) + _put_motion(motion, "motion")
    if target_motion is None:
        return first_record(Hit, "time_of_impact", own + put_filtered(targets, mask, skip))
    if mask != -1 or skip is not None:
        raise TypeError("a target that moves takes no mask and no skip")
    other = put_shape(targets, "a target that moves") + _put_motion(target_motion, "target_motion")
    return first_record(Hit, "time_of_impact_pair", own + other)


def raycast(
    origin: Point, delta: Point, targets: Targets, *, mask: Whole = -1, skip: Skip = None
) -> Hit | None:
    """The first hit of the ray from `origin` to `origin + delta`."""
    ray = [*xy(origin, "origin"), *xy(delta, "delta")]
    return first_record(Hit, "raycast", ray + put_filtered(targets, mask, skip))


def raycast_all(
    origin: Point, delta: Point, targets: Targets, *, mask: Whole = -1, skip: Skip = None
) -> list[Hit]:
    """One hit for each target on the ray, in order."""
    ray = [*xy(origin, "origin"), *xy(delta, "delta")]
    return record_list(Hit, "raycast_all", ray + put_filtered(targets, mask, skip))


def raycast_each(
    x: Column,
    y: Column,
    delta_x: Column,
    delta_y: Column,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Hits | None = None,
) -> Hits:
    """The first hit of each ray. Rays that follow each other from one origin share work."""
    rays = [floats(x, "x"), floats(y, "y"), floats(delta_x, "delta_x"), floats(delta_y, "delta_y")]
    return arrays(Hits, "raycast_each", rays + put_filtered(targets, mask, skip, each=True), out)


def visible(
    from_: Point, to: Point, targets: Targets, *, mask: Whole = -1, skip: Skip = None
) -> bool:
    """Whether nothing blocks the line. It does not slip through a seam or a corner."""
    line = [*xy(from_, "from_"), *xy(to, "to")]
    return value(bool, "visible", line + put_filtered(targets, mask, skip))


def visible_each(
    from_x: Column,
    from_y: Column,
    to_x: Column,
    to_y: Column,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Flags | None = None,
) -> Flags:
    """Whether each line is `visible`."""
    lines = [
        floats(from_x, "from_x"),
        floats(from_y, "from_y"),
        floats(to_x, "to_x"),
        floats(to_y, "to_y"),
    ]
    return array("visible_each", lines + put_filtered(targets, mask, skip, each=True), out)
