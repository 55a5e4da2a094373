"""Bodies that move along what they meet."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

from . import _core
from ._checks import Number, Point, Whole, flag, number, xy
from ._columns import Column, floats, optional
from ._replies import Flags, Floats, Indices, Vec2, arrays, record
from ._shapes import Shape, Shapes, put_movers, put_shape
from ._targets import SkipEach, Targets, put_filter, put_targets


@dataclass(eq=False)
class Solids:
    """One group of things that stop a body."""

    shapes: Targets
    _: KW_ONLY
    one_way: bool = False
    """These stop only a body that comes down on a floor of theirs."""
    moved_x: Column | None = None
    """For platforms: how far each shape moved in this frame to get where it is."""
    moved_y: Column | None = None
    mask: Whole = -1
    skip: SkipEach = None


SolidGroups: TypeAlias = Targets | Solids | Sequence[Targets | Solids]
"""One group, or up to 32. Targets by themselves are solid and still."""


@dataclass
class MoveHit:
    """A solid that was met: its group's place in the list, and its index within the group."""

    group: int
    index: int
    normal: Vec2


@dataclass
class Move:
    """How far a body gets, and what it touches there. Left is towards -x."""

    travel: Vec2
    """Moved by this, the body overlaps no solid, unless `crushed`."""
    on_floor: bool
    on_wall: bool
    on_ceiling: bool
    on_wall_left: bool
    on_wall_right: bool
    crushed: bool
    """A moving solid squeezes the body, or it has no way out."""
    floor_normal: Vec2
    """Zero without a floor, as `wall_normal` is without a wall."""
    wall_normal: Vec2
    floor_group: int | None
    """With `floor_index`, what it stands on most."""
    floor_index: int | None
    hits: list[MoveHit]
    """The first eight solids that stopped or turned it, in order."""


@dataclass(eq=False)
class Moves:
    """A `Move` for each body, with -1 for no index, and only the first of its hits."""

    travel: Floats
    on_floor: Flags
    on_wall: Flags
    on_ceiling: Flags
    on_wall_left: Flags
    on_wall_right: Flags
    crushed: Flags
    floor_normal: Floats
    wall_normal: Floats
    floor_group: Indices
    floor_index: Indices
    hit_group: Indices
    hit_index: Indices


def _put_groups(solids: SolidGroups, each: bool = False) -> list[Any]:
    groups = solids if isinstance(solids, Sequence) else [solids]
    put: list[Any] = [len(groups)]
    for given in groups:
        group = given if isinstance(given, Solids) else Solids(given)
        put += *put_targets(group.shapes, "solids"), flag(group.one_way, "one_way")
        put += optional(floats, group.moved_x, "moved_x")
        put += optional(floats, group.moved_y, "moved_y")
        put += put_filter(group.mask, group.skip, each)
    return put


def _put_options(
    y_down: bool,
    top_down: bool,
    max_slope: Number,
    step_height: Number,
    snap_distance: Number,
    corner_nudge: Number,
    drop_through: bool,
) -> list[Any]:
    return [
        flag(y_down, "y_down"),
        flag(top_down, "top_down"),
        number(max_slope, "max_slope"),
        number(step_height, "step_height"),
        number(snap_distance, "snap_distance"),
        number(corner_nudge, "corner_nudge"),
        flag(drop_through, "drop_through"),
    ]


def move_and_slide(
    shape: Shape,
    delta: Point,
    solids: SolidGroups,
    *,
    y_down: bool = False,
    top_down: bool = False,
    max_slope: Number = 1.2,
    step_height: Number = 0.0,
    snap_distance: Number = 0.0,
    corner_nudge: Number = 0.0,
    drop_through: bool = False,
) -> Move:
    """Moves a body by `delta`, along what it meets. It keeps no state: add `travel` yourself.

    y_down: up is towards -y, as in pygame.
    top_down: every surface is a wall.
    max_slope: the steepest floor, as rise over run.
    step_height: a body on a floor climbs ledges up to this high.
    snap_distance: a body on a floor follows it where it falls away by up to this much.
    corner_nudge: a rising body moves aside by up to this much to pass the corner of a ceiling.
    drop_through: ignore one-way solids during this move.
    """
    arguments = [*put_shape(shape), *xy(delta, "delta"), *_put_groups(solids)]
    arguments += _put_options(
        y_down, top_down, max_slope, step_height, snap_distance, corner_nudge, drop_through
    )
    move, *hits = _core.records("move_and_slide", arguments)
    return record(Move, {**move, "hits": [record(MoveHit, hit) for hit in hits]})


def move_and_slide_each(
    shapes: Shapes,
    delta_x: Column,
    delta_y: Column,
    solids: SolidGroups,
    *,
    y_down: bool = False,
    top_down: bool = False,
    max_slope: Number = 1.2,
    step_height: Number = 0.0,
    snap_distance: Number = 0.0,
    corner_nudge: Number = 0.0,
    drop_through: bool = False,
    out: Moves | None = None,
) -> Moves:
    """`move_and_slide` for each shape. They do not see each other's moves."""
    arguments = put_movers(shapes, delta_x, delta_y) + _put_groups(solids, each=True)
    arguments += _put_options(
        y_down, top_down, max_slope, step_height, snap_distance, corner_nudge, drop_through
    )
    return arrays(Moves, "move_and_slide_each", arguments, out)
