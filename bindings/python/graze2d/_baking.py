"""Proxies and outlines from the alpha of sprites."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._checks import Point, whole, xy
from ._columns import numbers
from ._outlines import Outline
from ._proxies import Proxy
from ._replies import value

if TYPE_CHECKING:
    from pygame import Mask, Surface

Image: TypeAlias = "ArrayLike | Surface | Mask"
Method: TypeAlias = Literal["tight", "bands"]


def _alpha(image: Image) -> NDArray[Any]:
    # A game that has a surface has imported pygame.
    pygame = sys.modules.get("pygame")
    if pygame is not None and isinstance(image, pygame.Mask):
        image = image.to_surface(unsetcolor=(0, 0, 0, 0))
    if pygame is not None and isinstance(image, pygame.Surface):
        views = pygame.surfarray
        image = np.minimum(views.array_alpha(image), views.array_colorkey(image)).T
    array = numbers(image, "image")
    if array.shape[2:] == (4,):
        array = array[:, :, 3]
    if array.ndim != 2:
        raise ValueError(f"image has the shape {array.shape}, but must be (height, width[, 4])")
    if max(array.shape) > 32768:
        raise ValueError(f"image has the shape {array.shape}, but may have at most 32768 a side")
    if array.dtype == np.bool_:
        return array * np.uint8(255)
    if array.dtype.kind == "f":
        raise TypeError(
            f"image has dtype {array.dtype}, but must have bools, or integers up to 255"
        )
    if array.dtype != np.uint8 and array.size and not 0 <= array.min() <= array.max() <= 255:
        raise ValueError(f"image has {array.min()} to {array.max()}, but alpha is from 0 to 255")
    return array


def _put_image(image: Image) -> list[Any]:
    alpha = np.ascontiguousarray(_alpha(image), np.uint8)
    return [alpha, alpha.shape[1], alpha.shape[0], 0]


def _threshold(alpha_threshold: int) -> int:
    return whole(alpha_threshold, "alpha_threshold", 0, 255)


def _put_options(max_boxes: int, alpha_threshold: int, method: Method) -> list[int]:
    if method not in ("tight", "bands"):
        raise ValueError(f'method is {method!r}, but must be "tight" or "bands"')
    return [
        whole(max_boxes, "max_boxes", 1, 1024),
        _threshold(alpha_threshold),
        int(method == "bands"),
    ]


def bake(
    image: Image, *, max_boxes: int = 16, alpha_threshold: int = 0, method: Method = "tight"
) -> Proxy:
    """Disjoint boxes that cover every texel whose alpha is above the threshold.

    `image` is a pygame mask, a surface, whose colour key counts as clear, or an array of (height,
    width) alphas or (height, width, 4) RGBA. The origin is the top left corner, with y down.
    "tight" searches for tens of milliseconds; "bands" are looser, and take no time.
    """
    options = _put_options(max_boxes, alpha_threshold, method)
    return Proxy(*_core.objects("bake", _put_image(image) + options))


def bake_rotations(
    image: Image,
    count: int,
    pivot: Point,
    *,
    max_boxes: int = 16,
    alpha_threshold: int = 0,
    method: Method = "tight",
) -> list[Proxy]:
    """The sprite turned about `pivot` in `count` equal steps, clockwise on a screen."""
    turns = [whole(count, "count", 1, 4096), *xy(pivot, "pivot")]
    options = _put_options(max_boxes, alpha_threshold, method)
    return [*map(Proxy, _core.objects("bake_rotations", _put_image(image) + turns + options))]


def trace(image: Image, *, max_points: int = 32, alpha_threshold: int = 0) -> Outline:
    """Polygons that cover every solid texel, with at most `max_points` corners. As for `bake`."""
    options = [whole(max_points, "max_points", 4, 2**18), _threshold(alpha_threshold)]
    return Outline("trace", _put_image(image) + options)


def solid_texels(image: Image, alpha_threshold: int = 0) -> int:
    """How many texels have an alpha above the threshold: the argument of `Proxy.overshoot`."""
    return value(int, "solid_texels", [*_put_image(image), _threshold(alpha_threshold)])
