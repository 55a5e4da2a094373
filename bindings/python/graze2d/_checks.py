"""Single arguments, checked and converted for the native module."""

import operator
import reprlib
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any, TypeAlias, TypeVar

import numpy as np

T = TypeVar("T")

Number: TypeAlias = float | np.floating[Any] | np.integer[Any]
Whole: TypeAlias = int | np.integer[Any]
Point: TypeAlias = Iterable[Number]
"""Any x and y: a tuple, an array or a pygame.Vector2."""

MOST_WORD = 2**32 - 1


def wrong_type(name: str, value: object, wanted: str) -> TypeError:
    plain = value is None or isinstance(value, str | Real)
    given = reprlib.repr(value) if plain else f"of type {type(value).__name__}"
    return TypeError(f"{name} is {given}, but must be {wanted}")


def instance(value: object, kind: type[T], name: str, wanted: str = "") -> T:
    if isinstance(value, kind):
        return value
    raise wrong_type(name, value, wanted or f"of type {kind.__name__}")


def table_of(table: T | Sequence[T], kind: type[T], name: str) -> list[T]:
    """A checked copy of a list of objects, or a list of the one given."""
    if isinstance(table, kind):
        return [table]
    if not isinstance(table, Sequence):
        raise wrong_type(name, table, f"of type {kind.__name__}, or a list of them")
    return [instance(entry, kind, f"{name}[{i}]") for i, entry in enumerate(table)]


def number(value: object, name: str) -> float:
    if not isinstance(value, (float, int, Real)):
        raise wrong_type(name, value, "a number")
    try:
        return float(value)
    except OverflowError as error:
        raise ValueError(f"{name} is too large for a float") from error


def whole(value: Any, name: str, least: int = 0, most: int = MOST_WORD) -> int:
    try:
        given = operator.index(value)
    except TypeError:
        raise wrong_type(name, value, "a whole number") from None
    if least <= given <= most:
        return given
    raise ValueError(f"{name} is {given}, but must be from {least} to {most}")


def word(value: object, name: str) -> int:
    """`~bits` is negative in Python, so both signs are taken."""
    return whole(value, name, -(2**31)) & MOST_WORD


def flag(value: object, name: str) -> int:
    if isinstance(value, (int, np.bool_)):
        return int(bool(value))
    raise wrong_type(name, value, "True or False")


def xy(value: Any, name: str) -> tuple[float, float]:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise wrong_type(name, value, "two numbers, (x, y)") from None
    return number(x, f"{name}[0]"), number(y, f"{name}[1]")
