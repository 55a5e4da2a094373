"""All pairs among shapes, or between two sets."""

from dataclasses import dataclass
from typing import Any

from ._checks import MOST_WORD, flag, whole
from ._columns import Column, floats, optional, words
from ._replies import Floats, Words, array, arrays
from ._shapes import ShapesLike, put_movers, put_shapes
from ._targets import Index, TileMap


@dataclass(eq=False)
class SweptPairs:
    """Pairs that meet on their way."""

    pairs: Words
    t: Floats
    """The fraction of the moves that is covered when they meet."""
    normal: Floats
    """Of the surface of the second."""


def _limit(limit: object, name: str) -> int:
    return min(whole(limit, name, 0, 2**64), MOST_WORD)


def _put_search(
    in_order: bool,
    max_pairs: int,
    max_partners: int | None,
    masks: Column | None,
    masks_b: Column | None,
) -> list[Any]:
    return [
        flag(in_order, "sorted"),
        _limit(max_pairs, "max_pairs"),
        *optional(_limit, max_partners, "max_partners"),
        *optional(words, masks, "masks"),
        *optional(words, masks_b, "masks_b"),
    ]


def _put_second(b: ShapesLike | None) -> list[Any]:
    if isinstance(b, Index | TileMap):
        raise TypeError(
            "b must be shapes; for an index or a tile map, use query_each or sweep_each"
        )
    return [0] if b is None else [1, *put_shapes(b, "b")]


def pairs(
    a: ShapesLike,
    b: ShapesLike | None = None,
    *,
    sorted: bool = True,
    max_pairs: int = 2**24,
    max_partners: int | None = None,
    masks: Column | None = None,
    masks_b: Column | None = None,
    out: Words | None = None,
) -> Words:
    """The overlapping pairs among `a`, or between it and `b`, as an (n, 2) array of uint32.

    They are sorted, and within one set the lower index comes first. With `sorted=False` the search
    is faster, and its order is still the same everywhere. More than `max_pairs` raise ValueError.
    For crowds, `max_partners` is the most pairs that one shape may be in. With `masks`, and
    `masks_b` for `b`, two shapes pair only if each one's mask shares a bit with the other's layers.
    """
    search = _put_search(sorted, max_pairs, max_partners, masks, masks_b)
    return array("pairs", put_shapes(a, "a") + _put_second(b) + search, out)


def swept_pairs(
    a: ShapesLike,
    delta_x: Column,
    delta_y: Column,
    b: ShapesLike | None = None,
    delta_x_b: Column | None = None,
    delta_y_b: Column | None = None,
    *,
    sorted: bool = True,
    max_pairs: int = 2**24,
    max_partners: int | None = None,
    masks: Column | None = None,
    masks_b: Column | None = None,
    out: SweptPairs | None = None,
) -> SweptPairs:
    """The pairs that meet while each shape moves by its delta, sorted by a, t and b.

    The options are those of `pairs`, but `max_partners` keeps the earliest of each `a`.
    """
    if not (b is None) == (delta_x_b is None) == (delta_y_b is None):
        raise TypeError("b, delta_x_b and delta_y_b must be given together")
    arguments = put_movers(a, delta_x, delta_y) + _put_second(b)
    if b is not None:
        arguments += floats(delta_x_b, "delta_x_b"), floats(delta_y_b, "delta_y_b")
    arguments += _put_search(sorted, max_pairs, max_partners, masks, masks_b)
    return arrays(SweptPairs, "swept_pairs", arguments, out)


def separate(
    shapes: ShapesLike, *, inverse_mass: Column = 1.0, out: Floats | None = None
) -> Floats:
    """The push that takes each shape out of the others, as an (n, 2) array.

    Shares of a way out go by `inverse_mass`, and a shape with 0 never moves.
    """
    return array("separate", [*put_shapes(shapes), floats(inverse_mass, "inverse_mass")], out)
