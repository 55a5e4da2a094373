"""Runs a call, and gives its result in one of the forms that users see."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._checks import Number, Point, T, instance, number, xy

Floats: TypeAlias = NDArray[np.float32]
Words: TypeAlias = NDArray[np.uint32]
Indices: TypeAlias = NDArray[np.int32]
Flags: TypeAlias = NDArray[np.bool_]


class Vec2(NamedTuple):
    """A position or a direction. It adds and scales as a vector, where a tuple would grow."""

    x: float
    y: float

    def __add__(self, other: Point) -> "Vec2":  # type: ignore[override]
        x, y = xy(other, "the other vector")
        return Vec2(self.x + x, self.y + y)

    def __radd__(self, other: Point) -> "Vec2":
        return self + other

    def __sub__(self, other: Point) -> "Vec2":
        return -(-self + other)

    def __rsub__(self, other: Point) -> "Vec2":
        return -self + other

    def __neg__(self) -> "Vec2":
        return Vec2(0 - self.x, 0 - self.y)

    def __mul__(self, factor: Number) -> "Vec2":  # type: ignore[override]
        scale = number(factor, "the factor")
        return Vec2(self.x * scale, self.y * scale)

    def __rmul__(self, factor: Number) -> "Vec2":  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: Number) -> "Vec2":
        scale = number(divisor, "the divisor")
        return Vec2(self.x / scale, self.y / scale)


def record(kind: type[T], fields: dict[str, Any]) -> T:
    return kind(**{k: Vec2(*v) if type(v) is tuple else v for k, v in fields.items()})


def record_list(kind: type[T], call: str, arguments: list[Any]) -> list[T]:
    return [record(kind, fields) for fields in _core.records(call, arguments)]


def first_record(kind: type[T], call: str, arguments: list[Any]) -> T | None:
    found = _core.records(call, arguments)
    return record(kind, found[0]) if found else None


def value(kind: type[T], call: str, arguments: list[Any]) -> T:
    return instance(_core.records(call, arguments)[0], kind, call)


def room(out: object, name: str) -> NDArray[Any]:
    given = instance(out, np.ndarray, name, "a NumPy array")
    if not given.flags.writeable:
        raise ValueError(f"{name} is read-only")
    if not given.flags.c_contiguous:
        raise ValueError(f"{name} is not contiguous, so the result cannot be written into it")
    return given


# `str` of a dtype takes longer than a small call.
_TYPE_NAMES = {np.dtype(name): name for name in ("float32", "uint32", "int32", "bool")}


def _filled(call: str, arguments: list[Any], out: dict[str, Any]) -> dict[str, NDArray[Any]]:
    rooms = {}
    for field, given in out.items():
        dtype = room(given, f"out.{field}" if field else "out").dtype
        rooms[field] = given, _TYPE_NAMES.get(dtype) or str(dtype)
    size = _core.fill(call, arguments, rooms)
    return {field: given if len(given) == size else given[:size] for field, given in out.items()}


def array(call: str, arguments: list[Any], out: NDArray[Any] | None) -> NDArray[Any]:
    """A table of plain values, as a new array or as the start of `out`."""
    if out is None:
        return _core.arrays(call, arguments)[""]
    return _filled(call, arguments, {"": out})[""]


def arrays(kind: type[T], call: str, arguments: list[Any], out: T | None) -> T:
    """A table of records, as a dataclass with an array for each field."""
    if out is None:
        return kind(**_core.arrays(call, arguments))
    return kind(**_filled(call, arguments, vars(instance(out, kind, "out"))))
