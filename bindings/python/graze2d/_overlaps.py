"""Overlaps of one pair, of one shape with many, and of each shape with many."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from . import _core
from ._checks import Point, Whole, xy
from ._columns import packed
from ._rectangles import is_rectangle
from ._replies import Flags, Floats, Indices, Vec2, Words, array, arrays, first_record, value
from ._shapes import ShapeLike, Shapes, ShapesLike, put_shape, put_shapes, shapes_of
from ._targets import Skip, SkipEach, Targets, put_filtered


@dataclass
class Contact:
    """The way out of an overlap."""

    normal: Vec2
    """The unit direction in which `a` leaves `b`."""
    depth: float
    """How far `a` must move along it."""
    push: Vec2
    """Moving `a` by this separates the two."""


@dataclass(eq=False)
class Contacts:
    """A `Contact` for each pair, or zeros where the two do not overlap."""

    normal: Floats
    depth: Floats
    push: Floats


def overlaps(a: ShapeLike, b: ShapeLike) -> bool:
    """Whether two shapes overlap. Touching is not overlapping."""
    return _core.records("overlaps", put_shape(a, "a") + put_shape(b, "b"))[0] is True


def contact(a: ShapeLike, b: Targets, *, mask: Whole = -1, skip: Skip = None) -> Contact | None:
    """The shortest way for `a` out of one shape, or out of many at once, if it overlaps any."""
    is_one = len(b) == 1 if isinstance(b, Shapes) else is_rectangle(b)
    if is_one and mask == -1 and skip is None:
        return first_record(Contact, "contact", put_shape(a, "a") + put_shape(b, "b"))
    return first_record(Contact, "contact_with", put_shape(a, "a") + put_filtered(b, mask, skip))


def contact_point(a: ShapeLike, b: ShapeLike) -> Vec2 | None:
    """A point in both shapes, if they overlap."""
    found = _core.records("contact_point", put_shape(a, "a") + put_shape(b, "b"))
    return Vec2(*found[0]) if found else None


def contains(shape: ShapeLike, point: Point) -> bool:
    """Whether a shape holds a point. A box holds its min edges; any other rim is outside."""
    return value(bool, "contains", [*put_shape(shape), *xy(point, "point")])


def distance(shape: ShapeLike, point: Point) -> float:
    """The distance from a point to a shape: 0 inside or on it."""
    return value(float, "distance", [*put_shape(shape), *xy(point, "point")])


def contacts(
    a: ShapesLike, b: ShapesLike, pairs: ArrayLike, *, out: Contacts | None = None
) -> Contacts:
    """The contact of each pair, as `pairs` lists them. For pairs within one set, pass it twice."""
    listed = packed(pairs, "pairs", 2, as_words=True)
    pushed = shapes_of(a, "a")
    arguments = [*put_shapes(pushed), *put_shapes(b, "b"), listed, *pushed._put_places()]
    return arrays(Contacts, "contacts", arguments, out)


def overlaps_each(a: ShapesLike, b: ShapesLike, *, out: Flags | None = None) -> Flags:
    """Whether `a[i]` overlaps `b[i]`."""
    return array("overlaps_each", put_shapes(a, "a") + put_shapes(b, "b"), out)


def query(
    shape: ShapeLike,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: Skip = None,
    out: Words | None = None,
) -> Words:
    """The indices of the targets that a shape overlaps, ascending."""
    return array("query", put_shape(shape) + put_filtered(targets, mask, skip), out)


def query_point(
    point: Point, targets: Targets, *, mask: Whole = -1, skip: Skip = None, out: Words | None = None
) -> Words:
    """The indices of the targets that contain a point, ascending. A seam gives its lowest index."""
    return array("query_point", [*xy(point, "point"), *put_filtered(targets, mask, skip)], out)


def any(shape: ShapeLike, targets: Targets, *, mask: Whole = -1, skip: Skip = None) -> bool:
    """Whether a shape overlaps a target."""
    return value(bool, "any", put_shape(shape) + put_filtered(targets, mask, skip))


def count(shape: ShapeLike, targets: Targets, *, mask: Whole = -1, skip: Skip = None) -> int:
    """How many targets a shape overlaps."""
    return value(int, "count", put_shape(shape) + put_filtered(targets, mask, skip))


def first(shape: ShapeLike, targets: Targets, *, mask: Whole = -1, skip: Skip = None) -> int | None:
    """The lowest index among the targets that a shape overlaps."""
    found = _core.records("first", put_shape(shape) + put_filtered(targets, mask, skip))
    return int(found[0]) if found else None


def query_each(
    shapes: ShapesLike,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Words | None = None,
) -> Words:
    """Every overlap, as the sorted rows (shape, target) of an (n, 2) array."""
    return array(
        "query_each", put_shapes(shapes) + put_filtered(targets, mask, skip, each=True), out
    )


def any_each(
    shapes: ShapesLike,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Flags | None = None,
) -> Flags:
    """Whether each shape overlaps a target."""
    return array("any_each", put_shapes(shapes) + put_filtered(targets, mask, skip, each=True), out)


def count_each(
    shapes: ShapesLike,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Words | None = None,
) -> Words:
    """How many targets each shape overlaps."""
    return array(
        "count_each", put_shapes(shapes) + put_filtered(targets, mask, skip, each=True), out
    )


def first_each(
    shapes: ShapesLike,
    targets: Targets,
    *,
    mask: Whole = -1,
    skip: SkipEach = None,
    out: Indices | None = None,
) -> Indices:
    """The lowest index among the targets that each shape overlaps, or -1."""
    return array(
        "first_each", put_shapes(shapes) + put_filtered(targets, mask, skip, each=True), out
    )
