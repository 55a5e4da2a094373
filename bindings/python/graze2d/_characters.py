"""Bodies that move along what they meet."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from . import _core
from ._checks import Number, Point, Whole, flag, number, xy
from ._columns import Column, floats, optional
from ._rectangles import is_rectangle
from ._replies import Flags, Floats, Indices, Vec2, Words, arrays, record
from ._shapes import ShapeLike, ShapesLike, put_movers, put_shape, shapes_of
from ._targets import SkipEach, Targets, put_filter, put_targets

if TYPE_CHECKING:
    from typing_extensions import Unpack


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
    turned: Column | None = None
    """The radians by which each turned: an outline about its position, others about the centre."""
    belt: Column | None = None
    """For conveyor belts: how far each surface moved along itself, to the right."""
    mask: Whole = -1
    skip: SkipEach = None


SolidGroups: TypeAlias = Targets | Solids | Sequence[Targets | Solids]
"""One group, or up to 32. Targets by themselves are solid and still, and rects are one group."""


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
    floor_motion: Vec2
    """How far the floor carried it, with any belt."""
    hits: list[MoveHit]
    """The first eight solids that stopped or turned it, in order."""


@dataclass(eq=False)
class Travels:
    """The travel of each body, and the flags of its `Move`."""

    travel: Floats
    on_floor: Flags
    on_wall: Flags
    on_ceiling: Flags
    on_wall_left: Flags
    on_wall_right: Flags
    crushed: Flags


@dataclass(eq=False)
class Moves(Travels):
    """A `Move` for each body, with -1 for no index."""

    floor_normal: Floats
    wall_normal: Floats
    floor_group: Indices
    floor_index: Indices
    floor_motion: Floats
    hit_group: Indices
    """With `hit_index`, the first of its hits."""
    hit_index: Indices
    hit_count: Words
    """How many hits it has. They are the first of its eight in each of the next three."""
    hit_groups: Indices
    hit_indices: Indices
    hit_normals: Floats
    """Of the shape (n, 8, 2)."""


def _put_groups(solids: SolidGroups, each: bool = False) -> list[Any]:
    given: Any = solids
    is_list = isinstance(solids, Sequence) and not is_rectangle(solids)
    groups = given if is_list and not all(map(is_rectangle, given)) else [given]
    put: list[Any] = [len(groups)]
    for one in groups:
        group = one if isinstance(one, Solids) else Solids(one)
        put += put_targets(group.shapes, "solids") + put_filter(group.mask, group.skip, each)
        put.append(flag(group.one_way, "one_way"))
        put += optional(floats, group.moved_x, "moved_x")
        put += optional(floats, group.moved_y, "moved_y")
        put += optional(floats, group.turned, "turned") + optional(floats, group.belt, "belt")
    return put


class MoveOptions(TypedDict, total=False):
    """The keywords of `move_and_slide` and its like."""

    y_down: bool
    """Up is towards -y, as in pygame."""
    top_down: bool
    """Every surface is a wall."""
    max_slope: Number
    """The steepest floor, as rise over run. The default is 1.2."""
    step_height: Number
    """A body on a floor climbs ledges up to this high."""
    snap_distance: Number
    """A body on a floor follows it where it falls away by up to this much."""
    corner_nudge: Number
    """A body moves aside this far to pass a ceiling's corner, or with `top_down` any corner."""
    drop_through: bool
    """Ignore one-way solids during this move."""
    up_direction: Point
    """The direction that is up, for planets and loops. Left and right turn with it."""
    slide_on_ceiling: bool
    """If False, a ceiling ends a rise and deflects no body sideways."""


def _put_options(given: MoveOptions) -> list[Any]:
    for name in given.keys() - MoveOptions.__annotations__.keys():
        raise TypeError(f"a move got an unexpected keyword argument {name!r}")
    return [
        flag(given.get("y_down", False), "y_down"),
        flag(given.get("top_down", False), "top_down"),
        number(given.get("max_slope", 1.2), "max_slope"),
        number(given.get("step_height", 0.0), "step_height"),
        number(given.get("snap_distance", 0.0), "snap_distance"),
        number(given.get("corner_nudge", 0.0), "corner_nudge"),
        flag(given.get("drop_through", False), "drop_through"),
        *xy(given.get("up_direction", (0.0, 0.0)), "up_direction"),
        flag(given.get("slide_on_ceiling", True), "slide_on_ceiling"),
    ]


def _put_each(
    shapes: ShapesLike, delta_x: Column, delta_y: Column, solids: SolidGroups, options: MoveOptions
) -> list[Any]:
    bodies = shapes_of(shapes)
    world = _put_groups(solids, each=True) + _put_options(options)
    return put_movers(bodies, delta_x, delta_y) + world + bodies._put_places()


def move_and_slide(
    shape: ShapeLike, delta: Point, solids: SolidGroups, **options: "Unpack[MoveOptions]"
) -> Move:
    """Moves a body by `delta`, along what it meets. It keeps no state: add `travel` yourself."""
    arguments = [*put_shape(shape), *xy(delta, "delta"), *_put_groups(solids)]
    move, *hits = _core.records("move_and_slide", arguments + _put_options(options))
    return record(Move, {**move, "hits": [record(MoveHit, hit) for hit in hits]})


def move_and_slide_each(
    shapes: ShapesLike,
    delta_x: Column,
    delta_y: Column,
    solids: SolidGroups,
    *,
    out: Moves | None = None,
    **options: "Unpack[MoveOptions]",
) -> Moves:
    """`move_and_slide` for each shape. Shapes that are their own solids move in turn."""
    return arrays(
        Moves, "move_and_slide_each", _put_each(shapes, delta_x, delta_y, solids, options), out
    )


def travel_each(
    shapes: ShapesLike,
    delta_x: Column,
    delta_y: Column,
    solids: SolidGroups,
    *,
    out: Travels | None = None,
    **options: "Unpack[MoveOptions]",
) -> Travels:
    """`move_and_slide_each` with only the travels and flags, which is faster for a crowd."""
    return arrays(Travels, "travel_each", _put_each(shapes, delta_x, delta_y, solids, options), out)
