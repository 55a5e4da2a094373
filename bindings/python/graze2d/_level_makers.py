"""Makes a level from a game's shapes, or from a graze-scene file."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from . import _core
from ._checks import flag, wrong_type
from ._level import Level, put_texts
from ._shapes import ShapesLike, put_shapes
from ._targets import TileMap


@dataclass
class LevelPart:
    """Shapes or tiles for a level to copy. Any that have layer bits keep them."""

    shapes: ShapesLike | TileMap
    one_way: bool = False
    layer: str = ""


def level(parts: Sequence[ShapesLike | TileMap | LevelPart]) -> Level:
    """A level of these. Its indices number the shapes first, and then the cells of each map."""
    if not isinstance(parts, Sequence):
        raise wrong_type("parts", parts, "a list")
    listed = [part if isinstance(part, LevelPart) else LevelPart(part) for part in parts]
    arguments: list[Any] = [put_texts([part.layer for part in listed], "layer")]
    for part in listed:
        arguments.append(flag(part.one_way, "one_way"))
        if isinstance(part.shapes, TileMap):
            arguments += [1, part.shapes._handle]
        else:
            arguments += [0, *put_shapes(part.shapes)]
    return Level(_core.objects("level", arguments)[0])


# The tokens of common/level_calls.cpp, which refuses JSON that is too deep.
_NULL, _FLAG, _NUMBER, _TEXT, _ARRAY, _OBJECT, _KEY, _END = range(8)
_TOO_DEEP = 65


def _add_tokens(value: object, depth: int, tokens: list[float], texts: list[str]) -> None:
    if isinstance(value, bool | float):
        tokens += _FLAG if isinstance(value, bool) else _NUMBER, value
    elif isinstance(value, str):
        tokens += _TEXT, 0
        texts.append(value)
    elif isinstance(value, list | dict):
        tokens += _ARRAY if isinstance(value, list) else _OBJECT, 0
        for item in value if depth < _TOO_DEEP else ():
            if isinstance(value, dict):
                tokens += _KEY, 0
                texts.append(item)
            _add_tokens(value[item] if isinstance(value, dict) else item, depth + 1, tokens, texts)
        tokens += _END, 0
    else:
        tokens += _NULL, 0


def read_level(file: str | os.PathLike[str] | bytes) -> Level:
    """The level in a graze-scene file, as `graze level -o` saves it. It takes a path, or bytes."""
    name, data = ("the file", file) if isinstance(file, bytes) else (file, Path(file).read_bytes())
    advice = "`graze level -o` makes a graze-scene file from a Tiled or LDtk file"
    try:
        root = json.loads(data, parse_int=float)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{name} is not JSON: {error}; {advice}") from error
    if not isinstance(root, dict) or "format" not in root:
        raise ValueError(f'{name} has no "format"; {advice}')
    tokens: list[float] = []
    texts: list[str] = []
    _add_tokens(root, 1, tokens, texts)
    arguments = [
        os.fsencode(name) + b"\xff",
        np.array(tokens, np.float64),
        put_texts(texts, "a text"),
    ]
    return Level(_core.objects("read_level", arguments)[0])
