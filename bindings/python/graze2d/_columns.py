"""The game's numbers, in whatever it keeps them, as arrays that the native module can read."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection, Sequence
from numbers import Real
from typing import Any, Generic, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import MOST_WORD, T, number, word, wrong_type

Column: TypeAlias = ArrayLike
"""One number for each shape: an array, a list, a `column`, or one number that stands for all."""


class Picked(Generic[T]):
    """Numbers that are picked from some objects, anew at each call. `column` makes one."""

    def __init__(self, objects: Collection[T], pick: Callable[[T], float]) -> None:
        self._objects = objects
        self._pick = pick

    def __len__(self) -> int:
        return len(self._objects)

    def __getitem__(self, which: int | slice) -> float | Picked[T]:
        listed = self._objects if isinstance(self._objects, Sequence) else [*self._objects]
        if isinstance(which, slice):
            return Picked(listed[which], self._pick)
        return self._pick(listed[which])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array([*map(self._pick, self._objects)], dtype)


def column(objects: Collection[T], pick: str | Callable[[T], float]) -> Picked[T]:
    """One number of each object: `column(enemies, "rect.x")` or `column(enemies, lambda e: e.x)`.

    They are in a list, or in another collection, such as a pygame `Group`, whose order gives their
    indices. It may grow and shrink between calls.
    """
    if not isinstance(objects, Collection):
        raise wrong_type("objects", objects, "a list or a group")
    if isinstance(pick, str):
        return Picked(objects, operator.attrgetter(pick))
    if not callable(pick):
        raise wrong_type("pick", pick, "an attribute's name or a function")
    return Picked(objects, pick)


def is_single(value: object) -> bool:
    return isinstance(value, (float, int)) or (
        not isinstance(value, np.ndarray) and isinstance(value, Real)
    )


def numbers(value: Any, name: str) -> NDArray[Any]:
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} is no array of numbers: {error}") from error
    if array.dtype.kind in "fiub":
        return array
    if array.ndim == 0:
        raise wrong_type(name, value, "a number or an array of numbers")
    raise TypeError(f"{name} has items of dtype {array.dtype}, but must have only numbers")


def _as_words(array: NDArray[Any], name: str) -> NDArray[Any]:
    if array.dtype == np.uint32 or array.dtype == np.int32:
        return array
    if array.dtype.kind == "f" or array.itemsize > 4:
        fits = (array >= np.float64(-(2**31))) & (array <= np.float64(MOST_WORD))
        if array.dtype.kind == "f":
            fits &= array == np.floor(array)
        if not fits.all():
            raise ValueError(
                f"{name} has {array[~fits][0]}, but must have whole numbers of 32 bits"
            )
        array = array.astype(np.int64, copy=False)
    return array.astype(np.uint32)


def _readable(array: NDArray[Any], name: str) -> NDArray[Any]:
    if array.ndim != 1:
        raise ValueError(f"{name} has the shape {array.shape}, but must have one dimension")
    return array if array.strides[0] > 0 else array.copy()


def floats(value: Any, name: str) -> float | NDArray[Any]:
    """A float32 array is passed on as it is."""
    if is_single(value):
        return number(value, name)
    return _readable(numbers(value, name).astype(np.float32, copy=False), name)


def doubles(value: Any, name: str) -> float | NDArray[Any]:
    if is_single(value):
        return number(value, name)
    return _readable(numbers(value, name).astype(np.float64, copy=False), name)


def words(value: Any, name: str) -> int | NDArray[Any]:
    if is_single(value):
        return word(value, name)
    return _readable(_as_words(numbers(value, name), name), name)


def optional(convert: Callable[[Any, str], object], value: object, name: str) -> list[object]:
    """Says whether a value follows, and then gives it."""
    return [0] if value is None else [1, convert(value, name)]


def packed(value: Any, name: str, width: int, as_words: bool = False) -> NDArray[Any]:
    """Records of `width` numbers each, given as rows or flat, with no gaps between them."""
    array = numbers(value, name)
    flat = array.ndim == 1 and len(array) % width == 0
    if not flat and array.shape[1:] != (width,):
        raise ValueError(f"{name} has the shape {array.shape}, but must have (n, {width})")
    array = _as_words(array, name) if as_words else array.astype(np.float32, copy=False)
    return array if array.flags.carray else array.copy()
