"""The graze-proxies file."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._checks import instance, whole
from ._outlines import Outline, region
from ._proxies import Proxy, proxy


@dataclass
class Sprite:
    """An entry of a graze-proxies file. The size is that of the untrimmed frame."""

    proxy: Proxy
    width: int
    height: int
    solid: int
    """How many texels are solid."""
    outline: Outline | None = None
    """Only from `graze bake --trace`."""


def _number(text: str) -> float:
    """JSON does not tell 4.0 from 4."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _sprite(entry: dict[str, Any]) -> Sprite:
    width, height, solid = (whole(entry.get(key), key) for key in ("width", "height", "solid"))
    sprite = Sprite(proxy(instance(entry.get("boxes"), list, "boxes")), width, height, solid)
    if "outline" in entry:
        rings = instance(entry["outline"], dict, "outline").get("rings")
        sprite.outline = region(instance(rings, list, "rings"))
    return sprite


def _sprites(root: object) -> dict[str, Sprite]:
    if not isinstance(root, dict) or root.get("format") != "graze-proxies":
        raise ValueError('its format is not "graze-proxies"')
    if root.get("version") not in (1, 2):
        raise ValueError(f"its version is {root.get('version')!r}, but this release reads 1 and 2")
    sprites = {}
    for i, entry in enumerate(instance(root.get("proxies"), list, "proxies")):
        given = instance(entry, dict, f"proxies[{i}]").get("name")
        name = instance(given, str, f"the name of proxies[{i}]")
        if name in sprites:
            raise ValueError(f"it has the proxy {name!r} twice")
        try:
            sprites[name] = _sprite(entry)
        except (TypeError, ValueError) as error:
            raise ValueError(f"{error}, in the proxy {name!r}") from error
    return sprites


def read_proxies(file: str | os.PathLike[str] | bytes) -> dict[str, Sprite]:
    """The sprites of a file from `graze bake`, by name and in order. It takes a path, or bytes."""
    name, data = ("the file", file) if isinstance(file, bytes) else (file, Path(file).read_bytes())
    try:
        root = json.loads(data, parse_float=_number)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{name} is not JSON: {error}") from error
    try:
        return _sprites(root)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} cannot be read: {error}") from error
