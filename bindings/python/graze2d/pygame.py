"""Faster `spritecollide` and `groupcollide`, with pygame's signatures, results and order.

What graze could not answer exactly as pygame does goes to pygame, at its speed: a `collided`
function, a rect that is not a plain `pygame.Rect` or lies beyond ±2**24, and a `kill` or a group's
`remove_internal` of the game's own, since that may move or add sprites in mid-search.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, TypeVar

import pygame
from pygame.sprite import AbstractGroup, Sprite

from . import _core

__all__ = ["groupcollide", "spritecollide"]

_A = TypeVar("_A")
_B = TypeVar("_B")

# For one sprite against fewer than this, pygame is done before graze has started.
_FEW = 150

# Its stubs ask for more than it needs.
_sprite: Any = pygame.sprite


def _can_read_rects() -> bool:
    """The native module reads a rect's numbers from its memory, as pygame's C API lays it out."""
    sprites = [_sprite.Sprite() for _ in range(4)]
    rects = (10, 20, 3, 5), (12, 24, 7, 1), (13, 20, 2, 2), (10, 25, 2, 2)
    for sprite, rect in zip(sprites, rects, strict=True):
        sprite.rect = pygame.Rect(rect)
    return _core.colliding(sprites[:1], sprites, pygame.Rect) == {sprites[0]: sprites[:2]}


def _kills_a_at_once() -> bool:
    """pygame kills a sprite of `groupa` before it goes on; pygame-ce 2.5.6 only after its loop."""
    group = _sprite.Group()
    for _ in range(2):
        _sprite.Sprite(group).rect = pygame.Rect(0, 0, 1, 1)
    return sum(map(len, _sprite.groupcollide(group, group, True, False).values())) < 4


_CAN_READ_RECTS = _can_read_rects()
_KILLS_A_AT_ONCE = _kills_a_at_once()


def _dies_plainly(sprite: Any) -> bool:
    return getattr(sprite.kill, "__func__", None) is Sprite.kill and all(
        getattr(group.remove_internal, "__module__", None) == Sprite.__module__
        for group in sprite.groups()
    )


def _listed(group: Any, kills: bool) -> list[Any] | None:
    if isinstance(group, AbstractGroup) and type(group).__iter__ is AbstractGroup.__iter__:
        return [*group.sprites()]
    # An iterator could not be read again by pygame, and a list would keep the dead.
    return [*group] if isinstance(group, (list, tuple)) and not kills else None


def _search(
    groupa: Iterable[Any], groupb: Iterable[Any], dokilla: bool, dokillb: bool
) -> dict[Any, list[Any]] | None:
    """The result of `groupcollide`, or None if it has changed nothing and pygame must do it."""
    a, b = _listed(groupa, dokilla), _listed(groupb, dokilla or dokillb)
    if a is None or b is None or not _CAN_READ_RECTS:
        return None
    found = _core.colliding(a, b, pygame.Rect)
    if not found or not (dokilla or dokillb):
        return found
    doomed = {*(found if dokilla else ()), *(chain(*found.values()) if dokillb else ())}
    if not all(map(_dies_plainly, doomed)):
        return None

    crashed = {}
    at_once = dokilla and _KILLS_A_AT_ONCE
    dead: set[Any] = set()
    for sprite, candidates in found.items():
        hits = [other for other in candidates if other not in dead]
        if not hits:
            continue
        crashed[sprite] = hits
        for victim in (*(hits if dokillb else ()), *([sprite] if at_once else ())):
            victim.kill()
            dead.add(victim)
    for sprite in crashed if dokilla and not at_once else ():
        sprite.kill()
    return crashed


def groupcollide(
    groupa: Iterable[_A],
    groupb: Iterable[_B],
    dokilla: bool,
    dokillb: bool,
    collided: Callable[[_A, _B], object] | None = None,
) -> dict[_A, list[_B]]:
    """For each sprite of `groupa` that hits any of `groupb`, the list of those that it hits.

    `dokilla` and `dokillb` kill the sprites that collide, when the installed pygame would.
    """
    found = _search(groupa, groupb, dokilla, dokillb) if collided is None else None
    if found is None:
        found = dict(_sprite.groupcollide(groupa, groupb, dokilla, dokillb, collided))
    return found


def spritecollide(
    sprite: _A,
    group: Iterable[_B],
    dokill: bool,
    collided: Callable[[_A, _B], object] | None = None,
) -> list[_B]:
    """The sprites of `group` that `sprite` hits. `dokill` kills them."""
    small = isinstance(group, AbstractGroup) and len(group.spritedict) < _FEW
    if not small and collided is None and isinstance(sprite, Sprite):
        found = _search([sprite], group, False, dokill)
        if found is not None:
            return found.get(sprite, [])
    hits: list[_B] = _sprite.spritecollide(sprite, group, dokill, collided)
    return hits
