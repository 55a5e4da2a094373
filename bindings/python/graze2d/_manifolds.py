"""Contact manifolds: the input of an impulse solver."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from ._checks import Number, Whole, number
from ._columns import packed
from ._replies import Floats, Words, arrays
from ._shapes import ShapesLike, put_shapes
from ._targets import SkipEach, Targets, put_filter, put_targets


@dataclass(eq=False)
class Manifolds:
    """A row for each place where two shapes overlap or come close, with room for two points."""

    pairs: Words
    normal: Floats
    """From `b` towards `a`."""
    count: Words
    """1 or 2. A point that is left over is all zeros."""
    at: Floats
    """As (x0, y0, x1, y1), midway between the surfaces."""
    gap: Floats
    """The distance between the surfaces at each point; negative where they overlap."""
    id: Words
    """Unique within the pair, and unchanged while the same corners and edges meet."""


def manifolds(
    a: ShapesLike,
    b: ShapesLike,
    pairs: ArrayLike,
    *,
    margin: Number = 0.0,
    out: Manifolds | None = None,
) -> Manifolds:
    """The manifolds of the pairs, in their order, with the points whose `gap < margin`."""
    listed = packed(pairs, "pairs", 2, as_words=True)
    arguments = [*put_shapes(a, "a"), *put_shapes(b, "b"), listed, number(margin, "margin")]
    return arrays(Manifolds, "manifolds", arguments, out)


def manifolds_each(
    shapes: ShapesLike,
    targets: Targets,
    *,
    margin: Number = 0.0,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Manifolds | None = None,
) -> Manifolds:
    """The manifolds of each shape with the targets, sorted. No buried edge gives one."""
    arguments = [*put_shapes(shapes), *put_targets(targets), number(margin, "margin")]
    return arrays(Manifolds, "manifolds_each", arguments + put_filter(mask, skip, each=True), out)
